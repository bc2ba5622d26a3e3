"""Sync points, measured on poses. Each time is off the ticks' grid, and must be met within a frame."""

import numpy as np
import pytest
from blocks import answer, block, speech
from measure import STILL, ahead, degrees_between, forward, gaze_error, play, position, rotation, runs, yaw

import mien

FRAME = 1 / 60 + 1e-6
DOOR = [2.0, 1.4, 2.0]


def realized(duration, body, *commands):
    asked = [(0, "act.place", {"name": "door", "point": DOOR}), *commands, (0, "bml.realize", {"text": block(body)})]
    return play(duration, *asked, settings=STILL)


def channel(recording, name):
    return recording.face[:, mien.CHANNELS.index(name)]


def movements(recording, values, least=1e-6):
    """When each stretch of movement begins and ends."""
    steps = np.abs(np.diff(values.reshape(len(values), -1), axis=0)).max(axis=1)
    return [recording.time[edge] for run in runs(steps > least) for edge in run]


def near(*times):
    return pytest.approx(list(times), abs=FRAME)


def at(recording, values, seconds):
    return values[np.argmin(np.abs(recording.time - seconds))]


def pitch(recording):
    return np.degrees(np.arcsin(-forward(recording, "head")[:, 1]))


def test_a_face_rises_holds_and_falls_at_its_sync_points():
    times = 'start="0.21" attackPeak="0.63" relax="1.14" end="1.46"'
    recording = realized(1.7, f'<faceLexeme lexeme="RAISE_LEFT_MOUTH_CORNER" amount="0.7" {times}/>')
    smile = channel(recording, "mouthSmileLeft")
    assert movements(recording, smile) == near(0.21, 0.63, 1.14, 1.46)
    assert smile.max() == pytest.approx(0.7) and not channel(recording, "mouthSmileRight").any()


@pytest.mark.parametrize(
    ("part", "moved"),
    [
        ('lexeme lexeme="RAISE_BROWS"', "browInnerUp browOuterUpLeft browOuterUpRight"),
        ('lexeme lexeme="LOWER_RIGHT_BROW"', "browDownRight"),
        ('lexeme lexeme="CLOSE_EYES"', "eyeBlinkLeft eyeBlinkRight"),
        ('lexeme lexeme="OPEN_MOUTH"', "jawOpen"),
        ('ext:facs au="5" side="RIGHT"', "eyeWideRight"),
        ('ext:facs au="28"', "mouthRollLower mouthRollUpper"),
    ],
)
def test_a_lexeme_or_an_action_unit_moves_its_own_channels(part, moved):
    recording = realized(0.05, f'<face attackPeak="0"><{part}/></face>')
    assert {name for name in mien.CHANNELS if channel(recording, name)[-1] > 0} == set(moved.split())


def test_a_face_shift_stays_beneath_passing_faces_until_the_next():
    recording = realized(
        2,
        '<faceShift end="0.2"><lexeme lexeme="HAPPINESS" amount="0.3"/></faceShift>'
        '<faceLexeme lexeme="happiness" amount="1" start="0.3" end="1"/>'
        '<faceShift start="1.5" end="1.8"><lexeme lexeme="LOWER_BROWS"/></faceShift>',
    )
    smile = channel(recording, "mouthSmileLeft")
    assert 0 < at(recording, smile, 0.25) == at(recording, smile, 1.4) < 0.5 * smile.max()
    assert (smile[-1], channel(recording, "browDownLeft")[-1]) == (0, 0.5)


@pytest.mark.parametrize("lexeme", ["BEAT", "WAVE", "SHRUG", "THUMBS_UP"])
def test_a_gesture_keeps_all_its_sync_points(lexeme):
    times = 'start="0.11" ready="0.93" strokeStart="1.24" stroke="1.46" relax="1.46" end="2.01"'
    recording = realized(2.2, f'<gesture lexeme="{lexeme}" mode="LEFT_HAND" {times}/>')
    hand = position(recording, "leftHand")
    assert movements(recording, hand) == near(0.11, 0.93, 1.24, 2.01)
    speed = np.linalg.norm(hand[2:] - hand[:-2], axis=1)
    landing = (recording.time[1:-1] > 1.35) & (recording.time[1:-1] < 1.7)
    assert [recording.time[1:-1][landing][np.argmin(speed[landing])]] == near(1.46)
    assert np.ptp(position(recording, "rightHand"), axis=0).max() < 1e-9


