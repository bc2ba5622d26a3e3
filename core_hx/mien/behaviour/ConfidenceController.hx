package mien.behaviour;

import mien.act.ActController;
import mien.control.Controller;
import mien.control.Stage;
import mien.markup.Script;
import mien.markup.ScriptWord;
import mien.math.Scalar;
import mien.pose.Mixer;
import mien.speech.SpeechController;

/**
 * Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
 *
 * Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned by eye.
 */
@:controller("confidence", Idle)
@:part("acting")
@:startsOn
@:allow(mien.behaviour)
class ConfidenceController extends Controller {
	/** Seconds for every cue to fade, after which it costs nothing. */
	static final SETTLING = 8.0;

	/** How sure it is, where no tag says. At 1 nothing shows. */
	@:setting(0, 1) public var level = 1.0;

	/** How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. */
	@:setting(0, 1) public var importance = 0.0;

	/** How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. */
	@:setting(0, 1) public var urgency = 0.0;

	/** The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. */
	@:setting(0, 1) public var atStart = 0.9;

	/** The chance of a stumble before a preposition. */
	@:setting(0, 1) public var beforePrepositions = 0.3;

	/** The chance of a stumble before a verb. */
	@:setting(0, 1) public var beforeVerbs = 0.25;

	/** The chance of a stumble before a noun. */
	@:setting(0, 1) public var beforeNouns = 0.2;

	/** The chance of a stumble before a name or a long noun, the first time that a text has it. */
	@:setting(0, 1) public var beforeNewWords = 0.6;

	/** The share of stumbles that are fillers, such as "um". The rest are silent. */
	@:setting(0, 1) public var fillerShare = 0.55;

	/** The mean length of a silent hesitation. */
	@:setting(0, 3, "s") public var hesitation = 0.8;

	/** The share of its speed that all speech loses. */
	@:setting(0, 0.5) public var slowing = 0.15;

	/** The share that the words on either side of a stumble lose as well. */
	@:setting(0, 0.5) public var stumbleSlowing = 0.15;

	/** How far the head drops. */
	@:setting(0, 25, "degrees") public var headDrop = 10.0;

	/** How far the head tilts in a silent hesitation. */
	@:setting(0, 20, "degrees") public var headTilt = 9.0;

	/** The share of their size that automatic nods and beats lose. */
	@:setting(0, 1) public var nodShrink = 0.6;

	/** How many times as often it blinks in a silent hesitation. At other times the change is half as great. */
	@:setting(0.25, 5) public var blinkRate = 2.6;

	/** How many times as long those blinks last. */
	@:setting(0.5, 3) public var blinkLength = 1.8;

	/** How deeply it frowns during a filler. */
	@:setting(0, 1) public var frown = 0.7;

	/** How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. */
	@:setting(0, 1) public var cheekPuff = 0.7;

	/** The strength of its anxious look, a blend of fear and anger. */
	@:setting(0, 1) public var anxiety = 0.6;

	/** How much of its time in eye contact it loses, as a share. */
	@:setting(0, 1) public var gazeAvoidance = 0.4;

	/** One less the confidence; the importance; and the urgency: those of the word that it is at, or the settings'. */
	var doubt = 0.0;

	var gravity = 0.0;
	var haste = 0.0;

	final moment = new Moment();
	final cues = new Cues();

	/** When it last had anything to show. */
	var busy = Stage.LONG_AGO;

	/** Gives a script its stumbles and its ways of speaking: the same for the same text, seed and settings. */
	@:allow(mien.act)
	@:allow(mien.bml)
	function rewrite(script:Script):Void {
		var isColoured = false;
		for (word in script.words)
			isColoured = isColoured || doubtOf(word) + importanceOf(word) + urgencyOf(word) > 0.0;
		if (isColoured) {
			// Wandering draws nothing, so it tells the seed and leaves the stream as it is.
			final rewriter = new Rewriter();
			rewriter.rewrite(script, this, Std.int(1e9 * random.wander(0, 0.0)));
		}
	}

	function doubtOf(word:ScriptWord):Float {
		return !enabled ? 0.0 : 1.0 - (word.confidence < 0.0 ? level : word.confidence);
	}

	function importanceOf(word:ScriptWord):Float {
		return !enabled ? 0.0 : word.importance < 0.0 ? importance : word.importance;
	}

	function urgencyOf(word:ScriptWord):Float {
		return !enabled ? 0.0 : word.urgency < 0.0 ? urgency : word.urgency;
	}

	function direct(stage:Stage, act:ActController, speech:SpeechController):Void {
		if (level == 1.0 && importance + urgency == 0.0 && !act.isPerforming && time > busy + SETTLING)
			return;
		moment.update(act, speech, time);
		if (moment.isScripted) {
			doubt = doubtOf(act.script.words[moment.word]);
			gravity = importanceOf(act.script.words[moment.word]);
			haste = urgencyOf(act.script.words[moment.word]);
		} else {
			doubt = enabled ? 1.0 - level : 0.0;
			gravity = enabled ? importance : 0.0;
			haste = enabled ? urgency : 0.0;
		}
		if (doubt + gravity + haste > 0.0)
			busy = time;
		if (time > busy + SETTLING)
			return;

		// A recording cannot be given stumbles, so the pauses within it stand for both kinds.
		final isOwnPause = moment.isInterrupted(act);
		final isPlanned = moment.isHesitating(act);
		final isSilent = isPlanned || isOwnPause;
		final knit = moment.isFilling(act) ? 1.0 : isOwnPause && !isPlanned ? 0.6 : 0.0;
		cues.hold(doubt, gravity, haste);
		cues.stumble(knit * frown * doubt, isSilent ? headTilt * doubt : 0.0, random);
		cues.puff(isSilent ? moment.pauseEnd - moment.position : 0.0, cheekPuff * doubt, time);

		final unease = weight * doubt * (isSilent ? 1.0 : 0.5);
		stage.manner.blinkRate *= Scalar.lerp(1.0, blinkRate, unease) * (1.0 - 0.3 * weight * gravity);
		stage.manner.blinkLength *= Scalar.lerp(1.0, blinkLength, unease);
		stage.manner.breathRate *= 1.0 + 0.5 * weight * haste;
		stage.manner.energy *= 1.0 + 0.3 * weight * cues.haste.value;
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (stage.tickStart <= busy + SETTLING)
			cues.apply(mixer, stage.blend, headDrop, anxiety);
	}
}
