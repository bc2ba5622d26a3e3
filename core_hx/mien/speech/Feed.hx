package mien.speech;

import mien.control.Status;
import mien.math.Scalar;

/** What has arrived of a line that comes piecemeal: timed sounds, or audio. */
@:internal
class Feed {
	/** With no new audio, the mouth holds for this many seconds, and is at rest by the second figure. */
	static final HOLD = 0.06;

	static final STARVED = 0.2;

	/** Whether more may come. */
	public var isOpen(default, null) = false;

	/** Whether it was stopped while open, so that what is still on its way is to be dropped. */
	public var isCut(default, null) = false;

	public var isAudio(default, null) = false;
	public var isMicrophone(default, null) = false;
	@:rare public final hearing = new Hearing();

	final cues:Array<Cue> = [];

	public function new() {}

	public function open():Void {
		cues.resize(0);
		isOpen = true;
		isCut = false;
	}

	public function openAudio(sampleRate:Int, microphone:Bool):Void {
		open();
		isAudio = true;
		isMicrophone = microphone;
		hearing.start(sampleRate, !microphone);
	}

	public function close():Void {
		if (isOpen && isAudio)
			hearing.finish();
		cues.resize(0);
		isOpen = false;
	}

	/** The line is over, or gives way to another. */
	public function drop():Void {
		isCut = isCut || isOpen;
		cues.resize(0);
		isOpen = false;
		isAudio = false;
		isMicrophone = false;
	}

	/** Whether a piece of that kind may come now. One for a line that was stopped may, though it goes nowhere. */
	public function admit(audio:Bool):Status {
		return (isOpen ? isAudio == audio : isCut) ? Status.Ok : Status.NotOpen;
	}

	public function hasRoomFor(piece:Array<Cue>):Bool {
		return cues.length + piece.length <= 2 * Utterance.MOST_PHONES;
	}

	/** Sorts a piece in by its times, and lays the track anew from there. */
	public function merge(piece:Array<Cue>, track:Track):Void {
		if (piece.length == 0)
			return;
		final later:Array<Cue> = [];
		while (cues.length > 0 && cues[cues.length - 1].start > piece[0].start)
			later.push(cues.pop());
		final first = cues.length;
		for (cue in piece) {
			while (later.length > 0 && later[later.length - 1].start <= cue.start)
				cues.push(later.pop());
			cues.push(cue);
		}
		while (later.length > 0)
			cues.push(later.pop());
		track.relay(cues, first);
	}

	/** The mouth at a time of the audio. Past what has been heard, it comes to rest. */
	public function sample(at:Float, mouth:Mouth):Void {
		hearing.sample(Math.min(at, hearing.duration), mouth);
		mouth.scale(1.0 - Scalar.smoothstep(at - hearing.duration, HOLD, STARVED));
	}

	public function isVoiced(at:Float):Bool {
		return isAudio && at < hearing.duration + STARVED && hearing.isVoiced(Math.min(at, hearing.duration));
	}
}
