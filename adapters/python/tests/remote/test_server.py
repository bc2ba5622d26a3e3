"""The two ports, as clients meet them."""

import asyncio
import http.client
import io
import socket
import threading
import time
import wave

import aiohttp
import pytest

import mien
from mien.agents.remote import clients, server, site, tcp, voicing
from mien.agents.remote.access import Access
from mien.generated.speech.utterance_file import UtteranceFile

from .serving import TOKEN, Netcat, cast, serving, until

SITE = "https://shop.example"


@pytest.fixture(scope="module")
def shared():
    with serving(cast("anna", "ben"), origins=[f"{SITE}:443/"]) as running:
        yield running


@pytest.fixture
def client(shared):
    with Netcat(shared.tcp_port) as connected:
        assert next(iter(connected)) == {"type": "hello", "version": 1, "characters": ["anna", "ben"]}
        yield connected


def fetch(running, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", running.port, timeout=60)
    named = {key.replace("_", "-"): value for key, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, named)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def over_websocket(running, query, *requests, **options):
    """The first message, and the reply to each request."""

    async def talk():
        async with aiohttp.ClientSession() as web, web.ws_connect(f"{running.url}/ws?{query}", **options) as link:
            heard = [await link.receive_json()]
            for request in requests:
                await link.send_str(request)
                async for message in link:
                    if message.json()["type"] in ("ok", "error"):
                        heard.append(message.json())
                        break
                else:
                    heard.append(link.close_code)
            return heard

    return asyncio.run(talk())


def test_lines_from_netcat_are_spoken_and_walked_and_their_events_come_back(client):
    client.send("\ufeffHi <nod/>you.\r", "", "@ben /walk.turn 10", {"do": "gesture.nod", "at": 0.1, "ref": "x"})
    heard = client.rest()
    assert [(m["line"], m.get("ref")) for m in heard if m["type"] == "ok"] == [(1, None), (3, None), (4, "x")]
    events = [(m["who"], m["name"], m["text"]) for m in heard if m["type"] == "event"]
    assert [text for _, name, text in events if name == "act.word"] == ["Hi", "you."]
    assert {("anna", "speech.end", ""), ("anna", "say.end", ""), ("ben", "walk.arrival", "")} <= set(events)


REFUSED = {
    "/gaze.lookat 0,1,2": 'did you mean "gaze.look_at"',
    "gaze.look_at 0 1 2": "one value too many",
    "/gaze.look_at 0,nan,2": "expected a number",
    "/gaze.look_at pont=0,1,2": 'did you mean "point"',
    '/say "Hello': "not closed",
    "/face.express hapiness": 'did you mean "happiness"',
    "@bem Hello": 'did you mean "ben"',
    "<wav/>Hello": "line 1, column 1",
    "@ben": "nothing to say",
    '{"do": "blink.now"': "not valid JSON",
    '{"do": ["x"]}': "unknown command",
    '{"do": "say", "text": 3}': '"text"',
    '{"do": "list", "who": {}}': "expected",
    '{"text": "x"}': '"do" is missing',
    '{"do": "blink.now", "version": 2}': "version 2",
    '{"do": "blink.now", "at": -1}': '"at"',
    '{"do": ' + "[" * 20_000: "nest too deeply",
    "a " * 2001: "limit is 4000",
    'A <pause seconds="400"/>b <pause seconds="400"/>c': "limit is 600 s",
    "/wait soon": "expected a number",
    "/help gase": 'did you mean "gaze"',
}


def test_each_bad_request_gets_its_cause_and_the_connection_goes_on(client):
    for request, cause in REFUSED.items():
        assert cause in client.ask(request)["message"], request[:50]
    assert client.ask("/face.express nothing at=0.05")["type"] == "ok"
    assert "unknown expression" in next(m for m in client if m["type"] == "error")["message"]
    assert [each["name"] for each in client.ask("/list")["characters"]] == ["anna", "ben"]


def test_a_client_cannot_name_a_file_on_the_server(shared, client, tmp_path):
    text = "mien.clip 1\nhead 0 0 0 1\n"
    (path := tmp_path / "own.clip").write_text(text)
    for clip in (str(path), {"file": str(path)}, f" {path}"):
        assert "cannot name a file" in client.ask({"do": "clips.add", "name": "c", "clip": clip})["message"]
    for name in ("say", "speech.say", "act.say"):
        for voice in (str(tmp_path / "own.onnx"), f"espeak:{path}", ["x"]):
            assert "`mien voices` lists" in client.ask({"do": name, "text": "Hi", "voice": voice})["message"]
    assert fetch(shared, f"/speech?voice={tmp_path}/own.onnx", b"Hi").status == 400
    assert "unknown key" in client.ask({"do": "say", "text": "Hi", "profile": str(path)})["message"]
    assert client.ask({"do": "clips.add", "name": "c", "clip": text})["type"] == "ok"


@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        (b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", "not HTTP"),
        (b"POST /" + b"a" * 70_000 + b" HTTP/1.1\r\n\r\n", "64 kB"),
        (b"\x16\x03\x01\x02\x00\n", "control characters"),
        ("Hi\n".encode("utf-16") + b"\n", "UTF-8"),
    ],
    ids=["post", "long", "tls", "utf-16"],
)
def test_what_a_browser_could_send_to_the_tcp_port_runs_nothing(shared, client, opening, cause):
    client.socket.sendall(opening + b"/blink.set blinks_per_minute=1\n")
    (reply,) = (message for message in client.rest() if message["type"] != "event")
    assert cause in reply["message"] and shared.scene["anna"].character.blink.blinks_per_minute == 17


