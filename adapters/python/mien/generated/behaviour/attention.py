# Generated from mien/behaviour/Attention.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from .aversion import Aversion
from .interests import Interests
from .role import Role

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..gaze.gaze_controller import GazeController
    from ..math.random_stream import RandomStream


class Attention:
    """What automatic gaze is on: a partner, a place beside them, a point of interest, or nothing."""

    __slots__ = ("aversion", "interests", "has_partner", "partner", "_chosen_for")

    def __init__(self) -> None:
        self.aversion = Aversion()
        self.interests = Interests()
        self.has_partner = False
        self.partner = VEC3_ZERO
        # The look away for which an interest was last chosen.
        self._chosen_for = 0

    def steer(self, stage: Stage, gaze: GazeController, role: Role, may_glance: bool, random: RandomStream) -> None:
        """With no partner, a character in conversation takes one to stand 2 m ahead."""
        is_drawn = role == Role.IDLE and may_glance and self.aversion.is_away
        if is_drawn and self._chosen_for != self.aversion.count:
            self._chosen_for = self.aversion.count
            self.interests.choose(stage.root, random)
        if is_drawn and self.interests.has_choice():
            gaze._suggest(self.interests.choice())
        elif not Interests.is_in_view(stage.root, self.partner) if self.has_partner else role == Role.IDLE:
            gaze._withdraw()
        else:
            other = (self.partner if self.has_partner
                else stage.root.to_world(stage.head.position.plus(Vec3(0.0, 0.07, 2.0))))
            gaze._suggest(self.aversion.point(gaze._viewpoint, other))
