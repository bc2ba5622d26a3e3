// Generated from mien/script/Replay.hx. Do not edit.
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Character } from "../Character.js";
import { Dispatcher } from "../Dispatcher.js";
import { EventKind } from "../EventKind.js";
import { Names } from "../Names.js";
import { Quat } from "../math/Quat.js";
import { SelfCheck } from "../math/SelfCheck.js";
import { Vec3 } from "../math/Vec3.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";
import { Avatar } from "../rig/Avatar.js";
import { Binder } from "../rig/Binder.js";
import { Overlay } from "../rig/Overlay.js";
import { Rig } from "../rig/Rig.js";
import { RigMap } from "../rig/RigMap.js";
import { RigPose } from "../rig/RigPose.js";
import { JsonCommand } from "./JsonCommand.js";
import { Record } from "./Record.js";
import { RecordText } from "./RecordText.js";
import { SelfTest } from "./SelfTest.js";
import { UtteranceFile } from "../speech/UtteranceFile.js";

/**
 * Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
 *
 * The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key"
 * VALUES`, an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the
 * self-check. `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the
 * SelfTest's report. After `start_recording`, `stop_recording` logs a scenario.
 *
 * For an avatar there are `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT`; `shapes "name" ...`; `_fit`,
 * with a rig map's text or without; and `_retarget`, which logs the pose in the avatar's terms. `overlay POSITION
 * ROTATION`, with a position and a rotation more for each of the first nodes if the host has animated them, logs an
 * Overlay's.
 */
export class Replay {
  /** The latest frame: its time, the face channels, then each bone in the world. */
  values = new Float64Array(1 + Pose.CHANNEL_COUNT + 7 * Skeleton.BONE_COUNT);
  _steps = new Record();
  _output = new Record();
  _character = new Character();
  _pending = new Record();
  _avatar = new Avatar();
  _rig = new Rig(new Avatar(), new RigMap());
  _overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
  _next = 0;

  constructor(script) {
    if (!RecordText.parse(script, this._steps)) {
      this._refuse("script", Status.Malformed);
      this._next = this._steps.keys.length;
    }
  }

  /** Plays on to the next frame and puts it in `values`. False when there are no more. */
  nextFrame() {
    while (this._next < this._steps.keys.length) {
      const name = this._steps.keys[this._next];
      const status = this._play(name, this._steps.entries[this._next].numbers.slice(),
        this._steps.entries[this._next].texts.slice());
      this._next++;
      if (status !== Status.Ok)
        this._refuse(name, status);
      this._logEvents();
      if (name === "frame") {
        this._capture(this._character.pose());
        return true;
      }
    }
    return false;
  }

  /** The refusals, events and snapshots so far, as the text of a Record. */
  log() {
    return RecordText.format(this._output);
  }

  _play(name, numbers, texts) {
    const number = numbers.length > 0 ? numbers[0] : 0.0;
    const text = texts.length > 0 ? texts[0] : "";
    switch (name) {
      case "advance": case "frame": return this._character.tryAdvanceTo(number);
      case "do": {
        const status = Dispatcher.run(this._character, text, this._pending);
        this._pending = new Record();
        return status;
      }
      case "exact":
        this._output.open(name);
        this._output.flag(SelfCheck.isExact());
        break;
      case "fit": return this._fit(text);
      case "json": {
        const command = new JsonCommand(text);
        command.run(this._character);
        this._note(name, command.problem);
        break;
      }
      case "line": {
        const file = new UtteranceFile(text);
        this._note(name, file.problem);
        return this._character.speech.trySay(file.utterance);
      }
      case "node": return this._addNode(text, numbers);
      case "overlay": return this._lay(numbers);
      case "restore": return this._character.tryRestore(text);
      case "retarget": this._retarget(); break;
      case "seed": this._character = new Character(support.toInt(number)); break;
      case "self_test": this._note(name, SelfTest.report()); break;
      case "shapes": {
        let index = 0;
        while (index < texts.length) {
          const shape = texts[index];
          index++;
          this._avatar.addShape(shape);
        }
        break;
      }
      case "snapshot": this._note(name, this._character.snapshot()); break;
      case "start_recording": this._character.startRecording(); break;
      case "stop_recording": {
        const scenario = this._character.stopRecording();
        this._note("recording", scenario);
        break;
      }
      case "with": {
        this._pending.open(text);
        const end = numbers.length;
        for (let i = 0; i < end; i++)
          this._pending.number(numbers[i]);
        const end2 = texts.length;
        for (let i = 1; i < end2; i++)
          this._pending.text(texts[i]);
        break;
      }
      default: return Status.UnknownName;
    }
    return Status.Ok;
  }

