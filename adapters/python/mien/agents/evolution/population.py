"""One generation of characters, and the next."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from numbers import Real
from random import Random

from ...errors import MienError, quoted
from ...profiles import Profile
from ...validation import number_within, place
from .genome import Genome

LARGEST = 1000
MOST_GENERATIONS = 100_000


def whole(name: str, value: object, low: int, high: int) -> int:
    with place(name):
        return int(number_within(value, low, high, whole=True))


def checked_score(score: object) -> float:
    if not isinstance(score, Real) or math.isnan(score):
        raise MienError(f"the fitness function must return a number, not {quoted(score)}")
    return float(score)


class Population:
    """The first generation is the founder and its mutants. The same seed and choices give the same characters."""

    def __init__(self, founder: Genome | None = None, size: int = 6, seed: int = 0) -> None:
        self._random, founder = Random(seed), founder or Genome.of()
        mutants = [founder.mutated(self._random, 1.0, 0.3) for _ in range(whole("the size", size, 3, LARGEST) - 1)]
        self.members = [founder, *mutants]
        self.generation = 1

    def breed(self, parents: Sequence[object]) -> None:
        """The members at these places live on, first in the new generation, and their children fill it."""
        places = dict.fromkeys(whole("a parent", place, 0, len(self.members) - 1) for place in parents)
        if not 0 < len(places) < len(self.members):
            raise MienError("choose at least one parent, and not all")
        chosen = [self.members[place] for place in places]
        children = []
        for _ in range(len(self.members) - len(chosen)):
            mother, father = self._random.sample(chosen, 2) if len(chosen) > 1 else chosen * 2
            children.append(mother.crossed(father, self._random).mutated(self._random))
        self.members = chosen + children
        self.generation += 1

    def evolve(self, fitness: Callable[[Profile], float], generations: int = 30) -> tuple[Profile, float]:
        """Breeds the fittest quarter each time, and returns the winner with its score. Each member is scored once."""
        scores: list[float] = []
        for left in reversed(range(whole("the generations", generations, 1, MOST_GENERATIONS))):
            scores += [checked_score(fitness(member.profile())) for member in self.members[len(scores) :]]
            ranked = sorted(range(len(scores)), key=lambda place: -scores[place])[: max(2, len(scores) // 4)]
            best = self.members[ranked[0]], scores[ranked[0]]
            if left:
                self.breed(ranked)
                scores = [scores[place] for place in ranked]
        return best[0].profile(), best[1]
