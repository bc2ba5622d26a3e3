// The character beside its slide. The camera is fixed and square on to the slide's plane, so that plane is a rectangle
// in the picture: the slide is drawn there as a plain image, and each point of it has one place in the world.
import { PerspectiveCamera, Vector3 } from "three";
import { Quat, Vec3 } from "../../generated/index.js";
import { Playback } from "../playback.js";
import { eyesOf } from "../shots.js";
import { ASPECT, PRESENTER, within } from "./layout.js";

/** @import { Box } from "./layout.js" */
/** @import { Speech } from "./talk.js" */

// In the character's heights: what the picture spans, the camera's distance, and how far forward the slide's plane is.
// From behind the character, a slide would turn its face away from the audience.
const SPAN = 1.14;
const DISTANCE = 3.5;
const FORWARD = 0.42;

/** It stands turned a little toward its slide, in radians. */
const STANCE = 0.26;

export class Stage {
  camera = new PerspectiveCamera();

  /**
   * @param {import("../view.js").View} view With its avatar loaded.
   * @param {import("../playback.js").Script} opening @param {Box} slide Where the slides are in the picture.
   */
  constructor(view, opening, slide) {
    const { puppet, build } = /** @type {NonNullable<typeof view.cast>} */ (view.cast);
    this.view = view;
    this.puppet = puppet;
    this.slide = slide;
    this.playback = new Playback(opening, puppet.rig);
    this.character = this.playback.character;
    this.height = build.height;
    // Its shadows stay, but the floor itself would be drawn over the slide.
    view.floor.ground.visible = false;

    const eyes = eyesOf(this.character.pose()).y;
    // A head or a bust is too wide to fill the picture's height.
    const tall = Math.max(SPAN * build.height, build.hasLegs ? 0 : build.width / (1.3 * PRESENTER * ASPECT));
    const top = build.crown + 0.4 * (tall - build.height);
    const distance = (DISTANCE * tall) / SPAN;
    this.depth = (FORWARD * tall) / SPAN;
    // The lens is shifted instead of the camera turned, so the character can still meet the viewer's eye.
    const [left, right] = [-PRESENTER * tall * ASPECT, (1 - PRESENTER) * tall * ASPECT];
    const near = 0.05;
    this.camera.position.set(0, eyes, distance);
    this.camera.projectionMatrix.makePerspective(near * left, near * right, near * top, near * (top - tall), near * distance, 10 * distance);
    this.camera.projectionMatrixInverse.copy(this.camera.projectionMatrix).invert();
    this.camera.updateMatrixWorld();

    this.playback.playTo(0);
    const viewer = new Vec3(0, eyes, distance);
    this.character.act.place("viewer", viewer);
    this.character.behaviour.address(viewer);
    this.reset();
  }

  /** Drops whatever it was doing, and stands on its spot. */
  reset() {
    const { speech, point, gesture, clips, host } = this.character;
    for (const controller of [speech, point, gesture, clips]) controller.stop();
    host.setRoot(new Vec3(0, 0, 0), Quat.aboutY(STANCE));
  }

  /** @param {Speech} speech */
  begin(speech) {
    const { character } = this;
    character.point.stop();
    for (const [name, box] of Object.entries(speech.places)) character.act.place(name, this.placeOf(box));
    // An earlier `turn` or `walk` may have left it facing away.
    const { position, rotation } = character.pose().root;
    if (!character.walk.isWalking && Math.abs(rotation.forward().yaw() - STANCE) > 0.3)
      character.walk.face(position.plus(Quat.aboutY(STANCE).forward()));
    this.playback.begin({ ...this.playback.script, ...speech });
    this.playback.playTo(0, character.time);
  }

  /** Poses the avatar. */
  show() {
    const pose = this.character.pose();
    this.puppet.apply(pose);
    this.view.floor.follow(pose, this.height);
  }

  draw() {
    this.view.renderer.render(this.view.scene, this.camera);
  }

  /** The point of the slide's plane that is seen at the middle of a shape. @private @param {Box} box */
  placeOf(box) {
    const [left, top, right, bottom] = within(this.slide, box);
    const eye = this.camera.position;
    const ray = new Vector3(left + right - 1, 1 - top - bottom, 0).unproject(this.camera).sub(eye);
    const { x, y, z } = ray.multiplyScalar((this.depth - eye.z) / ray.z).add(eye);
    return new Vec3(x, y, z);
  }
}
