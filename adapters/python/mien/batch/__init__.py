"""Bakes a dialogue sheet, or a folder of lines, to files named after each line's id."""

from .baking import bake
from .results import Result

__all__ = ["Result", "bake"]
