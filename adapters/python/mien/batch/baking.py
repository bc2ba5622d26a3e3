"""A whole batch: reads the lines, leaves out those that are done, and saves what the workers send back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .. import outputs
from ..avatars import Avatar
from ..errors import MienError, unknown
from ..files import DEFAULT_AVATAR, FilePath, read_text
from ..lexicon import Lexicon
from ..performance import Performance, check_shot
from ..profiles import Profile, as_profile
from ..scenario import Scenario
from ..timings.drawings import Drawings
from ..validation import number_within, place
from .dispatch import dispatch
from .entry import Entry
from .executors import LocalProcesses, cores
from .folder import read_folder
from .job import Baked, File, Job, Model
from .ledger import Ledger, open_ledger
from .names import Names
from .recipe import job_of, key_of, path_of
from .results import Result, write_report
from .sheet import read_sheet


def bake(
    source: FilePath,
    folder: FilePath,
    formats: str | Iterable[str] = ".utterance",
    *,
    executor: Executor | None = None,
    jobs: int | None = None,
    columns: Mapping[str, str] | None = None,
    avatar: FilePath | None = None,
    rig_map: FilePath | None = None,
    profile: Profile | FilePath | None = None,
    lexicon: FilePath | None = None,
    voice: str | None = None,
    language: str = "",
    seed: int = 0,
    fps: float | None = None,
    shot: str = Performance.shot,
    extended_shapes: str = Drawings.extended_shapes,
    dat_letters: bool = False,
    force: bool = False,
    report: FilePath | None = None,
    progress: Callable[[Result, int], object] | None = None,
) -> list[Result]:
    """Bakes a CSV sheet or a folder of lines into `folder`, and returns a result for each line, in their order.

    A bad line is a result, and only a fault of the whole batch raises. `jobs` is how many lines the executor can work
    on at once; with no executor, that many local processes are started. `progress` is given each result as it comes,
    and the number of lines. The other options are those of `mien batch`.
    """
    source, folder = Path(source), Path(folder)
    with place("jobs"):
        jobs = cores() if jobs is None else int(number_within(jobs, 1, 100_000, whole=True))
    with place("fps"):
        fps = None if fps is None else number_within(fps, 1.0, 1000.0)
    Scenario({"seed": seed, "duration": 0}, "batch")  # Made for its check of the seed.
    extensions, drawings = _extensions(formats), Drawings(extended_shapes, dat_letters)
    loaded = Avatar.load(avatar or DEFAULT_AVATAR, rig_map) if avatar or rig_map else None
    model = Model(File(loaded.name, loaded.glb), loaded.rig_map) if loaded else None
    defaults = Job(extensions, "", None, None, voice or "", language, seed, fps, check_shot(shot), drawings, model)
    personality = None if profile is None else as_profile(profile)
    defaults = replace(defaults, profile=personality.to_json() if personality else "", lexicon=_lexicon_text(lexicon))

    entries = read_folder(source, folder) if source.is_dir() else read_sheet(source, columns or {})
    if not entries:
        raise MienError(f"{source}: it has no lines")
    given = [path_of(entry, name) for entry in entries for name in (entry.audio, entry.timings) if name]
    shared = [avatar or DEFAULT_AVATAR, *filter(None, [rig_map, lexicon]), *(personality.files if personality else ())]
    names = Names(folder, [source, *shared, *given])

    with open_ledger(folder) as ledger:
        if report is not None:
            _check_report(report, names)
        batch = _Batch(entries, folder, ledger, progress)
        with nullcontext(executor) if executor else LocalProcesses(jobs) as workers:
            # Twice as many, so that no worker waits while an output is saved.
            for order, baked in dispatch(batch.orders(defaults, names, force), workers, 2 * jobs):
                batch.save(order, baked)
    results = [batch.results[index] for index in range(len(entries))]
    if report is not None:
        write_report(results, report)
    return results


class _Order(NamedTuple):
    number: int
    key: str
    files: list[str]


class _Batch:
    def __init__(
        self, entries: list[Entry], folder: Path, ledger: Ledger, progress: Callable[[Result, int], object] | None
    ) -> None:
        self._entries, self._folder, self._ledger, self._progress = entries, folder, ledger, progress
        self.results: dict[int, Result] = {}

    def orders(self, defaults: Job, names: Names, force: bool) -> Iterator[tuple[_Order, Job]]:
        """The lines that need a worker. The others are settled on the way."""
        for number, entry in enumerate(self._entries):
            try:
                if entry.problem:
                    raise MienError(entry.problem)
                files = names.claim(entry, defaults.extensions)
                job = job_of(entry, defaults)
            except MienError as error:
                self._settle(number, Result(entry.id, entry.place, "failed", (), (str(error),)))
                continue
            key = key_of(job)
            # A voice may never speak a text the same way twice, so a line's files are only ever made together.
            if not force and all(self._ledger.is_done(name, key) for name in files):
                self._settle(number, Result(entry.id, entry.place, "skipped", self._paths(files)))
            else:
                yield _Order(number, key, files), job

    def save(self, order: _Order, baked: Baked) -> None:
        entry = self._entries[order.number]
        try:
            if baked.problem:
                raise MienError(baked.problem)
            self._ledger.write(dict(zip(order.files, baked.files, strict=True)), order.key)
            result = Result(entry.id, entry.place, "baked", self._paths(order.files), tuple(baked.warnings))
        except MienError as error:
            result = Result(entry.id, entry.place, "failed", (), (str(error),))
        self._settle(order.number, result)

    def _paths(self, files: list[str]) -> tuple[Path, ...]:
        return tuple(self._folder / name for name in files)

    def _settle(self, number: int, result: Result) -> None:
        self.results[number] = result
        if self._progress:
            self._progress(result, len(self._entries))


def _extensions(formats: str | Iterable[str]) -> tuple[str, ...]:
    names = [formats] if isinstance(formats, str) else formats
    extensions = tuple(dict.fromkeys(f".{name.lower().lstrip('.')}" for name in names))
    if not extensions:
        raise MienError("expected at least one format")
    for extension in extensions:
        if extension not in outputs.EXTENSIONS:
            raise MienError(unknown("format", extension, outputs.EXTENSIONS))
    return extensions


def _lexicon_text(path: FilePath | None) -> str:
    if path is None:
        return ""
    Lexicon.load(path)  # A bad one is a fault of the batch, and not of every line.
    return read_text(path)


def _check_report(path: FilePath, names: Names) -> None:
    names.reserve(path)
    with place(path):
        if outputs.extension_of(path) != ".csv":
            raise MienError("a report is a .csv file")
        outputs.check_place(path)
