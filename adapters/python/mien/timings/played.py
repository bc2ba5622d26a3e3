"""A performance's speech as one line that needs nothing else to play the same: its phone map is applied."""

from __future__ import annotations

from ..character import Character
from ..commands import Command
from ..errors import warn
from ..generated.speech.alphabet import Alphabet
from ..generated.speech.cue import Cue
from ..generated.speech.phone_map import PhoneMap
from ..generated.speech.piece import Piece
from ..performance import Performance
from ..utterance import Utterance, Word
from .visemes import as_oculus


def as_played(performance: Performance) -> Utterance:
    line, scenario = performance.joined(), performance.scenario
    starts = {at for at, _ in performance.lines}
    first, last = min(starts), max(at + own.duration for at, own in performance.lines)
    character, is_begun = Character(), False
    for at, command in scenario.commands:
        if command.name == "act.perform" and at in starts:
            _add_script(line, at, command)
        is_begun = is_begun or (at >= first and command.name in ("speech.say", "speech.queue"))
        if command.name in ("speech.map_phone", "speech.reset_map") and not is_begun:
            character.do(command)
        elif command.name.startswith("speech.") and command.name not in ("speech.say", "speech.queue") and at < last:
            warn(f"{scenario.name}: an .utterance holds timings only, so it leaves out {command.name} at {at:g} s")

    mapped = _cues(line, character._core.speech._map)
    if mapped == _cues(line, PhoneMap()):
        return line
    phones = [mapped[at : at + cue.count_] for at, cue in enumerate(mapped) if cue.index_ == 0]
    rows = [(as_oculus(cue.sound for cue in own), own[0].start, own[0].end) for own in phones]
    visemes = Utterance(rows, Alphabet.OCULUS, line.language)
    visemes.text, visemes.words, visemes.markup, visemes.spoken = line.text, line.words, line.markup, line.spoken
    return visemes


def _add_script(line: Utterance, at: float, perform: Command) -> None:
    given = {key: (times, texts) for key, times, texts in perform.arguments}
    times, words = given["words"]
    line.markup = " ".join([line.markup, *given["text"][1]]).strip()
    rows = map(Word, words, (at + start for start in times[::2]), (at + end for end in times[1::2]))
    line.spoken = sorted([*line.spoken, *rows], key=lambda word: word.start)


def _cues(line: Utterance, phone_map: PhoneMap) -> list[Cue]:
    piece = Piece()
    piece.read(line, phone_map)
    return piece.cues
