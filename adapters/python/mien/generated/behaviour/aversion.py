# Generated from mien/behaviour/Aversion.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..math import scalar
from ..math.vec3 import Vec3
from .role import Role

if TYPE_CHECKING:
    from ..math.random_stream import RandomStream

# The mean seconds of a look away, in each Role. An idle one is tuned by eye.
_SECONDS: Final[tuple[float, ...]] = (1.7, 1.14, 3.54, 1.96)

# The share of turns that open with one, and how far into the turn that lasts.
_OPENING_CHANCE: Final = 0.73
_OPENING_SECONDS: Final = 1.27

# The eyes stay at least this long wherever they go.
_SHORTEST_SPELL: Final = 0.6

# The least mean length of a look at the partner, in seconds.
_LEAST_CONTACT: Final = 1.1


class Aversion:
    """When the eyes leave a partner, where they go, and when they come back.

    The lengths and the directions are those of Andrist, Mutlu and Gleicher 2013. The angles are tuned by eye.
    """

    __slots__ = ("is_away", "count", "_left", "_changed", "_next_shift", "_across", "_up")

    def __init__(self) -> None:
        self.is_away = False
        # Counts the looks away.
        self.count = 0
        # What is left of this spell, in units of its mean, so that a new share counts at once.
        self._left = 1.0
        self._changed = STAGE_LONG_AGO
        self._next_shift = 0.0
        # Where it looks, as tangents to the left of the partner and above.
        self._across = 0.0
        self._up = 0.0

    def enter(self, role: Role, share: float, time: float, random: RandomStream) -> None:
        """Takes up a new role. `share` is how much of its time it may look away."""
        opens = role == Role.SPEAKING and random.uniform() < _OPENING_CHANCE * scalar.ramp(share, 0.0, 0.5)
        if not opens and (role != Role.THINKING or share == 0.0):
            self._come_back(time, random)
            return
        if not self.is_away:
            self._leave(role == Role.THINKING, time, random)
        self._left = random.between(0.7, 1.3) * (_OPENING_SECONDS / _SECONDS[role] if opens else 1.0)

    def wander(self, role: Role, share: float, time: float, random: RandomStream) -> None:
        """Alternates, so as to be away for `share` of the time."""
        # Looks at the partner that were very short would seem furtive, so the looks away lengthen instead.
        odds = share / (1.0 - share)
        self._left -= STAGE_TICK / max(_SECONDS[role], _LEAST_CONTACT * odds) * (1.0 if self.is_away else odds)
        if self._left <= 0.0 and not self.is_away and time >= self._changed + _SHORTEST_SPELL:
            self._leave(role == Role.THINKING, time, random)
        elif self.is_away and (self._left <= 0.0 or share == 0.0):
            self._come_back(time, random)
        elif self.is_away and time >= self._next_shift and self._left > 0.3:
            # Eyes that are away do not stare: they move on a little, about the same place.
            step = random.between(0.05, 0.08)
            self._across = scalar.signed(abs(self._across) + (-step if abs(self._across) > 0.27 else step),
                self._across)
            self._next_shift = time + random.between(0.9, 1.6)

    def attend(self, time: float, random: RandomStream) -> None:
        """Looks at the partner as soon as it may, and stays a little."""
        if not self.is_away:
            self._left = max(self._left, 0.3)
        elif time >= self._changed + _SHORTEST_SPELL:
            self._come_back(time, random)

    def search(self, time: float, random: RandomStream) -> None:
        """Looks away as if searching for a word, and stays a little."""
        if self.is_away:
            self._left = max(self._left, 0.15)
        elif time >= self._changed + _SHORTEST_SPELL:
            self._leave(True, time, random)
            self._left = 0.35

    def point(self, eye: Vec3, partner: Vec3) -> Vec3:
        """Where to look, given that the eyes are at `eye`."""
        if not self.is_away:
            return partner
        sight = partner.minus(eye)
        return partner.plus(Vec3(sight.z * self._across, sight.length() * self._up, -sight.x * self._across))

    def _come_back(self, time: float, random: RandomStream) -> None:
        self._changed = time if self.is_away else self._changed
        self.is_away = False
        self._left = random.between(0.6, 1.4)

    def _leave(self, is_thought: bool, time: float, random: RandomStream) -> None:
        way = random.uniform()
        size = random.between(0.22, 0.36)
        side = -size if random.uniform() < 0.5 else size
        is_up = way < 0.29
        is_down = not is_up and way < (0.69 if is_thought else 0.43)
        self._across = 0.6 * side if is_up or is_down else side
        self._up = size * (0.55 if is_up else -0.8 if is_down else -0.15)
        self.is_away = True
        self.count += 1
        self._changed = time
        self._next_shift = time + random.between(0.9, 1.6)
        self._left = random.between(0.7, 1.3)
