"""Pronunciations by context and by date, and the lexicon file."""

import json

import pytest

import mien

LEXICON = {
    "version": 1,
    "contexts": {
        "": {"Dr.": "Doctor", "C++": "see plus plus", "C": "see", "gif": "jif"},
        "gov": {"RAAF": "R double-A F", "HQ": "headquarters"},
        "gov.mil": {"RAAF": [["2005-01-01", "raff"], ["2015-01-01", "Air Force"], ["2020-01-01", ""]]},
        "gov.mil.navy": {},
    },
}


@pytest.fixture
def anna():
    character = mien.Character()
    mien.Lexicon(json.dumps(LEXICON)).apply(character)
    return character


def said(anna, text, field="spoken"):
    anna.prepare(text)
    script = mien.Script()
    script.read(anna.act.prepared)
    return " ".join(getattr(word, field) for word in script.words)


@pytest.mark.parametrize(
    ("context", "date", "spoken"),
    [
        ("", "", "RAAF HQ"),
        ("gov", "2010-01-01", "R double-A F headquarters"),
        ("gov.mil", "2004-12-31", "R double-A F headquarters"),
        ("gov.mil", "2005-01-01", "raff headquarters"),
        ("gov.mil.navy", "2019-12-31", "Air Force headquarters"),
        ("gov.mil.navy", "", "R double-A F headquarters"),
    ],
)
def test_the_nearest_context_wins_as_of_its_date(anna, context, date, spoken):
    assert said(anna, f'<context name="{context}" date="{date}">RAAF HQ</context>') == spoken
    anna.act.use_context(context, date)
    assert (said(anna, "RAAF HQ"), said(anna, "RAAF HQ", "written")) == (spoken, "RAAF HQ")


def test_context_tags_nest_and_an_empty_one_lasts_to_the_end_of_its_span(anna):
    text = (
        '<context name="gov">RAAF <context name="gov.mil" date="2010-01-01">RAAF <context date="2016-01-01"/>RAAF'
        '</context> HQ</context> HQ <context name="gov"/>HQ <sub alias="base">HQ</sub>'
    )
    assert said(anna, text) == "R double-A F raff Air Force headquarters HQ headquarters base"
    assert said(mien.Character(), anna.act.prepared).startswith("R double-A F raff")


def test_a_word_is_found_within_punctuation_but_not_within_another(anna):
    anna.act.use_context("gov")
    assert said(anna, "(HQ), HQ's HQ-led/HQ") == "(headquarters), headquarters's headquarters-led/headquarters"
    assert said(anna, "HQs hq a.gif C++ C. GIF Dr. No, Dr.") == "HQs hq a.gif see plus plus see. jif Doctor No, Doctor."


def test_pronunciations_are_added_replaced_and_forgotten_by_command(anna):
    anna.act.pronounce("Dr.", "Drive", "maps.street")
    anna.act.pronounce("gif", "ghif")
    anna.act.use_context("maps.street")
    assert said(anna, "Dr. gif") == "Drive ghif"
    anna.act.reset_lexicon()
    assert said(anna, "Dr. gif") == "Dr. gif"
    for arguments, cause in [
        (("a b", "c"), "one word"),
        (("a", "b", "x..y"), "no context"),
        (("a", "b", "", "2020"), "day"),
    ]:
        with pytest.raises(mien.CommandError, match=cause):
            anna.act.pronounce(*arguments)


def test_a_lexicon_file_loads_however_it_was_saved_and_plays_in_a_scenario(tmp_path):
    path = tmp_path / "lexicon.json"
    path.write_text(json.dumps(LEXICON, indent=1), "utf-16", newline="\r\n")
    commands = [*mien.Lexicon.load(path).commands, {"at": 0, "do": "act.prepare", "text": "gif"}]
    (character,) = mien.Scenario({"duration": 0.1, "commands": commands}).play([0.1])
    assert 'say="jif"' in character.act.prepared


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 2, "other": 1}', "upgrade Mien"),
        ('{"version": 1}', 'no "contexts"'),
        ('{"context": {"": {"a": "b"}}}', 'did you mean "contexts"'),
        ('{"contexts": {"RAAF": "raff"}}', "expected words within contexts"),
        ('{"contexts": {"": {"a": "b",\n"a": "c"}}}', 'line 2: "a" is given twice'),
        ('{"contexts": {"": {"a": 1}}}', "expected a text"),
        ('{"contexts": {"": {"a": {}}}}', "expected a text"),
        ('{"contexts": {"": {"a": ["2020-01-01", "b"]}}}', "list of revisions"),
        ('{"contexts": {"": {"a": [["2020-01-01", "b", "c"]]}}}', "list of revisions"),
        ('{"contexts": {"": {"a": [["1/2/2020", "b"]]}}}', "a day such as"),
        ('{"contexts":\n\n{,}}', "line 3: this is not a JSON object"),
        (json.dumps({"contexts": {f"c{i}": {} for i in range(1001)}}), "1,000 contexts"),
    ],
    ids=range(12),
)
def test_a_bad_lexicon_is_refused_with_its_file_and_cause_and_adds_nothing(tmp_path, anna, text, cause):
    (path := tmp_path / "bad.json").write_text(text)
    with pytest.raises(mien.MienError, match=f"bad.json: .*{cause}"):
        mien.Lexicon.load(path)
    before = anna.snapshot()
    with pytest.raises(mien.CommandError, match=cause):
        anna.act.load_lexicon(text)
    assert anna.snapshot() == before