def test_only_its_own_host_names_and_allowed_origins_are_answered(shared):
    def status(**headers):
        return fetch(shared, "/avatars/ben", **headers).status

    assert [status(Host=host) for host in ("localhost:1", "[::1]", "shop.example", "localhost.x", "")] == [
        *(200, 200, 403, 403, 403)
    ]
    for origin in (f"{SITE}.x", "http://shop.example", "null", "http://127.0.0.1:1", ""):
        refused = fetch(shared, "/speech", b"Hi", Origin=origin)
        assert refused.status == 403 and refused.getheader("Access-Control-Allow-Origin") is None
    assert (status(Origin=shared.url), status(Sec_Fetch_Site="cross-site")) == (200, 403)
    assert fetch(shared, "/avatars/ben", Origin=SITE).getheader("Access-Control-Allow-Origin") == SITE
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        over_websocket(shared, "", origin="https://other.example")


def test_a_websocket_takes_the_same_requests_up_to_a_size(shared):
    hello, used, refused, closed = over_websocket(shared, "", "/use ben", "Hi\n<x/>", "a" * 70_000, origin=SITE)
    assert hello["version"] == 1 and used["chosen"] == "ben" and "line 2" in refused["message"] and closed == 1009
    assert 'did you mean "ben"' in over_websocket(shared, "watch=bem")[0]["message"]


def test_a_token_is_needed_on_every_route_and_the_watching_one_cannot_command(monkeypatch):
    watching = Access(token=TOKEN).watching_token
    with serving(token=TOKEN) as running:
        for first, kinds in [("Hi", []), (f"/token {watching}", []), (f"/token {TOKEN}", ["hello", "ok"])]:
            with Netcat(running.tcp_port) as client:
                client.send(first, "/list")
                assert [message["type"] for message in client.rest()] == (kinds or ["error"])
        assert {fetch(running, path).status for path in ("/", "/ws", "/avatars/anna?token=%C3%A9")} == {401}
        assert fetch(running, "/avatars/anna", Authorization=f"Bearer {watching}").status == 200
        assert fetch(running, f"/speech?token={watching}", b"Hi").status == 401
        assert over_websocket(running, f"token={TOKEN}", "/blink.now")[1]["type"] == "ok"
        assert "watching only" in over_websocket(running, f"watch=anna&token={watching}", "/blink.now")[1]["message"]
        monkeypatch.setattr(clients, "MOST_CLIENTS", 8)
        kinds = [over_websocket(running, f"token={token}")[0]["type"] for token in (watching, TOKEN)]
        assert kinds == ["error", "hello"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"address": "0.0.0.0"}, "needs a token"),
        ({"address": ""}, "needs a token"),
        ({"token": "short"}, "16 to 200"),
        ({"origins": ["*"]}, "an origin is like"),
        ({"origins": ["null"]}, "needs a token"),
    ],
)
def test_an_open_door_is_refused_before_anything_listens(arguments, cause):
    with pytest.raises(mien.MienError, match=cause):
        Access(**arguments)


