// Generated from the controllers' metadata. Do not edit.
// Turns what a caller gives into what the core expects, and a refusal into an exception.
import { Status } from "./control/Status.js";

const REASONS = {
  [Status.OutOfRange]: "A number is not finite, or lies outside its range.",
  [Status.TimeReversed]: "Time cannot run backwards.",
  [Status.UnknownName]: "A name is not known.",
  [Status.MissingArgument]: "A required argument is missing.",
  [Status.Malformed]: "An argument has the wrong kind or number of values.",
  [Status.WrongLength]: "A list is empty, or longer than its limit.",
  [Status.OutOfOrder]: "A phone ends before it starts.",
  [Status.Damaged]: "This is not a snapshot, or it has been cut short or altered.",
  [Status.NewerVersion]: "It was saved by a newer Mien.",
  [Status.NotOpen]: "No line is open to add this to. Call `begin` first for timings, or `listen` for audio.",
  [Status.MissingClip]: "The snapshot needs a clip that this character has not been given. Add it first.",
  [Status.NoSteps]: "A clip has no left and right step that walk forward, or that turn the way it is meant to.",
};

const LIMITS = {
  "advance": "up to 3600 s a call",
  "advance_to": "up to 3600 s a call",
  "act.say": "seconds: 0 to 14400 s",
  "act.place": "point: x, y, z in metres, each within 1000000 of zero",
  "host.set_root": "position: x, y, z in metres, each within 1000000 of zero; rotation: a unit quaternion x, y, z, w",
  "host.set_bone": "rotation: a unit quaternion x, y, z, w",
  "host.set_hips": "position: x, y, z in metres, each within 1000000 of zero",
  "host.set_channel": "value: 0 to 1",
  "behaviour.address": "point: x, y, z in metres, each within 1000000 of zero",
  "behaviour.notice": "point: x, y, z in metres, each within 1000000 of zero; weight: 0 to 100",
  "clips.play": "speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s",
  "clips.adjust": "speed: 0 to 10; weight: 0 to 1; fade: 0 to 10 s",
  "clips.stop": "fade: 0 to 10 s",
  "clips.stop_track": "fade: 0 to 10 s",
  "walk.to": "point: x, y, z in metres, each within 1000000 of zero",
  "walk.follow": "points: x, y, z in metres, each within 1000000 of zero",
  "walk.face": "point: x, y, z in metres, each within 1000000 of zero",
  "walk.turn": "angle: -360 to 360 degrees",
  "walk.pursue": "point: x, y, z in metres, each within 1000000 of zero; distance: 0.3 to 100 m",
  "walk.place": "point: x, y, z in metres, each within 1000000 of zero; heading: -360 to 360 degrees",
  "walk.add_ramp": "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; width: 0.1 to 10000 m",
  "walk.add_stairs": "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; width: 0.1 to 10000 m; steps: 1 to 1000",
  "walk.set_heights": "points: x, y, z in metres, each within 1000000 of zero; columns: 2 to 5000",
  "walk.hit": "point: x, y, z in metres, each within 1000000 of zero",
  "walk.add_obstacle": "point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 1000 m",
  "walk.add_wall": "start: x, y, z in metres, each within 1000000 of zero; end: x, y, z in metres, each within 1000000 of zero; thickness: 0 to 2000 m",
  "walk.avoid": "id: 0 to 1e+06; point: x, y, z in metres, each within 1000000 of zero; radius: 0 to 10 m",
  "bml.voice": "index: 0 to 100000; seconds: 0 to 14400 s",
  "emotion.feel": "strength: 0 to 1; seconds: 0 to 86400 s",
  "emotion.impulse": "pleasure: -2 to 2; arousal: -2 to 2; dominance: -2 to 2",
  "gesture.wave": "amount: 0 to 2; seconds: 0 to 86400 s",
  "gesture.shrug": "amount: 0 to 2; seconds: 0 to 86400 s",
  "gesture.beat": "amount: 0 to 2",
  "gesture.nod": "amount: 0 to 2; seconds: 0 to 86400 s",
  "gesture.shake": "amount: 0 to 2; seconds: 0 to 86400 s",
  "gesture.tilt": "amount: 0 to 2; seconds: 0 to 86400 s",
  "gesture.sign": "seconds: 0 to 86400 s",
  "gesture.shape": "seconds: 0 to 86400 s",
  "gaze.look_at": "point: x, y, z in metres, each within 1000000 of zero",
  "gaze.track": "point: x, y, z in metres, each within 1000000 of zero",
  "gaze.glance": "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
  "point.at": "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
  "point.reach": "point: x, y, z in metres, each within 1000000 of zero; seconds: 0 to 86400 s",
  "face.express": "strength: 0 to 1; rise: 0 to 60 s; sustain: 0 to 86400 s; decay: 0 to 60 s",
  "face.relax": "seconds: 0 to 60 s",
  "face.define": "weight: 0 to 1",
  "speech.say": "audio_seconds: 0 to 14400 s",
  "speech.say_text": "seconds: 0 to 14400 s",
  "speech.queue": "audio_seconds: 0 to 14400 s",
  "speech.append": "audio_seconds: 0 to 14400 s",
  "speech.listen": "sample_rate: 8000 to 48000 Hz",
  "speech.hear": "samples: mono audio from -1 to 1, so divide 16-bit numbers by 32768",
  "speech.seek": "seconds: 0 to 14400 s",
  "speech.sync": "seconds: 0 to 14400 s",
  "speech.map_phone": "strength: 0 to 1",
  "blink.wink": "seconds: 0 to 60 s",
};

