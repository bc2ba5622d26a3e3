package mien.emotion;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.face.FaceController;
import mien.face.Feelings;
import mien.gaze.GazeController;
import mien.math.FloatBuffer;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Mixer;
import mien.pose.Part;

/**
 * Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
 *
 * An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy, angry,
 * annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and sleeping.
 */
@:controller("emotion", Gesture)
@:part("acting")
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
class EmotionController extends Controller {
	/** Its `name` has changed. The value is the new name's place in `emotions`. */
	@:event static final CHANGE = 0;

	/** Another emotion takes the name only when it is this many times as strong, so that the name cannot chatter. */
	static final NAME_MARGIN = 1.2;

	/** Seconds for the mood's face to give way to an explicit expression, and to come back. */
	static final YIELDING = 0.3;

	/** An explicit expression has the face to itself from this level up. */
	static final WINNING_LEVEL = 0.1;

	/** The pleasure that it returns to: from miserable to delighted. */
	@:setting(-1, 1) public var moodPleasure = 0.0;

	/** The arousal that it returns to: from asleep to frantic. */
	@:setting(-1, 1) public var moodArousal = 0.0;

	/** The dominance that it returns to: from helpless to in command. */
	@:setting(-1, 1) public var moodDominance = 0.0;

	/** Scales each impulse. */
	@:setting(0, 3) public var sensitivity = 1.0;

	/** An impulse no longer than this, once scaled, is shrugged off. */
	@:setting(0, 1) public var tolerance = 0.0;

	/** An emotion weaker than this is felt, but neither shown nor named. */
	@:setting(0, 0.9) public var threshold = 0.1;

	/** How long a change takes when arousal rises. */
	@:setting(0.1, 10, "s") public var fastTransition = 0.4;

	/** How long any other change takes. */
	@:setting(0.1, 10, "s") public var slowTransition = 1.2;

	/** How long an emotion is held once it has risen. */
	@:setting(0, 120, "s") public var sustain = 4.0;

	/** How long it then takes to return to the mood. */
	@:setting(0, 120, "s") public var decay = 6.0;

	/** How much it shows in the face. */
	@:setting(0, 1) public var faceAmount = 1.0;

	/** How much it shows in the spine, the shoulders, the head and the eyes' direction. */
	@:setting(0, 1.5) public var postureAmount = 1.0;

	/** How much it shows in the gait, the gestures, the blinks and the breath. */
	@:setting(0, 1) public var mannerAmount = 1.0;

	/** How much it shows in the voice's factors. */
	@:setting(0, 2) public var voiceAmount = 1.0;

	/** From -1 to 1. */
	public var pleasure(default, null) = 0.0;

	/** From -1 to 1. */
	public var arousal(default, null) = 0.0;

	/** From -1 to 1. */
	public var dominance(default, null) = 0.0;

	/** The strongest of the twelve in what it feels, or "neutral". */
	public var name(get, never):String;

	/** A factor for the voice's speed. Like the other two, it is that of the emotion being reached. */
	public var voiceRate(get, never):Float;

	/** A factor for the voice's frequency. */
	public var voicePitch(get, never):Float;

	/** A factor for the voice's amplitude. */
	public var voiceVolume(get, never):Float;

	/** The latest emotion, and when it begins and ends its return to the mood. */
	var stirred = Vec3.ZERO;

	var release = Stage.LONG_AGO;
	var end = Stage.LONG_AGO;

	/** Whether arousal was rising when the present change began. */
	var isQuick = false;

	/** A place in `Feelings.NAMES`, or -1. */
	var named = -1;

	/** How much of each of the twelve shows. */
	final shares = new FloatBuffer(Feelings.COUNT);

	/** How far the mood's face has given way to explicit expressions. */
	var yielded = 0.0;

	var isAtRest = true;
	final posture = new Posture();
	@:transient final bearing = new FloatBuffer(Bearing.VOICE_RATE);

