// A character that lives in the host's scene and loop.
import { EventDispatcher, Matrix4, Object3D, Quaternion, Raycaster, Vector3 } from "three";
import { Character, EventKind, Names, Overlay, Stage, Status, Vec3 } from "../generated/core.js";
import { Bones, put, toQuat, toVec3 } from "./bones.js";
import { counterpart, free } from "./copies.js";
import { Model, nodesOf } from "./model.js";
import { Shapes } from "./shapes.js";
import { Voice } from "./voice.js";

/** @import { GLTF } from "three/addons/loaders/GLTFLoader.js" */
/** @import { Speakable } from "./line.js" */
/** @typedef {Actor | Object3D | ArrayLike<number> | {x: number, y: number, z: number}} Target In the scene's world. */
/**
 * @typedef {object} Options
 * @property {number} [seed] For its blinks and sway. Left out, each actor has the next one from 0.
 * @property {string} [rigMap] JSON text, as `mien inspect` writes it. Left out, it binds by names and skeleton shape.
 */

/** After a longer frame than this, the core would take a paused sound for one that is no longer reported. */
const LONGEST_SOUNDING_FRAME = 0.25;

const position = new Vector3();
const rotation = new Quaternion();
const size = new Vector3();
const matrix = new Matrix4();
const caster = new Raycaster(new Vector3(), new Vector3(0, -1, 0));

/** @type {WeakSet<Object3D>} */
const taken = new WeakSet();
let actorsMade = 0;

/**
 * Add its `object` to your scene, and call `update` each frame. Its events are the core's, such as "walk.arrival".
 * @extends {EventDispatcher<Record<string, {time: number, value: number}>>}
 */
