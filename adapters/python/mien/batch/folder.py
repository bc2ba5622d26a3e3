"""Reads a folder of lines. Files whose names differ only in their extension make one line."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from ..errors import MienError, printable
from ..files import read_text
from ..outputs import extension_of
from .entry import MOST_LINES, Entry

_KINDS = {
    "text": ".txt .ssml",
    "audio": ".wav .flac .ogg .opus .mp3 .aif .aiff .caf .m4a .aac",
    "timings": ".json .rhubarb.json .jsonl .marks .textgrid .lab .phn .tsv .xml .pgo .dat .srt .vtt .utterance",
}
_ROLES = {extension: role for role, extensions in _KINDS.items() for extension in extensions.split()}


def read_folder(home: Path, output: Path) -> list[Entry]:
    """Leaves out hidden files, files of other kinds, and the `output` folder."""
    if output.resolve() == home.resolve():
        raise MienError(f"{output}: that is the input; choose another folder for the output")
    groups: dict[str, list[str]] = defaultdict(list)
    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(home, onerror=unreadable.append):
        folders[:] = [name for name in folders if name[0] != "." and Path(folder, name).resolve() != output.resolve()]
        for file in sorted(files):
            if file[0] != "." and (extension := extension_of(file)) in _ROLES:
                name = Path(folder, file).relative_to(home).as_posix()
                groups[name[: -len(extension)]].append(name)
        if len(groups) > MOST_LINES:
            raise MienError(f"{home}: it has more than the limit of {MOST_LINES} lines")
    return [
        *(Entry("", printable(str(e.filename)), home, problem=f"cannot read it: {e.strerror}") for e in unreadable),
        *(_entry(home, stem, names) for stem, names in sorted(groups.items())),
    ]


def _entry(home: Path, stem: str, names: list[str]) -> Entry:
    entry = Entry(stem, printable(str(home / names[0])), home)
    files: dict[str, str] = {}
    try:
        for name in names:
            role = _ROLES[extension_of(name)]
            if files.setdefault(role, name) != name:
                raise MienError(f"both {files[role]} and {name} would give its {role}; keep one")
        text = read_text(home / files["text"]).strip() if "text" in files else ""
    except MienError as error:
        return replace(entry, problem=str(error))
    return replace(entry, text=text, audio=files.get("audio", ""), timings=files.get("timings", ""))
