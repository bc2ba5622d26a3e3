"""What the studio's page can ask for. Nothing here knows of HTTP."""

from __future__ import annotations

import io
import secrets
import threading
from collections.abc import Iterator, Mapping
from functools import cached_property

from .. import voices
from ..agents.chat import Reply, Sentence
from ..avatars import Avatar
from ..character import Character
from ..commands import parse_command, schema
from ..errors import MienError, quoted, unknown
from ..files import json_decoder, to_text
from ..performance import Performance, check_shot
from ..profiles import Profile
from ..validation import as_object, place
from .bundle import ADDONS
from .chats import ChatOptions, Chats, for_page
from .document import document

MOST_CHARACTERS = 5000
MOST_AVATARS = 4
"""Dropped ones that are remembered, for as many open pages."""
FORMATS = {".html": "text/html", ".glb": "model/gltf-binary", ".wav": "audio/wav", ".mp4": "video/mp4"}
VIDEO_FPS = 30

_FIRST = "first"


class Studio:
    def __init__(
        self, avatar: Avatar | None = None, profile: Profile | None = None, chat: ChatOptions | None = None
    ) -> None:
        self.chats = Chats(chat)
        self._first = avatar or Avatar.default()
        self._dropped: dict[str, Avatar] = {}
        self._lock = threading.Lock()
        data = {"schema": schema(), "avatar": self._described(_FIRST), "mostCharacters": MOST_CHARACTERS}
        data["profiles"] = [_offered(Profile.load(name)) for name in Profile.built_in()]
        data["profile"] = profile and _offered(profile)
        data["chat"] = self.chats.page_data
        self.page = document("studio", "Mien studio", data, ADDONS, reach="'self'")

    @cached_property
    def voices(self) -> list[dict[str, str]]:
        return [voice._asdict() for voice in voices.list_voices()]

    def avatar(self, key: object) -> Avatar:
        found = self._first if key == _FIRST else self._dropped.get(str(key))
        if found is None:
            raise MienError("the studio no longer has that avatar; drop it in again")
        return found

    def add_avatar(self, data: bytes, name: str) -> dict[str, object]:
        avatar, key = Avatar.from_bytes(data, name), secrets.token_hex(8)
        with self._lock:
            self._dropped = dict([*self._dropped.items(), (key, avatar)][-MOST_AVATARS:])
        return self._described(key)

    def shaped(self, request: object) -> bytes:
        """An avatar's model, with a profile's proportions."""
        fields = as_object(request, ("avatar", "proportions"))
        return self.avatar(fields.get("avatar", _FIRST)).shaped(_personality(fields).proportions).glb

    def read_profile(self, data: bytes, name: str) -> dict[str, object]:
        """A file that the page has opened. It has no folder, and a page has no business naming paths."""
        text = to_text(data, name)
        with place(name), json_decoder() as decoder:
            fields = decoder.decode(text)
        return _offered(Profile(fields, name, folder=None))

    def sentences(self, request: object) -> Iterator[dict[str, object]]:
        """Each as soon as it is made: its commands, its captions and its sound."""
        fields = as_object(request, ("text", "voice", "avatar", "settings", "defined"))
        character = Character(avatar=self.avatar(fields.get("avatar", _FIRST)), profile=_personality(fields))
        for line in character.voice(*self._words(fields)):
            sent = for_page(Sentence(line.text, line, line.commands()))
            # A released client reads only this, the mouth's.
            yield sent | {"command": parse_command("speech.say", line.arguments())}

    def reply(self, request: object) -> Reply:
        """To a message in the chat tab."""
        fields = as_object(request, (*"chat text language voice heard expression".split(), "settings", "defined"))
        text, voice = self._words(fields)
        return self.chats.conversation(fields, voice, _personality(fields)).reply(text)

    def download(self, request: object) -> tuple[bytes, str]:
        """What `mien say` would write, with the page's settings and expression; and its media type."""
        from ..outputs import write
        from ..say import perform

        fields = as_object(request, "text voice avatar format shot settings defined proportions expression".split())
        extension = fields.get("format")
        if not isinstance(extension, str) or extension not in FORMATS:
            raise MienError(unknown("format", extension, FORMATS))
        shot = check_shot(fields.get("shot", Performance.shot))
        profile = _personality(fields)
        held = [{**as_object(fields["expression"]), "do": "face.express", "at": 0}] if "expression" in fields else []
        avatar = self.avatar(fields.get("avatar", _FIRST))
        text, voice = self._words(fields)
        fps = VIDEO_FPS if extension == ".mp4" else 60
        performance = perform(text, avatar, voice, fps=fps, shot=shot, profile=profile, commands=held)
        file = io.BytesIO()
        write(performance, extension, file)
        return file.getvalue(), FORMATS[extension]

    def _described(self, key: str) -> dict[str, object]:
        avatar = self.avatar(key)
        return {"key": key, "name": avatar.name, "rigMap": avatar.rig_map, "report": avatar.report()["report"]}

    def _words(self, fields: Mapping[str, object]) -> tuple[str, str | None]:
        text, voice = fields.get("text"), fields.get("voice") or None
        if not isinstance(text, str) or not text.strip():
            raise MienError("type something to say")
        if len(text) > MOST_CHARACTERS:
            raise MienError(f"the text has {len(text)} characters, and the studio's limit is {MOST_CHARACTERS}")
        # Elsewhere a voice may be a file's path, which a page has no business naming.
        if voice is not None and not (isinstance(voice, str) and any(voice == known["name"] for known in self.voices)):
            raise MienError(f"there is no voice {quoted(voice)} in the studio's list")
        return text, voice


def _personality(fields: Mapping[str, object]) -> Profile:
    keys = {"settings": "settings", "expressions": "defined", "proportions": "proportions"}
    return Profile({key: fields.get(sent, {}) for key, sent in keys.items()})


def _offered(profile: Profile) -> dict[str, object]:
    return {key: getattr(profile, key) for key in ("name", "about", "settings", "expressions", "proportions")}
