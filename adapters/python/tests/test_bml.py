from pathlib import Path

import numpy as np
import pytest

import mien
from mien import bml
from mien.sound import read_audio

VOICE = "espeak:en-us"
NODDING = """<bml id="b">
<speech id="s" start="1"><text>Well, that is <sync id="m"/> marvellous.</text></speech>
<head lexeme="NOD" stroke="s:m"/></bml>"""


def test_a_nod_lands_on_the_word_that_the_voice_speaks():
    show = bml.perform(NODDING + '<bml composition="APPEND"><speech><text>Yes.</text></speech></bml>', voice=VOICE)
    (at, line), (later, last) = show.lines
    assert (at, line.words[-1].text.rstrip("."), last.text) == (pytest.approx(1), "marvellous", "Yes.")
    assert later >= at + line.duration - 0.01
    strokes = [event.time for event in show.scenario.bake(2).events if event.name == "gesture.stroke"]
    assert strokes == [pytest.approx(at + line.words[-1].start, abs=1 / 60)]


def test_run_plays_a_bml_file_with_places_however_it_was_saved(cli):
    Path("a.XML").write_text(NODDING.replace("<head", '<gaze target="door"/><dance/><head'), "utf-16", newline="\r\n")
    status, errors = cli("run", "a.XML", "--voice", VOICE, "--place", "door=2,1.6,2", "-o", "a.wav", "-o", "a.npz")
    assert (status, errors.count("\n")) == (0, 1) and 'line 3, column 22: unknown behaviour "dance"' in errors
    samples, rate = read_audio("a.wav")
    assert 1 <= np.flatnonzero(samples)[0] / rate < 1.2
    assert np.load("a.npz")["face"][:, mien.CHANNELS.index("eyeLookOutLeft")].max() > 0.5


def test_the_example_plays_with_no_warning(cli):
    example = Path(__file__).parents[3] / "examples/scenarios/tour.bml"
    assert cli("run", example, "--voice", VOICE, "-o", "tour.utterance") == (0, "")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("<bml>\n<speech></bml>", [], "a.bml: line 2, column 9: expected </speech>"),
        ('<bml><required>\n<gaze target="door"/></required></bml>', [], "a.bml: the block is dropped: it requires"),
        ("<bml/>", ["--place", "door=1,2"], "--place: expected NAME=X,Y,Z"),
        ("<bml/>", ["--place", "door=1,2,nan"], "act.place"),
    ],
)
def test_bml_that_cannot_be_played_is_one_message(cli, text, options, message):
    Path("a.bml").write_text(text)
    status, errors = cli("run", "a.bml", "-o", "a.csv", *options)
    assert (status, errors.count("\n")) == (2, 1) and message in errors and not Path("a.csv").exists()


def test_a_scenario_warns_of_bad_bml():
    with pytest.warns(mien.MienWarning, match="BML: line 1, column 1: <bml> is never closed"):
        mien.Character().do("bml.realize", text="<bml>")
