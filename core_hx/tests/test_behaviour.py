"""Automatic behaviour, judged on poses."""

from pathlib import Path

import numpy as np
import pytest
from measure import STILL, ahead, forward, gaze_error, play, position, runs
from scipy.signal import find_peaks

import mien

PARTNER = [0.0, 1.6, 2.0]
STEADY = {**STILL, "behaviour.looking_away": 0}
REPORT = "The captain has found a wreck, and the divers will bring up the gold."
VOWELS = [["m", 0, 0.1], ["ə", 0.1, 0.15], ["n", 0.15, 0.7], ["a", 0.7, 0.9], ["n", 0.9, 1.9], ["ˈi", 1.9, 1.96]]
PHONES = {"alphabet": "ipa", "phones": [*VOWELS, ["n", 1.96, 2.5]]}


def spoken(text, at=0.0, words=None):
    """Each word takes 0.4 s, and 0.5 s of silence follows a comma or a full stop."""
    rows, start = [], 0.6
    for word in (words or text).split():
        rows.append([word, start, start + 0.4])
        start += 0.9 if word[-1] in ",." else 0.4
    line = {"alphabet": "words", "phones": rows}
    return (at, "speech.say", line), (at, "act.perform", {"text": text, "words": rows})


def nods(recording, least=1.0):
    """When the head is lowest, in each nod of that many degrees."""
    return recording.time[find_peaks(-np.degrees(forward(recording, "head")[:, 1]), prominence=least, wlen=40)[0]]


def nodded(text, words=None, **settings):
    say, perform = spoken(text, words=words)
    rows = say[2]["phones"]
    times = nods(play(rows[-1][2] + 0.5, say, perform, settings={**STEADY, **settings}, fps=30))
    return [word for word, start, end in rows for time in times if start <= time < end]


def channel(recording, name):
    return recording.face[:, mien.CHANNELS.index(name)]


def is_on_partner(recording):
    return gaze_error(recording, PARTNER) < 4


def test_a_line_with_no_script_keeps_its_poses():
    on, off = (
        play(2, (0, "speech.say", PHONES), settings={"behaviour.enabled": each}, fps=10) for each in (True, False)
    )
    assert np.array_equal(on.rotations, off.rotations) and np.array_equal(on.face, off.face)


def test_nods_fall_on_the_new_words_of_each_rheme():
    assert nodded(REPORT) == ["wreck,", "gold."]


def test_other_languages_get_nods_on_long_and_last_words():
    assert nodded("El tren de la costa no sale hoy, y es por la tormenta.") == ["costa", "hoy,", "tormenta."]


def test_a_list_of_nouns_is_not_nodded_at_word_by_word():
    assert len(nodded("Bring ropes hooks lamps boots maps knives tents pans and flares.")) in (2, 3, 4)


def test_an_emphasis_gets_a_nod_even_on_a_little_word():
    plain = "It is his and not hers"
    assert nodded(plain) == []
    assert nodded("It is <emphasis>his</emphasis> and not hers", plain) == ["his"]


def test_what_was_said_is_not_new_until_it_is_forgotten():
    def count(between):
        anna = mien.Character()
        anna.idle.amount = anna.behaviour.looking_away = 0
        anna.say("We found the wrecks.")
        between(anna)
        for _, name, arguments in spoken("It is a wreck"):
            anna.do(name, **arguments)
        return len(nods(anna.bake(2.1 + 0.4, 30)))

    filler = " ".join(f"item{number}" for number in range(210))
    assert count(lambda anna: None) == 0
    assert count(lambda anna: anna.behaviour.dismiss()) == 1
    assert count(lambda anna: anna.say(filler)) == 1


@pytest.mark.parametrize(("mark", "rises"), [(".", False), ("?", True), ("!", True)])
def test_brows_rise_at_the_end_of_questions_and_exclamations(mark, rises):
    brow = channel(play(2.0, *spoken(f"Is it you{mark}"), settings=STILL, fps=20), "browOuterUpLeft")
    assert brow[:12].max() == 0 and (brow[32] > 0.5) == rises


def test_a_strong_expression_keeps_the_brows():
    anger = (0, "face.express", {"name": "anger", "sustain": 9})
    assert channel(play(2.0, anger, *spoken("Is it you?"), settings=STILL, fps=10), "browOuterUpLeft").max() < 0.01


