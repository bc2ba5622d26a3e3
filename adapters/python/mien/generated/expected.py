# Generated from mien/generated/Expected.hx. Do not edit.
"""What the self-test gave in Python when this code was generated."""

from __future__ import annotations

from typing import Final

HASH: Final = "c6d3ef15"
