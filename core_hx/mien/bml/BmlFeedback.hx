package mien.bml;

import mien.control.EventQueue;
import mien.markup.XmlTokens;
import mien.script.NumberText;

/** The standard's feedback. It is all written when a block is scheduled, so that telling it allocates nothing. */
@:internal
class BmlFeedback {
	/** The time of an answer to a command, which is told before anything that waits for a tick. */
	public static final AT_ONCE = -1.0;

	static final MOST_UNCOLLECTED = 4096;
	static final NAMESPACE = "http://www.bml-initiative.org/bml/bml-1.0";

	/** The first warning about the latest request, or "". */
	public var problem = "";

	/** In order of time. The first `told` have had their events. */
	final messages:Array<BmlMessage> = [];

	/** The tickets of the warnings that have not been withdrawn. */
	final open:Array<Int> = [];

	var told = 0;
	var tickets = 0;

	public function new() {}

	/** `id` is the block's, or a behaviour's with the block's in front. */
	public function warn(block:BmlBlock, id:String, warning:BmlWarning):Void {
		problem = problem == "" ? warning.text : problem;
		add(BmlNews.Warning, block, AT_ONCE, warningText(block, id, warning));
	}

	/** Writes a block's prediction and all its progress. */
	public function announce(block:BmlBlock):Void {
		var predicted = "<bml" + text("id", block.id) + number("globalStart", block.start)
			+ number("globalEnd", block.end) + "/>";
		for (i in 0...block.behaviours.length) {
			if (!block.behaviours[i].hasFailed)
				predicted += prediction(block, block.behaviours[i]);
		}
		final xml = head("predictionFeedback", block) + ">" + predicted + "</predictionFeedback>";
		add(BmlNews.Prediction, block, AT_ONCE, xml);
		progress(BmlNews.BlockStart, block, block.start, block.start);
		final first = messages.length;
		for (i in 0...block.behaviours.length) {
			if (!block.behaviours[i].hasFailed)
				pushSyncs(block, i);
		}
		sort(first, messages.length);
		merge(told, first, messages.length);
		progress(BmlNews.BlockEnd, block, block.end, block.end);
	}

	public function progress(code:BmlNews, block:BmlBlock, time:Float, due:Float):Void {
		final id = block.id + (code == BmlNews.BlockStart ? ":start" : ":end");
		add(code, block, due, head("blockProgress", block) + text("id", id) + number("globalTime", time) + "/>");
	}

	/** Reports what is due before `horizon`. */
	public function tell(events:EventQueue, now:Float, horizon:Float):Void {
		while (told < messages.length && messages[told].time <= horizon) {
			if (stands(told))
				events.add(messages[told].code, now, messages[told].value);
			told++;
		}
	}

	/** Takes back the warning that waited for a behaviour's end. */
	public function withdraw(ticket:Int):Void {
		final place = open.indexOf(ticket);
		if (place >= 0) {
			open[place] = open[open.length - 1];
			open.pop();
		}
	}

	public function isPending(code:BmlNews, block:BmlBlock):Bool {
		for (i in told...messages.length) {
			if (messages[i].code == code && messages[i].value == block.number)
				return true;
		}
		return false;
	}

	public function dropUntold():Void {
		while (messages.length > told) {
			withdraw(messages[messages.length - 1].ticket);
			messages.pop();
		}
	}

	/** Removes what has been told, and returns its texts. */
	public function collect():Array<String> {
		final texts:Array<String> = [];
		for (i in 0...told) {
			if (stands(i))
				texts.push(messages[i].xml);
		}
		forget(told);
		return texts;
	}

	/** Keeps a host that never collects from filling the memory. */
	public function trim():Void {
		if (told > MOST_UNCOLLECTED)
			forget(told - MOST_UNCOLLECTED);
	}

	function stands(index:Int):Bool {
		return messages[index].ticket == 0 || open.contains(messages[index].ticket);
	}

	function forget(count:Int):Void {
		for (i in 0...count)
			withdraw(messages[i].ticket);
		for (i in count...messages.length)
			messages[i - count] = messages[i];
		for (_ in 0...count)
			messages.pop();
		told -= count;
	}

	function pushSyncs(block:BmlBlock, index:Int):Void {
		final behaviour = block.behaviours[index];
		final id = block.id + ":" + behaviour.id;
		if (behaviour.kind == BmlKind.Speech || behaviour.kind == BmlKind.Locomotion) {
			tickets++;
			behaviour.ticket = tickets;
			open.push(tickets);
			final late = new BmlWarning(BmlWarning.SCHEDULE, "it was interrupted or held up, and is not complete");
			final xml = warningText(block, id, late);
			messages.push(new BmlMessage(BmlNews.Warning, block.number, behaviour.end(), xml, tickets));
		}
		for (i in 0...behaviour.syncs.length) {
			final time = behaviour.times[i];
			final xml = head("syncPointProgress", block) + text("id", id + ":" + behaviour.syncs[i])
				+ number("time", time - block.start) + number("globalTime", time) + "/>";
			messages.push(new BmlMessage(BmlNews.SyncPoint, block.number, time, xml, 0));
		}
	}

	function add(code:BmlNews, block:BmlBlock, time:Float, xml:String):Void {
		messages.push(new BmlMessage(code, block.number, time, xml, 0));
		merge(told, messages.length - 1, messages.length);
	}

	function sort(first:Int, end:Int):Void {
		final middle = (first + end) >> 1;
		if (middle > first) {
			sort(first, middle);
			sort(middle, end);
			merge(first, middle, end);
		}
	}

	/** Joins two runs of messages that are each in order. Those of the same time keep their order. */
	function merge(first:Int, middle:Int, end:Int):Void {
		final late = [for (i in middle...end) messages[i]];
		var early = middle;
		while (late.length > 0) {
			final place = early + late.length - 1;
			if (early > first && messages[early - 1].time > late[late.length - 1].time) {
				early--;
				messages[place] = messages[early];
			} else {
				messages[place] = late[late.length - 1];
				late.pop();
			}
		}
	}

	static function prediction(block:BmlBlock, behaviour:BmlBehaviour):String {
		var xml = "<" + behaviour.tag + text("id", block.id + ":" + behaviour.id) + behaviour.echo;
		var spoken = "";
		for (i in 0...behaviour.syncs.length) {
			final time = behaviour.times[i] - block.start;
			if (i > 0 && i < behaviour.runs.length)
				spoken += "<sync" + text("id", behaviour.syncs[i]) + number("time", time) + "/>";
			else
				xml += number(behaviour.syncs[i], time);
			spoken += i < behaviour.runs.length ? XmlTokens.escape(behaviour.runs[i]) : "";
		}
		return xml + (behaviour.kind == BmlKind.Speech ? "><text>" + spoken + "</text></speech>" : "/>");
	}

	static function warningText(block:BmlBlock, id:String, warning:BmlWarning):String {
		return head("warningFeedback", block) + text("id", id) + text("type", warning.type) + ">"
			+ XmlTokens.escape(warning.text) + "</warningFeedback>";
	}

	static function head(name:String, block:BmlBlock):String {
		final character = block.characterId == "" ? "" : text("characterId", block.characterId);
		return "<" + name + text("xmlns", NAMESPACE) + character;
	}

	public static function text(key:String, value:String):String {
		return " " + key + "=\"" + XmlTokens.escape(value) + "\"";
	}

	static function number(key:String, seconds:Float):String {
		return text(key, NumberText.format(BmlNetwork.milliseconds(seconds) / 1000.0));
	}
}
