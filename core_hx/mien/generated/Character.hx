// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.act.ActController;
import mien.act.ActInvariants;
import mien.behaviour.BehaviourController;
import mien.behaviour.ConfidenceController;
import mien.bml.BmlController;
import mien.bml.BmlInvariants;
import mien.body.BodyInvariants;
import mien.body.HostController;
import mien.body.IdleController;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.Controller;
import mien.control.Detail;
import mien.control.EventQueue;
import mien.control.Guests;
import mien.control.Layer;
import mien.control.LodController;
import mien.control.Stage;
import mien.control.Status;
import mien.emotion.EmotionController;
import mien.face.BlinkController;
import mien.face.FaceController;
import mien.gaze.GazeController;
import mien.gesture.GestureController;
import mien.gesture.PointController;
import mien.pose.Mixer;
import mien.pose.Pose;
import mien.rig.Rig;
import mien.script.Record;
import mien.script.RecordText;
import mien.script.Tape;
import mien.speech.Phone;
import mien.speech.SpeechController;
import mien.stride.StrideController;
import mien.stride.StrideInvariants;

/**
 * A virtual human. Give its controllers commands, advance its time, and read its pose.
 *
 * The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
 */
@:access(mien.control.Controller)
@:access(mien.pose.Figure)
@:access(mien.pose.Mixer)
@:access(mien.pose.Pose)
@:access(mien.act.ActController)
@:access(mien.behaviour.BehaviourController)
@:access(mien.behaviour.ConfidenceController)
@:access(mien.clips.ClipsController)
@:access(mien.stride.StrideController)
@:access(mien.bml.BmlController)
@:access(mien.emotion.EmotionController)
@:access(mien.gesture.GestureController)
@:access(mien.gesture.PointController)
@:prefetched
class Character {
	/** Performs markup: it follows the line that `speech` plays, and fires each tag at its word. */
	public final act = new ActController();

	/** The pose from the host's own animation and navigation, which every other layer builds on. */
	public final host = new HostController();

	/** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
	public final lod = new LodController();

	/** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
	public final behaviour = new BehaviourController();

	/** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
	public final confidence = new ConfidenceController();

	/** Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye. */
	public final idle = new IdleController();

	/** Plays recorded clips and holds poses, on the whole body or on parts of it. */
	public final clips = new ClipsController();

	/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
	public final stride = new StrideController();

	/** Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored. */
	public final walk = new WalkController();

	/** Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's feedback. */
	public final bml = new BmlController();

	/** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
	public final emotion = new EmotionController();

	/** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
	public final gesture = new GestureController();

	/** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
	public final gaze = new GazeController();

	/** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
	public final point = new PointController();

	/** Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it. */
	public final face = new FaceController();

	/** Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio with the line, and report its clock to `sync`. */
	public final speech = new SpeechController();

	/** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
	public final blink = new BlinkController();

	/** Seconds since it was made. Commands take effect at this time. */
	public var time(get, never):Float;

	/** True from `startRecording` until `stopRecording`, or until the recording is full. */
	@:transient public var isRecording(default, null) = false;

	/** The key at fault, if the latest `restore` was refused for one; or "". */
	@:transient public var refusedKey(default, null) = "";

	final stage = new Stage();
	var seed:Int;
	@:transient final mixer = new Mixer();

	/** That of its figure, once it has been fitted or restored. */
	@:transient var fingerprint = 0.0;

	final guests = new Guests();
	@:transient final tapes:Array<Tape> = [];

	/** The same seed gives the same blinks and sway in every language. */
	public function new(seed:Int = 0) {
		this.seed = seed;
		act.random.restart(seed, "act");
		act.enabled = true;
		host.random.restart(seed, "host");
		host.enabled = true;
		lod.random.restart(seed, "lod");
		lod.enabled = true;
		behaviour.random.restart(seed, "behaviour");
		behaviour.enabled = true;
		confidence.random.restart(seed, "confidence");
		confidence.enabled = true;
		idle.random.restart(seed, "idle");
		idle.enabled = true;
		clips.random.restart(seed, "clips");
		clips.enabled = true;
		stride.random.restart(seed, "stride");
		stride.enabled = true;
		walk.random.restart(seed, "walk");
		walk.enabled = true;
		walk.events.open();
		bml.random.restart(seed, "bml");
		bml.enabled = true;
		emotion.random.restart(seed, "emotion");
		emotion.enabled = true;
		emotion.events.open();
		gesture.random.restart(seed, "gesture");
		gesture.enabled = true;
		gesture.events.open();
		gaze.random.restart(seed, "gaze");
		gaze.enabled = true;
		point.random.restart(seed, "point");
		point.enabled = true;
		face.random.restart(seed, "face");
		face.enabled = true;
		speech.random.restart(seed, "speech");
		speech.enabled = true;
		speech.events.open();
		blink.random.restart(seed, "blink");
		blink.enabled = true;
	}

