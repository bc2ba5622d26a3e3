// Generated from mien/rig/FaceRig.hx. Do not edit.
import { Names } from "../Names.js";
import { Noise } from "../math/Noise.js";
import { Scalar } from "../math/Scalar.js";
import { Channel } from "../pose/Channel.js";
import { Part } from "../pose/Part.js";
import { Drive } from "./Drive.js";
import { Link } from "./Link.js";
import { Nearest } from "./Nearest.js";
import { Words } from "./Words.js";
import { Json } from "../script/Json.js";

/** Turns the face's channels and expressions into the weights of an avatar's shapes. */
export class FaceRig {
  speech = "none";
  _channels = [];
  _expressions = [];

  /** The drives by which a host's own weight for a shape can be read as a channel, and those of every other shape. */
  _direct = [];
  _indirect = [];

  /** Returns what is wrong with the map, or "". With `turnsEyes`, the eyeLook channels are left out. */
  build(avatar, map, turnsEyes, hasJaw) {
    const links = [];
    for (const link of map.face)
      links.push(new Link(link.ours, link.theirs, FaceRig._shareOf(link, map)));
    for (const link of map.approximated)
      links.push(link);
    const spoken = [];
    let opensJaw = false;
    for (const link of links) {
      if (!Names.CHANNEL.includes(link.ours))
        return Json.quoted(link.ours) + " is no channel";
      if (Names.CHANNEL.indexOf(link.ours) >= Channel.VisemePP + 0)
        spoken.push(link.theirs);
      opensJaw = opensJaw || link.ours === "jawOpen";
    }
    const best = spoken.length > 0 ? "visemes" : opensJaw ? "arkit" : hasJaw ? "jaw" : "none";
    this.speech = map.speech === "" || map.speech === "none" ? best : map.speech;

    for (let index = 0; index < links.length; index++) {
      const link = links[index];
      const channel = Names.CHANNEL.indexOf(link.ours);
      const part = Part.ofChannel(channel);
      const isViseme = channel >= Channel.VisemeSil;
      if (!avatar.shapeNames.includes(link.theirs))
        return FaceRig._missing(avatar, link);
      if ((isViseme && this.speech !== "visemes") || (part === Part.EYES && turnsEyes))
        continue;
      const opensMouth = !isViseme && spoken.includes(link.theirs);
      this._channels.push(new Drive(channel, avatar.shapeNames.indexOf(link.theirs), link.weight, opensMouth, false));
      if (index < map.face.length && !isViseme && !opensMouth)
        this._direct.push(this._channels[this._channels.length - 1]);
    }
    for (const link of map.expressions) {
      if (!avatar.shapeNames.includes(link.theirs))
        return FaceRig._missing(avatar, link);

      // VRoid keeps the brows, eyes and mouth of an emotion apart. Any other shape may hold all three.
      const words = new Words(link.theirs);
      const isBrows = words.all.includes("brw");
      const movesLips = !isBrows && !words.all.includes("eye");
      const movesLids = !isBrows && !words.all.includes("mth");
      const shape = avatar.shapeNames.indexOf(link.theirs);
      this._expressions.push(new Drive(Noise.hashText(0, link.ours), shape, link.weight, movesLips, movesLids));
    }
    this._findIndirect();
    return "";
  }

  _findIndirect() {
    const taken = [];
    for (const drive of this._direct)
      taken.push(drive.shape);
    for (const drive of this._channels) {
      const isMouth = Part.ofChannel(drive.source) === Part.MOUTH;
      if (!taken.includes(drive.shape))
        this._indirect.push(new Drive(drive.source, drive.shape, drive.weight, isMouth, false));
    }
    for (const drive of this._expressions) {
      if (!taken.includes(drive.shape))
        this._indirect.push(drive);
    }
  }

  /** A shape for both sides, such as one blink for two eyes, is driven by each side in part. */
  static _shareOf(link, map) {
    let sharers = 0;
    for (const other of map.face)
      sharers += other.theirs === link.theirs && new Words(other.ours).side() !== "" ? 1 : 0;
    return new Words(link.ours).side() === "" ? 1.0 : 1.0 / sharers;
  }

  static _missing(avatar, link) {
    const hint = Nearest.hint(link.theirs, avatar.shapeNames);
    return "the rig map's " + Json.quoted(link.ours) + " names a shape that the avatar lacks, "
      + Json.quoted(link.theirs) + hint;
  }

  isEmpty() {
    return this._channels.length + this._expressions.length === 0;
  }

  uses(channel) {
    for (const drive of this._channels) {
      if (drive.source === channel)
        return true;
    }
    return false;
  }

  markDriven(shapes) {
    for (const drive of this._channels)
      shapes[drive.shape] = true;
    for (const drive of this._expressions)
      shapes[drive.shape] = true;
  }

  apply(pose, weights) {
    weights.fill(0.0, 0, weights.length);
    const apart = FaceRig._lipsApart(pose);
    let isWithin = true;

    // Speech takes one route: with any other, the ARKit channels bring only what lies beneath it.
    const speaksArkit = this.speech === "arkit";
    for (const drive of this._channels) {
      const channel = drive.source;
      const value = speaksArkit || channel >= 52 /* Channel.VisemeSil */
        ? pose.weight(channel) : pose.silentWeight(channel);
      if (value !== 0.0) {
        weights[drive.shape] += value * drive.weight * (drive.yieldsToLips && !speaksArkit ? apart : 1.0);
        isWithin = isWithin && FaceRig._isWeight(weights[drive.shape]);
      }
    }
    for (const drive of this._expressions) {
      weights[drive.shape] += pose.expressionWeight(drive.source) * drive.weight * FaceRig._room(pose, drive);
      isWithin = isWithin && FaceRig._isWeight(weights[drive.shape]);
    }
    if (isWithin)
      return;
    for (let shape = 0; shape < weights.length; shape++)
      weights[shape] = Scalar.clamp(weights[shape], 0.0, 1.0);
  }

  static _isWeight(value) {
    return value >= 0.0 && value <= 1.0;
  }

  /** Gives the host's own weights as the channels that they stand for, so that the layers act on top. */
  give(given, host) {
    for (const drive of this._direct)
      host.trySetChannel(drive.source, given[drive.shape]);
  }

  /** Keeps those of the host's weights that stand for no one channel, unless they would part lips or lids. */
  keep(pose, given, weights) {
    for (const drive of this._indirect)
      weights[drive.shape] = Math.max(weights[drive.shape], given[drive.shape] * FaceRig._room(pose, drive));
  }

  static _lipsApart(pose) {
    return 1.0 - Math.max(pose.weight(53 /* Channel.VisemePP */), pose.weight(54 /* Channel.VisemeFF */));
  }

  static _room(pose, drive) {
    const open = 1.0 - Math.max(pose.weight(0 /* Channel.EyeBlinkLeft */), pose.weight(7 /* Channel.EyeBlinkRight */));
    return (drive.yieldsToLips ? FaceRig._lipsApart(pose) : 1.0) * (drive.yieldsToLids ? open : 1.0);
  }
}
