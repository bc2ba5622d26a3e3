"""An Actor's sounds in Chromium: real files, a real audio thread, and the browser's fake microphone."""

import functools
import http.server
import json
import threading

import numpy as np
import pytest
import soundfile

import mien
from codegen.generate import ROOT
from mien.generated.speech.speech_source import SpeechSource as Source
from mien.web import browser

WAV = ROOT / "examples/web/lines/1.wav"
SAMPLES, RATE = soundfile.read(WAV)
SECONDS = len(SAMPLES) / RATE
FPS = 64

PRELUDE = """async (rate) => {
  window.THREE = await import("three");
  window.core = await import("/js/generated/index.js");
  Object.assign(window, await import("/js/three/index.js"));
  THREE.AudioContext.setContext(window.context = new AudioContext({ sampleRate: rate }));
  window.first = await Actor.load("mien.glb");
  window.line = await loadLine("lines/1.utterance", "lines/1.wav");
  window.sleep = (seconds) => new Promise((go) => setTimeout(go, 1000 * seconds));
  window.refusal = (promise) => promise.then(() => "", (error) => error.message);
}"""

# `step` moves a clock of our own, so that the frames are exact. `until` goes by the real one.
SET_UP = f"""const anna = await first.clone({{ seed: 7 }}), {{ speech }} = anna.character, events = [], warnings = [];
  for (const type of ["start", "end"]) anna.addEventListener(`speech.${{type}}`, () => events.push(type));
  console.warn = (text) => warnings.push(text);
  const jaw = () => anna.character.pose().face[core.Channel.JawOpen];
  const clock = {{ currentTime: 0, baseLatency: 0, outputLatency: 0 }};
  const fake = (...names) => names.forEach((name) =>
    Object.defineProperty(context, name, {{ get: () => clock[name], configurable: true }}));
  const holdClock = () => fake(...Object.keys(clock));
  const step = (seconds) => Array.from({{ length: seconds * {FPS} }}, () =>
    (clock.currentTime += 1 / {FPS}, anna.update(1 / {FPS}), jaw()));
  const until = async (isDone) => {{
    for (let last = performance.now(), limit = last + 30000; !isDone(); ) {{
      if (last > limit) throw new Error(`never: ${{isDone}}`);
      await sleep(0.03);
      anna.update(-(last - (last = performance.now())) / 1000);
    }}
  }};
  const heard = [], hear = speech.tryHear;
  speech.tryHear = (samples) => (heard.push(samples.slice()), hear.call(speech, samples));"""
TIDY = "anna.dispose(); for (const name in clock) delete context[name];"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    links = {"js": "adapters/js", "three": "node_modules/three", "lines": "examples/web/lines"}
    for name, target in {**links, "mien.glb": "adapters/python/mien/data/mien.glb"}.items():
        (folder / name).symlink_to(ROOT / target)
    imports = {"three": "/three/build/three.module.js", "three/addons/": "/three/examples/jsm/"}
    (folder / "index.html").write_text(f'<script type="importmap">{json.dumps({"imports": imports})}</script>')
    soundfile.write(folder / "mp3.wav", SAMPLES, RATE, format="MP3")
    soundfile.write(folder / "stereo.wav", np.stack([0 * SAMPLES, 2 * SAMPLES], 1), RATE, "FLOAT")
    (folder / "empty.wav").touch()

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Accept-Ranges", "bytes")  # Or an element will not seek.
            super().end_headers()

        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    microphone = [f"--use-fake-{part}-for-media-stream" for part in ("device", "ui")]
    faults = []
    with server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser, "_FLAGS", (*browser._FLAGS, *microphone, f"--use-file-for-fake-audio-capture={WAV}"))
        with browser.chromium() as running:
            opened = running.new_page()
            opened.on("pageerror", lambda error: faults.append(str(error)))
            opened.goto(f"http://127.0.0.1:{server.server_port}/")
            opened.mouse.click(1, 1)
            opened.evaluate(PRELUDE, RATE)
            yield opened
        server.shutdown()
    assert not faults


def result(page, body):
    return page.evaluate(f"async () => {{ {SET_UP} try {{ {body} }} finally {{ {TIDY} }} }}")


