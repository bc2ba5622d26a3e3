"""A conversation in a terminal, or through pipes."""

from __future__ import annotations

import queue
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ...errors import MienError, printable
from ...files import MOST_BYTES, to_text
from ...utterance import Utterance
from .conversation import MOST_CHARACTERS, Conversation
from .recorder import Recorder
from .senses import Sight

_WIPE = "\r\x1b[K"


class Terminal:
    """With a `loudspeaker` it plays each sentence, and prints it as it begins."""

    def __init__(
        self,
        conversation: Conversation,
        recorder: Recorder,
        loudspeaker: Loudspeaker | None,
        sight: Sight | None = None,
    ) -> None:
        self._sight = sight
        self._conversation, self._recorder, self._loudspeaker = conversation, recorder, loudspeaker
        self._is_screen = sys.stdout.isatty()
        self._interrupted = threading.Event()

    def answer_each(self, messages: Iterable[str]) -> None:
        """A script: each message waits for the last reply, and an error ends it."""
        for text in messages:
            if text.strip():
                self._answer(text)

    def answer_live(self, sources: Iterable[Iterable[str]]) -> None:
        """Until a source ends. Any message interrupts, and an empty one does only that."""
        inbox: queue.SimpleQueue[str | MienError | None] = queue.SimpleQueue()
        for source in sources:
            threading.Thread(target=self._forward, args=(source, inbox), name="mien-input", daemon=True).start()
        while (text := self._next(inbox)) is not None:
            try:
                self._answer(text)
            except MienError as error:
                print(f"mien: {error}", file=sys.stderr)
            except KeyboardInterrupt:
                self._conversation.interrupt()

    def _forward(self, source: Iterable[str], inbox: queue.SimpleQueue[str | MienError | None]) -> None:
        try:
            for text in source:
                self._interrupted.set()
                self._conversation.interrupt()
                inbox.put(text)
        except MienError as error:
            inbox.put(error)
        finally:
            inbox.put(None)

    def _next(self, inbox: queue.SimpleQueue[str | MienError | None]) -> str | None:
        with suppress(KeyboardInterrupt):
            while True:
                self._decorate(f"{_WIPE}You: " * inbox.empty())
                message = inbox.get()
                if isinstance(message, MienError):
                    raise message
                if message is None:
                    break
                if message.strip():
                    return message
        self._decorate("\n")
        return None

    def _answer(self, text: str) -> None:
        self._interrupted.clear()
        self._recorder.hear(text)
        if self._sight:
            self._conversation.user_expression = self._sight.catch_up()
        reply, count = self._conversation.reply(text), 0
        self._decorate("Mien is thinking…")
        try:
            for count, sentence in enumerate(reply, 1):
                if count == 1:
                    emotion = self._conversation.emotion
                    self._decorate(f"{_WIPE}Mien{f' ({emotion})' * (emotion != 'neutral')}: ")
                    self._recorder.think()
                print(" " * (count > 1) + printable(sentence.text), end="", flush=True)
                self._recorder.say(sentence)
                if self._loudspeaker and sentence.line:
                    self._loudspeaker.play(sentence.line, self._interrupted)
        finally:
            reply.cancel()
            if count:
                print(flush=True)
            self._decorate(_WIPE)

    def _decorate(self, text: str) -> None:
        if self._is_screen:
            print(text, end="", flush=True)


class Loudspeaker:
    def __init__(self) -> None:
        try:
            import sounddevice
        except ImportError:
            raise MienError('--speak needs sounddevice: pip install ".[chat]" in Mien\'s folder') from None
        except OSError:
            raise MienError("--speak needs PortAudio: apt install libportaudio2") from None
        self._device: Any = sounddevice

    def play(self, line: Utterance, interrupted: threading.Event) -> None:
        try:
            self._device.play(line.audio, line.sample_rate)
            while self._device.get_stream().active and not interrupted.wait(0.02):
                pass
        except self._device.PortAudioError as error:
            raise MienError(f"cannot play the sound: {error}") from None
        finally:
            self._device.stop()


def typed() -> Iterator[str]:
    """The lines of standard input."""
    # Unbuffered, since Python cannot exit while another thread waits within a buffered reader.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as file:
        if file.seekable() and not file.isatty():
            data = file.read(MOST_BYTES + 1)
            yield from to_text(data, "the input").split("\n") if data.strip() else ()
            return
        while line := file.readline(4 * MOST_CHARACTERS + 4):
            yield line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff").rstrip("\r\n")
