package mien.face;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.pose.Channel;
import mien.pose.Mixer;
import mien.pose.Pose;

/**
 * Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
 *
 * Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's twelve. A
 * fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and `define` adds more.
 * Either takes the place of one of the twelve that has its name.
 */
@:controller("face", Expression)
@:startsOn
@:allow(mien.act)
@:allow(mien.behaviour)
@:allow(mien.bml)
@:allow(mien.emotion)
@:prefetched
class FaceController extends Controller {
	public static final MOST_INGREDIENTS = 4096;

	final looks:Array<Look> = [];
	final ingredients:Array<Ingredient> = [];
	final avatarsOwn:Array<String> = [];
	final mood = new MoodFace();

	/** After this time, no look is one of the twelve, which turn the head. */
	var feelingsEnd = Stage.LONG_AGO;

	/** Rises to a strength, holds it, and decays. Given again, it goes on from where it is. */
	@:command
	public function express(name:String, @:range(0, 1) strength:Float = 1.0, @:range(0, 60, "s") rise:Float = 0.3,
			@:range(0, 86400, "s") sustain:Float = 2.0, @:range(0, 60, "s") decay:Float = 0.6):Status {
		final handle = prepare(name);
		if (handle < 0)
			return Status.UnknownName;
		show(handle, strength, rise, sustain, decay);
		return Status.Ok;
	}

	/** Lets every expression decay now. */
	@:command
	public function relax(@:range(0, 60, "s") seconds:Float = 0.5):Status {
		for (look in looks)
			look.fade(time, seconds);
		return Status.Ok;
	}

	/** Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096. */
	@:command
	public function define(name:String, channel:Channel, @:range(0, 1) weight:Float):Status {
		var place = 0;
		while (place < ingredients.length
			&& (ingredients[place].expression != name || ingredients[place].channel != channel))
			place++;
		if (place >= MOST_INGREDIENTS)
			return Status.WrongLength;
		if (place < ingredients.length)
			ingredients[place] = new Ingredient(name, channel, weight);
		else
			ingredients.push(new Ingredient(name, channel, weight));
		if (Feelings.NAMES.contains(name))
			replaceFeelings();
		return Status.Ok;
	}

	/** Every name that `express` takes. */
	public function expressions():Array<String> {
		final names = [for (name in Emotions.NAMES) name];
		for (name in Feelings.NAMES)
			names.push(name);
		for (name in avatarsOwn) {
			if (!names.contains(name))
				names.push(name);
		}
		for (ingredient in ingredients) {
			if (!names.contains(ingredient.expression))
				names.push(ingredient.expression);
		}
		return names;
	}

	/** A handle for `show`, which stays good, to the expression as it is now defined; or -1 if there is none. */
	function prepare(name:String):Int {
		if (!expressions().contains(name))
			return -1;
		var handle = 0;
		while (handle < looks.length && looks[handle].name != name)
			handle++;
		if (handle == looks.length)
			looks.push(new Look());
		describe(name, looks[handle]);
		return handle;
	}

	function describe(name:String, look:Look):Void {
		look.clear(name, isOwn(name) ? -1 : Feelings.NAMES.indexOf(name));
		if (Emotions.NAMES.contains(name))
			Emotions.describe(Emotions.NAMES.indexOf(name), look);
		look.take(ingredients);
	}

	/** As `express`, without allocating. One more than the face can show takes over from the one that ends first. */
	function show(handle:Int, strength:Float, rise:Float, sustain:Float, decay:Float):Void {
		var others = 0;
		var soonest = 0;
		for (i in 0...looks.length) {
			if (i != handle && time < looks[i].end) {
				if (others == 0 || looks[i].end < looks[soonest].end)
					soonest = i;
				others++;
			}
		}
		if (others >= Pose.MOST_EXPRESSIONS)
			looks[soonest].fade(time, 0.0);
		looks[handle].begin(time, strength, rise, sustain, decay);
		if (looks[handle].feeling >= 0)
			feelingsEnd = Math.max(feelingsEnd, looks[handle].end);
	}

	/** Whether the user or the avatar has given this name a face. */
	function isOwn(name:String):Bool {
		for (ingredient in ingredients) {
			if (ingredient.expression == name)
				return true;
		}
		return avatarsOwn.contains(name);
	}

	function replaceFeelings():Void {
		mood.forgetReplacements();
		for (name in Feelings.NAMES) {
			if (isOwn(name))
				mood.replace(name, ingredients);
		}
	}

	override function refit(stage:Stage):Void {
		avatarsOwn.resize(0);
		for (name in stage.figure.expressions)
			avatarsOwn.push(name);
		replaceFeelings();
	}

	function tick(stage:Stage):Void {}

	@:hot
	function apply(stage:Stage, mixer:Mixer):Void {
		for (look in looks) {
			if (time < look.end)
				look.write(look.levelAt(time), mixer);
		}
		if (mood.isShowing) {
			mixer.beginLayer(weight * visibility(stage), mask & mood.mask);
			mood.write(stage.blend, mixer);
		}
	}
}
