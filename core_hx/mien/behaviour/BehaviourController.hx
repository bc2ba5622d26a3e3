package mien.behaviour;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.markup.Script;
import mien.math.Vec3;
import mien.pose.Mixer;

/**
 * Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
 *
 * It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze` and
 * `gesture` win over it.
 */
@:controller("behaviour", Idle)
@:startsOn
class BehaviourController extends Controller {
	/** Scales all of it. At 0 it only looks at its partner. */
	@:setting(0, 2) public var amount = 1.0;

	/** The size of its nods on new information, and of the head's shifts between phrases. */
	@:setting(0, 2) public var nods = 1.0;

	/** How far the brows rise on new information, questions and exclamations. */
	@:setting(0, 2) public var brows = 1.0;

	/** How large the beats of its hands are; under 1, they are rarer too. */
	@:setting(0, 2) public var beats = 1.0;

	/** How deeply it breathes in at pauses. */
	@:setting(0, 2) public var breaths = 1.0;

	/** Scales the share of time that it looks away from its partner. */
	@:setting(0, 2) public var lookingAway = 1.0;

	/** The size of its nods while it listens. */
	@:setting(0, 2) public var listenerNods = 1.0;

	/** How often it glances at points of interest while idle. */
	@:setting(0, 2) public var glances = 1.0;

	/** The least time between two accents, which are the words that get a nod, the brows or a beat. */
	@:setting(0.4, 10, "s") public var accentGap = 0.9;

	/** The share of a long turn that it looks at its partner: 41% in people (Argyle). Presenters look more. */
	@:setting(0, 1) public var speakingGaze = 0.41;

	/** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
	@:setting(0, 1) public var listeningGaze = 0.75;

	/** The share of time that it looks at its partner while thinking. Tuned by eye. */
	@:setting(0, 1) public var thinkingGaze = 0.15;

	/** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
	@:setting public var followSound = false;

	final history = new History();

	/** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
	@:command
	@:sample
	public function address(point:Vec3):Status {
		return Status.Ok;
	}

	/** Sets each word's novelty, and remembers the words as said. */
	@:allow(mien.act)
	@:allow(mien.bml)
	function study(script:Script):Void {
		final parse = new Parse(script);
		for (i in 0...parse.tokens.length) {
			final content = parse.content(i);
			final isNew = content > 0.0 && history.add(parse.tokens[i].stem);
			script.words[parse.places[i]].novelty = content * (parse.isRheme(i) ? 1.0 : 0.45) * (isNew ? 1.0 : 0.25);
		}
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
