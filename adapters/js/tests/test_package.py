"""The npm tarball, installed outside the checkout beside the example pages, and run in Chromium from there."""

import functools
import gzip
import http.server
import json
import math
import shutil
import threading
from pathlib import Path

import pytest

import mien
from adapters.python.tests.web.staging import vrm_avatar
from codegen.generate import ROOT
from conformance_tests.toolchains import run
from mien.voices.cache import cache_folder
from mien.web import bundle
from mien.web.browser import chromium
from tools.archives import web
from tools.archives.common import VERSION

HERE = Path(__file__).parent

PRELUDE = """async () => {
  window.THREE = await import("three");
  Object.assign(window, await import("mien-motion/three"));
  window.core = await import("mien-motion");
  window.GLTFLoader = (await import("three/addons/loaders/GLTFLoader.js")).GLTFLoader;
  window.first = await Actor.load();
  window.world = (node) => node.getWorldPosition(new THREE.Vector3()).toArray();
  window.turn = (node) => node.getWorldQuaternion(new THREE.Quaternion()).toArray();
  window.miss = (actor, point) => {
    const eye = actor.bone("leftEye");
    const wanted = new THREE.Vector3(...point).sub(new THREE.Vector3(...world(eye)));
    return eye.getWorldDirection(new THREE.Vector3()).angleTo(wanted) * 180 / Math.PI;
  };
  window.play = (seconds, ...parts) => {
    for (let frame = 0; frame < seconds * 16; frame++) for (const part of parts) part.update(1 / 16);
  };
  window.faceOf = (actor) => actor.object.getObjectByName("Face").children[0];
  window.shape = (actor, name) => faceOf(actor).morphTargetInfluences[faceOf(actor).morphTargetDictionary[name]];
  window.refusal = async (act) => { try { await act(); } catch (error) { return error.message; } };
  window.until = async (actor, isDone) => {
    for (let last = performance.now(), limit = last + 60000; !isDone() && last < limit; ) {
      await new Promise((go) => setTimeout(go, 15));
      actor.update(-(last - (last = performance.now())) / 1000);
    }
  };
}"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a project")
    shutil.copytree(
        ROOT / "examples" / "web", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules")
    )
    (tarball,) = web.build(folder)
    run(["npm", "install", "--offline", "--no-audit", "--no-fund", tarball], folder)
    for name in ("three", "@types", "@pixiv"):
        (folder / "node_modules" / name).symlink_to(ROOT / "node_modules" / name)
    return folder


@pytest.fixture(scope="module")
def visit(project):
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=project))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    faults = []
    with server, chromium() as browser:

        def open_page(name, before=""):
            page = browser.new_page(viewport={"width": 320, "height": 200})
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.add_init_script(before)
            page.goto(f"http://127.0.0.1:{server.server_port}/{name}")
            return page

        yield open_page
        server.shutdown()
    assert not faults


@pytest.fixture(scope="module")
def page(project, visit):
    """The examples' import map, and nothing drawn."""
    (project / "blank.html").write_text((project / "hello.html").read_text().partition('<script type="module">')[0])
    opened = visit("blank.html")
    opened.evaluate(PRELUDE)
    return opened


def result(page, body):
    return page.evaluate(f"async () => {{ const anna = await first.clone({{ seed: 7 }}); {body} }}")


def test_a_strict_typescript_project_gets_types_for_everything(project):
    assert json.loads((project / "node_modules/mien-motion/package.json").read_text())["version"] == VERSION
    shutil.copy(HERE / "consumer.ts", project)
    options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    run(["node", ROOT / "node_modules/typescript/bin/tsc", *options, "consumer.ts"], project)


def bundled(project, program):
    """By the pinned esbuild, minified."""
    bundle.script("player", [])  # This installs it.
    esbuild = next(cache_folder().glob("web/libraries-*/node_modules/.bin/esbuild"))
    (project / "entry.js").write_text(program)
    return run([esbuild, "entry.js", "--bundle", "--minify", "--format=esm"], project)


