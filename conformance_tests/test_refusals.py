"""Every command, spoilt in each argument in turn: every target refuses it alike, and nothing changes."""

import math

import pytest

import mien
from conformance_tests.compare import differences
from conformance_tests.script import command_steps, read_log, step, timeline_steps
from mien.commands import Command, schema, signatures
from robustness.drawing import SCENARIOS, Drawer, examples

NOT_NUMBERS = (math.nan, math.inf, -math.inf, 1e300, -1e300)


def sound_command(name):
    """The shortest in the scenarios, with every argument. Settings are drawn ones, so that a partial `set` shows."""
    drawn = Drawer(0).command(name, whole=True)
    if name.endswith(".set"):
        return drawn
    defaults = {key: spec["default"] for key, spec in signatures()[name].items() if "default" in spec}
    given = [command for command in examples() if command.name == name and all(a[1] or a[2] for a in command.arguments)]
    chosen = min(given, key=lambda command: len(repr(command)), default=drawn)
    keys = [key for key, _, _ in chosen.arguments]
    rest = [as_argument(key, value) for key, value in defaults.items() if key not in keys]
    return Command(name, (*chosen.arguments, *rest))


def as_argument(key, value):
    return (key, [], [value]) if isinstance(value, str) else (key, [float(value)], [])


def replaced(command, key, numbers, texts):
    """A `set` keeps only its first and last other settings, which keeps the script short."""
    others = [argument for argument in command.arguments if argument[0] != key]
    kept = [others[0], others[-1]] if command.name.endswith(".set") else others
    return Command(command.name, (*kept, (key, numbers, texts)))


def bad_numbers(spec):
    if spec["kind"] == "bool":
        return (math.nan, 2)
    beyond = (spec["low"] - 1e-6, spec["high"] + 1e-6) if "low" in spec else ()
    return (*NOT_NUMBERS, *beyond)


def out_of_range(command):
    for key, numbers, texts in command.arguments:
        places = sorted({*range(min(len(numbers), 4)), len(numbers) - 1}) if numbers else ()
        for i, bad in ((i, bad) for i in places for bad in bad_numbers(signatures()[command.name][key])):
            yield replaced(command, key, [*numbers[:i], bad, *numbers[i + 1 :]], texts)


def misshapen(command):
    yield Command(command.name, (*command.arguments, ("extra", [1], [])))
    for key, numbers, texts in command.arguments:
        spec = signatures()[command.name][key]
        if spec["kind"] not in ("phones", "samples"):
            yield replaced(command, key, [], [])
        if spec["kind"] != "samples":
            yield replaced(command, key, [*numbers, 0], texts)
        if spec["kind"] in ("choice", "clip"):
            yield replaced(command, key, [], [""])
        if "default" not in spec:
            yield Command(command.name, tuple(argument for argument in command.arguments if argument[0] != key))


def emptied(command):
    """These may be taken: an empty line is a line."""
    for key, _, _ in command.arguments:
        if (kind := signatures()[command.name][key]["kind"]) in ("text", "phones", "samples"):
            yield replaced(command, key, [], [""] * (kind == "text"))


@pytest.fixture(scope="module")
def sound():
    return [sound_command(name) for name in signatures()]


@pytest.fixture(scope="module")
def busy():
    """Steps that end in the middle of everything, with a line open for more, and a snapshot."""
    scenario = mien.load_scenario(SCENARIOS / "everything.json")
    return timeline_steps(scenario.timeline([1.5])) + step("do", texts=["speech.begin"]) + step("snapshot")


def steps(commands):
    return "".join(map(command_steps, commands))


def refusals(result):
    return [line.texts[1] for line in read_log(result.log, "refused")]


def test_spoilt_commands_are_refused_alike_and_change_nothing(targets, sound, busy):
    numbers = [bad for command in sound for bad in out_of_range(command)]
    shapes = [Command("gaze.stare", ()), *(bad for command in sound for bad in misshapen(command))]
    others = [step("advance", [time]) for time in (0.5, 5000, *NOT_NUMBERS)]
    others += [step("restore", texts=[text]) for text in ("", "x")]
    results = targets.play(busy + steps(numbers + shapes) + "".join(others) + step("snapshot"))
    assert differences(results) == []
    statuses = refusals(results["python"])
    assert len(statuses) == len(numbers) + len(shapes) + len(others)
    before, after = read_log(results["python"].log, "snapshot")
    assert before == after

    fast = targets.runners["cpp-gcc-O3-native"]
    unspoilt = {command.name: refusals(fast.play(busy + command_steps(command))) for command in sound}
    anyway = {command.name for command, why in zip(numbers, statuses, strict=False) if [why] == unspoilt[command.name]}
    assert anyway == set(), "it was the spoilt number that each was refused for"


def test_empty_input_is_taken_or_refused_alike_and_a_refusal_changes_nothing(targets, sound, busy):
    empty = [each for command in sound for each in emptied(command)]
    assert differences(targets.play(busy + steps(empty) + step("frame", [2]) + step("snapshot"))) == []
    for command in empty:
        result = targets.runners["cpp-gcc-O3-native"].play(busy + command_steps(command) + step("snapshot"))
        if refusals(result):
            before, after = (set(line.texts[0].splitlines()[:-1]) for line in read_log(result.log, "snapshot"))
            assert {line for line in before ^ after if ".problem" not in line.split()[0]} == set(), command


def test_a_setting_of_the_python_api_refuses_them_too():
    anna = mien.Character()
    before = anna.snapshot()
    for name, controller in schema().items():
        for key, spec in controller["settings"].items():
            for bad in (*NOT_NUMBERS, 10**400, None, "", []) if spec["kind"] != "bool" else ():
                with pytest.raises(ValueError):
                    setattr(getattr(anna, name), key, bad)
    assert anna.snapshot() == before
