"""Avatars: binding, retargeting both ways, overlays and drawn mouths."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random

from core_hx.tests.skeletons import FAMILIES, node_rows, skeleton
from mien import CHANNELS, Scenario

from ..script import step, timeline_steps
from .texts import spoilt

Row = tuple[str, int, list[float], list[float]]

FACES = [
    list(CHANNELS),
    [f"blendShape1.{name[0].upper()}{name[1:]}" for name in CHANNELS[:30]],
    [],
    "vrm:aa vrm:ou vrm:blink vrm:happy vrm:relaxed vrm:lookLeft あ 😀".split(),
    "phoneme_a_01 phoneme_p_01 phoneme_u_01 Expressions_eyeClosedL_max fe_kiss01".split(),
    [str(number) for number in range(22)],
    "Fcl_MTH_A Fcl_MTH_I Fcl_MTH_O Fcl_BRW_Joy Fcl_MTH_Joy Fcl_EYE_Close_L".split(),
    ["mouthOpen"],
]
_COMMANDS = [
    {"do": "walk.to", "point": [1, 0, 1]},
    {"do": "gaze.look_at", "point": [-1, 1, 3]},
    {"do": "face.express", "name": "happiness"},
    {"at": 0.3, "do": "blink.now"},
    {"do": "speech.say", "phones": [["ɑ", 0, 0.3], ["m", 0.3, 0.5], ["u", 0.5, 1.2]]},
]
_MAP = """{"version": 1, "speech": "jaw", "bones": {"hips": "a", "head": "b"}, "face": {"jawOpen": "x"},
"approximated": {"mouthClose": {"x": -0.5}}, "expressions": {"happiness": {"y": 1}}, "report": "z"}"""


def fitting(rows: Iterable[Row], shapes: Sequence[str], rig_map: str = "") -> str:
    nodes = [step("node", [parent, *place, *turn, 1, 1, 1, 1], [name]) for name, parent, place, turn in rows]
    return "".join([*nodes, step("shapes", texts=shapes), step("fit", texts=[rig_map])])


def moving(each_frame: str = step("retarget")) -> str:
    timeline = Scenario({"duration": 2, "commands": _COMMANDS}).timeline([0, 0.35, 0.9, 1.7])
    return "".join(timeline_steps([entry]) + each_frame for entry in timeline)


def rows_of(name: str, index: int = 0, turn: tuple[float, float, float] = (0, 0, 0), scale: float = 1) -> list[Row]:
    return list(node_rows(skeleton(name)[0], index, turn, scale))


def family(index: int) -> str:
    """The motion is also captured from the avatar's nodes, as a clip."""
    rows = rows_of(list(FAMILIES)[index], index, (0, 70 * index, 0), [1, 0.15, 100, 1.6][index % 4])
    each_frame = step("retarget") + step("capture")
    return fitting(rows, FACES[index]) + moving(each_frame) + step("clip", [index % 3 == 0]) + step("snapshot")


def _riding() -> str:
    """A walk on a floor that moves, turns and lifts, with a host that animates now and then. It is recorded."""
    steps = fitting(rows_of("mixamo"), FACES[0]) + step("start_recording")
    animated = [0, 1, 0, 0, 0.28, 0, 0.96, 0, 1.1, 0, 0, 0, 0, 1]
    for i in range(24):
        floor = [i / 50, 0, 0, 0, math.sin(i / 90), 0, math.cos(i / 90)]
        steps += step("frame", [i / 10]) + step("ride", [*floor, 0.02 * (i % 7 == 6), *animated * (i % 8 > 4)])
        steps += step("json", texts=['{"do": "walk.to", "point": [0, 0, 3]}']) * (i == 2)
    return steps + step("stop_recording") + step("snapshot")


def _maimed() -> str:
    """Skeletons with nodes that are left out, nameless or out of place."""
    random, steps = Random("maimed"), ""
    for index in range(24):
        rows = rows_of(random.choice(list(FAMILIES)), index, (random.choice([0, -90]), 0, 0))
        for at in random.sample(range(len(rows)), random.choice([1, 3, 12])):
            name, parent, place, turn = rows[at]
            wrong: list[Row] = [(f"n{at}", parent, place, turn)] * 6
            wrong += [(name, parent, [0, 0, 0], turn), (name, -1, place, turn)]
            wrong += [(name, parent, place, [0, 0, 0, 0]), (name, at, place, turn)]
            rows[at] = random.choice(wrong[: 8 + index % 3])
        steps += fitting(rows[: random.choice([6, 12, 999, 999])], random.sample(random.choice(FACES[:2]), 9))
        steps += step("retarget") + step("capture") + step("clip", [1])
    return steps


def _maps() -> str:
    random = Random("maps")
    rows: list[Row] = [("a", -1, [0, 1, 0], [0, 0, 0, 1]), ("b", 0, [0, 0.6, 0], [0, 0, 0, 1])]
    return "".join(fitting(rows, ["x", "y"], spoilt(random, _MAP) if i else _MAP) for i in range(40))


def _drawings() -> str:
    line = step("json", texts=['{"do": "speech.say_text", "text": "Mama, love a fun pup who sees"}'])
    frames = "".join(step("advance", [i / 100]) + step("expose") for i in range(150))
    return line + frames + step("drawings", [24, 511]) + step("drawings", [8, 0]) + step("exact") + step("self_test")


SCRIPTS: dict[str, Callable[[], str]] = {
    **{f"rig {name}": partial(family, index) for index, name in enumerate(FAMILIES)},
    "riding": _riding,
    "maimed rigs": _maimed,
    "rig maps": _maps,
    "drawings": _drawings,
}
