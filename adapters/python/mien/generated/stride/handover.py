# Generated from mien/stride/Handover.hx. Do not edit.
"""Passes the feet between Steps and walk's own Gait, which has them on stairs and while clips fade."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..body import height, sole
from ..body.foot import Foot
from ..body.footing import Footing
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO

if TYPE_CHECKING:
    from ..body.gait import Gait
    from ..body.ground import Ground
    from ..body.route import Route
    from .steps import Steps

# The steepest slope that a level walk's legs suit: 20 degrees.
_STEEPEST: Final = 0.364

# Metres ahead that it looks at most. The host's rays reach little further.
_FURTHEST: Final = 1.0


def is_rough(route: Route, ground: Ground) -> bool:
    """Whether the next step could meet a stair, an edge or a steep slope."""
    if not ground.is_in_use:
        return False
    toes = Vec3.from_angles(route.heading, 0.0)
    soon = route.velocity_in(0.4)
    way = soon.unit_or(toes)
    aside = Vec3(way.z, 0.0, -way.x).scaled(0.15)
    along = min(_FURTHEST, 0.3 + 0.6 * soon.length())
    while along > -0.3:
        for side in range(2):
            ball = route.position.plus(way.scaled(along)).plus(aside.scaled(2.0 * side - 1.0))
            hold = sole.rest(ground, ball, toes, ground.under(ball))
            if hold.ball.y == height.NOWHERE or hold.flaw >= sole.SOUND or hold.slope.length() > _STEEPEST:
                return True
        along -= 0.2
    return False


def copy(gait: Gait, steps: Steps) -> None:
    """Makes the steps a copy of the gait's, from which they can go on once both feet are down."""
    for foot in range(2):
        steps.feet[foot] = gait.left if foot == 0 else gait.right
        steps.slopes[foot] = gait.left_footing.slope if foot == 0 else gait.right_footing.slope
        steps._prints[foot] = Foot(steps.feet[foot].ball, steps.feet[foot].heading, 0.0, 0.0)
    steps._stance = gait.stance
    steps.count = (0.0 if gait._side > 0.0 else 1.0) + min(gait._progress, 0.999)
    steps.is_stepping = gait.is_stepping
    steps._is_swinging = False


def can_let_go(gait: Gait) -> bool:
    """Whether the gait has both feet down, and owes the ground no step."""
    return not gait._is_swinging() and gait._owed == 0


def give_back(steps: Steps, gait: Gait) -> None:
    """Has the gait go on from the steps, whose feet are both down."""
    gait.left = _planted(steps, 0)
    gait.right = _planted(steps, 1)
    gait.left_footing = Footing(steps.slopes[0], VEC3_ZERO)
    gait.right_footing = Footing(steps.slopes[1], VEC3_ZERO)
    gait._side = 1.0 if steps.count < 1.0 else -1.0
    gait._progress = steps.count - steps.count // 1.0
    gait._swing_share = 0.0
    gait.is_stepping = steps.is_stepping


def _planted(steps: Steps, foot: int) -> Foot:
    pitch = max(0.0, steps.feet[foot].pitch)
    return Foot(steps._prints[foot].ball, steps._prints[foot].heading, pitch, pitch)
