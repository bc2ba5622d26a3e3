"""Counts the lines of the Haxe that the corpus reaches, by playing it on JavaScript with a probe at each statement."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

from codegen import model as m
from codegen.analysis.effects import Effects
from codegen.emit.javascript import JavaScriptEmitter
from codegen.errors import Place

from ..targets import Targets
from .core import load, sources_with

TARGET = 0.95

_COUNTER = """import {{ writeFileSync }} from "node:fs";
globalThis.reached = new Uint8Array({count});
process.on("exit", () => writeFileSync({path}, globalThis.reached));
"""


class _Probing(JavaScriptEmitter):
    builtins = JavaScriptEmitter.builtins | {"probe": "globalThis.reached[{0}] = 1"}  # noqa: RUF012


def _plant_probes(program: m.Program) -> list[Place]:
    places: list[Place] = []
    for block in [block for function in program.functions for block in m.blocks_in(function.body)]:
        statements, block[:] = block[:], []
        for statement in statements:
            probe = m.Builtin(m.VOID, "probe", [m.Literal(m.INT, len(places))])
            block += [m.Evaluate(statement.place, probe), statement]
            places.append(statement.place)
    return places


def measure(program: m.Program, effects: Effects, scripts: Iterable[str]) -> dict[tuple[str, int], bool]:
    """For each file and line on which a statement starts, whether every statement that starts there has run."""
    places = _plant_probes(program)
    with tempfile.TemporaryDirectory() as folder:
        counts = Path(folder, "reached")
        files = _Probing(program, effects).files()
        files["counter.js"] = _COUNTER.format(count=len(places), path=json.dumps(str(counts)))
        files["index.js"] = 'import "./counter.js";\n' + files["index.js"]
        with Targets(sources_with("js", files, Path(folder)), ["javascript"]) as targets:
            for script in scripts:
                targets.play(script)
        reached = counts.read_bytes()
    lines: dict[tuple[str, int], bool] = {}
    for place, has_run in zip(places, reached, strict=True):
        lines[place.file, place.line] = lines.get((place.file, place.line), True) and bool(has_run)
    return lines


def report(scripts: Iterable[str]) -> int:
    """Prints the lines that were missed, and the shares. Returns the exit status: 1 if one is under the target."""
    lines = measure(*load(), scripts)
    for file in sorted({file for (file, _), is_reached in lines.items() if not is_reached}):
        print(f"{file}:", *sorted(line for (its, line), is_reached in lines.items() if its == file and not is_reached))
    written = [is_reached for (file, _), is_reached in lines.items() if Path(file).parent.name != "generated"]
    groups = {"Haxe that is written by hand": written, "With the Haxe rendered from metadata": list(lines.values())}
    print("\n| Lines | Reached | Of | Share |\n|---|---|---|---|")
    for name, group in groups.items():
        print(f"| {name} | {sum(group):,} | {len(group):,} | {sum(group) / len(group):.1%} |")
    return int(any(sum(group) < TARGET * len(group) for group in groups.values()))
