# Generated from mien/bml/BmlScheduler.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from .bml_behaviour import LEGS as BML_BEHAVIOUR_LEGS
from .bml_claim import BmlClaim
from .bml_moment import BmlMoment
from .bml_moment import UNKNOWN as BML_MOMENT_UNKNOWN
from .bml_network import BmlNetwork
from .bml_references import BmlReferences
from .bml_rule import BmlRule
from .bml_span import LONGEST as BML_SPAN_LONGEST
from .bml_tie import BmlTie
from .bml_turns import BmlTurns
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

    __slots__ = ("warnings", "failure", "_network", "_turns", "_references", "_block_id", "_start")

    def __init__(self, block_id: str, start: float) -> None:
        # What is wrong with the block's `constraint` elements.
        self.warnings: list[BmlWarning] = []
        # Why a required constraint could not be met, or "".
        self.failure = ""
        self._network = BmlNetwork()
        self._turns = BmlTurns()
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
                self._turns.respect(self._claim_of(behaviour, -1, first))

    def schedule(self, all: list[BmlBehaviour], document: BmlDocument, outline: BmlOutline) -> None:
        firsts: list[int] = []
        for behaviour in all:
            firsts.append(len(self._references.moments))
            self._lay(behaviour)
        ties: list[BmlTie] = []
        for pass_ in range(2):
            is_required = pass_ == 0
            for i in range(len(all)):
                if all[i].is_required == is_required:
                    ties.append(self._attributes_of(all[i], i, document))
            for constraint in outline.constraints:
                if (constraint in outline.required) == is_required:
                    ties.append(self._constraint_at(document, constraint, is_required))
        self._take(ties, 0, len(ties), all, document)

        # Gestures hang on speech, so speech is put in order first.
        for pass_ in range(2):
            for i in range(len(all)):
                if all[i].parts != 0 and not all[i].has_failed and (all[i].parts <= BML_BEHAVIOUR_LEGS) == (pass_ == 0):
                    self._turns.make_room(self._claim_of(all[i], i, firsts[i]), all, document, self._network)
        for pass_ in range(2):
            wishes: list[BmlRule] = []
            for behaviour in all:
                self._relax(behaviour, document.elements[behaviour.element], pass_ == 0, wishes)
            self._network.prefer(wishes, 0, len(wishes))
        for behaviour in all:
            self._settle(behaviour)

    def _lay(self, behaviour: BmlBehaviour) -> None:
        behaviour.point = self._network.add_point(True)
        for i in range(len(behaviour.spans)):
            span = behaviour.spans[i]
            point = self._network.add_point(i == len(behaviour.spans) - 1)
            self._network.demand(point - 1, point, BmlNetwork.milliseconds(span.least))
            self._network.demand(point, point - 1, -BmlNetwork.milliseconds(span.most))
        for sync in range(len(behaviour.syncs)):
            self._references.add(self._block_id, behaviour.id, behaviour.syncs[sync],
                BmlMoment(behaviour.point + sync, 0.0))
        self._network.demand(behaviour.point + len(behaviour.spans), 0, -BmlNetwork.milliseconds(BML_SPAN_LONGEST))

    def _attributes_of(self, behaviour: BmlBehaviour, index: int, document: BmlDocument) -> BmlTie:
        tie = BmlTie(index, behaviour.element, behaviour.is_required)
        for attribute in document.elements[behaviour.element].attributes:
            sync = support.index_of(behaviour.syncs, attribute.key)
            if sync < 0:
                continue
            own = BmlMoment(behaviour.point + sync, 0.0)
            moment = self._references.resolve(self._block_id, attribute.value)
            tie.add(attribute.key, attribute.value, own, moment)
            tie.add(attribute.key, attribute.value, moment, own)
        return tie

    def _constraint_at(self, document: BmlDocument, index: int, is_required: bool) -> BmlTie:
        element = document.elements[index]
        refs: list[str] = []
        if element.name != "synchronize" or element.value("ref", "") != "":
            refs.append(element.value("ref", ""))
        for child in document.children(index):
            refs.append(document.elements[child].value("ref", "") if document.elements[child].name == "sync" else "")
        tie = BmlTie(-1, index, is_required)
        pivot = BML_MOMENT_UNKNOWN
        for i in range(len(refs)):
            moment = self._references.resolve(self._block_id, refs[i])
            pivot = moment if i == 0 else pivot
            if element.name != "before":
                tie.add("ref", refs[i], pivot, moment)
            if element.name != "after":
                tie.add("ref", refs[i], moment, pivot)
        return tie

    def _take(self, ties: list[BmlTie], first: int, end: int, all: list[BmlBehaviour], document: BmlDocument) -> None:
        """Takes the ties from `first` up to `end` in turn; or all at once, if none of them fails."""
        rules: list[BmlRule] = []
        for i in range(first, end):
            for rule in ties[i].rules:
                rules.append(rule)
        if self._network.order_all(rules):
            return
        if end - first > 1:
            self._take(ties, first, (first + end) >> 1, all, document)
            self._take(ties, (first + end) >> 1, end, all, document)
            return
        tie = ties[first]
        cause = tie.blame(self._network)
        if tie.behaviour >= 0:
            all[tie.behaviour].fail(BML_WARNING_SCHEDULE, document.elements[tie.element], cause)
        else:
            self.warnings.append(BmlWarning(BML_WARNING_SCHEDULE, document.elements[tie.element].located(cause)))
            self.failure = self.warnings[len(self.warnings) - 1].text if tie.is_required else self.failure

    def _claim_of(self, behaviour: BmlBehaviour, index: int, first: int) -> BmlClaim:
        """`first` is the place of its start among the references."""
        # Another may take over after a gesture's stroke or a gaze's ready, but only at the end of a speech or a walk.
        last = len(behaviour.syncs) - 1
        yields = last if behaviour.parts <= BML_BEHAVIOUR_LEGS else last >> 1
        moments = self._references.moments
        return BmlClaim(behaviour.id, index, behaviour.parts, moments[first], moments[first + yields],
            moments[first + behaviour.release_point()])

    def _relax(self, behaviour: BmlBehaviour, element: BmlElement, is_growing: bool, wishes: list[BmlRule]) -> None:
        """Wishes each stretch between anchors toward its natural length, from below or from above."""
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
            if self._network.is_anchor[to]:
                wishes.append(BmlRule(from_, to, natural) if is_growing else BmlRule(to, from_, -natural))
                from_ = to
                natural = 0.0

    def _settle(self, behaviour: BmlBehaviour) -> None:
        from_ = 0
        behaviour.times.append(self._start + self._network.times[behaviour.point] / 1000.0)
        for to in range(1, len(behaviour.syncs)):
            if self._network.is_anchor[behaviour.point + to]:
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
