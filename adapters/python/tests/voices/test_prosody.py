"""Rate, pitch, volume and pauses, measured in the sound."""

import sys

import numpy as np
import parselmouth
import pytest

import mien
from mien.voices.prosody import Delivery, delivered

PLAIN = Delivery()


@pytest.fixture(scope="module")
def line():
    return mien.synthesize("My lovely mama bakes more buns.", "espeak:en-us")


def sound_of(line, start, end):
    return line.audio[round(start * line.sample_rate) : round(end * line.sample_rate)] / 32768


def facts(line, index):
    """A word's length, median pitch and loudness."""
    _, start, end = line.words[index]
    pitches = parselmouth.Sound(sound_of(line, start, end), line.sample_rate).to_pitch().selected_array["frequency"]
    return np.array([end - start, np.median(pitches[pitches > 0]), sound_of(line, start, end).std()])


@pytest.mark.parametrize(
    ("delivery", "factors"),
    [(Delivery(rate=0.6), [1 / 0.6, 1, 1]), (Delivery(pitch=1.3), [1, 1.3, 1]), (Delivery(volume=0.5), [1, 1, 0.5])],
)
def test_a_word_changes_as_asked_and_its_neighbours_do_not(line, delivery, factors):
    changed = delivered(line, [PLAIN, PLAIN, delivery, PLAIN, PLAIN, PLAIN])
    assert facts(changed, 2) / facts(line, 2) == pytest.approx(factors, rel=0.12)
    for index in (1, 4):
        assert facts(changed, index) / facts(line, index) == pytest.approx([1, 1, 1], rel=0.12)


@pytest.mark.parametrize("rate", [0.4, 1.6])
def test_phones_stay_on_their_sounds(line, rate):
    changed = delivered(line, [Delivery(rate)] * 5 + [Delivery(rate, pause=0.5)])
    assert changed.duration == pytest.approx(len(changed.audio) / changed.sample_rate, abs=0.01)
    before, after = (
        [sound_of(one, start, end).std() for _, start, end in one.phones[: len(line.phones) - 2] if end > start]
        for one in (line, changed)
    )
    assert np.corrcoef(before, after)[0, 1] > 0.95


def test_a_pause_is_silent_and_delays_only_what_follows(line):
    changed = delivered(line, [PLAIN] * 3 + [Delivery(pause=0.7)] + [PLAIN] * 2, last_pause=1.0)
    delays = [new.start - old.start for new, old in zip(changed.words, line.words, strict=True)]
    assert delays == pytest.approx([0, 0, 0, 0.7, 0.7, 0.7], abs=1e-3)
    assert not sound_of(changed, line.words[3].start, changed.words[3].start).any()
    assert (len(changed.audio) - len(line.audio)) / line.sample_rate == pytest.approx(1.7, abs=1e-3)


def test_the_same_request_gives_the_same_sound_and_a_loud_one_does_not_wrap(line):
    first, second = (delivered(line, [Delivery(0.8, 1.1, 8.0)] * 6).audio for _ in range(2))
    assert np.array_equal(first, second)
    loud = delivered(line, [Delivery(volume=8.0)] * 6).audio
    assert np.array_equal(np.sign(loud), np.sign(line.audio))


def test_only_rate_and_pitch_need_the_extra(line, monkeypatch):
    monkeypatch.setitem(sys.modules, "parselmouth", None)
    assert delivered(line, [Delivery(volume=0.5, pause=0.1)] * 6).duration > line.duration + 0.59
    with pytest.raises(mien.MienError, match=r"pip install .*voice"):
        delivered(line, [Delivery(rate=0.9)] * 6)
