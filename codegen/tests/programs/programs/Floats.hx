package programs;

import mien.math.FloatBuffer;

class Floats {
	public static function run(probe:Probe):Void {
		final one = probe.hidden(1) + 0.0;
		final tenth = one / 10;
		probe.equal(tenth + (0.2 * one + 0.3), 0.6);
		probe.equal(tenth + 0.2 * one + 0.3, 0.6000000000000001);
		probe.equal(one / (one * 4 / 8), 2.0);
		probe.equal(Math.sqrt(2 * one), 1.4142135623730951);
		probe.equal(Math.ffloor(-tenth) * 3, -3.0);
		probe.equal(3 * Math.ffloor(2.5 * one), 6.0);
		probe.equal(Math.min(one, 2) + Math.max(one, 2) + Math.abs(-one), 4.0);
		probe.equal(5e-324 * one, 5e-324);

		// A fused multiply-add would keep the bit that this rounds away.
		final wide = one + 1.0 / 134217728.0;
		probe.equal(wide * wide - (one + 1.0 / 67108864.0), 0.0);

		final infinity = 1e308 * 10 * one;
		final nan = infinity * (one - 1);
		probe.holds(!(nan < one) && !(nan >= one) && nan != one && !(nan == one));

		final buffer = new FloatBuffer(probe.hidden(2) + 1);
		buffer[1] = 2;
		buffer[probe.hidden(1)] *= 1.5;
		buffer[2] -= 1;
		var sum = 0.0;
		for (i in 0...buffer.length)
			sum += buffer[i] * (i + 1);
		probe.equal(sum, 3.0);

		// JavaScript makes one call of such a loop, but not where the end may be negative.
		for (i in 1...2)
			buffer[i] = 5.0;
		final end = probe.hidden(-1);
		for (i in 0...end)
			buffer[i] = 7.0;
		probe.equal(100.0 * buffer[0] + 10.0 * buffer[1] + buffer[2], 49.0);
	}
}
