"""Casings of a Haxe name, which is camelCase, PascalCase or UPPER_SNAKE."""

import re
from functools import cache


def words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z]+[0-9]*|[0-9]+", name)] or ["item"]


@cache
def snake(name: str) -> str:
    return "_".join(words(name))


@cache
def upper(name: str) -> str:
    return snake(name).upper()


@cache
def pascal(name: str) -> str:
    if not name.isalnum() or name.isupper():
        return "".join(word.capitalize() for word in words(name))
    return name[0].upper() + name[1:]


@cache
def camel(name: str) -> str:
    first, *rest = words(name)
    return first + "".join(word.capitalize() for word in rest)
