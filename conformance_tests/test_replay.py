"""A character continues in another language, from a snapshot or from a recording, with the same bits."""

import json
import random
import struct

import numpy as np
import pytest

import mien
from conformance_tests.compare import differences, frames_of
from conformance_tests.corpus import SCRIPTS, busy, rigs
from conformance_tests.corpus.arguments import OPENING
from conformance_tests.script import command_steps, opening_steps, read_log, step, timeline_steps
from mien.cli import main
from mien.generated.character import Character
from mien.generated.script import decimal, tape

QUICK = ["javascript", "cpp-clang-O0", "csharp-mono"]

pytestmark = pytest.mark.filterwarnings("ignore::mien.MienWarning")


def giving_clips():
    commands = mien.Scenario({"duration": 0, "commands": OPENING}).commands
    return "".join(command_steps(command) for _, command in commands)


def texts(result, key):
    lines = "".join(line + "\n" for line in result.log.split("\n") if line.startswith(key))
    return [line.texts[0] for line in read_log(lines, key)]


def lasting(snapshot):
    """All but which events have been taken, which is the host's affair."""
    return [line for line in snapshot.splitlines() if ".events." not in line and not line.startswith("checksum")]


@pytest.mark.parametrize("theme", busy.THEMES)
def test_a_snapshot_at_a_random_moment_continues_in_another_language(targets, theme):
    for seed in range(1, 4):
        before, after = busy.halves(theme, seed)
        unbroken = targets.runners[QUICK[seed % 3]].play(before + after)
        saved, final = texts(unbroken, "snapshot")
        takers = list(targets.runners) if (theme, seed) == ("everything", 1) else [QUICK[seed % 3 - 1]]
        continued = targets.play_each(dict.fromkeys(takers, giving_clips() + step("restore", texts=[saved]) + after))
        for name, result in continued.items():
            assert result.frames and unbroken.frames.endswith(result.frames), (seed, name)
            assert texts(result, "snapshot") == [final], (seed, name)


def test_a_snapshot_carries_an_avatars_build_and_needs_no_rig(targets):
    before = rigs.fitting(rigs.rows_of("mixamo", scale=0.6), rigs.FACES[3]) + rigs.moving("") + step("snapshot")
    unbroken = targets.runners["javascript"].play(before + step("frame", [2.5]))
    continued = targets.play(step("restore", texts=texts(unbroken, "snapshot")) + step("frame", [2.5]))
    assert differences(continued) == [] and unbroken.frames.endswith(continued["python"].frames)


@pytest.mark.parametrize("name", [*(f"busy {theme}" for theme in busy.THEMES), "riding"])
def test_a_recording_ends_in_the_state_that_was_recorded(targets, name):
    live = targets.runners[random.Random(name).choice(QUICK)].play(SCRIPTS[name]())
    scenario = mien.Scenario(json.loads(texts(live, "recording")[-1]))
    steps = opening_steps(scenario) + timeline_steps(scenario.commands)
    again = targets.runners["javascript"].play(steps + step("advance", [frames_of(live)[-1, 0]]) + step("snapshot"))
    assert scenario.commands and "refused" not in [line.partition(" ")[0] for line in again.log.split("\n")]
    assert lasting(texts(again, "snapshot")[-1]) == lasting(texts(live, "snapshot")[-1])


def test_mien_run_plays_what_each_language_recorded(targets, tmp_path):
    def told(**command):
        return step("json", texts=[json.dumps(command)])

    script = rigs.fitting(rigs.rows_of("mixamo", scale=0.6), []) + giving_clips() + told(do="clips.play", name="kick")
    script += step("advance", [0.25]) + step("start_recording") + told(do="act.say", text="<wave/>Hé, 😀!")
    script += step("frame", [0.25]) + step("advance", [1 / 3]) + told(do="walk.set", speed=0.7)
    script += told(do="walk.to", point=[1, 0, 1]) + "".join(step("frame", [k / 4]) for k in range(2, 6))
    results = targets.play_each(dict.fromkeys(QUICK, script + step("stop_recording")))
    assert differences(results) == []
    (tmp_path / "bug.json").write_text(texts(results["csharp-mono"], "recording")[0], "utf-8")
    assert main(["run", str(tmp_path / "bug.json"), "--fps", "4", "-o", str(tmp_path / "bug.csv")]) == 0
    assert np.array_equal(np.loadtxt(tmp_path / "bug.csv", delimiter=",", skiprows=1), frames_of(results["javascript"]))


def given(character):
    return [tuple(command.values())[:3] for command in json.loads(character.stop_recording())["commands"]]


def test_only_what_the_host_gave_is_recorded_and_in_its_order():
    anna = mien.Character()
    anna.start_recording()
    anna.walk.speed = 0.5
    anna.walk.turn(30)
    anna.walk.speed = 1.5
    anna.say("<nod/><expression name='happiness'/>Yes.")
    assert anna.walk.try_turn(999.0) != mien.Status.OK
    anna.advance_to(0.5)
    anna.do("speech.say_text", text="No.")
    anna.idle.amount = 0.25
    said = "<nod/><expression name='happiness'/>Yes."
    early = [(0, "walk.set", 0.5), (0, "walk.turn", 30), (0, "walk.set", 1.5), (0, "act.say", said)]
    assert anna.is_recording and given(anna) == [*early, (0.5, "idle.set", 0.25), (0.5, "speech.say_text", "No.")]
    assert not anna.is_recording and anna.stop_recording() == ""


def test_restoring_starts_the_recording_afresh():
    anna = mien.Character()
    saved = anna.snapshot()
    anna.start_recording()
    anna.advance_to(0.1)
    anna.blink.now()
    anna.restore(saved)
    anna.gaze.stop()
    assert given(anna) == [(0, "gaze.stop")]


def test_a_full_recording_stops_and_keeps_its_last_whole_moment(monkeypatch, pure_core):
    anna = Character()
    anna.start_recording()
    monkeypatch.setattr(tape, "_MOST_CHARACTERS", len(anna.stop_recording()) + 2500)
    anna.start_recording()
    for frame in range(200):
        anna.try_advance_to(frame / 1000)
        anna.blink.now()
    assert not anna.is_recording
    data = json.loads(anna.stop_recording())
    assert 0 < data["commands"][-1]["at"] == data["duration"] < 0.199


def test_a_recorded_number_reads_back_to_the_bit():
    draw = random.Random(1)
    numbers = [5e-324, 1.7976931348623157e308, 2.0**53, 1e15, 0.1 + 0.2, 2.0**-30]
    numbers += [struct.unpack("<d", draw.randbytes(7) + bytes([draw.randrange(127)]))[0] for _ in range(100)]
    numbers += [draw.uniform(-1, 1) * 10 ** draw.randint(-6, 18) for _ in range(2000)]
    assert [float(json.loads(decimal.of(number))) for number in numbers] == numbers


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 1}, 'the key "snapshot" needs "version": 2'),
        ({"version": 3}, "upgrade Mien"),
        ({"snapshot": "x"}, '"snapshot": '),
        ({"clips": ["mien.clip 9"]}, "clip 1: "),
        ({"commands": [{"at": 0.5, "do": "blink.now"}]}, '"at": expected a number from 1 to'),
    ],
)
def test_a_spoilt_recording_is_refused(change, words):
    anna = mien.Character()
    anna.advance_to(1)
    anna.start_recording()
    with pytest.raises(mien.MienError, match=words):
        mien.Scenario(json.loads(anna.stop_recording()) | change)
