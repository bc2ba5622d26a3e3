import random

import pytest
from blocks import NAMESPACE, answer, block, feedback, speech

import mien

SAID = speech("s", 'Look over <sync id="here"/> there, my friend.')
GESTURE_SYNCS = ("start", "ready", "strokeStart", "stroke", "strokeEnd", "relax", "end")


def timed(*texts, **options):
    times, warnings = answer(*texts, **options)
    assert warnings == []
    return times


def constraint(kind, pivot, *refs):
    syncs = "".join(f'<sync ref="{ref}"/>' for ref in refs)
    return f'<constraint><{kind} ref="{pivot}">{syncs}</{kind}></constraint>'


def test_sync_attributes_take_times_references_and_offsets():
    t = timed(
        block(
            '<head id="n-1" lexeme="NOD" stroke="s:here"/><wait id="w" start="n-1:end - 0.25" duration="2"/>'
            f'<faceLexeme id="f" lexeme="RAISE_BROWS" start="1.5" end="b:w:end+0.5"/>{SAID}'
        )
    )
    assert t["n-1:stroke"] == t["s:here"] > t["s:start"] == 0
    assert (t["w:start"], t["w:end"]) == pytest.approx((t["n-1:end"] - 0.25, t["n-1:end"] + 1.75))
    assert (t["f:start"], t["f:attackPeak"], t["f:end"]) == pytest.approx((1.5, 1.8, t["w:end"] + 0.5))


def test_speech_waits_for_a_gesture_to_prepare_unless_it_is_pinned():
    beat = '<gesture id="g" lexeme="BEAT" stroke="s:start"/>'
    free, pinned = timed(block(beat + SAID)), timed(block(beat + speech("s", "Look.", 'start="0.4"')))
    assert free["g:start"] == 0 and free["s:start"] == free["g:stroke"] > 0.5
    assert (pinned["g:start"], pinned["g:stroke"]) == (0, 0.4)


def test_constraints_synchronize_and_order():
    t = timed(
        block(
            f'{SAID}<gesture id="g" lexeme="BEAT"/><head id="n" lexeme="NOD"/><gaze id="z" target="left"/>'
            '<constraint><synchronize><sync ref="z:ready"/><sync ref="3"/><sync ref="s:end+1"/></synchronize>'
            "</constraint>" + constraint("after", "s:end", "g:start-2") + constraint("before", "s:here", "n:end")
        )
    )
    assert (t["z:ready"], t["s:end"], t["g:start"]) == (3, 2, 4) and t["n:end"] <= t["s:here"]


def test_random_constraints_are_met_or_warned_of():
    chance, met, dropped = random.Random(1), 0, 0
    for _ in range(30):
        kinds = ['gesture lexeme="BEAT"', 'head lexeme="SHAKE"', 'pointing target="left"', 'gesture lexeme="WAVE"']
        rules = []
        for i in range(5):
            for own in chance.sample(GESTURE_SYNCS, chance.choice([0, 1, 1, 2])):
                rules.append(
                    (i, own, f"g{chance.randrange(5)}:{chance.choice(GESTURE_SYNCS)}", chance.randint(-9, 9) / 4)
                )
        attributes = [" ".join(f'{own}="{to}{by:+}"' for j, own, to, by in rules if j == i) for i in range(5)]
        t, warnings = answer(block("".join(f'<{chance.choice(kinds)} id="g{i}" {attributes[i]}/>' for i in range(5))))
        for i in range(5):
            assert (f"g{i}:start" in t) != any(name == f"b:g{i}" for name, *_ in warnings)
            own = [t.get(f"g{i}:{sync}", 0) for sync in GESTURE_SYNCS]
            assert own == sorted(own) and own[0] >= 0
        for i, own, to, by in rules:
            if f"g{i}:{own}" in t and to in t:
                assert t[f"g{i}:{own}"] == pytest.approx(t[to] + by)
                met += 1
        dropped += len(warnings)
    assert met > 30 and dropped > 10


