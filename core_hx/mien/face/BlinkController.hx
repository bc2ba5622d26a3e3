package mien.face;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Exponential;
import mien.math.Scalar;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;
import mien.pose.Side;

/**
 * Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
 *
 * Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
 */
@:controller("blink", Blink)
@:startsOn
class BlinkController extends Controller {
	/** Seconds to close, for a spontaneous blink and a deliberate one. */
	static final SPONTANEOUS_CLOSING = 0.066;

	static final DELIBERATE_CLOSING = 0.078;

	/** The standard deviation of the logarithm of an interval. Tuned by eye. */
	static final INTERVAL_SPREAD = 0.7;

	/** The turn of the eye that would take a lid, following one to one, from open to shut. */
	static final LID_TRAVEL = 60.0 * Trig.DEGREE;

	/** The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. */
	@:setting(0, 60, "per minute") public var blinksPerMinute = 17.0;

	/** How many times as often it blinks while speaking: 26 a minute against 17 (the same study). */
	@:setting(0, 3) public var speakingFactor = 1.53;

	/** The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). */
	@:setting(0, 1) public var partialShare = 0.53;

	/** The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). */
	@:setting(0, 1) public var gazeShiftChance = 0.7;

	/** How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). */
	@:setting(0, 1) public var lidFollow = 1.0;

	/** Whether either lid is in a blink or a wink. */
	public var isBlinking(get, never):Bool;

	var left = Lid.OPEN;
	var right = Lid.OPEN;

	/** True once a tick has found both lids at rest, which saves asking them again until the next blink. */
	var isStill = false;

	/** What is left of the current interval, in units of the mean, so that a new rate counts at once. */
	var wait = 0.0;

	/** Blinks fully with both eyes. */
	@:command
	public function now():Status {
		blink(time, 1.0, DELIBERATE_CLOSING);
		return Status.Ok;
	}

	/** Shuts one eye for a while. */
	@:command
	public function wink(side:Side = Side.Left, @:range(0, 60, "s") seconds:Float = 0.25):Status {
		final closure = side == Side.Left ? left.closure(time) : right.closure(time);
		final lid = new Lid(time, closure, 1.0, 0.1, Math.max(seconds, Stage.SHORTEST_HOLD), 0.25);
		if (side == Side.Left)
			left = lid;
		else
			right = lid;
		isStill = false;
		return Status.Ok;
	}

	function get_isBlinking():Bool {
		return isBusy(time);
	}

	@:hot
	function tick(stage:Stage):Void {
		// A character is met part-way through an interval, so it does not open with a stare, nor a crowd in step.
		if (stage.ticks == 1)
			wait = random.between(0.1, 1.0);
		isStill = !isBusy(stage.tickStart);
		if (!enabled || blinksPerMinute == 0.0)
			return;
		final rate = blinksPerMinute * stage.manner.blinkRate;
		wait -= rate * (stage.isSpeaking ? speakingFactor : 1.0) * (Stage.TICK / 60.0);
		if (!isStill) {
			wait = Math.max(wait, -0.5);
			return;
		}

		final chance = gazeShiftChance * Scalar.ramp(stage.gazeShift, 15.0 * Trig.DEGREE, 33.0 * Trig.DEGREE);
		if (chance > 0.0 && random.uniform() < chance) {
			blink(stage.tickStart, 1.0, SPONTANEOUS_CLOSING, stage.manner.blinkLength);
			wait = nextInterval();
		} else if (wait <= 0.0) {
			final depth = random.uniform() < partialShare ? random.between(0.65, 0.88) : 1.0;
			blink(stage.tickStart, depth, SPONTANEOUS_CLOSING, stage.manner.blinkLength);

			// Carry the overshoot forward, or high rates would come out low.
			wait += nextInterval();
		}
	}

	override function visibility(stage:Stage):Float {
		return presence(stage) > 0.0 || isBusy(time) ? 1.0 : 0.0;
	}

	@:hot
	function apply(stage:Stage, mixer:Mixer):Void {
		if (!mixer.holdLids())
			return;
		final follow = lidFollow * presence(stage) * (1.0 / LID_TRAVEL);
		final leftLift = follow * pitchOf(mixer, Bone.LeftEye);
		final rightLift = follow * pitchOf(mixer, Bone.RightEye);
		liftLid(mixer, Channel.EyeBlinkLeft, Channel.EyeWideLeft, leftLift);
		liftLid(mixer, Channel.EyeBlinkRight, Channel.EyeWideRight, rightLift);
		if (isBusy(time)) {
			shutLid(mixer, Channel.EyeBlinkLeft, Channel.EyeWideLeft, left.closure(time));
			shutLid(mixer, Channel.EyeBlinkRight, Channel.EyeWideRight, right.closure(time));
		}
	}

	@:flat("csharp")
	static function pitchOf(mixer:Mixer, eye:Bone):Float {
		return mixer.pose.localRotation(eye).forward().pitch();
	}

	static function liftLid(mixer:Mixer, shut:Channel, wide:Channel, lift:Float):Void {
		mixer.setHeld(lift > 0.0 ? wide : shut, 1.0, Math.min(Math.abs(lift), 1.0));
	}

	static function shutLid(mixer:Mixer, shut:Channel, wide:Channel, closure:Float):Void {
		final amount = Scalar.clamp(closure, 0.0, 1.0);
		mixer.setHeld(shut, 1.0, amount);
		mixer.setHeld(wide, 0.0, amount);
	}

	function isBusy(at:Float):Bool {
		return !isStill && (at < left.end() || at < right.end());
	}

	/** Log-normal with a mean of 1: most intervals are short, and a few are long. */
	function nextInterval():Float {
		return Exponential.exp(INTERVAL_SPREAD * (random.normal() - 0.5 * INTERVAL_SPREAD));
	}

	function blink(start:Float, depth:Float, closing:Float, length:Float = 1.0):Void {
		final holding = depth < 1.0 ? 0.008 : Stage.SHORTEST_HOLD * Math.max(length, 1.0);
		final opening = random.between(0.16, 0.22) * length;
		left = new Lid(start, left.closure(start), depth, closing, holding, opening);
		right = new Lid(start, right.closure(start), depth, closing, holding, opening);
		isStill = false;
	}
}
