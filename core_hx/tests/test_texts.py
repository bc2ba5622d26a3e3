"""What a game is handed as text: baked lines, MaryTTS's durations, and commands in JSON."""

import pytest

from mien import Phone, Status
from mien.generated.character import Character
from mien.generated.script.json_command import JsonCommand
from mien.generated.speech.utterance_file import UtteranceFile

BAKED = """{"version": 1, "alphabet": "ipa", "language": "de", "text": "Mä!",
 "phones": [["m", 0, 0.08],
            ["ɛ", 8e-2, 0.300001]],
 "words": [["Mä!", 0, 0.3]]}"""


@pytest.mark.parametrize("text", [BAKED, "\ufeff" + BAKED.replace("\n", "\r\n")])
def test_a_baked_line_is_read_whole(text):
    file = UtteranceFile(text)
    assert (file.problem, file.text, file.utterance.language, file.words) == ("", "Mä!", "de", [Phone("Mä!", 0, 0.3)])
    assert file.utterance.phones == [Phone("m", 0, 0.08), Phone("ɛ", 0.08, 0.300001)]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \n\n"])
def test_marytts_durations_start_where_the_last_ended(end):
    file = UtteranceFile(end.join(["\ufeff#", "0.06 125 h", "0.42000002\t125\t@U", "1.0E0 125 _"]))
    assert file.utterance.phones == [Phone("h", 0, 0.06), Phone("@U", 0.06, 0.42000002), Phone("_", 0.42000002, 1)]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "neither a baked utterance nor"),
        ("<html>Error</html>", "neither a baked utterance nor"),
        ("#\n0.1 125 a\n0.05 125 b", 'line 3: "b" is out of order'),
        ("#\n0.1 125", "line 2: expected an end time"),
        ("#\n500000 125 a", "is not within 0 to 14400 s"),
        (BAKED[:-9], "line 4: this is not a JSON object"),
        (BAKED.replace(": 1,", ": 3,"), "newer than this Mien"),
        (BAKED.replace("8e-2, ", ""), 'line 3: "phones": expected [text, start, end]'),
        (BAKED.replace("8e-2", "null"), "expected [text, start, end]"),
        (BAKED.replace("8e-2", "0.5"), "out of order"),
        (BAKED.replace('"ipa"', '"morse"'), "name of an alphabet"),
        (BAKED.replace('"text"', '"txet"'), '"txet": unknown key'),
        ('{"phones": ["m", 0, 1]}', "expected [text, start, end]"),
        ('{"phones": {"m": 1}}', "expected a list"),
        ('{"duration": 1}', 'it has no "phones"'),
    ],
)
def test_a_bad_line_names_its_place_and_holds_nothing(text, problem):
    file = UtteranceFile(text)
    assert problem in file.problem and file.utterance.phones == []


def test_commands_in_json_do_what_the_calls_do():
    called, told = Character(), Character()
    called.walk.follow([(1, 0, 2), (-0.5, 0, 3)])
    called.gaze.use_neck = False
    called.speech.say(UtteranceFile(BAKED).utterance)
    for text in (
        '{"points": [[1, 0, 2], [-0.5, 0, 3]], "do": "walk.follow"}',
        '{"do": "gaze.set", "use_neck": false}',
        '{"do": "speech.say", "alphabet": "ipa", "language": "de", "phones": [["m", 0, 0.08], ["ɛ", 0.08, 0.300001]]}',
    ):
        assert JsonCommand(text).run(told) == Status.OK
    assert told.snapshot() == called.snapshot() != Character().snapshot()


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("look", "not a JSON object"),
        ('{"point": [0, 1, 2]}', '"do" is missing'),
        ('{"do": 3}', "must be text"),
        ('{"do": "gaze.look_at", "point": {"x": 1}}', "cannot hold an object"),
        ('{"do": "walk.set", "speed": 1, "speed": 2}', "given twice"),
        ('{"do": "gaze.look_at", "point": [0, 1]}', "was refused: malformed"),
        ('{"do": "gaze.stare"}', '"gaze.stare" was refused: unknownName'),
    ],
)
def test_a_bad_command_in_json_says_why_and_changes_nothing(text, problem):
    character, command = Character(), JsonCommand(text)
    assert command.run(character) != Status.OK and problem in command.problem
    assert character.snapshot() == Character().snapshot()
