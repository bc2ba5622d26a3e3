# Generated from mien/body/HostController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.status import Status
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import part, skeleton
from ..pose.bone import Bone
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

_SPINE: Final[tuple[Bone, ...]] = (Bone.SPINE, Bone.CHEST, Bone.UPPER_CHEST, Bone.NECK, Bone.HEAD)
_NOT_GIVEN: Final = -1.0


class HostController(Controller):
    """The pose from the host's own animation and navigation, which every other layer builds on.

    A sample stands until the next. For the best timing, advance the character, give the samples, then read the
    pose.
    """

    __slots__ = ("_rotations", "_is_given", "_face", "_root", "_hips", "_has_root", "_has_face", "_has_bones",
        "_has_legs", "_has_hips", "_is_root_new", "_is_spine_new")

    def __init__(self) -> None:
        super().__init__()
        self._rotations: list[Quat] = []
        self._is_given: list[bool] = []
        self._face = [0.0] * POSE_CHANNEL_COUNT
        self._root = PLACEMENT_ORIGIN
        self._hips = VEC3_ZERO
        self._has_root = False
        self._has_face = False
        self._has_bones = False
        self._has_legs = False
        self._has_hips = False
        self._is_root_new = False
        self._is_spine_new = False
        for _ in range(skeleton.BONE_COUNT):
            self._rotations.append(QUAT_IDENTITY)
            self._is_given.append(False)
        self._clear()

    def set_root(self, position: Iterable[float], rotation: Iterable[float]) -> None:
        """Puts the character there, ending any walk. A later `walk` command starts from this place."""
        checks.require_ok(self.try_set_root(checks.value(position, Vec3), checks.value(rotation, Quat)),
            "host.set_root")

    def try_set_root(self, position: Vec3, rotation: Quat) -> Status:
        if self._is_taped:
            return recorder.host_set_root(self, position, rotation)
        if not position.is_place():
            return Status.OUT_OF_RANGE
        if not rotation.is_rotation():
            return Status.OUT_OF_RANGE
        self._root = Placement(position, rotation.normalized())
        self._has_root = True
        self._is_root_new = True
        return Status.OK

    def set_bone(self, bone: Bone | str, rotation: Iterable[float]) -> None:
        """Gives a bone's rotation relative to its parent, where the identity is the T-pose."""
        checks.require_ok(self.try_set_bone(checks.member(bone, Bone), checks.value(rotation, Quat)), "host.set_bone")

    def try_set_bone(self, bone: Bone, rotation: Quat) -> Status:
        if self._is_taped:
            return recorder.host_set_bone(self, bone, rotation)
        if bone < 0 or bone >= 55:
            return Status.OUT_OF_RANGE
        if not rotation.is_rotation():
            return Status.OUT_OF_RANGE
        self._rotations[bone] = rotation.normalized()
        self._is_given[bone] = True
        self._has_bones = True
        self._has_legs = self._has_legs or part.of_bone(bone) == part.LEGS
        self._is_spine_new = True
        return Status.OK

    def set_hips(self, position: Iterable[float]) -> None:
        """Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0)."""
        checks.require_ok(self.try_set_hips(checks.value(position, Vec3)), "host.set_hips")

    def try_set_hips(self, position: Vec3) -> Status:
        if self._is_taped:
            return recorder.host_set_hips(self, position)
        if not position.is_place():
            return Status.OUT_OF_RANGE
        self._hips = position
        self._has_hips = True
        self._has_legs = True
        self._is_spine_new = True
        return Status.OK

    def set_channel(self, channel: Channel | str, value: float) -> None:
        """Gives the weight of a face channel."""
        checks.require_ok(self.try_set_channel(checks.member(channel, Channel), checks.number(value)),
            "host.set_channel")

    def try_set_channel(self, channel: Channel, value: float) -> Status:
        if self._is_taped:
            return recorder.host_set_channel(self, channel, value)
        if channel < 0 or channel >= 67:
            return Status.OUT_OF_RANGE
        if not (value >= 0.0 and value <= 1.0):
            return Status.OUT_OF_RANGE
        self._face[channel] = value
        self._has_face = True
        return Status.OK

    def release(self) -> None:
        """Forgets every sample. The character stays where it is, and stands upright."""
        checks.require_ok(self.try_release(), "host.release")

    def try_release(self) -> Status:
        if self._is_taped:
            return recorder.host_release(self)
        self._clear()
        return Status.OK

    def _clear(self) -> None:
        for bone in range(skeleton.BONE_COUNT):
            self._rotations[bone] = QUAT_IDENTITY
            self._is_given[bone] = False
        for channel in range(POSE_CHANNEL_COUNT):
            self._face[channel] = _NOT_GIVEN
        self._has_hips = False
        self._has_root = False
        self._has_face = False
        self._has_bones = False
        self._has_legs = False
        self._is_spine_new = True

    def _refit(self, stage: Stage) -> None:
        self._is_spine_new = True

    def _tick(self, stage: Stage) -> None:
        stage.host_moved_root = self._is_root_new and self._enabled
        stage.host_owns_root = self._has_root and self._enabled and (self._is_root_new or stage.host_owns_root)
        if stage.host_moved_root:
            stage.root = self._root
        if self._is_spine_new or self._has_bones or self._has_legs:
            shown = self._weight * self._faded
            moved = shown if self._has_hips and (self._mask & part.LEGS) != 0 else 0.0
            link = Placement(stage.figure.offsets[Bone.HIPS].lerp(self._hips, moved), self._given(Bone.HIPS, shown))
            for bone in _SPINE:
                link = link.child(stage.figure.offsets[bone], self._given(bone, shown))
            stage.head = link
            stage.head_turn = self._given(Bone.NECK, shown).times(self._given(Bone.HEAD, shown))
        self._is_root_new = False
        self._is_spine_new = False

    def _given(self, bone: Bone, shown: float) -> Quat:
        return (QUAT_IDENTITY if (self._mask & part.of_bone(bone)) == 0
            else QUAT_IDENTITY.blend(self._rotations[bone], shown))

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        mixer.host_placed_root = self._enabled and (self._is_root_new or stage.host_owns_root)
        if mixer.host_placed_root:
            mixer.place_root(self._root)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        mixer.host_posed_legs = self._has_legs and mixer.allows(Bone.HIPS)
        if self._has_hips:
            mixer.move_hips(self._hips.minus(mixer.pose.hips_position))
        if self._has_bones:
            for bone in skeleton.BONES:
                if self._is_given[bone]:
                    mixer.set_rotation(bone, self._rotations[bone])
        if self._has_face:
            for channel in range(POSE_CHANNEL_COUNT):
                if self._face[channel] != _NOT_GIVEN:
                    mixer.set_channel(CHANNEL_BY_VALUE[channel], self._face[channel])
