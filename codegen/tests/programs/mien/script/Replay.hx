package mien.script;

import mien.math.FloatBuffer;
import programs.*;

/** Stands in for the core's Replay, so that the conformance runners can run these programs. Its script is a name. */
class Replay {
	public final values = new FloatBuffer(1);

	final probe = new Probe();
	var next = 0;

	public function new(script:String) {
		switch script {
			case "integers":
				Integers.run(probe);
			case "edges":
				Integers.edges(probe);
			case "floats":
				Floats.run(probe);
			case "flat":
				Flat.run(probe);
			case "strings":
				Strings.run(probe);
			case "flow":
				Flow.run(probe);
			case "objects":
				Objects.run(probe);
			case "sharing":
				Sharing.run(probe);
			case "rarity":
				Rarity.run(probe);
			case "naming":
				Naming.run(probe);
			case "out of range":
				probe.equal(values[probe.pairs.length + 1], 0.0);
			case "division by zero":
				probe.equal(1.0 / probe.hidden(0), 0.0);
			case _:
		}
	}

	public function nextFrame():Bool {
		if (next == probe.pairs.length)
			return false;
		values[0] = probe.pairs[next];
		next++;
		return true;
	}

	public function log():String {
		return probe.texts;
	}
}
