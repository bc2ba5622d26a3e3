"""Where each shape is on its slide, through the groups that move, scale, flip and turn it."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pptx.shapes.group import GroupShape

from .slides import Box, Shape

_Mapping = Callable[[complex], complex]
"""Points are x + yj, with y downward, so that a product turns them clockwise as PowerPoint does."""

_UNITS_PER_DEGREE = 60_000


def placed(shapes: Iterable[Any], width: int, height: int) -> Iterator[tuple[Shape, str]]:
    """Every shape, groups and their members alike, with the words that it shows."""
    return _placed(shapes, lambda point: complex(point.real / width, point.imag / height), False)


def _placed(shapes: Iterable[Any], outward: _Mapping, is_hidden: bool) -> Iterator[tuple[Shape, str]]:
    for shape in shapes:
        (naming,) = shape.element.xpath("./*/p:cNvPr")
        hidden = is_hidden or _is_set(naming, "hidden")
        frame = _frame(shape, outward)
        box = None if hidden else _on_slide(map(frame, (0, 1, 1j, 1 + 1j)))
        words = shape.text_frame.text.strip() if shape.has_text_frame else ""
        is_text = bool(words and (shape.is_placeholder or shape.element.is_textbox))
        yield Shape(shape.name, box, is_text), (words or naming.get("descr", "")) if box else ""
        if isinstance(shape, GroupShape):
            yield from _placed(shape.shapes, _members(shape, frame), hidden)


def _frame(shape: Any, outward: _Mapping) -> _Mapping:
    """From shares of a shape's own sides to the slide. python-pptx finds the place that a placeholder inherits."""
    corner, size = complex(shape.left or 0, shape.top or 0), complex(shape.width or 0, shape.height or 0)
    form: Any = next(iter(shape.element.xpath("./*/a:xfrm")), {})
    turn = cmath.rect(1, math.radians(int(form.get("rot", 0)) / _UNITS_PER_DEGREE))
    across, down = (-1 if _is_set(form, flip) else 1 for flip in ("flipH", "flipV"))

    def mapped(share: complex) -> complex:
        offset = complex(across * size.real * (share.real - 0.5), down * size.imag * (share.imag - 0.5))
        return outward(corner + size / 2 + turn * offset)

    return mapped


def _members(group: Any, frame: _Mapping) -> _Mapping:
    """A group's members have coordinates of their own, of which the group shows a stated rectangle."""
    paths = ("chOff/@x", "chOff/@y", "chExt/@cx", "chExt/@cy")
    x, y, width, height = (int(next(iter(group.element.xpath(f"./*/a:xfrm/a:{path}")), 0)) for path in paths)
    return lambda point: frame(complex((point.real - x) / (width or 1), (point.imag - y) / (height or 1)))


def _on_slide(corners: Iterable[complex]) -> Box | None:
    box = Box.around((corner.real, corner.imag) for corner in corners)
    if min(box.right, box.bottom) <= 0 or max(box.left, box.top) >= 1:
        return None
    return Box(*(min(max(side, 0.0), 1.0) for side in box))


def _is_set(element: Any, attribute: str) -> bool:
    return element.get(attribute) in ("1", "true")
