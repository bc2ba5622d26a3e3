# Generated from mien/pose/Mixer.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..math import scalar
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.vec3 import ZERO as VEC3_ZERO
from . import bone_set, part, skeleton
from .bone import BONE_BY_VALUE, Bone
from .channel import Channel
from .pose import Pose
from .pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from .pose import MOST_EXPRESSIONS as POSE_MOST_EXPRESSIONS

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..math.vec3 import Vec3
    from .figure import Figure


class Mixer:
    """The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer
    applies that controller's weight and mask.
    """

    __slots__ = ("pose", "host_placed_root", "host_posed_legs", "_stillness", "_walk_lent", "_walk_carried",
        "_legs_claimed", "_left_arm_claimed", "_right_arm_claimed", "_walk_has_legs", "_legs_in_demand", "_coarseness",
        "_eye_line", "_eye_gap", "_fineness", "_weight", "_mask")

    def __init__(self) -> None:
        # The pose so far. Its `world` is not filled until every layer is done: use `placement`.
        self.pose = Pose()
        # Whether the host, and not walking, placed the root of this pose.
        self.host_placed_root = False
        # Whether the host's own animation has posed the hips or legs.
        self.host_posed_legs = False
        # How far a clip has paused the idle motion, from 0 to 1.
        self._stillness = 0.0
        # How far walking has lent its limbs to the stride controller. Walking sets it for every pose.
        self._walk_lent = 0.0
        # How the floor has moved under those limbs since the last tick, at the standard body's size.
        self._walk_carried = PLACEMENT_ORIGIN
        self._legs_claimed = 0.0
        self._left_arm_claimed = 0.0
        self._right_arm_claimed = 0.0
        # Whether walking is sure to bend both legs afresh, so that no layer beneath it need.
        self._walk_has_legs = False
        # Whether a clip or a host's own controller may read or claim the legs.
        self._legs_in_demand = False
        # The level of detail, which lies between two whole levels as it changes.
        self._coarseness = 0.0
        self._eye_line = VEC3_ZERO
        self._eye_gap = 0.0
        # The share of this layer that shows at that level.
        self._fineness = 1.0
        self._weight = 1.0
        self._mask = part.ALL
        self._measure_eyes()

    def _fit(self, figure: Figure) -> None:
        self.pose.figure.copy_from(figure)
        self.pose._stale = bone_set.ALL
        self._measure_eyes()

    def _take_build(self, figure: Figure) -> None:
        """As `_fit`, without the expressions, so it allocates nothing."""
        self.pose.figure._copy_build(figure)
        self.pose._stale = bone_set.ALL
        self._measure_eyes()

    def _measure_eyes(self) -> None:
        self._eye_line = self.pose.figure.offsets[Bone.LEFT_EYE].minus(self.pose.figure.offsets[Bone.RIGHT_EYE])
        self._eye_gap = self._eye_line.length()

    def begin(self, time: float) -> None:
        """Starts a new pose, at rest."""
        self.pose.time = time
        self.pose.root = PLACEMENT_ORIGIN
        self.pose.hips_position = self.pose.figure.offsets[Bone.HIPS]
        self.pose._clear()
        self.host_placed_root = False
        self.host_posed_legs = False
        self._stillness = 0.0
        self._legs_claimed = 0.0
        self._left_arm_claimed = 0.0
        self._right_arm_claimed = 0.0
        self._legs_in_demand = False

    def begin_layer(self, layer_weight: float, layer_mask: int) -> None:
        self._weight = layer_weight * self._fineness
        self._mask = layer_mask

    def _shows_below(self, level: int) -> bool:
        """Fades what follows, if it is left out from that level of detail on. Returns whether any of it shows."""
        self._fineness = self._share_below(level)
        return self._fineness > 0.0

    def _share_below(self, level: int) -> float:
        """The same for a part of a layer, which applies the share itself."""
        return 1.0 if self._coarseness == 0.0 else 1.0 - scalar.smoothstep(self._coarseness, level - 1.0, float(level))

    def finish(self) -> None:
        self._finish_face()
        self.pose._solve()

    def _finish_face(self) -> None:
        # A squint closes the eye too, so it gives way to the lid: together they never pass 1.
        self.pose.face[Channel.EYE_SQUINT_LEFT] *= 1.0 - self.pose.face[Channel.EYE_BLINK_LEFT]
        self.pose.face[Channel.EYE_SQUINT_RIGHT] *= 1.0 - self.pose.face[Channel.EYE_BLINK_RIGHT]

    def place_root(self, root: Placement) -> None:
        """Puts the whole character somewhere. Weights and masks do not apply."""
        self.pose.root = root

    def set_channel(self, channel: Channel, value: float, amount: float = 1.0) -> None:
        """Takes a channel `amount` of the way to `value`."""
        if self._mask != part.ALL and (self._mask & part.of_channel(channel)) == 0:
            return
        self._blend_channel(channel, value, amount * self._weight)
        self.pose._drive_channel(channel)

    def _blend_channel(self, channel: Channel, value: float, share: float) -> None:
        """The arithmetic of `set_channel` alone, for a caller that has seen to the weight, the mask and the marking."""
        mixed = value if share == 1.0 else self.pose.face[channel] * (1.0 - share) + value * share
        self.pose.face[channel] = min(max(mixed, 0.0), 1.0) + 0.0

    def _hold_lids(self) -> bool:
        """Marks both eyes' blink and wide channels as driven, and returns true, if the mask allows."""
        if (self._mask & part.LIDS) == 0:
            return False
        self.pose._driven_first = (self.pose._driven_first | (support.shift_left(1,
            Channel.EYE_BLINK_LEFT) | support.shift_left(1, Channel.EYE_WIDE_LEFT) | support.shift_left(1,
            Channel.EYE_BLINK_RIGHT) | support.shift_left(1, Channel.EYE_WIDE_RIGHT)))
        return True

    def _hold_looks(self) -> bool:
        """The same for the four eyeLook channels of each eye."""
        if (self._mask & part.EYES) == 0:
            return False
        self.pose._driven_first = (self.pose._driven_first | (support.shift_left(15,
            Channel.EYE_LOOK_DOWN_LEFT) | support.shift_left(15, Channel.EYE_LOOK_DOWN_RIGHT)))
        return True

    def _set_held(self, channel: Channel, value: float, amount: float) -> None:
        """As `set_channel`, for a channel that this layer holds, and a `value` and an `amount` from 0 to 1."""
        share = amount * self._weight
        face = self.pose.face
        face[channel] = face[channel] * (1.0 - share) + value * share

    def _set_opposed(self, positive: Channel, negative: Channel, value: float) -> None:
        """Sets two held channels that pull opposite ways: the one on the side of `value` to its size, the other to
        0.
        """
        face = self.pose.face
        face[positive] *= 1.0 - self._weight
        face[negative] *= 1.0 - self._weight
        if value > 0.0:
            face[positive] += value * self._weight if value < 1.0 else self._weight
        else:
            face[negative] += -value * self._weight if value > -1.0 else self._weight

    def add_to_channel(self, channel: Channel, value: float) -> None:
        self.set_channel(channel, self.pose.face[channel] + value)

    def show_expression(self, key: int, level: float) -> None:
        """Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up."""
        if (self._mask & (part.MOUTH | part.UPPER_FACE)) == 0:
            return
        for i in range(self.pose._expression_count):
            if self.pose._expression_keys[i] == key:
                self.pose._expression_weights[i] = scalar.lerp(self.pose._expression_weights[i], 1.0,
                    level * self._weight)
                return
        if self.pose._expression_count == POSE_MOST_EXPRESSIONS:
            return
        self.pose._expression_keys[self.pose._expression_count] = key
        self.pose._expression_weights[self.pose._expression_count] = level * self._weight
        self.pose._expression_count += 1

    def begin_speech(self) -> None:
        """Remembers the mouth before speech is written over it."""
        self.pose._has_speech = True
        for channel in range(Channel.JAW_FORWARD, POSE_CHANNEL_COUNT):
            self.pose._silent_face[channel] = self.pose.face[channel]

    def _hold_channels(self, first: int, second: int, third: int) -> None:
        """Marks channels as driven, in the three words in which a Pose keeps that."""
        self.pose._driven_first = self.pose._driven_first | first
        self.pose._driven_second = self.pose._driven_second | second
        self.pose._driven_third = self.pose._driven_third | third

    def hush(self, channel: Channel, amount: float) -> None:
        """Takes a channel of that remembered mouth `amount` of the way to zero."""
        self.pose._silent_face[channel] *= 1.0 - amount * self._weight

    def set_rotation(self, bone: Bone, rotation: Quat, amount: float = 1.0) -> None:
        """Takes a bone `amount` of the way to `rotation`, which is relative to its parent."""
        if not self.allows(bone):
            return
        share = amount * self._weight
        if share >= 1.0:
            self.pose._turn(bone, rotation)
        else:
            self._turn_partly(bone, rotation, share)

    def _turn_partly(self, bone: Bone, rotation: Quat, share: float) -> None:
        self.pose._turn(bone, self.pose.local_rotation(bone).blend(rotation, share))

    def rotate(self, bone: Bone, turn: Quat) -> None:
        """Turns a bone further, about its parent's axes."""
        if not self.allows(bone):
            return
        if self._weight >= 1.0:
            self.pose._turn_further(bone, turn)
        else:
            self._turn_partly(bone, turn.times(self.pose.local_rotation(bone)), self._weight)

    def hold(self, bone: Bone) -> None:
        """Marks a bone as driven where it stands."""
        if self.allows(bone):
            self.pose._drive_bone(bone)

    def _hold_arms(self) -> None:
        """As `hold`, for every bone of both arms and hands."""
        if (self._mask & part.LEFT_ARM) != 0:
            self.pose._driven_body = self.pose._driven_body | support.shift_left(15, Bone.LEFT_SHOULDER)
            self.pose._driven_fingers = self.pose._driven_fingers | 0x7FFF
        if (self._mask & part.RIGHT_ARM) != 0:
            self.pose._driven_body = self.pose._driven_body | support.shift_left(15, Bone.RIGHT_SHOULDER)
            self.pose._driven_fingers = self.pose._driven_fingers | support.shift_left(0x7FFF, 15)

    def _bend(self, bone: Bone, rotation: Quat, amount: float) -> None:
        """As `set_rotation`, but it favours the way round that passes the T-pose, as a joint does. The shorter way
        from a hanging arm to a raised one flips as they pass half a turn apart.
        """
        share = amount * self._weight
        if share >= 1.0 or not self.allows(bone):
            self.set_rotation(bone, rotation, amount)
            return
        was = self.pose.local_rotation(bone)
        own = 1.0 - share
        its = scalar.signed(share, was.dot(rotation) + 2.0 * was.w * rotation.w)
        self.pose._turn(bone, Quat(was.x * own + rotation.x * its, was.y * own + rotation.y * its,
            was.z * own + rotation.z * its, was.w * own + rotation.w * its).normalized())

    def _claim(self, bone: Bone, amount: float) -> None:
        """Notes that a clip has taken `amount` of the limb that a bone belongs to."""
        part_ = self._mask & part.of_bone(bone)
        if part_ == part.LEGS:
            self._legs_claimed = scalar.lerp(self._legs_claimed, 1.0, amount * self._weight)
        elif part_ == part.LEFT_ARM:
            self._left_arm_claimed = scalar.lerp(self._left_arm_claimed, 1.0, amount * self._weight)
        elif part_ == part.RIGHT_ARM:
            self._right_arm_claimed = scalar.lerp(self._right_arm_claimed, 1.0, amount * self._weight)

    def move_hips(self, offset: Vec3) -> None:
        """Moves the hips further, along the root's axes."""
        if self.allows(Bone.HIPS):
            self.pose.hips_position = self.pose.hips_position.plus(offset.scaled(self._weight))
        self.hold(Bone.HIPS)

    def placement(self, bone: Bone) -> Placement:
        """Where the layers so far have put a bone, in the world."""
        if bone >= Bone.LEFT_THUMB_METACARPAL:
            return self.placement(skeleton.PARENTS[bone]).child(self.pose.figure.offsets[bone],
                self.pose.local_rotation(bone))
        chain = bone_set.of(Bone.HIPS)
        link = bone
        while link != Bone.HIPS:
            chain = chain | support.shift_left(1, link)
            link = skeleton.PARENTS[link]
        return self._along(chain, bone)

    def _along(self, chain: int, last: Bone) -> Placement:
        """The same, by way of a BoneSet in which each bone up to `last` hangs from the one before."""
        link = self.pose.root
        for index in range(last + 1):
            if (support.shift_right(chain, index) & 1) != 0:
                offset = self.pose.hips_position if index == 0 else self.pose.figure.offsets[index]
                link = link.child(offset, self.pose.local_rotation(BONE_BY_VALUE[index]))
        return link

    def allows(self, bone: Bone) -> bool:
        return self._mask == part.ALL or (self._mask & part.of_bone(bone)) != 0
