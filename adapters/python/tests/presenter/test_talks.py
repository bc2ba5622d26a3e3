"""From a deck, through LibreOffice and a voice, to a page in Chromium and a video."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pptx.dml.color import RGBColor

from adapters.python.tests.presenter.decks import block, deck_of, move
from adapters.python.tests.web.staging import pixels
from mien.agents.presenter import present
from mien.agents.presenter.deck import read_deck
from mien.agents.presenter.notes import passages
from mien.agents.presenter.speaker import Speaker
from mien.agents.presenter.talk import rehearse
from mien.avatars import Avatar
from mien.web.browser import chromium

COLOURS = {
    "Near top": (255, 0, 0),
    "Near bottom": (0, 255, 0),
    "Far top": (0, 0, 255),
    "Grouped": (255, 0, 255),
    "Words": (0, 255, 255),
}
HOSTILE = "</script><img src=x onerror=alert(1)>"
ESCAPED = HOSTILE.replace("<", "&lt;").replace(">", "&gt;")

# Frames come only when a test asks, since drawing them in software is slow.
BY_HAND = """
window.requestAnimationFrame = (callback) => { window.frame = callback; };
window.run = (seconds) => {
  it.isHeard = false;
  for (let left = seconds; left > 0; left -= 0.1) it.advance(Math.min(left, 0.1));
  frame();
};
// The page's own clock stands still, so a slow machine changes nothing.
performance.now = () => 0;
"""
FINGER = """() => {
  const { puppet: { model }, camera } = it.talk.stage;
  const { x, y, width, height } = document.getElementById("view").getBoundingClientRect();
  return ["leftIndexProximal", "leftIndexDistal"].map((bone) => {
    const node = model.nodes[model.nodeNames.indexOf(model.map.bones.find(({ ours }) => ours === bone).theirs)];
    const seen = node.getWorldPosition(camera.position.clone()).project(camera);
    return [x + width * (1 + seen.x) / 2, y + height * (1 - seen.y) / 2];
  });
}"""


def build(path):
    pointing = "".join(f"<point at=“{name}”/>Here.<pause seconds=“1.5”/>" for name in COLOURS)
    question = f"""<question>Is &lt;b&gt; bold?<wrong answer="{ESCAPED}">No.</wrong><wrong answer="Mute"/>
        <right answer="Yes">Good.</right></question>"""
    deck = deck_of(pointing, "Never said.", None, question, "Bye.")
    deck.slides[1].element.set("show", "0")
    deck.slides[0].shapes.title.text = HOSTILE
    shapes = deck.slides[0].shapes
    for name, corner in (("Near top", (0.2, 0.2)), ("Near bottom", (0.2, 6.8)), ("Far top", (9.3, 0.2))):
        block(shapes, name, (*corner, 0.5, 0.5), COLOURS[name])
    group = shapes.add_group_shape()
    block(group.shapes, "Other", (0, 0, 1, 1))
    block(group.shapes, "Grouped", (3, 0, 1, 1), COLOURS["Grouped"])
    move(group, (7, 5, 2, 0.5), rotation=60)
    # It inherits a frame that fills the slide, and has words in one corner of it.
    body = deck.slides[0].placeholders[1]
    body.name, body.text = "Words", "████"
    body.text_frame.paragraphs[0].runs[0].font.color.rgb = RGBColor(*COLOURS["Words"])
    deck.save(path)


def middle_of(picture, colour):
    down, across = np.nonzero(np.abs(picture - colour).max(axis=2) < 60)
    assert len(down) > 8
    return np.array([np.median(across), np.median(down)]) + 0.5


def misses(page):
    """For each shape, the degrees on the screen between the drawn finger's line and the drawn shape."""
    page.evaluate("document.getElementById('view').hidden = true")
    picture = pixels(page.screenshot())
    page.evaluate("document.getElementById('view').hidden = false; it.toggle()")
    found = {}
    for (name, colour), (start, *_) in zip(COLOURS.items(), page.evaluate("it.talk.speech.highlights"), strict=True):
        page.evaluate("(time) => run(time - it.talk.position)", start + 0.3)
        middle = middle_of(picture, colour)
        knuckle, tip = np.array(page.evaluate(FINGER))
        found[name] = abs(np.angle(complex(*(middle - knuckle)) / complex(*(tip - knuckle)), deg=True))
        outline = page.locator("#highlight").bounding_box()
        centre = outline["x"] + outline["width"] / 2, outline["y"] + outline["height"] / 2
        assert centre == pytest.approx(middle, abs=6), name
    return found


def opened(browser, path, faults):
    page = browser.new_page(viewport={"width": 560, "height": 368})
    page.set_default_timeout(120_000)
    page.on(
        "request", lambda asked: asked.url.startswith(("blob:", "data:", path.as_uri())) or faults.append(asked.url)
    )
    page.on("pageerror", lambda error: faults.append(error))
    page.add_init_script(BY_HAND)
    page.goto(path.as_uri())
    page.evaluate("mien.then((live) => { window.it = live; live.talk.stage.draw = () => {}; })")
    return page


def press(page, key, seconds=0.0):
    """The state and the slide's index after a key, and then some time with no sound to wait for."""
    if key:
        page.keyboard.press(key)
    page.evaluate(f"run({seconds})" if seconds else "frame()")
    return tuple(page.evaluate("[document.body.dataset.state, document.getElementById('slides').selectedIndex]"))


