// Generated from mien/generated/Values.hx. Do not edit.
import { Arc } from "./body/Arc.js";
import { Carriage } from "./body/Carriage.js";
import { Flight } from "./body/Flight.js";
import { Foot } from "./body/Foot.js";
import { Footing } from "./body/Footing.js";
import { Loan } from "./body/Loan.js";
import { Mover } from "./body/Mover.js";
import { Obstacle } from "./body/Obstacle.js";
import { Signal } from "./control/Signal.js";
import { Ingredient } from "./face/Ingredient.js";
import { Lid } from "./face/Lid.js";
import { Angles } from "./gaze/Angles.js";
import { Saccade } from "./gaze/Saccade.js";
import { Placement } from "./math/Placement.js";
import { Quat } from "./math/Quat.js";
import { Vec3 } from "./math/Vec3.js";
import { Channel } from "./pose/Channel.js";
import { Cue } from "./speech/Cue.js";
import { MapEntry } from "./speech/MapEntry.js";
import { Phone } from "./speech/Phone.js";
import { Segment } from "./speech/Segment.js";
import { Sound } from "./speech/Sound.js";
import { Viseme } from "./speech/Viseme.js";
import { Vowel } from "./speech/Vowel.js";

/** Stores plain values and lists of them in a Record, or reads them back. */
export class Values {
  static buffer(record, items) {
    for (let i = 0; i < items.length; i++)
      items[i] = record.number(items[i]);
  }

  static vec3(record, given) {
    const x = record.number(given.x);
    const y = record.number(given.y);
    const z = record.number(given.z);
    return new Vec3(x, y, z);
  }

  static placement(record, given) {
    const position = Values.vec3(record, given.position);
    const rotation = Values.quat(record, given.rotation);
    return new Placement(position, rotation);
  }

  static quat(record, given) {
    const x = record.number(given.x);
    const y = record.number(given.y);
    const z = record.number(given.z);
    const w = record.number(given.w);
    return new Quat(x, y, z, w);
  }

  static signal(record, given) {
    record._limit(0.0, 2000000000.0);
    const code = record.integer(given.code);
    record._limit();
    const time = record.number(given.time);
    const value = record.integer(given.value);
    return new Signal(code, time, value);
  }

  static foot(record, given) {
    const ball = Values.vec3(record, given.ball);
    const heading = record.number(given.heading);
    const pitch = record.number(given.pitch);
    const toeBend = record.number(given.toeBend);
    return new Foot(ball, heading, pitch, toeBend);
  }

  static footing(record, given) {
    const slope = Values.vec3(record, given.slope);
    const shift = Values.vec3(record, given.shift);
    return new Footing(slope, shift);
  }

  static carriage(record, given) {
    const shift = record.number(given.shift);
    const dip = record.number(given.dip);
    const swing = record.number(given.swing);
    const pace = record.number(given.pace);
    return new Carriage(shift, dip, swing, pace);
  }

  static arc(record, given) {
    const early = record.number(given.early);
    const late = record.number(given.late);
    const start = record.number(given.start);
    const end = record.number(given.end);
    return new Arc(early, late, start, end);
  }

  static flight(record, given) {
    const foot = Values.vec3(record, given.foot);
    const span = Values.vec3(record, given.span);
    const width = record.number(given.width);
    record._limit(0.0, 1000.0);
    const steps = record.integer(given.steps);
    record._limit();
    return new Flight(foot, span, width, steps);
  }

  static obstacle(record, given) {
    const start = Values.vec3(record, given.start);
    const end = Values.vec3(record, given.end);
    const radius = record.number(given.radius);
    return new Obstacle(start, end, radius);
  }

  static mover(record, given) {
    const position = Values.vec3(record, given.position);
    const velocity = Values.vec3(record, given.velocity);
    const sampled = record.number(given.sampled);
    return new Mover(position, velocity, sampled);
  }

  static loan(record, given) {
    record._limit(0.0, 1.0);
    const before = record.number(given.before);
    record._limit();
    record._limit(0.0, 1.0);
    const after = record.number(given.after);
    record._limit();
    const isStepping = record.flag(given.isStepping);
    const moved = Values.placement(record, given.moved);
    return new Loan(before, after, isStepping, moved);
  }

  static cue(record, given) {
    const sound = Values.sound(record, given.sound);
    const start = record.number(given.start);
    const end = record.number(given.end);
    record._limit(0.0, 2000000000.0);
    const index = record.integer(given.index);
    record._limit();
    const count = record.integer(given.count);
    return new Cue(sound, start, end, index, count);
  }

  static sound(record, given) {
    const viseme = record.choice(given.viseme, 15);
    const strength = record.number(given.strength);
    return new Sound(viseme, strength);
  }

