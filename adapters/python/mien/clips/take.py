"""An animation as a file gives it, on the file's own skeleton."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..avatars.container import Json
from ..avatars.structure import parents
from ..avatars.transforms import local_transform
from ..errors import MienError
from .rotations import Rows, product, rotate, slerp


@dataclass(frozen=True)
class Keys:
    """One property over time, as a glTF sampler has it. Rows of four are rotations."""

    times: Rows
    values: Rows
    """A row for each key, or with CUBICSPLINE three: the tangent in, the value and the tangent out."""
    interpolation: str = "LINEAR"

    def at(self, times: Rows) -> Rows:
        # Files keep times in single precision, so a key may lie just after the frame that it was meant for.
        early = np.clip(np.searchsorted(self.times, times * (1 + 2e-7), "right") - 1, 0, len(self.times) - 1)
        late = np.minimum(early + 1, len(self.times) - 1)
        span = (self.times[late] - self.times[early])[:, None]
        t = np.clip((times - self.times[early])[:, None] / np.where(span > 0, span, np.inf), 0, 1)
        values, is_rotation = self.values, self.values.shape[1] == 4
        if self.interpolation == "STEP":
            rows = values[early]
        elif self.interpolation == "CUBICSPLINE":
            ends = values[3 * early + 1] + t * t * (3 - 2 * t) * (values[3 * late + 1] - values[3 * early + 1])
            rows = ends + span * t * (1 - t) * ((1 - t) * values[3 * early + 2] - t * values[3 * late])
        elif is_rotation:
            rows = slerp(values[early], values[late], t)
        else:
            rows = values[early] + t * (values[late] - values[early])
        if not is_rotation:
            return rows
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        if lengths.min() < 1e-6:
            raise MienError(f"a rotation is all zeros at {times[lengths.argmin()]:g} s")
        return np.asarray(rows / lengths)


@dataclass
class Take:
    gltf: Json
    """The skeleton at rest, as a glTF document."""
    duration: float
    fps: float
    """The rate of its keys."""
    tracks: dict[tuple[int, str], Keys] = field(default_factory=dict)
    """By node, and "translation", "rotation" or "scale"."""
    shapes: dict[str, Keys] = field(default_factory=dict)
    """Weights, by the shape's name."""
    bones: dict[str, int] = field(default_factory=dict)
    """The node of each bone, where the file says."""
    is_captured: bool = False
    """Whether it is motion capture, which may start anywhere, on a floor at any height."""

    def placements(self, nodes: list[int], times: Rows) -> list[tuple[Rows, Rows]]:
        """The positions and rotations of those nodes in the file's world."""
        above, ones = parents(self.gltf), np.ones((len(times), 1))
        solved = {-1: (ones * (0, 0, 0), ones * (0, 0, 0, 1), ones * (1, 1, 1))}

        def solve(node: int) -> tuple[Rows, Rows, Rows]:
            if node not in solved:
                t, r, s = local_transform(self.gltf["nodes"][node])
                rest = {"translation": (t.x, t.y, t.z), "rotation": (r.x, r.y, r.z, r.w), "scale": (s.x, s.y, s.z)}
                shift, turn, stretch = (
                    self.tracks[node, path].at(times) if (node, path) in self.tracks else ones * value
                    for path, value in rest.items()
                )
                position, rotation, scale = solve(above[node])
                solved[node] = position + rotate(rotation, scale * shift), product(rotation, turn), scale * stretch
            return solved[node]

        return [solve(node)[:2] for node in nodes]

    def moves(self, nodes: list[int]) -> list[bool]:
        """Whether each node is animated, or anything between it and the next of those nodes above it."""
        above, animated = parents(self.gltf), {node for node, _ in self.tracks}

        def is_moved(node: int) -> bool:
            return node in animated or (above[node] >= 0 and above[node] not in nodes and is_moved(above[node]))

        return [is_moved(node) for node in nodes]

    def rest_on_first_frame(self) -> None:
        for (node, path), keys in self.tracks.items():
            self.gltf["nodes"][node][path] = keys.at(np.zeros(1))[0].tolist()
