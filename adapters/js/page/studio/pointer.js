// The pointer as a place in the scene: something to look at, and somewhere to walk.
import { Plane, Raycaster, Vector2, Vector3 } from "three";
import { EventKind } from "../../generated/index.js";

/** @import { Character } from "../../generated/index.js" */

/** The pointer floats this share of the way from the camera to the face. */
const DEPTH = 0.5;
/** In the character's heights. A click near the horizon would otherwise be a long way off. */
const LONGEST_WALK = 3;

export class Pointer {
  /** From -1 to 1 across the canvas, while it is there. @private @type {Vector2 | undefined} */
  at;
  /** Whether it is on its way to a click. On arrival it turns to face the viewer. @private */
  isWalking = false;
  /** Whether the eyes were on it last frame. @private */
  isFollowed = false;
  /** @private */
  caster = new Raycaster();

  /** @param {import("../view.js").View} view @param {() => Character} character */
  constructor(view, character) {
    this.view = view;
    const canvas = view.renderer.domElement;
    const place = (/** @type {MouseEvent} */ event) =>
      new Vector2((2 * event.offsetX) / canvas.clientWidth - 1, 1 - (2 * event.offsetY) / canvas.clientHeight);
    canvas.onpointermove = (event) => (this.at = place(event));
    canvas.onpointerleave = () => (this.at = undefined);
    canvas.onclick = (event) => this.walk(character(), place(event));
  }

  /**
   * Call it each frame. With the pointer elsewhere, the character looks at the viewer.
   * @param {Character} character @param {boolean} isViewerSeen Whether a webcam says where the viewer is.
   */
  steer(character, isViewerSeen) {
    const { camera } = this.view;
    for (let event = character.nextEvent(); event.kind; event = character.nextEvent()) {
      if (event.kind === EventKind.WalkArrival && this.isWalking) {
        this.isWalking = false;
        character.walk.face(new Vector3(0, 0, 100).add(character.pose().root.position));
      }
    }
    if (character.walk.isWalking && this.isWalking) return;
    const reach = DEPTH * camera.position.distanceTo(camera.subject);
    if (!isViewerSeen) character.behaviour.address(camera.position);
    if (this.at) character.gaze.track(this.ray(this.at).at(reach, new Vector3()));
    else if (this.isFollowed) character.gaze.stop();
    this.isFollowed = Boolean(this.at);
  }

  /** @private @param {Character} character @param {Vector2} at */
  walk(character, at) {
    const build = this.view.cast?.build;
    const here = character.pose().root.position;
    const goal = this.ray(at).intersectPlane(new Plane(new Vector3(0, 1, 0), -here.y), new Vector3());
    // In a close shot the floor is out of sight, and a click is on the character.
    if (!goal || !build?.hasLegs || this.view.shot !== "full-body") return;
    character.walk.to(goal.sub(here).clampLength(0, LONGEST_WALK * build.height).add(here));
    character.gaze.stop();
    character.behaviour.dismiss();
    this.isWalking = true;
  }

  /** @private @param {Vector2} at */
  ray(at) {
    this.caster.setFromCamera(at, this.view.camera);
    return this.caster.ray;
  }
}
