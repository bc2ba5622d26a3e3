# Generated from mien/rig/FaceRig.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import names, support
from ..math import noise, scalar
from ..pose import part
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from ..script.json import Json
from . import nearest
from .drive import Drive
from .link import Link
from .words import Words

if TYPE_CHECKING:
    from ..body.host_controller import HostController
    from ..pose.pose import Pose
    from .avatar import Avatar
    from .rig_map import RigMap


class FaceRig:
    """Turns the face's channels and expressions into the weights of an avatar's shapes."""

    __slots__ = ("speech", "_channels", "_expressions", "_direct", "_indirect")

    def __init__(self) -> None:
        self.speech = "none"
        self._channels: list[Drive] = []
        self._expressions: list[Drive] = []
        # The drives by which a host's own weight for a shape can be read as a channel, and those of every other shape.
        self._direct: list[Drive] = []
        self._indirect: list[Drive] = []

    def build(self, avatar: Avatar, map: RigMap, turns_eyes: bool, has_jaw: bool) -> str:
        """Returns what is wrong with the map, or "". With `turns_eyes`, the eyeLook channels are left out."""
        links: list[Link] = []
        for link in map.face:
            links.append(Link(link.ours, link.theirs, FaceRig._share_of(link, map)))
        for link in map.approximated:
            links.append(link)
        spoken: list[str] = []
        opens_jaw = False
        for link in links:
            if link.ours not in names.CHANNEL:
                return Json.quoted(link.ours) + " is no channel"
            if support.index_of(names.CHANNEL, link.ours) >= Channel.VISEME_PP + 0:
                spoken.append(link.theirs)
            opens_jaw = opens_jaw or link.ours == "jawOpen"
        best = "visemes" if len(spoken) > 0 else "arkit" if opens_jaw else "jaw" if has_jaw else "none"
        self.speech = best if map.speech == "" or map.speech == "none" else map.speech

        for index in range(len(links)):
            link = links[index]
            channel = CHANNEL_BY_VALUE[support.index_of(names.CHANNEL, link.ours)]
            part_ = part.of_channel(channel)
            is_viseme = channel >= Channel.VISEME_SIL
            if link.theirs not in avatar.shape_names:
                return FaceRig._missing(avatar, link)
            if (is_viseme and self.speech != "visemes") or (part_ == part.EYES and turns_eyes):
                continue
            opens_mouth = not is_viseme and link.theirs in spoken
            self._channels.append(Drive(channel, support.index_of(avatar.shape_names, link.theirs), link.weight,
                opens_mouth, False))
            if index < len(map.face) and not is_viseme and not opens_mouth:
                self._direct.append(self._channels[len(self._channels) - 1])
        for link in map.expressions:
            if link.theirs not in avatar.shape_names:
                return FaceRig._missing(avatar, link)

            # VRoid keeps the brows, eyes and mouth of an emotion apart. Any other shape may hold all three.
            words = Words(link.theirs)
            is_brows = "brw" in words.all
            moves_lips = not is_brows and "eye" not in words.all
            moves_lids = not is_brows and "mth" not in words.all
            shape = support.index_of(avatar.shape_names, link.theirs)
            self._expressions.append(Drive(noise.hash_text(0, link.ours), shape, link.weight, moves_lips, moves_lids))
        self._find_indirect()
        return ""

    def _find_indirect(self) -> None:
        taken: list[int] = []
        for drive in self._direct:
            taken.append(drive.shape)
        for drive in self._channels:
            is_mouth = part.of_channel(CHANNEL_BY_VALUE[drive.source]) == part.MOUTH
            if drive.shape not in taken:
                self._indirect.append(Drive(drive.source, drive.shape, drive.weight, is_mouth, False))
        for drive in self._expressions:
            if drive.shape not in taken:
                self._indirect.append(drive)

    @staticmethod
    def _share_of(link: Link, map: RigMap) -> float:
        """A shape for both sides, such as one blink for two eyes, is driven by each side in part."""
        sharers = 0
        for other in map.face:
            sharers += 1 if other.theirs == link.theirs and Words(other.ours).side() != "" else 0
        return 1.0 if Words(link.ours).side() == "" else 1.0 / sharers

    @staticmethod
    def _missing(avatar: Avatar, link: Link) -> str:
        hint = nearest.hint(link.theirs, avatar.shape_names)
        return ("the rig map's " + Json.quoted(link.ours) + " names a shape that the avatar lacks, "
            + Json.quoted(link.theirs) + hint)

    def is_empty(self) -> bool:
        return len(self._channels) + len(self._expressions) == 0

    def uses(self, channel: Channel) -> bool:
        for drive in self._channels:
            if drive.source == channel:
                return True
        return False

    def mark_driven(self, shapes: list[bool]) -> None:
        for drive in self._channels:
            shapes[drive.shape] = True
        for drive in self._expressions:
            shapes[drive.shape] = True

    def apply(self, pose: Pose, weights: list[float]) -> None:
        for shape in range(len(weights)):
            weights[shape] = 0.0
        apart = FaceRig._lips_apart(pose)
        is_within = True

        # Speech takes one route: with any other, the ARKit channels bring only what lies beneath it.
        speaks_arkit = self.speech == "arkit"
        for drive in self._channels:
            channel = CHANNEL_BY_VALUE[drive.source]
            value = (pose.weight(channel)
                if speaks_arkit or channel >= Channel.VISEME_SIL else pose.silent_weight(channel))
            if value != 0.0:
                weights[drive.shape] += (value * drive.weight
                    * (apart if drive.yields_to_lips and not speaks_arkit else 1.0))
                is_within = is_within and FaceRig._is_weight(weights[drive.shape])
        for drive in self._expressions:
            weights[drive.shape] += pose.expression_weight(drive.source) * drive.weight * FaceRig._room(pose, drive)
            is_within = is_within and FaceRig._is_weight(weights[drive.shape])
        if is_within:
            return
        for shape in range(len(weights)):
            weights[shape] = scalar.clamp(weights[shape], 0.0, 1.0)

    @staticmethod
    def _is_weight(value: float) -> bool:
        return value >= 0.0 and value <= 1.0

    def give(self, given: list[float], host: HostController) -> None:
        """Gives the host's own weights as the channels that they stand for, so that the layers act on top."""
        for drive in self._direct:
            host.try_set_channel(CHANNEL_BY_VALUE[drive.source], given[drive.shape])

    def keep(self, pose: Pose, given: list[float], weights: list[float]) -> None:
        """Keeps those of the host's weights that stand for no one channel, unless they would part lips or lids."""
        for drive in self._indirect:
            weights[drive.shape] = max(weights[drive.shape], given[drive.shape] * FaceRig._room(pose, drive))

    @staticmethod
    def _lips_apart(pose: Pose) -> float:
        return 1.0 - max(pose.weight(Channel.VISEME_PP), pose.weight(Channel.VISEME_FF))

    @staticmethod
    def _room(pose: Pose, drive: Drive) -> float:
        open = 1.0 - max(pose.weight(Channel.EYE_BLINK_LEFT), pose.weight(Channel.EYE_BLINK_RIGHT))
        return (FaceRig._lips_apart(pose) if drive.yields_to_lips else 1.0) * (open if drive.yields_to_lids else 1.0)
