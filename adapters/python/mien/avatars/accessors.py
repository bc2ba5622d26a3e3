"""Reads the numbers of a checked glTF model."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..errors import MienError
from ..validation import place
from .container import Container, Json
from .schema import COMPONENTS
from .structure import spans

Rows = NDArray[np.float64]

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}


def read_numbers(model: Container, index: int) -> Rows:
    """All of an accessor's, in one row."""
    accessor = model.gltf["accessors"][index]
    kind, count, width = np.dtype(_TYPES[accessor["componentType"]]), accessor["count"], COMPONENTS[accessor["type"]]
    with place(f"accessors[{index}]"):
        rows = _view(model, accessor, kind, count, width) if "bufferView" in accessor else np.zeros((count, width))
        if sparse := accessor.get("sparse"):
            index_kind = np.dtype(_TYPES[sparse["indices"]["componentType"]])
            places = _view(model, sparse["indices"], index_kind, sparse["count"], 1)[:, 0].astype(int)
            if (places >= count).any():
                raise MienError("a sparse index lies past its end")
            rows[places] = _view(model, sparse["values"], kind, sparse["count"], width)
        if not (np.abs(rows) < 1e12).all():
            raise MienError("it holds NaN, infinity or a number over 1e12")
    if accessor.get("normalized") and kind.kind != "f":
        rows = np.maximum(rows / np.iinfo(kind).max, -1.0)
    return rows.ravel()


def _view(model: Container, reader: Json, kind: np.dtype[np.generic], count: int, width: int) -> Rows:
    view = model.gltf["bufferViews"][reader["bufferView"]]
    if len(spans(view)) > 1:
        raise MienError("it is compressed with meshopt; export it without compression")
    start = view.get("byteOffset", 0) + reader.get("byteOffset", 0)
    strides = (count > 1 and view.get("byteStride")) or width * kind.itemsize, kind.itemsize
    with np.errstate(invalid="ignore"):
        return np.ndarray((count, width), kind, model.binary, start, strides).astype(float)
