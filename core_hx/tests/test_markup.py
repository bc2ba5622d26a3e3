"""Reading markup and SSML into a Script, and writing it again."""

import random
import sys

import pytest

import mien
from mien import Script, Status

WORD = "written spoken sentence ending emphasis pause rate pitch volume confidence importance urgency".split()
MARK = "kind name word words early amount seconds part date".split()


def read(text, lenient=False):
    script = Script()
    assert script.read(text, lenient) == Status.OK, script.problem
    return script


def each(script, field):
    return [getattr(word, field) for word in script.words]


def whole(script):
    words = [each(script, field) for field in (*WORD, "is_filler", "is_hesitation")]
    return words, [[getattr(mark, field) for field in MARK] for mark in script.marks], script.pause


@pytest.mark.parametrize(
    "text",
    ["a < b & c", "x <3", "AT&T; R&D", "if x<y then y>x", "<john@example.com>", "<https://a.b/?x=1&y=2>", "p<s &"],
)
def test_signs_in_plain_text_are_just_spoken(text):
    assert " ".join(each(read(text), "spoken")) == text


def test_escaped_text_is_spoken_as_it_is():
    plain = 'Type <pause seconds="2"/> or &amp; or <!-- this'
    assert " ".join(each(read(Script.escape(plain)), "written")) == plain
    assert each(read("&lt;&gt;&amp;&quot;&apos;&#233;&#x1F600;"), "written") == ["<>&\"'é😀"]


def test_punctuation_ends_sentences_but_a_titles_stop_does_not():
    script = read('Dr. J. Smith, "really?" Oui ! 你好。再见')
    assert each(script, "written") == ["Dr.", "J.", "Smith,", '"really?"', "Oui !", "你好。", "再见"]
    assert [ending.name[0] for ending in each(script, "ending")] == list("NNCQESN")
    assert each(script, "sentence") == [0, 0, 0, 0, 1, 2, 3]


def test_a_tag_neither_splits_a_word_nor_parts_it_from_its_punctuation():
    script = read('"<emphasis>No</emphasis>", un<emphasis level="strong">bear</emphasis>able<nod/>. Go<nod/>on')
    assert each(script, "written") == ['"No",', "unbearable.", "Go", "on"]
    assert each(script, "emphasis") == [0.5, 1, 0, 0] and [mark.word for mark in script.marks] == [2, 3]


def test_spans_cover_their_words_and_empty_style_tags_go_on():
    script = read(
        'a <gaze at="left">b <confidence level="0.2" urgency="1">c</confidence></gaze> <emphasis/>d '
        '<confidence importance="50%"/>e f'
    )
    assert [(mark.word, mark.words) for mark in script.marks] == [(1, 2)]
    assert each(script, "confidence") == [-1, -1, 0.2, -1, -1, -1] and each(script, "urgency")[2] == 1
    assert each(script, "emphasis") == [0, 0, 0, 0.5, 0, 0] and each(script, "importance")[3:] == [-1, 0.5, 0.5]


SSML = """\ufeff<?xml version="1.0" encoding="UTF-8"?>\r
<!-- A greeting, with <tags> in its comment. -->\r
<s:speak version="1.1" xmlns:s="http://www.w3.org/2001/10/synthesis" xml:lang="en-GB"
    xsi:schemaLocation="http://www.w3.org/2001/10/synthesis synthesis.xsd">
  <metadata><dc:title>Not spoken</dc:title></metadata>
  <voice name="Amy"><p><s>Hello</s>
    <s><prosody rate="80%" pitch="+12st" volume="-20dB">slow <prosody rate="+50%" contour="(0%,+2Hz)">less</prosody>
    </prosody><break time="250ms"/><s:break strength="x-strong"></s:break><mark name="here"/>
    <sub alias="World Wide Web">WWW</sub>, <amazon:effect name="whispered"><![CDATA[<b>]]></amazon:effect>
    <phoneme alphabet="ipa" ph="təˈmɑːtəʊ">tomato</phoneme></s></p></voice><break/>
</s:speak>"""


