// Generated from mien/script/Replay.hx. Do not edit.
import * as parts from "../parts.js";
import * as support from "../support.js";
import { Status } from "../control/Status.js";
import { Character } from "../Character.js";
import { Dispatcher } from "../Dispatcher.js";
import { EventKind } from "../EventKind.js";
import { Names } from "../Names.js";
import { SelfCheck } from "../math/SelfCheck.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";
import { JsonCommand } from "./JsonCommand.js";
import { Record } from "./Record.js";
import { RecordText } from "./RecordText.js";
import { ReplayModel } from "./ReplayModel.js";
import { SelfTest } from "./SelfTest.js";
import { UtteranceFile } from "../speech/UtteranceFile.js";

/**
 * Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
 *
 * The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key"
 * VALUES`, an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the
 * self-check. `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the
 * SelfTest's report. After `start_recording`, `stop_recording` logs a scenario. `revive` restores a snapshot of
 * this moment, `markup IS_LENIENT "text"` logs what a Script makes of it, and `readouts` logs the character's
 * texts.
 *
 * ReplayModel has the steps for an avatar.
 */
export class Replay {
  /** The latest frame: its time, the face channels, then each bone in the world. */
  values = new Float64Array(1 + Pose.CHANNEL_COUNT + 7 * Skeleton.BONE_COUNT);
  _steps = new Record();
  _output = new Record();
  _character = new Character();
  _pending = new Record();
  _model = new ReplayModel();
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
      case "markup": this._readMarkup(text, number !== 0.0); break;
      case "readouts": this._logReadouts(); break;
      case "restore": return this._restore(text);
      case "revive": {
        const saved = this._character.snapshot();
        return this._restore(saved);
      }
      case "seed": this._character = new Character(support.toInt(number)); break;
      case "self_test": this._note(name, SelfTest.report()); break;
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
      default: return this._model.play(name, numbers, texts, this._character, this._output);
    }
    return Status.Ok;
  }

  _restore(text) {
    const status = this._character.tryRestore(text);
    if (this._character.refusedKey !== "")
      this._note("culprit", this._character.refusedKey);
    return status;
  }

  _readMarkup(text, isLenient) {
    const script = new parts.loaded.Script();
    script.read(text, isLenient);
    this._note("markup", script.problem);
    this._output.text(script.write());
    this._output.text(script.part(1, 3).write());
    this._output.text(parts.loaded.Script.escape(text));
  }

  /** The texts that commands leave for the host. */
  _logReadouts() {
    this._note("readouts", this._character.act.problem);
    this._output.integer(this._character.act.problemLine);
    this._output.integer(this._character.act.problemColumn);
    this._output.text(this._character.act.prepared);
    this._output.text(this._character.act.latestMark);
    this._output.text(this._character.bml.problem);
    for (const message of this._character.bml.feedback)
      this._output.text(message);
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
