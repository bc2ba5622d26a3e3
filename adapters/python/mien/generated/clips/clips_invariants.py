# Generated from mien/clips/ClipsInvariants.hx. Do not edit.
"""What a snapshot must hold to, in the clips that play. It returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .deck import _CAPACITY as DECK_CAPACITY

if TYPE_CHECKING:
    from .clips_controller import ClipsController


def _clips(it: ClipsController) -> str:
    count = len(it._library)
    if len(it._labels) != count:
        return "labels"
    for clip in it._library:
        if clip.problem != "":
            return "library"
    if len(it._deck._plays) != DECK_CAPACITY and len(it._deck._plays) + count > 0:
        return "deck.plays"
    for play in it._deck._plays:
        if play._index >= count or (play._index >= 0 and play._loops and it._library[play._index].frame_count < 2):
            return "deck.plays"
    return "deck.count" if it._deck._count > len(it._deck._plays) else ""