def test_the_core_is_under_90_kb_gzipped(project):
    """Run with -s to see the sizes."""
    core = 'export * from "mien-motion/core";'
    programs = {"core": core, "whole": 'export * from "mien-motion";'}
    programs |= {f"core and {part}": f'{core} import "mien-motion/{part}";' for part in ("acting", "words", "hearing")}
    sizes = {name: len(gzip.compress(bundled(project, text).encode(), 9)) for name, text in programs.items()}
    print(sizes)
    assert 10_000 < sizes["core"] < 90_000 and max(sizes.values()) == sizes["whole"]


def test_the_binding_brings_the_parts_unless_it_is_asked_not_to(project):
    whole, lean = (len(bundled(project, f'export * from "mien-motion/three{tail}";')) for tail in ("", "/core"))
    assert whole - lean > 25_000


@pytest.mark.parametrize(
    ("part", "call"),
    [("words", 'speech.sayText("mama")'), ("hearing", "speech.listen(16000)"), ("acting", "gesture.wave()")],
)
def test_the_core_names_a_part_that_it_lacks_and_works_once_that_is_imported(project, part, call):
    use = f"try {{ new Character().{call}; console.log('spoken'); }} catch (e) {{ console.log(e.message); }}"
    said = []
    for entry, more in (("/core", ""), ("/core", f'import "mien-motion/{part}";'), ("", "")):
        code = bundled(project, f'import {{ Character }} from "mien-motion{entry}"; {more} {use}')
        (project / "bundle.mjs").write_text(code, "utf-8")
        said.append(run(["node", "bundle.mjs"], project).strip())
    assert said[0].endswith(f'import "mien-motion/{part}";') and said[1:] == ["spoken", "spoken"]


def test_under_a_moved_turned_and_scaled_parent_it_walks_and_looks_as_in_python(page):
    start, goal, point = ((3.0, 0.5, -2.0), (0.0, 0.6, 0.0, 0.8)), (4.5, 0.5, -1.0), (6.0, 1.5, 1.5)
    found = result(
        page,
        f"""const parent = new THREE.Group(), target = new THREE.Object3D(), events = [], frames = [];
        parent.position.set(-1, 2, 5); parent.rotation.set(0.3, 2, -0.2); parent.scale.setScalar(0.25);
        anna.object.position.fromArray({list(start[0])}); anna.object.quaternion.fromArray({list(start[1])});
        target.position.fromArray({list(point)});
        parent.attach(anna.object).attach(target);
        anna.addEventListener("walk.arrival", ({{ type, time, value }}) => events.push([type, time, value]));
        anna.walkTo({list(goal)}); anna.lookAt(target);
        for (let frame = 0; frame < 80; frame++) {{
          anna.update(1 / 16);
          const bones = ["leftFoot", "rightHand", "leftEye"].map((name) => anna.bone(name));
          frames.push([anna.object, ...bones].flatMap(world));
        }}
        return {{ frames, events, eye: turn(anna.bone("leftEye")), miss: miss(anna, {list(point)}) }};""",
    )
    anna, events = mien.Character(7, mien.Avatar.default()), []
    anna.host.set_root(*start)
    anna.walk.to(goal)
    anna.gaze.look_at(point)
    for frame, places in enumerate(found["frames"], 1):
        anna.skip_to(frame / 16)
        anna.gaze.track(point)
        pose = anna.pose()
        events += [[event.name, event.time, event.value] for event in pose.events]
        wanted = [pose.root.position, *(pose.bones[name].position for name in ("leftFoot", "rightHand", "leftEye"))]
        assert places == pytest.approx([number for v in wanted for number in (v.x, v.y, v.z)], abs=1e-5)
    assert math.dist(places[:3], goal) < 0.02 and found["miss"] < 0.5 and found["events"] == events != []


@pytest.mark.parametrize("scale", [0.02, 0.7, 100])
def test_at_any_scale_it_reaches_its_mark_and_follows_a_moving_target(page, scale):
    reached, missed = result(
        page,
        f"""const s = {scale}, target = new THREE.Object3D();
        anna.object.scale.setScalar(0); anna.update(0.1);
        anna.object.scale.setScalar(s); anna.object.position.set(s, 0, 0);
        anna.walkTo([s, 0, s]); anna.lookAt(target); play(4, anna);
        target.position.set(2 * s, s, 3 * s); play(2, anna);
        return [world(anna.object), miss(anna, world(target))];""",
    )
    assert math.dist(reached, (scale, 0, scale)) < 0.02 * scale and missed < 0.5