/** A command or a setting refused its arguments, and changed nothing. */
export class CommandError extends Error {
  name = "CommandError";

  constructor(message, status = Status.Malformed) {
    super(message);
    this.status = status;
  }
}

export function requireOk(status, command, problem = "") {
  if (status === Status.Ok)
    return;
  // A range is checked before the command runs, so its controller's problem may then be an earlier one.
  if (problem && status !== Status.OutOfRange)
    throw new CommandError(`${command}: ${problem}`, status);
  const limits = status === Status.OutOfRange && command in LIMITS ? ` (${LIMITS[command]})` : "";
  throw new CommandError(`${command}: ${REASONS[status]}${limits}`, status);
}

function expect(isRight, given, wanted) {
  if (!isRight)
    throw new CommandError(`expected ${wanted}, not ${String(given).slice(0, 80)}`);
  return given;
}

export const number = (given) => expect(typeof given === "number", given, "a number");
export const integer = (given) => expect(given === (number(given) | 0), given, "a whole number that fits in 32 bits");
export const boolean = (given) => expect(typeof given === "boolean", given, "true or false");
export const string = (given) => expect(typeof given === "string", given, "a string");
export const instance = (given, kind) => expect(given instanceof kind, given, `an instance of ${kind.name}`);

/** A point, a rotation or a phone, from an array or from any object with its fields, such as one of three.js. */
export function value(given, kind, ...fields) {
  const isList = typeof given?.length === "number";
  const items = Array.isArray(given) ? given : isList ? Array.from(given) : fields.map((field) => given?.[field]);
  const isPhone = fields[0] === "symbol";
  let isRight = items.length === fields.length;
  for (let i = 0; isRight && i < items.length; i++)
    isRight = isPhone && i === 0 ? typeof items[i] === "string" : typeof items[i] === "number";
  if (!isRight)
    expect(false, given, `${isPhone ? "a text and 2" : fields.length} numbers (${fields.join(", ")})`);
  return new kind(...items);
}

/** A member of an enum, or its name in any casing. */
export function member(given, kind) {
  if (typeof given !== "string")
    return integer(given);
  const spelling = given.replaceAll("_", "").toLowerCase();
  const name = Object.keys(kind).find((known) => known.toLowerCase() === spelling);
  if (name === undefined)
    throw new CommandError(`"${given}" is none of ${Object.keys(kind).join(", ")}`, Status.UnknownName);
  return kind[name];
}

export function within(given, low, high, setting) {
  if (!(given >= low && given <= high))
    throw new CommandError(`${setting} must be from ${low} to ${high}, not ${given}`, Status.OutOfRange);
  return given;
}
