# Generated from mien/act/Repertoire.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import names, support
from ..markup import mark_tags, writing
from ..markup.mark_kind import MarkKind
from ..rig.words import Words

if TYPE_CHECKING:
    from ..clips.clips_controller import ClipsController
    from ..emotion.emotion_controller import EmotionController
    from ..face.face_controller import FaceController
    from ..markup.lexicon import Lexicon
    from ..markup.mark import Mark
    from ..markup.problem import Problem
    from ..markup.script import Script
    from .spots import Spots


class Repertoire:
    """Checks the names in a Script against what a character has. It changes nothing in the character."""

    __slots__ = ("_expressions", "_emotions", "_clip_names")

    def __init__(self, face: FaceController, emotion: EmotionController, clips: ClipsController) -> None:
        self._expressions = face.expressions()
        self._emotions = emotion.emotions()
        self._clip_names = clips.names()

    @staticmethod
    def gestures() -> list[str]:
        """The moves in the order of Move, and then the shapes that a raised hand shows."""
        names = Words.split(mark_tags.MOVES)
        for shape in Repertoire.shapes():
            names.append(shape)
        return names

    @staticmethod
    def shapes() -> list[str]:
        items: list[str] = []
        for name in names.HAND_SHAPE:
            items.append(name)
        return items

    @staticmethod
    def tracks() -> list[str]:
        items: list[str] = []
        for name in names.CLIP_TRACK:
            items.append(name)
        return items

    @staticmethod
    def index_in(names: list[str], name: str) -> int:
        """The place of a built-in name in any spelling, or -1."""
        folded: list[str] = []
        for each in names:
            folded.append(writing.folded(each))
        return support.index_of(folded, writing.folded(name))

    def check(self, script: Script, spots: Spots, lexicon: Lexicon, problem: Problem) -> None:
        """Notes each mark with an unknown name, and takes it out."""
        are_known: list[bool] = []
        for mark in script.marks:
            before = problem.count
            self._judge(mark, spots, lexicon, problem)
            are_known.append(problem.count == before)
        script._keep_marks(are_known)

    def _judge(self, mark: Mark, spots: Spots, lexicon: Lexicon, problem: Problem) -> None:
        match mark.kind:
            case MarkKind.EXPRESSION:
                Repertoire._expect(mark, "expression", self._expressions, problem)
            case MarkKind.EMOTION:
                Repertoire._expect(mark, "emotion", self._emotions, problem)
            case MarkKind.GESTURE:
                if Repertoire.index_in(Repertoire.gestures(), mark.name) < 0:
                    Repertoire._expect(mark, "gesture", Repertoire.gestures(), problem)
            case MarkKind.SHAPE:
                if Repertoire.index_in(Repertoire.shapes(), mark.name) < 0:
                    Repertoire._expect(mark, "shape", Repertoire.shapes(), problem)
            case MarkKind.CLIP:
                Repertoire._expect(mark, "clip", self._clip_names, problem)
                if mark.part != "" and Repertoire.index_in(Repertoire.tracks(), mark.part) < 0:
                    problem.add_unknown(mark.line, mark.column, "track", mark.part, Repertoire.tracks())
            case MarkKind.SIGNAL | MarkKind.BROWS:
                pass
            case MarkKind.CONTEXT:
                if mark.name != "":
                    Repertoire._expect(mark, "context", lexicon.contexts, problem)
            case _:
                if not spots.find(mark).is_known():
                    spots.explain(mark, problem)

    @staticmethod
    def _expect(mark: Mark, what: str, known: list[str], problem: Problem) -> None:
        if mark.name not in known:
            problem.add_unknown(mark.line, mark.column, what, mark.name, known)
