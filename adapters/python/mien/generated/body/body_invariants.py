# Generated from mien/body/BodyInvariants.hx. Do not edit.
"""What a snapshot must hold to, in the host's samples and in walking. Each returns the key at fault, or ""."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..control.stage import TICK as STAGE_TICK
from ..pose import skeleton
from .neighbours import _MOST as NEIGHBOURS_MOST
from .patch import _SIDE as PATCH_SIDE
from .pathfinder import _GOAL as PATHFINDER_GOAL
from .walk_controller import _MOST_FLIGHTS as WALK_CONTROLLER_MOST_FLIGHTS
from .walk_controller import _MOST_OBSTACLES as WALK_CONTROLLER_MOST_OBSTACLES

if TYPE_CHECKING:
    from ..control.stage import Stage
    from .gait import Gait
    from .ground import Ground
    from .height_grid import HeightGrid
    from .host_controller import HostController
    from .neighbours import Neighbours
    from .pathfinder import Pathfinder
    from .probes import Probes
    from .route import Route
    from .walk_controller import WalkController


def _host(it: HostController) -> str:
    is_sound = len(it._rotations) == skeleton.BONE_COUNT
    for rotation in it._rotations:
        is_sound = is_sound and rotation.is_rotation()
    if not is_sound:
        return "rotations"
    return ("is_given" if len(it._is_given) != len(it._rotations) else "root"
        if not it._root.rotation.is_rotation() else "")


def walk(it: WalkController, stage: Stage) -> str:
    # A longer tick than its size calls for would shake the gait apart.
    if it._route.interval > STAGE_TICK / math.sqrt(min(stage.figure.size, 1.0)):
        return "route.interval"
    return "" if it._loan.moved.rotation.is_rotation() else "loan"


def _route(it: Route) -> str:
    return "next" if it._next > len(it._waypoints) else ""


def _gait(it: Gait) -> str:
    """Both are in divisors."""
    return ("progress" if it._progress == 2.0 else "swing_share"
        if it._swing_share > 0.0 and it._swing_share < 0.01 else "")


def _ground(it: Ground) -> str:
    is_sound = len(it.flights) <= WALK_CONTROLLER_MOST_FLIGHTS
    for flight in it.flights:
        is_sound = is_sound and flight.span.with_y(0.0).length() > 0.009
    return "" if is_sound else "flights"


def _grid(it: HeightGrid) -> str:
    return "" if it.is_empty() or (it._columns >= 2 and it._columns <= (len(it._heights) >> 1)) else "columns"


def _probes(it: Probes) -> str:
    count = len(it._patch._nodes)
    if count != PATCH_SIDE * PATCH_SIDE and (count > 0 or it.is_on):
        return "patch.nodes"
    if len(it._patch._crossings) != 2 * count:
        return "patch.crossings"
    return "" if it._frame.rotation.is_rotation() else "frame"


def _pathfinder(it: Pathfinder) -> str:
    count = len(it._corners)
    if len(it.obstacles) > WALK_CONTROLLER_MOST_OBSTACLES or 8 * len(it.obstacles) > count:
        return "obstacles"
    if len(it._costs) != count or len(it._onward) != count or len(it._is_closed) != count:
        return "corners"

    # Only the corners on its way count: the others are left from older plans.
    corner = it._aimed
    for _ in range(count):
        corner = it._onward[corner] if corner >= 0 and corner < count else corner
    return "" if corner == PATHFINDER_GOAL else "aimed"


def _neighbours(it: Neighbours) -> str:
    count = len(it._ids)
    return "" if count <= NEIGHBOURS_MOST and len(it.movers) == count and len(it.radii) == count else "ids"