@pytest.mark.parametrize(("repetition", "end"), [(1, 1.31), (3, 1.93), (3, 2.93)])
def test_a_nod_is_lowest_at_its_stroke_and_keeps_its_count(repetition, end):
    recording = realized(3, f'<head lexeme="NOD" repetition="{repetition}" start="0.21" stroke="0.74" end="{end}"/>')
    down = pitch(recording)
    lowest = np.flatnonzero((down[1:-1] > down[:-2]) & (down[1:-1] >= down[2:]) & (down[1:-1] > 2)) + 1
    moves = movements(recording, down)
    assert len(lowest) == repetition and [moves[0], recording.time[lowest[0]], moves[-1]] == near(0.21, 0.74, end)


def test_a_nod_lands_on_its_mark_in_the_speech_that_the_mouth_plays():
    line = {"index": 0, "phones": [["a", 0, 0.81], ["m", 0.81, 0.9], ["a", 0.9, 1.2]]}
    words = [["ah", 0, 0.81], ["ma", 0.81, 1.2]]
    body = speech("s", 'Ah <sync id="m"/> ma', 'start="0.31"') + '<head lexeme="NOD" stroke="s:m"/>'
    recording = realized(2, body, (0, "bml.voice", {**line, "words": words}))
    alone = play(2, (0.31, "speech.say", {"phones": line["phones"]}), settings=STILL)
    assert [recording.time[np.argmax(pitch(recording))]] == near(1.12)
    sealed = [recording.time[np.argmax(channel(each, "viseme_PP") > 0.9)] for each in (recording, alone)]
    assert sealed[1] > 1 and sealed[:1] == near(sealed[1])


def test_a_finger_is_on_its_target_from_ready_until_relax_and_follows_it():
    body = '<pointing target="door" start="0.11" ready="1.04" relax="1.53" end="2.02"/>'
    recording = realized(2.2, body)
    assert movements(recording, position(recording, "leftHand"), 1e-5) == near(0.11, 1.04, 1.53, 2.02)
    higher = [2.0, 2.4, 2.0]
    moved = realized(1.5, body, (1.1, "act.place", {"name": "door", "point": higher}))
    for each, target in (recording, DOOR), (moved, higher):
        base, tip = (at(each, position(each, bone), 1.5) for bone in ("leftIndexProximal", "leftIndexDistal"))
        assert degrees_between(tip - base, target - base) < 3


def test_the_eyes_leave_at_start_are_there_by_ready_and_go_back_at_relax():
    home = ahead(-10)
    body = '<gaze target="door" start="1.01" ready="1.16" relax="2.04"/>'
    recording = realized(2.7, body, (0, "gaze.look_at", {"point": home}))
    left = runs((gaze_error(recording, home) > 0.5) & (recording.time > 0.5))[0][0]
    there = runs(gaze_error(recording, DOOR) < 2)[0]
    assert [recording.time[left - 1], recording.time[there[1] - 1]] == near(1.01, 2.04)
    assert recording.time[there[0]] <= 1.16 and gaze_error(recording, home)[-1] < 1


def test_influence_says_what_turns_and_an_offset_moves_the_target():
    def turned(influence, degrees):
        attributes = f'influence="{influence}" offsetAngle="{degrees}" offsetDirection="LEFT"'
        recording = realized(1.5, f'<gazeShift target="0 1.6 20" {attributes}/>')
        assert gaze_error(recording, ahead(degrees))[-1] < 1
        return yaw(recording, "head")[-1], yaw(recording, "upperChest")[-1]

    assert turned("EYES", 30) == (0, 0)
    assert turned("HEAD", 60) == pytest.approx((60, 0), abs=1)
    head, chest = turned("WAIST", 60)
    assert head == pytest.approx(60, abs=1) and chest > 10


