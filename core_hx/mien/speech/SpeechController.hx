package mien.speech;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Scalar;
import mien.pose.Mixer;

/**
 * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio
 * with the line, and report its clock to `sync`.
 *
 * Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts the
 * lines from 1, in the order in which they were given.
 */
@:controller("speech", Speech)
@:startsOn
@:allow(mien.act)
@:prefetched
class SpeechController extends Controller {
	/** A line has begun. */
	@:event static final START = 0;

	/** A line has finished, been stopped, or given way to another. */
	@:event static final END = 1;

	/** What was just given has phones that the map lacks. They show as a slack mouth: see `unknownPhones`. */
	@:event static final UNKNOWN_PHONE = 2;

	/** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
	@:event static final GUESS = 3;

	/** Someone has begun to speak in the audio that it listens to. */
	@:event static final VOICE_START = 4;

	/** They have fallen silent. */
	@:event static final VOICE_END = 5;

	/** A stressed syllable sounds in the audio that it listens to. */
	@:event static final STRESS = 6;

	/** What was just given has phones that outlast its `audioSeconds`, and they were cut. */
	@:event static final OVERRUN = 7;

	/** What was just given has phones that are not in order of their starts, and they were sorted. */
	@:event static final UNORDERED = 8;

	/** Seconds to change over to a new line or a new place in it, and to come to rest. */
	static final CHANGE_SECONDS = 0.07;

	static final STOP_SECONDS = 0.18;

	/** The playhead may jump by about a frame, and the mouth by this much, with no cross-fade. */
	static final UNNOTICED_JUMP = 0.05;

	/** A playhead this many seconds past the audio so far has run dry, and goes back when more comes. */
	static final UNDERRUN = 0.1;

	/** The most audio that a line keeps, in seconds. A microphone keeps none, and has no limit. */
	static final LONGEST_AUDIO = 3600.0;

	/** How widely the mouth moves. The lips still meet for p, b and m at any value. */
	@:setting(0, 1.5) public var articulation = 1.0;

	/** How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. */
	@:setting(-0.25, 1, "s") public var latency = 0.0;

	/** True from a line's start event until its end event. */
	public var isSpeaking(default, null) = false;

	/** Whether the line is held by `pause`. */
	public var isPaused(default, null) = false;

	/** Whether someone is speaking in the audio that it listens to. */
	public var isVoiced(default, null) = false;

	/** The symbols of the latest line or piece that the map lacks, each once. */
	public var unknownPhones(default, null):Array<String> = [];

	/** The alphabet that the latest line or piece was read in. */
	public var alphabet(default, null) = Alphabet.Ipa;

	/** What the mouth shapes of the latest line or piece came from. */
	public var source(default, null) = SpeechSource.Phones;

	/** Seconds into the current line, or 0 when there is none. */
	public var position(get, never):Float;

	final map = new PhoneMap();
	final track = new Track();
	final feed = new Feed();
	final waiting = new LineQueue();
	final playhead = new Playhead();
	var lines = 0;
	var lastCommandTime = 0.0;
	var pausedAt = 0.0;

	/** Of the line that was given last, for its script. */
	final outline = new Outline();

	/** The latest `seek`'s line, until its script has followed, and its place. */
	var soughtLine = 0;

	var sought = 0.0;

	/** When audio last came; how much had been heard before that moment; and how far it has been told in events. */
	var hearingTime = Stage.LONG_AGO;

	var heardBefore = 0.0;
	var told = 0.0;

	/** The mouth as it was when the line last changed, which the new one fades from. */
	final held = new Mouth();

	var heldTime = Stage.LONG_AGO;
	var fadeSeconds = CHANGE_SECONDS;

	@:transient final mouth = new Mouth();

	/** Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones. */
	@:command
	public function say(utterance:Utterance):Status {
		final piece = new Piece();
		final status = piece.read(utterance, map);
		if (status == Status.Ok)
			play(piece);
		return status;
	}

	/**
	 * As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0. `language`
	 * is a code such as "en".
	 */
	@:command
	public function sayText(text:String, @:range(0, 14400, "s") seconds:Float = 0.0, language:String = ""):Status {
		final piece = new Piece();
		final status = piece.readText(text, seconds, language, map);
		if (status == Status.Ok)
			play(piece);
		return status;
	}

	/** Starts a line when those before it have ended, or now if there are none. Up to 30 may wait. */
	@:command
	public function queue(utterance:Utterance):Status {
		if (!isSpeaking)
			return say(utterance);
		if (waiting.length == LineQueue.MOST_LINES)
			return Status.WrongLength;
		final piece = new Piece();
		final status = piece.read(utterance, map);
		if (status == Status.Ok) {
			waiting.add(piece.cues, track);
			lines++;
			outline.clear();
			announce(piece, lines);
		}
		return status;
	}