def test_it_layers_over_a_mixer_without_feedback_and_returns_when_the_clip_stops(page):
    found = result(
        page,
        """const mixer = new THREE.AnimationMixer(anna.object), face = faceOf(anna), point = [-2, 1.2, 1], out = {};
        const weights = face.morphTargetInfluences.map((_, i) => i === face.morphTargetDictionary.cheekPuff ? 0.5 : 0);
        const action = mixer.clipAction(new THREE.AnimationClip("held", 1, [
          new THREE.QuaternionKeyframeTrack("leftUpperArm.quaternion", [0], [0, 0, 0.6, 0.8]),
          new THREE.QuaternionKeyframeTrack("neck.quaternion", [0], [0, 0.1, 0, Math.sqrt(0.99)]),
          new THREE.NumberKeyframeTrack(`${face.name}.morphTargetInfluences`, [0], weights)]));
        const see = () => ({ hand: world(anna.bone("leftHand"))[1], puff: shape(anna, "cheekPuff"),
          smile: shape(anna, "mouthSmileLeft"), head: turn(anna.bone("head")), miss: miss(anna, point) });
        anna.character.idle.amount = 0; anna.lookAt(point); anna.character.face.express("happiness", 1, 0, 3);
        play(2, anna); out.before = see();
        action.play(); play(4, mixer, anna); out.during = see();
        play(4, mixer, anna); out.later = see();
        action.stop(); play(4, mixer, anna); out.after = see();
        return out;""",
    )
    before, during, later, after = found.values()
    assert during["hand"] > before["hand"] + 0.7 and after["hand"] == pytest.approx(before["hand"], abs=0.02)
    assert later["head"] == pytest.approx(during["head"], abs=0.01)
    assert [stage["puff"] for stage in found.values()] == pytest.approx([0, 0.5, 0.5, 0])
    assert before["smile"] > 0.5 and later["smile"] == after["smile"] == 0
    assert max(stage["miss"] for stage in found.values()) < 0.5


def test_moving_the_object_interrupts_a_walk_and_clones_keep_apart(page):
    events, place, twin_place, smiles, missed = result(
        page,
        """const events = [];
        anna.addEventListener("walk.interruption", ({ type }) => events.push(type));
        anna.character.face.express("happiness", 1, 0, 60); anna.walkTo([0, 0, 9]); play(1, anna);
        const twin = await anna.clone();
        twin.object.position.set(1, 0, 2); twin.lookAt(anna);
        anna.object.position.set(2, 0, 4); play(3, anna, twin);
        return [events, world(anna.object), world(twin.object), [anna, twin].map((one) => shape(one, "mouthSmileLeft")),
          miss(twin, world(anna.bone("leftEye")).map((left, i) => (left + world(anna.bone("rightEye"))[i]) / 2))];""",
    )
    assert (events, place, twin_place) == (["walk.interruption"], [2, 0, 4], [1, 0, 2])
    assert smiles[0] > 0.5 and smiles[1] == 0 and missed < 0.5


@pytest.mark.parametrize(
    ("sound", "pause", "resume"),
    [
        ("line.sound", "await context.suspend()", "await context.resume()"),
        ('new Audio("lines/1.wav")', "sound.pause()", "await sound.play()"),
    ],
    ids=["buffer", "element"],
)
def test_the_mouth_waits_for_its_sound(page, sound, pause, resume):
    page.mouse.click(1, 1)
    found = result(
        page,
        f"""const line = await loadLine("lines/1.utterance", "lines/1.wav"), sound = {sound}, events = [];
        const context = THREE.AudioContext.getContext(), {{ speech }} = anna.character;
        for (const type of ["speech.start", "speech.end"]) anna.addEventListener(type, () => events.push(type));
        await anna.say({{ ...line, sound }});
        const start = context.currentTime;
        await until(anna, () => speech.position > 0.3);
        {pause};
        play(5, anna);
        const waited = [speech.position, sound.currentTime ?? context.currentTime - start];
        {resume};
        await until(anna, () => !speech.isSpeaking);
        return {{ waited, events, text: line.text }};""",
    )
    mouth, heard = found["waited"]
    assert mouth > 0.1 and mouth == pytest.approx(heard, abs=0.2)
    assert (found["events"], found["text"]) == (["speech.start", "speech.end"], "Hello, nice to see you.")


