"""Personality profiles: settings and expressions in files that inherit from each other."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..commands import Command, parse_command, parse_setting
from ..errors import MienError
from ..files import FilePath, replacing
from ..validation import place
from .inheritance import VERSION, Resolver, built_in_names, is_name

if TYPE_CHECKING:
    from ..character import Character

__all__ = ["Profile", "as_profile"]


class Profile:
    """Checked whole when it is made, from the same data as a profile's file, with all that it inherits.

    `name` goes in front of errors. Paths in "extends" start from `folder`; with None, it may name only built-in ones.
    """

    def __init__(self, data: object, name: str = "profile", folder: FilePath | None = ".") -> None:
        resolver = Resolver()
        with place(name):
            traits = resolver.resolve(data, None if folder is None else Path(folder))
        self.name = name
        self.about = traits.about
        self.settings = traits.settings
        """By their scenario keys, such as "emotion.mood_pleasure"."""
        self.expressions = traits.expressions
        """For each name, the weight of each channel, as `face.define` takes them."""
        self.proportions = traits.proportions
        """Of the face, each from -1 to 1, as `Avatar.shaped` takes them."""
        self.files = tuple(resolver.done)
        """Every file that it was read from."""

    @classmethod
    def load(cls, source: FilePath, folder: FilePath = ".") -> Profile:
        """A built-in one by its name, or a file, whose path starts from `folder`."""
        resolver = Resolver()
        traits = resolver.read(source, Path(folder))
        profile = cls(traits.data(), str(source).lower() if is_name(source) else str(source))
        profile.files = tuple(resolver.done)
        return profile

    @staticmethod
    def built_in() -> list[str]:
        """The names that `load` and "extends" take in place of a path."""
        return built_in_names()

    @property
    def commands(self) -> list[Command]:
        """What gives a character this profile, for `Character.do`."""
        with place(self.name):
            return [parse_setting(key, value) for key, value in self.settings.items()] + [
                parse_command("face.define", {"name": name, "channel": channel, "weight": weight})
                for name, weights in self.expressions.items()
                for channel, weight in weights.items()
            ]

    def apply(self, character: Character) -> None:
        """Changes what it names, and leaves the character's other settings as they are."""
        for command in self.commands:
            character.do(command)

    def to_json(self) -> str:
        """Flat: it holds all that was inherited, so it needs no other file, and `JsonCommand` runs it in any engine."""
        data = {"version": VERSION, "about": self.about, "settings": self.settings, "expressions": self.expressions}
        data["proportions"] = self.proportions
        with place(self.name):
            return json.dumps(Resolver().resolve(data, None).data(), indent=2) + "\n"

    def save(self, path: FilePath) -> None:
        """Writes `to_json`."""
        text = self.to_json()
        with replacing(path) as file:
            file.write(text.encode())


def as_profile(given: object, folder: FilePath = ".") -> Profile:
    """A Profile, a built-in one's name, a path from `folder`, or a profile's data."""
    if isinstance(given, Profile):
        return given
    if isinstance(given, (str, os.PathLike)):
        return Profile.load(given, folder)
    if not isinstance(given, dict):
        raise MienError(f"expected a profile, or the name or path of one, not a {type(given).__name__}")
    return Profile(given, folder=folder)
