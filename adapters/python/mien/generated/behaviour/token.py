# Generated from mien/behaviour/Token.hx. Do not edit.

from __future__ import annotations

from .. import support
from ..text.passage import Passage


class Token:
    """A written word, taken apart for the Tagger."""

    __slots__ = ("base", "clitic", "stem", "length", "is_inflected", "is_number", "is_ascii", "is_long", "is_name",
        "is_last", "_letters")

    def __init__(self, text: str, opens_sentence: bool, is_last: bool) -> None:
        # In lower case, without punctuation or a clitic.
        self.base = ""
        # Such as 's, 'll or n't; or nothing.
        self.clitic = ""
        # The base without -s, -ed, -ing or a last e, so that a word's forms compare equal.
        self.stem = ""
        # How many letters and digits the base has.
        self.length = 0
        self.is_inflected = False
        self.is_number = False
        self.is_ascii = True
        # Five letters or more; or two, in a script that writes whole syllables.
        self.is_long = False
        # Whether it has a capital that opening a sentence does not explain.
        self.is_name = False
        # Whether punctuation parts it from the next word.
        self.is_last = is_last
        self._letters: list[int] = []
        tail: list[int] = []
        for code in support.code_points(text):
            is_capital = code >= ord("A") and code <= ord("Z")
            letter = code + 32 if is_capital or (code >= 0xC0 and code < 0xDF) else code
            is_written = Passage.is_digit(letter) or Passage.is_letter(letter)
            if (code == ord("'") or code == ord("’")) and self._takes_clitic() and len(tail) == 0:
                tail.append(ord("'"))
            elif is_written and len(tail) > 0:
                tail.append(letter)
            elif is_written:
                self._letters.append(letter)
            self.is_name = self.is_name or (is_capital and (len(self._letters) > 1 or not opens_sentence))
            self.is_ascii = self.is_ascii and (letter < 128 or not is_written)
        self._split(tail)
        self.base = support.from_code_points(self._letters)
        self.length = len(self._letters)
        self.is_number = self.length > 0 and Passage.is_digit(self._letters[0])
        self.is_long = self.length > 4 or (self.length > 1 and self._letters[0] >= 0x2E80)
        self.stem = self._stemmed()

    def ends_with(self, ending: str) -> bool:
        """Whether the base has that ending, after two letters at least."""
        codes = support.code_points(ending)
        start = len(self._letters) - len(codes)
        for i in range(len(codes)):
            if start < 2 or self._letters[start + i] != codes[i]:
                return False
        return True

    def _takes_clitic(self) -> bool:
        """Of single letters only "I" takes a clitic: not the O of O'Brien."""
        return len(self._letters) > 1 or (len(self._letters) == 1 and self._letters[0] == ord("i"))

    def _split(self, tail: list[int]) -> None:
        self.clitic = support.from_code_points(tail) if len(tail) > 1 else ""
        if self.clitic != "'t":
            return
        # "Don't" is "do", but "can't" is "can", and "won't" and "ain't" are listed as "wont" and "aint".
        self.clitic = "n't"
        whole = support.from_code_points(self._letters)
        if whole == "won" or whole == "ain":
            self._letters.append(ord("t"))
        elif whole != "can":
            self._letters.pop()

    def _stemmed(self) -> str:
        kept = self._letters.copy()
        cut = (3 if self.ends_with("ing") else 2 if self.ends_with("ed") and not self.ends_with("eed") else 1
            if self.ends_with("s") and not self.ends_with("ss") else 0)
        self.is_inflected = cut > 0 and self.length > 3
        for _ in range(cut if self.is_inflected else 0):
            kept.pop()
        last = len(kept) - 1
        is_doubled = (cut > 1 and last > 2 and kept[last] == kept[last - 1] and kept[last] != ord("l")
            and kept[last] != ord("s"))
        if is_doubled or (last > 1 and kept[last] == ord("e")):
            kept.pop()
        if self.is_inflected and kept[len(kept) - 1] == ord("i"):
            kept[len(kept) - 1] = ord("y")
        return support.from_code_points(kept)
