"""Makes every generated folder of a checkout, or checks that they are up to date."""

from __future__ import annotations

import argparse
import gc
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import absent, invariants, metadata, python_native, self_test, transpile
from .engines import capi, unity, unreal
from .errors import CodegenError
from .front import haxe
from .front.declarations import read_program
from .render import Renderer, Tree, schema
from .state import check_poses_only_read

ROOT = Path(__file__).parent.parent

_ENGINES = (capi, unity, unreal)
FOLDERS: dict[str, str] = {
    "haxe": "core_hx/mien/generated",
    "cpp": "adapters/cpp/generated",
    "csharp": "adapters/csharp/generated",
    "python": "adapters/python/mien/generated",
    "native": "adapters/python/native/generated",
    "js": "adapters/js/generated",
    "docs": "docs/generated",
    **{kind: folder for engine in _ENGINES for kind, folder in engine.FOLDERS.items()},
}
_PACKAGE = "mien.generated."
_HAXE_MODULES = "Character Dispatcher EventKind Expected MotionEvent Names Recorder Snapshot Values".split()


def haxe_roots(root: Path = ROOT) -> list[Path]:
    """The source folders: any that MIEN_HAXE_PATH lists, for controllers kept outside the checkout, then core_hx."""
    outside = filter(None, os.environ.get("MIEN_HAXE_PATH", "").split(os.pathsep))
    return [*(Path(folder).expanduser().resolve() for folder in outside), root / "core_hx"]


def generate(root: Path = ROOT) -> Tree:
    """The text of every generated file, by its path in the checkout. Nothing is written there.

    The controllers are read first, and the Haxe that ties them together is rendered from their metadata. That Haxe is
    then transpiled with the rest, so the dispatcher and the snapshots are written once for all languages.
    """
    roots = haxe_roots(root)
    if missing := [folder for folder in roots if not folder.is_dir()]:
        raise CodegenError(f"MIEN_HAXE_PATH names {missing[0]}, which is not a folder.")
    with tempfile.TemporaryDirectory() as folder:
        renderer, rendered, declarations = _read(roots, Path(folder))
        program, controllers, trees = renderer.program, renderer.controllers, {"haxe": rendered}
        whole, effects = transpile.analyse(declarations)
        with transpile.emit_meanwhile(whole, effects, ["cpp", "csharp"]) as compiled, ThreadPoolExecutor(1) as in_turn:
            transpile.check(whole, effects)
            check_poses_only_read(metadata.controllers(whole), effects)
            renderer.invariants.check_complete(whole)
            trees |= transpile.emit(whole, effects, ["python"])
            trees["python"] |= {name: renderer.render(f"python/{name}") for name in ("checks.py", "controllers.py")}
            write(trees["python"], Path(folder, "core"))
            # The second finds the bytecode that the first has left.
            measured = in_turn.submit(self_test.measure, Path(folder, "core"))
            optional = in_turn.submit(absent.parts, program, controllers, Path(folder, "core"))
            trees |= transpile.emit(whole, effects, ["js"]) | compiled()
    expected = measured.result()
    for files in trees.values():
        files |= {name: text.replace(self_test.PENDING, expected) for name, text in files.items()}

    trees["native"], calling = python_native.files(renderer, whole, effects, trees["cpp"])
    trees["python"] |= calling
    trees["python"]["schema.json"] = schema(program, controllers)
    trees["csharp"]["Checks.cs"] = renderer.render("csharp/Checks.cs")
    trees["js"]["checks.js"] = renderer.render("js/checks.js")
    trees["js"]["absent.js"] = renderer.render("js/absent.js", parts=optional.result())
    trees["docs"] = {"reference.md": renderer.render("docs/reference.md")}
    tree = {f"{FOLDERS[kind]}/{path}": text for kind, files in trees.items() for path, text in files.items()}
    for engine in _ENGINES:
        tree |= engine.files(renderer, trees)
    return tree


def _read(roots: list[Path], folder: Path) -> tuple[Renderer, Tree, list[haxe.Node]]:
    """Both of Haxe's passes. The Haxe that is rendered between them is written under `folder`, and returned too."""
    sources = {name: root / f"{name.replace('.', '/')}.hx" for root in roots for name in haxe.modules_in(root)}
    modules = [name for name in sources if not name.startswith(_PACKAGE)]
    marks = re.compile("|".join(["@:controller", *invariants.MARKS]))
    declaring = [name for name in modules if marks.search(_text_of(sources[name]))]
    first = ["mien.control.Layer", *declaring]
    with ThreadPoolExecutor() as meanwhile:
        # What the controllers use is half of the core, and another core can dump it from the start.
        early = meanwhile.submit(haxe.dump, roots, first, without=declaring)
        outline = haxe.dump(roots, first, bodies=False)
        program = read_program(outline)
        renderer = Renderer(program, metadata.controllers(program))
        rendered = {f"{name}.hx": renderer.haxe(name) for name in _HAXE_MODULES}
        write(rendered, folder / "mien/generated")
        used = {node["module"] for node in outline} - {*declaring}
        old = [sources[name] for name in used if name.startswith(_PACKAGE)]
        if any(_text_of(path) != rendered.get(path.name) for path in old):
            used = set()  # It has been typed against a rendered file that has now changed.
        rest = haxe.dump([folder, *roots], modules, without=sorted(used))
    return renderer, rendered, [*(node for node in early.result() if node["module"] in used), *rest]


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def write(tree: Tree, root: Path) -> None:
    for name, text in tree.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())


def drift(tree: Tree, root: Path = ROOT) -> list[str]:
    """The paths that are missing, different or left over in the checkout."""
    found = (path for folder in FOLDERS.values() for path in (root / folder).rglob("*") if path.is_file())
    present = {path.relative_to(root).as_posix(): path for path in found if "__pycache__" not in path.parts}
    return sorted(
        name for name in {*tree, *present} if name not in present or _text_of(present[name]) != tree.get(name)
    )


def update(tree: Tree, root: Path = ROOT) -> list[str]:
    """Brings the checkout in line, touching only the files that differ, and returns their paths."""
    stale = drift(tree, root)
    write({name: tree[name] for name in stale if name in tree}, root)
    for name in set(stale) - set(tree):
        (root / name).unlink()
    return stale


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if a generated file is out of date")
    check = parser.parse_args().check
    gc.disable()  # The trees live to the end, so searching them for garbage only costs time.
    try:
        tree = generate()
    except CodegenError as error:
        print(error, file=sys.stderr)
        return 2
    gc.freeze()  # Or Python would search them once more as it exits.
    if not check:
        print(f"Transpiled core_hx: {len(tree)} generated files, {len(update(tree))} changed.")
        return 0
    if stale := drift(tree):
        print("Out of date; run `python build.py generate`:", *stale, sep="\n  ", file=sys.stderr)
        return 1
    print(f"All {len(tree)} generated files are up to date.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
