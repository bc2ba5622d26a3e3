# Generated from mien/bml/BmlPlan.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from .bml_block import BmlBlock
from .bml_feedback import BmlFeedback
from .bml_feedback import AT_ONCE as BML_FEEDBACK_AT_ONCE
from .bml_kind import BmlKind
from .bml_news import BmlNews
from .bml_scheduler import BmlScheduler
from .bml_warning import BmlWarning
from .bml_warning import SCHEDULE as BML_WARNING_SCHEDULE

if TYPE_CHECKING:
    from ..control.stage import Stage
    from .bml_behaviour import BmlBehaviour
    from .bml_document import BmlDocument
    from .bml_outline import BmlOutline

_MOST_BLOCKS: Final = 256
_MOST_BEHAVIOURS: Final = 2048


class BmlPlan:
    """The blocks that are playing or waiting, and their feedback."""

    __slots__ = ("blocks", "feedback", "end", "gone", "_count")

    def __init__(self) -> None:
        # In no order: one that is over gives its place to a new one.
        self.blocks: list[BmlBlock] = []
        self.feedback = BmlFeedback()
        # When the last block ends, and when nothing of any block shows.
        self.end = STAGE_LONG_AGO
        self.gone = STAGE_LONG_AGO
        self._count = 0

    def open(self, id: str, character_id: str) -> BmlBlock:
        """Numbers a new block, which may be one that cannot be read."""
        self._count += 1
        self.feedback.trim()
        block = BmlBlock()
        block.id = id
        block.character_id = character_id
        block.number = self._count
        return block

    def admit(self, block: BmlBlock, outline: BmlOutline, now: float) -> bool:
        """Forgets what is over, gives the outline's warnings, and says whether the block may go on."""
        live = 0
        total = len(outline.behaviours)
        end = len(self.blocks)
        for i in range(end):
            if self.blocks[i].number != 0 and self.blocks[i].is_over(now):
                self.blocks[i] = BmlBlock()
            live += 0 if self.blocks[i].number == 0 else 1
            total += len(self.blocks[i].behaviours)
        for warning in outline.warnings:
            self.feedback.warn(block, block.id, warning)
        fits = outline.replaces or (live < _MOST_BLOCKS and total <= _MOST_BEHAVIOURS)
        if not fits:
            self._drop(block, "256 blocks or 2048 behaviours may wait at most")
        return fits and not outline.has_failed

    def schedule(self, block: BmlBlock, document: BmlDocument, outline: BmlOutline) -> bool:
        """Times a block, and gives its warnings. False if something that it requires has failed."""
        scheduler = BmlScheduler(block.id, block.start)
        for earlier in self.blocks:
            if not earlier.is_replaced:
                scheduler.respect(earlier)
        scheduler.schedule(block.behaviours, document, outline)
        for warning in scheduler.warnings:
            self.feedback.warn(block, block.id, warning)
        missing = scheduler.failure
        block.end = block.start
        for behaviour in block.behaviours:
            for warning in behaviour.warnings:
                self.feedback.warn(block, block.id + ":" + behaviour.id, warning)
            if not behaviour.has_failed:
                block.end = max(block.end, behaviour.end())
            elif behaviour.is_required and missing == "":
                missing = behaviour.failure
        if missing != "":
            self._drop(block, "it requires what fails at " + missing)
        return missing == ""

    def add(self, block: BmlBlock) -> None:
        self.feedback.announce(block)
        self.end = max(self.end, block.end)
        self.gone = max(self.gone, block.gone_at())
        place = 0
        while place < len(self.blocks) and self.blocks[place].number != 0:
            place += 1
        if place == len(self.blocks):
            self.blocks.append(BmlBlock())
        self.blocks[place] = block

    def replace(self, now: float, until: float) -> None:
        """Ends every block now. What has begun fades out by `until`, and the rest never begins."""
        is_unbegun: list[bool] = []
        for block in self.blocks:
            is_unbegun.append(self.feedback.is_pending(BmlNews.BLOCK_START, block))
        is_unended: list[bool] = []
        for block in self.blocks:
            is_unended.append(self.feedback.is_pending(BmlNews.BLOCK_END, block))
        self.feedback.drop_untold()
        for i in range(len(self.blocks)):
            if is_unbegun[i]:
                self.feedback.progress(BmlNews.BLOCK_START, self.blocks[i], now, BML_FEEDBACK_AT_ONCE)
            if is_unended[i]:
                self.feedback.progress(BmlNews.BLOCK_END, self.blocks[i], now, BML_FEEDBACK_AT_ONCE)
            self.blocks[i].is_replaced = True
            self.blocks[i].end = min(self.blocks[i].end, now)
            for behaviour in self.blocks[i].behaviours:
                behaviour.cut(now, until)
                behaviour.has_failed = behaviour.has_failed or behaviour.reached == 0
        self.end = min(self.end, now)
        self._find_gone()

    def cut_shifts(self, kind: BmlKind, from_: float, until: float) -> None:
        """Fades the shifts of a kind out, as a new one comes in."""
        for block in self.blocks:
            for behaviour in block.behaviours:
                if behaviour.is_shift and behaviour.kind == kind and behaviour.reached > 0:
                    behaviour.cut(from_, until)
        self._find_gone()

    def place_walk(self, walk: BmlBehaviour, block: BmlBlock, stage: Stage) -> None:
        """Starts a walk from where the last one planned will end, facing the way that one went; or else from here."""
        walk.origin = stage.root.position
        walk.yaw = stage.root.rotation.forward().yaw()
        latest = stage.now
        for earlier in self.blocks:
            for other in earlier.behaviours:
                if not earlier.is_replaced and other.end() > latest and BmlPlan._continue_walk(walk, other):
                    latest = other.end()
        for other in block.behaviours:
            BmlPlan._continue_walk(walk, other)

    @staticmethod
    def _continue_walk(walk: BmlBehaviour, other: BmlBehaviour) -> bool:
        if other.kind != BmlKind.LOCOMOTION or other.has_failed:
            return False
        walk.origin = other.target.with_y(walk.origin.y)
        walk.yaw = other.target.minus(other.origin).yaw()
        return True

    def _drop(self, block: BmlBlock, cause: str) -> None:
        self.feedback.warn(block, block.id, BmlWarning(BML_WARNING_SCHEDULE, "the block is dropped: " + cause))

    def _find_gone(self) -> None:
        self.gone = STAGE_LONG_AGO
        for block in self.blocks:
            self.gone = max(self.gone, block.gone_at())
