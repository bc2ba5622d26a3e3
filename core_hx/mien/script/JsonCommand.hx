package mien.script;

import mien.control.Status;
import mien.generated.Character;
import mien.generated.Dispatcher;
import mien.generated.Names;
import mien.math.Native;

/**
 * One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and consoles.
 * It also takes a flat personality profile, as `mien profile` writes one.
 */
class JsonCommand {
	/** In characters. It has room for the longest clip. */
	static final LONGEST = 40000000;

	/** Why it could not be read or was refused, or "". */
	public var problem(default, null) = "";

	/** Such as "gaze.look_at", or "profile". */
	public var name(default, null) = "";

	/** Its arguments. The numbers of a list, at any depth, lie in a row. */
	public final record = new Record();

	var isRead = false;
	final profile = new FlatProfile();

	public function new(text:String) {
		final fault = read(text);
		problem = fault;
		isRead = fault == "";
	}

	public function run(character:Character):Status {
		if (!isRead)
			return Status.Malformed;
		final status = profile.isPresent ? profile.apply(character) : Dispatcher.run(character, name, record);
		problem = status == Status.Ok ? "" : Json.quoted(name) + " was refused: " + Names.STATUS[cast status];
		if (status == Status.Malformed && record.problem != "")
			problem += ": " + record.problem;
		return status;
	}

	function read(text:String):String {
		if (Native.length(text) > LONGEST)
			return "it has over 40,000,000 characters";
		final json = new Json();
		final line = json.read(text);
		if (line > 0)
			return Json.at(line) + "this is not a JSON object";
		if (FlatProfile.isIn(json)) {
			name = "profile";
			return profile.read(json);
		}
		for (leaf in json.leaves) {
			final place = Json.at(leaf.line) + Json.quoted(leaf.section);
			if (leaf.depth > 1 || (leaf.section == "do" && !leaf.isText))
				return place + (leaf.depth > 1 ? " cannot hold an object" : " must be text");
			if (leaf.listDepth == 0 && (record.keys.contains(leaf.section) || (leaf.section == "do" && name != "")))
				return place + " is given twice";
			if (leaf.section == "do")
				name = leaf.text;
			else
				store(leaf);
			if (record.keys.length > 100)
				return "it has over 100 keys";
		}
		return name == "" ? "the key \"do\" is missing" : "";
	}

	function store(leaf:JsonLeaf):Void {
		if (leaf.listDepth == 0)
			record.open(leaf.section);
		if (leaf.isText)
			record.text(leaf.text);
		else if (leaf.isNumber)
			record.number(leaf.number);
		else if (leaf.mark != "[".code)
			record.flag(leaf.mark == "t".code);
	}
}