	/** Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least. */
	@:command
	public function begin():Status {
		beginLine();
		feed.open();
		return Status.Ok;
	}

	/**
	 * Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any order,
	 * and one that is late delays nothing. Once the line has been stopped, they are dropped.
	 */
	@:command
	public function append(utterance:Utterance):Status {
		final piece = new Piece();
		final status = feed.admit(false) == Status.Ok ? piece.read(utterance, map) : Status.NotOpen;
		if (status != Status.Ok || !feed.isOpen)
			return status;
		if (!feed.hasRoomFor(piece.cues))
			return Status.WrongLength;
		final before = new Mouth();
		shape(time);
		before.copyFrom(mouth);
		feed.merge(piece.cues, track);
		shape(time);
		if (mouth.distanceTo(before) > UNNOTICED_JUMP)
			hold(before, time, CHANGE_SECONDS);
		announce(piece, current());
		return Status.Ok;
	}

	/**
	 * Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs dry.
	 * A `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least.
	 */
	@:command
	public function listen(@:range(8000, 48000, "Hz") sampleRate:Int, microphone:Bool = false):Status {
		beginLine();
		feed.openAudio(sampleRate, microphone);
		source = SpeechSource.Audio;
		unknownPhones.resize(0);
		hearingTime = Stage.LONG_AGO;
		told = 0.0;
		return Status.Ok;
	}

	/**
	 * Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
	 * microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate nothing.
	 */
	@:command
	@:sample
	public function hear(samples:Array<Float>):Status {
		if (!feed.isOpen || !feed.isAudio || samples.length == 0)
			return feed.admit(true);
		if (!feed.isMicrophone && feed.hearing.duration > LONGEST_AUDIO)
			return Status.WrongLength;
		final isFirst = hearingTime == Stage.LONG_AGO;
		if (hearingTime != time)
			heardBefore = feed.hearing.duration;
		if (!feed.isMicrophone && hearingTime != time && (isFirst || heardAt(time) > heardBefore + UNDERRUN))
			jump(isFirst ? 0.0 : heardBefore);
		hearingTime = time;
		feed.hearing.push(samples);

		// Skipping to a microphone's newest audio must not skip a whole seal, so a long piece is played through.
		final isLong = feed.hearing.duration - heardBefore > Stage.SHORTEST_HOLD;
		if (feed.isMicrophone)
			playhead.restart(isLong ? heardBefore : feed.hearing.duration, time);
		return Status.Ok;
	}

	/** Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played. */
	@:command
	public function finish():Status {
		if (feed.isOpen)
			lastCommandTime = time;
		feed.close();
		return Status.Ok;
	}

	/** Ends the line now, and those in the queue. The mouth is at rest within 0.2 s. */
	@:command
	public function stop():Status {
		if (isSpeaking)
			endLines(STOP_SECONDS);
		return Status.Ok;
	}

	/** Holds the line where it is, with the mouth at rest, until `resume`. */
	@:command
	public function pause():Status {
		if (isSpeaking && !isPaused) {
			holdMouth(time, STOP_SECONDS);
			pausedAt = playhead.at(time);
			isPaused = true;
		}
		return Status.Ok;
	}

	/** Goes on from where `pause` held the line. */
	@:command
	public function resume():Status {
		if (isPaused) {
			jump(pausedAt);
			isPaused = false;
		}
		return Status.Ok;
	}

	/** Moves to a place in the line. Past its end, the line ends. */
	@:command
	public function seek(@:range(0, 14400, "s") seconds:Float):Status {
		if (isSpeaking) {
			jump(seconds);
			soughtLine = current();
			sought = seconds;
		}
		return Status.Ok;
	}

	/**
	 * Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands still,
	 * and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
	 */
	@:command
	@:sample
	public function sync(@:range(0, 14400, "s") seconds:Float):Status {
		if (!isSpeaking || isPaused)
			return Status.Ok;
		final before = heardAt(time);
		playhead.report(seconds, time);
		if (Math.abs(heardAt(time) - before) > UNNOTICED_JUMP) {
			shapeAt(before, time);
			hold(mouth, time, CHANGE_SECONDS);
		}
		lastCommandTime = time;
		return Status.Ok;
	}

	/**
	 * Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A `glide`
	 * other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
	 */
	@:command
	public function mapPhone(phone:String, viseme:Viseme, language:String = "", @:range(0, 1) strength:Float = 1.0,
			glide:Viseme = Viseme.Sil):Status {
		return map.put(new MapEntry(language, phone, new Sound(viseme, strength), glide))
			? Status.Ok : Status.WrongLength;
	}

	/** Forgets every `mapPhone`. */
	@:command
	public function resetMap():Status {
		map.clear();
		return Status.Ok;
	}

