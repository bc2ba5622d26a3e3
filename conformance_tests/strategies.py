"""Random scenarios, drawn from the commands' metadata: a new controller is covered without a line here."""

from __future__ import annotations

import math
from collections.abc import Mapping
from random import Random
from typing import Any

from hypothesis import strategies as st

from mien.commands import schema, signatures

from .corpus.arguments import FITTING, opening_for

DURATION = 2.0

_SYMBOLS = "p m f s ʃ θ t k l ɹ h ɑ i u oʊ aɪ tʃ ə _ AA1 ZH @U r= ing1 cl 😀".split() + ["", 'a "b\\\n']


def _rotation(parts: tuple[float, float, float, float]) -> list[float]:
    size = math.hypot(*parts)
    return [part / size for part in parts] if size > 0.1 else [0.0, 0.0, 0.0, 1.0]


def _timed(parts: list[tuple[str, float, float]]) -> list[list[object]]:
    phones: list[list[object]] = []
    start = 0.0
    for symbol, step, length in parts:
        phones.append([symbol, start, start + length])
        start += step
    return phones


def _clip(curves: Mapping[str, list[list[float]]], frames: int) -> str:
    rows = [[name, *(f"{x:.6f}" for row in (values * frames)[:frames] for x in row)] for name, values in curves.items()]
    return "\n".join(["mien.clip 1 rate 5", *map(" ".join, rows)])


_COORDINATES = st.floats(-3, 3) | st.sampled_from([0.0, 1.6, 0.08, 1e4, -1e6])
_POINTS = st.lists(_COORDINATES, min_size=3, max_size=3)
_UNIT = st.floats(-1, 1)
_ROTATIONS = st.tuples(_UNIT, _UNIT, _UNIT, _UNIT).map(_rotation)
_TURNS = st.lists(_ROTATIONS, min_size=1, max_size=3)
_CURVES = st.fixed_dictionaries(
    {"leftUpperArm": _TURNS},
    optional={
        **dict.fromkeys(["hips", "head", "rightHand", "leftLowerLeg"], _TURNS),
        "position": st.lists(st.lists(_UNIT, min_size=3, max_size=3), min_size=1, max_size=3),
        "jawOpen": st.lists(st.tuples(st.floats(0, 1)), min_size=1, max_size=3),
    },
)
_KINDS: dict[str, st.SearchStrategy[object]] = {
    "bool": st.booleans(),
    "text": st.sampled_from([*_SYMBOLS, "fr", "en-GB"]),
    "point": _POINTS,
    "samples": st.tuples(st.lists(_UNIT, max_size=40), st.integers(1, 20)).map(lambda cycle: cycle[0] * cycle[1]),
    "points": st.lists(_POINTS, min_size=1, max_size=4),
    "rotation": _ROTATIONS,
    "clip": st.builds(_clip, _CURVES, st.integers(1, 6)),
    "phones": st.lists(st.tuples(st.sampled_from(_SYMBOLS), st.floats(0, 0.2), st.floats(0, 0.3)), max_size=10).map(
        _timed
    ),
}


def values(spec: Mapping[str, Any]) -> st.SearchStrategy[object]:
    """What one argument or setting may be."""
    if spec["kind"] == "choice":
        return st.sampled_from(spec["choices"])
    if spec["kind"] == "int":
        return st.integers(spec["low"], spec["high"])
    if spec["kind"] == "float":
        return st.floats(spec["low"], min(spec["high"], spec["low"] + 2)) | st.floats(spec["low"], spec["high"])
    return _KINDS[spec["kind"]]


def commands(name: str) -> st.SearchStrategy[dict[str, object]]:
    times = st.floats(0, DURATION) | st.integers(0, 120).map(lambda tick: tick / 60)
    specs = signatures()[name]
    required = {key: values(spec) for key, spec in specs.items() if "default" not in spec}
    optional = {key: values(spec) for key, spec in specs.items() if "default" in spec}
    drawn = st.fixed_dictionaries({"at": times, "do": st.just(name), **required}, optional=optional)
    if name not in FITTING:
        return drawn
    fitted = st.builds(lambda given, seed: given | FITTING[name](Random(seed)), drawn, st.integers(0, 9999))
    return fitted | drawn if name.startswith(("speech.", "walk.", "clips.add")) else fitted


def scenarios() -> st.SearchStrategy[dict[str, object]]:
    """The data of a scenario file. Lists are joined to keep it busy, yet shrinkable."""
    some = st.lists(st.sampled_from(sorted(signatures())).flatmap(commands), max_size=8)
    joined = st.tuples(some, some, some).map(lambda lists: [command for part in lists for command in part])
    all_on = st.just({f"{name}.enabled": True for name in schema()})
    return st.fixed_dictionaries(
        {
            "seed": st.integers(-(2**31), 2**31 - 1),
            "duration": st.just(DURATION),
            "settings": all_on,
            "commands": joined.map(lambda commands: opening_for(commands) + commands),
        }
    )
