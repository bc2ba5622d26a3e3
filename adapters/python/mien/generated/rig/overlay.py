# Generated from mien/rig/Overlay.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.status import Status
from ..face import flipbook
from ..math import scalar
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..pose import skeleton
from ..pose.bone import Bone
from ..speech.viseme import Viseme
from .avatar import DEEPEST as AVATAR_DEEPEST

if TYPE_CHECKING:
    from ..character import Character
    from ..pose.pose import Pose
    from .rig import Rig

# Metres and radians by which an object may differ from where it was left, as hosts round what they store.
_ROUNDING: Final = 0.0001
_WALKING_SLACK: Final = 0.002

# A walk goes on while the host's physics settles the object by this many metres.
_SETTLING: Final = 0.05

# It also goes on when the host lifts or lowers the object by this many in a frame, as onto a step.
_STEPPING: Final = 0.5


class Overlay:
    """Lays a character over a model that lives in a host's scene, where the host may move and animate it too.

    The object is the host's transform that carries the model. Model space is the object's place and rotation, at
    the world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the
    character, call `place`, give any nodes and shapes that the host has animated, call `solve`, and read the
    result. None of it allocates.
    """

    __slots__ = ("order", "weights", "object", "moves_object", "viseme", "lids_shut", "_metres_per_unit", "_model",
        "_is_placed", "_parent", "_parent_before", "_errands", "_given", "_solved", "_is_given", "_given_weights",
        "_has_nodes", "_had_nodes", "_has_shapes", "_had_shapes", "_joint_of", "_turns")

    def __init__(self, rig: Rig) -> None:
        # Indices into the rig's `nodes`, each after its ancestors.
        self.order: list[int] = []
        # A weight from 0 to 1 for each of the avatar's shapes.
        self.weights = [0.0] * rig.shape_count()
        # Where the object is, in the host's world.
        self.object = PLACEMENT_ORIGIN
        # Whether the character has moved the object, so that the host must put it at `object`.
        self.moves_object = False
        # The one mouth to show on a face of sprites or textures.
        self.viseme = Viseme.SIL
        self.lids_shut = False
        self._metres_per_unit = 1.0
        self._model = PLACEMENT_ORIGIN
        self._is_placed = False
        # What carries the object: as it is, and as it was at the last `place`.
        self._parent = PLACEMENT_ORIGIN
        self._parent_before = PLACEMENT_ORIGIN
        # How many walks had been ordered by the last `solve`.
        self._errands = 0
        # The nodes in model space: as given, and as solved.
        self._given: list[Placement] = []
        self._solved: list[Placement] = []
        self._is_given: list[bool] = []
        self._given_weights = [0.0] * rig.shape_count()
        self._has_nodes = False
        self._had_nodes = False
        self._has_shapes = False
        self._had_shapes = False
        # Each Bone's index among the rig's nodes, or -1; and its rotation from the root, as the host has it.
        self._joint_of: list[int] = []
        self._turns: list[Quat] = []
        self._metres_per_unit = rig.metres_per_unit
        self._model = rig._model
        index = 0
        while index < len(skeleton.BONES):
            index += 1
            self._joint_of.append(-1)
            self._turns.append(QUAT_IDENTITY)
        for index2 in range(len(rig._joints)):
            self._joint_of[rig._joints[index2].bone] = index2
            self._given.append(PLACEMENT_ORIGIN)
            self._solved.append(PLACEMENT_ORIGIN)
            self._is_given.append(False)
        for depth in range(AVATAR_DEEPEST + 1):
            for index2 in range(len(rig._joints)):
                if rig._joints[index2].depth == depth:
                    self.order.append(index2)

    def point(self, world: Vec3) -> Vec3:
        """A point of the host's world, as the character's commands take it."""
        return world.scaled(self._metres_per_unit)

    def in_world(self, place: Vec3) -> Vec3:
        """A point of the character's, such as an end of its probe, in the host's world."""
        return place.scaled(1.0 / self._metres_per_unit)

    def set_parent(self, position: Vec3, rotation: Quat) -> None:
        """Says where the object's parent is, before `place`. A walk rides on a parent that moves, if it does not
        tilt.
        """
        if self.point(position).is_place() and rotation.is_rotation():
            self._parent = Placement(position, rotation.normalized())

    def place(self, character: Character, position: Vec3, rotation: Quat) -> Status:
        """Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk,
        unless only its height has changed, or the walk was ordered since the last `solve`.
        """
        if not (self.point(position).is_place() and rotation.is_rotation()):
            return Status.OUT_OF_RANGE
        now = Placement(position, rotation.normalized())
        is_walking = character.walk.is_walking
        slack = (_WALKING_SLACK if is_walking else _ROUNDING) + 4e-7 * self.point(position).length()
        is_under_way = self._is_placed and character.walk._is_under_way()
        if is_under_way:
            self._ride(character, now, slack)
        self._parent_before = self._parent
        if self._is_placed and self._is_near(self.object, now, slack, _SETTLING if is_walking else slack):
            return Status.OK
        if is_under_way and self._is_near(self.object, now, slack, _STEPPING):
            # On ground of its own the character knows best, and the next `solve` puts the object back.
            rise = Vec3(0.0, position.y - self.object.position.y, 0.0)
            if character.walk._ground.is_level():
                character.walk._carry(self.point(rise), QUAT_IDENTITY)
            self.object = Placement(self.object.position.plus(rise), self.object.rotation)
            return Status.OK
        self.object = now
        self._is_placed = True
        character.walk._spare_errand_after(self._errands)
        return self._give_root(character)

    def set_node(self, index: int, position: Vec3, rotation: Quat) -> None:
        """Gives the rig's node at `index`, in model space, for the next `solve`. One that is left out follows its
        parent.
        """
        if index < 0 or index >= len(self._given) or not (self.point(position).is_place() and rotation.is_rotation()):
            return
        self._given[index] = Placement(position, rotation.normalized())
        self._is_given[index] = True
        self._has_nodes = True

    def set_shape(self, shape: int, weight: float) -> None:
        """Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next `solve`."""
        if shape >= 0 and shape < len(self._given_weights) and weight > 0.0:
            self._given_weights[shape] = scalar.clamp(weight, 0.0, 1.0)
            self._has_shapes = True

    def solve(self, rig: Rig, character: Character) -> None:
        """Puts the character's layers over what was given. `rig` is the one that this was made for."""
        if self._had_nodes and not self._has_nodes:
            character.host.try_release()
            if self._is_placed and not character.walk.is_walking:
                self._give_root(character)
        if self._has_nodes:
            self._give_bones(rig, character)
        if self._has_shapes or self._had_shapes:
            rig._face.give(self._given_weights, character.host)
        self._take(rig, character.pose())

        self._errands = character.walk._errands
        self._had_nodes = self._has_nodes
        self._had_shapes = self._has_shapes
        self._has_nodes = False
        self._has_shapes = False
        end = len(self._is_given)
        for index in range(end):
            self._is_given[index] = False
        for shape in range(len(self._given_weights)):
            self._given_weights[shape] = 0.0

    def position(self, index: int) -> Vec3:
        """Where the rig's node at `index` is, in model space. A host needs it only if the rig `moves_node`."""
        return self._solved[index].position

    def rotation(self, index: int) -> Quat:
        """How the rig's node at `index` is turned, in model space."""
        return self._solved[index].rotation

    def _ride(self, character: Character, now: Placement, slack: float) -> None:
        """If the object has gone with its parent, and has not merely changed parents, takes the walk along too."""
        if self._is_near(self._parent_before, self._parent, 1e-6, 1e-6):
            return
        turn = Quat.about_y(self._parent.rotation.times(self._parent_before.rotation.inverse()).forward().yaw())
        move = Placement(self._parent.position.minus(turn.rotate(self._parent_before.position)), turn)
        carried = move.child(self.object.position, self.object.rotation)
        if self._is_near(carried, now, slack, _SETTLING):
            character.walk._carry(self.point(move.position), turn)
            self.object = carried

    def _is_near(self, one: Placement, other: Placement, slack: float, rise: float) -> bool:
        shift = self.point(other.position.minus(one.position))
        return (shift.with_y(0.0).length() <= slack and abs(shift.y) <= rise
            and 1.0 - abs(other.rotation.dot(one.rotation)) <= slack * slack / 8.0)

    def _give_root(self, character: Character) -> Status:
        turn = self.object.rotation.times(self._model.rotation.inverse())
        return character.host.try_set_root(self.point(self.object.position).minus(turn.rotate(self._model.position)),
            turn)

    def _give_bones(self, rig: Rig, character: Character) -> None:
        for bone in skeleton.BONES:
            above = QUAT_IDENTITY if bone == Bone.HIPS else self._turns[skeleton.PARENTS[bone]]
            index = self._joint_of[bone]
            self._turns[bone] = above
            if index >= 0 and self._is_given[index]:
                own = rig._joints[index].own
                self._turns[bone] = self._model.rotation.times(self._given[index].rotation).times(
                    own.rotation.inverse())
                if bone == Bone.HIPS:
                    character.host.try_set_hips(self._model.to_world(self.point(self._given[index].position)))
            character.host.try_set_bone(bone, above.inverse().times(self._turns[bone]))

    def _take(self, rig: Rig, pose: Pose) -> None:
        space = pose.root.child(self._model.position, self._model.rotation)
        reached = Placement(space.position.scaled(1.0 / self._metres_per_unit), space.rotation)
        self.moves_object = not self._is_near(self.object, reached, 1e-6, 1e-6)
        if self.moves_object:
            self.object = reached
        end = len(self._solved)
        for index in range(end):
            node = rig._placement(pose, index)
            self._solved[index] = Placement(space.to_local(node.position).scaled(1.0 / self._metres_per_unit),
                space.rotation.inverse().times(node.rotation))
        rig._face.apply(pose, self.weights)
        if self._has_shapes:
            rig._face.keep(pose, self._given_weights, self.weights)
        self.viseme = flipbook.viseme(pose)
        self.lids_shut = flipbook.lids_shut(pose)
