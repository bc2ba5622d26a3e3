"""How often the core's English tagger gives the right word class, on a Universal Dependencies treebank.

Run `python -m benchmarks.tagging en_ewt-ud-test.conllu`. The tagger was corrected on the same treebank's dev file.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mien.generated.behaviour.parse import Parse
from mien.generated.markup.ending import Ending
from mien.generated.markup.script import Script
from mien.generated.markup.script_word import ScriptWord

_CLASSES = dict(
    pair.split(":")
    for pair in """NOUN:NOUN PROPN:NOUN VERB:VERB ADJ:ADJECTIVE ADV:ADVERB NUM:NUMERAL INTJ:INTERJECTION ADP:PREPOSITION
    AUX:AUXILIARY DET:DETERMINER PRON:PRONOUN CCONJ:CONJUNCTION SCONJ:CONJUNCTION PART:PARTICLE""".split()
)

Tagged = list[tuple[str, str]]


def sentences(path: Path) -> Iterator[Tagged]:
    """Words as spaces part them, each with the class of its first part that has one: "don't" is an auxiliary."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        words: Tagged = []
        is_joined, span_end, span_joins = False, 0, False
        for row in (line.split("\t") for line in block.splitlines() if not line.startswith("#")):
            joins = "SpaceAfter=No" in row[9]
            if "-" in row[0]:
                span_end, span_joins = int(row[0].split("-")[1]), joins
            elif "." not in row[0]:
                text, known = words.pop() if is_joined else ("", "")
                words.append((text + row[1], known or _CLASSES.get(row[3], "")))
                is_joined = int(row[0]) < span_end or (span_joins if int(row[0]) == span_end else joins)
        yield words


def parse(words: Tagged) -> Parse:
    script = Script()
    for text, _ in words:
        word = ScriptWord()
        word.written, word.ending = text, Ending.COMMA if text[-1] in ",;:.?!" else Ending.NONE
        script.words.append(word)
    return Parse(script)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    pairs: Counter[tuple[str, str]] = Counter()
    verdicts = []
    for words in sentences(parser.parse_args().treebank):
        parsed = parse(words)
        verdicts.append(parsed.is_english)
        pairs.update((theirs, parsed.class_of(i).name) for i, (_, theirs) in enumerate(words) if theirs)
    right = sum(count for (theirs, ours), count in pairs.items() if theirs == ours)
    print(f"{right / pairs.total():.1%} of {pairs.total()} words are right.")
    print(f"{sum(verdicts) / len(verdicts):.1%} of {len(verdicts)} sentences are taken for English.")
    for name in ("NOUN", "VERB", "PREPOSITION"):
        given = sum(count for (_, ours), count in pairs.items() if ours == name)
        wanted = sum(count for (theirs, _), count in pairs.items() if theirs == name)
        print(f"{name.title()}s: precision {pairs[name, name] / given:.1%}, recall {pairs[name, name] / wanted:.1%}")


if __name__ == "__main__":
    main()
