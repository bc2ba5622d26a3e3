# Generated from mien/bml/BmlSpeech.hx. Do not edit.
"""Reads `speech`: its text, its marks, and the line that the mouth will follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..act import word_times
from ..act.word_match import WordMatch
from ..control.status import Status
from ..markup import writing
from ..markup.problem import Problem
from ..markup.script import Script
from ..speech.piece import Piece
from ..speech.speech_source import SpeechSource
from . import bml_attributes
from .bml_behaviour import BmlBehaviour
from .bml_behaviour import MOUTH as BML_BEHAVIOUR_MOUTH
from .bml_network import BmlNetwork
from .bml_warning import ATTRIBUTE as BML_WARNING_ATTRIBUTE
from .bml_warning import CREATION as BML_WARNING_CREATION
from .bml_warning import CUSTOM_BEHAVIOUR as BML_WARNING_CUSTOM_BEHAVIOUR

if TYPE_CHECKING:
    from ..speech.speech_controller import SpeechController
    from .bml_document import BmlDocument
    from .bml_voice import BmlVoice


def all(document: BmlDocument) -> list[int]:
    """Where each `speech` element of the blocks is, in the order that `_voice` counts them."""
    found: list[int] = []
    for block in document.blocks:
        for index in range(block, document.elements[block].after):
            if document.elements[index].name == "speech":
                found.append(index)
    return found


def text_at(document: BmlDocument, index: int) -> str:
    """What a voice is to say for the element at `index`."""
    behaviour = BmlBehaviour()
    behaviour.element = index
    _read_text(behaviour, document)
    text = ""
    for run in behaviour.runs:
        text += run
    return writing.tidy(text)


def read(behaviour: BmlBehaviour, document: BmlDocument, voice: BmlVoice, speech: SpeechController) -> None:
    """`voice` has no phones and no words if the host gave none."""
    element = document.elements[behaviour.element]
    marks = _read_text(behaviour, document)
    markup = ""
    for i in range(len(behaviour.runs)):
        markup += ("" if i == 0 else "<mark name=\"sync\"/>") + Script.escape(behaviour.runs[i])
    script = Script()
    piece = Piece()
    if script.read(markup) != Status.OK:
        behaviour.fail(BML_WARNING_CREATION, element, script.problem)
    elif len(script.words) == 0:
        behaviour.fail(BML_WARNING_CREATION, element, "<speech> needs a <text> with words in it")
    elif not _voice_line(piece, script, voice, element.value("xml:lang", ""), speech):
        behaviour.fail(BML_WARNING_CREATION, element, "its line is too long, or has too many different phones")
    elif len(piece.unknown) > 0:
        behaviour.warn(BML_WARNING_ATTRIBUTE, element, "the phone " + Problem.quote(piece.unknown[0]) + " is unknown")
    elif piece.source == SpeechSource.GUESS:
        behaviour.warn(BML_WARNING_ATTRIBUTE, element, "its language has no spelling rules, so the mouth is a guess")

    length = 0.0
    for cue in piece.cues:
        behaviour.cues.append(cue)
        length = max(length, cue.end)
    speech._track.reserve(len(piece.cues))
    behaviour.parts = BML_BEHAVIOUR_MOUTH
    behaviour.voice = voice.number

    # Whole milliseconds, so that rounding cannot add up from mark to mark.
    reached = 0.0
    for i in range(len(marks) + 1):
        seconds = _time_of(script, script.marks[i].word) if i < len(script.marks) else length
        next = max(reached, BmlNetwork.milliseconds(min(seconds, length)))
        span = (next - reached) / 1000.0
        behaviour.add_sync(marks[i] if i < len(marks) else "end", span, span, span)
        reached = next
    bml_attributes.expect(behaviour, element, "xml:lang")


def say(behaviour: BmlBehaviour, speech: SpeechController) -> None:
    speech._begin_line()
    speech._track.lay(behaviour.cues, 0, len(behaviour.cues))
    behaviour.serial = speech._lines


def is_saying(behaviour: BmlBehaviour, speech: SpeechController) -> bool:
    return speech.is_speaking and speech._current() == behaviour.serial


def _time_of(script: Script, word: int) -> float:
    """A mark comes at the start of the next word, or at the end of the last."""
    if word < len(script.words):
        return script.words[word].start
    return script.words[len(script.words) - 1].end if word > 0 else 0.0


def _voice_line(piece: Piece, script: Script, voice: BmlVoice, language: str, speech: SpeechController) -> bool:
    """Times the script's words, and fills in the piece."""
    phones = voice.line.phones
    if len(voice.words.phones) > 0:
        match = WordMatch()
        match.time(script, voice.words.phones)
    else:
        seconds = phones[len(phones) - 1].end if len(phones) > 0 else voice.line.audio_seconds
        spelt = word_times.mouth(script, seconds, language if voice.line.language == "" else voice.line.language)
        if len(phones) == 0:
            return piece.read(spelt, speech._map) == Status.OK
    return piece.read(voice.line, speech._map) == Status.OK


def _read_text(behaviour: BmlBehaviour, document: BmlDocument) -> list[str]:
    """Fills in `runs`, and returns the names of the marks between them."""
    marks: list[str] = []
    run = ""
    for child in document.children(behaviour.element):
        if document.elements[child].name != "text":
            bml_attributes.leave_out(behaviour, document.elements[child])
            continue
        bml_attributes.expect(behaviour, document.elements[child], "")
        for index in range(child + 1, document.elements[child].after):
            element = document.elements[index]
            id = element.value("id", "")
            if element.name == "":
                run += element.text
            elif element.name != "sync":
                behaviour.warn(BML_WARNING_CUSTOM_BEHAVIOUR, element,
                    "<" + element.name + "> is not supported in <text>")
            elif id in ["", "id", "start", "end"] or id in marks:
                behaviour.fail(BML_WARNING_CREATION, element, "<sync> needs an id of its own, not " + Problem.quote(id))
            else:
                bml_attributes.expect(behaviour, element, "")
                marks.append(id)
                behaviour.runs.append(run)
                run = ""
    behaviour.runs.append(run)
    return marks