  _addNode(name, n) {
    if (n.length !== 12)
      return Status.Malformed;
    const rotation = new Quat(n[4], n[5], n[6], n[7]);
    this._avatar.addNode(name, support.toInt(n[0]), new Vec3(n[1], n[2], n[3]), rotation, new Vec3(n[8], n[9], n[10]),
      n[11] !== 0.0);
    return Status.Ok;
  }

  _fit(text) {
    const map = Binder.bind(this._avatar);
    if (text !== "")
      map.read(text);
    const made = new Rig(this._avatar, map);
    this._rig = made;
    this._overlay = new Overlay(this._rig);
    this._avatar = new Avatar();
    const written = map.write();
    this._output.open("rig");
    this._output.text(this._rig.problem);
    this._output.text(written);
    this._output.text(this._rig.summary);
    return this._character.tryFit(this._rig);
  }

  _retarget() {
    const result = new RigPose(this._rig);
    this._rig.apply(this._character.pose(), result);
    this._output.open("retarget");
    for (let i = 0; i < result.transforms.length; i++)
      this._output.number(result.transforms[i]);
    for (let i = 0; i < result.weights.length; i++)
      this._output.number(result.weights[i]);
  }

  _lay(n) {
    if (n.length === 0 || ((n.length % 7) | 0) !== 0)
      return Status.Malformed;
    const status = this._overlay.place(this._character, new Vec3(n[0], n[1], n[2]), new Quat(n[3], n[4], n[5], n[6]));
    for (let index = 0; index < support.toInt(n.length / 7.0) - 1; index++) {
      const i = 7 * index + 7;
      this._overlay.setNode(index, new Vec3(n[i], n[i + 1], n[i + 2]),
        new Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]));
      this._overlay.setShape(index, n[i + 6]);
    }
    this._overlay.solve(this._rig, this._character);
    this._output.open("overlay");
    this._output.flag(this._overlay.movesObject);
    this._output.integer(this._overlay.viseme);
    for (const index of this._overlay.order)
      this._output.number(this._overlay.position(index).length() + this._overlay.rotation(index).w);
    for (let i = 0; i < this._overlay.weights.length; i++)
      this._output.number(this._overlay.weights[i]);
    return status;
  }

  _note(key, text) {
    this._output.open(key);
    this._output.text(text);
  }

  _refuse(name, status) {
    this._output.open("refused");
    this._output.integer(this._next);
    this._output.text(name);
    this._output.text(Names.STATUS[status]);
  }

  _logEvents() {
    while (true) {
      const event = this._character.nextEvent();
      if (event.kind === EventKind.Nothing)
        return;
      this._output.open("event");
      this._output.number(event.time);
      this._output.integer(event.value);
      this._output.text(Names.EVENT_KIND[event.kind]);
    }
  }

  _capture(pose) {
    this.values[0] = pose.time;
    for (let i = 0; i < pose.face.length; i++)
      this.values[1 + i] = pose.face[i];
    for (let i = 0; i < pose.world.length; i++)
      this.values[1 + pose.face.length + i] = pose.world[i];
  }
}