def test_it_breathes_in_during_a_pause_and_out_through_the_words():
    recording = play(4.5, *spoken("It is so and so, and so it is"), settings=STEADY, fps=20)
    shoulder = position(recording, "leftUpperArm")[:, 1]
    assert shoulder[62] - shoulder[52] > 0.005  # The pause is from 2.6 to 3.1 s.
    assert np.all(np.diff(shoulder[20:52]) < 0)


def moved(**settings):
    """Which parts an emphatic line moves."""
    line = spoken(f"<emphasis>Stop.</emphasis> {REPORT}", words=f"Stop. {REPORT}")
    recording = play(3.5, (0, "behaviour.address", {"point": PARTNER}), *line, settings={**STILL, **settings}, fps=10)
    parts = {
        "nods": np.ptp(forward(recording, "head")[:, 1]) > 0.04,
        "brows": channel(recording, "browOuterUpLeft").max() > 0,
        "beats": max(np.ptp(position(recording, hand)[:, 1]) for hand in ("leftHand", "rightHand")) > 0.05,
        "breaths": np.ptp(forward(recording, "chest")[:, 1]) > 0.02,
        "looking_away": not is_on_partner(recording).all(),
    }
    return {part for part, moves in parts.items() if moves}


PARTS = ("nods", "brows", "beats", "breaths", "looking_away")


@pytest.mark.parametrize("part", PARTS)
def test_each_part_has_its_own_amount(part):
    assert moved(**{f"behaviour.{other}": 0 for other in PARTS if other != part}) - {"nods"} == {part} - {"nods"}


def test_a_receptionist_only_looks_blinks_and_speaks():
    assert moved() == set(PARTS)
    assert moved(**{"behaviour.amount": 0}) == set()


@pytest.mark.parametrize(
    ("command", "share", "away"),
    [
        (("behaviour.listen", {}), 0.75, 1.14),
        (("behaviour.think", {}), 0.24, 3.54),
        (("speech.begin", {}), 0.41, 1.96),
    ],
)
def test_gaze_has_the_published_shares_and_lengths(command, share, away):
    address = (0, "behaviour.address", {"point": PARTNER})
    looking = is_on_partner(play(120, address, (0, *command), settings=STILL, fps=5))
    assert looking.mean() == pytest.approx(share, abs=0.05)
    assert np.mean([end - start for start, end in runs(~looking)[:-1]]) / 5 == pytest.approx(away, rel=0.2)


@pytest.mark.parametrize("seed", range(3))
def test_a_turn_ends_with_the_eyes_on_the_partner(seed):
    recording = play(6.7, (0, "behaviour.address", {"point": PARTNER}), *spoken(REPORT), seed=seed, fps=10)
    assert is_on_partner(recording)[-6:].all() and not is_on_partner(recording).all()


def test_an_explicit_look_wins_and_then_gives_the_eyes_back():
    target = ahead(-30)
    commands = [(0, "behaviour.address", {"point": PARTNER}), (0, "behaviour.think", {})]
    commands += [(0.5, "gaze.look_at", {"point": target}), (5, "gaze.stop", {}), (5, "behaviour.listen", {})]
    recording = play(6, *commands, fps=10)
    assert gaze_error(recording, target)[12:50].max() < 0.5 and is_on_partner(recording)[-1]


def test_a_listener_nods_at_reported_pauses_or_else_by_itself():
    listen = (0, "behaviour.listen", {})
    pauses = [(at, "behaviour.partner_pause", {}) for at in (1, 1.8, 9)]
    answers = nods(play(11, listen, *pauses, settings=STEADY, fps=20))
    assert {int(time) for time in answers} == {1, 9}
    assert 2 <= len(nods(play(14, listen, settings=STEADY, fps=20))) <= 10
    assert len(nods(play(3, listen, *pauses[:1], settings={**STEADY, "behaviour.listener_nods": 0}, fps=20))) == 0


def test_idle_glances_go_to_points_in_view_by_weight():
    points = {"door": (ahead(35), 4), "clock": (ahead(-30, 15), 1), "behind": (ahead(170), 50)}
    noticed = [(0, "behaviour.notice", {"name": n, "point": p, "weight": w}) for n, (p, w) in points.items()]
    recording = play(90, *noticed, settings=STILL, fps=3)
    door, clock, behind = ((gaze_error(recording, point) < 2).mean() for point, _ in points.values())
    assert 0.45 > door > clock > behind == 0
    for silenced in (
        play(9, *noticed, settings={**STILL, "behaviour.glances": 0}, fps=3),
        play(9, noticed[0], (0, "behaviour.notice", {**noticed[0][2], "weight": 0}), settings=STILL, fps=3),
    ):
        assert np.ptp(forward(silenced, "leftEye"), axis=0).max() == 0