	/** Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`. */
	@:command
	public function feel(name:String, @:range(0, 1) strength:Float = 1.0,
			@:range(0, 86400, "s") seconds:Float = 0.0):Status {
		final index = indexOf(name);
		if (index < 0)
			return Status.UnknownName;
		stir(index, strength, seconds);
		return Status.Ok;
	}

	/** Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis. */
	@:command
	public function impulse(@:range(-2, 2) pleasure:Float = 0.0, @:range(-2, 2) arousal:Float = 0.0,
			@:range(-2, 2) dominance:Float = 0.0):Status {
		final push = new Vec3(pleasure, arousal, dominance).scaled(sensitivity);
		if (push.length() > tolerance) {
			final sum = goal().plus(push);
			reach(new Vec3(onAxis(sum.x), onAxis(sum.y), onAxis(sum.z)), sustain);
		}
		return Status.Ok;
	}

	/** Returns to the mood now. */
	@:command
	public function calm():Status {
		release = time;
		end = time;
		return Status.Ok;
	}

	/** Every name that `feel` takes: the twelve, then the face's seven basic ones, and "neutral". */
	public function emotions():Array<String> {
		final names = [for (each in Feelings.NAMES) each];
		for (each in Places.OTHERS)
			names.push(each);
		return names;
	}

	/** An index for `stir`, or -1. */
	function indexOf(emotion:String):Int {
		return Places.indexOf(emotion);
	}

	/** As `feel`, with the name looked up already. */
	function stir(index:Int, strength:Float, seconds:Float = 0.0):Void {
		reach(Places.POINTS[index].scaled(strength), seconds > 0.0 ? seconds : sustain);
	}

	function reach(point:Vec3, seconds:Float):Void {
		stirred = point;
		isQuick = point.y > arousal;
		release = time + transition() + seconds;
		end = release + decay;
	}

	function transition():Float {
		return isQuick ? fastTransition : slowTransition;
	}

	/** Where the state is heading now. */
	function goal():Vec3 {
		final mood = new Vec3(moodPleasure, moodArousal, moodDominance);
		return time >= end ? mood : stirred.lerp(mood, Scalar.smoothstep(time, release, end));
	}

	static function onAxis(value:Float):Float {
		return Scalar.clamp(value, -1.0, 1.0);
	}

	function get_name():String {
		return named < 0 ? "neutral" : Feelings.NAMES[named];
	}

	function get_voiceRate():Float {
		return voiceFactor(Bearing.VOICE_RATE);
	}

	function get_voicePitch():Float {
		return voiceFactor(Bearing.VOICE_PITCH);
	}

	function get_voiceVolume():Float {
		return voiceFactor(Bearing.VOICE_VOLUME);
	}

	/** A line is synthesized whole before it is spoken, so it cannot wait for the transition. */
	function voiceFactor(column:Int):Float {
		final mixture = enabled ? Mixture.of(goal(), threshold) : Mixture.NEUTRAL;
		var change = 0.0;
		for (i in 0...Feelings.COUNT)
			change += mixture.share(i) * Bearing.of(i, column);
		return 1.0 + 0.01 * weight * voiceAmount * change;
	}

	function direct(stage:Stage, face:FaceController, gaze:GazeController):Void {
		final hasMood = moodPleasure != 0.0 || moodArousal != 0.0 || moodDominance != 0.0;
		if (isAtRest && !(enabled && (hasMood || time < end || time < face.feelingsEnd)))
			return;
		final isFeeling = move();
		final cover = explicitLevel(face);
		yielded = isAtRest ? cover : Scalar.approach(yielded, cover, Stage.TICK / YIELDING);
		final room = 1.0 - Scalar.smoothstep(yielded, 0.0, 1.0);
		face.mood.step(shares, weight * faceAmount * room, mask);

		gather(room);
		colour(stage);
		addAttitudes(face);
		posture.step(bearing, stage, gaze);
		isAtRest = !isFeeling && !face.mood.isShowing && posture.isPlain;
	}

