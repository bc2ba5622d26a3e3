import base64
import io

from PIL import Image

import mien
from adapters.python.tests.chat.model import HOLD, PATIENCE, model, smiling_face
from adapters.python.tests.web.serving import serving
from mien.agents.chat import EndpointBrain
from mien.generated.behaviour.role import Role
from mien.sound import wav_bytes
from mien.web.chats import ChatOptions
from mien.web.studio import Studio

MESSAGE = "<img src=x onerror=alert(1)> <wave/>"
LONG = "so " * 40

# Stands in for the devices, with real streams of a recording and a picture.
DEVICES = """([wav, png]) => {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  window.streams = [];
  navigator.mediaDevices.getUserMedia = async ({ audio }) => {
    if (audio) {
      const context = new AudioContext();
      window.voice = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(bytes(wav).buffer) });
      streams.push(voice.connect(context.createMediaStreamDestination()).stream);
    } else {
      const picture = await createImageBitmap(new Blob([bytes(png)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      streams.push(canvas.captureStream());
      canvas.getContext("2d").drawImage(picture, 0, 0);
    }
    return streams.at(-1);
  };
}"""
SPEAK = """() => {
  const hear = it.chat.hear.bind(it.chat);
  window.wasWaiting = {};
  it.chat.hear = (heard) => { hear(heard); wasWaiting[heard.kind] ??= it.speaker.isFetching; };
  voice.start();
}"""


def test_the_chat_tab_listens_thinks_speaks_and_gives_way_to_keys_the_button_and_speech(new_page, monkeypatch):
    monkeypatch.setenv("MIEN_WHISPER", "openai/whisper-tiny")
    scripts = [HOLD], [f'<emotion name="angry"/>I &lt;b&gt; {LONG}. Unheard.', HOLD], ["Yes?", HOLD], ["Fine."]
    with model(*scripts) as server:
        brain = EndpointBrain(server.url, "tiny", timeout=PATIENCE)
        with serving(Studio(chat=ChatOptions(brain, voice="espeak:en-us"))) as port:
            page = new_page(f"http://127.0.0.1:{port}/", size=(730, 320))
            page.evaluate("it.view.draw = () => {}")  # Drawing in software would take most of the test's time.

            def becomes(role):
                page.wait_for_function(f"() => it.character.behaviour.role === {role.value}")

            def send(text, role):
                server.hung_up.clear()
                page.fill("#chat-text", text)
                page.press("#chat-text", "Enter")
                becomes(role)

            becomes(Role.LISTENING)
            send("Wait", Role.THINKING)
            assert server.holding.wait(PATIENCE)
            page.click("#chat-stop")
            assert server.hung_up.wait(PATIENCE)

            send(MESSAGE, Role.SPEAKING)
            page.wait_for_function("() => document.getElementById('chat-status').textContent.includes('feels angry')")
            page.press("#chat-text", "x")
            assert page.evaluate("it.speaker.audio.paused") and server.hung_up.wait(PATIENCE)
            page.wait_for_function("() => !it.character.speech.isSpeaking")
            _, asked, answered = page.locator("#chat-log p").all_text_contents()
            assert asked == MESSAGE and answered.startswith("I <b> so")
            assert not page.locator("#chat-log p *").count()

            send("Listen", Role.SPEAKING)
            line, picture = mien.synthesize("Good morning."), io.BytesIO()
            Image.fromarray(smiling_face()).save(picture, "png")
            media = wav_bytes(line.audio, line.sample_rate), picture.getvalue()
            page.evaluate(DEVICES, [base64.b64encode(each).decode() for each in media])
            page.click("#chat-camera")
            page.wait_for_function(
                "() => document.getElementById('chat-status').textContent.includes('sees happiness')"
            )
            page.click("#chat-microphone")
            page.wait_for_selector("#chat-microphone[aria-busy=false][aria-pressed=true]")
            assert not server.hung_up.is_set()
            page.evaluate(SPEAK)
            page.wait_for_selector("#chat-log p:text('Fine.')")
            assert server.hung_up.is_set() and page.evaluate("wasWaiting.start") is False
            page.click("#tab-stage")
            assert page.evaluate("streams.map((stream) => stream.active)") == [False, False]
            assert page.text_content("#problem") == ""

    system, first, reply, *_, last = (message["content"] for message in server.requests[-1][2]["messages"])
    assert "show happiness" in system and first == MESSAGE and "Unheard" not in reply and last.strip()
