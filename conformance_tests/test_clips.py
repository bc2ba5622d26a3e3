"""Clips across languages: their files read alike, and snapshots find them by hash."""

import json
from pathlib import Path

from conformance_tests.compare import differences
from conformance_tests.script import command_steps, read_log, step, timeline_steps
from mien import load_scenario
from mien.recording import frame_times


def test_a_snapshot_needs_its_clips_and_then_continues_in_another_language(targets):
    scenario = load_scenario(Path(__file__).parent / "scenarios" / "clips.json")
    timeline = list(scenario.timeline(frame_times(scenario.duration, 10)))
    before = step("seed", [scenario.seed]) + timeline_steps(entry for entry in timeline if entry[0] <= 0.6)
    after = timeline_steps(entry for entry in timeline if entry[0] > 0.6)
    unbroken = targets.play(before + step("snapshot") + after)
    saved = [read_log(result.log, "snapshot")[0].texts[0] for result in unbroken.values()]

    adds = [command_steps(command) for _, command in scenario.commands if command.name == "clips.add"]
    scripts = {}
    for name, text in zip(unbroken, saved[1:] + saved[:1], strict=True):
        restore = step("restore", texts=[text])
        scripts[name] = adds[0] + step("snapshot") + restore + step("snapshot") + "".join(adds[1:]) + restore + after
    continued = targets.play_each(scripts)
    assert differences(continued) == []
    result = continued["python"]
    assert [line.texts for line in read_log(result.log, "refused")] == [("restore", "missingClip")]
    untouched, still = read_log(result.log, "snapshot")
    assert untouched == still and result.frames and unbroken["python"].frames.endswith(result.frames)


def test_a_bad_clip_is_refused_in_the_same_words_everywhere(targets):
    texts = [
        "",
        "mien.clip 2",
        "mien.clip 1\r\nhead 0 0 0 😀",
        "mien.clip 1\n\nposition 1e200 0 0",
        "mien.clip 1 jaw -",
    ]
    commands = [json.dumps({"do": "clips.add", "name": "a", "clip": text}) for text in texts]
    results = targets.play("".join(step("json", texts=[command]) for command in commands))
    assert differences(results) == []
    places = [line.texts[0].split(": ")[2] for line in read_log(results["python"].log, "json")]
    assert places == ["line 1", "line 1", "line 2", "line 3", "line 1"]