def jaw_of(character, seconds=4):
    return np.array([character.advance_to(frame / FPS).face["jawOpen"] for frame in range(1, seconds * FPS + 1)])


@pytest.fixture(scope="module")
def analysed():
    anna = mien.Character(7)
    anna.speech.listen(RATE)
    anna.speech.hear(SAMPLES.tolist())
    anna.speech.finish()
    curve = jaw_of(anna)
    assert curve.max() > 0.2
    return curve


FOUR_TIMES_THE_RATE = f"""((made) => (made.copyToChannel(Float32Array.from(made.getChannelData(0),
  (_, i) => samples[i >> 2]), 0), made))(new AudioBuffer({{ length: 4 * samples.length, sampleRate: {4 * RATE} }}))"""


@pytest.mark.parametrize(
    ("sound", "tolerance"),
    [("line.sound", 1e-4), ("'stereo.wav'", 1e-4), ("new URL('mp3.wav', location)", 4e-3), (FOUR_TIMES_THE_RATE, 1e-3)],
    ids=["buffer", "stereo", "mp3", "high rate"],
)
def test_a_bare_clip_gives_the_mouth_that_python_hears(page, analysed, sound, tolerance):
    curve, events = result(
        page,
        f"const samples = line.sound.getChannelData(0); holdClock(); await anna.say({sound}); return [step(4), events]",
    )
    assert np.abs(curve - analysed).mean() < tolerance and events == ["start", "end"]


def test_the_mouth_waits_for_the_contexts_latency(page, analysed):
    curve = result(
        page, "holdClock(); clock.outputLatency = 3 / 16; clock.baseLatency = 1 / 16; await anna.say(line.sound);"
        "return step(4);"
    )  # fmt: skip
    assert min(range(32), key=lambda lag: np.abs(np.roll(analysed, lag) - curve).sum()) == FPS / 4


def test_a_clip_with_its_text_is_spelt_over_its_length(page):
    curve = result(
        page, "holdClock(); await anna.say({ text: 'eau', language: 'fr', sound: line.sound }); return step(4);"
    )
    anna = mien.Character(7)
    anna.speech.say_text("eau", SECONDS, "fr")
    assert max(curve) > 0.05 and curve == pytest.approx(jaw_of(anna), abs=1e-6)


def test_a_long_clip_is_analysed_a_little_each_frame_even_after_a_seek(page):
    found = result(
        page,
        """const long = new AudioBuffer({ length: 600 * 8000, sampleRate: 8000 }), given = [];
        long.getChannelData(0).fill(NaN, 0, 100).fill(9, 100, 200);
        const count = () => given.push(heard.splice(0).reduce((sum, { length }) => sum + length, 0) / 8000);
        holdClock(); await anna.say(long);
        const isClean = heard.every((block) => block.every((value) => Math.abs(value) <= 1));
        count(); speech.seek(3);
        for (let frame = 0; frame < 16; frame++) step(1 / 64), count();
        const position = speech.position;
        speech.seek(700); step(1 / 16);
        return { given, isClean, position, events };""",
    )
    assert max(found["given"]) < 0.52 and 3.5 < sum(found["given"]) < 4
    assert (found["isClean"], found["position"], found["events"]) == (True, pytest.approx(3.25), ["start", "end"])


def test_commands_reach_a_buffers_sound_with_no_update(page):
    """The sound is a ramp, so its level tells its place."""
    found = result(
        page,
        """const ramp = new AudioBuffer({ length: 100 * 8000, sampleRate: 8000 }), out = {};
        ramp.copyToChannel(ramp.getChannelData(0).map((_, i) => (i + 1) / ramp.length), 0);
        const meter = anna.output = new AnalyserNode(context, { fftSize: 32 }), level = new Float32Array(32);
        const place = async () => {
          for (const end = context.currentTime + 0.15; context.currentTime < end; ) await sleep(0.02);
          meter.getFloatTimeDomainData(level);
          return 100 * level[0];
        };
        await anna.say({ text: "ma", sound: ramp }); out.playing = await place();
        new core.JsonCommand('{"do": "speech.seek", "seconds": 30}').run(anna.character); out.sought = await place();
        speech.pause(); speech.seek(60); out.paused = await place();
        speech.resume(); out.resumed = await place();
        anna.update(0.1); out.mouth = speech.position;
        speech.sayText("pa"); out.replaced = await place();
        return out;""",
    )
    assert 0 < found["playing"] < 30 < found["sought"] < 60 < found["resumed"]
    assert found["paused"] == found["replaced"] == 0 and 60 < found["mouth"] < 70


