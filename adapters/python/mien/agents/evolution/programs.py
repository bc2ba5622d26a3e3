"""Genetic programming of behaviour, after Koza: small programs that turn what a character senses into commands."""

from __future__ import annotations

import copy
import json
import operator
import random
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ...character import Character
from ...commands import parse_command
from ...errors import MienError, quoted, unknown
from ...files import FilePath, read_json, replacing
from ...validation import as_object, check_version, number_within, place
from .population import LARGEST, MOST_GENERATIONS, checked_score, whole

VERSION = 1
DEEPEST = 8

FEELINGS = ("pleasure", "arousal", "dominance")
ACTIONS: dict[str, dict[str, object]] = {
    **{name: {"do": f"gesture.{name}"} for name in ("nod", "shake", "shrug", "wave")},
    **{name: {"do": "emotion.feel", "name": name} for name in ("happy", "angry", "frightened")},
    "calm": {"do": "emotion.calm"},
}

_NUMBER, _ACTION = "number", "action"
_NOTHING = "nothing"
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_FUNCTIONS = {
    **dict.fromkeys(_ARITHMETIC, (_NUMBER, (_NUMBER, _NUMBER))),
    "if>": (_ACTION, (_NUMBER, _NUMBER, _ACTION, _ACTION)),
    "both": (_ACTION, (_ACTION, _ACTION)),
}
"""What each gives, and what it takes."""

_one_at_a_time = threading.Lock()


class Behaviour:
    """A program as nested lists, such as ["if>", "kindness", 0.2, "nod", "shake"]. It is data, and is never `eval`ed.

    It may read its `senses` and the character's pleasure, arousal and dominance. Each action is a scenario's command.
    """

    def __init__(
        self, program: object, senses: Sequence[str] = (), actions: Mapping[str, Mapping[str, object]] = ACTIONS
    ) -> None:
        if not isinstance(senses, (list, tuple)) or not all(isinstance(sense, str) for sense in senses):
            raise MienError(f"expected a list of the senses' names, not {quoted(senses)}")
        self.program, self.senses, self.actions = program, list(senses), dict(as_object(actions))
        self._commands = {}
        for name, command in self.actions.items():
            with place(f"the action {quoted(name)}"):
                arguments = dict(as_object(command))
                self._commands[name] = parse_command(arguments.pop("do", None), arguments)
        self._check(program, _ACTION, 0)

    def choose(self, **values: float) -> list[str]:
        """The names of what it would do. Senses and feelings that are not given are 0."""
        for name in values:
            if name not in (known := [*self.senses, *FEELINGS]):
                raise MienError(unknown("sense", name, known))
        return list(_actions(self.program, values))

    def act(self, character: Character, **senses: float) -> list[str]:
        """Does it, and returns the names of what it did."""
        chosen = self.choose(**{name: getattr(character.emotion, name) for name in FEELINGS} | senses)
        for name in chosen:
            character.do(self._commands[name])
        return chosen

    def save(self, path: FilePath) -> None:
        data = {"version": VERSION, "program": self.program, "senses": self.senses, "actions": self.actions}
        with replacing(path) as file:
            file.write((json.dumps(data) + "\n").encode())

    @classmethod
    def load(cls, path: FilePath) -> Behaviour:
        data = read_json(path)
        with place(path):
            check_version(as_object(data), VERSION)
            fields: Any = as_object(data, ("version", "program", "senses", "actions"))
            return cls(fields.get("program"), fields.get("senses", []), fields.get("actions", ACTIONS))

    def __str__(self) -> str:
        """As Scheme, which the paper used."""
        return _written(self.program)

    def _check(self, node: object, wanted: str, depth: int) -> None:
        if depth > DEEPEST:
            raise MienError(f"the program nests deeper than the limit of {DEEPEST}")
        names = [*self.senses, *FEELINGS] if wanted == _NUMBER else [*self.actions, _NOTHING]
        if isinstance(node, list) and node and isinstance(node[0], str) and node[0] in _FUNCTIONS:
            gives, takes = _FUNCTIONS[node[0]]
            if gives != wanted or len(node) != len(takes) + 1:
                raise MienError(f"{quoted(node)} does not fit: {node[0]} takes {', '.join(takes)}, and is no {wanted}")
            for part, kind in zip(node[1:], takes, strict=True):
                self._check(part, kind, depth + 1)
        elif wanted == _NUMBER and not isinstance(node, str):
            number_within(node, -1e6, 1e6)
        elif node not in names:
            raise MienError(unknown("sense" if wanted == _NUMBER else "action", node, names))