def test_what_needs_the_same_part_takes_turns_and_never_moves_an_earlier_block():
    first = block(SAID + speech("t", "And then.") + '<gesture id="g" lexeme="WAVE"/><gesture id="h" lexeme="BEAT"/>')
    t = timed(first, block(speech("u", "Last.") + '<gesture id="l" lexeme="WAVE" mode="LEFT_HAND"/>', "c"))
    assert (t["t:start"], t["u:start"], t["h:start"], t["l:start"]) == (t["s:end"], t["t:end"], t["g:relax"], 0)
    _, warnings = answer(first, block(speech("u", "Now.", 'start="0.1"'), "c"))
    assert warnings == [("c:u", "IMPOSSIBLE_TO_SCHEDULE", warnings[0][2])] and "same part" in warnings[0][2]


@pytest.mark.parametrize("shape", ["chain", "reversed", "shuffled", "untied"])
def test_a_long_row_of_nods_is_timed_like_a_pair_and_told_in_order(shape):
    order = list(range(40))[:: -1 if shape == "reversed" else 1]
    if shape == "shuffled":
        random.Random(1).shuffle(order)
    starts = {} if shape == "untied" else {order[k]: f'start="n{order[k - 1]}:end"' for k in range(1, 40)}
    nods = [f'<head id="n{k}" lexeme="NOD" {starts.get(k, "")}/>' for k in range(40)]
    step = timed(block(nods[order[0]] + nods[order[1]]))[f"n{order[1]}:start"]
    t = timed(block("".join(nods)))
    assert step > 0.2 and [t[f"n{k}:start"] for k in order] == pytest.approx([k * step for k in range(40)])
    character = mien.Character()
    character.realize(block("".join(nods)))
    character.skip_to(60)
    told = [float(message.get("time")) for message in feedback(character, "syncPointProgress")]
    assert len(told) == 40 * 7 and told == sorted(told)


def test_among_many_only_the_nod_that_clashes_fails_and_a_free_one_takes_the_first_gap():
    pinned = [f'<head id="n{k}" lexeme="NOD" start="{k}" end="{k + 0.9}"/>' for k in range(30) if k != 20]
    others = '<head id="clash" lexeme="NOD" start="7"/><head id="free" lexeme="NOD" start="w:end"/>'
    t, warnings = answer(block("".join(pinned) + others + '<wait id="w" start="19.9"/>'))
    assert [(name, '"n7"' in text) for name, _, text in warnings] == [("b:clash", True)]
    assert t["free:start"] == 19.9 and t["free:relax"] <= t["n21:start"] == 21


def test_append_waits_and_a_later_block_may_refer_to_an_earlier():
    anna = mien.Character()
    earlier = timed(block(SAID), character=anna)
    anna.advance_to(0.2)
    t = timed(block('<wait id="w" start="b:s:here+1"/>', "m"), block("", "a", "APPEND"), character=anna)
    assert t["m:globalStart"] == 0.2 and t["w:start"] == pytest.approx(earlier["s:here"] + 0.8)
    assert t["a:globalStart"] == max(earlier["b:globalEnd"], t["m:globalEnd"])


