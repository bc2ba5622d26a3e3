# Generated from mien/bml/BmlTurns.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..markup.problem import Problem
from .bml_network import BmlNetwork
from .bml_warning import SCHEDULE as BML_WARNING_SCHEDULE

if TYPE_CHECKING:
    from .bml_behaviour import BmlBehaviour
    from .bml_claim import BmlClaim
    from .bml_document import BmlDocument
    from .bml_rule import BmlRule


class BmlTurns:
    """Makes behaviours that need the same part of the body take turns."""

    __slots__ = ("_claims", "_apart", "_is_start")

    def __init__(self) -> None:
        # The parts that behaviours have been given so far, in earlier blocks and then in this one.
        self._claims: list[BmlClaim] = []
        # For each claim, how many of the first are kept wholly apart from it by the rules, if they share a part.
        self._apart: list[int] = []
        # Whether each point of the network is the start of a claim.
        self._is_start: list[bool] = []

    def respect(self, claim: BmlClaim) -> None:
        """Takes note of a claim of an earlier block, which never moves."""
        self._claims.append(claim)
        self._apart.append(0)

    def make_room(self, claim: BmlClaim, all: list[BmlBehaviour], document: BmlDocument, network: BmlNetwork) -> None:
        """Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails."""
        while len(self._is_start) < len(network.times):
            self._is_start.append(False)
        self._apart.append(len(self._claims))
        self._place(claim, 0, len(self._claims), all, document, network)
        if all[claim.index_].has_failed:
            self._apart.pop()
        else:
            self._claims.append(claim)
            self._is_start[claim.start.point] = True

    def _place(self, claim: BmlClaim, first: int, end: int, all: list[BmlBehaviour], document: BmlDocument,
            network: BmlNetwork) -> None:
        """Settles with the claims from `first` up to `end` in turn; or all at once, where that comes to the same."""
        if all[claim.index_].has_failed or self._slot_in(claim, first, end, all, network):
            return
        if end - first == 1:
            self._contest(claim, first, all, document, network)
        else:
            self._place(claim, first, (first + end) >> 1, all, document, network)
            self._place(claim, (first + end) >> 1, end, all, document, network)

    def _slot_in(self, claim: BmlClaim, first: int, end: int, all: list[BmlBehaviour], network: BmlNetwork) -> bool:
        """Foresees each `_contest`, supposing that no rival moves or is overlapped. If not so, it changes nothing."""
        leaders: list[int] = []
        followers: list[int] = []
        yields = network.time_of(claim.yields)
        for i in range(first, end):
            other = self._claims[i]
            if (claim.parts & other.parts) == 0 or (other.index_ >= 0 and all[other.index_].has_failed):
                continue
            if yields < network.time_of(other.start):
                followers.append(i)
            else:
                leaders.append(i)
                yields = max(yields, network.time_of(other.release))
        wanted: list[BmlRule] = []
        for i in self._nearest(leaders, True, network):
            wanted.append(BmlNetwork.between(self._claims[i].release, claim.start))
        next = self._nearest(followers, False, network)
        for i in next:
            wanted.append(BmlNetwork.between(claim.release, self._claims[i].start))
        network.keep()
        holds = network.demand_all(wanted)
        for point in network.moved:
            holds = holds and not self._is_start[point]
        for i in next:
            holds = holds and network.time_of(claim.yields) < network.time_of(self._claims[i].start)
        if holds:
            network.anchor(wanted)
        else:
            network.undo()
        return holds

    def _nearest(self, rivals: list[int], is_latest: bool, network: BmlNetwork) -> list[int]:
        """Leaves out claims that the rules keep before a later one, or else after an earlier one: they need no more."""
        found: list[int] = []
        for i in rivals:
            claim = self._claims[i]
            is_needed = True
            while is_needed and len(found) > 0 and found[len(found) - 1] < self._apart[i]:
                other = self._claims[found[len(found) - 1]]
                lead = network.time_of(claim.start) - network.time_of(other.start)
                if (claim.parts & other.parts) == 0 or lead == 0.0:
                    break
                is_needed = (lead > 0.0) == is_latest
                if is_needed:
                    found.pop()
            if is_needed:
                found.append(i)
        return found

    def _contest(self, claim: BmlClaim, rival: int, all: list[BmlBehaviour], document: BmlDocument,
            network: BmlNetwork) -> None:
        other = self._claims[rival]
        is_ahead = network.time_of(claim.yields) < network.time_of(other.start)
        if self._follow(claim if is_ahead else other, other if is_ahead else claim, rival, network):
            return
        if self._follow(other if is_ahead else claim, claim if is_ahead else other, rival, network):
            return
        wins = other.index_ >= 0 and all[claim.index_].is_required and not all[other.index_].is_required
        loser = other.index_ if wins else claim.index_
        winner = Problem.quote(claim.id if wins else other.id)
        all[loser].fail(BML_WARNING_SCHEDULE, document.elements[all[loser].element],
            "it needs the same part of the body as " + winner + ", at the same time")

    def _follow(self, leader: BmlClaim, follower: BmlClaim, rival: int, network: BmlNetwork) -> bool:
        """Starts one behaviour once another has let go; or failing that, once it may be taken over from."""
        if network.order(leader.release, follower.start):
            return True
        if not network.order(leader.yields, follower.start):
            return False
        if rival < self._apart[len(self._claims)]:
            self._apart[len(self._claims)] = rival
        return True
