package mien.script;

import mien.control.Status;
import mien.face.FaceController;
import mien.generated.Character;
import mien.generated.Dispatcher;
import mien.generated.Names;
import mien.math.Native;

/** A personality profile that extends no other, as the commands that it stands for. */
@:internal
class FlatProfile {
	static final VERSION = 1.0;
	static final KEYS = ["version", "about", "extends", "settings", "expressions", "proportions"];

	/** More values than a profile could need, so that a huge one is refused before any is tried. */
	static final MOST_VALUES = 2 * FaceController.MOST_INGREDIENTS;

	public var isPresent(default, null) = false;

	final values:Array<JsonLeaf> = [];

	public function new() {}

	/** Whether it has a profile's key, and is no command. */
	public static function isIn(json:Json):Bool {
		var isProfile = false;
		for (leaf in json.leaves) {
			if (leaf.section == "do")
				return false;
			isProfile = isProfile || KEYS.contains(leaf.section);
		}
		return isProfile;
	}

	/** Returns what is wrong, or "". A new character tries each value, so that a bad one cannot leave half applied. */
	public function read(json:Json):String {
		isPresent = true;
		if (json.leaves.length > MOST_VALUES)
			return "it has too many values for a profile";
		for (leaf in json.leaves) {
			if (leaf.section == "version" && !(leaf.isNumber && leaf.number == VERSION))
				return Json.at(leaf.line) + "this Mien reads only profiles of version 1";
		}
		final trial = new Character();
		for (leaf in json.leaves) {
			final fault = check(leaf, trial);
			if (fault != "")
				return Json.at(leaf.line) + fault;
			if (leaf.section == "settings" || leaf.section == "expressions")
				values.push(leaf);
		}
		return "";
	}

	/** Only a face that has no room for more definitions can still refuse it. */
	public function apply(character:Character):Status {
		for (leaf in values) {
			final status = run(leaf, character);
			if (status != Status.Ok)
				return status;
		}
		return Status.Ok;
	}

	static function check(leaf:JsonLeaf, trial:Character):String {
		if (!KEYS.contains(leaf.section))
			return "a profile has no key " + Json.quoted(leaf.section);
		if (leaf.section == "extends")
			return "this profile extends another; flatten it with `mien profile FILE -o FLAT`";
		// Proportions belong to the mesh, which a game gets already shaped.
		if (leaf.section == "version" || leaf.section == "about" || leaf.section == "proportions")
			return "";
		final isSetting = leaf.section == "settings";
		final what = Json.quoted(leaf.depth == 1 ? leaf.section : leaf.key)
			+ (isSetting || leaf.depth < 3 ? "" : ": " + Json.quoted(leaf.subkey));
		if (leaf.depth != (isSetting ? 2 : 3) || leaf.isText || leaf.mark == "[".code)
			return what + " has the wrong kind of value";
		final status = run(leaf, trial);
		return status == Status.Ok ? "" : what + " was refused: " + Names.STATUS[cast status];
	}

	static function run(leaf:JsonLeaf, character:Character):Status {
		final record = new Record();
		var command = "face.define";
		if (leaf.section == "settings") {
			final codes = Native.codePoints(leaf.key);
			final dot = codes.indexOf(".".code);
			final controller = [for (i in 0...dot + 1) codes[i]];
			final setting = [for (i in dot + 1...codes.length) codes[i]];
			command = Native.fromCodePoints(controller) + "set";
			record.open(Native.fromCodePoints(setting));
		} else {
			record.open("name");
			record.text(leaf.key);
			record.open("channel");
			record.text(leaf.subkey);
			record.open("weight");
		}
		record.number(leaf.isNumber ? leaf.number : leaf.mark == "t".code ? 1.0 : 0.0);
		return Dispatcher.run(character, command, record);
	}
}