	/** Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit. */
	@:command(pose)
	public function advanceTo(seconds:Float):Status {
		if (isRecording)
			return Recorder.advanceTo(this, seconds);
		final status = stage.admit(seconds);
		if (status != Status.Ok)
			return status;
		final hasGuests = guests.any();
		while (stage.tickToward(seconds)) {
			setClocks(stage.tickStart);
			act.direct(stage, speech, face, emotion, clips, walk, behaviour, gaze, gesture, point);
			behaviour.direct(stage, act, speech, confidence, gaze, gesture, face);
			confidence.direct(stage, act, speech);
			stride.direct(stage, walk);
			bml.direct(stage, act, behaviour, speech, gaze, gesture, point, walk, clips);
			emotion.direct(stage, face, gaze);
			gesture.direct(stage, gaze, clips);
			point.direct(stage, gaze, gesture);
			act.step(stage);
			host.step(stage);
			lod.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Host);
			behaviour.step(stage);
			confidence.step(stage);
			idle.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Idle);
			clips.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Clips);
			stride.step(stage);
			walk.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Gait);
			bml.step(stage);
			emotion.step(stage);
			gesture.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Gesture);
			gaze.step(stage);
			point.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Gaze);
			face.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Expression);
			speech.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Speech);
			blink.step(stage);
			if (hasGuests)
				guests.step(stage, Layer.Blink);
		}
		setClocks(stage.now);
		return Status.Ok;
	}

	/** Moves on by some seconds. Sums of steps round, so use `advanceTo` where the bits must match. */
	@:command(pose)
	public function advance(seconds:Float):Status {
		return advanceTo(stage.now + seconds);
	}

	/** Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is refused. */
	@:command
	public function fit(rig:Rig):Status {
		if (rig.problem != "")
			return Status.Malformed;
		stage.figure.copyFrom(rig.figure);
		refitMixer();
		(host : Controller).refit(stage);
		(walk : Controller).refit(stage);
		(gaze : Controller).refit(stage);
		(face : Controller).refit(stage);
		guests.refit(stage);
		if (isRecording)
			startRecording();
		return Status.Ok;
	}

	/**
	 * Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and `name`
	 * seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
	 */
	@:command
	public function add(name:String, layer:Layer, @:owned controller:Controller):Status {
		final code:Int = cast layer;
		if (code < 0 || code >= 9)
			return Status.OutOfRange;
		guests.add(name, layer, controller, seed, stage);
		return Status.Ok;
	}

	/** Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the tone of its emotion. Preparing that again changes nothing. */
	@:command
	@:directs(act)
	public function prepare(text:String):Status {
		if (isRecording)
			return Recorder.actPrepare(this, text);
		act.makeRoom();
		clips.makeRoom();
		point.makeRoom();
		return act.prepare(face, emotion, clips, confidence, text);
	}

	/** Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any voice or aligner. With none, the times are estimated. */
	@:command
	@:directs(act)
	public function perform(text:String, words:Array<Phone>):Status {
		if (isRecording)
			return Recorder.actPerform(this, text, words);
		act.makeRoom();
		clips.makeRoom();
		point.makeRoom();
		return act.perform(speech, face, emotion, clips, walk, behaviour, text, words);
	}

	/** Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0. `language` is a code such as "en". */
	@:command
	@:directs(act)
	public function say(text:String, seconds:Float = 0.0, language:String = ""):Status {
		if (isRecording)
			return Recorder.actSay(this, text, seconds, language);
		act.makeRoom();
		clips.makeRoom();
		point.makeRoom();
		return act.say(speech, face, emotion, clips, walk, behaviour, confidence, text, seconds, language);
	}

	/** Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones` that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its audio. */
	@:command
	@:directs(behaviour)
	public function accompany(phones:Array<Phone>):Status {
		if (isRecording)
			return Recorder.behaviourAccompany(this, phones);
		act.makeRoom();
		return behaviour.accompany(speech, phones);
	}

	/** Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn clips it turns in plain steps. With no names at all, it walks without clips again. */
	@:command
	@:directs(stride)
	public function walkWith(walk:String = "", left:String = "", right:String = ""):Status {
		if (isRecording)
			return Recorder.strideWalkWith(this, walk, left, right);
		stride.makeRoom();
		return stride.walkWith(stage, clips, walk, left, right);
	}

	/** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
	@:command
	@:directs(bml)
	public function realize(text:String):Status {
		if (isRecording)
			return Recorder.bmlRealize(this, text);
		act.makeRoom();
		clips.makeRoom();
		bml.makeRoom();
		point.makeRoom();
		return bml.realize(stage, act, behaviour, speech, face, gaze, gesture, point, walk, clips, text);
	}

	/** Computes the pose now, with every command so far. The same object is filled and returned each time. */
	public function pose():Pose {
		mixLayers(mixer);
		mixer.pose.solve();
		return mixer.pose;
	}

	function refitMixer():Void {
		mixer.fit(stage.figure);
		fingerprint = stage.figure.fingerprint();
	}

	function mixLayers(into:Mixer):Void {
		into.begin(stage.now);
		(host : Controller).locate(stage, into);
		(lod : Controller).locate(stage, into);
		(clips : Controller).locate(stage, into);
		(walk : Controller).locate(stage, into);
		final hasGuests = guests.any();
		if (hasGuests)
			guests.locate(stage, into);
		if (into.showsBelow(Detail.LAYERS[cast Layer.Host])) {
			act.mix(stage, into);
			host.mix(stage, into);
			lod.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Host);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Idle])) {
			behaviour.mix(stage, into);
			confidence.mix(stage, into);
			idle.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Idle);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Clips])) {
			clips.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Clips);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Gait])) {
			stride.mix(stage, into);
			walk.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Gait);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Gesture])) {
			bml.mix(stage, into);
			emotion.mix(stage, into);
			gesture.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Gesture);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Gaze])) {
			gaze.mix(stage, into);
			point.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Gaze);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Expression])) {
			face.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Expression);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Speech])) {
			speech.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Speech);
		}
		if (into.showsBelow(Detail.LAYERS[cast Layer.Blink])) {
			blink.mix(stage, into);
			if (hasGuests)
				guests.mix(stage, into, Layer.Blink);
		}
		into.finishFace();
	}

	/** Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32. */
	public function nextEvent():MotionEvent {
		var earliest = EventQueue.NEVER;
		earliest = Math.min(earliest, act.events.nextTime);
		earliest = Math.min(earliest, clips.events.nextTime);
		earliest = Math.min(earliest, walk.events.nextTime);
		earliest = Math.min(earliest, bml.events.nextTime);
		earliest = Math.min(earliest, emotion.events.nextTime);
		earliest = Math.min(earliest, gesture.events.nextTime);
		earliest = Math.min(earliest, point.events.nextTime);
		earliest = Math.min(earliest, speech.events.nextTime);
		if (earliest < EventQueue.NEVER && earliest == act.events.nextTime)
			return MotionEvent.of(act.events.take(), EventKind.ActWord);
		if (earliest < EventQueue.NEVER && earliest == clips.events.nextTime)
			return MotionEvent.of(clips.events.take(), EventKind.ClipsEnd);
		if (earliest < EventQueue.NEVER && earliest == walk.events.nextTime)
			return MotionEvent.of(walk.events.take(), EventKind.WalkArrival);
		if (earliest < EventQueue.NEVER && earliest == bml.events.nextTime)
			return MotionEvent.of(bml.events.take(), EventKind.BmlPrediction);
		if (earliest < EventQueue.NEVER && earliest == emotion.events.nextTime)
			return MotionEvent.of(emotion.events.take(), EventKind.EmotionChange);
		if (earliest < EventQueue.NEVER && earliest == gesture.events.nextTime)
			return MotionEvent.of(gesture.events.take(), EventKind.GestureStroke);
		if (earliest < EventQueue.NEVER && earliest == point.events.nextTime)
			return MotionEvent.of(point.events.take(), EventKind.PointStroke);
		if (earliest < EventQueue.NEVER && earliest == speech.events.nextTime)
			return MotionEvent.of(speech.events.take(), EventKind.SpeechStart);
		return new MotionEvent(EventKind.Nothing, stage.now, 0);
	}

	/** Its whole state as text, which `restore` continues from in any language. */
	public function snapshot():String {
		final record = new Record();
		archive(record);
		return RecordText.seal(record);
	}

	/** Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips. */
	@:command
	public function restore(text:String):Status {
		refusedKey = "";
		final saved = new Record();
		final readable = RecordText.unseal(text, saved);
		if (readable != Status.Ok)
			return readable;

		final held = new Record();
		archive(held);
		for (clip in held.clips)
			saved.clips.push(clip);
		for (clip in clips.given)
			saved.clips.push(clip);

		// A new character takes it first: a refusal then changes nothing, and what an older snapshot lacks is as new.
		saved.beginReading();
		final trial = new Character(saved.open("seed") ? saved.integer(0) : 0);
		saved.beginJudging();
		trial.archive(saved);
		final fitting = saved.finish();
		refusedKey = saved.culprit;
		if (fitting != Status.Ok)
			return fitting;
		final whole = new Record();
		trial.archive(whole);
		whole.beginReading();
		archive(whole);
		refitMixer();
		setClocks(stage.now);
		if (isRecording)
			startRecording();
		return Status.Ok;
	}

	/**
	 * Notes its state now, and from here on each command, host sample and change of a setting, for up to four hours or
	 * 30 million characters. `fit` and `restore` start the recording afresh.
	 */
	public function startRecording():Void {
		Recorder.start(this);
	}

	/** Ends the recording, and returns it as the text of a scenario, which `mien run` plays. With none, it is "". */
	public function stopRecording():String {
		return tapes.length == 0 ? "" : Recorder.stop(this);
	}

	/** Gathers what the controllers have noted, and turns their tapes on or off. */
	function windTapes(isOn:Bool):Void {
		isRecording = isOn;
		Recorder.windAct(act, tapes[0], isOn);
		Recorder.windHost(host, tapes[0], isOn);
		Recorder.windLod(lod, tapes[0], isOn);
		Recorder.windBehaviour(behaviour, tapes[0], isOn);
		Recorder.windConfidence(confidence, tapes[0], isOn);
		Recorder.windIdle(idle, tapes[0], isOn);
		Recorder.windClips(clips, tapes[0], isOn);
		Recorder.windStride(stride, tapes[0], isOn);
		Recorder.windWalk(walk, tapes[0], isOn);
		Recorder.windBml(bml, tapes[0], isOn);
		Recorder.windEmotion(emotion, tapes[0], isOn);
		Recorder.windGesture(gesture, tapes[0], isOn);
		Recorder.windGaze(gaze, tapes[0], isOn);
		Recorder.windPoint(point, tapes[0], isOn);
		Recorder.windFace(face, tapes[0], isOn);
		Recorder.windSpeech(speech, tapes[0], isOn);
		Recorder.windBlink(blink, tapes[0], isOn);
	}

	function get_time():Float {
		return stage.now;
	}

	function setClocks(seconds:Float):Void {
		act.time = seconds;
		host.time = seconds;
		lod.time = seconds;
		behaviour.time = seconds;
		confidence.time = seconds;
		idle.time = seconds;
		clips.time = seconds;
		stride.time = seconds;
		walk.time = seconds;
		bml.time = seconds;
		emotion.time = seconds;
		gesture.time = seconds;
		gaze.time = seconds;
		point.time = seconds;
		face.time = seconds;
		speech.time = seconds;
		blink.time = seconds;
		guests.setClocks(seconds);
	}

	function archive(record:Record):Void {
		// A snapshot does not tell which room has been made, and what is restored from one may need any.
		act.makeRoom();
		clips.makeRoom();
		stride.makeRoom();
		bml.makeRoom();
		point.makeRoom();
		if (record.open("seed"))
			seed = record.integer(seed);
		Snapshot.ofStage(record, "stage", stage);
		Snapshot.ofActController(record, "act", act);
		Snapshot.ofHostController(record, "host", host);
		Snapshot.ofLodController(record, "lod", lod);
		Snapshot.ofBehaviourController(record, "behaviour", behaviour);
		Snapshot.ofConfidenceController(record, "confidence", confidence);
		Snapshot.ofIdleController(record, "idle", idle);
		Snapshot.ofClipsController(record, "clips", clips);
		Snapshot.ofStrideController(record, "stride", stride);
		Snapshot.ofWalkController(record, "walk", walk);
		Snapshot.ofBmlController(record, "bml", bml);
		Snapshot.ofEmotionController(record, "emotion", emotion);
		Snapshot.ofGestureController(record, "gesture", gesture);
		Snapshot.ofGazeController(record, "gaze", gaze);
		Snapshot.ofPointController(record, "point", point);
		Snapshot.ofFaceController(record, "face", face);
		Snapshot.ofSpeechController(record, "speech", speech);
		Snapshot.ofBlinkController(record, "blink", blink);
		if (record.isJudging)
			record.blame("act", ActInvariants.act(act, face, clips));
		if (record.isJudging)
			record.blame("stride", StrideInvariants.stride(stride, walk));
		if (record.isJudging)
			record.blame("walk", BodyInvariants.walk(walk, stage));
		if (record.isJudging)
			record.blame("bml", BmlInvariants.bml(bml, act, clips));
	}
}
