# Generated from mien/body/Going.hx. Do not edit.
"""Reads the ground ahead for how fast it can be walked. Its rates are tuned by eye."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar
from ..math.vec3 import ZERO as VEC3_ZERO
from . import height
from .gait import SLOWEST_CADENCE as GAIT_SLOWEST_CADENCE
from .route import BRAKING as ROUTE_BRAKING

if TYPE_CHECKING:
    from ..math.vec3 import Vec3
    from .ground import Ground

# Metres between the heights that it reads, of which `_BEHIND` lie behind the root and `_AHEAD` before it.
_SPACING: Final = 0.1
_BEHIND: Final = 3
_AHEAD: Final = 16

# The steepest slope that it takes: 42°.
_STEEPEST: Final = 0.9

# The root stops this far short of a wall or a drop.
_BRINK: Final = 0.35

# It has slowed by this far from a slope or a step, as a foot sets out for its place about as early.
_NOTICE: Final = 1.0


def speed(ground: Ground, root: Vec3, line: Vec3, cruise: float, surge: float) -> float:
    """The most speed for now, up to `cruise`; 0 at a wall or a drop. On stairs it is one tread for each step, and
    `surge`, the metres by which the last foot landed beyond its due, keeps the body in time with the treads.
    """
    way = line.unit_or(VEC3_ZERO)
    limit = cruise
    last_edge = -9.0
    before = ground.under(root.minus(way.scaled(_SPACING * _BEHIND)))
    for index in range(1 - _BEHIND, _AHEAD + 1):
        far = _SPACING * index
        height_ = ground.under(root.plus(way.scaled(far)))
        rise = abs(height_ - before)
        edge = _find_edge(ground, root, way, far, before, height_) if rise > 0.04 else far
        is_step = edge < far
        if rise > (height.TALLEST_STEP if is_step else _STEEPEST * _SPACING) or height_ == height.NOWHERE:
            if edge > 0.0:
                return min(limit, _slowing(0.4 if edge > line.length() + 0.1 else 0.0, edge - _BRINK))
        elif is_step:
            tread = scalar.clamp(edge - last_edge, 0.2, 0.5) * (1.0 + 1.5 * surge)
            limit = min(limit, _slowing(tread * GAIT_SLOWEST_CADENCE, edge - _NOTICE))
            last_edge = edge
        elif rise > 0.008:
            pace = scalar.lerp(1.5, 0.5, scalar.ramp(rise / _SPACING, 0.08, 0.6))
            limit = min(limit, _slowing(pace, far - _NOTICE))
        before = height_
    return limit


def _find_edge(ground: Ground, root: Vec3, way: Vec3, far: float, first: float, last: float) -> float:
    """Where a step lies in the stretch that ends at `far`; or `far` itself, if the stretch is a slope."""
    start = far - _SPACING
    length = _SPACING
    for index in range(4):
        length *= 0.5
        share = (ground.under(root.plus(way.scaled(start + length))) - first) / (last - first)
        if index == 0 and abs(share - 0.5) < 0.25:
            return far
        if share < 0.5:
            start += length
    return start + 0.5 * length


def _slowing(speed: float, distance: float) -> float:
    return math.sqrt(speed * speed + 2.0 * ROUTE_BRAKING * max(0.0, distance))