def test_stopping_the_line_or_disposing_silences_it_and_hands_the_model_back(page):
    page.mouse.click(1, 1)
    assert result(
        page,
        """const line = { ...await loadLine("lines/1.utterance"), sound: new Audio("lines/1.wav") }, paused = [];
        const scene = new THREE.Scene().add(anna.object);
        anna.say(line); await anna.say(line); anna.update(0); paused.push(line.sound.paused);
        anna.character.speech.stop(); anna.update(0); paused.push(line.sound.paused);
        await anna.say(line); anna.character.face.express("happiness", 1, 0); anna.update(0.1);
        anna.dispose(); anna.update(0.1); paused.push(line.sound.paused);
        return [paused, scene.children.length, anna.bone("head").matrixAutoUpdate, shape(anna, "mouthSmileLeft")];""",
    ) == [[False, True, True], 0, True, 0]


def test_bad_input_is_refused_with_its_cause(project, page):
    (project / "bad.utterance").write_text('{"version": 1,\r\n"phones": [["m", 1]]}', "utf-16")
    found = result(
        page,
        """const gltf = await new GLTFLoader().loadAsync("node_modules/mien-motion/mien.glb");
        const line = await loadLine("lines/1.utterance");
        await Actor.bind(gltf);
        const messages = [];
        for (const act of [() => loadLine("bad.utterance"), () => loadLine("none.utterance"),
          () => Actor.load("none.glb"),
          () => Actor.bind(gltf), () => Actor.bind(gltf, { object: new THREE.Group() }), () => anna.lookAt([1, NaN, 2]),
          () => anna.update(), () => anna.say({ ...line, sound: 7 }),
          () => anna.say({ ...line, sound: new Audio("none.wav") }),
          () => { anna.object.scale.x = -1; anna.update(0); }]) messages.push(await refusal(act));
        return [messages, anna.character.speech.isSpeaking];""",
    )
    causes = ["bad.utterance: line 2", "none.utterance: the server answered 404", "none.glb: ", "use `clone`", "lacks"]
    causes += ["three finite numbers", "seconds since", "AudioBuffer", "source", "same on each axis"]
    assert [cause in message for cause, message in zip(causes, found[0], strict=True)] == [True] * 10, found
    assert not found[1]


def test_a_vrm_looks_and_shows_an_expression_and_refuses_to_be_cloned(project, page):
    (project / "toon.vrm").write_bytes(vrm_avatar().glb)
    missed, sadness, message = result(
        page,
        """const { VRMLoaderPlugin } = await import("/node_modules/@pixiv/three-vrm/lib/three-vrm.module.js");
        const gltf = await new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser)).loadAsync("toon.vrm");
        const toon = await Actor.bind(gltf, { seed: 7 });
        toon.object.rotation.y = 1; toon.lookAt([2, 1.5, 1]); toon.character.face.express("sadness", 1, 0, 9);
        play(2, toon);
        return [miss(toon, [2, 1.5, 1]), gltf.userData.vrmExpressionManager.getValue("sad"),
          await refusal(() => toon.clone())];""",
    )
    assert missed < 0.5 and sadness > 0.5 and "load it once for each" in message


