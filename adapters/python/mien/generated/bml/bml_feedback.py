# Generated from mien/bml/BmlFeedback.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..markup.xml_tokens import XmlTokens
from ..script import number_text
from .bml_kind import BmlKind
from .bml_message import BmlMessage
from .bml_network import BmlNetwork
from .bml_news import BmlNews
from .bml_warning import BmlWarning
from .bml_warning import SCHEDULE as BML_WARNING_SCHEDULE

if TYPE_CHECKING:
    from ..control.event_queue import EventQueue
    from .bml_behaviour import BmlBehaviour
    from .bml_block import BmlBlock

# The time of an answer to a command, which is told before anything that waits for a tick.
AT_ONCE: Final = -1.0
_MOST_UNCOLLECTED: Final = 4096
_NAMESPACE: Final = "http://www.bml-initiative.org/bml/bml-1.0"


class BmlFeedback:
    """The standard's feedback. It is all written when a block is scheduled, so that telling it allocates nothing."""

    __slots__ = ("problem", "_messages", "_open", "_told", "_tickets")

    def __init__(self) -> None:
        # The first warning about the latest request, or "".
        self.problem = ""
        # In order of time. The first `_told` have had their events.
        self._messages: list[BmlMessage] = []
        # The tickets of the warnings that have not been withdrawn.
        self._open: list[int] = []
        self._told = 0
        self._tickets = 0

    def warn(self, block: BmlBlock, id: str, warning: BmlWarning) -> None:
        """`id` is the block's, or a behaviour's with the block's in front."""
        self.problem = warning.text if self.problem == "" else self.problem
        self._add(BmlNews.WARNING, block, AT_ONCE, BmlFeedback._warning_text(block, id, warning))

    def announce(self, block: BmlBlock) -> None:
        """Writes a block's prediction and all its progress."""
        predicted = ("<bml" + BmlFeedback.text("id", block.id) + BmlFeedback._number("globalStart", block.start)
            + BmlFeedback._number("globalEnd", block.end) + "/>")
        for i in range(len(block.behaviours)):
            if not block.behaviours[i].has_failed:
                predicted += BmlFeedback._prediction(block, block.behaviours[i])
        xml = BmlFeedback._head("predictionFeedback", block) + ">" + predicted + "</predictionFeedback>"
        self._add(BmlNews.PREDICTION, block, AT_ONCE, xml)
        self.progress(BmlNews.BLOCK_START, block, block.start, block.start)
        first = len(self._messages)
        for i in range(len(block.behaviours)):
            if not block.behaviours[i].has_failed:
                self._push_syncs(block, i)
        self._sort(first, len(self._messages))
        self._merge(self._told, first, len(self._messages))
        self.progress(BmlNews.BLOCK_END, block, block.end, block.end)

    def progress(self, code: BmlNews, block: BmlBlock, time: float, due: float) -> None:
        id = block.id + (":start" if code == BmlNews.BLOCK_START else ":end")
        self._add(code, block, due, BmlFeedback._head("blockProgress", block) + BmlFeedback.text("id", id)
            + BmlFeedback._number("globalTime", time) + "/>")

    def tell(self, events: EventQueue, now: float, horizon: float) -> None:
        """Reports what is due before `horizon`."""
        while self._told < len(self._messages) and self._messages[self._told].time <= horizon:
            if self._stands(self._told):
                events.add(self._messages[self._told].code, now, self._messages[self._told].value)
            self._told += 1

    def withdraw(self, ticket: int) -> None:
        """Takes back the warning that waited for a behaviour's end."""
        place = support.index_of(self._open, ticket)
        if place >= 0:
            self._open[place] = self._open[len(self._open) - 1]
            self._open.pop()

    def is_pending(self, code: BmlNews, block: BmlBlock) -> bool:
        for i in range(self._told, len(self._messages)):
            if self._messages[i].code == code and self._messages[i].value == block.number:
                return True
        return False

    def drop_untold(self) -> None:
        while len(self._messages) > self._told:
            self.withdraw(self._messages[len(self._messages) - 1].ticket)
            self._messages.pop()

    def collect(self) -> list[str]:
        """Removes what has been told, and returns its texts."""
        texts: list[str] = []
        for i in range(self._told):
            if self._stands(i):
                texts.append(self._messages[i].xml)
        self._forget(self._told)
        return texts

    def trim(self) -> None:
        """Keeps a host that never collects from filling the memory."""
        if self._told > _MOST_UNCOLLECTED:
            self._forget(self._told - _MOST_UNCOLLECTED)

    def _stands(self, index: int) -> bool:
        return self._messages[index].ticket == 0 or self._messages[index].ticket in self._open

    def _forget(self, count: int) -> None:
        for i in range(count):
            self.withdraw(self._messages[i].ticket)
        end = len(self._messages)
        for i in range(count, end):
            self._messages[i - count] = self._messages[i]
        for _ in range(count):
            self._messages.pop()
        self._told -= count

    def _push_syncs(self, block: BmlBlock, index: int) -> None:
        behaviour = block.behaviours[index]
        id = block.id + ":" + behaviour.id
        if behaviour.kind == BmlKind.SPEECH or behaviour.kind == BmlKind.LOCOMOTION:
            self._tickets += 1
            behaviour.ticket = self._tickets
            self._open.append(self._tickets)
            late = BmlWarning(BML_WARNING_SCHEDULE, "it was interrupted or held up, and is not complete")
            xml = BmlFeedback._warning_text(block, id, late)
            self._messages.append(BmlMessage(BmlNews.WARNING, block.number, behaviour.end(), xml, self._tickets))
        for i in range(len(behaviour.syncs)):
            time = behaviour.times[i]
            xml = (BmlFeedback._head("syncPointProgress", block) + BmlFeedback.text("id", id + ":" + behaviour.syncs[i])
                + BmlFeedback._number("time", time - block.start) + BmlFeedback._number("globalTime", time) + "/>")
            self._messages.append(BmlMessage(BmlNews.SYNC_POINT, block.number, time, xml, 0))

    def _add(self, code: BmlNews, block: BmlBlock, time: float, xml: str) -> None:
        self._messages.append(BmlMessage(code, block.number, time, xml, 0))
        self._merge(self._told, len(self._messages) - 1, len(self._messages))

    def _sort(self, first: int, end: int) -> None:
        middle = (first + end) >> 1
        if middle > first:
            self._sort(first, middle)
            self._sort(middle, end)
            self._merge(first, middle, end)

    def _merge(self, first: int, middle: int, end: int) -> None:
        """Joins two runs of messages that are each in order. Those of the same time keep their order."""
        late: list[BmlMessage] = []
        for i in range(middle, end):
            late.append(self._messages[i])
        early = middle
        while len(late) > 0:
            place = early + len(late) - 1
            if early > first and self._messages[early - 1].time > late[len(late) - 1].time:
                early -= 1
                self._messages[place] = self._messages[early]
            else:
                self._messages[place] = late[len(late) - 1]
                late.pop()

    @staticmethod
    def _prediction(block: BmlBlock, behaviour: BmlBehaviour) -> str:
        xml = "<" + behaviour.tag + BmlFeedback.text("id", block.id + ":" + behaviour.id) + behaviour.echo
        spoken = ""
        for i in range(len(behaviour.syncs)):
            time = behaviour.times[i] - block.start
            if i > 0 and i < len(behaviour.runs):
                spoken += ("<sync" + BmlFeedback.text("id", behaviour.syncs[i]) + BmlFeedback._number("time", time)
                    + "/>")
            else:
                xml += BmlFeedback._number(behaviour.syncs[i], time)
            spoken += XmlTokens.escape(behaviour.runs[i]) if i < len(behaviour.runs) else ""
        return xml + ("><text>" + spoken + "</text></speech>" if behaviour.kind == BmlKind.SPEECH else "/>")

    @staticmethod
    def _warning_text(block: BmlBlock, id: str, warning: BmlWarning) -> str:
        return (BmlFeedback._head("warningFeedback", block) + BmlFeedback.text("id", id)
            + BmlFeedback.text("type", warning.type) + ">" + XmlTokens.escape(warning.text) + "</warningFeedback>")

    @staticmethod
    def _head(name: str, block: BmlBlock) -> str:
        character = "" if block.character_id == "" else BmlFeedback.text("characterId", block.character_id)
        return "<" + name + BmlFeedback.text("xmlns", _NAMESPACE) + character

    @staticmethod
    def text(key: str, value: str) -> str:
        return " " + key + "=\"" + XmlTokens.escape(value) + "\""

    @staticmethod
    def _number(key: str, seconds: float) -> str:
        return BmlFeedback.text(key, number_text.format(BmlNetwork.milliseconds(seconds) / 1000.0))
