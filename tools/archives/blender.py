"""The Blender extension, with the `mien` package inside it."""

from __future__ import annotations

import re
from pathlib import Path

from ..environment import ROOT
from .common import VERSION, gather, licence, write_zip

_UNUSED = ("mien/web/", "mien/cli/", "mien/__main__.py", "mien/native/core-", "mien/native/build-")


def build(folder: Path) -> list[Path]:
    # An extension may not add to sys.path, so it imports its own copy of the package.
    members = {
        name: re.sub(rb"(?m)^from mien\b", b"from .mien", content)
        for name, content in gather(ROOT / "adapters/python/blender/mien_blender").items()
    }
    package = gather(ROOT / "adapters/python/mien", "mien/")
    members |= {name: content for name, content in package.items() if not name.startswith(_UNUSED)}
    return [write_zip(folder / f"mien-blender-{VERSION}.zip", members | {"LICENSE": licence()})]
