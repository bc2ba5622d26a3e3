"""Breeds characters, and programs for their behaviour, after Heudin's Evolutionary Virtual Agent."""

from .genome import GENES, Genome
from .population import Population
from .programs import Behaviour, evolve_behaviour

__all__ = ["GENES", "Behaviour", "Genome", "Population", "evolve_behaviour"]
