"""Every target gives the same bits: for named and random scenarios, at any frame rate, and across a snapshot."""

import random

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings

from conformance_tests import strategies
from conformance_tests.compare import differences, frames_of
from conformance_tests.corpus.named import NAMES as NAMED
from conformance_tests.corpus.named import scenario as named
from conformance_tests.script import read_log, script_of, step, timeline_steps
from mien import CHANNELS, Scenario
from mien.commands import schema, signatures
from mien.recording import frame_times

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

pytestmark = pytest.mark.filterwarnings("ignore:unknown .* phones", "ignore:.*(is a guess|were cut|were sorted.*)")


@pytest.mark.parametrize("name", NAMED)
def test_a_named_scenario(targets, name):
    scenario = named(name)
    results = targets.play(script_of(scenario, frame_times(scenario.duration, 60)))
    assert differences(results) == []
    assert read_log(results["python"].log, "refused") == []
    assert np.array_equal(frames_of(results["haxe-interp"]), scenario.bake().table), "the package plays it alike"


def test_the_named_scenarios_use_every_command_of_what_starts_on():
    wanted = {name for name in signatures() if schema()[name.split(".")[0]]["settings"]["enabled"]["default"]}
    assert wanted and wanted - {command.name for name in NAMED for _, command in named(name).commands} == set()


@settings(SEEDED, max_examples=40)
@given(strategies.scenarios())
def test_a_random_scenario(targets, data):
    scenario = Scenario(data)
    results = targets.play(script_of(scenario, frame_times(scenario.duration, 24)))
    assert differences(results) == []
    frames = frames_of(results["haxe-interp"])
    face, bones = frames[:, 1 : 1 + len(CHANNELS)], frames[:, 1 + len(CHANNELS) :].reshape(len(frames), -1, 7)
    assert face.min() >= 0 and face.max() <= 1
    assert np.abs(np.linalg.norm(bones[:, :, 3:], axis=2) - 1).max() < 1e-9


def rates(duration):
    """Frame times at four rates and at ragged steps, all of which hold every sixth of a second."""
    sixths = frame_times(duration, 6)
    ragged = sorted([*sixths, *(random.Random(k).uniform(0, duration) for k in range(int(duration * 20)))])
    return [sixths, ragged, *(frame_times(duration, fps) for fps in (24, 30, 60, 144))]


def at_shared_instants(result):
    frames = frames_of(result)
    shared = frames[np.isin(frames[:, 0], frame_times(frames[-1, 0], 6))]
    events = sorted((line.numbers, line.texts) for line in read_log(result.log, "event"))
    return shared.tobytes(), events, read_log(result.log, "snapshot")


def test_every_frame_rate_gives_the_same_bits_on_every_target(targets):
    scenario = named("everything")
    plays = [targets.play(script_of(scenario, times)) for times in rates(scenario.duration)]
    expected = at_shared_instants(plays[0]["haxe-interp"])
    assert [name for play in plays for name, result in play.items() if at_shared_instants(result) != expected] == []


@settings(SEEDED, max_examples=100)
@given(strategies.scenarios())
def test_a_random_scenario_at_every_frame_rate(targets, data):
    scripts = [script_of(Scenario(data), times) for times in rates(strategies.DURATION)]
    first, *others = (at_shared_instants(targets.runners["cpp-clang-sanitized"].play(script)) for script in scripts)
    assert [other == first for other in others] == [True] * 5


@pytest.mark.parametrize(("name", "moment"), [("everything", 1.234), ("hosted", 0.5), ("stalling", 0.71)])
def test_a_snapshot_from_one_target_continues_in_the_next(targets, name, moment):
    scenario = named(name)
    timeline = list(scenario.timeline(frame_times(scenario.duration, 20)))
    before = step("seed", [scenario.seed]) + timeline_steps(entry for entry in timeline if entry[0] <= moment)
    before += step("advance", [moment]) + step("snapshot")
    after = timeline_steps(entry for entry in timeline if entry[0] > moment)

    unbroken = targets.play(before + after)
    snapshots = [read_log(result.log, "snapshot")[0].texts[0] for result in unbroken.values()]
    handed_on = zip(unbroken, snapshots[1:] + snapshots[:1], strict=True)
    continued = targets.play_each({name: step("restore", texts=[text]) + after for name, text in handed_on})
    assert differences(continued) == []
    assert continued["python"].frames and unbroken["haxe-interp"].frames.endswith(continued["python"].frames)


def test_every_target_passes_the_self_check(targets):
    assert {result.log for result in targets.play(step("exact")).values()} == {"exact 1\n"}
