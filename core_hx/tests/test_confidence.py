"""Confidence, importance and urgency: in the text that a voice is given, and in the pose."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from measure import STILL, forward, play, rotation, runs

import mien
from mien.generated.behaviour.parse import Parse
from mien.generated.markup.script import Script

TEXT = "The crew will unload it at night. We think the boat can carry more Kevlar for them, but Kevlar is heavy."
PLACES = ("at_start", "before_prepositions", "before_verbs", "before_nouns", "before_new_words")
LEVELS = (1.0, 0.7, 0.4, 0.0)


def read(text):
    script = Script()
    assert script.read(text) == mien.Status.OK
    return script


def prepared(text=TEXT, seed=1, **settings):
    anna = mien.Character(seed)
    anna.do("confidence.set", **settings)
    anna.prepare(text)
    return read(anna.act.prepared).words


def stumbles(words):
    """The words that follow a filler or a silence, each with its place among those written."""
    found, count = set(), 0
    for i, word in enumerate(words):
        if word.is_hesitation or (i > 0 and words[i - 1].is_filler):
            found.add((count, word.written))
        count += not word.is_filler
    return found


def test_full_confidence_changes_no_word():
    assert [(w.spoken, w.rate, w.pause) for w in prepared()] == [(word, 1, 0) for word in TEXT.split()]


@pytest.mark.parametrize(
    ("place", "expected"),
    list(zip(PLACES, ["The We", "at for", "unload think carry", "crew night. boat Kevlar", "Kevlar"], strict=True)),
)
def test_stumbles_come_at_each_of_the_five_places(place, expected):
    words = prepared(level=0, **{name: float(name == place) for name in PLACES})
    assert [word for _, word in sorted(stumbles(words))] == expected.split()
    assert " ".join(word.written for word in words if word.written) == TEXT


@pytest.mark.parametrize("seed", range(3))
def test_less_confidence_only_adds_stumbles_and_slows_speech(seed):
    versions = [prepared(f"{TEXT} {TEXT}", seed, level=level) for level in LEVELS]
    for surer, less in pairwise(versions):
        assert stumbles(surer) <= stumbles(less)
        assert max(word.rate for word in less) < max(word.rate for word in surer)
    assert len(stumbles(versions[-1])) > len(stumbles(versions[1]))


def test_the_words_round_a_stumble_are_slower_still():
    words = prepared("They will carry it home", level=0, **{name: float(name == "before_verbs") for name in PLACES})
    assert [round(word.rate, 2) for word in words if word.written] == [0.85, 0.72, 0.72, 0.85, 0.85]


def test_stumbles_depend_on_the_seed_and_not_on_the_past():
    anna = mien.Character(1)
    anna.confidence.level = 0.2
    anna.say("Something else entirely, at length.")
    anna.skip_to(1)
    anna.prepare(TEXT)
    assert stumbles(read(anna.act.prepared).words) == stumbles(prepared(level=0.2))
    assert stumbles(prepared(seed=2, level=0.2)) != stumbles(prepared(level=0.2))


def test_a_tag_overrides_the_level_for_its_words():
    words = prepared(f'{TEXT} <confidence level="0">{TEXT}</confidence>')
    assert min(stumbles(words))[0] >= len(TEXT.split())


def test_other_languages_hesitate_without_english_fillers():
    words = prepared("Der Zug nach Hamburg ist heute leider nicht pünktlich. Wir warten auf den nächsten.", level=0)
    assert stumbles(words) and not any(word.is_filler for word in words)


def test_importance_slows_the_voice_and_urgency_hurries_it():
    grave, hasty = prepared(importance=1)[0], prepared(urgency=1)[0]
    assert grave.rate < 1 < hasty.rate and grave.pitch < 1 < hasty.pitch and min(grave.volume, hasty.volume) > 1


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("We plan to review the plan.", "pronoun verb particle verb determiner noun"),
        ("She didn't walk to Paris, I'm sure", "pronoun auxiliary verb preposition noun pronoun adjective"),
        ("Those 12 useful robots are dancing happily", "determiner numeral adjective noun auxiliary verb adverb"),
    ],
)
def test_the_tagger_reads_words_by_their_neighbours(text, classes):
    parse = Parse(read(text))
    assert [parse.class_of(i).name.lower() for i in range(len(text.split()))] == classes.split()


def channel(recording, name):
    return recording.face[:, mien.CHANNELS.index(name)]


@cache
def stumbling(level):
    """A silence from 1 to 2 s, a filler from 3 to 3.6 s, and a nod after 4.5 s."""
    text = 'It is <word hesitation="true" pause="1">so</word> <word filler="true" say="um,"/> in a boat'
    times = [("It", 0.2, 0.6), ("is", 0.6, 1), ("so", 2, 3), ("um", 3, 3.6), ("in", 3.6, 4), ("a", 4, 4.5)]
    rows = [*times, ("boat", 4.5, 5)]
    line = [(0, "speech.say", {"alphabet": "words", "phones": rows}), (0, "act.perform", {"text": text, "words": rows})]
    return play(5.2, *line, settings={**STILL, "confidence.level": level, "behaviour.looking_away": 0}, fps=20)


def pitch(recording):
    return -np.degrees(forward(recording, "head")[:, 1])


def roll(recording):
    return np.abs(rotation(recording, "neck").as_euler("YXZ", degrees=True)[:, 2]) / 0.4


CUES = {
    "drop": (lambda r: pitch(r)[80], 8),
    "tilt": (lambda r: roll(r)[39], 7),
    "smaller nod": (lambda r: pitch(r)[80] - pitch(r)[88:].max(), 2),
    "frown": (lambda r: channel(r, "browDownLeft")[70] - channel(r, "browDownLeft")[55], 0.4),
    "puff": (lambda r: channel(r, "cheekPuff")[20:40].max(), 0.5),
    "anxiety": (lambda r: channel(r, "browInnerUp")[55], 0.5),
}


@pytest.mark.parametrize("cue", CUES)
def test_each_visible_cue_grows_with_doubt(cue):
    measure, visibly = CUES[cue]
    sizes = [measure(stumbling(level)) for level in LEVELS]
    assert np.all(np.diff(sizes) > 0) and sizes[-1] - sizes[0] > visibly


def test_the_cheeks_are_empty_again_before_the_next_word():
    assert channel(stumbling(0.0), "cheekPuff")[40:].max() < 0.05


def test_doubt_makes_blinks_more_frequent_and_longer():
    def blinks(level):
        settings = {"confidence.level": level, "blink.partial_share": 0, "blink.blinks_per_minute": 40}
        return [end - start for start, end in runs(channel(play(20, settings=settings, fps=30), "eyeBlinkLeft") > 0.3)]

    sure, unsure = blinks(1), blinks(0)
    assert len(unsure) > 1.3 * len(sure) and np.mean(unsure) > 1.2 * np.mean(sure)


def test_a_recording_shows_the_cues_in_its_own_pauses_and_keeps_its_timing():
    line = (0, "speech.say", {"alphabet": "ipa", "phones": [["a", 0, 1], ["a", 1.8, 2.2]]})
    sure, unsure = (play(2.5, line, settings={**STILL, "confidence.level": level}, fps=20) for level in (1, 0))
    assert np.array_equal(channel(sure, "jawOpen"), channel(unsure, "jawOpen"))
    assert channel(unsure, "cheekPuff").max() > 0.5 and roll(unsure).max() > 7


def test_importance_leans_in_and_urgency_widens_the_eyes():
    grave, hasty = (play(2, settings={**STILL, f"confidence.{name}": 1}, fps=1) for name in ("importance", "urgency"))
    assert forward(grave, "chest")[-1, 1] < -0.05 and channel(hasty, "eyeWideLeft")[-1] > 0.4


def test_every_cue_fades_once_confidence_returns():
    recording = play(11, (1, "confidence.set", {"level": 1}), settings={**STILL, "confidence.level": 0}, fps=1)
    assert np.array_equal(recording.rotations[-1], play(1, settings=STILL, fps=1).rotations[-1])
    assert pitch(recording)[1] > 8 and abs(pitch(recording)[4]) < 0.01 and not recording.face[-1].any()
