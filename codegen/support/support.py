"""The few operations that Python would otherwise do differently from the other languages. An Int has 32 bits."""

from collections.abc import Sequence

_HALF = 0x80000000
_MASK = 0xFFFFFFFF

# Makes a named tuple from a tuple of its fields.
new_tuple = tuple.__new__


def wrapping_add(a: int, b: int) -> int:
    return ((a + b + _HALF) & _MASK) - _HALF


def wrapping_mul(a: int, b: int) -> int:
    return ((a * b + _HALF) & _MASK) - _HALF


def shift_left(value: int, count: int) -> int:
    return (((value << (count & 31)) + _HALF) & _MASK) - _HALF


def shift_right(value: int, count: int) -> int:
    return value >> (count & 31)


def shift_right_unsigned(value: int, count: int) -> int:
    return (value & _MASK) >> (count & 31) if count & 31 else value


def remainder(a: int, b: int) -> int:
    """Takes the sign of `a`, where Python's % takes that of `b`."""
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def to_int(value: float) -> int:
    """Rounds toward zero, and stops at the ends of the range. NaN gives 0."""
    if -_HALF < value < _HALF:
        return int(value)
    return _HALF - 1 if value > 0.0 else -_HALF if value < 0.0 else 0


def index_of(items: Sequence[object], item: object) -> int:
    return items.index(item) if item in items else -1


def _valid(code: int) -> int:
    return code if 0 <= code < 0xD800 or 0xDFFF < code <= 0x10FFFF else 0xFFFD


def code_points(text: str) -> list[int]:
    """Half a surrogate pair becomes U+FFFD."""
    return [_valid(ord(character)) for character in text]


def from_code_points(codes: list[int]) -> str:
    return "".join([chr(_valid(code)) for code in codes])
