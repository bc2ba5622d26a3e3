// What a frame does in the three.js binding. test_javascript.py gives it its options and its avatar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Object3D } from "three";
import { Character, RigPose } from "../generated/index.js";
import { Actor, Puppet } from "../three/index.js";
import { loadBare } from "./bare.mjs";

const AVATAR = process.argv[2];

/** Keeps most controllers at work. @param {Character} character @param {number} frame */
function direct(character, frame) {
  const side = frame % 120 < 60 ? 1 : -1;
  character.gaze.track([side, 1.6, 2 + (frame % 6)]);
  if (frame % 60 === 0) character.walk.to([side, 0, 0]);
  if (frame % 60 === 10) character.say("Hello, it is <emphasis>good</emphasis> to see you.");
  if (frame % 60 === 20) character.gesture.wave();
  if (frame % 60 === 30) character.emotion.feel(side > 0 ? "happiness" : "sadness");
  if (frame % 60 === 40) character.face.express("surprise");
}

test("a puppet that writes only changes shows the whole of every pose", async () => {
  const puppet = await Puppet.bind(await loadBare(AVATAR));
  const { driven, morphs } = /** @type {import("../three/model.js").Model} */ (Reflect.get(puppet, "model"));
  const [character, whole] = [new Character(), new RigPose(puppet.rig)];
  character.fit(puppet.rig);
  for (let frame = 0; frame < 120; frame++) {
    direct(character, frame);
    puppet.apply(character.advance(1 / 12));
    puppet.rig.apply(character.pose(), whole);
    const misplaced = driven.filter(({ quaternion }, k) =>
      quaternion.toArray().some((value, i) => value !== whole.transforms[7 * k + 3 + i]));
    const misshapen = morphs.filter(({ influences, target, shape }) => influences[target] !== whole.weights[shape]);
    assert.deepEqual([frame, misplaced.length, misshapen.length], [frame, 0, 0]);
  }
});

/** A puppet on a stand, and what a host does to it before some frames. */
async function staged() {
  const puppet = await Puppet.bind(await loadBare(AVATAR));
  const { driven } = /** @type {import("../three/model.js").Model} */ (Reflect.get(puppet, "model"));
  const { object } = puppet;
  const [stand, cup, hat, finger] = [new Object3D().add(object), new Object3D(), new Object3D(), driven[driven.length - 1]];
  const drawAt = (/** @type {number} */ z) => ((object.position.z = z), object.updateMatrixWorld());
  /** @type {Record<number, () => unknown>} */
  const changes = {
    5: () => finger.add(cup),
    8: () => cup.position.set(0.1, 0.2, 0),
    12: () => finger.remove(cup).add(hat),
    16: () => object.add(cup),
    18: () => cup.rotateX(1),
    22: () => object.rotateY(1),
    26: () => stand.translateX(2).updateWorldMatrix(false, false),
    30: () => (drawAt(3), (object.position.z = 0)),
    34: () => driven[0].add(driven[3]),
  };
  return { puppet, changes };
}

test("a puppet's world matrices are three's own, whatever the host does around it", async () => {
  const [ours, theirs, character] = [await staged(), await staged(), new Character()];
  const matrices = (/** @type {Puppet} */ { object }) => {
    /** @type {number[]} */
    const all = [];
    object.traverse((node) => all.push(...node.matrixWorld.elements, ...(Reflect.get(node, "bindMatrixInverse")?.elements ?? [])));
    return all.map((value) => value + 0);
  };
  character.fit(ours.puppet.rig);
  theirs.puppet.updatesWorld = false;
  for (let frame = 0; frame < 120; frame++) {
    direct(character, frame);
    character.advance(1 / 12);
    // The wave ends meanwhile, so the fingers move and come to rest unseen.
    ours.puppet.updatesWorld = frame < 40 || frame > 70;
    for (const { puppet, changes } of [ours, theirs]) {
      changes[frame]?.();
      puppet.apply(character.pose());
    }
    theirs.puppet.object.updateMatrixWorld(true);
    if (ours.puppet.updatesWorld) assert.deepEqual(matrices(ours.puppet), matrices(theirs.puppet), `frame ${frame}`);
  }
});

test("a busy actor's heap does not grow", async () => {
  const anna = await Actor.bind(await loadBare(AVATAR));
  let arrivals = 0;
  anna.addEventListener("walk.arrival", () => arrivals++);
  const heldAfter = (/** @type {number} */ frames) => {
    for (let frame = 0; frame < frames; frame++) {
      direct(anna.character, frame);
      anna.update(1 / 12);
    }
    for (let pass = 0; pass < 2; pass++) /** @type {() => void} */ (globalThis.gc)();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  heldAfter(240);
  const [before, frames] = [heldAfter(240), 960];
  const growth = heldAfter(frames) - before;
  console.log(`${growth} bytes in ${frames} frames`);
  // Keeping one number a frame would take 8 bytes.
  assert.ok(Math.abs(growth) < 4 * frames && arrivals > 10, `${growth} bytes, and ${arrivals} arrivals`);
});
