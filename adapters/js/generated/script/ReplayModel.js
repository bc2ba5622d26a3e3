// Generated from mien/script/ReplayModel.hx. Do not edit.
import * as parts from "../parts.js";
import * as support from "../support.js";
import { Poser } from "../control/Poser.js";
import { Status } from "../control/Status.js";
import { ExposureSheet } from "../face/ExposureSheet.js";
import { Flipbook } from "../face/Flipbook.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Vec3 } from "../math/Vec3.js";
import { Avatar } from "../rig/Avatar.js";
import { Binder } from "../rig/Binder.js";
import { Overlay } from "../rig/Overlay.js";
import { Rig } from "../rig/Rig.js";
import { RigMap } from "../rig/RigMap.js";
import { RigPose } from "../rig/RigPose.js";

/**
 * The steps of a Replay that do what a host does with a model.
 *
 * `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT` and `shapes "name" ...` describe one, and `_fit` binds
 * it, with a rig map's text or without. `_retarget` logs the pose in its terms. `overlay POSITION ROTATION`, with a
 * position and a rotation more for each of the first nodes if the host has animated them, logs an Overlay's. `ride
 * POSITION ROTATION LIFT` does so for an object that a parent carries. `_capture` adds its nodes to a clip, which
 * `clip IS_CAPTURED` logs. `expose` adds the mouth to a sheet, which `drawings FPS DRAWN` logs.
 */
export class ReplayModel {
  _avatar = new Avatar();
  _rig = new Rig(new Avatar(), new RigMap());
  _overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
  _retargeter = new parts.loaded.Retargeter(new Avatar(), new RigMap());
  _sheet = new ExposureSheet();
  _poser = new Poser();

  /** The object, from its parent. */
  _seat = Placement.ORIGIN;

  play(name, n, texts, character, output) {
    const text = texts.length > 0 ? texts[0] : "";
    if (!ReplayModel._fits(name, n.length))
      return Status.Malformed;
    switch (name) {
      case "capture": this._capture(character); break;
      case "clip": {
        this._retargeter.isCaptured = n.length > 0 && n[0] !== 0.0;
        const clip = this._retargeter.finish(10.0);
        output.open(name);
        output.text(clip.problem === "" ? clip.write() : clip.problem);
        break;
      }
      case "drawings":
        output.open(name);
        for (const drawing of this._sheet.frames(n[0], support.toInt(n[1])))
          output.integer(drawing);
        break;
      case "expose": this._sheet.add(this._poser.localPose(character)); break;
      case "fit": this._fit(text, output); return character.tryFit(this._rig);
      case "node": {
        const place = ReplayModel._placementAt(n, 1);
        this._avatar.addNode(text, support.toInt(n[0]), place.position, place.rotation, new Vec3(n[8], n[9], n[10]),
          n[11] !== 0.0);
        break;
      }
      case "overlay": return this._lay(ReplayModel._placementAt(n, 0), n, 7, character, output);
      case "retarget": this._retarget(character, output); break;
      case "ride": return this._ride(n, character, output);
      case "shapes": {
        let index = 0;
        while (index < texts.length) {
          const shape = texts[index];
          index++;
          this._avatar.addShape(shape);
        }
        break;
      }
      default: return Status.UnknownName;
    }
    return Status.Ok;
  }

  /** Whether a step has as many numbers as it needs. */
  static _fits(name, count) {
    switch (name) {
      case "drawings": return count === 2;
      case "node": return count === 12;
      case "overlay": return count > 0 && ((count % 7) | 0) === 0;
      case "ride": return count > 7 && ((count % 7) | 0) === 1;
      default: return true;
    }
  }

  static _placementAt(n, i) {
    return new Placement(new Vec3(n[i], n[i + 1], n[i + 2]), new Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]));
  }

  _fit(text, output) {
    const map = Binder.bind(this._avatar);
    if (text !== "")
      map.read(text);
    const made = new Rig(this._avatar, map);
    this._rig = made;
    this._overlay = new Overlay(this._rig);
    const reverse = new parts.loaded.Retargeter(this._avatar, map);
    this._retargeter = reverse;
    this._avatar = new Avatar();
    const written = map.write();
    output.open("rig");
    output.text(this._rig.problem);
    output.text(written);
    output.text(this._rig.summary);
  }

  _retarget(character, output) {
    const result = new RigPose(this._rig);
    this._rig.apply(this._poser.pose(character), result);
    output.open("retarget");
    for (let i = 0; i < result.transforms.length; i++)
      output.number(result.transforms[i]);
    for (let i = 0; i < result.weights.length; i++)
      output.number(result.weights[i]);
  }

  _ride(n, character, output) {
    const floor = ReplayModel._placementAt(n, 0);
    this._overlay.setParent(floor.position, floor.rotation);
    const object = floor.child(this._seat.position.plus(new Vec3(0.0, n[7], 0.0)), this._seat.rotation);
    const status = this._lay(object, n, 8, character, output);
    const back = floor.rotation.inverse();
    this._seat = new Placement(back.rotate(this._overlay.object.position.minus(floor.position)),
      back.times(this._overlay.object.rotation));
    return status;
  }

  /** The animated nodes are in `n`, from `first` on. */
  _lay(object, n, first, character, output) {
    const status = this._overlay.place(character, object.position, object.rotation);
    for (let index = 0; index < support.toInt((n.length - first) / 7.0); index++) {
      const node = ReplayModel._placementAt(n, first + 7 * index);
      this._overlay.setNode(index, node.position, node.rotation);
      this._overlay.setShape(index, node.rotation.w);
    }
    this._overlay.solve(this._rig, character);
    output.open("overlay");
    output.flag(this._overlay.movesObject);
    output.integer(Flipbook.nearest(this._overlay.viseme, 0x5555));
    output.integer(this._overlay.viseme);
    for (const index of this._overlay.order)
      output.number(this._overlay.position(index).length() + this._overlay.rotation(index).w);
    for (let i = 0; i < this._overlay.weights.length; i++)
      output.number(this._overlay.weights[i]);
    return status;
  }

  _capture(character) {
    this._overlay.solve(this._rig, character);
    for (let index = 0; index < this._retargeter.nodes.length; index++) {
      const node = this._rig.nodes.indexOf(this._retargeter.nodes[index]);
      this._retargeter.setNode(index, this._overlay.position(node), this._overlay.rotation(node));
    }
    for (let shape = 0; shape < this._overlay.weights.length; shape++)
      this._retargeter.setShape(shape, this._overlay.weights[shape]);
    this._retargeter.addFrame();
  }
}
