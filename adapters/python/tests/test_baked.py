"""`mien say` writes a line for a game: its timings and its sound."""

import json

import soundfile

import mien
from mien.cli import main
from mien.performance import Line, Performance
from mien.timings.baked import baked_text
from mien.timings.played import as_played


def test_several_sentences_make_one_line_that_fits_its_sound(tmp_path):
    timings, sound = tmp_path / "hi.utterance", tmp_path / "hi.wav"
    assert main(["say", "Hello, Bob. Come up!", "--voice", "espeak:en-us", "-o", str(timings), "-o", str(sound)]) == 0
    line = mien.read_timings(timings)
    assert line.text == "Hello, Bob. Come up!" == " ".join(word.text for word in line.words)
    assert [phone.symbol for phone in line.phones if phone.symbol in ("p", "b", "m")] == ["b", "b", "m", "p"]
    samples, rate = soundfile.read(sound)
    loud = (abs(samples) > 0.02).nonzero()[0] / rate
    assert abs(loud[0] - line.words[0].start) < 0.1 and abs(loud[-1] - line.words[-1].end) < 0.15


def test_a_performed_line_is_baked_with_its_script_and_any_other_stays_at_version_1(tmp_path):
    line = mien.Utterance([("m", 0, 1)], "ipa")
    say = {"at": 0.5, "do": "speech.say", **line.arguments()}
    perform = {"at": 0.5, "do": "act.perform", "text": "<nod/>Mm", "words": [["Mm", 0.25, 1]]}
    plain, performed = (
        baked_text(as_played(Performance(mien.Scenario({"duration": 2, "commands": given}), lines=(Line(0.5, line),))))
        for given in ([say], [say, perform])
    )
    assert list(json.loads(plain)) == ["version", "alphabet", "language", "text", "phones", "words"]
    assert (json.loads(plain)["version"], json.loads(performed)["version"]) == (1, 2)
    (tmp_path / "mm.utterance").write_text(performed)
    assert mien.read_timings(tmp_path / "mm.utterance").performance() == {
        "text": "<nod/>Mm",
        "words": [["Mm", 0.75, 1.5]],
    }
