# Generated from mien/bml/BmlWalks.hx. Do not edit.
"""Reads `locomotion`, and finds out how long it takes by walking it on an empty, level floor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..body.walk_controller import WalkController
from ..control.stage import Stage
from ..control.stage import TICK as STAGE_TICK
from ..math import trig
from ..math.vec3 import ZERO as VEC3_ZERO
from . import bml_attributes
from .bml_behaviour import LEGS as BML_BEHAVIOUR_LEGS
from .bml_warning import ATTRIBUTE as BML_WARNING_ATTRIBUTE
from .bml_warning import CREATION as BML_WARNING_CREATION

if TYPE_CHECKING:
    from .bml_behaviour import BmlBehaviour
    from .bml_element import BmlElement

_LONGEST: Final = 120.0

# The slowest pace, as a share of its own.
_SLOWEST: Final = 0.2

# Nearer than this many metres, it has arrived.
_NEAR: Final = 0.1


def read(behaviour: BmlBehaviour, element: BmlElement, stage: Stage, walk: WalkController) -> None:
    """The behaviour's origin, heading and target are set."""
    seconds = 1.0 if behaviour.has_failed else _rehearse(behaviour, stage, walk, 1.0, _LONGEST)
    if seconds > _LONGEST:
        behaviour.fail(BML_WARNING_CREATION, element, "the walk would take longer than the limit of 120 s")
    if bml_attributes.find(element.value("manner", "WALK"), ["WALK"]) < 0:
        behaviour.warn(BML_WARNING_ATTRIBUTE, element, "the only manner is WALK")
    behaviour.add_sync("end", seconds, seconds)
    behaviour.parts = BML_BEHAVIOUR_LEGS
    bml_attributes.expect(behaviour, element, "target manner")

    # Makes room for the waypoint now, since it is given within a frame.
    walk._route._waypoints.append(VEC3_ZERO)
    walk._route._waypoints.pop()


def fit_pace(behaviour: BmlBehaviour, stage: Stage, walk: WalkController) -> None:
    """Slows a walk that has been given time to spare, so that it arrives no later than its end."""
    allowed = min(behaviour.end() - behaviour.start(), _LONGEST)
    too_slow = _SLOWEST
    for _ in range(7 if allowed > behaviour.spans[0].natural + 0.1 else 0):
        pace = 0.5 * (too_slow + behaviour.pace)
        if _rehearse(behaviour, stage, walk, pace, allowed) > allowed:
            too_slow = pace
        else:
            behaviour.pace = pace


def go(behaviour: BmlBehaviour, walk: WalkController) -> None:
    """Sets out, or turns to a target that has moved."""
    if behaviour.reached == 0 or is_under_way(behaviour, walk):
        walk.try_to(behaviour.target)
        behaviour.serial = walk._errands


def is_under_way(behaviour: BmlBehaviour, walk: WalkController) -> bool:
    return walk._has_errand and walk._errands == behaviour.serial


def has_arrived(behaviour: BmlBehaviour, stage: Stage) -> bool:
    return stage.root.position.minus(behaviour.target).with_y(0.0).length() < _NEAR


def _rehearse(behaviour: BmlBehaviour, stage: Stage, walk: WalkController, pace: float, limit: float) -> float:
    """The seconds until both feet are down on the target, or more than `limit`."""
    floor = Stage()
    floor.figure.copy_from(stage.figure)
    walker = WalkController()
    walker._enabled = True
    walker._speed = walk._speed
    walker._events.open()
    walker._refit(floor)
    walker.try_place(behaviour.origin, trig.wrap(behaviour.yaw) / trig.DEGREE)
    walker.try_to(behaviour.target)
    while walker._has_errand and floor.tick_toward(limit + STAGE_TICK):
        floor.manner.walk_speed = pace * stage.manner.walk_speed
        walker._time = floor.tick_start
        walker._step(floor)
    return floor.tick_end
