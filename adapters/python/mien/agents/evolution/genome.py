"""A character's personality, expressions and face as numbers that can be crossed and mutated."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from ...character import Character
from ...profiles import Profile, as_profile
from ...profiles.inheritance import PROPORTIONS

_PERSONALITY = {
    "emotion.mood_pleasure": (-0.5, 0.6),
    "emotion.mood_arousal": (-0.4, 0.5),
    "emotion.mood_dominance": (-0.5, 0.5),
    "emotion.sensitivity": (0.3, 2.0),
    "emotion.threshold": (0.02, 0.3),
    "emotion.fast_transition": (0.15, 1.0),
    "emotion.slow_transition": (0.5, 3.0),
    "emotion.sustain": (1.0, 10.0),
    "emotion.decay": (1.0, 15.0),
    "emotion.posture_amount": (0.3, 1.5),
    "behaviour.nods": (0.2, 1.8),
    "behaviour.brows": (0.2, 1.8),
    "behaviour.beats": (0.0, 1.8),
    "behaviour.looking_away": (0.2, 1.6),
    "confidence.level": (0.5, 1.0),
    "blink.blinks_per_minute": (8.0, 30.0),
    "idle.amount": (0.4, 2.0),
    "walk.speed": (0.9, 1.7),
}
_EXPRESSIONS = "happy angry annoyed arrogant disappointed indifferent carefree interested surprised frightened".split()
_REGIONS = {"brows": ("brow",), "eyes": ("eye", "cheek", "nose"), "mouth": ("mouth", "jaw")}

GENES: dict[str, tuple[float, float]] = {
    **_PERSONALITY,
    **{f"{name}.{region}": (0.4, 1.6) for name in _EXPRESSIONS for region in _REGIONS},
    **dict.fromkeys(PROPORTIONS, (-1.0, 1.0)),
}
"""Each with the range in which a character stays believable: settings, gains on parts of expressions, proportions."""


@dataclass(frozen=True)
class Ancestor:
    """What a family has in common: whatever of a profile is no gene, and the expressions that the gains scale."""

    profile: Profile

    @cached_property
    def faces(self) -> dict[str, dict[str, float]]:
        faces = {}
        for name in _EXPRESSIONS:
            model = Character(profile=Profile({"expressions": self.profile.expressions}))
            model.blink.enabled = model.emotion.enabled = False
            model.face.express(name, 1.0, 0.0)
            faces[name] = {key: value for key, value in model.pose().face.items() if value and "eyeLook" not in key}
        return faces


@dataclass(frozen=True)
class Genome:
    genes: Mapping[str, float]
    ancestor: Ancestor

    @classmethod
    def of(cls, profile: object = None, has_face: bool = True) -> Genome:
        """Of a profile, its name or its path; or of the default character. Without a face, it has no proportions."""
        given = as_profile({} if profile is None else profile)
        model = Character(profile=given)
        genes = dict.fromkeys(GENES, 1.0) | {name: given.proportions.get(name, 0.0) for name in PROPORTIONS}
        for name in _PERSONALITY:
            controller, setting = name.split(".")
            genes[name] = getattr(getattr(model, controller), setting)
        return cls(
            {name: value for name, value in genes.items() if has_face or name not in PROPORTIONS}, Ancestor(given)
        )

    def crossed(self, other: Genome, random: Random) -> Genome:
        """Each gene comes whole from one parent or the other."""
        return Genome(
            {name: random.choice((own, other.genes[name])) for name, own in self.genes.items()}, self.ancestor
        )

    def mutated(self, random: Random, rate: float = 0.25, size: float = 0.2) -> Genome:
        """A share `rate` of the genes move, typically by `size` times their range."""
        genes = dict(self.genes)
        for name, value in genes.items():
            if random.random() < rate:
                low, high = GENES[name]
                # Bell-shaped, with no far tail.
                step = 2 * (random.random() + random.random() + random.random() - 1.5) * size * (high - low)
                genes[name] = round(min(max(value + step, min(low, value)), max(high, value)), 3)
        return Genome(genes, self.ancestor)

    def profile(self) -> Profile:
        base = self.ancestor.profile
        expressions = dict(base.expressions)
        for name, face in self.ancestor.faces.items():
            gains = {start: self.genes[f"{name}.{region}"] for region, starts in _REGIONS.items() for start in starts}
            if set(gains.values()) != {1.0}:
                expressions[name] = {
                    channel: round(
                        min(1.0, weight * next((g for s, g in gains.items() if channel.startswith(s)), 1.0)), 3
                    )
                    for channel, weight in face.items()
                }
        settings = base.settings | {name: self.genes[name] for name in _PERSONALITY}
        proportions = {name: self.genes[name] for name in PROPORTIONS if name in self.genes}
        return Profile({"settings": settings, "expressions": expressions, "proportions": proportions}, "evolved")
