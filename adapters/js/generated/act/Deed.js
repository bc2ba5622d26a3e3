// Generated from mien/act/Deed.hx. Do not edit.
import { Spot } from "./Spot.js";
import { Hand } from "../gesture/Hand.js";
import { MarkKind } from "../markup/MarkKind.js";

/** A Mark with its names looked up and its times worked out, so that doing it allocates nothing. */
export class Deed {
  kind = MarkKind.Signal;

  /** The expression, emotion, move or clip, as its controller numbers them; for a signal, its event's value. */
  handle = 0;

  /** A hand's shape, or a clip's track. */
  detail = 0;
  hand = Hand.Auto;
  spot = Spot.NOWHERE;
  amount = 1.0;

  /** Seconds into the line at which it shows, and how long before that it must begin. */
  time = 0.0;
  lead = 0.0;

  /** How long it holds from `time`, or 0 for its natural length. */
  seconds = 0.0;

  /** Whether a seek into the middle of it takes it up. */
  isState = false;
  isDone = false;
}