  static phone(record, given) {
    const symbol = record.text(given.symbol);
    const start = record.number(given.start);
    const end = record.number(given.end);
    return new Phone(symbol, start, end);
  }

  static angles(record, given) {
    const yaw = record.number(given.yaw);
    const pitch = record.number(given.pitch);
    return new Angles(yaw, pitch);
  }

  static saccade(record, given) {
    const start = record.number(given.start);
    const amplitude = record.number(given.amplitude);
    const origin = Values.vec3(record, given.origin);
    const originSide = record.number(given.originSide);
    const originHold = record.number(given.originHold);
    return new Saccade(start, amplitude, origin, originSide, originHold);
  }

  static ingredient(record, given) {
    const expression = record.text(given.expression);
    const channel = record.choice(given.channel, 67);
    const weight = record.number(given.weight);
    return new Ingredient(expression, channel, weight);
  }

  static mapEntry(record, given) {
    const language = record.text(given.language);
    const phone = record.text(given.phone);
    const sound = Values.sound(record, given.sound);
    const glide = record.choice(given.glide, 15);
    return new MapEntry(language, phone, sound, glide);
  }

  static segment(record, given) {
    const sound = Values.sound(record, given.sound);
    const start = record.number(given.start);
    const end = record.number(given.end);
    const lipsFree = record.number(given.lipsFree);
    return new Segment(sound, start, end, lipsFree);
  }

  static vowel(record, given) {
    const time = record.number(given.time);
    const weight = record.number(given.weight);
    return new Vowel(time, weight);
  }

  static lid(record, given) {
    const start = record.number(given.start);
    const initial = record.number(given.initial);
    const depth = record.number(given.depth);
    const closing = record.number(given.closing);
    const holding = record.number(given.holding);
    const opening = record.number(given.opening);
    return new Lid(start, initial, depth, closing, holding, opening);
  }

  static listOfVec3(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.vec3(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.vec3(record, new Vec3(0.0, 0.0, 0.0)));
  }

  static listOfString(record, items) {
    if (record.isReading)
      items.length = 0;
    const end = items.length;
    for (let i = 0; i < end; i++)
      record.text(items[i]);
    while (record.isReading && record.hasMore())
      items.push(record.text(""));
  }

  static listOfSignal(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.signal(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.signal(record, new Signal(0, 0.0, 0)));
  }

  static listOfInt(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      record.integer(items[i]);
    while (record.isReading && record.hasMore())
      items.push(record.integer(0));
  }

  static listOfFloat(record, items) {
    if (record.isReading)
      items.length = 0;
    const end = items.length;
    for (let i = 0; i < end; i++)
      record.number(items[i]);
    while (record.isReading && record.hasMore())
      items.push(record.number(0.0));
  }

  static listOfQuat(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.quat(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0)));
  }

  static listOfBool(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      record.flag(items[i]);
    while (record.isReading && record.hasMore())
      items.push(record.flag(false));
  }

  static listOfPlacement(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.placement(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.placement(record, new Placement(new Vec3(0.0, 0.0, 0.0), new Quat(0.0, 0.0, 0.0, 0.0))));
  }

  static listOfFoot(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.foot(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.foot(record, new Foot(new Vec3(0.0, 0.0, 0.0), 0.0, 0.0, 0.0)));
  }

  static listOfFlight(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.flight(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.flight(record, new Flight(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0, 0)));
  }

  static listOfObstacle(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.obstacle(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.obstacle(record, new Obstacle(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
  }

  static listOfMover(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.mover(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.mover(record, new Mover(new Vec3(0.0, 0.0, 0.0), new Vec3(0.0, 0.0, 0.0), 0.0)));
  }

  static listOfChannel(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      record.choice(items[i], 67);
    while (record.isReading && record.hasMore())
      items.push(record.choice(Channel.EyeBlinkLeft, 67));
  }

  static listOfCue(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.cue(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.cue(record, new Cue(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0, 0)));
  }

  static listOfPhone(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.phone(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.phone(record, new Phone("", 0.0, 0.0)));
  }

  static listOfIngredient(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.ingredient(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.ingredient(record, new Ingredient("", Channel.EyeBlinkLeft, 0.0)));
  }

  static listOfMapEntry(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.mapEntry(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.mapEntry(record, new MapEntry("", "", new Sound(Viseme.Sil, 0.0), Viseme.Sil)));
  }

  static listOfSegment(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.segment(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.segment(record, new Segment(new Sound(Viseme.Sil, 0.0), 0.0, 0.0, 0.0)));
  }

  static listOfVowel(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      Values.vowel(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(Values.vowel(record, new Vowel(0.0, 0.0)));
  }
}