def test_a_head_direction_stays_while_the_eyes_keep_their_target():
    body = '<headDirectionShift target="door" start="0.51" end="1.04"/>'
    recording = realized(1.6, body, (0, "gaze.look_at", {"point": ahead(0)}))
    moves = movements(recording, yaw(recording, "head"), 1e-3)
    assert moves == near(0.51, 1.04) and gaze_error(recording, ahead(0))[30:].max() < 1
    assert degrees_between(forward(recording, "head")[-1], DOOR - position(recording, "leftEye")[-1]) < 2


def test_a_walk_ends_when_predicted_and_slows_to_fill_its_time():
    walks = '<locomotion id="a" target="1 0 1.5" start="0.21"/><locomotion id="z" target="0 0 2" {}/>'
    t, _ = answer(block(walks.format("")))
    recording = realized(t["z:end"] + 0.1, walks.format(""))
    arrivals = [event.time for event in recording.events if event.name == "walk.arrival"]
    assert arrivals[:1] == near(t["a:end"]) and arrivals[1] == pytest.approx(t["z:end"], abs=0.5)
    slow = realized(5.1, '<locomotion target="0 0 2" start="0" end="5"/>')
    assert [4.3 < event.time <= 5 for event in slow.events if event.name == "walk.arrival"] == [True]


def test_a_posture_fades_at_its_sync_points_and_returns_to_the_shift():
    def pose(tag, lexeme, times):
        return f'<{tag} {times}><stance type="STANDING"/><pose part="ARMS" lexeme="{lexeme}"/></{tag}>'

    recording = realized(
        2.6,
        pose("postureShift", "ARMS_AKIMBO", 'start="0.11" end="0.54"')
        + pose("posture", "ARMS_CROSSED", 'start="0.81" ready="1.33" relax="1.71" end="2.24"'),
    )
    hand = position(recording, "leftHand")
    assert movements(recording, hand) == near(0.11, 0.54, 0.81, 1.33, 1.71, 2.24)
    assert hand[-1] == pytest.approx(at(recording, hand, 0.7)) and at(recording, hand, 1.5)[0] < 0 < hand[-1][0]


def test_a_gesture_may_be_a_clip_which_is_fitted_to_its_times():
    clip = "mien.clip 1 rate 1 spine 0 0 0 1, 0 0 0.2 0.98, 0 0 0 1"
    recording = realized(
        1.4, '<gesture lexeme="LEAN" start="0.21" end="1.21"/>', (0, "clips.add", {"name": "lean", "clip": clip})
    )
    lean = rotation(recording, "spine").magnitude()
    moves = movements(recording, lean)
    assert [moves[0], recording.time[np.argmax(lean)], moves[-1]] == near(0.21, 0.71, 1.21)


def test_replace_ends_everything_smoothly():
    body = (
        speech("s", "This would go on for a good while longer.")
        + '<gesture lexeme="WAVE" start="0" end="9"/><pointing target="door" start="0" end="9"/>'
        '<gazeShift target="door"/>'
        '<faceShift><lexeme lexeme="RAISE_BROWS"/></faceShift><head lexeme="SHAKE" start="2"/>'
    )
    replacing = (1.005, "bml.realize", {"text": block("", "r", "REPLACE")})
    recording, rest = realized(3.2, body, replacing), play(0, settings=STILL)
    assert np.abs(recording.positions[60] - rest.positions[0]).max() > 0.4
    assert np.abs(recording.positions[-1] - rest.positions[0]).max() < 0.002 and recording.face[-1].max() < 0.01
    assert np.abs(np.diff(recording.positions, axis=0)).max() < 0.07
    assert np.abs(np.diff(channel(recording, "browInnerUp"))).max() < 0.05
    ends = [(event.value, event.time) for event in recording.events if event.name == "bml.block_end"]
    assert ends == [(1, 1.005), (2, pytest.approx(61 / 60))]
