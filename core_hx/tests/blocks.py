"""Writes BML for the tests, and reads its feedback with a parser that is not ours."""

from xml.etree import ElementTree

import mien

NAMESPACE = "{http://www.bml-initiative.org/bml/bml-1.0}"


def block(body, name="b", composition="MERGE"):
    return f'<bml id="{name}" composition="{composition}">{body}</bml>'


def speech(name, text, times=""):
    return f'<speech id="{name}" {times}><text>{text}</text></speech>'


def feedback(character, tag=None):
    character.bml.collect()
    messages = [ElementTree.fromstring(text) for text in character.bml.feedback]
    return [message for message in messages if tag is None or message.tag == NAMESPACE + tag]


def answer(*texts, character=None):
    """Each predicted time from its block's start, as {"id:sync": seconds}; and each warning's id, type and text."""
    character = character or mien.Character()
    for text in texts:
        character.realize(text)
    times, warnings = {}, []
    for message in feedback(character):
        if message.tag == NAMESPACE + "warningFeedback":
            warnings.append((message.get("id"), message.get("type"), message.text))
        for behaviour in message:
            name = behaviour.get("id").split(":")[-1]
            numbers = {key: value for key, value in behaviour.items() if key not in ("id", "lexeme", "target", "au")}
            numbers |= {mark.get("id"): mark.get("time") for mark in behaviour.iter(NAMESPACE + "sync")}
            times |= {f"{name}:{key}": float(value) for key, value in numbers.items()}
    return times, warnings