@pytest.mark.parametrize(
    ("body", "kind", "words", "plays"),
    [
        ('<wait id="x" start="x:end+1"/>', "IMPOSSIBLE_TO_SCHEDULE", "cycle", False),
        (
            '<wait id="y" start="x:end" duration="1"/><wait id="x" start="y:end"/>',
            "IMPOSSIBLE_TO_SCHEDULE",
            "cycle",
            False,
        ),
        ('<wait id="x" start="nobody:end"/>', "IMPOSSIBLE_TO_SCHEDULE", "known sync point", False),
        ('<wait id="x" start="NaN"/>', "IMPOSSIBLE_TO_SCHEDULE", "neither a time", False),
        ('<wait id="x" start="14000" duration="500"/>', "IMPOSSIBLE_TO_SCHEDULE", "too much time", False),
        (speech("x", "Far too long.", 'start="0" end="0.1"'), "IMPOSSIBLE_TO_SCHEDULE", 'end="0.1"', False),
        ('<gaze id="x" target="lefft"/>', "NO_SUCH_TARGET", 'did you mean "left"', False),
        ('<pointing id="x"/>', "NO_SUCH_TARGET", "needs a target", False),
        ('<dance id="x"/>', "BEHAVIOR_TYPE_NOT_SUPPORTED", '"dance"', False),
        ('<my:dance xmlns:my="m" id="x"/>', "CUSTOM_BEHAVIOUR_NOT_SUPPORTED", '"dance"', False),
        ('<gesture id="x" lexeme="JUGGLE"/>', "CANNOT_CREATE_BEHAVIOR", '"JUGGLE"', False),
        ('<head id="x" lexeme="NOD" amount="9"/>', "CANNOT_CREATE_BEHAVIOR", "from 0 to 2", False),
        ('<faceFacs id="x" au="99"/>', "CANNOT_CREATE_BEHAVIOR", "no shape", False),
        ('<posture id="x"><stance type="LYING"/></posture>', "CANNOT_CREATE_BEHAVIOR", "needs a clip", False),
        ('<speech id="x"><text/></speech>', "CANNOT_CREATE_BEHAVIOR", "words", False),
        (speech("x", 'a <sync id="end"/>'), "CANNOT_CREATE_BEHAVIOR", "id of its own", False),
        ('<faceLexeme id="x" lexeme="happiness" overshoot="1"/>', "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", "overshoot", True),
        (speech("x", "你好"), "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", "a guess", True),
        ('<locomotion id="x" target="0 0 0.3" manner="RUN"/>', "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", "WALK", True),
        (
            '<speech id="x"><text>Hi</text><description/></speech>',
            "CUSTOM_BEHAVIOUR_NOT_SUPPORTED",
            "description",
            True,
        ),
    ],
)
def test_what_cannot_be_done_is_warned_of_and_drops_only_a_block_that_requires_it(body, kind, words, plays):
    other = '<wait id="other" duration="1"/>\n'
    times, [(name, given, text)] = answer(block(other + body))
    assert (name, given) == ("b:x", kind) and text.startswith("line 2, column ") and words in text
    assert ("x:start" in times) == plays and times["other:end"] == 1
    times, warnings = answer(block(f"{other}<required>{body}</required>"))
    assert bool(times) == plays and (plays or warnings[-1][:2] == ("b", "IMPOSSIBLE_TO_SCHEDULE"))


