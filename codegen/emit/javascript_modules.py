"""Where the JavaScript's modules lie, and the entries that tie them together."""

from __future__ import annotations

from collections.abc import Iterable

from .base import SUPPORT, banner, folder_of
from .javascript_parts import Piece

HEAD = f"// {banner()}\n"


def path_of(piece: Piece) -> str:
    return "/".join([*folder_of(piece.declaration), piece.name + ".js"])


def in_order(pieces: Iterable[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: (piece.declaration.package, piece.name))


def _bindings(verb: str, pieces: Iterable[Piece]) -> str:
    return "".join(f'{verb} {{ {piece.name} }} from "./{path_of(piece)}";\n' for piece in in_order(pieces))


def _types(names: Iterable[str]) -> str:
    return HEAD + "export {\n" + "".join(f"  {name},\n" for name in sorted(names)) + '} from "./index.js";\n'


def entries(parts: list[str], public: list[Piece], reached: set[Piece], has_commands: bool) -> dict[str, str]:
    """index.js is core.js with every optional part. Importing a part hands parts.js what is `reached` from outside."""
    core = [piece for piece in public if not piece.part]
    everything = [f"{part}.part" for part in parts] + ["core"]
    getters = "".join(f'  get {x.name}() {{ return missing("{x.part}"); }},\n' for x in in_order(reached))
    files = {
        "core.js": HEAD + _bindings("export", core) + 'export { CommandError } from "./checks.js";\n' * has_commands,
        "core.d.ts": _types([piece.name for piece in core] + ["CommandError"] * has_commands),
        "index.js": HEAD + "".join(f'export * from "./{entry}.js";\n' for entry in everything),
        "parts.js": f"{HEAD}{(SUPPORT / 'parts.js').read_text('utf-8')}\nexport const loaded = {{\n{getters}}};\n",
    }
    for part in parts:
        given, own = ([piece for piece in in_order(pieces) if piece.part == part] for pieces in (reached, public))
        listed = "".join(f"  {piece.name},\n" for piece in given)
        files[f"{part}.part.js"] = (
            f'{HEAD}import {{ provide, loaded }} from "./parts.js";\n{_bindings("import", given)}'
            f'{_bindings("export", own)}\nprovide("{part}", loaded, {{\n{listed}}});\n'
        )
        files[f"{part}.part.d.ts"] = _types(piece.name for piece in own)
    return files
