// Times Mien and TalkingHead on one avatar. Reads the job that javascript.py writes, and prints seconds a frame.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Character, JsonCommand, Status, Vec3 } from "../../adapters/js/generated/index.js";
import { loadBare } from "../../adapters/js/tests/bare.mjs";
import { Actor, Puppet } from "../../adapters/js/three/index.js";

const job = JSON.parse(readFileSync(0, "utf8"));
const targets = job.targets.map((point) => new Vec3(...point));
const ofPeer = (path) => import(pathToFileURL(join(job.peer, "node_modules", path)).href);

function prepare(character, scene) {
  for (const text of job.scenes[scene]) {
    const command = new JsonCommand(text);
    if (command.run(character) !== Status.Ok) throw new Error(command.problem);
  }
}

// Each contender has its model, and `begin`, which starts the scene afresh and returns what plays one frame of it.

async function puppet(scene, updatesWorld = false) {
  const shown = await Puppet.bind(await loadBare(job.avatar));
  shown.updatesWorld = updatesWorld;
  const begin = () => {
    const character = new Character();
    character.fit(shown.rig);
    prepare(character, scene);
    return (frame) => {
      character.tryAdvanceTo(frame / job.fps);
      character.gaze.tryTrack(targets[frame]);
      shown.apply(character.pose());
    };
  };
  return { model: shown.object, begin };
}

async function actor(scene) {
  const anna = await Actor.bind(await loadBare(job.avatar));
  anna.updatesWorld = false;
  const begin = () => {
    anna.character.face.relax(0);
    prepare(anna.character, scene);
    return (frame) => {
      anna.character.gaze.tryTrack(targets[frame]);
      anna.update(1 / job.fps);
    };
  };
  return { model: anna.object, begin };
}

/** Its own `showAvatar`, `speakAudio` and `animate` run. The browser's audio is stood in for. */
async function talkingHead(hasBody) {
  const { GLTFLoader } = await ofPeer("three/examples/jsm/loaders/GLTFLoader.js");
  const { Object3D } = await ofPeer("three/build/three.module.js");
  const { TalkingHead } = await ofPeer("@met4citizen/talkinghead/modules/talkinghead.mjs");
  const nothing = () => {};
  const anything = new Proxy(function () {}, { get: () => anything, apply: () => anything, construct: () => anything });
  globalThis.AudioContext = anything;
  GLTFLoader.prototype.loadAsync = (path) => loadBare(path, GLTFLoader);

  const head = new TalkingHead(null, { avatarOnly: true, lipsyncModules: ["en"], lipsyncLang: "en" });
  while (!head.lipsync.en) await new Promise((resolve) => setTimeout(resolve, 5));
  await head.showAvatar({ url: job.avatar, avatarMood: "happy" });
  const source = () => ({ playbackRate: {}, connect: nothing, disconnect: nothing, start: nothing, stop: nothing });
  head.audioCtx = { state: "running", currentTime: 0, createBufferSource: source };
  head.audioAnalyzerNode = { getByteFrequencyData: nothing };
  // Our scenes have no gestures, and no camera.
  head.speakWithHands = head.lookAtCamera = nothing;
  const model = head.armature;
  if (!hasBody) {
    for (const part of ["armature", "objectHips", "objectLeftToeBase", "objectRightToeBase"]) head[part] = new Object3D();
    head.updatePoseBase = head.updatePoseDelta = nothing;
  }
  const begin = () => {
    head.stopSpeaking();
    head.speakAudio({ ...job.line, audio: {} });
    return () => head.animate(1000 / job.fps);
  };
  return { model, begin };
}

/** Plays the scene once, and throws unless the mesh's lips opened and shut again throughout. */
function time(name, { model, begin }) {
  const { morphTargetInfluences: weights, morphTargetDictionary: index } = model.getObjectByName(job.mesh);
  const [play, frames, vowel] = [begin(), targets.length - 1, index.viseme_aa];
  let [changes, isOpen] = [0, false];
  const start = process.cpuUsage();
  for (let frame = 1; frame <= frames; frame++) {
    play(frame);
    if (isOpen ? weights[vowel] < 0.05 : weights[vowel] > 0.25) [changes, isOpen] = [changes + 1, !isOpen];
  }
  const { user, system } = process.cpuUsage(start);
  if (changes < 4) throw new Error(`the lips of "${name}" did not move`);
  return (user + system) / 1e6 / frames;
}

const contenders = {
  face: await puppet("face"),
  "peer's face": await talkingHead(false),
  standing: await puppet("standing"),
  "peer's whole": await talkingHead(true),
  world: await puppet("standing", true),
  actor: await actor("standing"),
};
const best = {};
for (let round = 0; round < job.rounds; round++) {
  for (const [name, contender] of Object.entries(contenders))
    best[name] = Math.min(best[name] ?? Infinity, time(name, contender));
}
console.log(JSON.stringify(best));
