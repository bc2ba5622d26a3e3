package mien.clips;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Scalar;
import mien.pose.Mixer;
import mien.pose.Part;

/**
 * Plays recorded clips and holds poses, on the whole body or on parts of it.
 *
 * Clips play in place, and never move the root. Each `play` ends in one event, whose value counts them from 1.
 */
@:controller("clips", Clips)
@:part("acting")
@:startsOn
class ClipsController extends Controller {
	/** A clip has reached its last frame. */
	@:event static final END = 0;

	/** A clip or a pose was stopped, or another took its place. */
	@:event static final INTERRUPTION = 1;

	public static final MOST_CLIPS = 1024;

	/** Whether a clip is playing or a pose is held, on any track but the ambient one. */
	public var isPlaying(get, never):Bool;

	/** A name is "" once its clip has been replaced while it played. */
	final labels:Array<String> = [];

	final library:Array<Clip> = [];

	/** The latest clips that it was given, in which a snapshot's are looked for even if no name holds them now. */
	@:transient @:allow(mien.generated.Character) final given:Array<Clip> = [];

	final deck = new Deck();
	var serial = 0;

	/** Seconds for which the ambient clip has waited, at the two ends of the tick. */
	var lag = 0.0;

	var lagBefore = 0.0;

	/** Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end. */
	@:command
	public function add(name:String, clip:Clip):Status {
		final index = labels.indexOf(name);
		if (name == "" || (index < 0 && labels.length >= MOST_CLIPS))
			return Status.WrongLength;
		remember(clip);
		deck.open();
		makeRoom();
		if (index < 0) {
			shelve(name, clip);
		} else {
			retire(index);
			library[index] = clip;
		}
		return Status.Ok;
	}

	/**
	 * Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds its
	 * motion to the others, and takes over only from another additive one.
	 */
	@:command
	public function play(name:String, track:ClipTrack = ClipTrack.Body, loop:Bool = false,
			@:range(0, 10) speed:Float = 1.0, @:range(0, 1) weight:Float = 1.0, @:range(0, 10, "s") fade:Float = 0.3,
			additive:Bool = false):Status {
		final index = indexOf(name);
		if (index < 0)
			return Status.UnknownName;
		start(index, track, loop, speed, weight, fade, additive);
		return Status.Ok;
	}

	/** Changes the speed and the weight of what a track is playing. A speed of 0 pauses it. */
	@:command
	public function adjust(track:ClipTrack = ClipTrack.Body, @:range(0, 10) speed:Float = 1.0,
			@:range(0, 1) weight:Float = 1.0, @:range(0, 10, "s") fade:Float = 0.3):Status {
		reportEnds(time);
		for (i in 0...deck.count) {
			final playing = deck.plays[i];
			if (playing.index < 0 || !Lanes.isOf(playing.lane, track))
				continue;
			if (playing.isLive) {
				playing.fadeTo(weight, time, fade);
				playing.pace(library[playing.index], speed, clockOf(track));
			} else {
				deck.fadeOut(i, time, fade);
			}
		}
		return Status.Ok;
	}

	/** Fades out every clip and pose but the ambient one. */
	@:command
	public function stop(@:range(0, 10, "s") fade:Float = 0.3):Status {
		for (lane in 0...Lanes.COUNT) {
			if (!Lanes.isOf(lane, ClipTrack.Ambient))
				clear(lane, fade);
		}
		return Status.Ok;
	}

	/** Fades out what one track is playing. */
	@:command
	public function stopTrack(track:ClipTrack, @:range(0, 10, "s") fade:Float = 0.3):Status {
		for (lane in 0...Lanes.COUNT) {
			if (Lanes.isOf(lane, track))
				clear(lane, fade);
		}
		return Status.Ok;
	}

	/** What can be played: the clips that were added, then the poses that are built in. */
	public function names():Array<String> {
		final found:Array<String> = [];
		for (label in labels) {
			if (label != "" && !Poses.NAMES.contains(label))
				found.push(label);
		}
		for (label in Poses.NAMES)
			found.push(label);
		return found;
	}

	/** Where a name is in the library, or -1. It may allocate, so call it in a command. */
	@:allow(mien)
	function indexOf(name:String):Int {
		if (!labels.contains(name) && Poses.NAMES.contains(name)) {
			deck.open();
			makeRoom();
			shelve(name, Poses.make(Poses.NAMES.indexOf(name)));
		}
		return name == "" ? -1 : labels.indexOf(name);
	}

