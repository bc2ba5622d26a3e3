"""The native back end is the pure one, to the bit and to the word. The rest of the suite runs on whichever is built."""

import copy
import os
import pickle
import subprocess
import sys
import threading
import warnings
from keyword import iskeyword

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, settings

import mien
from codegen.generate import ROOT
from conformance_tests import strategies
from mien import backend
from mien.character import bake_rows
from mien.cli import main
from mien.commands import schema
from mien.generated.character import Character
from mien.generated.members import CONTROLLERS, MEMBERS
from mien.native import library
from mien.recording import COLUMNS, Recording, frame_times

SCENARIOS = sorted((ROOT / "conformance_tests/scenarios").glob("*.json"))
SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
)
BOW = mien.Clip.read("mien.clip 1 rate 1 spine 0 0 0 1, 0.26 0 0 0.97, 0 0 0 1")


@pytest.fixture(autouse=True, scope="module")
def built():
    """`build.py test` has built it already."""
    subprocess.run([sys.executable, ROOT / "adapters/python/native/hatch_build.py"], check=True)
    library.load.cache_clear()


@pytest.fixture(autouse=True)
def native_unless_asked(monkeypatch):
    monkeypatch.setenv("MIEN_BACKEND", "native")


def is_native(character):
    return backend.link_of(character._core) is not None


def on(name, work):
    """What it returns, and what it warns of."""
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(record=True) as notices:
        patch.setenv("MIEN_BACKEND", name)
        warnings.simplefilter("always")
        return work(), [str(notice.message) for notice in notices]


def alike(work):
    native = on("native", work)
    assert native == on("pure", work)
    return native


def readings(character):
    """Every public value and every query without arguments, of every controller, with its type."""
    found = {}
    for name, pure in CONTROLLERS.items():
        described = schema()[name]
        for member in dir(pure):
            if not member.startswith(("_", "try_")) and member not in described["commands"]:
                value = getattr(getattr(character, name), member)
                if not callable(value) or getattr(pure, member).__code__.co_argcount == 1:
                    found[name, member] = repr(value() if callable(value) else value)
    return found


def frames(recording):
    return recording.table.tobytes(), recording.events


def call(character, do, **arguments):
    """A scenario's command as a program would give it, without the dispatcher."""
    name, verb = do.split(".")
    controller = getattr(character, name)
    if verb == "set":
        return [setattr(controller, *setting) for setting in arguments.items()]
    if do in ("speech.say", "speech.queue", "speech.append"):
        arguments.pop("audio_seconds", None)
        return getattr(controller, verb)(mien.Utterance(**arguments))
    if "clip" in arguments:
        arguments["clip"] = mien.Clip.read(arguments["clip"])
    method = getattr(controller if callable(getattr(type(controller), verb, None)) else character, verb)
    return method(**{key + "_" * iskeyword(key): value for key, value in arguments.items()})


def played(data, give):
    anna, seen = mien.Character(data["seed"]), []
    for command in sorted(data["commands"], key=lambda command: command.get("at", 0)):
        anna.skip_to(command.get("at", 0))
        try:
            give(anna, command["do"], **{key: command[key] for key in command.keys() - {"at", "do"}})
        except (mien.CommandError, mien.MienError) as error:
            seen.append(str(error))
        seen += [readings(anna), anna.pose().row()]
    assert is_native(anna) == (os.environ["MIEN_BACKEND"] == "native")
    return seen, frames(anna.bake(0.5, 6)), anna.snapshot()


def busy(avatar=None):
    anna = mien.Character(3, avatar)
    anna.start_recording()
    anna.clips.add("bow", BOW)
    anna.clips.play("bow", loop=True)
    anna.walk.to((1, 0, 4))
    anna.gesture.wave(hand="left")
    anna.say('Well, <mark name="é😀"/> hello there.')
    anna.blink.blinks_per_minute = 50
    anna.skip_to(0.7)
    return anna


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_both_back_ends_play_a_conformance_scenario_alike(path):
    scenario, _ = on("native", lambda: mien.load_scenario(path))
    alike(lambda: frames(scenario.bake(6)))


@pytest.mark.parametrize("give", [call, mien.Character.do])
@settings(SEEDED, max_examples=10)
@given(strategies.scenarios())
def test_both_back_ends_play_a_random_scenario_alike(give, data):
    alike(lambda: played(data, give))


def test_every_setting_and_command_runs_in_the_library():
    for name, described in schema().items():
        bound = {member.rstrip("_") for pure in (CONTROLLERS[name], Character) for member in MEMBERS[pure]}
        assert {f"_{key}" for key in described["settings"]} | {f"try_{key}" for key in described["commands"]} <= bound


def test_a_baked_scenario_is_its_poses_one_by_one():
    scenario = mien.load_scenario(ROOT / "conformance_tests/scenarios/act.json")
    times = frame_times(scenario.duration, 30)
    stepped = Recording.of(scenario.poses(times), len(times), 30)
    assert stepped.events and frames(scenario.bake(30)) == frames(stepped)


def test_the_public_api_reads_alike_and_leaves_a_character_native():
    kinds = []

    def use():
        anna = busy(mien.Avatar.default())
        pose, gaze = anna.advance(0.1), anna.gaze
        seen = [pose.row(), pose.bones, pose.root, pose.events, anna.avatar_pose(), anna.time, anna.snapshot()]
        seen += [readings(anna), anna.act.mark_name(value=1), anna.gesture.try_wave(), gaze.look_at.__doc__]
        seen += [anna.is_recording, anna.stop_recording()]
        anna.restore(anna.snapshot())
        seen += [frames(anna.bake(0.5, 24)), isinstance(gaze, mien.Controller)]
        kinds.append(is_native(anna))
        return seen

    alike(use)
    assert kinds == [True, False]


