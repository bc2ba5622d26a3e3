from itertools import repeat
from types import SimpleNamespace

import pytest

from adapters.python.tests.chat.model import said
from mien import MienError, Script
from mien.agents.chat import Conversation
from mien.agents.chat.sentences import Cutter

STREAM = (
    '<think>Hm. No.</think><wave/>Hi, Dr. Who! <expression name="happiness">It costs <mark name="a. B>"/>3.50. '
    'So <emphasis>"cheap."</emphasis></expression> Is 1 < 2? <sub alias="x">A b. C</sub> <bogus>does.</bogus>\n'
    'Bye <gesture name="wa'
)


def chat(*pieces, **options):
    return Conversation(SimpleNamespace(reply=lambda _: pieces), **{"voice": False, **options})


def read(markup):
    script = Script()
    script.read(markup, True)
    return " ".join(word.written for word in script.words), [mark.name for mark in script.marks]


@pytest.mark.parametrize("is_slow", [False, True])
@pytest.mark.parametrize("size", [1, 2, 3, 7, len(STREAM)])
def test_no_tag_is_spoken_however_the_stream_is_cut(size, is_slow):
    cutter, sentences = Cutter(), []
    for at in range(0, len(STREAM), size):
        cutter.add(STREAM[at : at + size])
        sentences += cutter.sentences(is_slow)
    found = [read(markup) for markup in [*sentences, cutter.rest()]]
    if is_slow:  # A closing quote may then come too late for its sentence.
        found = [(text.replace('"', "").strip(), marks) for text, marks in found]
    assert [text for text, _ in found] == [
        "Hi, Dr. Who!",
        "It costs 3.50.",
        "So cheap." if is_slow else 'So "cheap."',
        "Is 1 < 2?",
        "A b. C does.",
        "Bye",
    ]
    assert [marks for _, marks in found] == [["wave"], ["happiness", "a. B>"], ["happiness"], [], [], []]


def test_a_models_unknown_names_and_long_pauses_do_no_harm():
    markup = '<expression name="smug">So<point at="moon"/></expression> <pause seconds="600"/>there.'
    (sentence,) = chat(markup, voice="espeak:en-us").reply("Hi")
    assert sentence.text == "So there."
    assert 3 < sentence.line.sound_seconds < 5


def test_the_emotion_of_a_conversation_is_in_its_voice():
    def seconds(markup):
        return list(chat(f"{markup}Oh. I see that it is late.", voice="espeak:en-us").reply("Hi"))[1].line.sound_seconds

    assert seconds('<emotion name="tired"/>') > 1.1 * seconds("")


@pytest.mark.parametrize(
    ("reply", "text", "message"),
    [
        (lambda _: 1 / 0, "Hi", "the brain failed: ZeroDivisionError"),
        (lambda _: [3], "Hi", "strings, not of int"),
        (lambda _: repeat("x" * 5000), "Hi", "limit of 20000"),
        (None, "x" * 2001, "limit is 2000"),
        (None, " ", "type something"),
    ],
    ids=range(5),
)
def test_a_bad_brain_or_message_gets_a_clear_error(reply, text, message):
    with pytest.raises(MienError, match=message):
        said(Conversation(SimpleNamespace(reply=reply), voice=False), text)
