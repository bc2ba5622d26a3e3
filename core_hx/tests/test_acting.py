"""Performing a script: each tag at its word, whatever the playhead does."""

import numpy as np
import pytest
from measure import degrees_between, forward, position

import mien

FOUR = "one two three {}four five six"
ROWS = [(word, 0.503 * i, 0.503 * i + 0.45) for i, word in enumerate("one two three four five six".split())]
AT_FOUR = ROWS[3][1]
TICK = 1 / 60 + 1e-9


def actor():
    anna = mien.Character(1)
    anna.idle.amount = anna.blink.blinks_per_minute = 0
    anna.behaviour.enabled = False
    return anna


def line(seconds=3.0):
    return mien.Utterance([("m", 0, seconds)], "ipa")


def performing(text, rows=ROWS, utterance=None):
    anna = actor()
    anna.speech.say(utterance or line())
    anna.perform(text, rows)
    return anna


def events(anna, until, fps=60, name="act.mark"):
    """Each with the time of the frame that brought it."""
    frames = range(round(anna.time * fps) + 1, round(until * fps) + 1)
    return [(k / fps, event) for k in frames for event in anna.advance_to(k / fps).events if event[0] == name]


def marks(anna, until):
    return [(anna.act.mark_name(event.value), round(event.time, 3)) for _, event in events(anna, until)]


def words(anna):
    return anna.act._script.words


@pytest.mark.parametrize("fps", [24, 30, 60, 144])
def test_words_and_marks_are_told_within_a_frame_with_their_exact_times(fps):
    for name, wanted in [("act.mark", [AT_FOUR]), ("act.word", [row[1] for row in ROWS])]:
        told = events(performing(FOUR.format('<mark name="m"/>')), 3, fps, name)
        assert [event.time for _, event in told] == pytest.approx(wanted)
        assert all(-TICK <= frame - event.time <= max(1 / fps, TICK) for frame, event in told)


@pytest.mark.parametrize("fps", [24, 60])
@pytest.mark.parametrize(
    "tag",
    [
        '<expression name="happiness"/>',
        '<emotion name="angry"/>',
        '<gaze at="left"/>',
        '<brows amount="-1"/>',
        '<hand shape="fist" side="left"/>',
        '<clip name="arms_crossed"/>',
        '<walk to="ahead"/>',
        '<turn to="left"/>',
    ],
)
def test_a_tag_first_shows_within_a_frame_of_its_word(tag, fps):
    plain, tagged = performing(FOUR.format("")), performing(FOUR.format(tag))
    for anna in (plain, tagged):
        anna.skip_to(1.25)
    tables = [anna.bake(0.5, fps).table for anna in (plain, tagged)]
    first = 1.25 + np.abs(tables[0] - tables[1]).max(axis=1).nonzero()[0][0] / fps
    assert -TICK <= first - AT_FOUR <= 1 / fps + 1e-9


@pytest.mark.parametrize(
    ("tag", "name", "is_on_stress"),
    [
        *(
            (f"<{move}/>", "gesture.stroke", move in ("nod", "beat"))
            for move in "wave shrug beat nod shake tilt".split()
        ),
        ('<gesture name="Thumbs up"/>', "gesture.stroke", False),
        ('<point at="right"/>', "point.stroke", False),
        ('<reach at="0.3 1.2 0.4"/>', "point.stroke", False),
    ],
)
def test_a_gesture_begins_early_so_that_its_stroke_lands_on_its_word(tag, name, is_on_stress):
    anna = performing(FOUR.format(tag))
    wanted = words(anna)[3].stress if is_on_stress else AT_FOUR
    ((_, stroke),) = events(anna, 2, 30, name)
    assert stroke.time == pytest.approx(wanted, abs=TICK)


MARKED = '<mark name="a"/>one two <mark name="b"/>three four five <mark name="c"/>six<mark name="end"/>'


def test_marks_wait_through_a_pause_and_for_the_sounds_latency():
    anna = performing(MARKED)
    anna.speech.latency = 0.1
    assert marks(anna, 0.5) == [("a", 0.1)]
    anna.speech.pause()
    assert marks(anna, 2.5) == []
    anna.speech.resume()
    assert marks(anna, 6) == [("b", 3.106), ("c", 4.615), ("end", 5.065)]