def test_a_required_constraint_wins_and_an_impossible_one_drops_the_block():
    wait, at = '<wait id="w" duration="1"/>', lambda seconds: constraint("synchronize", "w:end", seconds)
    times, warnings = answer(block(f"{wait}{at(2)}<required>{at(3)}</required>"))
    assert times["w:end"] == 3 and [warning[:2] for warning in warnings] == [("b", "IMPOSSIBLE_TO_SCHEDULE")]
    assert answer(block(f"{wait}<required>{at(0.5)}</required>"))[0] == {}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("<bml>\n <speech></bml>", "line 2, column 10: expected </speech>"),
        ('<bml>\r\n<wait id="a"/>', "line 1, column 1: <bml> is never closed"),
        ('<!DOCTYPE bml [<!ENTITY x SYSTEM "file:///x">]><bml/>', "line 1, column 1: a DOCTYPE"),
        (f"<bml>\n{speech('s', '&x;')}</bml>", "line 2, column 23: &x; is not allowed"),
        ('<bml><wait id="a"/>\n<wait id="a"/></bml>', 'line 2, column 1: the id "a" is used twice'),
        ('<bml composition="MRGE"/>', 'line 1, column 1: unknown composition "MRGE"'),
        ("", "line 1, column 1: there is no <bml>"),
        ("<bml>" * 40, "line 1, column 161: elements may nest 32 deep"),
        (block("<wait/>" * 257), "line 1, column 1: a block may have 256 behaviours"),
        (" " * 250_001, "line 1, column 1: it is longer than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_bml_gives_its_line_and_column(text, start):
    anna = mien.Character()
    times, [(_, kind, cause)] = answer(text, character=anna)
    assert (times, kind) == ({}, "PARSING_FAILURE") and cause.startswith(start) and anna.bml.problem == cause


def test_feedback_comes_in_order_as_events_and_as_xml():
    anna = mien.Character()
    anna.advance_to(1)
    said = speech("s", '1 &lt; <sync id="m"/>2', 'start="0.5"')
    anna.realize(f'<bml id="a&amp;b" characterId="An&quot;na">{said}</bml>')
    events = [
        event for event in anna.bake(3, 10).events if event.name.startswith("bml.") and event.name != "bml.speech"
    ]
    prediction, *progress = feedback(anna)
    assert [event.name[4:] for event in events] == ["prediction", "block_start", *["sync_point"] * 3, "block_end"]
    assert [message.get("id") for message in progress] == [
        f"a&b:{x}" for x in ("start", "s:start", "s:m", "s:end", "end")
    ]
    assert [event.time for event in events[1:]] == pytest.approx(
        [float(m.get("globalTime")) for m in progress], abs=0.009
    )
    assert (progress[1].get("time"), progress[1].get("globalTime"), progress[1].get("characterId")) == (
        "0.5",
        "1.5",
        'An"na',
    )
    assert "".join(prediction.find(f"{NAMESPACE}speech").itertext()) == "1 < 2" and feedback(anna) == []


def test_a_hosts_line_times_the_marks_and_its_event_says_which_sound_to_start():
    anna, text = mien.Character(), block(speech("r", "Hm.") + SAID)
    anna.bml.read(text)
    assert anna.bml.speeches == ["Hm.", "Look over there, my friend."]
    words = [
        mien.Phone(*row) for row in [("look", 0.1, 0.5), ("over", 0.5, 1), ("there", 1.25, 2), ("my friend", 2, 3)]
    ]
    anna.bml.voice(1, [mien.Phone("a", 0.1, 3)], words, seconds=3.5)
    t = timed(text, character=anna)
    assert (t["s:here"] - t["s:start"], t["s:end"] - t["s:start"]) == pytest.approx((1.25, 3.5))
    starts = [(event.value, event.time) for event in anna.bake(1.5, 2).events if event.name == "bml.speech"]
    assert starts == [(0, 0), (1, pytest.approx(t["s:start"], abs=0.009))]


def test_a_speech_or_a_walk_that_the_host_cuts_short_is_warned_of():
    for disturbs in (False, True):
        anna = mien.Character()
        anna.realize(block(SAID + '<locomotion id="go" target="0 0 1"/>'))
        anna.advance_to(0.5)
        if disturbs:
            anna.speech.stop()
            anna.walk.stop()
        anna.advance_to(4)
        assert sorted(m.get("id") for m in feedback(anna, "warningFeedback")) == ["b:go", "b:s"] * disturbs


def test_blocks_that_are_over_are_forgotten_and_too_many_waiting_are_dropped():
    anna, sizes = mien.Character(), []
    for _ in range(12):
        timed(block('<faceShift id="f" end="0.05"><lexeme lexeme="RAISE_BROWS"/></faceShift>'), character=anna)
        anna.advance(0.2)
        feedback(anna)
        sizes.append(len(anna.snapshot()))
    assert sizes[-1] < 1.1 * sizes[3]
    _, warnings = answer(block('<wait duration="1"/>') * 257)
    assert len(warnings) == 1 and "256 blocks" in warnings[0][2]
