"""The console's prompt, with history, completion and a line of help."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout

from .manual import completions, summary, usage
from .requests import everything

if TYPE_CHECKING:
    from .console import Console, Send

_HINT = "Type what to say, or / for commands. /help explains, Ctrl+C stops the speech, and Ctrl+D leaves."


class _Completer(Completer):
    def __init__(self, console: Console) -> None:
        self._console = console

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.get_word_before_cursor(WORD=True)
        for text, hint in completions(document.text_before_cursor, self._console.characters):
            yield Completion(text, -len(typed), display_meta=hint)


async def prompt(console: Console, send: Send) -> None:
    def hint() -> str:
        words = (
            word.removeprefix("/") for word in session.default_buffer.text.split()[:2] if "/" in word or "." in word
        )
        return next((f"{usage(word)}: {summary(word)}" for word in words if word in everything()), _HINT)

    session: PromptSession[str] = PromptSession(
        lambda: f"{console.chosen}> ", completer=_Completer(console), bottom_toolbar=hint
    )
    with patch_stdout(), suppress(EOFError):
        while True:
            try:
                await send(await session.prompt_async())
            except KeyboardInterrupt:
                await send("/speech.stop")
