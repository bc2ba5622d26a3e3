package mien.rig;

import mien.body.HostController;
import mien.generated.Names;
import mien.math.FloatBuffer;
import mien.math.Noise;
import mien.math.Scalar;
import mien.pose.Channel;
import mien.pose.Part;
import mien.pose.Pose;
import mien.script.Json;

/** Turns the face's channels and expressions into the weights of an avatar's shapes. */
@:internal
class FaceRig {
	public var speech(default, null) = "none";

	final channels:Array<Drive> = [];
	final expressions:Array<Drive> = [];

	/** The drives by which a host's own weight for a shape can be read as a channel, and those of every other shape. */
	final direct:Array<Drive> = [];

	final indirect:Array<Drive> = [];

	public function new() {}

	/** Returns what is wrong with the map, or "". With `turnsEyes`, the eyeLook channels are left out. */
	public function build(avatar:Avatar, map:RigMap, turnsEyes:Bool, hasJaw:Bool):String {
		final links = [for (link in map.face) new Link(link.ours, link.theirs, shareOf(link, map))];
		for (link in map.approximated)
			links.push(link);
		final spoken:Array<String> = [];
		var opensJaw = false;
		for (link in links) {
			if (!Names.CHANNEL.contains(link.ours))
				return Json.quoted(link.ours) + " is no channel";
			if (Names.CHANNEL.indexOf(link.ours) >= Channel.VisemePP + 0)
				spoken.push(link.theirs);
			opensJaw = opensJaw || link.ours == "jawOpen";
		}
		final best = spoken.length > 0 ? "visemes" : opensJaw ? "arkit" : hasJaw ? "jaw" : "none";
		speech = map.speech == "" || map.speech == "none" ? best : map.speech;

		for (index in 0...links.length) {
			final link = links[index];
			final channel:Channel = cast Names.CHANNEL.indexOf(link.ours);
			final part = Part.ofChannel(channel);
			final isViseme = channel >= Channel.VisemeSil;
			if (!avatar.shapeNames.contains(link.theirs))
				return missing(avatar, link);
			if ((isViseme && speech != "visemes") || (part == Part.EYES && turnsEyes))
				continue;
			final opensMouth = !isViseme && spoken.contains(link.theirs);
			channels.push(new Drive(channel, avatar.shapeNames.indexOf(link.theirs), link.weight, opensMouth, false));
			if (index < map.face.length && !isViseme && !opensMouth)
				direct.push(channels[channels.length - 1]);
		}
		for (link in map.expressions) {
			if (!avatar.shapeNames.contains(link.theirs))
				return missing(avatar, link);

			// VRoid keeps the brows, eyes and mouth of an emotion apart. Any other shape may hold all three.
			final words = new Words(link.theirs);
			final isBrows = words.all.contains("brw");
			final movesLips = !isBrows && !words.all.contains("eye");
			final movesLids = !isBrows && !words.all.contains("mth");
			final shape = avatar.shapeNames.indexOf(link.theirs);
			expressions.push(new Drive(Noise.hashText(0, link.ours), shape, link.weight, movesLips, movesLids));
		}
		findIndirect();
		return "";
	}

	function findIndirect():Void {
		final taken = [for (drive in direct) drive.shape];
		for (drive in channels) {
			final isMouth = Part.ofChannel(cast drive.source) == Part.MOUTH;
			if (!taken.contains(drive.shape))
				indirect.push(new Drive(drive.source, drive.shape, drive.weight, isMouth, false));
		}
		for (drive in expressions) {
			if (!taken.contains(drive.shape))
				indirect.push(drive);
		}
	}

	/** A shape for both sides, such as one blink for two eyes, is driven by each side in part. */
	static function shareOf(link:Link, map:RigMap):Float {
		var sharers = 0;
		for (other in map.face)
			sharers += other.theirs == link.theirs && new Words(other.ours).side() != "" ? 1 : 0;
		return new Words(link.ours).side() == "" ? 1.0 : 1.0 / sharers;
	}

	static function missing(avatar:Avatar, link:Link):String {
		final hint = Nearest.hint(link.theirs, avatar.shapeNames);
		return "the rig map's " + Json.quoted(link.ours) + " names a shape that the avatar lacks, "
			+ Json.quoted(link.theirs) + hint;
	}

	public function isEmpty():Bool {
		return channels.length + expressions.length == 0;
	}

	public function uses(channel:Channel):Bool {
		for (drive in channels) {
			if (drive.source == (channel : Int))
				return true;
		}
		return false;
	}

	public function markDriven(shapes:Array<Bool>):Void {
		for (drive in channels)
			shapes[drive.shape] = true;
		for (drive in expressions)
			shapes[drive.shape] = true;
	}

	@:hot
	public function apply(pose:Pose, weights:FloatBuffer):Void {
		for (shape in 0...weights.length)
			weights[shape] = 0.0;
		final apart = lipsApart(pose);
		var isWithin = true;

		// Speech takes one route: with any other, the ARKit channels bring only what lies beneath it.
		final speaksArkit = speech == "arkit";
		for (drive in channels) {
			final channel:Channel = cast drive.source;
			final value = speaksArkit || channel >= Channel.VisemeSil
				? pose.weight(channel) : pose.silentWeight(channel);
			if (value != 0.0) {
				weights[drive.shape] += value * drive.weight * (drive.yieldsToLips && !speaksArkit ? apart : 1.0);
				isWithin = isWithin && isWeight(weights[drive.shape]);
			}
		}
		for (drive in expressions) {
			weights[drive.shape] += pose.expressionWeight(drive.source) * drive.weight * room(pose, drive);
			isWithin = isWithin && isWeight(weights[drive.shape]);
		}
		if (isWithin)
			return;
		for (shape in 0...weights.length)
			weights[shape] = Scalar.clamp(weights[shape], 0.0, 1.0);
	}

	static function isWeight(value:Float):Bool {
		return value >= 0.0 && value <= 1.0;
	}

	/** Gives the host's own weights as the channels that they stand for, so that the layers act on top. */
	public function give(given:FloatBuffer, host:HostController):Void {
		for (drive in direct)
			host.setChannel(cast drive.source, given[drive.shape]);
	}

	/** Keeps those of the host's weights that stand for no one channel, unless they would part lips or lids. */
	public function keep(pose:Pose, given:FloatBuffer, weights:FloatBuffer):Void {
		for (drive in indirect)
			weights[drive.shape] = Math.max(weights[drive.shape], given[drive.shape] * room(pose, drive));
	}

	static function lipsApart(pose:Pose):Float {
		return 1.0 - Math.max(pose.weight(Channel.VisemePP), pose.weight(Channel.VisemeFF));
	}

	static function room(pose:Pose, drive:Drive):Float {
		final open = 1.0 - Math.max(pose.weight(Channel.EyeBlinkLeft), pose.weight(Channel.EyeBlinkRight));
		return (drive.yieldsToLips ? lipsApart(pose) : 1.0) * (drive.yieldsToLids ? open : 1.0);
	}
}