export class Actor extends EventDispatcher {
  /**
   * Loads a plain glTF, or Mien's own character, and scales it to metres.
   * @param {string | URL} [url] @param {Options} [options]
   */
  static async load(url = new URL("../mien.glb", import.meta.url), options = {}) {
    const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
    try {
      const actor = await Actor.bind(await new GLTFLoader().loadAsync(String(url)), options);
      actor.object.scale.setScalar(actor.#model.rig.metresPerUnit);
      actor.#ownsObject = true;
      return actor;
    } catch (cause) {
      throw new Error(`${url}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  }

  /**
   * Takes a model that you have loaded, before any animation plays on it. Throws the reason if it is refused.
   * @param {GLTF} gltf For a VRM, register three-vrm's plugin first, and never call `vrm.update`.
   * @param {Options & {object?: Object3D}} [options] `object` is a SkeletonUtils clone of its scene, to use instead.
   */
  static async bind(gltf, { object = gltf.scene, rigMap, seed = actorsMade++ } = {}) {
    const nodes = (await nodesOf(gltf)).map((node) => counterpart(node, gltf.scene, object));
    if (taken.has(object)) throw new Error("this model already has an Actor; use `clone` for another");
    if (object !== gltf.scene && gltf.userData.vrm)
      throw new Error("three-vrm cannot clone a VRM; load it once for each Actor");
    return new Actor(new Model(gltf, object, nodes, rigMap), seed);
  }

  /** Where its sounds play. Left out, it goes straight to the speakers. @type {AudioNode | undefined} */
  output;

  /** The slopes and stairs that it walks on, with their children. With none, the floor is level. @type {Object3D[]} */
  ground = [];

  /** Other characters, whom it walks round. It may be among them. @type {(Actor | Object3D)[]} */
  others = [];

  /** Whether each frame ends with every `matrixWorld` up to date. Rendering does that too, so false saves time. */
  updatesWorld = true;

  #model;
  #bones;
  #shapes;
  #voice;
  #rig;
  #overlay;
  #scale = 1;
  #ownsObject = false;
  #isDisposed = false;
  /** @type {Target | null} */
  #watched = null;
  /** @type {{type: string, time: number, value: number}[]} */
  #events = [];

  /** @private @param {Model} model @param {number} seed */
  constructor(model, seed) {
    super();
    /** Parent, move, turn and scale it as you like. Walking moves it too. @readonly */
    this.object = model.object;
    /** Every setting and command of the core. Give it points through `point`. @readonly */
    this.character = new Character(seed);
    this.character.fit(model.rig);
    this.#model = model;
    this.#rig = model.rig;
    this.#overlay = new Overlay(model.rig);
    this.#bones = new Bones(model);
    this.#shapes = new Shapes(model);
    this.#voice = new Voice(this.character.speech, {
      output: () => this.output,
      takeEvents: () => this.#collectEvents(),
      perform: (markup, spoken) => {
        try {
          this.character.perform(markup, spoken);
        } catch (error) {
          const cause = /** @type {Error} */ (error).message.replace(/^perform: /, "");
          console.warn(`Mien: a line is spoken without its markup: ${cause}`);
        }
      },
      lineDropped: () => this.#events.push({ type: "speech.end", time: this.character.time, value: 0 }),
    });
    taken.add(this.object);
  }

  /** What was bound, approximated and dropped. */
  get summary() {
    return this.#rig.summary;
  }

  /** Another actor that shares this one's geometry and materials. @param {{seed?: number}} [options] */
  async clone({ seed } = {}) {
    const { clone } = await import("three/addons/utils/SkeletonUtils.js");
    const { gltf, map } = this.#model;
    const twin = await Actor.bind(gltf, { object: clone(this.object), rigMap: map.write(), seed });
    twin.#ownsObject = true;
    return twin;
  }

  /** The model's node for a bone such as "head" or "rightHand", if it has one. @param {string} name */
  bone(name) {
    const { map, nodes, nodeNames } = this.#model;
    const link = map.bones.find(({ ours }) => ours === name);
    return link && nodes[nodeNames.indexOf(link.theirs)];
  }

  /** Where a target is now, as the commands of `character` take it. For an Actor, its eyes. @param {Target} target */
  point(target) {
    this.#place();
    return this.#pointOf(target);
  }

  /** Looks at a target and follows it as it moves, until it is given null. @param {Target | null} target */
  lookAt(target) {
    if (target === null) this.character.gaze.stop();
    else this.character.gaze.lookAt(this.point(target));
    this.#watched = target;
  }

  /** Walks to where a target is now. @param {Target} target */
  walkTo(target) {
    this.character.walk.to(this.point(target));
  }

  /** Steps round to face where a target is now. @param {Target} target */
  turnTo(target) {
    this.character.walk.face(this.point(target));
  }

  /**
   * Starts a line and its sound, in place of any other. `character.speech` stops, pauses, resumes and seeks both.
   * @param {Speakable} line A sound alone is spoken by analysis.
   * @returns {Promise<void>} Settled once the sound has begun, or the browser has refused it.
   */
  async say(line) {
    if (!this.#isDisposed) await this.#voice.say(line);
  }

  /** As `say`, once the lines before it have ended. Up to 30 may wait. @param {Speakable} line */
  async queue(line) {
    if (!this.#isDisposed) await this.#voice.queue(line);
  }

  /**
   * Moves the mouth to a microphone, or to a sound that you play, until `character.speech.stop()` or another line.
   * @param {MediaStream | AudioNode | HTMLMediaElement} source
   */
  async listen(source) {
    if (!this.#isDisposed) await this.#voice.listen(source);
  }

  /** Records its state now, and from here on all that it is told, by whatever route. */
  startRecording() {
    this.character.startRecording();
  }

  /** Ends the recording, and returns the text of a scenario, which `mien run` plays. */
  stopRecording() {
    return this.character.stopRecording();
  }

  /** Call it once a frame, after your mixer and before you render. @param {number} seconds Since the last frame. */
  update(seconds) {
    if (this.#isDisposed) return;
    if (!Number.isFinite(seconds)) throw new TypeError(`update takes the seconds since the last frame, not ${seconds}`);
    // A timer's first step can be negative, and a hidden tab's as long as you like.
    const step = Math.min(Math.max(seconds, 0), this.#voice.isFollowed ? LONGEST_SOUNDING_FRAME : Stage.LONGEST_STEP);
    // `advance` would compute a pose that is not used, so it is only there to throw the refusal.
    if (this.character.tryAdvance(step) !== Status.Ok) this.character.advance(step);
    this.#collectEvents();
    this.#voice.update();
    if (this.#place()) this.#pose(step);
    for (const event of this.#events.splice(0)) this.dispatchEvent(event);
  }

  /** Stops its sound and hands the model back. One made by `load` or `clone` is also removed and freed. */
  dispose() {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.character.speech.stop();
    this.#bones.release();
    this.#shapes.release();
    taken.delete(this.object);
    if (this.#ownsObject) free(this.object);
  }

  /** Tells the core where the object is. False if it has been scaled to nothing. */
  #place() {
    this.object.updateWorldMatrix(true, false);
    const scale = size.setFromMatrixScale(this.object.matrixWorld).y;
    if (scale < 1e-6) return false;
    this.object.matrixWorld.decompose(position, rotation, size);
    if (!(Math.abs(size.x / scale - 1) < 0.01 && Math.abs(size.z / scale - 1) < 0.01))
      throw new Error(`an Actor's scale in the world must be positive and the same on each axis: ${size.toArray()}`);
    if (Math.abs(scale / this.#scale - 1) > 1e-4) this.#refit(scale);
    const [place, turn] = [toVec3(position), toQuat(rotation.normalize())];
    this.object.parent?.matrixWorld.decompose(position, rotation, size);
    if (this.object.parent) this.#overlay.setParent(toVec3(position), toQuat(rotation.normalize()));
    this.#overlay.place(this.character, place, turn);
    return true;
  }

  /** @param {number} scale */
  #refit(scale) {
    const rig = this.#model.rigAt(scale);
    if (rig.problem) throw new Error(`at a scale of ${scale}, ${rig.problem}`);
    this.character.host.release();
    this.character.fit(rig);
    this.#rig = rig;
    this.#overlay = new Overlay(rig);
    this.#scale = scale;
  }

  /** @param {number} seconds */
  #pose(seconds) {
    const [overlay, { object, character }] = [this.#overlay, this];
    this.#bones.give(overlay, this.#scale);
    this.#shapes.give(overlay);
    if (this.#watched) character.gaze.track(this.#pointOf(this.#watched));
    this.#sense();
    overlay.solve(this.#rig, character);
    if (overlay.movesObject) {
      const parent = object.parent ? matrix.copy(object.parent.matrixWorld) : matrix.identity();
      put(object, parent, overlay.object.position, overlay.object.rotation);
    }
    this.#shapes.show(overlay);
    this.#bones.show(overlay, this.#scale, seconds, this.updatesWorld);
  }

  /** Casts the rays that walking asks for, and tells it where the others are. */
  #sense() {
    const { walk } = this.character;
    if (walk.isProbing) for (const object of this.ground) object.updateWorldMatrix(true, true);
    while (this.ground.length > 0 && walk.isProbing) {
      caster.ray.origin.copy(this.#overlay.inWorld(walk.probeStart));
      caster.far = caster.ray.origin.y - this.#overlay.inWorld(walk.probeEnd).y;
      const [hit] = caster.intersectObjects(this.ground);
      if (hit) walk.hit(this.#pointOf(hit.point));
      else walk.miss();
    }
    this.others.forEach((other, id) => {
      const object = other instanceof Actor ? other.object : other;
      if (object !== this.object) walk.avoid(id, this.#pointOf(object));
    });
  }

  /** @param {Target} target @returns {Vec3} */
  #pointOf(target) {
    if (target instanceof Actor) {
      const [left, right] = ["leftEye", "rightEye"]
        .map((eye) => this.#pointOf(target.bone(eye) ?? target.bone("head") ?? target.object));
      return left.lerp(right, 0.5);
    }
    const world = target instanceof Object3D ? target.getWorldPosition(position) : target;
    return this.#overlay.point(coordinates(world));
  }

  #collectEvents() {
    for (let event; (event = this.character.nextEvent()).kind !== EventKind.Nothing;) {
      this.#voice.notice(event.kind);
      this.#events.push({ type: Names.EVENT_KIND[event.kind], time: event.time, value: event.value });
    }
  }
}

/** @param {any} point */
function coordinates(point) {
  const [x, y, z] = point?.length === 3 ? Array.from(point) : [point?.x, point?.y, point?.z];
  if (![x, y, z].every(Number.isFinite))
    throw new TypeError(`expected an Actor, an Object3D or a point of three finite numbers, not ${point}`);
  return new Vec3(x, y, z);
}
