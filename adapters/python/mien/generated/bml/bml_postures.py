# Generated from mien/bml/BmlPostures.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..clips.clip_track import ClipTrack
from ..control.stage import LONGEST_LIFE as STAGE_LONGEST_LIFE
from ..control.stage import TICK as STAGE_TICK
from ..markup.problem import Problem
from ..rig.words import Words
from . import bml_attributes
from .bml_kind import BmlKind
from .bml_warning import CREATION as BML_WARNING_CREATION

if TYPE_CHECKING:
    from ..clips.clips_controller import ClipsController
    from .bml_behaviour import BmlBehaviour
    from .bml_block import BmlBlock
    from .bml_document import BmlDocument
    from .bml_element import BmlElement

# In a behaviour's `_clips`: it leaves the track alone, or it wants nothing on it.
_ANY: Final = -2
_NEUTRAL: Final = -1
_TRACKS: Final[tuple[ClipTrack, ...]] = (ClipTrack.BODY, ClipTrack.LEFT_ARM, ClipTrack.RIGHT_ARM, ClipTrack.HEAD)

# Each part or mode, and its tracks as bits.
_PARTS: Final = "WHOLEBODY LEGS LEFT_LEG RIGHT_LEG ARMS LEFT_ARM RIGHT_ARM HEAD"
_PART_TRACKS: Final[tuple[int, ...]] = (1, 1, 1, 1, 6, 2, 4, 8)
_MODES: Final = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS"
_MODE_TRACKS: Final[tuple[int, ...]] = (1, 2, 4, 6)
_NEUTRALS: Final = "STANDING ARMS_NEUTRAL LEGS_NEUTRAL"


class BmlPostures:
    """Reads `_posture`, `postureShift` and a gesture that is a clip, and keeps the clips' tracks in step with them."""

    __slots__ = ("_shown", "_ranks")

    def __init__(self) -> None:
        # What it has put on each track, and when that began.
        self._shown: list[int] = []
        self._ranks: list[float] = []

    @staticmethod
    def read_posture(behaviour: BmlBehaviour, document: BmlDocument, clips: ClipsController) -> None:
        behaviour.add_envelope("ready", 0.7, 2.0, 0.7, 0.1)
        behaviour.loops = True
        bml_attributes.expect(behaviour, document.elements[behaviour.element], "")
        BmlPostures._put(behaviour, 0, _ANY)
        for index in document.children(behaviour.element):
            child = document.elements[index]
            if child.name != "stance" and child.name != "pose":
                bml_attributes.leave_out(behaviour, child)
                continue
            is_stance = child.name == "stance"
            bml_attributes.expect(behaviour, child, "type" if is_stance else "part lexeme")
            part = 0 if is_stance else bml_attributes.choice(behaviour, child, "part", Words.split(_PARTS), 0)
            given = child.value("type" if is_stance else "lexeme", "")
            names = clips.names()
            known = bml_attributes.find(given, names)
            is_akimbo = bml_attributes.find(given, ["ARMS_AKIMBO"]) == 0
            named = support.index_of(names, "hands_on_hips") if known < 0 and is_akimbo else known
            if named >= 0:
                BmlPostures._put(behaviour, _PART_TRACKS[part], clips._index_of(names[named]))
            elif bml_attributes.find(given, Words.split(_NEUTRALS)) >= 0:
                BmlPostures._put(behaviour, _PART_TRACKS[part], _NEUTRAL)
            else:
                behaviour.fail(BML_WARNING_CREATION, child,
                    Problem.quote(given) + " needs a clip or a pose of that name")

    @staticmethod
    def read_clip(behaviour: BmlBehaviour, element: BmlElement, name: str, clips: ClipsController) -> None:
        """A clip has no marked stroke, so its middle counts as one. It is played faster or slower to fit."""
        clip = clips._index_of(name)
        length = min(clips._length_of(clip), 3600.0) if clips._length_of(clip) > 0.0 else 3.0
        fade = min(0.3, 0.25 * length)
        half = 0.5 * length - fade
        behaviour.kind = BmlKind.CLIPS
        behaviour.add_sync("ready", 0.25 * fade, fade)
        behaviour.add_sync("strokeStart", 0.0, 0.0)
        behaviour.add_sync("stroke", 0.25 * half, half)
        behaviour.add_sync("strokeEnd", 0.25 * half, half)
        behaviour.add_sync("relax", 0.0, 0.0)
        behaviour.add_sync("end", 0.25 * fade, fade)
        BmlPostures._put(behaviour, _MODE_TRACKS[bml_attributes.choice(behaviour, element, "mode", Words.split(_MODES),
            0)], clip)
        bml_attributes.expect(behaviour, element, "lexeme mode")

    @staticmethod
    def _put(behaviour: BmlBehaviour, tracks: int, clip: int) -> None:
        while len(behaviour.clips) < len(_TRACKS):
            behaviour.clips.append(_ANY)
        for track in range(len(_TRACKS)):
            if (support.shift_right(tracks, track) & 1) == 1:
                behaviour.clips[track] = clip

    def open(self) -> None:
        """Makes room, once."""
        while len(self._shown) < len(_TRACKS):
            self._shown.append(_NEUTRAL)
            self._ranks.append(0.0)

    def assume(self, blocks: list[BmlBlock], fade: float, clips: ClipsController) -> None:
        """Fades each track to the latest passing behaviour that wants it, or else to the shift."""
        end = len(self._shown)
        for track in range(end):
            clip = _NEUTRAL
            rank = -1e300
            loops = True
            seconds = 0.0
            for block in blocks:
                for behaviour in block.behaviours:
                    own = behaviour.start() - (STAGE_LONGEST_LIFE if behaviour.is_shift else 0.0)
                    if (behaviour.kind == BmlKind.CLIPS and behaviour.is_held() and behaviour.clips[track] != _ANY
                            and own >= rank):
                        clip = behaviour.clips[track]
                        rank = own
                        loops = behaviour.loops
                        seconds = max(behaviour.end() - behaviour.start(), STAGE_TICK)
            if clip >= 0 and (clip != self._shown[track] or (not loops and rank != self._ranks[track])):
                clips._start(clip, _TRACKS[track], loops, 1.0 if loops else clips._length_of(clip) / seconds, 1.0, fade,
                    False)
            elif clip != self._shown[track]:
                clips.try_stop_track(_TRACKS[track], min(fade, 10.0))
            self._shown[track] = clip
            self._ranks[track] = rank