def test_an_actor_climbs_meshes_and_walks_round_another_on_a_moving_deck(page):
    place, nearest = result(
        page,
        """const [deck, other] = [new THREE.Group(), new THREE.Group()];
        const steps = [0, 1, 2, 3].map((k) => {
          const step = new THREE.Mesh(new THREE.BoxGeometry(9, 1, 9));
          return step.translateY(0.15 * k - 0.5).translateZ(k ? 7.2 + 0.3 * k : 0);
        });
        deck.add(anna.object, other.translateZ(1.5), ...steps);
        Object.assign(anna, { ground: steps, others: [anna, other] });
        anna.walkTo([0, 0, 4.5]);
        let nearest = 9;
        play(1, anna);
        play(9, { update() {
          if (anna.character.walk.isWalking) deck.position.y += 0.02;
          nearest = Math.min(nearest, anna.object.position.distanceTo(other.position));
        } }, anna);
        return [anna.object.position.toArray(), nearest];""",
    )
    assert place == pytest.approx([0, 0.45, 4.5], abs=0.02) and nearest > 0.5


def test_what_an_actor_records_plays_in_python_with_the_same_bits(page):
    text, time, world = result(
        page,
        """anna.walkTo([1, 0, 2]);
        play(0.2, anna);
        anna.startRecording();
        anna.lookAt([-1, 1, 2]);
        play(0.3, anna);
        return [anna.stopRecording(), anna.character.time, [...anna.character.pose().world]];""",
    )
    scenario = mien.Scenario(json.loads(text))
    character = next(scenario.play([scenario.duration]))
    assert character.time == time and character.bake(0).table[0, 1 + len(mien.CHANNELS) :].tolist() == world


def test_the_packaged_puppet_still_shows_a_pose(page):
    shown, wanted = page.evaluate(
        """async () => {
        const puppet = await Puppet.bind(await new GLTFLoader().loadAsync("node_modules/mien-motion/mien.glb"));
        const character = new core.Character(7);
        character.fit(puppet.rig); character.walk.to([1, 0, 1]); puppet.apply(character.advanceTo(2));
        const { x, y, z } = character.pose().worldPosition(core.Bone.Head);
        return [world(puppet.object.getObjectByName("head")), [x, y, z]]; }"""
    )
    assert shown == pytest.approx(wanted, abs=1e-5) and shown[0] > 0.3


# Drawing in software is slow, so these tests step the pages' frames themselves.
HELD_FRAMES = "window.requestAnimationFrame = (frame) => { window.frame = frame; return 1; }"
DRAWN_SHARE = """() => { frame(performance.now());
  const copy = new OffscreenCanvas(32, 20).getContext("2d");
  copy.drawImage(document.querySelector("canvas"), 0, 0, 32, 20);
  return copy.getImageData(0, 0, 32, 20).data.filter((value, i) => i % 4 === 3 && value).length / 640; }"""


def test_the_guides_first_page_draws_a_character(visit):
    page = visit("hello.html", HELD_FRAMES)
    page.wait_for_function("() => Boolean(window.frame)", polling=50)
    assert 0.02 < page.evaluate(DRAWN_SHARE) < 0.5
    script = (ROOT / "examples/web/hello.html").read_text().partition('<script type="module">')[2]
    assert script.partition("</script>")[0] in (ROOT / "docs/three.md").read_text("utf-8")


def test_the_demos_people_greet_watch_and_walk_to_a_mark(visit):
    page = visit("index.html", HELD_FRAMES)
    page.evaluate(PRELUDE)
    page.evaluate("async () => { window.demo = await import('/main.js'); play(1, demo); frame(0); }")
    speaking = "demo.people.map(({ actor }) => actor.character.speech.isSpeaking)"
    assert page.evaluate(speaking) == [False] * 4

    for thing, height in (("people[2].actor.object", 1), ("marks[2]", 0)):
        x, y, _ = page.evaluate(f"demo.{thing}.position.clone().setY({height}).project(demo.visitor).toArray()")
        page.mouse.click(160 * (1 + x), 100 * (1 - y))
    walked = page.evaluate("play(7, demo), demo.people[2].actor.object.position.distanceTo(demo.marks[2].position)")
    assert walked < 0.02

    page.keyboard.down("ArrowUp")
    page.evaluate("play(1.5, demo)")
    page.keyboard.up("ArrowUp")
    assert page.evaluate(speaking) == [False, False, True, False]
    assert page.text_content("#caption") == "Good morning, how are you?"
    assert max(page.evaluate("play(3, demo), demo.people.map(({ actor }) => miss(actor, world(demo.visitor)))")) < 1
