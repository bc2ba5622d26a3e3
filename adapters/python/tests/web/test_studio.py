import base64
import http.client
import json
import re
import signal
import subprocess
import sys
import threading

import pytest

import mien.voices
from adapters.python.tests.web.serving import serving
from adapters.python.tests.web.staging import ah, changed, pixels, vrm_avatar
from mien import MienError
from mien.avatars.container import split
from mien.commands import schema
from mien.web import guard, serve_studio
from mien.web.studio import Studio

VOICE = "espeak:en-us"
SIZE = (730, 240)
SNAP = "() => { it.view.draw(); return it.view.renderer.domElement.toDataURL().split(',')[1]; }"


@pytest.fixture
def port():
    with serving(Studio()) as number:
        yield number


@pytest.fixture
def page(port, new_page):
    return new_page(f"http://127.0.0.1:{port}/", size=SIZE)


def ask(port, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    sent = {"Origin": f"http://127.0.0.1:{port}"} | {key.replace("_", "-"): value for key, value in headers.items()}
    data = json.dumps(body) if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, data, {k: v for k, v in sent.items() if v})
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


def set_setting(page, name, value):
    page.evaluate(
        """([name, value]) => {
          const input = document.getElementById(name);
          input[input.type === "checkbox" ? "checked" : "value"] = value;
          input.dispatchEvent(new Event("input"));
        }""",
        [name, value],
    )


