# Generated from mien/speech/Track.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import SHORTEST_HOLD as STAGE_SHORTEST_HOLD
from ..math import scalar
from .mouth import SEAL_ATTACK as MOUTH_SEAL_ATTACK
from .mouth import VISEME_COUNT as MOUTH_VISEME_COUNT
from .segment import Segment
from .sound import NEUTRAL as SOUND_NEUTRAL
from .sound import PAUSE as SOUND_PAUSE
from .viseme import Viseme

if TYPE_CHECKING:
    from .cue import Cue
    from .mouth import Mouth
    from .sound import Sound

# A shape begins this many seconds before its sound, and fades for as long.
ONSET: Final = 0.12

# Rounding begins at least this long before its vowel.
_ROUNDING_ONSET: Final = 0.15

# Rounding reaches no further back than this through tongue sounds.
_ROUNDING_REACH: Final = 0.25

# How strongly each viseme holds its own against its neighbours. Tuned by eye.
_DOMINANCE: Final[tuple[float, ...]] = (0.5, 0.5, 0.6, 0.9, 0.65, 0.6, 1.3, 1.1, 0.65, 0.8, 1.0, 1.0, 1.0, 1.1, 1.2)


class Track:
    """A line as sounds in time, and the mouth at any moment of it.

    The mouth is the mean of nearby shapes weighted by their dominance (after Cohen and Massaro 1993), on the
    timing of JALI (Edwards et al. 2016). A mean never reaches any one shape, so what must touch is reported
    apart.
    """

    __slots__ = ("duration", "_segments", "_latest")

    def __init__(self) -> None:
        # When the last phone ends.
        self.duration = 0.0
        self._segments: list[Segment] = []
        # Where the last search ended. Starting there spares a crowd a cache miss for each halving.
        self._latest = 0

    def clear(self) -> None:
        self._segments.clear()
        self.duration = 0.0

    def reserve(self, count: int) -> None:
        """Makes room for that many sounds, so that laying them later allocates nothing."""
        length = len(self._segments)
        while len(self._segments) < count:
            self._segments.append(Segment(SOUND_PAUSE, 0.0, 0.0, 0.0))
        while len(self._segments) > length:
            self._segments.pop()

    def lay(self, cues: list[Cue], first: int, limit: int) -> None:
        """Appends some cues. A phone is cut short by the next, and its first sound takes half as long again as the
        others.
        """
        at = 0.0
        for i in range(first, limit):
            cue = cues[i]
            next = i + cue.count_ - cue.index_
            end = min(cue.end, cues[next].start) if next < limit else cue.end
            until = end if next == i + 1 else cue.start + (end - cue.start) * (cue.index_ + 1.5) / (cue.count_ + 0.5)
            if cue.sound.viseme != Viseme.SIL or cue.sound.strength > 0.0 or cue.end > cue.start:
                self._append(cue.sound, cue.start if cue.index_ == 0 else at, until)
            at = until
            self.duration = end

    def relay(self, cues: list[Cue], changed: int) -> None:
        """Becomes what laying all the cues would make it, given that those before `changed` were laid already."""
        # The phone before may now be cut short, and a breath before that is part of its vowel.
        first = changed
        is_clear = False
        while not is_clear:
            first = first - 1 if first > 0 else 0
            while first > 0 and cues[first - 1].start == cues[first].start:
                first -= 1
            while len(self._segments) > 0 and self._segments[len(self._segments) - 1].start >= cues[first].start:
                self._segments.pop()
            is_clear = first == 0 or cues[first - 1].sound.strength > 0.0
        self.lay(cues, first, len(cues))

    def _append(self, sound: Sound, heard: float, end: float) -> None:
        # A vowel takes in the breaths before it.
        start = heard
        last = len(self._segments) - 1
        while (last >= 0 and self._segments[last].sound.strength == 0.0 and sound.is_vowel()
                and start - self._segments[last].end < 0.02):
            start = self._segments[last].start
            self._segments.pop()
            last -= 1
        lips_free = start
        while (last >= 0 and self._segments[last].sound.leaves_lips_free()
                and lips_free - self._segments[last].end < 0.02):
            lips_free = max(self._segments[last].start, start - _ROUNDING_REACH)
            last = last - 1 if lips_free > start - _ROUNDING_REACH and len(self._segments) - last < 8 else -1
        self._segments.append(Segment(sound, start, end, lips_free))

    def sample(self, time: float, mouth: Mouth) -> None:
        """Sets `mouth` to its state at `time`, at a cost that does not grow with the line."""
        mouth.clear()
        total = 0.0
        covered = 0.0
        for index in range(self._first_ending_after(time - 2.0 * ONSET), len(self._segments)):
            segment = self._segments[index]
            if segment.start >= time + _ROUNDING_REACH + ONSET:
                break
            # Only rounding reaches further than the onset.
            is_far = time <= segment.start - ONSET or time >= segment.end + ONSET
            if is_far and segment.sound.viseme != Viseme.O and segment.sound.viseme != Viseme.U:
                continue
            sound = segment.sound if segment.sound.strength > 0.0 else SOUND_NEUTRAL
            release = max(scalar.lerp(segment.start, segment.end, 0.75), segment.end - 0.04)
            presence = Track._window(time, segment.start, release, ONSET, ONSET)
            dominance = presence * presence * _DOMINANCE[sound.viseme]
            mouth.shapes[sound.viseme] += dominance * sound.strength
            total += dominance
            covered += presence * presence

            match sound.viseme:
                case Viseme.PP:
                    mouth.seal = max(mouth.seal, sound.strength * self._contact(index, time))
                case Viseme.FF:
                    mouth.tuck = max(mouth.tuck, sound.strength * self._contact(index, time))
                case Viseme.CH | Viseme.SS:
                    mouth.clench = max(mouth.clench, sound.strength * self._contact(index, time))
                case Viseme.O | Viseme.U:
                    full = min(segment.lips_free + 0.03, segment.start)
                    lead = max(0.1, _ROUNDING_ONSET - (segment.start - full))
                    rounding = sound.strength * Track._window(time, full, release, lead, ONSET)
                    mouth.rounding = max(mouth.rounding, rounding if sound.viseme == Viseme.U else 0.6 * rounding)

        # Whatever no sound covers is rest.
        scale = 1.0 / (total + max(0.0, 1.0 - covered))
        for viseme in range(MOUTH_VISEME_COUNT):
            mouth.shapes[viseme] *= scale

    def _contact(self, index: int, time: float) -> float:
        """1 through the whole of a sound, and for the shortest hold at least. It leaves each neighbour half its
        time.
        """
        segment = self._segments[index]
        spare = 0.5 * max(0.0, STAGE_SHORTEST_HOLD - (segment.end - segment.start))
        before = segment.start - self._segments[index - 1].start if index > 0 else 1.0
        after = self._segments[index + 1].end - segment.end if index < len(self._segments) - 1 else 1.0
        end = max(segment.end + spare, MOUTH_SEAL_ATTACK + STAGE_SHORTEST_HOLD)
        return Track._window(time, segment.start - spare, end, scalar.clamp(0.5 * before, 0.01, 0.07),
            scalar.clamp(0.5 * after, 0.01, 0.06))

    @staticmethod
    def _window(time: float, start: float, end: float, rise: float, fall: float) -> float:
        return (scalar.smoothstep(time, start - rise, start)
            if time < start else 1.0 - scalar.smoothstep(time, end, end + fall))

    def _first_ending_after(self, time: float) -> int:
        end = self._latest + 2
        for index in range(self._latest, end):
            is_first = index < len(self._segments) and (index == 0 or self._segments[index - 1].end <= time)
            if is_first and self._segments[index].end > time:
                self._latest = index
                return index
        low = 0
        high = len(self._segments)
        while low < high:
            middle = (low + high) >> 1
            if self._segments[middle].end > time:
                high = middle
            else:
                low = middle + 1
        self._latest = low
        return low
