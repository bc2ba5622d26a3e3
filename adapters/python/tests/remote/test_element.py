"""<mien-avatar> in Chromium."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from mien.agents.remote.access import Access
from mien.web.browser import chromium

from .serving import TOKEN, Netcat, cast, serving

CLIP = Path(__file__).parents[4] / "conformance_tests" / "scenarios" / "march.clip"
# Frames are few, since each is drawn by the processor; and each sound that starts is noted.
SPY = """
window.requestAnimationFrame = (frame) => setTimeout(frame, 120);
window.cancelAnimationFrame = clearTimeout;
window.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, from) {
  const { position } = document.querySelector("mien-avatar").core.speech;
  sounds.push({ ahead: from - this.context.outputLatency - position, length: this.buffer.duration });
  start.call(this, when, from);
};
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    opened, faults = browser.new_page(viewport={"width": 120, "height": 120}), []
    opened.set_default_timeout(120_000)
    opened.add_init_script(SPY)
    opened.on("pageerror", lambda error: faults.append(str(error)))
    yield opened
    opened.close()
    assert not faults


@pytest.fixture
def shop():
    """Another site, which serves its `html`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(self.server.html.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        site.url = f"http://127.0.0.1:{site.server_port}"
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        yield site
        site.shutdown()


def embed(page, shop, server, name):
    tag = f'<mien-avatar id="it" character="{name}" style="width: 100px; height: 100px"></mien-avatar>'
    shop.html = f'<script src="{server.url}/mien-avatar.js"></script>{tag}'
    # Drawing is most of these tests' time, so only the last does it.
    page.add_init_script("Object.assign(WebGL2RenderingContext.prototype, {drawElements() {}, drawArrays() {}})")
    page.goto(shop.url)


def wait(page, condition):
    return page.wait_for_function(condition, polling=50).json_value()


def test_an_embedded_character_joins_in_mid_sentence_and_comes_back_after_a_restart(page, shop):
    scene = cast("anna", "ben")
    ben = scene["ben"]
    ben.do("clips.add", name="march", clip=CLIP)
    ben.do("clips.play", name="march", loop=True)
    ben.do("walk.place", point=(2, 0, 1))
    ben.say('Hello &lt;b&gt; there <pause seconds="0.9"/>friend.')
    scene.advance(0.3)
    ben.do("speech.pause")
    with serving(scene, origins=[shop.url]) as server:
        embed(page, shop, server, "ben")
        wait(page, "it.getAttribute('state') === 'live'")
        assert page.evaluate("[it.core.clips.isPlaying, it.core.pose().root.position.x]") == [True, 2]

        page.mouse.click(5, 5)
        page.evaluate("window.words = []; it.addEventListener('act.word', ({detail}) => words.push(detail.text))")
        assert wait(page, "it.shadowRoot.querySelector('[part=caption]').textContent").startswith("Hello <b> there")
        assert page.evaluate("sounds") == []
        page.evaluate("it.send('/speech.resume')")
        wait(page, "sounds.length > 0")
        assert page.evaluate("it.send('<wave/>Bye.')")["who"] == "ben"
        assert "did you mean" in page.evaluate("it.send('/blink.nw').catch((error) => error.message)")
        page.evaluate("it.send('/wait')")
        assert page.evaluate("words") == ["<b>", "there", "friend.", "Bye."]
        sounds = page.evaluate("sounds")
        assert sounds[0]["length"] > 1.5 and all(abs(sound["ahead"]) < 0.05 for sound in sounds)

        # With the server's clock held, the page plays up to it, and must have the very same state.
        server.call(lambda: setattr(scene, "advance", lambda *_, **__: []))
        wait(page, f"it.core.time === {ben.character.time!r}")
        assert page.evaluate("Array.from(it.core.pose().world)") == ben.character.pose().row()[-7 * 55 :]
    wait(page, "it.getAttribute('state') === 'connecting' && !it.core")
    with serving(cast("ben"), origins=[shop.url], port=server.port) as server:
        wait(page, "it.core?.pose().root.position.x === 0")
        page.evaluate("it.setAttribute('character', 'bem')")
        wait(page, """it.shadowRoot.textContent.includes('did you mean "ben"')""")


def test_a_page_that_is_not_allowed_is_told_so_and_cannot_post_to_either_port(page, shop):
    with serving() as server, Netcat(server.tcp_port) as client:
        embed(page, shop, server, "anna")
        wait(page, "it.shadowRoot.textContent.includes(`refuses this page's origin`)")
        post = "(url) => fetch(url, {method: 'POST', mode: 'no-cors', body: '\\n/walk.place 5,0,5\\n'}).catch(() => 0)"
        for url in (f"http://127.0.0.1:{server.tcp_port}/", f"{server.url}/speech"):
            page.evaluate(post, url)
        assert client.ask("/list")["characters"] == [{"name": "anna", "position": [0, 0, 0], "busy": False}]
        assert server.scene["anna"].character.act.prepared == ""


def test_the_servers_own_page_draws_the_character_with_a_token_that_only_watches(page):
    with serving(token=TOKEN) as server:
        page.goto(f"{server.url}/?token={Access(token=TOKEN).watching_token}")
        page.evaluate("window.it = document.querySelector('mien-avatar')")
        drawn = """() => new Promise((done) => {
            const canvas = it.shadowRoot.querySelector("canvas"), gl = canvas.getContext("webgl2");
            const draw = gl.drawElements, pixel = new Uint8Array(4);
            gl.drawElements = (...given) => {
              draw.apply(gl, given);
              gl.readPixels(canvas.width / 2, canvas.height / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
              if (pixel[3] === 255) done(gl.drawElements = draw);
            };
        }).then(() => it.getAttribute("state"))"""
        wait(page, "it.core !== undefined")
        assert page.evaluate(drawn) == "live" and TOKEN not in page.content()
        assert "watching only" in page.evaluate("it.send('Hi').catch((error) => error.message)")
