"""Evolves a program that nods at a kind word, shakes its head at an unkind one, and lets the rest pass."""

import mien
from mien.agents.evolution import Behaviour, evolve_behaviour

WANTED = {-0.9: ["shake"], -0.5: ["shake"], -0.1: [], 0.0: [], 0.1: [], 0.5: ["nod"], 0.9: ["nod"]}


def fitness(behaviour: Behaviour) -> float:
    return sum(behaviour.choose(kindness=kindness) == wanted for kindness, wanted in WANTED.items()) / len(WANTED)


if __name__ == "__main__":
    manners, score = evolve_behaviour(fitness, senses=["kindness"], seed=1)
    print(f"{score:.0%} right: {manners}")
    print(manners.act(mien.Character(), kindness=0.7))
