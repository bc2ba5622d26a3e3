# Generated from mien/bml/BmlScheduler.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..markup.problem import Problem
from .bml_behaviour import LEGS as BML_BEHAVIOUR_LEGS
from .bml_claim import BmlClaim
from .bml_moment import BmlMoment
from .bml_moment import UNKNOWN as BML_MOMENT_UNKNOWN
from .bml_network import BmlNetwork
from .bml_references import BmlReferences
from .bml_span import LONGEST as BML_SPAN_LONGEST
from .bml_warning import BmlWarning
from .bml_warning import SCHEDULE as BML_WARNING_SCHEDULE

if TYPE_CHECKING:
    from .bml_behaviour import BmlBehaviour
    from .bml_block import BmlBlock
    from .bml_document import BmlDocument
    from .bml_element import BmlElement
    from .bml_outline import BmlOutline


class BmlScheduler:
    """Times one block's behaviours. It takes the constraints in turn, the required ones first; then keeps behaviours
    off each other's parts; then gives each as natural a length as is left. Everything comes as early as it can.

    Earlier blocks never move.
    """

    __slots__ = ("warnings", "failure", "_network", "_is_anchor", "_claims", "_references", "_block_id", "_start")

    def __init__(self, block_id: str, start: float) -> None:
        # What is wrong with the block's `constraint` elements.
        self.warnings: list[BmlWarning] = []
        # Why a required constraint could not be met, or "".
        self.failure = ""
        self._network = BmlNetwork()
        # Whether anything refers to a point. The others are spaced out between those afterwards.
        self._is_anchor: list[bool] = [True]
        # The parts that behaviours have been given so far, in this block and in earlier ones.
        self._claims: list[BmlClaim] = []
        self._references = BmlReferences()
        self._block_id = block_id
        self._start = start

    def respect(self, block: BmlBlock) -> None:
        """Takes note of a block that is playing or waiting."""
        for behaviour in block.behaviours:
            first = len(self._references.moments)
            for sync in range(len(behaviour.syncs)):
                moment = BmlMoment(0, BmlNetwork.milliseconds(behaviour.times[sync] - self._start))
                self._references.add(block.id, behaviour.id, behaviour.syncs[sync], moment)
            if behaviour.parts != 0 and not behaviour.has_failed and behaviour.end() > self._start:
                self._claims.append(self._claim_of(behaviour, -1, first))

    def schedule(self, all: list[BmlBehaviour], document: BmlDocument, outline: BmlOutline) -> None:
        firsts: list[int] = []
        for behaviour in all:
            firsts.append(len(self._references.moments))
            self._lay(behaviour)
        for pass_ in range(2):
            is_required = pass_ == 0
            for behaviour in all:
                if behaviour.is_required == is_required:
                    self._bind(behaviour, document.elements[behaviour.element])
            for constraint in outline.constraints:
                if (constraint in outline.required) == is_required:
                    self._constrain(document, constraint, is_required)

        # Gestures hang on speech, so speech is put in order first.
        for pass_ in range(2):
            for i in range(len(all)):
                if all[i].parts != 0 and not all[i].has_failed and (all[i].parts <= BML_BEHAVIOUR_LEGS) == (pass_ == 0):
                    self._make_room(all, self._claim_of(all[i], i, firsts[i]), document)
        for pass_ in range(2):
            for behaviour in all:
                self._relax(behaviour, document.elements[behaviour.element], pass_ == 0)
        for behaviour in all:
            self._settle(behaviour)

    def _lay(self, behaviour: BmlBehaviour) -> None:
        behaviour.point = self._network.add_point()
        self._is_anchor.append(True)
        for span in behaviour.spans:
            point = self._network.add_point()
            self._is_anchor.append(False)
            self._network.demand(point - 1, point, BmlNetwork.milliseconds(span.least))
            self._network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most))
        for sync in range(len(behaviour.syncs)):
            self._references.add(self._block_id, behaviour.id, behaviour.syncs[sync],
                BmlMoment(behaviour.point + sync, 0.0))
        self._is_anchor[len(self._is_anchor) - 1] = True
        self._network.demand(len(self._is_anchor) - 1, 0, -BmlNetwork.milliseconds(BML_SPAN_LONGEST))

    def _bind(self, behaviour: BmlBehaviour, element: BmlElement) -> None:
        """Takes a behaviour's own sync attributes: all of them, or none."""
        self._network.keep()
        for attribute in element.attributes:
            sync = support.index_of(behaviour.syncs, attribute.key)
            if sync < 0:
                continue
            moment = self._references.resolve(self._block_id, attribute.value)
            if not self._equate(BmlMoment(behaviour.point + sync, 0.0), moment):
                self._network.undo()
                behaviour.fail(BML_WARNING_SCHEDULE, element, BmlScheduler._why(attribute.key, attribute.value, moment))
                return

    def _constrain(self, document: BmlDocument, index: int, is_required: bool) -> None:
        """Takes one `synchronize`, `_before` or `_after`."""
        element = document.elements[index]
        refs: list[str] = []
        if element.name != "synchronize" or element.value("ref", "") != "":
            refs.append(element.value("ref", ""))
        for child in document.children(index):
            refs.append(document.elements[child].value("ref", "") if document.elements[child].name == "sync" else "")
        self._network.keep()
        pivot = BML_MOMENT_UNKNOWN
        for i in range(len(refs)):
            moment = self._references.resolve(self._block_id, refs[i])
            pivot = moment if i == 0 else pivot
            holds = (self._order(moment, pivot) if element.name == "before" else self._order(pivot, moment)
                if element.name == "after" else self._equate(pivot, moment))
            if not holds:
                self._network.undo()
                self.warnings.append(BmlWarning(BML_WARNING_SCHEDULE,
                    element.located(BmlScheduler._why("ref", refs[i], moment))))
                self.failure = self.warnings[len(self.warnings) - 1].text if is_required else self.failure
                return

    @staticmethod
    def _why(key: str, reference: str, moment: BmlMoment) -> str:
        return (key + "=" + Problem.quote(reference)
            + (" is neither a time nor a known sync point"
            if moment.point < 0
            else " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time"))

    def _order(self, earlier: BmlMoment, later: BmlMoment) -> bool:
        earlier_point, earlier_offset = earlier
        later_point, later_offset = later
        if (earlier_point < 0 or later_point < 0
                or not self._network.demand(earlier_point, later_point, earlier_offset - later_offset)):
            return False
        self._is_anchor[earlier_point] = True
        self._is_anchor[later_point] = True
        return True

    def _equate(self, one: BmlMoment, other: BmlMoment) -> bool:
        if not self._order(one, other):
            return False
        return self._order(other, one)

    def _claim_of(self, behaviour: BmlBehaviour, index: int, first: int) -> BmlClaim:
        """`first` is the place of its start among the references."""
        # Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
        last = len(behaviour.syncs) - 1
        yields = last if behaviour.parts <= BML_BEHAVIOUR_LEGS else last >> 1
        moments = self._references.moments
        return BmlClaim(behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
            moments[first + behaviour.release_point()])

    def _make_room(self, all: list[BmlBehaviour], claim: BmlClaim, document: BmlDocument) -> None:
        """Puts a behaviour before or after each other one that needs the same part. If it cannot, one of them fails."""
        for i in range(len(self._claims)):
            other = self._claims[i]
            if (claim.parts & other.parts) == 0 or (other.index_ >= 0 and all[other.index_].has_failed):
                continue
            is_ahead = self._time_of(claim.yields) < self._time_of(other.start)
            if self._follow(claim if is_ahead else other, other if is_ahead else claim):
                continue
            if self._follow(other if is_ahead else claim, claim if is_ahead else other):
                continue
            wins = other.index_ >= 0 and all[claim.index_].is_required and not all[other.index_].is_required
            loser = other.index_ if wins else claim.index_
            winner = Problem.quote(claim.id if wins else other.id)
            all[loser].fail(BML_WARNING_SCHEDULE, document.elements[all[loser].element],
                "it needs the same part of the body as " + winner + ", at the same time")
            if not wins:
                return
        self._claims.append(claim)

    def _follow(self, leader: BmlClaim, follower: BmlClaim) -> bool:
        """Starts one behaviour once another has let go; or failing that, once it may be taken over from."""
        if self._order(leader.release, follower.start):
            return True
        return self._order(leader.yields, follower.start)

    def _time_of(self, moment: BmlMoment) -> float:
        return self._network.times[moment.point] + moment.offset

    def _relax(self, behaviour: BmlBehaviour, element: BmlElement, is_growing: bool) -> None:
        """Brings each stretch between anchors toward its natural length, from below or from above."""
        # A smile that is told to end with a short line must not delay the line, to be held for longer.
        is_hold_given = False
        for attribute in element.attributes:
            is_hold_given = is_hold_given or support.index_of(behaviour.syncs, attribute.key) > behaviour.hold
        from_ = behaviour.point
        natural = 0.0
        for i in range(len(behaviour.spans)):
            to = behaviour.point + i + 1
            if not (is_growing and is_hold_given and i == behaviour.hold):
                natural += BmlNetwork.milliseconds(behaviour.spans[i].natural)
            if self._is_anchor[to]:
                self._network.prefer(from_ if is_growing else to, to if is_growing else from_,
                    natural if is_growing else -natural)
                from_ = to
                natural = 0.0

    def _settle(self, behaviour: BmlBehaviour) -> None:
        from_ = 0
        behaviour.times.append(self._start + self._network.times[behaviour.point] / 1000.0)
        for to in range(1, len(behaviour.syncs)):
            if self._is_anchor[behaviour.point + to]:
                BmlScheduler._spread(behaviour, from_, to,
                    self._start + self._network.times[behaviour.point + to] / 1000.0)
                from_ = to

    @staticmethod
    def _spread(behaviour: BmlBehaviour, from_: int, to: int, until: float) -> None:
        """Times the sync points up to an anchor. The hold gives or takes the difference, unless little would be
        left.
        """
        spare = until - behaviour.times[from_]
        for i in range(from_, to):
            spare -= behaviour.spans[i].natural
        is_holding = behaviour.hold >= from_ and behaviour.hold < to
        is_hold_enough = is_holding and spare > -0.7 * behaviour.spans[behaviour.hold].natural
        shares: list[float] = []
        total = 0.0
        for i in range(from_, to):
            span = behaviour.spans[i]
            growth = span.natural if not is_holding else 1.0 if i == behaviour.hold else 0.0
            shares.append(span.natural - span.least if spare < 0.0 and not is_hold_enough else growth)
            total += shares[i - from_]
        for i in range(from_, to - 1):
            length = behaviour.spans[i].natural + (spare * shares[i - from_] / total if total > 0.0 else 0.0)
            behaviour.times.append(min(behaviour.times[i] + max(length, 0.0), until))
        behaviour.times.append(until)