	/** Takes the state and the shares a tick further. Returns whether anything is felt. */
	function move():Bool {
		final point = enabled ? goal() : Vec3.ZERO;
		if (time >= release)
			isQuick = point.y > arousal;
		final pace = Stage.TICK / (enabled ? transition() : Controller.FADE_SECONDS);
		pleasure = ease(pleasure, point.x, pace);
		arousal = ease(arousal, point.y, pace);
		dominance = ease(dominance, point.z, pace);

		// The shares head straight for their goal: following the state would flash each expression on its way.
		final mixture = Mixture.of(point, threshold);
		var total = Math.abs(pleasure) + Math.abs(arousal) + Math.abs(dominance);
		for (i in 0...Feelings.COUNT) {
			shares[i] = ease(shares[i], mixture.share(i), pace);
			total += shares[i];
		}
		rename(mixture);
		return total > 0.0;
	}

	/** Fast and then slow, closing a gap of 1 in 1 / `pace` ticks. */
	static function ease(value:Float, wanted:Float, pace:Float):Float {
		return Scalar.approach(value, wanted, (4.0 * Math.abs(wanted - value) + 0.075) * pace);
	}

	function rename(mixture:Mixture):Void {
		final next = mixture.nearest;
		if (next == named || (next >= 0 && named >= 0 && mixture.share(next) < NAME_MARGIN * mixture.share(named)))
			return;
		named = next;
		events.add(CHANGE, time, next < 0 ? Places.POINTS.length - 1 : next);
	}

	function explicitLevel(face:FaceController):Float {
		var most = 0.0;
		for (look in face.looks) {
			if (time < look.end)
				most = Math.max(most, look.levelAt(time));
		}
		return Math.min(most / WINNING_LEVEL, 1.0);
	}

	/** Fills `bearing` from the shares. The head and the eyes belong to the face, and have only its `room`. */
	function gather(room:Float):Void {
		for (column in 0...bearing.length)
			bearing[column] = 0.0;
		for (i in 0...Feelings.COUNT) {
			if (shares[i] == 0.0)
				continue;
			for (column in 0...bearing.length) {
				final amount = column >= Posture.COUNT ? 0.01 * weight * mannerAmount
					: column >= Bearing.HEAD_YAW ? postureAmount * room : postureAmount;
				bearing[column] += amount * shares[i] * Bearing.of(i, column);
			}
		}
	}

	function colour(stage:Stage):Void {
		stage.manner.blinkRate *= factor(Bearing.BLINK_RATE);
		stage.manner.blinkLength *= factor(Bearing.BLINK_LENGTH);
		stage.manner.breathRate *= factor(Bearing.BREATH_RATE);
		stage.manner.breathDepth *= factor(Bearing.BREATH_DEPTH);
		stage.manner.walkSpeed *= factor(Bearing.WALK_SPEED);
		stage.manner.energy *= factor(Bearing.ENERGY);
	}

	function factor(column:Int):Float {
		return Math.max(0.0, 1.0 + bearing[column]);
	}

	/** The face comes after gaze, too late to turn the head, so explicit expressions' attitudes are taken here. */
	function addAttitudes(face:FaceController):Void {
		if (time >= face.feelingsEnd || !face.enabled)
			return;
		var total = 0.0;
		for (look in face.looks)
			total += look.feeling < 0 ? 0.0 : look.levelAt(time);
		final gain = face.weight * postureAmount / Math.max(total, 1.0);
		for (look in face.looks) {
			final level = look.feeling < 0 ? 0.0 : gain * look.levelAt(time);
			for (column in Bearing.HEAD_YAW...Posture.COUNT) {
				if (level > 0.0 && (face.mask & (column < Bearing.EYE_YAW ? Part.HEAD : Part.EYES)) != 0)
					bearing[column] += level * Bearing.of(look.feeling, column);
			}
		}
	}

	function tick(stage:Stage):Void {}

	override function visibility(stage:Stage):Float {
		return posture.isPlain ? 0.0 : presence(stage);
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		posture.apply(stage.blend, mixer);
	}
}