def test_with_a_token_it_also_answers_to_addresses_and_to_allowed_sites_names():
    hosts = ("192.0.2.7:7350", "shop.example", "other.example")
    assert [Access("0.0.0.0", TOKEN, [SITE]).knows_host(host) for host in hosts] == [True, True, False]
    assert not any(map(Access(origins=[SITE]).knows_host, hosts))


def test_a_game_gets_an_utterance_with_its_markup_and_the_same_lines_sound(shared):
    answer = fetch(shared, "/speech?character=ben&voice=es", "<nod/>Sí, señor. Ya.".encode())
    baked = UtteranceFile(answer.body.decode())
    assert (baked.problem, baked.text, baked.utterance.language) == (
        "",
        "Sí, señor. Ya.",
        "es",
    ) and "nod" in baked.markup
    with wave.open(io.BytesIO(fetch(shared, answer.getheader("Mien-Sound")).body)) as sound:
        assert sound.getnframes() / sound.getframerate() == pytest.approx(baked.utterance.phones[-1].end, abs=0.02)
    assert [fetch(shared, "/speech", body).status for body in (b"", b"<wav/>x", b"a" * 70_000)] == [400, 400, 413]
    assert fetch(shared, "/sounds/gone.wav").status == 400 and not shared.scene["ben"].is_busy


def test_connections_and_rates_are_limited_and_silent_connections_expire(monkeypatch):
    for module, name, value in [
        *[(module, "MOST_CLIENTS", 1) for module in (clients, server, tcp)],
        *[(site, "BURST", 2), (site, "PER_SECOND", 0.0), (clients, "BURST", 2), (clients, "PER_SECOND", 20.0)],
        (server, "SECONDS_TO_ASK", 0.2),
    ]:
        monkeypatch.setattr(module, name, value)
    with serving() as running, Netcat(running.tcp_port) as first:
        began = time.monotonic()
        assert all(first.ask("/list")["type"] == "ok" for _ in range(8)) and time.monotonic() - began > 0.25
        with Netcat(running.tcp_port) as second, Netcat(running.port) as silent:
            assert "limit of 1 clients" in second.rest()[0]["message"]
            assert list(silent) == []
        assert [fetch(running, "/avatars/anna").status for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize("limit", [("MOST_UNSENT", 20), ("PATIENCE", 1.0)], ids=["queue", "time"])
def test_clients_that_never_read_or_vanish_are_dropped_while_another_is_served(monkeypatch, limit):
    monkeypatch.setattr(clients, *limit)
    handshake = "GET /ws?watch=anna HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    handshake += f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r"
    with serving() as running, Netcat(running.tcp_port) as good:
        with Netcat(running.tcp_port), Netcat(running.port) as viewer:
            viewer.send(handshake)
            with Netcat(running.tcp_port) as gone:
                gone.send("/wait")
                until(lambda: len(running.clients) == 4)
                gone.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, bytes([1, 0, 0, 0, 0, 0, 0, 0]))
            large = mien.agents.remote.Event("anna", "act.mark", 0.0, 0, "x" * 2**20)
            for _ in range(30):
                running.call(lambda: running.clients.announce(large))
                assert good.event("act.mark")["text"] == large.text and good.ask("/list")["type"] == "ok"
            until(lambda: len(running.clients) == 1)
            assert good.ask("/blink.now")["type"] == "ok"


def test_a_voice_that_hangs_holds_up_no_one_else(shared, client, monkeypatch):
    gate, real = threading.Event(), voicing.synthesize_prepared

    def gated(texts, voice):
        assert "Slow" not in texts[0] or gate.wait(60)
        return real(texts, voice)

    monkeypatch.setattr(voicing, "synthesize_prepared", gated)
    try:
        client.send("@anna Slow.", "@ben Hi.")
        assert client.event("say.end")["who"] == "ben" and client.ask("/wait 0.1")["busy"]
        client.send("/speech.stop")
        assert client.event("say.end")["text"] == "interrupted" and not client.ask("/wait")["busy"]
    finally:
        gate.set()
