"""`restore` takes every honest snapshot, and no edited one that would break a frame."""

import re
from random import Random

import pytest

import mien
from conformance_tests.corpus import forged
from conformance_tests.script import read_log
from conformance_tests.targets import Targets
from robustness import edits, forgery, scenes, week

pytestmark = pytest.mark.filterwarnings("ignore::mien.MienWarning")


@pytest.fixture(scope="module")
def runner():
    with Targets(names=[scenes.TARGET]) as targets:
        yield targets.runners[scenes.TARGET]


def test_honest_snapshots_from_every_scene_are_taken_back(runner):
    count, refusals = scenes.revive(runner, range(1, 3), 8, Random(1))
    assert refusals == [] and count > 400


def test_whatever_is_taken_of_each_edited_key_plays(runner):
    random = Random(1)
    snapshots = scenes.snapshots(runner, range(1, 2), 2, random)
    outcome = forgery.sweep(forgery.build(week.FLAGS), forgery.Forger(snapshots, random), rounds=1)
    assert outcome.failures == []
    assert outcome.keys > len(edits.lines_of(mien.Character().snapshot())) and outcome.taken > outcome.refused > 300


def test_a_forgery_is_refused_at_its_key_and_changes_nothing(runner):
    log = runner.play(forged.script()).log
    assert re.findall(r'^culprit "(.*)"$', log, re.MULTILINE) == list(forged.FORGERIES.values())
    before, after = read_log(log, "snapshot")
    assert before == after


@pytest.mark.parametrize(
    ("line", "cause"),
    [("walk.route.next 1", "altered"), ("gaze.eye_range 90", "outside its range"), ("gaze.sides 0", "not known")],
)
def test_pythons_error_names_the_key(line, cause):
    anna, words = mien.Character(), f"restore: .{line.split()[0]}.: .*{cause}"
    with pytest.raises(mien.CommandError, match=words):
        anna.restore(forged.sealed(line))
    with pytest.raises(mien.CommandError, match="restore: This is not a snapshot"):
        anna.restore("x")
    with pytest.raises(mien.MienError, match=f'"snapshot": {words}'):
        mien.Scenario({"version": 2, "duration": 1, "snapshot": forged.sealed(line)}).character()


def test_a_long_snapshot_is_read_whatever_its_order_and_its_gaps():
    lines = ["face.looks 2100", *(f"face.looks.{i}.key {i}" for i in range(2100))]
    anna = mien.Character()
    anna.restore(forged.sealed("; ".join(reversed(lines))))
    assert set(lines) <= set(anna.snapshot().splitlines())
