import itertools
import random
import re
from pathlib import Path

import numpy as np
import pytest
from measure import STILL, ahead, forward, gaze_error, play, position, runs

import mien

TWELVE = """happy angry annoyed arrogant disappointed indifferent carefree interested surprised frightened tired
sleeping""".split()


def feel(name, at=0.0, **more):
    return at, "emotion.feel", {"name": name, **more}


def express(name, at=0.0, **more):
    return at, "face.express", {"name": name, **more}


def still(duration, *commands, fps=1, **settings):
    return play(duration, *commands, settings=STILL | {f"emotion.{k}": v for k, v in settings.items()}, fps=fps)


def character(**settings):
    anna = mien.Character(1)
    anna.do("emotion.set", **settings)
    return anna


def state(anna, time):
    anna.skip_to(time)
    return anna.emotion.pleasure, anna.emotion.arousal, anna.emotion.dominance


def names(recording):
    listed = mien.Character().emotion.emotions()
    return [listed[event.value] for event in recording.events if event.name == "emotion.change"]


def test_each_of_the_twelve_is_felt_named_and_unlike_the_others():
    faces = {}
    for name in TWELVE:
        felt, shown = still(2, feel(name)), still(2, express(name, sustain=9))
        assert names(felt) == [name] and names(shown) == []
        assert felt.face[2] == pytest.approx(shown.face[2], abs=1e-3)
        assert forward(felt, "head")[2] == pytest.approx(forward(shown, "head")[2], abs=0.06)
        faces[name] = felt.face[2]
    assert min(np.linalg.norm(faces[a] - faces[b]) for a, b in itertools.combinations(TWELVE, 2)) > 0.7


def test_the_basic_emotions_are_felt_as_the_nearest_of_the_twelve():
    pairs = {"happiness": "happy", "sadness": "disappointed", "fear": "frightened", "anger": "angry"}
    assert {name: names(still(1, feel(name)))[0] for name in pairs} == pairs
    assert names(still(1, feel("happy"), feel("neutral", 0.5))) == ["happy", "neutral"]
    with pytest.raises(mien.CommandError, match='unknown emotion "hapy"; did you mean "happy"'):
        mien.Character().do("emotion.feel", name="hapy")


def test_an_emotion_rises_is_sustained_and_decays_to_the_mood():
    anna = character(mood_pleasure=0.3, fast_transition=0.5, sustain=1, decay=2)
    assert state(anna, 2) == (0.3, 0, 0)
    anna.emotion.feel("angry")
    assert 0.2 < state(anna, 2.1)[1] < 0.5
    assert state(anna, 2.5) == state(anna, 3.5) == (-0.51, 0.59, 0.25)
    assert 0.25 < state(anna, 4.5)[1] < 0.5
    assert state(anna, 6.5) == (0.3, 0, 0)


def test_rising_arousal_is_fast_and_falling_is_slow():
    def seconds_for(arousal):
        anna = character(fast_transition=0.3, slow_transition=2)
        anna.emotion.impulse(0, arousal, 0)
        return next(tick / 60 for tick in range(200) if state(anna, tick / 60)[1] == arousal)

    assert (seconds_for(1), seconds_for(-1)) == pytest.approx((0.3, 2), abs=0.05)


def test_impulses_are_scaled_build_up_and_may_be_shrugged_off():
    anna = character(sensitivity=2, tolerance=0.15)
    anna.emotion.impulse(0.07, 0, 0)
    assert state(anna, 1) == (0, 0, 0)
    for _ in range(3):
        anna.emotion.impulse(0.1, 0.25, -0.05)
    assert state(anna, 2) == pytest.approx((0.6, 1, -0.3))
    anna.emotion.calm()
    assert state(anna, 3.3) == (0, 0, 0) and anna.emotion.name == "neutral"


def test_below_the_threshold_nothing_shows_and_above_it_the_strength_does():
    hidden, shown = (still(1, feel("happy", strength=0.4), threshold=threshold) for threshold in (0.5, 0.1))
    assert not hidden.face.any() and names(hidden) == []
    assert shown["mouthSmileLeft"][1] == pytest.approx(0.4)


