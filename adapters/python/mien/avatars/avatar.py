"""A model, checked and bound to Mien's bones and face."""

from __future__ import annotations

import copy
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ..errors import MienError, printable
from ..files import DEFAULT_AVATAR, FilePath, read_json
from ..generated.rig import binder
from ..generated.rig.rig import Rig
from ..generated.rig.rig_map import RigMap
from ..validation import as_object, place
from . import vrm
from .container import Json, check_finite, split
from .description import describe, shapes_of
from .folder import TOO_LARGE, Folder, read_file
from .limits import MOST_BYTES, MOST_RIG_MAP_CHARACTERS
from .packing import pack
from .structure import check_document, check_numbers


class Avatar:
    """Make one with `load`, `from_bytes` or `default`. Any number of characters may share it."""

    def __init__(self, data: bytes, name: str, folder: Path | None = None, rig_map: FilePath | None = None) -> None:
        self.name = name
        files = Folder(folder)
        with place(name):
            if len(data) > MOST_BYTES:
                raise MienError(TOO_LARGE)
            model = split(data)
            check_document(model.gltf)
            moved = pack(model, files)
            check_numbers(model)
            description = describe(model.gltf)
        self.glb = model.glb() if moved or not data.startswith(b"glTF") else data
        """The whole model as one GLB. A file that was one already is unchanged."""
        self.files = tuple(files.files)
        """The buffers and images that it took from its folder."""
        self._gltf = model.gltf
        self._shapes = shapes_of(model.gltf)

        bound = binder.bind(description) if rig_map is None else read_rig_map(rig_map)
        self.rig = Rig(description, bound)
        """The core's retargeter."""
        if self.rig.problem:
            with place(name if rig_map is None else f"{name} with {rig_map}"):
                raise MienError(printable(self.rig.problem))
        self.rig_map: str = bound.write()
        """JSON text, from Mien's names to the avatar's."""

    @classmethod
    def load(cls, path: FilePath, rig_map: FilePath | None = None) -> Avatar:
        """Reads a .glb, .vrm or .gltf. A rig map file takes the place of binding by names and shape."""
        with place(path):
            data = read_file(path)
        return cls(data, Path(path).name, Path(path).parent, rig_map)

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "avatar") -> Avatar:
        """A model that needs no other file. `name` goes in front of errors."""
        return cls(bytes(data), name)

    @staticmethod
    @cache
    def default() -> Avatar:
        """Mien's own character."""
        return Avatar.load(DEFAULT_AVATAR)

    def shaped(self, proportions: Mapping[str, float]) -> Avatar:
        """A copy whose face has a profile's proportions. Its skeleton is the same, and so are its poses."""
        from ..profiles.inheritance import checked_proportions
        from .proportions import shaped_glb

        with place(self.name):
            wanted = checked_proportions(proportions)
            if not any(wanted.values()):
                return self
            made = copy.copy(self)
            made.glb = shaped_glb(self.glb, json.loads(self.rig_map)["bones"], wanted)
        return made

    def report(self) -> Json:
        """The rig map, with what was left out under "report". Saved as JSON, it can be passed back to `load`."""
        version = vrm.version(self._gltf)
        losses = [
            f"{name} also moves {loss}, which a .glb leaves out."
            for name, shape in self._shapes.items()
            for loss in dict.fromkeys(shape.losses)
        ]
        report = {
            "avatar": self.name,
            "format": f"VRM {version}" if version else "glTF 2.0",
            "metres_per_unit": self.rig.metres_per_unit,
            "missing_bones": list(self.rig.missing_bones),
            "dropped_channels": list(self.rig.dropped_channels),
            "unused_shapes": list(self.rig.unused_shapes),
            "notes": [*self.rig.notes, *losses],
        }
        return {**json.loads(self.rig_map), "report": report}

    def __repr__(self) -> str:
        return f"<Avatar {self.name}>"


def read_rig_map(path: FilePath) -> RigMap:
    data = read_json(path)
    with place(path):
        fields = {key: value for key, value in as_object(data).items() if key != "report"}
        check_finite(fields)
        if len(text := json.dumps(fields, ensure_ascii=False)) > MOST_RIG_MAP_CHARACTERS:
            raise MienError(f"it is longer than the limit of {MOST_RIG_MAP_CHARACTERS} characters")
        bound = RigMap()
        bound.read(text)
        if bound.problem:
            raise MienError(printable(bound.problem))
    return bound