def test_ssml_as_services_write_it_is_read_and_says_what_it_passed_over():
    script = read(SSML)
    assert each(script, "written") == ["Hello", "slow", "less", "WWW,", "<b>", "tomato"]
    assert each(script, "spoken")[3] == "World Wide Web," and each(script, "sentence") == [0, 1, 1, 1, 1, 1]
    assert each(script, "rate")[:4] == [1, 0.8, 1.2, 1] and (script.words[1].pitch, script.words[1].volume) == (2, 0.1)
    assert (script.words[3].pause, script.pause, script.marks[0].name) == (1.45, 0.4, "here")
    assert script.ignored == ["metadata", "voice", "prosody contour", "amazon:effect", "phoneme"]


@pytest.mark.parametrize(
    ("attributes", "written", "spoken"),
    [
        ('"characters"', "nato", "N A T O"),
        ('"digits"', "1984", "1 9 8 4"),
        ('"cardinal"', "1984", "1,984"),
        ('"ordinal"', "112", "112th"),
        ('"ordinal"', "23", "23rd"),
        ('"telephone"', "(02) 55", "0 2, 5 5"),
        ('"date" format="dmy"', "1/2/2003", "February 1st 2003"),
        ('"date"', "2003-12-22", "December 22nd 2003"),
        ('"date"', "1/2/2003", "1/2/2003"),
        ('"currency"', "$5", "$5"),
    ],
)
def test_say_as_changes_what_is_spoken_alone(attributes, written, spoken):
    script = read(f"<say-as interpret-as={attributes}>{written}</say-as>")
    assert (each(script, "written"), each(script, "spoken")) == ([written], [spoken])
    assert bool(script.ignored) == (written == spoken)


BAD = [
    ('One\r\ntwo <gesure name="wave"/>', 2, 5, 'unknown tag "gesure"; did you mean "gesture"?'),
    ('One 😀 <gaze at="left" second="2"/>two', 1, 23, 'did you mean "seconds"?'),
    ("One <gaze/>two", 1, 5, "<gaze> needs at="),
    ('One <pause seconds="long"/>two', 1, 12, 'seconds is "long"; write a time'),
    ('One <brows amount="nan"/>two', 1, 12, "from -1 to 1"),
    ('One <wave hand="lefft"/>two', 1, 11, 'did you mean "left"?'),
    ('One <prosody rate="quick">two</prosody>', 1, 14, "such as slow"),
    ('One\r<gaze at="left">two', 2, 1, "<gaze> is never closed; add </gaze>"),
    ("<emphasis>One <nod>two</emphasis>", 1, 15, "<nod> is never closed"),
    ("One two</emphasis>", 1, 8, "closes nothing"),
    ("One <laughs softly> two", 1, 5, "softly has no value"),
    ("One <pause 0.5>two", 1, 5, 'key="value"'),
    ('One <gaze at="left/>two', 1, 5, "the value of at is never closed"),
    ('One two <gesture name="wa', 1, 9, "never closed"),
    ('One <gaze at="up" at="down"/>two', 1, 5, "given twice"),
    ("One two <!-- three", 1, 9, "end it with -->"),
    ("One&nbsp;two", 1, 4, "&nbsp; is not allowed"),
    ("One &#xD800;two", 1, 5, "is not allowed"),
    ('<!DOCTYPE speak SYSTEM "speak.dtd">One two', 1, 1, "DOCTYPE"),
    ('<sub alias="1">One<nod/></sub> two', 1, 19, "may hold only text"),
    ('One <expression name="hapy"/>two', 1, 17, 'unknown expression "hapy"; did you mean "happy"?'),
    ('One <emotion name="angy"/>two', 1, 14, 'did you mean "angry"?'),
    ('One <clip name="arms_cross"/>two', 1, 11, 'did you mean "arms_crossed"?'),
    ('One <point at="chrat"/>two', 1, 12, 'unknown place "chrat"; did you mean "chart"?'),
    ('One <walk to="1 2"/>two', 1, 11, "write x y z"),
    ('One <gesture name="thumb"/>two', 1, 14, 'did you mean "thumbsUp"?'),
    ('One <context name="navy">two</context>', 1, 14, 'unknown context "navy"'),
    ('One <context date="2001-02-30"/>two', 1, 14, "a day such as"),
]


