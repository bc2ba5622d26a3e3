# Generated from mien/markup/ScriptWord.hx. Do not edit.

from __future__ import annotations

from .ending import Ending


class ScriptWord:
    """A word of a Script, and how it is to be said."""

    __slots__ = ("written", "spoken", "sentence", "ending", "emphasis", "pause", "rate", "pitch", "volume",
        "confidence", "importance", "urgency", "is_filler", "is_hesitation", "start", "end", "stress", "novelty")

    def __init__(self) -> None:
        # As captions show it, with its punctuation; "" for an inserted filler.
        self.written = ""
        # What the voice is given, with its punctuation. It may be several words.
        self.spoken = ""
        # Which sentence it is in, counted from 0.
        self.sentence = 0
        self.ending = Ending.NONE
        # 0 is none, 0.5 moderate and 1 strong.
        self.emphasis = 0.0
        # Seconds of silence before it.
        self.pause = 0.0
        # Factors on the voice's own; 1 changes nothing.
        self.rate = 1.0
        self.pitch = 1.0
        self.volume = 1.0
        # From 0 to 1, or -1 where no tag sets them.
        self.confidence = -1.0
        self.importance = -1.0
        self.urgency = -1.0
        # Whether it was inserted, as "um" is.
        self.is_filler = False
        # Whether its pause is a silent hesitation.
        self.is_hesitation = False
        # Seconds into the line, once it is timed.
        self.start = 0.0
        self.end = 0.0
        # When its stressed syllable sounds.
        self.stress = 0.0
        # How new it is to the listener, from 0 to 1.
        self.novelty = 0.0

    def copy(self) -> ScriptWord:
        word = ScriptWord()
        word.copy_from(self)
        return word

    def copy_from(self, other: ScriptWord) -> None:
        self.written = other.written
        self.spoken = other.spoken
        self.sentence = other.sentence
        self.ending = other.ending
        self.emphasis = other.emphasis
        self.pause = other.pause
        self.rate = other.rate
        self.pitch = other.pitch
        self.volume = other.volume
        self.confidence = other.confidence
        self.importance = other.importance
        self.urgency = other.urgency
        self.is_filler = other.is_filler
        self.is_hesitation = other.is_hesitation
        self.start = other.start
        self.end = other.end
        self.stress = other.stress
        self.novelty = other.novelty
