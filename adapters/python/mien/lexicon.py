"""A file of pronunciations, by context and by date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import MienError
from .files import FilePath, read_text
from .generated import checks
from .generated.markup.lexicon_file import LexiconFile
from .validation import place

if TYPE_CHECKING:
    from .character import Character


class Lexicon:
    """How abbreviations and names are spoken, given the contents of a lexicon file."""

    def __init__(self, text: str) -> None:
        if problem := LexiconFile(checks.string(text)).problem:
            raise MienError(problem)
        self._text = text

    @classmethod
    def load(cls, path: FilePath) -> Lexicon:
        text = read_text(path)
        with place(path):
            return cls(text)

    @property
    def commands(self) -> list[dict[str, object]]:
        """What goes at the start of a scenario's commands."""
        return [{"at": 0.0, "do": "act.load_lexicon", "text": self._text}]

    def apply(self, character: Character) -> None:
        """Adds its pronunciations to those that a character has."""
        character.act.load_lexicon(self._text)
