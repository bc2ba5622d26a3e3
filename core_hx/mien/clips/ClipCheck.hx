package mien.clips;

import mien.generated.Names;
import mien.math.Quat;
import mien.script.Json;
import mien.script.NumberText;

/** What a draft must be like to become a clip. */
@:internal
class ClipCheck {
	public static final MOST_NUMBERS = 2000000;

	/** What files and messages call a curve. */
	public static function nameOf(curve:Int):String {
		if (curve == ClipDraft.POSITION)
			return "position";
		return curve < ClipDraft.POSITION ? Names.BONE[curve] : Names.CHANNEL[curve - ClipDraft.FACE];
	}

	/** Why it cannot be a clip, or "". */
	public static function faultOf(draft:ClipDraft):String {
		if (draft.problem != "")
			return draft.problem;
		if (!isRate(draft.rate))
			return "the rate must be from 1 to 240";
		final frames = draft.frameCount();
		var total = 0;
		for (curve in 0...ClipDraft.CURVE_COUNT) {
			total += draft.curves[curve].length;
			if (total > MOST_NUMBERS)
				return "it has over 2,000,000 numbers";
			final fault = faultOfCurve(draft, curve, frames);
			if (fault != "")
				return (draft.lines[curve] > 0 ? Json.at(draft.lines[curve]) : "") + nameOf(curve) + " " + fault;
		}
		return frames == 0 ? "it has no frames" : "";
	}

	public static function isRate(rate:Float):Bool {
		return rate >= 1.0 && rate <= 240.0;
	}

	static function faultOfCurve(draft:ClipDraft, curve:Int, frames:Int):String {
		final width = ClipDraft.widthOf(curve);
		final count = draft.framesOf(curve);
		if (draft.curves[curve].length != count * width || (count == 0 && draft.lines[curve] > 0))
			return "needs " + NumberText.format(width) + " for each frame, but has "
				+ NumberText.format(draft.curves[curve].length) + " numbers";
		if (count > 1 && count != frames)
			return "has " + NumberText.format(count) + " frames; give it 1 or " + NumberText.format(frames);
		for (frame in 0...count) {
			if (!isFrame(draft.curves[curve], frame * width, width))
				return "at frame " + NumberText.format(frame + 1) + " is not "
					+ (width == 4 ? "a unit quaternion" : width == 3 ? "within 1000 m" : "from 0 to 1");
		}
		return "";
	}

	static function isFrame(n:Array<Float>, at:Int, width:Int):Bool {
		if (width == 4)
			return new Quat(n[at], n[at + 1], n[at + 2], n[at + 3]).isRotation();
		if (width == 3)
			return Math.abs(n[at]) <= 1000.0 && Math.abs(n[at + 1]) <= 1000.0 && Math.abs(n[at + 2]) <= 1000.0;
		return n[at] >= 0.0 && n[at] <= 1.0;
	}
}