def test_a_state_between_two_expressions_blends_them():
    blend = still(1, (0, "emotion.impulse", {"pleasure": 0.6, "arousal": 0.65, "dominance": 0.13}))
    assert blend["mouthSmileLeft"][1] > 0.5 and blend["eyeWideLeft"][1] > 0.5 and blend["browDownLeft"][1] == 0


def test_a_change_and_its_decay_pass_through_no_other_expression():
    recording = still(5, feel("frightened"), feel("carefree", 1), fps=30, sustain=1, decay=1)
    assert names(recording) == ["frightened", "carefree", "neutral"]
    assert recording["mouthPressLeft"].max() == recording["mouthPucker"].max() == 0


def test_the_name_does_not_chatter_at_a_boundary():
    anna = character(mood_pleasure=0.6, mood_arousal=0.6)
    middle = next(d for d in np.arange(0, 0.4, 0.002) if named_at(0.6, 0.6, d) == "happy")
    for k in range(1, 10):
        anna.emotion.mood_dominance = middle + 0.004 * (-1) ** k
        anna.skip_to(k / 10)
    assert named_at(0.6, 0.6, middle - 0.004) == "surprised" and len(anna.pose().events) == 1


def named_at(pleasure, arousal, dominance):
    anna = character(mood_pleasure=pleasure, mood_arousal=arousal, mood_dominance=dominance)
    anna.skip_to(0.01)
    return anna.emotion.name


def test_an_explicit_expression_wins_and_then_hands_back():
    recording = still(4, feel("angry", seconds=9), express("happiness", 1, strength=0.5, sustain=1, decay=0.2))
    assert list(recording["browDownLeft"][1:]) == pytest.approx([1, 0, 1, 1])
    assert recording["mouthSmileLeft"][2] == pytest.approx(0.45)
    assert position(recording, "neck")[2] == pytest.approx(position(recording, "neck")[4], abs=1e-4), "the body's"


def test_a_definition_replaces_one_of_the_twelve_in_commands_and_moods():
    define = 0, "face.define", {"name": "tired", "channel": "cheekPuff", "weight": 0.5}
    felt, shown = still(2, define, feel("tired"), posture_amount=0), still(2, define, express("tired"))
    for recording in (felt, shown):
        assert recording["cheekPuff"][2] == pytest.approx(0.5) == recording.face[2].sum()
        assert np.array_equal(recording.rotations[2], recording.rotations[0])


@pytest.mark.parametrize("give", [feel, express])
def test_lips_seal_under_each_of_the_twelve(give):
    say = (1, "speech.say", {"phones": [["ɑ", 0, 0.2], ["m", 0.2, 0.3], ["ɑ", 0.3, 0.5]]})
    parting = [name for name in mien.CHANNELS if name.startswith(("mouthUpperUp", "mouthLowerDown", "mouthFunnel"))]
    for name in TWELVE:
        recording = still(1.25, give(name), say, fps=4)
        assert recording["viseme_PP"][5] == 1 and recording["mouthClose"][5] == recording["jawOpen"][5] <= 0.08
        assert not any(recording[channel][5] for channel in parting)


def test_the_eyes_hold_their_target_whatever_the_head_does_and_sleep_shuts_them():
    look = 0, "gaze.look_at", {"point": ahead(10, 5, 2)}
    recording = still(3, look, express("arrogant", 1), feel("sleeping", 1.5), express("indifferent", 2), fps=10)
    assert np.ptp(forward(recording, "head")[10:, 1]) > 0.1 and gaze_error(recording, ahead(10, 5, 2))[8:17].max() < 0.5
    asleep = still(2, look, feel("sleeping"))
    assert asleep["eyeBlinkLeft"][2] == pytest.approx(1) and asleep["eyeWideLeft"][2] < 1e-6


