"""The C and C++ archives: the CMake package, and the drop-in of one header and one source."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from ..environment import ROOT
from .common import VERSION, gather, licence, write_zip

_LIBRARY = ROOT / "adapters" / "cpp"
_INCLUDED = (_LIBRARY / "generated" / "include", _LIBRARY / "c" / "generated" / "include", _LIBRARY / "include")


def _joined(files: Iterable[Path], seen: set[Path]) -> str:
    """The files' text with each of our own headers in place of its first #include."""
    parts = []
    for file in (file.resolve() for file in files):
        if file in seen:
            continue
        seen.add(file)
        pieces = re.split(r'(?m)^#include "(.+)"\n', file.read_text("utf-8").replace("#pragma once\n", ""))
        for index, piece in enumerate(pieces):
            candidates = (folder / piece for folder in (file.parent, *_INCLUDED))
            parts.append(_joined([next(filter(Path.is_file, candidates))], seen) if index % 2 else piece)
    return "".join(parts)


def _drop_in() -> dict[str, str]:
    seen: set[Path] = set()
    notice = (
        f"/* Mien {VERSION}. Compile mien.cpp as C++17, and include mien.h from C or C++.\n\n{licence().decode()}*/\n"
    )
    c_api = _joined([_INCLUDED[1] / "mien" / "mien.h"], seen)
    classes = _joined([_INCLUDED[0] / "mien" / "mien.hpp", _INCLUDED[2] / "mien" / "crowd.hpp"], seen)
    guard = "#if defined(__cplusplus) && !defined(MIEN_C_ONLY) && !defined(MIEN_HPP)\n#define MIEN_HPP\n"
    sources = _joined((path for part in ("generated", "c") for path in sorted((_LIBRARY / part).rglob("*.cpp"))), seen)
    return {
        "mien.h": f"{notice}{c_api}\n{guard}{classes}#endif\n",
        "mien.cpp": f'{notice}#undef MIEN_C_ONLY\n#include "mien.h"\n\n{sources}',
    }


def build(folder: Path) -> list[Path]:
    package = {
        "CMakeLists.txt": (_LIBRARY / "CMakeLists.txt").read_bytes(),
        "LICENSE": licence(),
        "README.md": (ROOT / "docs" / "cpp.md").read_bytes(),
        **gather(_LIBRARY / "generated", "generated/"),
        **gather(_LIBRARY / "c", "c/"),
        **gather(_LIBRARY / "include", "include/"),
        **gather(ROOT / "examples" / "c", "examples/c/"),
        **gather(ROOT / "examples" / "cpp", "examples/cpp/"),
    }
    name = f"mien-cpp-{VERSION}"
    return [
        write_zip(folder / f"{name}.zip", {f"{name}/{path}": data for path, data in package.items()}),
        write_zip(folder / f"mien-drop-in-{VERSION}.zip", {path: text.encode() for path, text in _drop_in().items()}),
    ]
