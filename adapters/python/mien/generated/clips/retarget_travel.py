# Generated from mien/clips/RetargetTravel.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..math.vec3 import REACH as VEC3_REACH
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import skeleton
from ..pose.bone import Bone
from ..pose.figure import STANDARD_LEG as FIGURE_STANDARD_LEG

if TYPE_CHECKING:
    from ..math.placement import Placement
    from .clip_draft import ClipDraft

# On the standard body: the hips from the point between the thighs, and the sole's two ends from the ankle.
_HIPS: Final = Vec3(0.0, 0.04, 0.0)
_HEEL: Final = Vec3(0.0, -0.07, -0.05)
_BALL: Final = Vec3(0.0, -0.07, 0.135)

# An animation that starts further than this from its origin was not placed there on purpose.
_FAR: Final = 0.5


class RetargetTravel:
    """Carries the path of a source's pelvis over to the standard body: upright, on the floor, and from the origin."""

    __slots__ = ("resting_ankle", "_pelvises", "_soles")

    def __init__(self) -> None:
        # The height of the source's ankle at rest.
        self.resting_ankle = 0.0
        self._pelvises: list[Placement] = []
        # Four for each frame: the heel and the ball of each of the standard body's feet.
        self._soles: list[Vec3] = []

    def frame_count(self) -> int:
        return len(self._pelvises)

    def rests_on_floor(self) -> bool:
        return self.resting_ankle >= 0.0 and self.resting_ankle < 0.6 * FIGURE_STANDARD_LEG

    def add(self, pelvis: Placement, turns: list[Quat]) -> None:
        """`turns` has each Bone's rotation in the same space as `pelvis`."""
        self._pelvises.append(pelvis)
        for thigh in [Bone.LEFT_UPPER_LEG, Bone.RIGHT_UPPER_LEG]:
            ankle = pelvis.to_world(_HIPS.plus(skeleton.OFFSETS[thigh]))
            for link in range(2):
                ankle = ankle.plus(turns[thigh + link].rotate(skeleton.OFFSETS[thigh + link + 1]))
            self._soles.append(ankle.plus(turns[thigh + 2].rotate(_HEEL)))
            self._soles.append(ankle.plus(turns[thigh + 2].rotate(_BALL)))

    def write(self, draft: ClipDraft, is_captured: bool, alignment: Quat) -> None:
        """`alignment` stood the skeleton up as it rests."""
        if len(self._pelvises) == 0:
            return
        tilt = self._uprighting(alignment)
        start = tilt.rotate(self._pelvises[0].position).with_y(0.0)
        is_astray = is_captured or start.length() > _FAR
        across = tilt.times(self._pelvises[0].rotation).rotate(VEC3_LEFT)
        facing = Quat.about_y(-across.cross(Vec3(0.0, 1.0, 0.0)).yaw() if is_astray else 0.0)
        origin = start.scaled(1.0 if is_astray else 0.0).with_y(self._floor(tilt, is_captured))
        for pelvis in self._pelvises:
            draft.add_hips(facing.rotate(tilt.rotate(pelvis.to_world(_HIPS)).minus(origin)))
            draft.add_rotation(Bone.HIPS, facing.times(tilt).times(pelvis.rotation))

    def _uprighting(self, alignment: Quat) -> Quat:
        """Some skeletons rest along Z, and are stood up along Y by their animation."""
        up = Vec3(0.0, 1.0, 0.0)
        mean = VEC3_ZERO
        for pelvis in self._pelvises:
            mean = mean.plus(pelvis.rotation.rotate(up))
        return Quat.between(alignment.rotate(up), up) if mean.dot(alignment.rotate(up)) > mean.y else QUAT_IDENTITY

    def _floor(self, tilt: Quat, is_captured: bool) -> float:
        """The height at which the standard body's soles come down, unless the source's never reach its own floor."""
        lows: list[float] = []
        items = self._pelvises
        index = 0
        while index < len(items):
            index += 1
            lows.append(VEC3_REACH)
        lowest = VEC3_REACH
        for i in range(len(self._soles)):
            lows[i >> 2] = min(lows[i >> 2], tilt.rotate(self._soles[i]).y)
            lowest = min(lowest, lows[i >> 2])
        known = self.resting_ankle + _HEEL.y
        if not is_captured and self.rests_on_floor() and abs(lowest - known) > 0.1:
            return known

        # The lowest frame may be a glitch. The floor is the centimetre near it in which the most frames lie.
        counts: list[int] = []
        for _ in range(6):
            counts.append(0)
        sums: list[float] = []
        for _ in range(6):
            sums.append(0.0)
        for low in lows:
            band = support.to_int(100.0 * (low - lowest))
            if band < len(counts):
                counts[band] += 1
                sums[band] += low
        fullest = 0
        for band in range(1, len(counts)):
            fullest = band if counts[band] > counts[fullest] else fullest
        return sums[fullest] / counts[fullest]
