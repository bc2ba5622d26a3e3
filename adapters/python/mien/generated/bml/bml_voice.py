# Generated from mien/bml/BmlVoice.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..control.status import Status
from ..speech.alphabet import Alphabet
from ..speech.utterance import Utterance

if TYPE_CHECKING:
    from ..speech.phone import Phone


class BmlVoice:
    """A host's timed line for one `speech` element."""

    __slots__ = ("index", "number", "line", "words")

    def __init__(self) -> None:
        # Which of the request's speeches it is for, from 0; and which `_voice` command gave it, from 1.
        self.index = 0
        self.number = 0
        self.line = Utterance()
        self.words = Utterance()

    def take(self, phones: list[Phone], rows: list[Phone], alphabet: Alphabet, language: str, seconds: float) -> Status:
        """With no phones, the mouth follows the words."""
        index = 0
        while index < len(phones):
            phone = phones[index]
            index += 1
            self.line.phones.append(phone)
        index2 = 0
        while index2 < len(rows):
            row = rows[index2]
            index2 += 1
            self.words.phones.append(row)
            if len(phones) == 0:
                self.line.phones.append(row)
        self.line.alphabet = Alphabet.WORDS if len(phones) == 0 else alphabet
        self.line.language = language
        self.line.audio_seconds = seconds
        status = self.line.validate()
        return self.words.validate() if status == Status.OK else status
