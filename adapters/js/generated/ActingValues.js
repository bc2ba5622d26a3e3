// Generated from mien/generated/Values.hx. Do not edit.
import { Spot } from "./act/Spot.js";
import { Stress } from "./behaviour/Stress.js";
import { BmlMessage } from "./bml/BmlMessage.js";
import { BmlNews } from "./bml/BmlNews.js";
import { BmlSpan } from "./bml/BmlSpan.js";
import { BmlWarning } from "./bml/BmlWarning.js";
import { Clip } from "./clips/Clip.js";
import { EventQueue } from "./control/EventQueue.js";
import { Values } from "./Values.js";
import { GesturePlan } from "./gesture/GesturePlan.js";
import { Hand } from "./gesture/Hand.js";
import { HandShape } from "./gesture/HandShape.js";
import { Move } from "./gesture/Move.js";
import { PointPlan } from "./gesture/PointPlan.js";
import { Pronunciation } from "./markup/Pronunciation.js";
import { Vec3 } from "./math/Vec3.js";

export class ActingValues {
  static spot(record, given) {
    const index = record.integer(given.index);
    const point = Values.vec3(record, given.point);
    const isDirection = record.flag(given.isDirection);
    return new Spot(index, point, isDirection);
  }

  static pronunciation(record, given) {
    const written = record.text(given.written);
    const spoken = record.text(given.spoken);
    const context = record.text(given.context);
    const since = record.integer(given.since);
    return new Pronunciation(written, spoken, context, since);
  }

  static stress(record, given) {
    const time = record.number(given.time);
    const end = record.number(given.end);
    const weight = record.number(given.weight);
    return new Stress(time, end, weight);
  }

  static bmlWarning(record, given) {
    const type = record.text(given.type);
    const text = record.text(given.text);
    return new BmlWarning(type, text);
  }

  static bmlSpan(record, given) {
    const least = record.number(given.least);
    const natural = record.number(given.natural);
    const most = record.number(given.most);
    return new BmlSpan(least, natural, most);
  }

  static bmlMessage(record, given) {
    const code = record.choice(given.code, 6);
    const value = record.integer(given.value);
    const time = record.number(given.time);
    const xml = record.text(given.xml);
    const ticket = record.integer(given.ticket);
    return new BmlMessage(code, value, time, xml, ticket);
  }

  static gesturePlan(record, given) {
    const move = record.choice(given.move, 7);
    const hand = record.choice(given.hand, 4);
    const shape = record.choice(given.shape, 9);
    const isExplicit = record.flag(given.isExplicit);
    const amount = record.number(given.amount);
    const stroke = record.number(given.stroke);
    record._limit(-1000000000000000.0, EventQueue.NEVER);
    const hold = record.number(given.hold);
    record._limit();
    return new GesturePlan(move, hand, shape, isExplicit, amount, stroke, hold);
  }

  static pointPlan(record, given) {
    const target = Values.vec3(record, given.target);
    const hand = record.choice(given.hand, 4);
    const reaches = record.flag(given.reaches);
    const stroke = record.number(given.stroke);
    record._limit(-1000000000000000.0, EventQueue.NEVER);
    const release = record.number(given.release);
    record._limit();
    return new PointPlan(target, hand, reaches, stroke, release);
  }

  static listOfPronunciation(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.pronunciation(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.pronunciation(record, new Pronunciation("", "", "", 0)));
  }

  static listOfStress(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.stress(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.stress(record, new Stress(0.0, 0.0, 0.0)));
  }

  static listOfClip(record, items) {
    if (record.isReading)
      items.length = 0;
    const end = items.length;
    for (let i = 0; i < end; i++)
      record._clip(items[i]);
    while (record.isReading && record.hasMore())
      items.push(record._clip(Clip.read("")));
  }

  static listOfBmlWarning(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.bmlWarning(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.bmlWarning(record, new BmlWarning("", "")));
  }

  static listOfBmlSpan(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.bmlSpan(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.bmlSpan(record, new BmlSpan(0.0, 0.0, 0.0)));
  }

  static listOfBmlMessage(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.bmlMessage(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.bmlMessage(record, new BmlMessage(BmlNews.Prediction, 0, 0.0, "", 0)));
  }

  static listOfGesturePlan(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.gesturePlan(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.gesturePlan(record,
        new GesturePlan(Move.Wave, Hand.Auto, HandShape.Relaxed, false, 0.0, 0.0, 0.0)));
  }

  static listOfPointPlan(record, items) {
    if (record.isReading)
      items.length = 0;
    for (let i = 0; i < items.length; i++)
      ActingValues.pointPlan(record, items[i]);
    while (record.isReading && record.hasMore())
      items.push(ActingValues.pointPlan(record, new PointPlan(new Vec3(0.0, 0.0, 0.0), Hand.Auto, false, 0.0, 0.0)));
  }
}