def test_there_is_a_limit_to_points_of_interest():
    anna = mien.Character()
    for number in [*range(32), 0]:
        anna.behaviour.notice(str(number), (1, 1, 1))
    with pytest.raises(mien.CommandError):
        anna.behaviour.notice("one more", (1, 1, 1))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(None, 0.75), ([], 0.75), (VOWELS, 1.93), ([["AA1", 1.2, 1.3]], 1.25), ([["ˈ", 1.5, 1.5]], 1.5)],
)
def test_phones_with_no_words_get_a_nod_on_their_stress(rows, expected):
    ask = ("behaviour.set", {"follow_sound": True}) if rows is None else ("behaviour.accompany", {"phones": rows})
    assert nods(play(2.5, (0, "speech.say", PHONES), (0, *ask), settings=STEADY)) == pytest.approx([expected], abs=0.04)


def test_stresses_wait_with_their_queued_line_and_follow_a_pause():
    commands = [(0, "speech.say", PHONES), (0, "speech.queue", PHONES), (0, "behaviour.accompany", {"phones": VOWELS})]
    commands += [(3, "speech.pause", {}), (4, "speech.resume", {})]
    assert nods(play(6, *commands, settings=STEADY, fps=30)) == pytest.approx([2.5 + 1 + 1.93], abs=0.05)


@pytest.mark.parametrize(("microphone", "lateness"), [(False, 0.0), (True, 0.14)])
def test_live_audio_gets_nods_on_its_stresses(microphone, lateness):
    line = mien.synthesize("It was a banana, and then a tomato.", "espeak:en-us")
    sound, piece = line.audio / 32768, line.sample_rate // 50 if microphone else len(line.audio)
    commands = [(0, "speech.listen", {"sample_rate": line.sample_rate, "microphone": microphone})]
    for at in range(0, len(sound), piece):
        commands.append((at / line.sample_rate, "speech.hear", {"samples": sound[at : at + piece].tolist()}))
    recording = play(2.8, *commands, settings={**STEADY, "behaviour.follow_sound": True})
    stresses = np.array([event.time for event in recording.events if event.name == "speech.stress"])
    times = nods(recording)[nods(recording) > 0.4]
    assert len(times) >= 1 and all(np.abs(time - lateness - stresses).min() < 0.06 for time in times)


def test_a_conversation_is_the_same_at_any_frame_rate_and_across_snapshots():
    scenario = mien.load_scenario(Path(__file__).parents[2] / "conformance_tests/scenarios/behaving.json")
    anna, poses = mien.Character(scenario.seed), []
    for time, command in scenario.timeline(range(10)):
        anna.skip_to(time)
        if command:
            anna.do(command)
        else:
            poses.append(anna.pose())
            saved, anna = anna.snapshot(), mien.Character()
            anna.restore(saved)
    assert np.array_equal(mien.Recording.of(poses, 10, 1).table, scenario.bake(24).table[::24])


def test_a_glance_returns_to_the_target_and_survives_its_samples():
    samples = [(frame / 10, "gaze.track", {"point": PARTNER}) for frame in range(25)]
    recording = play(2.5, *samples, (1, "gaze.glance", {"point": ahead(25), "seconds": 0.6}), fps=10)
    assert gaze_error(recording, ahead(25))[11:17].max() < 0.5 and is_on_partner(recording)[18:].all()


def test_the_head_holds_still_until_the_eyes_leave_a_stopped_look():
    recording = play(3.15, (0, "gaze.look_at", {"point": ahead(18)}), (3, "gaze.stop", {}), settings=STILL, fps=20)
    assert np.ptp(forward(recording, "head")[59:, 0]) < 1e-6


def test_a_new_target_ends_a_glance():
    commands = [(0, "gaze.glance", {"point": ahead(25), "seconds": 9}), (0.5, "gaze.look_at", {"point": PARTNER})]
    assert is_on_partner(play(1.2, *commands, fps=10))[-1]
