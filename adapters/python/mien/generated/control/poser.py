# Generated from mien/control/Poser.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..pose.mixer import Mixer

if TYPE_CHECKING:
    from ..character import Character
    from ..pose.pose import Pose


class Poser:
    """Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache.
    Give each thread one. A pose has the bits of `Character.pose`, and is good until the next. It allocates
    nothing.
    """

    __slots__ = ("_mixer", "_build")

    def __init__(self) -> None:
        self._mixer = Mixer()
        # The fingerprint of the figure that the mixer has.
        self._build = 0.0

    def pose(self, character: Character) -> Pose:
        """The character's pose now. Its `figure` lists no expressions."""
        self._mix(character)
        self._mixer.pose._solve()
        return self._mixer.pose

    def local_pose(self, character: Character) -> Pose:
        """As `pose`, but `world` is not filled, so neither `_world_position`, `_world_rotation` nor a `Rig` can use
        it.
        """
        self._mix(character)
        return self._mixer.pose

    def _mix(self, character: Character) -> None:
        if character._fingerprint != self._build:
            self._mixer._take_build(character._stage.figure)
        self._build = character._fingerprint
        character._mix_layers(self._mixer)
