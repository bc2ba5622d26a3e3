"""A character's face and body at one instant."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from .generated import names
from .generated.math.quat import Quat
from .generated.math.vec3 import Vec3

if TYPE_CHECKING:
    from .generated.pose.pose import Pose as CorePose
    from .native.link import Frame

CHANNELS: tuple[str, ...] = names.CHANNEL
"""The 52 ARKit channels, then the 15 Oculus visemes."""

BONES: tuple[str, ...] = names.BONE
"""The 55 humanoid bones of VRM 1.0."""


class Event(NamedTuple):
    name: str
    """Such as "speech.end" or "walk.arrival"."""
    time: float
    value: int
    """Which line or which walk it belongs to, counted from 1."""


class BonePose(NamedTuple):
    position: Vec3
    """In the world."""
    rotation: Quat
    """In the world."""
    local_rotation: Quat
    """Relative to its parent. It is the identity in the T-pose."""


class Pose:
    """A copy that stays as it is while the character moves on."""

    def __init__(self, core: CorePose | Frame, events: tuple[Event, ...]) -> None:
        self.time = core.time
        self.face = dict(zip(CHANNELS, core.face, strict=True))
        """A weight from 0 to 1 for each of CHANNELS."""
        self.root = core.root
        """The `position` on the floor under the character, and its `rotation`."""
        self.events = events
        """What has happened since the previous pose."""
        self._world = core.world.copy()
        self._rotations = core.rotations.copy()

    @cached_property
    def bones(self) -> dict[str, BonePose]:
        """Each of BONES."""
        world, local = self._world, self._rotations
        return {
            name: BonePose(
                Vec3(*world[7 * i : 7 * i + 3]), Quat(*world[7 * i + 3 : 7 * i + 7]), Quat(*local[4 * i : 4 * i + 4])
            )
            for i, name in enumerate(BONES)
        }

    def row(self) -> list[float]:
        """The time, the face, then each bone in the world: one line of the CSV."""
        return [self.time, *self.face.values(), *self._world]

    def __repr__(self) -> str:
        active = ", ".join(f"{name}={weight:.2f}" for name, weight in self.face.items() if weight >= 0.005)
        return f"<Pose at {self.time:.3f} s: {active or 'face at rest'}>"
