# Generated from mien/act/Spots.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..markup import writing
from ..markup.mark_kind import MarkKind
from ..markup.problem import Problem
from ..markup.tag import Tag
from ..math import trig
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..rig.words import Words
from .repertoire import Repertoire
from .spot import Spot
from .spot import NOWHERE as SPOT_NOWHERE
from .spot import UNNAMED as SPOT_UNNAMED
from .spot import VIEWER as SPOT_VIEWER

if TYPE_CHECKING:
    from ..behaviour.behaviour_controller import BehaviourController
    from ..control.stage import Stage
    from ..markup.mark import Mark

_MOST_NAMES: Final = 1000

# The character's own left and right. Until it is placed, the viewer is its partner, or else ahead.
_DIRECTIONS: Final = "viewer ahead left right up down up-left up-right down-left down-right behind"
_LEFTS: Final[tuple[float, ...]] = (0.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.7, -0.7, 0.7, -0.7, 0.0)
_ELEVATIONS: Final[tuple[float, ...]] = (0.0, 0.0, 0.0, 0.0, 35.0, -35.0, 30.0, 30.0, -30.0, -30.0, 0.0)

# The degrees of a look or an arm to the side.
_ASIDE: Final = 55.0

# How many metres away a direction's place is.
_DISTANCE: Final = 2.0


class Spots:
    """The places that tags may name: the host's own, directions, and coordinates."""

    __slots__ = ("_names", "_points")

    def __init__(self) -> None:
        self._names: list[str] = []
        self._points: list[Vec3] = []

    def put(self, name: str, point: Vec3) -> bool:
        index = support.index_of(self._names, name)
        if index >= 0:
            self._points[index] = point
        elif len(self._names) < _MOST_NAMES:
            self._names.append(name)
            self._points.append(point)
        return name in self._names

    def find(self, mark: Mark) -> Spot:
        if mark.name in self._names:
            return Spot(support.index_of(self._names, mark.name), VEC3_ZERO, False)
        index = Repertoire.index_in(Words.split(_DIRECTIONS), mark.name)
        if index >= 0:
            # A walk or a turn goes the whole way to the side, which a look or an arm would strain for.
            is_on_foot = mark.kind == MarkKind.WALK or mark.kind == MarkKind.TURN
            yaw = (90.0 if is_on_foot else _ASIDE) * _LEFTS[index] * trig.DEGREE
            level = _DISTANCE * trig.cos(_ELEVATIONS[index] * trig.DEGREE)
            height = _DISTANCE * trig.sin(_ELEVATIONS[index] * trig.DEGREE)
            way = (Vec3(0.0, 0.0, -_DISTANCE)
                if index == len(_LEFTS) - 1 else Vec3(level * trig.sin(yaw), height, level * trig.cos(yaw)))
            return Spot(SPOT_VIEWER if index == 0 else SPOT_UNNAMED, way, True)
        numbers = Spots._numbers_in(mark.name)
        if len(numbers) != 3:
            return SPOT_NOWHERE
        point = Vec3(numbers[0], numbers[1], numbers[2])
        return Spot(SPOT_UNNAMED, point, False) if point.is_place() else SPOT_NOWHERE

    def explain(self, mark: Mark, problem: Problem) -> None:
        """Notes why a mark's place is not found."""
        known = self._names.copy()
        for name in Words.split(_DIRECTIONS):
            known.append(name)
        if abs(Spots._numbers_in(mark.name)[0]) < 1e299:
            problem.add(mark.line, mark.column, Problem.quote(mark.name) + " is no place; write x y z in metres")
        else:
            problem.add_unknown(mark.line, mark.column, "place", mark.name, known)

    def locate(self, spot: Spot, stage: Stage, behaviour: BehaviourController) -> Vec3:
        """Where it is now."""
        spot_index, spot_point, spot_is_direction = spot
        if spot_index >= 0:
            return self._points[spot_index]
        if spot_index == SPOT_VIEWER and behaviour._attention.has_partner:
            return behaviour._attention.partner
        return stage.root.to_world(stage.head.position.plus(spot_point)) if spot_is_direction else spot_point

    @staticmethod
    def _numbers_in(text: str) -> list[float]:
        separators = support.code_points(",()[]")
        spaced: list[int] = []
        for code in support.code_points(text):
            spaced.append(ord(" ") if code in separators else code)
        items: list[float] = []
        for field in Words.split(writing.tidy(support.from_code_points(spaced))):
            items.append(Tag.number_in(field))
        return items
