"""Quaternions in rows of x, y, z and w, many at a time."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]


def product(a: Rows, b: Rows) -> Rows:
    """Turns by `b` first, then by `a`."""
    axis = a[:, 3:] * b[:, :3] + b[:, 3:] * a[:, :3] + np.cross(a[:, :3], b[:, :3])
    return np.column_stack([axis, a[:, 3] * b[:, 3] - (a[:, :3] * b[:, :3]).sum(axis=1)])


def rotate(turns: Rows, points: Rows) -> Rows:
    twice = 2 * np.cross(turns[:, :3], points)
    return np.asarray(points + turns[:, 3:] * twice + np.cross(turns[:, :3], twice))


def about(axis: int, degrees: Rows) -> Rows:
    turns = np.zeros((len(degrees), 4))
    turns[:, axis], turns[:, 3] = np.sin(np.radians(degrees) / 2), np.cos(np.radians(degrees) / 2)
    return turns


def angles_between(a: Rows, b: Rows) -> Rows:
    return np.asarray(2 * np.arccos(np.minimum(np.abs((a * b).sum(axis=1)), 1.0)))


def slerp(a: Rows, b: Rows, share: Rows) -> Rows:
    """`share` is a column. The result is not yet of length 1."""
    half = np.maximum(angles_between(a, b)[:, None] / 2, 1e-6)
    sign = np.where((a * b).sum(axis=1, keepdims=True) < 0, -1.0, 1.0)
    return np.asarray((a * np.sin(half * (1 - share)) + b * sign * np.sin(half * share)) / np.sin(half))