def _number(node: Any, values: Mapping[str, float]) -> float:
    if isinstance(node, list):
        return float(_ARITHMETIC[node[0]](_number(node[1], values), _number(node[2], values)))
    return values.get(node, 0.0) if isinstance(node, str) else float(node)


def _actions(node: Any, values: Mapping[str, float]) -> Iterator[str]:
    if isinstance(node, str):
        yield from [node] * (node != _NOTHING)
    elif node[0] == "both":
        for part in node[1:]:
            yield from _actions(part, values)
    else:
        yield from _actions(node[3 if _number(node[1], values) > _number(node[2], values) else 4], values)


def _written(node: object) -> str:
    return f"({' '.join(map(_written, node))})" if isinstance(node, list) else str(node)


def evolve_behaviour(
    fitness: Callable[[Behaviour], float],
    senses: Sequence[str] = (),
    actions: Mapping[str, Mapping[str, object]] = ACTIONS,
    *,
    size: int = 200,
    generations: int = 30,
    seed: int = 0,
) -> tuple[Behaviour, float]:
    """The fittest program that DEAP finds, and its score. Of two that score alike, the shorter wins."""
    try:
        from deap import algorithms, base, gp, tools
    except ImportError:
        raise MienError('evolving a behaviour needs DEAP: pip install ".[evolve]" in Mien\'s folder') from None
    size, generations = whole("the size", size, 3, LARGEST), whole("the generations", generations, 1, MOST_GENERATIONS)
    model = Behaviour(_NOTHING, senses, actions)

    kinds = {_NUMBER: float, _ACTION: str}
    parts, meanings = gp.PrimitiveSetTyped("behaviour", [], str), list[object]()

    def label(meaning: object) -> str:
        """DEAP needs names that differ, and a user's may not."""
        meanings.append(meaning)
        return str(len(meanings) - 1)

    for name, (gives, takes) in _FUNCTIONS.items():
        parts.addPrimitive(None, [kinds[kind] for kind in takes], kinds[gives], label(name))
    for value in (*senses, *senses, *senses, *FEELINGS, -0.6, -0.3, 0.0, 0.3, 0.6):
        parts.addTerminal(None, float, label(value))
    for name in (*actions, _NOTHING):
        parts.addTerminal(None, str, label(name))

    def nested(nodes: Iterator[Any]) -> object:
        node = next(nodes)
        meaning = meanings[int(node.name)]
        return [meaning, *(nested(nodes) for _ in range(node.arity))] if node.arity else meaning

    def behaviour(tree: Any) -> Behaviour:
        made = copy.copy(model)
        made.program = nested(iter(tree))
        return made

    def individual() -> Any:
        tree = gp.PrimitiveTree(gp.genHalfAndHalf(parts, 1, 3))
        tree.fitness = scored()
        return tree

    scored = type("Fitness", (base.Fitness,), {"weights": (1.0, -1.0)})
    box, limited = base.Toolbox(), gp.staticLimit(operator.attrgetter("height"), DEEPEST)
    box.register("evaluate", lambda tree: (checked_score(fitness(behaviour(tree))), len(tree)))
    box.register("select", tools.selTournament, tournsize=3)
    box.register("mate", limited(gp.cxOnePoint))
    box.register("mutate", limited(partial(gp.mutUniform, expr=partial(gp.genGrow, min_=0, max_=2), pset=parts)))
    best = tools.HallOfFame(1)
    # DEAP draws from Python's shared generator, which is put back as it was.
    with _one_at_a_time:
        before = random.getstate()
        random.seed(seed)
        try:
            algorithms.eaSimple([individual() for _ in range(size)], box, 0.6, 0.4, generations, None, best, False)
        finally:
            random.setstate(before)
    return behaviour(best[0]), float(best[0].fitness.values[0])
