# Generated from mien/rig/Rig.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import names, support
from ..math import trig
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..pose import part, skeleton
from ..pose.bone import BONE_BY_VALUE, Bone
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from ..pose.figure import Figure
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from ..script import number_text
from ..script.json import Json
from . import nearest
from .face_rig import FaceRig
from .joint import Joint
from .t_pose import TPose

if TYPE_CHECKING:
    from ..pose.pose import Pose
    from .avatar import Avatar
    from .rig_map import RigMap
    from .rig_pose import RigPose

# A body is these at least.
_ESSENTIAL: Final[tuple[Bone, ...]] = (Bone.HIPS, Bone.HEAD, Bone.LEFT_UPPER_LEG, Bone.LEFT_LOWER_LEG, Bone.LEFT_FOOT,
    Bone.RIGHT_UPPER_LEG, Bone.RIGHT_LOWER_LEG, Bone.RIGHT_FOOT)

# How far a jaw bone turns when jawOpen is 1. Tuned by eye.
_JAW_TRAVEL: Final = 24.0 * trig.DEGREE

# Degrees that eyes turn at the most when they are shapes, and when they cannot turn at all.
_SHAPE_EYE_RANGE: Final = 35.0
_FIXED_EYE_RANGE: Final = 0.5


class Rig:
    """Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.

    A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to
    take its bone's rotation, and eyes and feet are exactly where the pose has them.
    """

    __slots__ = ("problem", "metres_per_unit", "figure", "nodes", "missing_bones", "dropped_channels", "unused_shapes",
        "notes", "summary", "_model", "_joints", "_face", "_driven_shapes")

    def __init__(self, avatar: Avatar, map: RigMap) -> None:
        # Why the avatar cannot be used, or "".
        self.problem = ""
        # 1, unless the file's numbers are evidently not metres.
        self.metres_per_unit = 1.0
        # The avatar's build, which `Character._fit` takes.
        self.figure = Figure()
        # The nodes that it drives.
        self.nodes: list[int] = []
        self.missing_bones: list[str] = []
        # The channels that reach nothing. Those that take another route to the avatar are not among them.
        self.dropped_channels: list[str] = []
        self.unused_shapes: list[str] = []
        # What a user should know, a sentence each.
        self.notes: list[str] = []
        # What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log.
        self.summary = ""
        # The avatar's own space, in metres, as seen from the root when the avatar stands where it was modelled.
        self._model = PLACEMENT_ORIGIN
        self._joints: list[Joint] = []
        self._face = FaceRig()
        self._driven_shapes: list[bool] = []
        for _ in range(len(avatar.shape_names)):
            self._driven_shapes.append(False)
        fault = (avatar._fault() if avatar._fault() != "" else map.problem
            if map.problem != "" else self._build(avatar, map))
        self.problem = fault
        told = "The avatar cannot be used: " + fault + "." if fault != "" else self._summarize(map)
        self.summary = told

    def shape_count(self) -> int:
        return len(self._driven_shapes)

    def drives_shape(self, shape: int) -> bool:
        return self._driven_shapes[shape]

    def moves_node(self, index: int) -> bool:
        """Whether the node at that index of `nodes` takes a translation as well as a rotation."""
        return self._joints[index].is_loose

    def apply(self, pose: Pose, output: RigPose) -> None:
        """`output` must have been made for this rig. It allocates nothing."""
        self._face.apply(pose, output.weights)
        for index in range(len(self._joints)):
            self._apply_node(pose, index, output)

    def _apply_node(self, pose: Pose, index: int, output: RigPose) -> None:
        joint = self._joints[index]
        if joint.is_plain:
            back = joint.parent.rotation.inverse()
            output._store(index, back.rotate(pose.figure.offsets[joint.bone]).scaled(joint.scale),
                back.times(pose.local_rotation(joint.bone)).times(joint.own.rotation))
            return
        own = self._placement(pose, index)
        base = PLACEMENT_ORIGIN if joint.anchor < 0 else self._frame(pose, BONE_BY_VALUE[joint.anchor])
        parent = base.child(joint.parent.position, joint.parent.rotation)
        output._store(index, parent.to_local(own.position).scaled(joint.scale),
            parent.rotation.inverse().times(own.rotation))

    def _placement(self, pose: Pose, index: int) -> Placement:
        """Where the node at that index of `nodes` is in the world."""
        return self._frame(pose, self._joints[index].bone).child(self._joints[index].own.position,
            self._joints[index].own.rotation)

    def _frame(self, pose: Pose, bone: Bone) -> Placement:
        rotation = pose.world_rotation(bone)
        if bone != Bone.JAW or self._face.speech != "jaw":
            return Placement(pose.world_position(bone), rotation)
        opening = max(0.0, pose.weight(Channel.JAW_OPEN) - pose.weight(Channel.MOUTH_CLOSE))
        return Placement(pose.world_position(bone), rotation.times(Quat.about_x(_JAW_TRAVEL * opening)))

    def _build(self, avatar: Avatar, map: RigMap) -> str:
        found: list[int] = []
        for _ in range(skeleton.BONE_COUNT):
            found.append(-1)
        for link in map.bones:
            node = support.index_of(avatar.node_names, link.theirs)
            entry = "the rig map's " + Json.quoted(link.ours)
            if node < 0:
                return (entry + " names a node that the avatar lacks, " + Json.quoted(link.theirs)
                    + nearest.hint(link.theirs, avatar.node_names))
            if node in found or link.ours not in names.BONE:
                return entry + " is no bone, or names a node that another bone has, " + Json.quoted(link.theirs)
            found[support.index_of(names.BONE, link.ours)] = node
        turns_eyes = found[Bone.LEFT_EYE] >= 0 and found[Bone.RIGHT_EYE] >= 0
        face_fault = self._face.build(avatar, map, turns_eyes, found[Bone.JAW] >= 0)
        if face_fault != "":
            return face_fault
        has_body = True
        for bone in _ESSENTIAL:
            has_body = has_body and found[bone] >= 0
        if not has_body and self._face.is_empty() and self._face.speech != "jaw":
            return "it is not a humanoid: its bones hold no hips, head and two legs, and its shapes no face"

        # With no body to stand on, only the neck and what is above it can be placed.
        for bone in skeleton.BONES:
            if not has_body and (bone < Bone.NECK or bone >= Bone.LEFT_UPPER_LEG):
                found[bone] = -1
        for node in found:
            scale_fault = "" if node < 0 else self._check_scales(avatar, avatar._nodes[node].parent)
            if scale_fault != "":
                return scale_fault
        rest = TPose()
        body_fault = rest.measure(avatar, found, has_body, self.figure)
        if body_fault != "":
            return body_fault
        self.metres_per_unit = rest.metres_per_unit
        self._model = Placement(rest.shift(has_body, self.figure), rest.alignment)
        for bone in skeleton.BONES:
            if found[bone] >= 0:
                self._add_joint(avatar, found, rest, bone)
        looks_by_shapes = self._face.uses(Channel.EYE_LOOK_OUT_LEFT) or self._face.uses(Channel.EYE_LOOK_IN_LEFT)
        self.figure.eye_range = (max(avatar._eye_limit(), _FIXED_EYE_RANGE) if turns_eyes else _SHAPE_EYE_RANGE
            if looks_by_shapes else _FIXED_EYE_RANGE)
        for link in map.expressions:
            self.figure.expressions.append(link.ours)
        self._report(avatar, found, has_body, turns_eyes, looks_by_shapes)
        return ""

    def _check_scales(self, avatar: Avatar, node: int) -> str:
        """A rotation cannot be carried through a mirrored or flattened node, and only roughly through a stretched
        one.
        """
        if node < 0:
            return ""
        scale = avatar._nodes[node].scale
        least = min(scale.x, min(scale.y, scale.z))
        name = "node " + Json.quoted(avatar.node_names[node])
        if least <= 0.0:
            return "the " + name + " has a scale of zero or less; apply its scale, and export it again"
        note = "The " + name + " is stretched along one axis, so eyes and feet will miss. Apply its scale."
        if max(scale.x, max(scale.y, scale.z)) > 1.01 * least and note not in self.notes:
            self.notes.append(note)
        return self._check_scales(avatar, avatar._nodes[node].parent)

    def _add_joint(self, avatar: Avatar, found: list[int], rest: TPose, bone: Bone) -> None:
        node = found[bone]
        parent = avatar._nodes[node].parent
        carrier = parent
        while carrier >= 0 and carrier not in found:
            carrier = avatar._nodes[carrier].parent
        anchor = -1 if carrier < 0 else support.index_of(found, carrier)
        elder = skeleton.PARENTS[bone]
        while elder != Bone.HIPS and found[elder] < 0:
            elder = skeleton.PARENTS[elder]

        still = Placement(avatar._world_position(parent).scaled(self.metres_per_unit), avatar._world_rotation(parent))
        above = still if anchor < 0 else self._within(avatar, rest, anchor, parent)
        scale = 1.0 / (self.metres_per_unit * max(avatar._world_scale(parent), 1e-12))
        is_loose = bone == Bone.HIPS or anchor != elder
        self.nodes.append(node)
        own = self._within(avatar, rest, bone, node)
        is_plain = (bone != Bone.HIPS and bone != Bone.JAW and anchor == skeleton.PARENTS[bone]
            and own.position.length() + above.position.length() < 1e-12)
        self._joints.append(Joint(bone, own, anchor, above, scale, is_loose, avatar._depth(node), is_plain))

    def _within(self, avatar: Avatar, rest: TPose, bone: int, node: int) -> Placement:
        """A node in the T-pose, in the frame of the bone that it moves with."""
        position = rest.alignment.rotate(avatar._world_position(node)).scaled(self.metres_per_unit)
        turn = rest.corrections[bone]
        return Placement(turn.rotate(position.minus(rest.positions[bone])),
            turn.times(rest.alignment).times(avatar._world_rotation(node)))

    def _summarize(self, map: RigMap) -> str:
        speech = ("ARKit shapes" if self._face.speech == "arkit" else "the jaw"
            if self._face.speech == "jaw" else self._face.speech)
        count = number_text.format(len(self.nodes) + 0.0) + " bones and " + number_text.format(len(map.face) + 0.0)
        approximated: list[str] = []
        for link in map.approximated:
            if link.ours not in approximated:
                approximated.append(link.ours)
        text = "Bound " + count + " face channels." + ("" if speech == "none" else " Speech moves " + speech + ".")
        for note in self.notes:
            text += "\n" + note
        return (text + Rig._listed("Approximated", approximated) + Rig._listed("Bones missing", self.missing_bones)
            + Rig._listed("Channels dropped", self.dropped_channels) + Rig._listed("Shapes unused", self.unused_shapes))

    @staticmethod
    def _listed(title: str, names: list[str]) -> str:
        text = ""
        for i in range(12 if len(names) > 12 else len(names)):
            text += ("\n" + title + ": " if i == 0 else ", ") + names[i]
        return text + " and " + number_text.format(len(names) - 12.0) + " more" if len(names) > 12 else text

    def _report(self, avatar: Avatar, found: list[int], has_body: bool, turns_eyes: bool,
            looks_by_shapes: bool) -> None:
        for bone in skeleton.BONES:
            if found[bone] < 0:
                self.missing_bones.append(names.BONE[bone])
        for index in range(POSE_CHANNEL_COUNT):
            channel = CHANNEL_BY_VALUE[index]
            is_spoken_elsewhere = (channel >= Channel.VISEME_SIL
                and (self._face.speech == "arkit" or self._face.speech == "jaw"))
            is_by_bone = (turns_eyes if part.of_channel(channel) == part.EYES
                else channel == Channel.JAW_OPEN and self._face.speech == "jaw")
            if not self._face.uses(channel) and not is_spoken_elsewhere and not is_by_bone:
                self.dropped_channels.append(names.CHANNEL[index])
        self._face.mark_driven(self._driven_shapes)
        for shape in range(len(self._driven_shapes)):
            if not self._driven_shapes[shape]:
                self.unused_shapes.append(avatar.shape_names[shape])

        if not has_body:
            self.notes.append("It has no body, so its head is carried where a standard body's would be.")
        if self.metres_per_unit != 1.0:
            self.notes.append("Its numbers are not metres, so distances are scaled to its units.")
        if not turns_eyes and not looks_by_shapes:
            self.notes.append("Its eyes cannot turn, so its head does the looking.")
        elif turns_eyes and avatar._eye_limit() < 55.0:
            self.notes.append("Its eyes turn only a little, and its head makes up the rest.")
        if self._face.speech == "none":
            self.notes.append("It has no mouth shapes and no jaw bone that could be told, so it cannot show speech.")
        elif self._face.speech == "visemes" and not self._face.uses(Channel.VISEME_PP):
            self.notes.append("It has no shape for p, b and m, so its mouth returns to rest for them.")
        if not self._face.uses(Channel.EYE_BLINK_LEFT):
            self.notes.append("It has no shape that shuts its eyes, so it cannot blink.")
