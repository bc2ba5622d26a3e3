# Generated from mien/bml/BmlInvariants.hx. Do not edit.
"""What a snapshot must hold to, in BML that has been scheduled. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.status import Status
from ..speech import speech_invariants
from .bml_kind import BmlKind
from .bml_postures import _TRACKS as BML_POSTURES_TRACKS

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..clips.clips_controller import ClipsController
    from .bml_behaviour import BmlBehaviour
    from .bml_controller import BmlController
    from .bml_feedback import BmlFeedback
    from .bml_player import BmlPlayer
    from .bml_voice import BmlVoice


def bml(it: BmlController, act: ActController, clips: ClipsController) -> str:
    for block in it._plan.blocks:
        for behaviour in block.behaviours:
            is_bound = behaviour.spot.index_ < len(act._spots._points)
            for clip in behaviour.clips:
                is_bound = is_bound and clip < len(clips._library)
            if not is_bound:
                return "plan.blocks"
    return ""


def _behaviour(it: BmlBehaviour) -> str:
    count = len(it.syncs)
    if len(it.times) != count or len(it.spans) != count - 1:
        return "syncs"
    if it.reached > (0 if it.has_failed else count):
        return "reached"
    if len(it.strengths) != len(it.looks):
        return "strengths"
    if not speech_invariants.are_sound(it.cues):
        return "cues"
    if it.has_failed:
        return ""
    if it.kind == BmlKind.CLIPS and len(it.clips) != len(BML_POSTURES_TRACKS):
        return "clips"
    has_envelope = it.kind in [BmlKind.FACE, BmlKind.GAZE, BmlKind.HEAD_DIRECTION, BmlKind.CLIPS]
    return "syncs" if count < (7 if it.is_gesture() else 4 if has_envelope and not it.is_shift else 2) else ""


def _feedback(it: BmlFeedback) -> str:
    return "told" if it._told > len(it._messages) else ""


def _voice(it: BmlVoice) -> str:
    return ("line.phones" if it.line.validate() != Status.OK else "words.phones"
        if it.words.validate() != Status.OK else "")


def _player(it: BmlPlayer) -> str:
    count = len(it.postures._shown)
    if count > len(BML_POSTURES_TRACKS) or len(it.postures._ranks) != count:
        return "postures.shown"
    return "" if it._unturned_head.rotation.is_rotation() else "unturned_head"
