"""A performance's speech as one line that needs nothing else to play the same: its phone map is applied."""

from __future__ import annotations

from ..commands import Command, signatures
from ..errors import warn
from ..generated import checks
from ..generated.control.status import Status
from ..generated.speech.alphabet import Alphabet
from ..generated.speech.cue import Cue
from ..generated.speech.map_entry import MapEntry
from ..generated.speech.phone_map import PhoneMap
from ..generated.speech.piece import Piece
from ..generated.speech.sound import Sound
from ..generated.speech.viseme import Viseme
from ..performance import Performance
from ..utterance import Utterance, Word
from .visemes import as_oculus


def as_played(performance: Performance) -> Utterance:
    line, scenario = performance.joined(), performance.scenario
    starts = {at for at, _ in performance.lines}
    first, last = min(starts), max(at + own.duration for at, own in performance.lines)
    phone_map, is_begun = PhoneMap(), False
    for at, command in scenario.commands:
        if command.name == "act.perform" and at in starts:
            _add_script(line, at, command)
        is_begun = is_begun or (at >= first and command.name in ("speech.say", "speech.queue"))
        if command.name == "speech.map_phone" and not is_begun:
            _map_phone(phone_map, command)
        elif command.name == "speech.reset_map" and not is_begun:
            phone_map.clear()
        elif command.name.startswith("speech.") and command.name not in ("speech.say", "speech.queue") and at < last:
            warn(f"{scenario.name}: an .utterance holds timings only, so it leaves out {command.name} at {at:g} s")

    mapped = _cues(line, phone_map)
    if mapped == _cues(line, PhoneMap()):
        return line
    phones = [mapped[at : at + cue.count_] for at, cue in enumerate(mapped) if cue.index_ == 0]
    rows = [(as_oculus(cue.sound for cue in own), own[0].start, own[0].end) for own in phones]
    visemes = Utterance(rows, Alphabet.OCULUS, line.language)
    visemes.text, visemes.words, visemes.markup, visemes.spoken = line.text, line.words, line.markup, line.spoken
    return visemes


def _map_phone(phone_map: PhoneMap, command: Command) -> None:
    given = {key: spec.get("default") for key, spec in signatures()[command.name].items()}
    given |= {key: (numbers or texts)[0] for key, numbers, texts in command.arguments}
    entry = MapEntry(
        checks.string(given["language"]),
        checks.string(given["phone"]),
        Sound(checks.member(str(given["viseme"]), Viseme), checks.number(given["strength"])),
        checks.member(str(given["glide"]), Viseme),
    )
    checks.require_ok(Status.OK if phone_map.put(entry) else Status.WRONG_LENGTH, command.name)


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