def test_posture_stoops_in_sorrow_and_rises_in_pride_and_fear():
    def moved(name, bone):
        return np.diff(position(still(3, feel(name)), bone)[[0, 3]], axis=0)[0]

    assert moved("disappointed", "neck")[2] > 0.04 and moved("arrogant", "neck")[2] < -0.025
    assert moved("tired", "leftUpperArm")[1] < -0.015 and moved("frightened", "rightUpperArm")[1] > 0.015


def test_fear_quickens_blinks_and_breath():
    def counts(*commands):
        settings = {"emotion.face_amount": 0, "emotion.posture_amount": 0, "blink.blinks_per_minute": 40}
        recording = play(20, *commands, settings=settings, fps=20)
        lift = (position(recording, "leftUpperArm") - position(recording, "rightUpperArm"))[:, 0]
        return len(runs(recording["eyeBlinkLeft"] > 0.4)), len(runs(np.diff(lift) > 0))

    (blinks, breaths), (more_blinks, more_breaths) = counts(), counts(feel("frightened", seconds=60))
    assert more_blinks > 1.3 * blinks and more_breaths > 1.6 * breaths


def test_the_voice_takes_an_emotion_at_once_by_its_amount():
    def voice(name, strength=1.0, **settings):
        anna = character(**settings)
        anna.emotion.feel(name, strength)
        return anna.emotion.voice_rate, anna.emotion.voice_pitch, anna.emotion.voice_volume

    assert voice("neutral") == voice("angry", voice_amount=0) == voice("angry", enabled=False) == (1, 1, 1)
    assert max(voice("sadness")) < 1 < min(voice("happiness")) and voice("fear")[1] > 1.2
    assert voice("angry", 0.5) == pytest.approx((1.06, 1.025, 1.175))


def test_when_it_is_over_or_switched_off_nothing_is_left():
    plain = still(9)
    for ending in ((1, "emotion.calm", {}), (1, "emotion.set", {"enabled": False})):
        recording = still(9, feel("frightened", seconds=60), ending)
        assert recording.face[1].any() and np.array_equal(recording.table[9], plain.table[9])


def test_any_order_of_commands_moves_smoothly():
    draw = random.Random(3)
    commands = [
        draw.choice(
            [
                feel(draw.choice(TWELVE), at, strength=draw.random()),
                express(draw.choice(TWELVE), at, sustain=0.2),
                (at, "emotion.impulse", {"pleasure": draw.uniform(-2, 2), "arousal": draw.uniform(-2, 2)}),
                (at, "emotion.set", {"mood_dominance": draw.uniform(-1, 1), "enabled": draw.random() < 0.8}),
            ]
        )
        for at in np.arange(0, 8, 0.23).tolist()
    ]
    recording = still(8, *commands, fps=120)
    assert np.abs(np.diff(recording.face, axis=0)).max() < 0.15
    assert np.abs(np.diff(forward(recording, "head"), axis=0)).max() < np.radians(1.5)


def test_the_manual_has_the_places_and_factors_that_a_character_does():
    manual = (Path(__file__).parents[2] / "docs/emotion.md").read_text("utf-8")
    for name in TWELVE:
        anna = character()
        anna.emotion.feel(name)
        felt, manner, it = state(anna, 1.3), anna._core._stage.manner, anna.emotion
        figures = [*felt, manner.walk_speed, manner.blink_rate, it.voice_rate, it.voice_pitch, it.voice_volume]
        row = re.search(rf"^\| {name} \|.*", manual, re.MULTILINE)[0]
        assert [float(each) for each in re.findall(r"-?[\d.]+", row)] == pytest.approx(figures, abs=1e-3)


def test_tiredness_slows_the_walk_and_anger_quickens_it():
    def walked(*commands):
        return position(still(4, (0, "walk.to", {"point": [0, 0, 20]}), *commands), "hips")[4, 2]

    assert walked(feel("tired")) < 0.8 * walked() < 0.8 / 1.1 * walked(feel("angry"))
