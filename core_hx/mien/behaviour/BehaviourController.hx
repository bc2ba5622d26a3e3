package mien.behaviour;

import mien.act.ActController;
import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.face.FaceController;
import mien.gaze.GazeController;
import mien.gesture.GestureController;
import mien.gesture.Hand;
import mien.gesture.Move;
import mien.markup.Ending;
import mien.markup.Script;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Mixer;
import mien.pose.Part;
import mien.speech.Phone;
import mien.speech.SpeechController;
import mien.speech.Utterance;

/**
 * Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
 *
 * It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze` and
 * `gesture` win over it.
 */
@:controller("behaviour", Idle)
@:part("acting")
@:startsOn
class BehaviourController extends Controller {
	/** Seconds for everything to come to rest, after which it costs nothing. */
	static final SETTLING = 8.0;

	/** It looks at its partner for this many seconds at the end of a turn. */
	static final HANDOVER = 1.2;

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

	/** The share of a long turn that it looks at its partner: 41% in people (Argyle). */
	@:setting(0, 1) public var speakingGaze = 0.41;

	/** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
	@:setting(0, 1) public var listeningGaze = 0.75;

	/** The share of time that it looks at its partner while thinking. Tuned by eye. */
	@:setting(0, 1) public var thinkingGaze = 0.24;

	/** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
	@:setting public var followSound = false;

	/** Its part in the conversation. A line that gets no behaviour leaves it idle. */
	public var role(default, null) = Role.Idle;

	final history = new History();
	final moment = new Moment();
	final accents = new Accents();
	final delivery = new Delivery();
	final breath = new Breath();
	final attention = new Attention();
	final feedback = new Feedback();

	/** Its role whenever it is not speaking. */
	var silentRole = Role.Idle;

	/** When it last spoke, and when it last had anything to do. */
	var spoke = Stage.LONG_AGO;

	var busy = Stage.LONG_AGO;

	/** How far a speaker's breathing has taken over from that at rest. */
	var breathHeld = 0.0;

	/** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
	@:command
	@:sample
	public function address(point:Vec3):Status {
		attention.hasPartner = true;
		attention.partner = point;
		return Status.Ok;
	}

	/** Listens, whenever it is not speaking: it mostly looks at its partner, and nods. */
	@:command
	public function listen():Status {
		silentRole = Role.Listening;
		return Status.Ok;
	}

	/** Thinks, until it next starts to speak: it mostly looks away. */
	@:command
	public function think():Status {
		silentRole = Role.Thinking;
		return Status.Ok;
	}

	/** Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s. */
	@:command
	public function partnerPause():Status {
		feedback.pausedAt = time;
		busy = time;
		return Status.Ok;
	}

	/** Ends the conversation: it has no partner, is idle, and forgets what has been said. */
	@:command
	public function dismiss():Status {
		attention.hasPartner = false;
		silentRole = Role.Idle;
		history.clear();
		return Status.Ok;
	}

	/** Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it. */
	@:command
	public function notice(name:String, point:Vec3, @:range(0, 100) weight:Float = 1.0):Status {
		final isFull = attention.interests.names.length == Interests.MOST;
		if (isFull && weight > 0.0 && !attention.interests.names.contains(name))
			return Status.WrongLength;
		attention.interests.put(name, point, weight);
		return Status.Ok;
	}

