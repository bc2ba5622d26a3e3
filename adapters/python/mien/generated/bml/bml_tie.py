# Generated from mien/bml/BmlTie.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..markup.problem import Problem
from .bml_network import BmlNetwork

if TYPE_CHECKING:
    from .bml_moment import BmlMoment
    from .bml_rule import BmlRule


class BmlTie:
    """What must hold as a whole or not at all: a behaviour's sync attributes, or a `synchronize`, `_before` or
    `_after`.
    """

    __slots__ = ("behaviour", "element", "is_required", "rules", "_keys", "_references")

    def __init__(self, behaviour: int, element: int, is_required: bool) -> None:
        # Its behaviour's place in the block, or -1 for a constraint.
        self.behaviour = behaviour
        self.element = element
        self.is_required = is_required
        self.rules: list[BmlRule] = []
        # The attribute that each rule comes from.
        self._keys: list[str] = []
        self._references: list[str] = []

    def add(self, key: str, reference: str, earlier: BmlMoment, later: BmlMoment) -> None:
        self.rules.append(BmlNetwork.between(earlier, later))
        self._keys.append(key)
        self._references.append(reference)

    def blame(self, network: BmlNetwork) -> str:
        """Of one that cannot hold, says which rule is the first to fail. Those before it still anchor their points."""
        network.keep()
        i = 0
        while network.order_all([self.rules[i]]):
            i += 1
        network.undo()
        is_unknown = self.rules[i].from_ < 0 or self.rules[i].to < 0
        return (self._keys[i] + "=" + Problem.quote(self._references[i])
            + (" is neither a time nor a known sync point"
            if is_unknown else " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time"))
