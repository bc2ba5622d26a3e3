# Generated from mien/rig/FaceFinder.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import names, support
from ..pose.channel import CHANNEL_BY_VALUE, Channel
from ..pose.pose import CHANNEL_COUNT as POSE_CHANNEL_COUNT
from ..script import number_text
from . import vocabulary
from .link import Link
from .words import Words

if TYPE_CHECKING:
    from .avatar import Avatar

_SIDES: Final = "l r left right"

# With this many visemes, speech is better through them than through ARKit's channels.
_RICH_IN_VISEMES: Final = 8


class FaceFinder:
    """Matches an avatar's shapes to the face's channels by name, and makes up for those that it lacks."""

    __slots__ = ("links", "stand_ins", "expressions", "speech", "_keys", "_scopes", "_of_eyes")

    def __init__(self, avatar: Avatar) -> None:
        # The shapes of each channel, in order of the channels.
        self.links: list[Link] = []
        self.stand_ins: list[Link] = []
        self.expressions: list[Link] = []
        # "visemes", "arkit", or "" if the shapes cannot speak.
        self.speech = ""
        self._keys: list[str] = []
        self._scopes: list[str] = []
        self._of_eyes: list[bool] = []
        noise = Words.split(vocabulary.NOISE)
        for name in avatar.shape_names:
            words = Words(name)
            scope = Words(words.scope)

            # Older VRoid models have a serial number in front of `Fcl`.
            start = support.index_of(words.all, "fcl") if "fcl" in words.all else 0
            self._keys.append(words.joined(noise, start))
            self._of_eyes.append("eye" in scope.all or "eyes" in scope.all)
            self._scopes.append(words.scope)

        # A shape for one side is better than a shape for both, whichever family it is from.
        for pass_ in range(2):
            self._match_arkit(avatar, pass_ == 1)
            for family in range(vocabulary.FAMILY_COUNT):
                self._match_family(avatar, family, pass_ == 1)
        has_own_looks = not (self._has(Channel.MOUTH_SMILE_LEFT) and self._has(Channel.BROW_DOWN_LEFT))
        if not has_own_looks:
            self.expressions.clear()
        shows_emotions = len(self.expressions) > 0
        self._find_own_expressions(avatar)
        self._choose_speech()
        self._find_stand_ins(shows_emotions)

    def _has(self, channel: Channel) -> bool:
        return FaceFinder._is_in(self.links, names.CHANNEL[channel])

    @staticmethod
    def _is_in(list_: list[Link], ours: str) -> bool:
        for link in list_:
            if link.ours == ours:
                return True
        return False

    def _match_arkit(self, avatar: Avatar, is_for_both_sides: bool) -> None:
        """ARKit's names may follow any prefix, and have their side anywhere: `A14_Eye_Blink_Left`, `eyeBlink_L`."""
        sides = Words.split(_SIDES + " 001 002 003")
        ours: list[Words] = []
        for channel in range(Channel.VISEME_SIL + 0):
            ours.append(Words(names.CHANNEL[channel]))
        stems: list[str] = []
        for words in ours:
            stems.append(words.joined(sides))
        taken = self.links.copy()
        for shape in range(len(self._keys)):
            words = Words(avatar.shape_names[shape])
            first = 0
            while first < len(words.all) and words.joined(sides, first) not in stems:
                first += 1
            stem = words.joined(sides, first)

            # `mouthLeft` and `jawLeft` are too short to trust behind a prefix, or without their side.
            is_vague = stem == "mouth" or stem == "jaw"
            if (stem == "" or (is_vague
                    and (words.side() == "" or (first > 0 and self._keys[shape] != words.joined([], first))))):
                continue
            for channel in range(len(ours)):
                is_for_both = words.side() == "" and ours[channel].side() != ""
                fits = is_for_both or ours[channel].side() == "" or ours[channel].side() == words.side()
                if (stems[channel] == stem and fits and is_for_both == is_for_both_sides
                        and not FaceFinder._is_in(taken, names.CHANNEL[channel])):
                    self._add(self.links, avatar, names.CHANNEL[channel], shape, 0.5 if is_for_both else 1.0)

    def _match_family(self, avatar: Avatar, family: int, is_for_both_sides: bool) -> None:
        # Bare numbers are SAPI's visemes only if there are exactly its 22.
        if family == vocabulary.SAPI and ("21" not in self._keys or "1" not in self._keys or "22" in self._keys):
            return
        taken = self.links.copy()
        shown = self.expressions.copy()
        for entry in Words.split(vocabulary.family(family)):
            parts = Words.split(entry, ord("="))
            sources = Words.split(parts[1], ord("+"))
            for shape in range(len(self._keys)):
                is_vrm = self._scopes[shape] == "vrm:"
                if (self._keys[shape] != parts[0] or is_vrm != (family == vocabulary.VRM)
                        or (len(sources) > 1) != is_for_both_sides):
                    continue
                emotion = Words.split(sources[0], ord("@"))
                if len(emotion) > 1 and not FaceFinder._is_in(shown, emotion[1]):
                    self._add(self.expressions, avatar, emotion[1], shape, 1.0)
                for source in sources:
                    is_viseme = support.index_of(names.CHANNEL, source) >= Channel.VISEME_SIL + 0
                    if (len(emotion) == 1 and not FaceFinder._is_in(taken, source)
                            and not (is_viseme and self._of_eyes[shape])):
                        self._add(self.links, avatar, source, shape, 1.0 / len(sources))

    def _add(self, list_: list[Link], avatar: Avatar, ours: str, shape: int, weight: float) -> None:
        """Two spellings of one shape in one scope would move the same mesh twice, so only the first counts."""
        for link in list_:
            other = support.index_of(avatar.shape_names, link.theirs)
            if (link.ours == ours and self._scopes[other] == self._scopes[shape]
                    and self._keys[other] == self._keys[shape]):
                return
        list_.append(Link(ours, avatar.shape_names[shape], weight))

    def _find_own_expressions(self, avatar: Avatar) -> None:
        """MB-Lab's fe_ shapes, and a VRM's expressions that stand for none of ours, go by their own names."""
        presets = Words.split(vocabulary.family(vocabulary.VRM))
        of_ours: list[str] = []
        for entry in presets:
            if len(Words.split(entry, ord("@"))) == 1:
                of_ours.append(Words.split(entry, ord("="))[0])
        for shape in range(len(self._keys)):
            name = avatar.shape_names[shape]
            words = Words(name)
            is_used = False
            for link in self.links:
                is_used = is_used or link.theirs == name
            is_custom = (self._scopes[shape] == "vrm:" and not is_used and self._keys[shape] not in of_ours
                and self._keys[shape] != "neutral")
            if is_custom or (len(words.all) > 1 and words.all[0] == "fe"):
                self.expressions.append(Link(words.unscoped, name, 1.0))

    def _choose_speech(self) -> None:
        visemes = 0
        for channel in range(Channel.VISEME_PP + 0, POSE_CHANNEL_COUNT):
            visemes += 1 if self._has(CHANNEL_BY_VALUE[channel]) else 0
        speaks_arkit = (self._has(Channel.JAW_OPEN)
            and (visemes < 3 or (self._has(Channel.MOUTH_CLOSE) and self._has(Channel.MOUTH_PUCKER))))
        if visemes >= _RICH_IN_VISEMES or (not speaks_arkit and (self._has(Channel.VISEME_AA) or visemes >= 3)):
            self.speech = "visemes"
        elif speaks_arkit:
            self.speech = "arkit"

    def _find_stand_ins(self, shows_emotions: bool) -> None:
        for entry in Words.split(vocabulary.STAND_INS):
            parts = Words.split(entry, ord("="))
            is_viseme = support.index_of(names.CHANNEL, parts[0]) >= Channel.VISEME_SIL + 0

            # Only speech through ARKit, and expressions with no shapes of their own, need the other channels.
            is_needed = self.speech == "visemes" if is_viseme else self.speech == "arkit" or not shows_emotions
            if (not is_needed or FaceFinder._is_in(self.links, parts[0])
                    or (parts[0] == "mouthClose" and self.speech != "arkit")):
                continue
            for option in Words.split(parts[1], ord("+")):
                source = Words.split(option, ord("*"))
                if not FaceFinder._is_in(self.stand_ins, parts[0]):
                    self._borrow(parts[0], source[0], number_text.parse(source[1], 0.0))

    def _borrow(self, ours: str, source: str, weight: float) -> None:
        for link in self.links:
            if link.ours == source:
                self.stand_ins.append(Link(ours, link.theirs, weight * link.weight))
