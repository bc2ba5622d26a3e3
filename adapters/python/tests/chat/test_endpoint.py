import json
import socket
import threading

import pytest

from adapters.python.tests.chat.model import HOLD, PATIENCE, delta, model, said
from mien import MienError
from mien.agents.chat import Conversation, EndpointBrain, Turn, endpoint

KEY = "sk-made-up-for-this-test"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("MIEN_CHAT_KEY", KEY)


def test_the_first_sentence_is_voiced_while_the_model_holds_back_the_rest():
    tail = delta(" ¿Qué tal?")
    script = ["<emot", 'ion name="happy"/>Hola', " **amiga**.", HOLD, tail[:45], tail[45:]]
    with model(script, ["Bien."]) as server:
        chat = Conversation(EndpointBrain(server.url, "tiny", persona="You are Max."), "es", clock=lambda: 0.0)
        reply = chat.reply("<b>Hola</b>")
        first = next(reply)
        assert not server.go_on.is_set()
        assert (first.text, first.line.language[:2]) == ("Hola amiga.", "es")
        assert first.line.sound_seconds > 0.3 and '<emotion name="happy"' in first.line.markup
        server.go_on.set()
        assert [sentence.text for sentence in reply] == ["¿Qué tal?"]
        chat.user_expression = "sadness"
        said(chat, "¿Y tú?")
    path, headers, body = server.requests[1]
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (body["model"], body["stream"]) == ("tiny", True)
    system, *rest = (message["content"] for message in body["messages"])
    assert rest == ["<b>Hola</b>", '<emotion name="happy"/>Hola amiga. ¿Qué tal?', "¿Y tú?"]
    assert all(part in system for part in ("You are Max.", "<shrug/> Lifts", "Spanish", "feel happy", "show sadness"))


def test_an_interruption_hangs_up_on_the_model_and_the_history_has_what_was_heard():
    with model(["One. Two. Thr", HOLD, "ee."]) as server:
        chat = Conversation(EndpointBrain(server.url, "tiny"), voice=False)
        reply = chat.reply("Count")
        assert [next(reply).text, next(reply).text] == ["One.", "Two."]
        threading.Timer(0.05, chat.interrupt, [1]).start()
        assert list(reply) == []
        assert server.hung_up.wait(PATIENCE)
    assert chat.history == [("Count", "One.")]


def test_a_server_that_does_not_stream_and_wants_no_key_is_understood(monkeypatch):
    monkeypatch.delenv("MIEN_CHAT_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    whole = json.dumps({"choices": [{"message": {"content": "Whole."}}]}).encode()
    with model([whole], headers={"Content-Type": "application/json"}, ending=b"") as server:
        assert list(EndpointBrain(f"{server.url}/chat/completions/", "tiny").reply(Turn("Hi"))) == ["Whole."]
    assert server.requests[0][0] == "/v1/chat/completions"
    assert "Authorization" not in server.requests[0][1]


@pytest.mark.parametrize(
    ("status", "script", "message"),
    [
        (
            401,
            [b'{"error": {"message": "Wrong key %b\\u001b"}}' % KEY.encode()],
            r"CHAT_KEY right.*key \[the key\]\\x1b",
        ),
        (200, [b'data: {"error": "overloaded"}\n'], "reported an error: overloaded"),
        (200, [b"data: [1]\n"], "not a chat completion"),
        (200, [b"<html>"], "not a stream of chat completions"),
        (200, ["Half"], "broke off"),
        (200, [b":" * 2**21], "limit of 1 MB"),
        (200, [HOLD], "timed out"),
    ],
)
def test_an_endpoints_failures_are_worded_without_the_key(monkeypatch, status, script, message):
    monkeypatch.setattr(endpoint, "MOST_BYTES", 2**20)
    with model(script, status=status, ending=b"") as server, pytest.raises(MienError, match=message) as caught:
        list(EndpointBrain(server.url, "tiny", timeout=0.1 if HOLD in script else PATIENCE).reply(Turn("Hi")))
    assert KEY not in str(caught.value)


def test_an_endpoint_that_is_not_running_is_named():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(MienError, match=f"{address}: cannot connect"):
            list(EndpointBrain(f"http://{address}/v1", "tiny").reply(Turn("Hi")))


def test_the_key_follows_no_redirect_and_goes_through_no_proxy(monkeypatch):
    with model(["Hi"]) as other, model([], status=307, headers={"Location": other.url}) as server:
        monkeypatch.setenv("http_proxy", other.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(MienError, match="redirect"):
            list(EndpointBrain(server.url, "tiny").reply(Turn("Hi")))
    assert not other.requests


@pytest.mark.parametrize(
    ("url", "message"),
    [("127.0.0.1:80", "such as"), ("http://me:secret@127.0.0.1/", "password"), ("http://model.invalid/", "use https")],
)
def test_an_unsafe_endpoint_is_refused_before_any_request(url, message):
    with pytest.raises(MienError, match=message):
        EndpointBrain(url, "tiny")
