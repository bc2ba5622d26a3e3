# Generated from mien/behaviour/BehaviourInvariants.hx. Do not edit.
"""What a snapshot must hold to, in automatic behaviour. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..speech import speech_invariants

if TYPE_CHECKING:
    from .interests import Interests
    from .stresses import Stresses


def _stresses(it: Stresses) -> str:
    is_sound = len(it._counts) == len(it._lines) and speech_invariants.add_up_to(it._counts, len(it._given))
    return "" if is_sound else "counts"


def _interests(it: Interests) -> str:
    count = len(it.names)
    return "names" if len(it._points) != count or len(it._weights) != count else "chosen" if it._chosen >= count else ""
