# Generated from mien/act/ActInvariants.hx. Do not edit.
"""What a snapshot must hold to, in scripts and the lexicon. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import names
from ..emotion import places
from ..gesture.hand_shape import HandShape
from ..gesture.move import Move
from ..markup.lexicon import _BUCKETS as LEXICON_BUCKETS
from ..markup.lexicon import _LONGEST_TEXT as LEXICON_LONGEST_TEXT
from ..markup.mark_kind import MarkKind

if TYPE_CHECKING:
    from ..clips.clips_controller import ClipsController
    from ..face.face_controller import FaceController
    from ..markup.lexicon import Lexicon
    from .act_controller import ActController
    from .deed import Deed
    from .spots import Spots
    from .take import Take


def act(it: ActController, face: FaceController, clips: ClipsController) -> str:
    if it.is_performing and it._playing >= len(it._takes):
        return "playing"
    if not _is_short(it._context):
        return "context"
    tracks = len(it._director._clip_ends)
    if tracks > len(names.CLIP_TRACK):
        return "director.clip_ends"
    for take in it._takes:
        for deed in take.deeds:
            if deed.spot.index_ >= len(it._spots._points) or not _is_bound(deed, face, clips, tracks):
                return "takes"
    return ""


def _take(it: Take) -> str:
    if len(it.deeds) != len(it.script.marks):
        return "deeds"
    return "first_word" if it._first_word > len(it.script.words) else ""


def _spots(it: Spots) -> str:
    return "points" if len(it._points) != len(it._names) else ""


def _lexicon(it: Lexicon) -> str:
    if len(it._links) != len(it.entries):
        return "links"
    # Each leads to an earlier entry, so a search ends.
    for i in range(len(it._links)):
        if it._links[i] >= i:
            return "links"
    for head in it._heads:
        if head >= len(it.entries) or len(it._heads) != LEXICON_BUCKETS:
            return "heads"
    for context in it.contexts:
        if not _is_short(context):
            return "contexts"
    return ""


def _is_short(context: str) -> bool:
    """A look-up recurses once for each of a context's steps."""
    return len(context) <= LEXICON_LONGEST_TEXT


def _is_bound(deed: Deed, face: FaceController, clips: ClipsController, tracks: int) -> bool:
    """Whether what it would fire is there."""
    match deed.kind:
        case MarkKind.EXPRESSION:
            return deed.handle < len(face._looks)
        case MarkKind.EMOTION:
            return deed.handle < len(places.POINTS)
        case MarkKind.CLIP:
            return deed.handle < len(clips._library) and deed.detail < tracks
        case _:
            return deed.handle <= Move.SIGN and deed.detail <= HandShape.CUPPED
