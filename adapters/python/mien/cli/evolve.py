"""`mien evolve`: its options, and what it does."""

from __future__ import annotations

import os
import runpy
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import MienError, printable, quoted, warn
from ..files import DEFAULT_AVATAR, replacing
from ..outputs import check_place
from ..profiles import Profile
from ..validation import place
from .common import profile_of, protect
from .options import add_avatar, add_profile

if TYPE_CHECKING:
    from ..avatars import Avatar


def add_evolve(parser: ArgumentParser) -> None:
    kinds = "the winner's profile (.json), or its avatar with its face (.glb); repeat it for both"
    parser.add_argument("-o", "--output", dest="outputs", action="append", required=True, metavar="OUT", help=kinds)
    add_profile(parser, "the ancestor")
    add_avatar(parser)
    parser.add_argument("--fitness", metavar="FILE.py", help="choose by its function fitness(profile), with no page")
    parser.add_argument("--generations", type=int, default=30, help="with --fitness (default: %(default)s)")
    parser.add_argument("--size", type=int, help="characters in a generation (default: 6, and 24 with --fitness)")
    parser.add_argument("--seed", type=int, default=0, help="for crossover and mutation (default: 0)")
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(act=_evolve)


def _evolve(options: Namespace) -> None:
    from ..agents.evolution import Genome, Population
    from ..avatars import Avatar

    avatar = Avatar.load(options.avatar or DEFAULT_AVATAR, options.rig_map)
    ancestor = profile_of(options)
    inputs = (options.avatar or DEFAULT_AVATAR, options.rig_map, *avatar.files, *(ancestor.files if ancestor else ()))
    for output in options.outputs:
        protect(output, *inputs)
        with place(output):
            if Path(output).suffix.lower() not in (".json", ".glb"):
                raise MienError("a winner is saved as a .json profile or a .glb avatar")
            check_place(output)
    size = (24 if options.fitness else 6) if options.size is None else options.size
    population = Population(Genome.of(ancestor, _can_be_shaped(avatar)), size, options.seed)
    save = partial(_save, avatar, options.outputs)
    if options.fitness:
        winner, score = population.evolve(_fitness(options.fitness), options.generations)
        print(f"{save(winner)} Its fitness is {score:g}.")
        return
    try:
        from ..agents.evolution.page import application
        from ..web.server import host
    except ImportError:
        raise MienError('the page needs aiohttp: pip install ".[evolve]" in Mien\'s folder') from None
    host("Mien evolution", partial(application, population, avatar, save), options.port, not options.no_browser)


def _can_be_shaped(avatar: Avatar) -> bool:
    try:
        avatar.shaped({"forehead": 1.0})
    except MienError as error:
        warn(f"{error}, so only its personality and expressions evolve")
        return False
    return True


def _save(avatar: Avatar, outputs: list[str], winner: Profile) -> str:
    for output in outputs:
        is_model = Path(output).suffix.lower() == ".glb"
        with replacing(output) as file:
            file.write(avatar.shaped(winner.proportions).glb if is_model else winner.to_json().encode())
    return f"Saved as {' and '.join(outputs)}."


def _fitness(path: str) -> Callable[[Profile], float]:
    """The user's function, whose faults name its own file and line."""
    if not os.path.isfile(path):
        raise MienError(f"{path}: there is no such file")

    def guarded(work: Callable[..., object], *arguments: object) -> Any:
        try:
            return work(*arguments)
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
            where = f"line {lines[-1]}: " if lines else ""
            raise MienError(f"{path}: {where}{type(error).__name__}: {printable(str(error))}") from None

    found = guarded(runpy.run_path, path)
    if not callable(found.get("fitness")):
        raise MienError(f"{path}: it defines no function {quoted('fitness')}")
    return partial(guarded, found["fitness"])