def test_commands_reach_an_element_and_its_line_ends_with_it(page):
    assert result(
        page,
        """const sound = new Audio("mp3.wav"), out = [], utterance = new core.Utterance();
        utterance.add("a", 0, 900);
        const begun = anna.say({ utterance, sound });
        speech.pause(); await begun; out.push(sound.paused);
        speech.resume(); out.push(sound.paused);
        await until(() => sound.currentTime > 0);
        speech.seek(sound.duration - 0.2); out.push(sound.currentTime > sound.duration - 0.3);
        await until(() => !speech.isSpeaking);
        return [...out, sound.ended, events];""",
    ) == [True, False, True, True, ["start", "end"]]


def test_queued_lines_play_in_turn_and_each_ends_once(page):
    found = result(
        page,
        """holdClock();
        const short = new AudioBuffer({ length: 4000, sampleRate: 8000 }), sources = [], out = {};
        anna.addEventListener("speech.start", () => sources.push(speech.source));
        anna.queue({ ...line, sound: short }); anna.queue(short);
        out.missing = await refusal(anna.queue("none.wav"));
        anna.queue({ text: "ma", sound: short });
        step(0.25); speech.pause(); step(1); out.held = [...events];
        speech.resume(); step(1.5); out.played = events.splice(0);
        const dropped = [anna.say(line), anna.queue(short), anna.queue("mp3.wav")];
        speech.stop(); await Promise.all(dropped); out.stopped = (step(0.25), events.splice(0));
        anna.say("mp3.wav"); await anna.say({ text: "ma" }); await loadLine("lines/1.utterance", "mp3.wav"); step(1);
        return { ...out, sources, warnings, untouched: line.utterance.audioSeconds };""",
    )
    assert found["held"] == ["start"] and found["played"] == ["start", "end"] * 3
    assert (
        found["stopped"] == ["start", "end", "end", "end"] and "none.wav: the server answered 404" in found["missing"]
    )
    assert found["sources"] == [Source.PHONES, Source.AUDIO, Source.SPELLING, Source.PHONES, Source.SPELLING]
    assert found["warnings"] == ["Mien: a line's phones outlast its sound, and were cut."] and found["untouched"] == 0


def test_a_guess_and_an_unknown_phone_are_logged(page):
    guess, unknown = result(
        page,
        """const utterance = new core.Utterance();
        utterance.add("§", 0, 1);
        await anna.say({ text: "你好" }); await anna.say({ utterance }); return warnings;""",
    )
    assert "guess" in guess and "§" in unknown


@pytest.mark.parametrize(
    "source", ["stream", "Object.assign(new Audio(), { srcObject: stream })"], ids=["bare", "held"]
)
def test_a_microphone_moves_the_mouth_until_its_track_ends(page, source):
    assert result(
        page,
        f"""const stream = await navigator.mediaDevices.getUserMedia({{ audio: true }});
        await anna.listen({source});
        await until(() => speech.isVoiced && jaw() > 0.15);
        stream.getTracks()[0].stop();
        await until(() => !speech.isSpeaking && jaw() < 0.01);
        return events;""",
    ) == ["start", "end"]


def test_a_bare_element_is_analysed_as_it_plays_and_can_be_said_again(page):
    assert (
        result(
            page,
            """const sound = new Audio("mp3.wav");
        await anna.say(sound); await anna.say(sound); speech.seek(0.6);
        await until(() => speech.isVoiced && jaw() > 0.15);
        speech.seek(sound.duration - 0.1);
        await until(() => !speech.isSpeaking);
        return events;""",
        )
        == ["start", "end"] * 2
    )