def test_the_first_sentence_plays_while_the_second_is_made_and_the_face_moves(page, monkeypatch):
    first_was_heard = threading.Event()

    def sentences(texts, voice, server):
        script = mien.Script()
        script.read(texts[0])
        yield ah(50, [script.words[0].written])
        assert first_was_heard.wait(120)
        yield ah(50, ["Second"])

    monkeypatch.setattr(mien.voices, "synthesize_prepared", sentences)
    for name in ("idle.amount", "blink.blinks_per_minute", "blink.gaze_shift_chance"):
        set_setting(page, name, 0)
    page.select_option("#shot", "extreme-close-up")
    page.fill("#text", "&lt;b>First&lt;/b>")
    settled = "(since) => it.character.time > since + 1.5"
    page.wait_for_function(settled, arg=page.evaluate("it.character.time"))
    rest = pixels(page.evaluate(SNAP))

    page.evaluate("it.character.blink.wink('left', 60)")
    page.click("#say")
    page.wait_for_function("() => it.character.speech.position > 0.5")
    moved = changed(rest, pixels(page.evaluate(SNAP)))
    height, width = moved.shape
    assert moved[: height // 2, width // 2 :].sum() > 200, "the left lid"
    assert moved[height // 2 :, width // 3 : -width // 3].sum() > 200, "the mouth"
    assert page.text_content("#caption") == "<b>First</b>"

    first_was_heard.set()
    page.evaluate("it.speaker.audio.currentTime = 49.9")
    page.wait_for_function("() => document.getElementById('caption').textContent === 'Second'")
    page.click("#stop")
    page.wait_for_function("() => !it.character.speech.isSpeaking && it.speaker.audio.paused")


def test_the_eyes_follow_the_pointer_and_a_click_on_the_floor_walks(page):
    eye = list(mien.BONES).index("leftEye")
    for x, side in ((370, 1), (10, -1)):
        page.mouse.move(x, 120)
        page.wait_for_function(f"() => {side} * it.character.pose().worldRotation({eye}).forward().x > 0.2")
    page.mouse.click(260, 205)
    page.wait_for_function("() => it.character.pose().root.position.x > 0.3 && !it.character.walk.isWalking")
    assert page.evaluate("it.character.pose().root.rotation.forward().z") > 0.9


def test_every_setting_has_a_control_and_downloads_carry_the_changes(page):
    names = page.eval_on_selector_all("#settings .setting input", "(inputs) => inputs.map((input) => input.name)")
    assert names == [f"{name}.{key}" for name, controller in schema().items() for key in controller["settings"]]
    assert page.input_value("[name='blink.blinks_per_minute']") == "17"
    set_setting(page, "speech.articulation", 0.4)
    set_setting(page, "gaze.use_neck", False)
    assert page.evaluate("[it.character.speech.articulation, it.character.gaze.useNeck]") == [0.4, False]
    page.click("#expressions [value=anger]")
    brow = list(mien.CHANNELS).index("browDownLeft")
    page.wait_for_function(f"() => it.character.pose().face[{brow}] > 0.3")

    page.select_option("#voice", VOICE)
    page.fill("#text", "Hi.")
    with page.expect_download() as waiting:
        page.click("#downloads [value='.html']")
    text = waiting.value.path().read_text("utf-8")
    commands = [command for _, command in json.loads(re.search(r'application/json">(.*?)</', text)[1])["commands"]]
    assert ["speech.set", [["articulation", [0.4], []]]] in commands
    assert [values[0][2] for name, values in commands if name == "face.express"] == [["anger"]]


def test_a_profiles_proportions_are_shown_downloaded_and_saved(page):
    heights = "() => { let sum = 0; it.view.cast.puppet.object.traverse((node) => node.geometry?.attributes.position"
    heights += ".array.forEach((value, i) => { sum += i % 3 === 1 ? value : 0; })); return sum; }"
    page.evaluate("() => { it.view.draw = () => {}; }")
    plain, face = page.evaluate(heights), {"forehead": 1.0}
    data = json.dumps({"proportions": face}).encode()
    page.set_input_files("#profile-file", {"name": "tall.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_function(f"() => ({heights})() > {plain} + 1")
    with page.expect_download() as waiting:
        page.click("#save-profile")
    assert mien.Profile.load(waiting.value.path()).proportions == face
    page.select_option("#voice", VOICE)
    page.fill("#text", "Hi.")
    with page.expect_download() as waiting:
        page.click("#downloads [value='.glb']")
    assert split(mien.Avatar.default().shaped(face).glb).binary in waiting.value.path().read_bytes()
    page.select_option("#profile", "No profile")
    page.wait_for_function(f"() => ({heights})() === {plain}")

    page.route("**/shaped", lambda route: route.fulfill(status=400, body="it has no eyes"))
    page.select_option("#profile", "tall.json")
    assert page.wait_for_selector("#problem").text_content() == "it has no eyes"
    assert page.evaluate(f"it.loading.then({heights})") == plain


def test_a_profile_is_chosen_moved_by_its_sliders_saved_and_opened(page):
    page.evaluate("() => { it.view.draw = () => {}; }")  # Drawing in software would take most of the time.
    page.select_option("#profile", "grumpy")
    page.wait_for_function("() => it.character.emotion.name === 'annoyed'")
    grumpy = mien.Profile.load("grumpy").settings
    assert page.eval_on_selector_all("#traits [name]", "(inputs) => inputs.map((input) => input.name)") == list(grumpy)
    set_setting(page, "together", 0.5)
    set_setting(page, "profile.emotion.decay", 30)
    assert page.input_value("[id='emotion.decay']") == "30"
    assert page.evaluate("[it.character.emotion.moodPleasure, it.character.emotion.decay]") == [-0.18, 30]
    with page.expect_download() as waiting:
        page.click("#save-profile")
    saved = mien.Profile.load(waiting.value.path()).settings
    assert saved.keys() == grumpy.keys() and (saved["emotion.mood_pleasure"], saved["emotion.decay"]) == (-0.18, 30)

    def open_file(**data):
        file = {"name": "<b>me.json", "mimeType": "application/json", "buffer": json.dumps(data).encode("utf-16")}
        page.set_input_files("#profile-file", file)

    open_file(extends="./other.json")
    assert "only built-in profiles" in page.wait_for_selector("#problem").text_content()
    open_file(extends="calm", expressions={"puffed": {"cheekPuff": 1}})
    page.wait_for_selector("#expressions [value=puffed]")
    assert page.input_value("#profile") == "<b>me.json" and page.evaluate("it.character.emotion.decay") == 6
    page.select_option("#profile", "No profile")
    assert page.evaluate("[it.character.emotion.moodPleasure, it.settings.changed]") == [0, {}]
    assert not page.query_selector("#expressions [value=puffed], #traits input")


def test_a_dropped_avatar_is_shown_with_its_report_and_a_bad_one_is_explained(page):
    drop = """([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    glb = vrm_avatar().glb
    page.evaluate(drop, ["<i>cut.vrm", base64.b64encode(glb[:5000]).decode()])
    assert page.wait_for_selector("#problem").text_content().startswith("<i>cut.vrm: ")
    assert page.text_content("#name") == "mien.glb"
    page.evaluate(drop, ["mine & yours.vrm", base64.b64encode(glb).decode()])
    page.wait_for_selector("#name:text('mine & yours.vrm')")
    assert "VRM 1.0" in page.text_content("#report") and not page.text_content("#problem")


@pytest.mark.parametrize("extension, mark", [(".wav", b"WAVE"), (".glb", b"glTF"), (".mp4", b"ftyp")])
def test_downloads(port, monkeypatch, extension, mark):
    monkeypatch.setattr("mien.web.studio.VIDEO_FPS", 1)
    status, body = ask(port, "/download", {"text": "Hi.", "voice": VOICE, "format": extension, "shot": "full-body"})
    assert status == 200 and mark in body[:12]


def test_only_its_own_page_is_answered(port):
    words = {"text": "Hi. Bye.", "voice": VOICE}
    status, body = ask(port, "/say", words)
    assert status == 200 and [json.loads(line)["command"][0] for line in body.splitlines()] == ["speech.say"] * 2
    assert ask(port, "/", Origin=None, Host=f"localhost:{port}")[0] == 200
    assert ask(port, "/", Origin=None, Host=f"other.example:{port}")[0] == 403
    assert ask(port, "/avatars/first", Origin=None, Sec_Fetch_Site="cross-site")[0] == 403
    for origin in (None, "null", "http://other.example", f"http://127.0.0.1:{port + 1}"):
        assert ask(port, "/say", words, Origin=origin)[0] == 403


def test_bad_requests_are_explained_and_size_and_rate_are_limited(port):
    for path, body, cause in [
        ("/say", b"[" * 50_000, "not valid JSON"),
        ("/say", {"text": " "}, "type something"),
        ("/say", {"text": "a" * 5001}, "limit is 5000"),
        ("/say", {"text": "Hi", "voice": "mine.onnx"}, "no voice"),
        ("/download", {"text": "Hi", "format": ".exe"}, "unknown format"),
        ("/download", {"text": "Hi", "format": ".wav", "settings": {"idle.amount": 9}}, "amount"),
        ("/download", {"text": "Hi", "format": ".wav", "avatar": "gone"}, "drop it in again"),
    ]:
        status, message = ask(port, path, body)
        assert status == 400 and cause in message.decode()
    assert ask(port, "/avatars", b"", Content_Length=str(2**40))[0] == 413
    assert ask(port, "/say", iter([b" " * 70_000]))[0] == 413
    assert [ask(port, "/voices")[0] for _ in range(guard.BURST)][::39] == [200, 429]


def test_the_allowance_refills():
    now = [0.0]
    allowance = guard.Allowance(lambda: now[0])
    assert sum(allowance.take() for _ in range(100)) == guard.BURST
    now[0] = 2.0
    assert sum(allowance.take() for _ in range(100)) == 2 * guard.PER_SECOND


def test_it_prints_its_address_refuses_a_busy_port_and_stops_cleanly():
    command = [sys.executable, "-c", "import mien.web; mien.web.serve_studio(open_browser=False)"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            assert ask(port, "/")[0] == 200
            with pytest.raises(MienError, match=f"cannot listen on port {port}"):
                serve_studio(port, open_browser=False)
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1] and process.returncode == 0


def test_a_clip_file_is_added_and_played_from_the_forms(page):
    page.eval_on_selector_all("details", "(all) => all.forEach((it) => it.open = true)")
    add, play = (page.locator(f".command:has([value='clips.{verb}'])") for verb in ("add", "play"))
    for form in (add, play):
        form.locator("[type=text]").fill("gape")

    def choose(text):
        add.locator("[type=file]").set_input_files({"name": "a.clip", "mimeType": "text/plain", "buffer": text})
        add.locator("button").click()

    choose(b"mien.clip 1\ntail 1")
    page.get_by_text("clips.add: line 2").wait_for()
    choose(b"mien.clip 1\ncheekPuff 1")
    page.wait_for_function("() => it.character.clips.names().includes('gape')")
    play.locator("button").click()
    page.wait_for_function(f"() => it.character.pose().face[{list(mien.CHANNELS).index('cheekPuff')}] > 0.9")