	/** Seconds at its own speed. A pose has none. */
	@:allow(mien)
	function lengthOf(index:Int):Float {
		return library[index].duration;
	}

	/** `play`, with no checks and no allocation. */
	@:allow(mien)
	function start(index:Int, track:ClipTrack, loop:Bool, speed:Float, weight:Float, fade:Float, additive:Bool):Void {
		serial++;
		for (lane in 0...Lanes.COUNT) {
			if (!Lanes.isOf(lane, track) || (lane >= Lanes.ADDING) != additive)
				continue;
			clear(lane, fade);
			final place = deck.vacancy(time);
			final playing = deck.plays[place];
			playing.index = index;
			playing.lane = lane;
			playing.serial = serial;
			playing.isLive = true;
			playing.loops = (loop || track == ClipTrack.Ambient) && library[index].frameCount > 1;
			playing.origin = 0.0;
			playing.since = clockOf(track);
			playing.release = fade;
			playing.fadeTo(weight, time, fade);
			playing.source = 0.0;
			playing.pace(library[index], speed, clockOf(track));
		}
	}

	function get_isPlaying():Bool {
		return partsPlaying() != 0;
	}

	/** The Part bits of every track, but the ambient one, on which a clip plays. */
	@:allow(mien.gesture)
	function partsPlaying():Int {
		var parts = 0;
		for (i in 0...deck.count) {
			final playing = deck.plays[i];
			if (playing.isLive && time < playing.ends && !Lanes.isOf(playing.lane, ClipTrack.Ambient))
				parts |= Lanes.partsOf(playing.lane);
		}
		return parts;
	}

	function clockOf(track:ClipTrack):Float {
		return track == ClipTrack.Ambient ? time - lag : time;
	}

	function shelve(name:String, clip:Clip):Void {
		labels.push(name);
		library.push(clip);
	}

	function remember(clip:Clip):Void {
		for (known in given) {
			if (known.hash == clip.hash)
				return;
		}
		given.push(clip);
		if (given.length > MOST_CLIPS) {
			for (i in 0...MOST_CLIPS)
				given[i] = given[i + 1];
			given.pop();
		}
	}

	/** Moves a clip that is playing to a place with no name. */
	function retire(index:Int):Void {
		if (!deck.uses(index))
			return;
		var spare = 0;
		while (spare < labels.length && (labels[spare] != "" || deck.uses(spare)))
			spare++;
		final clip = library[index];
		if (spare == labels.length)
			shelve("", clip);
		library[spare] = clip;
		for (playing in deck.plays)
			playing.index = playing.index == index ? spare : playing.index;
	}

	function clear(lane:Int, fade:Float):Void {
		reportEnds(time);
		for (i in 0...deck.count) {
			if (deck.plays[i].index < 0 || deck.plays[i].lane != lane)
				continue;
			if (deck.plays[i].isLive)
				finish(i, INTERRUPTION, time);
			deck.fadeOut(i, time, fade);
		}
	}

	function makeRoom():Void {
		events.open();
	}

	function reportEnds(now:Float):Void {
		for (i in 0...deck.count) {
			if (deck.plays[i].isLive && deck.plays[i].ends <= now)
				finish(i, END, deck.plays[i].ends);
		}
	}

	/** A clip on both arms is reported once, when the second lets go of it. */
	function finish(place:Int, code:Int, at:Float):Void {
		deck.plays[place].isLive = false;
		for (i in 0...deck.count) {
			if (deck.plays[i].isLive && deck.plays[i].serial == deck.plays[place].serial)
				return;
		}
		events.add(code, at, deck.plays[place].serial);
	}

	function tick(stage:Stage):Void {
		lagBefore = lag;
		if (deck.count == 0)
			return;
		reportEnds(stage.tickStart);
		deck.sweep(stage.tickStart);
		lag += Stage.TICK * deck.cover(library, stage.tickStart);
	}

	override function locate(stage:Stage, mixer:Mixer):Void {
		if (deck.count == 0)
			return;
		mixer.legsInDemand = true;
		if ((mask & Part.TORSO) != 0)
			mixer.stillness = weight * presence(stage) * deck.cover(library, time);
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (deck.count > 0)
			deck.mix(library, mixer, time, Scalar.lerp(lagBefore, lag, stage.blend), weight * presence(stage));
	}
}
