# Generated from mien/gesture/Rhythm.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple


class Rhythm(NamedTuple):
    """How a kind of gesture runs in time, tuned by eye. Its "extent" is 1 where the stroke lands. From there it
    swings about `centre`, less each time, until it is retracted.
    """

    lead: float
    """Seconds from the start until the stroke lands, and how many of them the stroke itself takes."""
    stroke: float
    swing: float
    """Seconds for each later swing, for all of them, and for the retraction."""
    hold: float
    retraction: float
    ready: float
    """The extent from which the stroke starts."""
    centre: float
    decay: float
    """Each swing's size over the last one's."""

    def extent(self, swings: int) -> float:
        """The extent after some swings. They stop shrinking at the third, so that a long wave or nod keeps going."""
        size = (self.decay if swings == 1 else self.decay * self.decay
            if swings == 2 else self.decay * self.decay * self.decay)
        return self.centre + (1.0 - self.centre) * (size if (swings & 1) == 0 else -size)


# In the order of Move.
OF_MOVES: Final[tuple[Rhythm, ...]] = (Rhythm(0.7, 0.22, 0.21, 1.1, 0.8, -0.8, 0.0, 0.94),
    Rhythm(0.6, 0.28, 0.5, 0.55, 0.7, 0.15, 0.9, 0.0), Rhythm(0.55, 0.17, 0.24, 0.9, 0.8, -1.0, 0.6, 0.25),
    Rhythm(0.3, 0.18, 0.18, 0.38, 0.3, -0.2, 0.35, 0.7), Rhythm(0.3, 0.18, 0.19, 0.6, 0.3, -0.5, 0.0, 0.85),
    Rhythm(0.45, 0.45, 0.5, 1.0, 0.6, 0.0, 0.92, 0.0), Rhythm(0.65, 0.22, 0.3, 1.1, 0.8, -1.0, 0.7, 0.2))