def test_a_seek_skips_marks_or_repeats_them_and_a_stop_drops_them():
    anna = performing(MARKED)
    marks(anna, 0.9)
    anna.speech.seek(1.1)
    assert marks(anna, 1.5) == []
    anna.speech.seek(ROWS[2][1])
    assert marks(anna, 2) == [("b", 1.5)]
    anna.speech.stop()
    assert marks(anna, 5) == [] and not anna.act.is_performing


@pytest.mark.parametrize("fps", [30, 90])
def test_marks_follow_a_slow_blocky_audio_clock_and_come_once(fps):
    anna, told = performing(MARKED), []
    for frame in range(1, 4 * fps):
        told += [(frame / fps, e) for e in anna.advance_to(frame / fps).events if e[0] == "act.mark"]
        anna.speech.sync(0.9 * frame / fps // 0.02 * 0.02)
    assert [anna.act.mark_name(event.value) for _, event in told] == ["a", "b", "c", "end"]
    assert [0.9 * now for now, _ in told[1:3]] == pytest.approx([ROWS[2][1], ROWS[5][1]], abs=0.02 + 1 / fps)


def test_a_queued_lines_first_tags_are_on_time_and_its_last_are_not_lost():
    anna = performing('one<mark name="late"/>', [("one", 0, 9)], line(1.004))
    anna.speech.queue(line(0.5))
    anna.speech.queue(line(1))
    anna.perform('<mark name="first"/><wave/>two', [("two", 0, 1)])
    told = [event for k in range(1, 61) for event in anna.advance_to(k / 30).events]
    assert [(anna.act.mark_name(e.value), round(e.time, 3)) for e in told if e[0] == "act.mark"] == [
        ("late", 1.004),
        ("first", 1.504),
    ]
    assert [e.time for e in told if e[0] == "gesture.stroke"] == pytest.approx([1.504], abs=TICK)
    assert anna.act.latest_mark == "first"


def test_a_mark_before_a_pause_comes_before_it():
    anna = actor()
    anna.say('One <mark name="a"/><pause seconds="1"/><mark name="b"/>two<pause seconds="0.5"/>', 2.5)
    one, two = words(anna)
    assert (two.start - one.end, two.end) == pytest.approx((1, 2))
    assert marks(anna, 3) == [("a", round(one.end, 3)), ("b", round(two.start, 3))]


def test_a_span_holds_for_its_words_even_when_entered_by_a_seek():
    anna = performing('one <expression name="happiness">two three four</expression> five six')
    anna.speech.seek(1.0)
    smile = [anna.advance_to(time).face["mouthSmileLeft"] for time in (0.4, 0.9, 1.6)]
    assert smile[0] > 0.4 and smile[1] > 0.4 and smile[2] < 0.05
    anna = performing('one <clip name="hands_on_hips" track="arms">two three</clip> four five six')
    assert [anna.advance_to(time) and anna.clips.is_playing for time in (0.4, 0.6, 1.4, 1.9)] == [0, 1, 1, 0]


def test_places_are_followed_as_they_move_and_directions_are_the_characters_own():
    def gaze_at_the_end(place, set_up):
        anna = actor()
        anna.act.place("chart", (5, 5, 5))
        anna.say(f'So <gaze at="{place}">look over here</gaze>', 2)
        set_up(anna)
        anna.skip_to(1.8)
        frame = anna.bake(0, 1)
        return position(frame, "leftEye")[0], forward(frame, "leftEye")[0]

    target = np.array([-1, 1.2, 1.5])
    for place, set_up in [
        ("chart", lambda anna: anna.act.place("chart", target)),
        ("(-1, 1.2, 1.5)", lambda _: None),
        ("viewer", lambda anna: anna.behaviour.address(target)),
    ]:
        eye, ahead = gaze_at_the_end(place, set_up)
        assert degrees_between(ahead, target - eye) < 1
    _, ahead = gaze_at_the_end("up left", lambda anna: anna.walk.place((3, 0, 3), 180))
    assert ahead[0] < -0.4 and ahead[1] > 0.3 and ahead[2] < 0


@pytest.mark.parametrize(
    ("rows", "starts"),
    [
        ("it cost $25 , dr who's well-known fee", [0, 1, 2, 4, 5, 6, 7]),
        ("IT COST TWENTY FIVE DOLLARS DOCTOR WHO 'S WELL KNOWN FEE", [0, 1, 2, None, 6, 8, 10]),
        ("uh it cost 25 <unk> <unk> whose sp well-known fee", [1, 2, 3, 4, None, 8, 9]),
        ("it $25 Dr. Who's fee", [0, 1, 1, 2, 3, 4, 4]),
        ("a b c d e f g", [0, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_an_aligners_words_are_matched_leniently(rows, starts):
    timed = [(word, i, i + 1) for i, word in enumerate(rows.split())]
    found = [word.start for word in words(performing("It cost $25, Dr. Who's well-known fee.", timed))]
    assert found == sorted(found)
    assert [None if want is None else at for at, want in zip(found, starts, strict=True)] == starts


def test_rows_may_be_characters_or_whole_sentences():
    text = "Hi there 你好。再见"
    assert [word.start for word in words(performing(text, [(c, i, i + 1) for i, c in enumerate(text)]))] == [
        0,
        3,
        9,
        12,
    ]
    assert [word.start for word in words(performing("ab cd. ef", [("ab cd.", 0, 2), ("ef", 3, 4)]))] == [0, 1, 3]


def test_with_no_rows_the_words_share_the_lines_sounds():
    spoken = mien.Utterance([("sil", 0, 1), ("m", 1, 3), ("sil", 3, 4)], "ipa")
    first, second = words(performing("extraordinary cat", [], spoken))
    assert (first.start, second.end) == pytest.approx((1, 3)) and 2.2 < first.end == second.start


@pytest.mark.parametrize(
    ("alphabet", "phones", "stress"),
    [
        ("ipa", "b aː n ˈa n a", 0.35),
        ("ipa", "b a ˈn a n a", 0.35),
        ("arpabet", "B AA0 N AA2 N AA1", 0.55),
        ("sampa", 'b a n "a n a', 0.35),
        ("ipa", "w ə n a n ə", 0.35),
        ("ipa", "m m m m m m", 0.2),
    ],
)
def test_a_words_stress_is_its_marked_vowel_or_its_fullest_or_else_by_rule(alphabet, phones, stress):
    spoken = mien.Utterance([(phone, i / 10, (i + 1) / 10) for i, phone in enumerate(phones.split())], alphabet)
    assert words(performing("banana", [("banana", 0, 0.6)], spoken))[0].stress == pytest.approx(stress)


def test_preparing_applies_doubt_and_emotion_once_and_moves_no_mark():
    anna = actor()
    anna.confidence.level = 0
    anna.prepare('The ships sailed to <mark name="m"/>Darwin. <emotion name="tired">We waited</emotion> there.')
    prepared, script = anna.act.prepared, mien.Script()
    script.read(prepared)
    written = [word for word in script.words if word.written]
    assert len(written) < len(script.words) and written[script.marks[0].word].written == "Darwin."
    assert [word.pitch < 1 for word in written] == [False] * 5 + [True, True, False]
    anna.emotion.feel("angry")
    anna.prepare(prepared)
    assert anna.act.prepared == prepared


def test_performing_needs_a_line_and_sane_rows():
    with pytest.raises(mien.CommandError, match="no line to perform"):
        actor().perform("one", [])
    with pytest.raises(mien.CommandError):
        performing("one", [("one", 0, float("nan"))])


def test_a_snapshot_in_mid_line_fires_the_rest():
    anna, twin = performing(MARKED), mien.Character()
    marks(anna, 1.5)
    twin.restore(anna.snapshot())
    assert marks(twin, 3.5) == marks(anna, 3.5) == [("c", 2.515), ("end", 2.965)]