@pytest.mark.parametrize(
    "wrong",
    [
        lambda anna: anna.gaze.look_at((0, float("nan"), 1)),
        lambda anna: anna.gaze.look_at("up"),
        lambda anna: setattr(anna.gaze, "eye_range", 99),
        lambda anna: anna.do("face.express", name="hapy"),
        lambda anna: anna.say("Hello <pause"),
        lambda anna: anna.clips.add("", BOW),
        lambda anna: anna.clips.play("\ud800"),
        lambda anna: anna.advance(-1),
        lambda anna: anna.restore("nonsense"),
        lambda anna: anna.restore(busy().snapshot()),
    ],
)
def test_both_back_ends_refuse_in_the_same_words(wrong):
    def refusal():
        anna = mien.Character()
        with pytest.raises(mien.CommandError) as caught:
            wrong(anna)
        return str(caught.value), caught.value.status, anna.snapshot()

    alike(refusal)


def test_a_bake_reports_the_events_and_warnings_that_were_waiting():
    def speak():
        anna = mien.Character()
        anna.speech.say(mien.Utterance([("Ж", 0, 0.3)], "ipa"))
        return [event.name for event in anna.bake(1, 5).events]

    events, (warned,) = alike(speak)
    assert {"speech.start", "speech.end"} <= set(events) and "Ж" in warned


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda anna: pickle.loads(pickle.dumps(anna))])
@pytest.mark.parametrize("there", ["native", "pure"])
def test_a_copy_goes_on_by_itself_on_either_back_end(duplicate, there):
    anna = busy(mien.Avatar.default())
    with pytest.raises(mien.CommandError):
        anna.say("Hello <pause")
    twin, _ = on(there, lambda: duplicate(anna))
    assert is_native(anna) and is_native(twin) == (there == "native") and readings(twin) == readings(anna)
    for each in (anna, twin):
        each.gaze.look_at((1, 1, 1))
        each.say("Again.")
    assert frames(twin.bake(1, 10)) == frames(anna.bake(1, 10)) and twin.avatar_pose() == anna.avatar_pose()
    assert twin.is_recording and twin.stop_recording() == anna.stop_recording()


class Gape(mien.Controller):
    def _tick(self, stage):
        pass

    def _apply(self, stage, mixer):
        mixer.set_channel(mien.Channel.JAW_OPEN, 0.9)


def test_a_python_controller_moves_it_to_the_pure_core_and_what_was_handed_out_keeps_working():
    def host():
        anna = busy(mien.Avatar.default())
        gaze, turn, wink, say = anna.gaze, anna.walk.turn, anna.blink.try_wink, anna.say
        anna.add("gape", "speech", Gape())
        assert gaze is anna.gaze and not is_native(anna)
        gaze.look_at((1, 1, 1)), turn(30), wink(0), say("Again.")
        gaze.weight = 0.5
        return frames(copy.deepcopy(anna).bake(1, 10)), readings(anna), anna.avatar_pose(), anna.stop_recording()

    alike(host)


def test_other_threads_run_while_it_bakes():
    anna, rows, stop, caught = mien.Character(), np.zeros((4000, len(COLUMNS))), threading.Event(), threading.Event()

    def watch():
        while not stop.wait(0.0005):
            if rows[0, 0] > rows[-1, 0]:  # The first row is of a later bake than the last.
                caught.set()

    watcher, interval = threading.Thread(target=watch), sys.getswitchinterval()
    sys.setswitchinterval(1000)  # No thread now loses the GIL unless it lets go.
    try:
        watcher.start()
        for _ in range(200):
            if not caught.is_set():
                bake_rows(anna, anna.time + np.arange(1, len(rows) + 1) / 60, rows)
    finally:
        stop.set()
        sys.setswitchinterval(interval)
    watcher.join()
    assert caught.is_set()


@pytest.mark.parametrize(("name", "seconds"), [("native", 30), ("pure", 0.5)])
def test_threads_that_share_a_character_take_turns(monkeypatch, name, seconds):
    monkeypatch.setenv("MIEN_BACKEND", name)
    anna, alone, baked = busy(), busy(), []
    threads = [threading.Thread(target=lambda: baked.append(anna.bake(seconds))) for _ in range(3)]
    for thread in threads:
        thread.start()
    while any(thread.is_alive() for thread in threads):
        assert anna.snapshot() and anna.clips.names()
    baked.sort(key=lambda recording: recording.time[0])
    assert list(map(frames, baked)) == [frames(alone.bake(seconds)) for _ in threads]


def version(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--version"])
    return stopped.value.code, "".join(capsys.readouterr())


def test_the_version_names_the_back_end(capsys, monkeypatch):
    assert version(capsys) == (0, f"mien {mien.__version__} (native back end)\n")
    monkeypatch.setenv("MIEN_BACKEND", "pure")
    assert "(pure Python back end" in version(capsys)[1]
    monkeypatch.setenv("MIEN_BACKEND", "fast")
    assert version(capsys) == (2, 'mien: MIEN_BACKEND must be "native" or "pure", not "fast"\n')


@pytest.mark.parametrize(
    ("file", "reason"),
    [("core-0123.so", "built from an older core"), (library.FILE, "does not load"), ("other", "was not built")],
)
def test_a_stale_broken_or_missing_library_is_not_used(tmp_path, monkeypatch, capsys, file, reason):
    (tmp_path / file).write_text("no library")
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    monkeypatch.setattr(library, "load", library.load.__wrapped__)
    with pytest.raises(mien.MienError, match=reason):
        mien.Character()
    monkeypatch.delenv("MIEN_BACKEND")
    assert not is_native(mien.Character()) and reason in version(capsys)[1]