def check_sound_and_pause(page):
    assert press(page, "Home") == ("playing", 0)
    page.wait_for_function("frame(), it.talk.position > 0.1", polling=30)
    assert press(page, "Space") == ("paused", 0)
    held, lived = page.evaluate("[it.talk.position, it.talk.stage.character.time]")
    assert page.evaluate("it.advance(1), [it.audio.paused, it.talk.position]") == [True, held]
    assert page.evaluate("it.talk.stage.character.time") >= lived + 1
    page.click("#pause")
    page.wait_for_function(f"frame(), it.audio.currentTime > {held} + 0.1", polling=30)
    assert page.evaluate("frame(), Math.abs(it.talk.position - it.audio.currentTime)") < 0.05
    # An MP3 begins with padding, which must not put the sound behind the lips.
    heard, begins = page.evaluate("""async () => {
        const bytes = await (await fetch(it.audio.src)).arrayBuffer();
        const samples = (await new OfflineAudioContext(1, 1, 22050).decodeAudioData(bytes)).getChannelData(0);
        return [samples.findIndex((sample) => Math.abs(sample) > 0.003) / 22050, it.talk.speech.cues[0].words[0][1]];
    }""")
    assert heard == pytest.approx(begins, abs=0.025)


def check_navigation(page):
    press(page, "Home", 0.9)
    assert page.inner_text("#caption") == "Here."
    press(page, "c")
    assert page.is_hidden("#caption")
    page.click("#captions")
    assert page.locator("option").count() == 4
    assert press(page, "ArrowLeft") == ("playing", 0)
    # The slide with no notes follows the hidden one.
    assert press(page, "ArrowRight", 3.8) == ("playing", 1) and page.get_attribute("#slide", "alt") == "Slide 3"
    assert press(page, "", 0.4) == ("playing", 2)
    press(page, "Space")
    page.click("#previous")
    assert press(page, "", 9) == ("paused", 1)
    page.select_option("#slides", index=3)
    assert press(page, "Space", 9) == ("ended", 3)
    assert press(page, "Space") == ("playing", 0)


def check_question(page):
    press(page, "End")
    assert press(page, "PageUp", 30) == ("waiting", 2)
    assert page.inner_text("#question") == "Is <b> bold?"
    page.get_by_role("button", name=HOSTILE).click()
    assert press(page, "", 0.9) == ("playing", 2) and page.inner_text("#caption") == "No."
    assert press(page, "", 9) == press(page, "1") == press(page, "4") == ("waiting", 2)
    press(page, "2", 0.4)
    assert page.evaluate("it.talk.stage.character.gesture.isGesturing")
    press(page, "3", 0.9)
    assert page.locator("#choices button").all_inner_texts() == [f"✗ {HOSTILE}", "✗ Mute", "✓ Yes"]
    assert page.inner_text("#caption") == "Good."
    assert press(page, "", 2) == ("playing", 3)


def test_a_deck_is_presented_in_a_page(cli, tmp_path):
    """One test, since LibreOffice and Chromium are slow to start."""
    build(tmp_path / "a.pptx")
    assert cli("present", "a.pptx", "-o", "a.html", "--voice", "espeak:en") == (0, "")
    faults = []
    with chromium() as browser:
        page = opened(browser, tmp_path / "a.html", faults)
        assert page.title() == HOSTILE and HOSTILE in page.inner_text("#slides") and page.locator("img").count() == 1
        angles = misses(page)
        assert max(angles.values()) < 3, angles
        check_sound_and_pause(page)
        check_navigation(page)
        check_question(page)
        assert not page.inner_text("#problem") and not faults


def test_a_video_leaves_time_to_think_and_then_gives_the_right_answer(tmp_path):
    def decoded(*options):
        command = ["ffmpeg", "-v", "error", "-i", tmp_path / "a.mp4", *options, "-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    # Asked in 0.5 s, so the answer comes at 5.5 s, and its first word 0.8 s later.
    question = '<pause seconds="0.5"/><wrong answer="A">Never said.</wrong><right answer="B">Ah.</right>'
    deck = deck_of(f"<question>{question}</question>")
    block(deck.slides[0].shapes, "Blue", (8, 0, 2, 2), (0, 0, 255))
    deck.save(tmp_path / "a.pptx")
    present(tmp_path / "a.pptx", tmp_path / "a.mp4", voice="espeak:en", fps=1, size=(320, 180))

    sound = np.abs(np.frombuffer(decoded("-f", "s16le", "-ar", "8000"), "<i2"))
    assert np.argmax(sound > 500) / 8000 == pytest.approx(6.3, abs=0.03)
    frames = np.frombuffer(decoded("-f", "rawvideo", "-pix_fmt", "rgb24"), np.uint8).reshape(-1, 180, 320, 3)
    frames = frames.astype(int)
    assert middle_of(frames[0], (0, 0, 255)) == pytest.approx((268, 26), abs=2)
    is_jumper = frames[:, :, :80, 0] - frames[:, :, :80, 2] > 100
    assert (is_jumper.sum(axis=(1, 2)) > 300).all()
    is_green = frames[:, 165, 220, 1] - frames[:, 165, 220, 0] > 50
    assert is_green.tolist() == [False] * 6 + [True] * 2


def test_the_example_lesson_has_sound_notes_and_a_question(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["lesson.py", str(tmp_path / "a.pptx")])
    runpy.run_path(str(Path(__file__).parents[4] / "examples" / "presenter" / "lesson.py"))
    slides = read_deck(tmp_path / "a.pptx", tmp_path / "copy.pptx")
    rehearse(slides, Speaker(Avatar.default(), None, "presenter", 0, []))
    assert [len(passage.answers) for passage in passages(slides[2].notes)] == [0, 3]
