# Generated from mien/bml/BmlClaim.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .bml_moment import BmlMoment


class BmlClaim(NamedTuple):
    """A behaviour's use of parts of the body."""

    id: str
    index_: int
    """Its place in the block being scheduled, or -1 if it is in an earlier one."""
    parts: int
    start: BmlMoment
    yields: BmlMoment
    """When another may take the parts over, and when it lets go of them."""
    release: BmlMoment