def test_the_guides_pcm_reaches_the_core_unchanged_after_the_outputs_latency(page):
    guide = (ROOT / "docs/three.md").read_text("utf-8")
    snippet = guide.partition("```js\nconst context = ")[2].partition("```")[0]
    found = result(
        page,
        f"""fake("outputLatency"); clock.outputLatency = 0.4;
        const context = {snippet.replace("24000", str(RATE))}
        await until(() => heard.length > 4);
        const start = context.currentTime;
        for (let piece = 0; piece < 4; piece++) playPcm(Int16Array.from({{ length: 1000 }}, () => 8192).buffer);
        await until(() => heard.some((block) => block.every((value) => Math.abs(value - 0.25) < 1e-6)));
        const waited = context.currentTime - start;
        voice.disconnect(); speech.stop(); heard.length = 0;
        await sleep(0.05); anna.update(0.05);
        return [waited > 0.34, heard.length, events];""",
    )
    assert found == [True, 0, ["start", "end"]]


def test_a_sound_that_cannot_be_read_is_refused_with_what_to_change(page):
    messages, events = result(
        page,
        """const taken = new Audio(), foreign = Object.assign(new Audio(), { preload: "none" }), messages = [];
        context.createMediaElementSource(taken);
        foreign.src = `http://localhost:${location.port}/mp3.wav`;
        messages.push(await refusal(anna.say("empty.wav")));
        await anna.say({ text: "ma" });
        for (const sound of [foreign, taken, new AudioBuffer({ length: 9, sampleRate: 4000 }), 7, { utterance: {} }])
          messages.push(await refusal(anna.say(sound)));
        for (const source of [context.destination, new MediaStream()])
          messages.push(await refusal(anna.listen(source)));
        messages.push(await refusal(anna.say(new AudioBuffer({ length: 3601 * 8000, sampleRate: 8000 }))));
        for (let count = 0; count < 30; count++) anna.queue(line);
        messages.push(await refusal(anna.queue(line)));
        anna.update(0);
        return [messages, events];""",
    )
    causes = ["empty.wav: ", "crossOrigin", "give that node", "8000 Hz", "expected a sound", "Utterance", "an output"]
    for cause, message in zip([*causes, "no audio track", "over an hour", "30 lines"], messages, strict=True):
        assert cause in message
    assert events == ["start"]


def test_a_page_that_forbids_the_worklet_is_told_what_to_allow(page):
    """The policy cannot be taken back, so the other tests' context gets its worklet first."""
    message, events = result(
        page,
        """await anna.listen(context.createGain());
        const policy = { httpEquiv: "Content-Security-Policy", content: "script-src 'self' 'unsafe-eval'" };
        document.head.append(Object.assign(document.createElement("meta"), policy));
        const other = new AudioContext(), message = await refusal(anna.listen(other.createGain()));
        await other.close(); anna.update(0);
        return [message, events];""",
    )
    assert "allow blob:" in message and events == ["start", "end"] * 2


@pytest.mark.parametrize("line", ["line", "line.sound"])
def test_a_sound_that_ended_in_a_hidden_tab_is_not_mouthed_afterwards(page, line):
    assert result(
        page,
        f"""holdClock(); await anna.say({line}); step(0.5);
        clock.currentTime += 60; anna.update(60); step(1 / 16);
        return events;""",
    ) == ["start", "end"]


def test_an_actor_performs_a_baked_lines_markup_or_says_why_not(page):
    frowns, warnings = result(
        page,
        """const baked = { version: 2, phones: [["m", 0, 2]], markup: "<brows amount='-1'/>M", spoken: [["M", 1, 2]] };
        const loaded = await loadLine(URL.createObjectURL(new Blob([JSON.stringify(baked)])));
        await anna.say(loaded);
        const frowns = [0.75, 0.5].map((s) => (step(s), anna.character.pose().face[core.Channel.BrowDownLeft]));
        await anna.say({ ...loaded, markup: "<gaze at='door'/>Ma" });
        return [frowns, warnings];""",
    )
    assert frowns[0] < 0.5 < frowns[1] and 'without its markup: line 1, column 7: unknown place "door"' in warnings[0]