	function get_position():Float {
		return !isSpeaking ? 0.0 : isPaused ? pausedAt : playhead.at(time);
	}

	/** The number of the line that is playing. */
	function current():Int {
		return lines - waiting.length;
	}

	/** The place in the line that is heard at `now`. */
	function heardAt(now:Float):Float {
		return playhead.at(now) - (feed.isMicrophone ? Math.max(latency, 0.0) : latency);
	}

	function duration():Float {
		return feed.isAudio ? feed.hearing.duration : track.duration;
	}

	function play(piece:Piece):Void {
		beginLine();
		track.lay(piece.cues, 0, piece.cues.length);
		announce(piece, lines);
	}

	function announce(piece:Piece, line:Int):Void {
		if (line == lines)
			outline.add(piece);
		alphabet = piece.alphabet;
		source = piece.source;
		unknownPhones = piece.unknown.copy();
		if (unknownPhones.length > 0)
			events.add(UNKNOWN_PHONE, time, line);
		if (source == SpeechSource.Guess)
			events.add(GUESS, time, line);
		if (piece.isOverrun)
			events.add(OVERRUN, time, line);
		if (piece.wasUnordered)
			events.add(UNORDERED, time, line);
	}

	function beginLine():Void {
		endLines(CHANGE_SECONDS);
		playhead.restart(0.0, time);
		lines++;
		outline.clear();
		isSpeaking = true;
		events.add(START, time, lines);
	}

	function endLines(seconds:Float):Void {
		holdMouth(time, seconds);
		track.clear();
		feed.drop();
		tellVoice(false, time);
		if (isSpeaking) {
			for (line in current()...lines + 1)
				events.add(END, time, line);
		}
		waiting.clear();
		isSpeaking = false;
		isPaused = false;
		lastCommandTime = time;
	}

	function jump(seconds:Float):Void {
		holdMouth(time, isPaused && time < heldTime + fadeSeconds ? fadeSeconds : CHANGE_SECONDS);
		playhead.restart(seconds, time);
		pausedAt = seconds;
		told = heardAt(time);
		lastCommandTime = time;
	}

	/** Keeps the mouth as it looks at `now`, to fade from. */
	function holdMouth(now:Float, seconds:Float):Void {
		shape(now);
		hold(mouth, now, seconds);
	}

	function hold(shown:Mouth, now:Float, seconds:Float):Void {
		held.copyFrom(shown);
		heldTime = now;
		fadeSeconds = seconds;
	}

	function shape(now:Float):Void {
		shapeAt(heardAt(now), now);
	}

	function shapeAt(at:Float, now:Float):Void {
		if (isPaused)
			mouth.clear();
		else if (feed.isAudio)
			feed.sample(at, mouth);
		else
			track.sample(at, mouth);
		final elapsed = now - heldTime;
		if (elapsed < fadeSeconds)
			mouth.fadeFrom(held, Scalar.smoothstep(elapsed, 0.0, fadeSeconds),
				Scalar.ramp(elapsed, 0.0, Mouth.SEAL_ATTACK));
	}

	function tellVoice(voiced:Bool, now:Float):Void {
		if (voiced != isVoiced)
			events.add(voiced ? VOICE_START : VOICE_END, now, current());
		isVoiced = voiced;
	}

	function tick(stage:Stage):Void {
		final now = stage.tickStart;
		final reached = heardAt(now);
		if (isSpeaking && feed.isAudio) {
			final known = Math.min(reached, duration());
			tellVoice(!isPaused && feed.isVoiced(reached), now);
			if (!isPaused && known > told && known - told < 0.25 && feed.hearing.hasStress(told, known))
				events.add(STRESS, now, current());
			told = known;
		}
		if (isSpeaking && !isPaused && !feed.isOpen && reached >= duration())
			runOut(now, Math.max(now - (reached - duration()), Math.max(lastCommandTime, now - Stage.TICK)));
		stage.isSpeaking = isSpeaking && !isPaused && enabled;
	}

	/** The line reached its end at `passed`, just before the tick. The next takes over from that very moment. */
	function runOut(now:Float, passed:Float):Void {
		tellVoice(false, passed);
		events.add(END, passed, current());
		if (waiting.length == 0) {
			isSpeaking = false;
			playhead.restart(playhead.at(now), now);
			return;
		}
		holdMouth(now, CHANGE_SECONDS);
		track.clear();
		feed.drop();
		waiting.moveFirstTo(track);
		playhead.restart(0.0, passed);
		lastCommandTime = passed;
		events.add(START, passed, current());
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		final isSounding = !isPaused && heardAt(time) < duration() + 2.0 * Track.ONSET;
		if (lines > 0 && (isSounding || time < heldTime + fadeSeconds)) {
			shape(time);
			mouth.resolve(articulation);
			Lips.write(mouth, articulation, mixer);
		}
	}
}
