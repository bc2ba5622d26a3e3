# Generated from mien/act/WordMatch.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..markup import writing
from ..math import scalar
from ..rig.words import Words
from . import word_times

if TYPE_CHECKING:
    from ..markup.script import Script
    from ..speech.phone import Phone

# How far it looks to get back in step, which keeps the work linear.
_MOST_WORDS_SKIPPED: Final = 8
_MOST_PIECES_SKIPPED: Final = 24

# A word this short is found by chance too easily, so the next must follow it.
_SHORT: Final = 3


class WordMatch:
    """Times a Script's words by a voice's or an aligner's rows, which may split, join, respell, add or drop words.

    It compares letters alone. Words that it finds take their letters' times, and the rest share the time between.
    """

    __slots__ = ("_letters", "_starts", "_ends", "_begins", "_spellings", "_waiting", "_unclaimed")

    def __init__(self) -> None:
        # The rows' letters, with their times, and whether each begins a piece: a row, or a word within one.
        self._letters: list[int] = []
        self._starts: list[float] = []
        self._ends: list[float] = []
        self._begins: list[bool] = []
        # Each word's letters, as spoken and then as written.
        self._spellings: list[list[int]] = []
        # The first word that has no time yet, and the first letter that no word has.
        self._waiting = 0
        self._unclaimed = 0

    def time(self, script: Script, rows: list[Phone]) -> None:
        """`rows` are not empty, and their times are finite."""
        if WordMatch._is_one_each(script, rows):
            return
        for word2 in script.words:
            self._spellings.append(writing.letters(word2.spoken))
            self._spellings.append(writing.letters(word2.written))
        for row in rows:
            self._add_row(row)
        if len(self._letters) == 0:
            end = max(rows[0].start, rows[len(rows) - 1].end)
            word_times.spread(script, 0, word_times.guess(script, 0, len(script.words)), rows[0].start, end)
            return
        word = 0
        letter = 0
        while word < len(script.words) and letter < len(self._letters):
            is_found = self._claim_near(script, word, letter)
            word = self._waiting if is_found else word + 1
            letter = self._unclaimed if is_found else self._next_piece(letter)
        self._share(script, len(script.words), len(self._letters))

    @staticmethod
    def _is_one_each(script: Script, rows: list[Phone]) -> bool:
        """Takes the rows outright if each is its word's, or has no text."""
        if len(rows) != len(script.words):
            return False
        reached = 0.0
        for i in range(len(rows)):
            text = rows[i].symbol
            if text != "" and text != script.words[i].spoken and text != script.words[i].written:
                return False
            reached = max(reached, rows[i].start)
            script.words[i].start = reached
            script.words[i].end = max(reached, rows[i].end)
        return True

    def _add_row(self, row: Phone) -> None:
        first = len(self._letters)
        for piece in Words.split(row.symbol):
            opening = len(self._letters)
            for letter in writing.letters(piece):
                self._begins.append(len(self._letters) == opening or letter >= 0x2E80)
                self._letters.append(letter)
        count = len(self._letters) - first
        start = row.start if first == 0 else max(row.start, self._starts[first - 1])
        for i in range(count):
            self._starts.append(scalar.lerp(start, max(start, row.end), float(i) / count))
            self._ends.append(scalar.lerp(start, max(start, row.end), float(i + 1) / count))

    def _claim_near(self, script: Script, word: int, letter: int) -> bool:
        """Claims the match that skips the fewest words and pieces, if there is one."""
        places: list[int] = [letter]
        for distance in range(_MOST_WORDS_SKIPPED + _MOST_PIECES_SKIPPED):
            for skipped in range(_MOST_WORDS_SKIPPED + 1):
                if skipped > distance or distance - skipped >= len(places) or word + skipped >= len(script.words):
                    continue
                from_ = places[distance - skipped]
                to = self._match_end(word + skipped, from_)
                is_in_step = word + skipped == self._waiting and from_ == self._unclaimed
                if to > from_ and (is_in_step or to - from_ > _SHORT or self._is_followed(word + skipped, to)):
                    self._share(script, word + skipped, from_)
                    script.words[self._waiting].start = self._starts[from_]
                    script.words[self._waiting].end = self._ends[to - 1]
                    self._waiting += 1
                    self._unclaimed = to
                    return True
            if len(places) <= _MOST_PIECES_SKIPPED:
                places.append(self._next_piece(places[len(places) - 1]))
        return False

    def _is_followed(self, word: int, letter: int) -> bool:
        return (letter == len(self._letters)
            if 2 * word + 2 == len(self._spellings) else self._match_end(word + 1, letter) > letter)

    def _match_end(self, word: int, from_: int) -> int:
        """Where a word ends if it stands at `from`, in either spelling; or else `from`."""
        for form in range(2 * word, 2 * word + 2):
            spelling = self._spellings[form]
            to = from_
            while to - from_ < len(spelling) and to < len(self._letters) and self._letters[to] == spelling[to - from_]:
                to += 1
            if to > from_ and to - from_ == len(spelling) and (to == len(self._letters) or self._begins[to]):
                return to
        return from_

    def _next_piece(self, letter: int) -> int:
        next = letter + 1 if letter < len(self._letters) else letter
        while next < len(self._letters) and not self._begins[next]:
            next += 1
        return next

    def _share(self, script: Script, word: int, letter: int) -> None:
        """The words before `word` get the pieces before `letter`: one each if they are as many, or else a share."""
        pieces = 0
        for i in range(self._unclaimed, letter):
            pieces += 1 if self._begins[i] else 0
        if pieces == word - self._waiting:
            for i in range(self._waiting, word):
                script.words[i].start = self._starts[self._unclaimed]
                self._unclaimed = self._next_piece(self._unclaimed)
                script.words[i].end = self._ends[self._unclaimed - 1]
        elif word > self._waiting:
            after = (self._ends[letter - 1] if pieces > 0 else self._starts[letter]
                if letter < len(self._letters) else self._ends[letter - 1])
            before = (self._starts[self._unclaimed] if pieces > 0 else min(self._ends[letter - 1], after)
                if letter > 0 else after)
            word_times.spread(script, self._waiting, word_times.guess(script, self._waiting, word), before,
                max(before, after))
        self._waiting = word
