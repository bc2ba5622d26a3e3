# Generated from mien/behaviour/Parse.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..markup.ending import Ending
from .tagger import Tagger
from .token import Token
from .word_class import WordClass

if TYPE_CHECKING:
    from ..markup.script import Script


class Parse:
    """The grammar of a script's words, fillers apart: their classes, and each clause's theme and rheme."""

    __slots__ = ("tokens", "places", "is_english", "_tagger", "_rhemes")

    def __init__(self, script: Script) -> None:
        self.tokens: list[Token] = []
        # Each token's index in the script's words.
        self.places: list[int] = []
        self.is_english = True
        self._tagger = Tagger()
        self._rhemes: list[bool] = []
        sentence = -1
        for i in range(len(script.words)):
            word = script.words[i]
            if not word.is_filler:
                self.tokens.append(Token(word.written, word.sentence != sentence, word.ending != Ending.NONE))
                self.places.append(i)
                sentence = word.sentence
        self._tagger.tag(self.tokens)
        self.is_english = self._tagger.is_english(self.tokens)
        first = 0
        for i in range(len(self.tokens)):
            if self.tokens[i].is_last or i + 1 == len(self.tokens):
                start = (self._rheme_start(first, i + 1)
                    if self.is_english else first + support.to_int((i + 1 - first) / 3.0))
                for k in range(first, i + 1):
                    self._rhemes.append(k >= start)
                first = i + 1

    def class_of(self, i: int) -> WordClass:
        """In any other language, long words count as nouns and short ones as particles."""
        if self.is_english:
            return self._tagger.classes[i]
        return (WordClass.NOUN if self.tokens[i].is_long or self.tokens[i].is_number or self.tokens[i].is_last
            else WordClass.PARTICLE)

    def is_rheme(self, i: int) -> bool:
        """Whether it is in the part of its clause that says something of the topic."""
        return self._rhemes[i]

    def is_term(self, i: int) -> bool:
        """Whether it may be a term of the subject at hand: a name, or a long noun that is not an everyday one."""
        return (self.class_of(i) == WordClass.NOUN and self._tagger.is_rare[i]
            and (self.tokens[i].is_name or self.tokens[i].length > 6))

    def content(self, i: int) -> float:
        """How much a word of its class can tell, from 0 to 1."""
        subject = self.class_of(i)
        match subject:
            case WordClass.VERB | WordClass.ADJECTIVE:
                return 0.8
            case WordClass.ADVERB | WordClass.INTERJECTION:
                return 0.7 if self.tokens[i].is_last else 0.0
            case WordClass.NOUN | WordClass.NUMERAL:
                return 1.0 if self.tokens[i].length > 0 else 0.0
            case _:
                return 0.0

    def _rheme_start(self, first: int, limit: int) -> int:
        """The theme ends with the clause's head verb (ENGAGE), unless that would leave the rheme nothing."""
        head = first - 1
        for i in range(first, limit):
            word_class = self._tagger.classes[i]
            is_copula = word_class == WordClass.PRONOUN and self.tokens[i].clitic != ""
            if word_class == WordClass.VERB or word_class == WordClass.AUXILIARY or is_copula:
                head = i
            if word_class == WordClass.VERB or (head >= first and self.content(i) > 0.0):
                break
        for i in range(head + 1, limit):
            if self.content(i) > 0.0:
                return head + 1
        return head
