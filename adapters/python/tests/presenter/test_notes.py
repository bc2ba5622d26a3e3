import re

import pytest

from mien import MienError, MienWarning
from mien.agents.presenter.notes import passages
from mien.agents.presenter.slides import Box, Shape, Slide
from mien.agents.presenter.speaker import Speaker
from mien.agents.presenter.talk import Talk, rehearse
from mien.avatars import Avatar

BOX = Box(0.1, 0.2, 0.3, 0.4)
SHAPES = (
    *(Shape(name, BOX, False) for name in ("Chart", 'Anna\'s 3 - D "x"', "Anna's", "a=b", "Twin", "Twin")),
    Shape("Gone", None, False),
)
ANSWERS = '<right answer="a"/><wrong answer="b"/>'


def slide(notes, shapes=SHAPES, number=4):
    return Slide(number, "", "", notes, shapes)


@pytest.fixture(scope="module")
def speaker():
    lexicon = [{"do": "act.pronounce", "written": "EU", "spoken": "European Union"}]
    return Speaker(Avatar.default(), "espeak:en", "presenter", 0, lexicon)


def speech(speaker, notes):
    (step,) = Talk.of([slide(notes)], speaker, "talk").steps
    return step.speech


@pytest.mark.parametrize(
    "value",
    [
        "“Chart”",
        "”Chart”",
        "‘Chart’",
        "„Chart“",
        "«\xa0Chart\xa0»",
        '"chart”',
        "‘Anna’s’",
        "“Anna’s 3 – D “x””",
        "“a=b”",
    ],
)
def test_a_name_is_found_however_powerpoint_corrected_it(speaker, value):
    said = speech(speaker, f"“See” <Point\xa0at={value} seconds=“3”/>it’s.")
    start = said.line.words[1].start
    assert said.line.text == "“See” it’s."
    assert said.highlights == [(start, start + 3, BOX)]


@pytest.mark.parametrize(
    "notes, message",
    [
        ("One.\nSee <point at=“Chrat”/>it.", 'line 2, column 12: unknown place "Chrat"; did you mean "Chart"?'),
        ('<point at="Twin"/>', 'line 1, column 8: 2 shapes are named "Twin"'),
        ('<gaze at="Gone"/>', 'line 1, column 7: the shape "Gone" is hidden, or off the slide'),
        (f"<question>A?{ANSWERS}</question>\n  <wav/>", "line 2, column 3: unknown tag"),
        ('<question>\n<right answer="a">So <wav/></right><wrong answer="b"/></question>', "line 2, column 22: unknown"),
        (f"A\n<question>{ANSWERS}", "line 2, column 1: this <question> is never closed"),
        ('<question><wrong answer="a"/><wrong answer="b"/></question>', "line 1, column 1: a question needs 2 to 6"),
        (f"<question>{ANSWERS * 4}</question>", "line 1, column 1: a question needs 2 to 6"),
        ("<question><right>a</right></question>", 'line 1, column 11: expected <right answer="'),
        ('<question><right answer="a">b</wrong></question>', "line 1, column 11: this <right> is never closed"),
        (f"<question>{ANSWERS}Why?</question>", "line 1, column 53: there are words before this tag"),
        (ANSWERS, "line 1, column 1: expected <question> here"),
        ("a " * 10_001, "they have 20002 characters, and the limit is 20000"),
    ],
    ids=lambda text: text[:40],
)
def test_a_fault_in_the_notes_has_its_slide_line_and_column(speaker, notes, message):
    with pytest.raises(MienError, match=re.escape(f"slide 4: notes: {message}")):
        rehearse([slide(notes)], speaker)


def test_a_name_means_nothing_on_another_slide(speaker):
    pointing = '<point at="Chart"/>There.'
    with pytest.raises(MienError, match='slide 5: .* unknown place "Chart"'):
        rehearse([slide(pointing), slide(pointing, (), 5)], speaker)


def test_ssml_that_is_passed_over_is_named_with_its_slide(speaker):
    with pytest.warns(MienWarning, match='slide 4: .* "phoneme"'):
        rehearse([slide('<phoneme ph="a">A</phoneme>')], speaker)


def test_notes_are_cut_round_their_questions():
    notes = "A <!-- <question> --> <Question>B? <wrong answer=“x &lt; y”/> <right answer='z'>C</right></Question> D"
    before, question, after = passages(notes)
    assert [part.markup.strip() for part in (before, question, after)] == ["A <!-- <question> -->", "B?", "D"]
    answers = [(label, is_right, response.strip()) for label, is_right, response in question.answers]
    assert answers == [("x < y", False, ""), ("z", True, "C")]


def test_the_lines_of_a_list_do_not_run_together(speaker):
    first, second, third = speech(speaker, "Apples\nPears\nand").line.words
    assert second.start - first.end >= 0.39 > third.start - second.end


def test_a_talk_is_spoken_by_its_lexicon_and_captioned_as_written(speaker):
    line = speech(speaker, "The EU.").line
    assert line.text == "The EU." and "European Union" in line.markup


def test_notes_with_no_words_last_as_long_as_their_pauses(speaker):
    mimed = speech(speaker, '<pause seconds="1"/><point at="Chart"/><pause seconds="9"/>')
    assert (mimed.line, mimed.duration, mimed.highlights) == (None, 10, [(1, 3, BOX)])
    with pytest.warns(MienWarning, match="no slide has speaker notes"):
        assert speech(speaker, " \n").duration == 4
