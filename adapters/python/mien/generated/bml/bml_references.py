# Generated from mien/bml/BmlReferences.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..markup import writing
from ..math import noise
from . import bml_attributes
from .bml_moment import BmlMoment
from .bml_moment import UNKNOWN as BML_MOMENT_UNKNOWN
from .bml_network import BmlNetwork
from .bml_span import LONGEST as BML_SPAN_LONGEST

_BUCKETS: Final = 1024


class BmlReferences:
    """The sync points that a block may refer to."""

    __slots__ = ("moments", "_names", "_heads", "_links")

    def __init__(self) -> None:
        self.moments: list[BmlMoment] = []
        # Each as block:behaviour:sync.
        self._names: list[str] = []
        # A hash table: each bucket's latest name, and for each name the one before it, or -1.
        self._heads: list[int] = []
        self._links: list[int] = []

    def add(self, block: str, behaviour: str, sync: str, moment: BmlMoment) -> None:
        self._names.append(block + ":" + behaviour + ":" + sync)
        self.moments.append(moment)

    def resolve(self, own_block: str, reference: str) -> BmlMoment:
        """Reads `seconds`, or `[block:]behaviour:sync` with any offset after it."""
        seconds = bml_attributes.parse(reference)
        if abs(seconds) <= BML_SPAN_LONGEST:
            return BmlMoment(0, BmlNetwork.milliseconds(seconds))

        # Ids may hold a minus, so the longest name that is known wins.
        letters = support.code_points(reference)
        cut = len(letters)
        while cut > 0:
            if cut == len(letters) or letters[cut] == ord("+") or letters[cut] == ord("-"):
                head: list[int] = []
                for i in range(cut):
                    head.append(letters[i])
                tail: list[int] = []
                for i in range(cut, len(letters)):
                    tail.append(letters[i])
                offset = 0.0 if len(tail) == 0 else bml_attributes.parse(support.from_code_points(tail))
                name = writing.tidy(support.from_code_points(head))
                index = self._latest(name, own_block + ":" + name) if abs(offset) <= BML_SPAN_LONGEST else -1
                if index >= 0:
                    return BmlMoment(self.moments[index].point,
                        self.moments[index].offset + BmlNetwork.milliseconds(offset))
            cut -= 1
        return BML_MOMENT_UNKNOWN

    def _latest(self, name: str, own_name: str) -> int:
        """The last of either name, since a planner may use a block's id again; or -1."""
        # Hashed only now, since many blocks refer to nothing.
        while len(self._heads) < _BUCKETS:
            self._heads.append(-1)
        for i in range(len(self._links), len(self._names)):
            bucket = BmlReferences._bucket_of(self._names[i])
            self._links.append(self._heads[bucket])
            self._heads[bucket] = i
        index = self._find(name)
        own_index = self._find(own_name)
        return index if index > own_index else own_index

    def _find(self, name: str) -> int:
        index = self._heads[BmlReferences._bucket_of(name)]
        while index >= 0 and self._names[index] != name:
            index = self._links[index]
        return index

    @staticmethod
    def _bucket_of(name: str) -> int:
        return noise.hash_text(0, name) & (_BUCKETS - 1)
