"""A character's waiting texts, and the thread on which its voice makes them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue

from ...errors import MienError
from ...files import FilePath
from ...markup import read_script
from ...utterance import Utterance
from ...voices import synthesize_prepared

MOST_WAITING = 30
LONGEST_SECONDS = 600.0
_LETTERS_PER_SECOND = 14.0


def check_length(prepared: str) -> None:
    """A few tags can ask for hours of sound, so the length is estimated before any is made."""
    script = read_script(prepared)
    if not any(character.isalnum() for word in script.words for character in word.spoken):
        raise MienError("there is nothing to say: the text has no words")
    spans = (word.pause + len(word.spoken) / _LETTERS_PER_SECOND / word.rate for word in script.words)
    if (seconds := script.pause + sum(spans)) > LONGEST_SECONDS:
        raise MienError(f"the text would last about {seconds:.0f} s, and the limit is {LONGEST_SECONDS:.0f} s")


class _Text:
    def __init__(self, number: int) -> None:
        self.number = number
        self.made: SimpleQueue[Utterance | str] = SimpleQueue()
        """Each sentence; and last, why the voice failed, or "" if it did not."""
        self.is_wanted = True

    def make(self, prepared: str, voice: FilePath | None) -> None:
        problem = ""
        try:
            sentences = synthesize_prepared([prepared], voice) if self.is_wanted else iter(())
            while self.is_wanted and (sentence := next(sentences, None)):
                self.made.put(sentence)
        except Exception as error:  # On this thread it would reach no one, and the character would wait for ever.
            problem = str(error) if isinstance(error, MienError) else f"the voice failed: {error!r}"
        self.made.put(problem)


class Voicing:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "mien-actor")
        self._texts: deque[_Text] = deque()
        self._count = 0

    def __len__(self) -> int:
        return len(self._texts)

    def add(self, prepared: str, voice: FilePath | None) -> int:
        if len(self._texts) >= MOST_WAITING:
            raise MienError(f"its queue is full: up to {MOST_WAITING} texts may wait")
        self._count += 1
        self._texts.append(_Text(self._count))
        self._thread.submit(self._texts[-1].make, prepared, voice)
        return self._count

    def take(self, wait: bool) -> Iterator[tuple[int, Utterance | str]]:
        """What is ready, in order: a text's number with each of its sentences, and then with its problem or ""."""
        while self._texts:
            text = self._texts[0]
            try:
                made = text.made.get(wait)
            except Empty:
                return
            if isinstance(made, str):
                self._texts.popleft()
            yield text.number, made

    def drop(self) -> list[int]:
        """Forgets every text, and returns their numbers."""
        dropped, self._texts = self._texts, deque()
        for text in dropped:
            text.is_wanted = False
        return [text.number for text in dropped]
