"""`mien batch` in a terminal: the progress bar, the bad lines as they come, and the exit status."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import Counter
from contextlib import nullcontext

from tqdm import tqdm

from ..batch import Result, bake
from ..batch.executors import dask_cluster
from ..errors import MienError, quoted

_PASSED_ON = "avatar rig_map profile lexicon voice language seed fps shot extended_shapes dat_letters force report"


def run_batch(options: Namespace) -> int:
    columns = {}
    for pair in options.column:
        role, _, heading = pair.partition("=")
        if not heading.strip():
            raise MienError(f"--column: expected ROLE=HEADING, such as text=English, not {quoted(pair)}")
        columns[role.strip().lower()] = heading

    workers = dask_cluster(options.cluster) if options.cluster else nullcontext((None, None))
    with workers as (executor, threads), tqdm(unit="line", disable=None, leave=False) as bar:

        def show(result: Result, total: int) -> None:
            bar.total = total
            if result.messages:
                bar.write(f"mien: {'' if result.status == 'failed' else 'warning: '}{result}", sys.stderr)
            bar.update()

        results = bake(
            options.file,
            options.output,
            options.formats or ".utterance",
            executor=executor,
            jobs=threads if options.jobs is None else options.jobs,
            columns=columns,
            progress=show,
            **{name: getattr(options, name) for name in _PASSED_ON.split()},
        )
    counts = Counter(result.status for result in results)
    print(f"{counts['baked']} baked, {counts['skipped']} already done, {counts['failed']} failed")
    return 1 if counts["failed"] else 0