@pytest.mark.parametrize(("text", "line", "column", "cause"), BAD)
def test_bad_markup_is_refused_with_its_place_or_else_dropped_unspoken(text, line, column, cause):
    anna = mien.Character()
    anna.act.place("chart", (1, 1, 1))
    before = anna.snapshot()
    for give in (anna.say, lambda text: anna.do("act.prepare", text=text)):
        with pytest.raises(mien.CommandError, match=f": line {line}, column {column}: ") as refusal:
            give(text)
        assert cause in str(refusal.value) and (anna.act.problem_line, anna.act.problem_column) == (line, column)
    assert anna.snapshot() == before

    anna.act.lenient = True
    anna.prepare(text)
    assert cause in anna.act.problem
    assert [word for word in each(read(anna.act.prepared), "written") if word != "😀"] == ["One", "two"]


def test_a_tag_that_a_model_was_cut_off_in_is_not_spoken():
    assert each(read("One two <gest", lenient=True), "spoken") == ["One", "two"]


def test_a_declared_entity_is_never_expanded():
    text = '<!DOCTYPE a [<!ENTITY big "boom">]><speak>&big;Hi</speak>'
    assert Script().read(text) == Status.MALFORMED
    assert each(read(text, lenient=True), "spoken") == ["Hi"]


def test_markup_past_a_limit_is_refused():
    script = Script()
    assert script.read("<emphasis>" * 33 + "x") == Status.MALFORMED and "32 deep" in script.problem
    assert script.read("a " * 10_001, True) == Status.WRONG_LENGTH and not script.words
    assert script.read("a" * 2_000_001) == Status.WRONG_LENGTH


def calls_to_read(text):
    count = 0

    def counted(*_):
        nonlocal count
        count += 1

    sys.setprofile(counted)
    try:
        Script().read(text, True)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("piece", ["<a ", '<a b="', "<!-", "&a", "<x>", "</x>", ". ", "<nod/>", "<s>a", "<!a", "<?"])
def test_the_work_of_reading_grows_in_step_with_the_text(piece):
    assert calls_to_read(piece * 200) < 2.2 * calls_to_read(piece * 100)


PIECES = [
    *"""word Dr. end. so, why? — " ( ) < & &amp; 你好。 &#x20; <nod/> <pause/> <emphasis/> <emphasis> </emphasis>
    <s> </s> </gaze> </sub> </prosody> </word> <word> <!-- --> <bad>""".split(),
    *(" ", " ", " ", '<gaze at="1, 2, 3">', '<sub alias="a b">', '<prosody pitch="+1st">', '<pause time="0.1"/>'),
    *('<word say="um," filler="true" pause="1"/>', '<confidence level="0.3"/>', '<clip name="a&lt;" track="head"/>'),
]


def test_any_script_reads_back_from_what_it_writes():
    draw = random.Random(1)
    for _ in range(300):
        text = "".join(draw.choices(PIECES, k=14))
        script = read(text, lenient=True)
        assert whole(read(script.write())) == whole(script), text


def test_a_part_of_a_script_keeps_its_marks_and_the_looks_that_reach_into_it():
    script = read('<wave><gaze at="up">One two. <nod/>Three</gaze></wave> four.<mark name="end"/><pause/>')
    first, second = script.part(0, 2), script.part(2, 4)
    assert [(mark.name, mark.word, mark.words) for mark in first.marks] == [("wave", 0, 2), ("up", 0, 2)]
    assert [(mark.name, mark.word, mark.words) for mark in second.marks] == [("up", 0, 1), ("nod", 0, 0), ("end", 2, 0)]
    assert (each(second, "written"), each(second, "sentence")) == (["Three", "four."], [0, 0])
    assert (first.pause, second.pause) == (0, 0.4)