	/**
	 * Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones` that
	 * are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its audio.
	 */
	@:directing
	function accompany(speech:SpeechController, phones:Array<Phone>):Status {
		final line = new Utterance();
		for (phone in phones)
			line.phones.push(phone);
		final status = speech.isSpeaking ? line.validate() : Status.NotOpen;
		if (status == Status.Ok) {
			accents.stresses.add(speech, phones);
			accents.rewind();
		}
		return status;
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

	function direct(stage:Stage, act:ActController, speech:SpeechController, confidence:ConfidenceController,
			gaze:GazeController, gesture:GestureController, face:FaceController):Void {
		final isFollowing = enabled
			&& (act.isPerforming || (followSound && speech.isSpeaking) || accents.stresses.covers(speech));
		final isAttending = attention.hasPartner || silentRole != Role.Idle || attention.interests.names.length > 0;
		if (isFollowing || (enabled && isAttending))
			busy = time;
		if (time > busy + SETTLING)
			return;

		moment.update(act, speech, time);
		final isDelivering = isFollowing && moment.isSpeaking;
		if (moment.isSpeaking && (isFollowing || isAttending))
			spoke = time;
		if (!isDelivering || moment.isFresh) {
			delivery.expect(0.0, 0.0);
			accents.rewind();
		}
		if (isDelivering)
			deliver(act, speech, confidence, gesture);
		delivery.tick(time, amount * brows * freedomOfBrows(act, face), isDelivering ? amount * nods : 0.0);

		final depth = isDelivering ? Math.min(amount * breaths, 2.0) : 0.0;
		breath.tick(moment, depth, time);
		breathHeld = Scalar.approach(breathHeld, Math.min(depth, 1.0), Stage.TICK);
		stage.manner.breathDepth *= 1.0 - 0.7 * weight * breathHeld;

		if (enabled)
			converse(act, speech, confidence, gesture);
		else
			role = Role.Idle;
		if (enabled && weight > 0.0 && (mask & Part.EYES) != 0)
			attention.steer(stage, gaze, role, amount * glances > 0.0, random);
		else
			gaze.withdraw();
	}

	function deliver(act:ActController, speech:SpeechController, confidence:ConfidenceController,
			gesture:GestureController):Void {
		final gap = accentGap * (1.0 - 0.3 * Math.max(confidence.gravity, confidence.haste));
		if (!delivery.isWaiting() && accents.choose(moment, act, speech, time, gap))
			plan(confidence, gesture);
		delivery.release(accents.chosen, moment.position, time, gesture);

		final climax = moment.climax(act, 0.2);
		if (climax >= 0) {
			final isQuestion = act.script.words[climax].ending == Ending.Question;
			delivery.raise(isQuestion ? 0.7 : 0.8, time, isQuestion ? 0.35 : 0.05);
		}
		if (moment.isFresh || (moment.isPausing && moment.pauseEnd - moment.position <= 0.2))
			delivery.shift(time, random);
	}

	/** Every accent gets a nod. The brows and the hands join in on some, and on every emphasis. */
	function plan(confidence:ConfidenceController, gesture:GestureController):Void {
		final stress = accents.chosen;
		final isAsked = stress.weight > Stress.HEAVIEST;
		final chance = isAsked ? 1.0 : 0.5 * stress.weight + 0.3 * confidence.gravity;
		final size = isAsked ? 0.5 * stress.weight : (0.3 + 0.2 * stress.weight) * random.between(0.75, 1.15);
		final force = size * (1.0 + 0.4 * confidence.gravity) * (1.0 - confidence.nodShrink * confidence.doubt);
		final lift = random.uniform() < chance ? 0.85 * size : 0.0;
		delivery.expect(force * nods * shareOf(Part.HEAD), lift);

		final reach = beats * shareOf(Part.LEFT_ARM | Part.RIGHT_ARM);
		final wait = stress.time - moment.position;
		if (random.uniform() < chance * (isAsked ? 1.0 : reach) && reach > 0.0 && wait > (isAsked ? 0.0 : 0.3))
			gesture.suggest(Move.Beat, Hand.Auto, 1.3 * force * reach, time + wait);
		else
			delivery.shift(time, random);
	}

	function converse(act:ActController, speech:SpeechController, confidence:ConfidenceController,
			gesture:GestureController):Void {
		// A turn lasts through the gaps between its lines.
		final before = role;
		final isInTurn = spoke == time || (role == Role.Speaking && silentRole != Role.Thinking && time < spoke + 0.8);
		role = isInTurn ? Role.Speaking : silentRole;
		if (silentRole == Role.Thinking && moment.isSpeaking && moment.isFresh)
			silentRole = Role.Idle;

		final remaining = moment.isSpeaking ? moment.remaining(speech) : 0.0;
		final share = timeAway(confidence);
		if (role != before) {
			final isBrief = role == Role.Speaking && remaining < 2.0 * HANDOVER;
			attention.aversion.enter(role, isBrief ? 0.0 : share, time, random);
			feedback.wait(time, random);
		}
		final size = moment.isSpeaking ? 0.0 : listenerNods * shareOf(Part.HEAD);
		final hasAnswered = feedback.tick(role == Role.Listening, size, time, gesture, random);
		final isEmphatic = moment.isScripted && act.script.words[moment.word].emphasis > 0.0;
		final isEnding = role == Role.Speaking && remaining < HANDOVER + (attention.aversion.isAway ? 0.0 : 0.6);
		if (share > 0.0 && (moment.isFilling(act) || moment.isHesitating(act)))
			attention.aversion.search(time, random);
		else if (isEnding || isEmphatic || hasAnswered || moment.climax(act, 0.8) >= 0)
			attention.aversion.attend(time, random);
		else
			attention.aversion.wander(role, share, time, random);
	}

	/** The share of its time that it should look away. */
	function timeAway(confidence:ConfidenceController):Float {
		final usual = role == Role.Speaking ? speakingGaze : role == Role.Thinking ? thinkingGaze : listeningGaze;
		final contact = usual * (1.0 - confidence.gazeAvoidance * confidence.doubt);
		final away = lookingAway * (1.0 - contact) * (1.0 - 0.6 * Math.max(confidence.gravity, confidence.haste));
		final isGlancing = role == Role.Idle && attention.interests.names.length > 0 && glances > 0.0;
		return Math.min(amount * (isGlancing ? 0.35 * glances : away), 0.95);
	}

	/** What `amount`, `weight` and `mask` leave of a part that another controller moves for it. */
	function shareOf(parts:Int):Float {
		return (mask & parts) == parts ? amount * weight : 0.0;
	}

	/** A tag for the brows, or a strong expression, keeps them to itself. */
	function freedomOfBrows(act:ActController, face:FaceController):Float {
		var strongest = act.brows.isMoving(time) ? 1.0 : 0.0;
		for (look in face.looks)
			strongest = Math.max(strongest, time < look.end ? look.levelAt(time) : 0.0);
		return 1.0 - Scalar.smoothstep(strongest, 0.4, 0.8);
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (stage.tickStart > busy + SETTLING)
			return;
		breath.apply(mixer, stage.blend);
		delivery.apply(mixer, stage.blend);
	}
}
