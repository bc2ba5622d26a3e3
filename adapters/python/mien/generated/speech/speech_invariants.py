# Generated from mien/speech/SpeechInvariants.hx. Do not edit.
"""What a snapshot must hold to, in speech and in hearing. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..audio.frames import _INTS as FRAMES_INTS
from .line_queue import MOST_LINES as LINE_QUEUE_MOST_LINES

if TYPE_CHECKING:
    from ..audio.bands import Bands
    from ..audio.frames import Frames
    from .cue import Cue
    from .feed import Feed
    from .line_queue import LineQueue


def are_sound(cues: list[Cue]) -> bool:
    """Whether each is one of its phone's sounds."""
    for cue in cues:
        if cue.index_ >= cue.count_ or cue.count_ > 100000000:
            return False
    return True


def add_up_to(counts: list[int], length: int) -> bool:
    """Whether runs of these lengths make up a list."""
    sum = 0.0
    for count in counts:
        sum += count
    return sum == length


def _feed(it: Feed) -> str:
    has_room = it.hearing._frames._keeps_all or it.hearing._frames.room() > 0
    return ("is_audio" if it.is_audio and (it.hearing._bands.rate < 8000 or not has_room) else "cues"
        if not are_sound(it._cues) else "")


def _bands(it: Bands) -> str:
    if len(it._ring) != support.to_int(it.rate / 50.0):
        return "ring"
    return "oldest" if it._oldest > 0 and it._oldest >= len(it._ring) else ""


def _frames(it: Frames) -> str:
    return ("packed" if it._keeps_all
        and (it.count != it.room() or support.remainder(len(it._packed), FRAMES_INTS) != 0) else "")


def _queue(it: LineQueue) -> str:
    if it.length > LINE_QUEUE_MOST_LINES or not add_up_to(it._counts, len(it._cues)):
        return "counts"
    return "" if are_sound(it._cues) else "cues"
