"""Behaviour for recordings and files of timings, which comes only on request."""

import json

import numpy as np
import pytest

import mien
from mien.cli import main


def head_range(tmp_path, file, *flags):
    """In degrees of pitch, beyond what the same command gives with no flags."""
    pitches = []
    for name, extra in ("plain.npz", ()), ("asked.npz", flags):
        assert not main(["lipsync", str(file), "--fps", "20", "-o", str(tmp_path / name), *extra])
        pitches.append(np.load(tmp_path / name)["rotations"][:, mien.BONES.index("head"), 0])
    return np.degrees(2 * np.ptp(pitches[1] - pitches[0]))


def test_lipsync_nods_to_phones_only_when_asked(tmp_path):
    (tmp_path / "line.lab").write_text("0 4000000 n\n4000000 5000000 AA1\n5000000 9000000 n\n")
    assert head_range(tmp_path, tmp_path / "line.lab", "--behave") > 3


def test_lipsync_takes_words_as_text_and_never_as_markup(tmp_path):
    words = [
        {"word": word, "start": i / 2, "end": i / 2 + 0.5} for i, word in enumerate(["<b", "&x;", "</q>", "boats"])
    ]
    (tmp_path / "line.json").write_text(json.dumps({"segments": [{"words": words}]}))
    assert head_range(tmp_path, tmp_path / "line.json", "--behave") > 3


def test_a_lines_stresses_are_its_marks_or_else_are_heard():
    assert mien.Utterance([("n", 0, 0.1), ("ˈa", 0.1, 0.2)]).stresses() == [("ˈa", 0.1, 0.2)]
    assert mien.Utterance([("a", 0, 0.1)]).stresses() == []
    spoken = mien.synthesize("A banana.", "espeak:en-us")
    bare = mien.Utterance([("a", 0, spoken.duration)])
    bare.audio, bare.sample_rate = spoken.audio, spoken.sample_rate
    (vowel,) = (phone for phone in spoken.phones if "æ" in phone.symbol)
    assert any(vowel.start - 0.03 < time < vowel.end for _, time, _ in bare.stresses())


def test_stresses_need_a_line_and_sound_times():
    anna = mien.Character()
    with pytest.raises(mien.CommandError, match="No line"):
        anna.accompany([])
    anna.speech.say_text("Hello")
    with pytest.raises(mien.CommandError, match="a text and 2 numbers"):
        anna.accompany([(1, 2, 3)])
    with pytest.raises(mien.CommandError, match="range"):
        anna.accompany([("ˈ", float("nan"), 1)])
