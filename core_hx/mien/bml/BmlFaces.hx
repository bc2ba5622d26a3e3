package mien.bml;

import mien.face.FaceController;
import mien.face.Look;
import mien.markup.Problem;
import mien.pose.Channel;
import mien.rig.Words;

/** Reads `face`, `faceLexeme`, `faceFacs` and `faceShift`. */
@:internal
class BmlFaces {
	static final MOST_LOOKS = 32;

	/** The standard's lexemes; then for each its action unit, and its place in SIDES. */
	static final LEXEMES = "OBLIQUE_BROWS RAISE_BROWS RAISE_LEFT_BROW RAISE_RIGHT_BROW LOWER_BROWS LOWER_LEFT_BROW "
		+ "LOWER_RIGHT_BROW LOWER_MOUTH_CORNERS LOWER_LEFT_MOUTH_CORNER LOWER_RIGHT_MOUTH_CORNER RAISE_MOUTH_CORNERS "
		+ "RAISE_LEFT_MOUTH_CORNER RAISE_RIGHT_MOUTH_CORNER OPEN_MOUTH OPEN_LIPS WIDEN_EYES CLOSE_EYES";

	static final LEXEME_UNITS = [1, 2, 2, 2, 4, 4, 4, 15, 15, 15, 12, 12, 12, 27, 25, 5, 43];
	static final LEXEME_SIDES = [0, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0];
	static final SIDES = "BOTH LEFT RIGHT";

	/** Rows of an action unit, and the channel nearest to it on the left. */
	static final UNITS = [
		1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 25, 26, 27, 28, 28, 29, 34, 43, 45
	];

	static final LEFT = [
		Channel.BrowInnerUp, Channel.BrowOuterUpLeft, Channel.BrowDownLeft, Channel.EyeWideLeft,
		Channel.CheekSquintLeft, Channel.EyeSquintLeft, Channel.NoseSneerLeft, Channel.MouthUpperUpLeft,
		Channel.MouthSmileLeft, Channel.MouthDimpleLeft, Channel.MouthFrownLeft, Channel.MouthLowerDownLeft,
		Channel.MouthShrugLower, Channel.MouthPucker, Channel.TongueOut, Channel.MouthStretchLeft,
		Channel.MouthFunnel, Channel.MouthPressLeft, Channel.MouthUpperUpLeft, Channel.MouthLowerDownLeft,
		Channel.JawOpen, Channel.JawOpen, Channel.MouthRollUpper, Channel.MouthRollLower,
		Channel.JawForward, Channel.CheekPuff, Channel.EyeBlinkLeft, Channel.EyeBlinkLeft
	];

	/** The action units whose channel has no left and right. */
	static final CENTRAL = [1, 17, 18, 19, 22, 26, 27, 28, 29, 34];

	public static function read(behaviour:BmlBehaviour, document:BmlDocument, face:FaceController):Void {
		final element = document.elements[behaviour.element];
		final isGroup = element.name == "face" || element.name == "faceShift";
		behaviour.addEnvelope("attackPeak", 0.3, 1.2, 0.5, 0.0);
		if (isGroup) {
			behaviour.amount = BmlAttributes.number(behaviour, element, "amount", 1.0, 0.0, 1.0);
			BmlAttributes.expect(behaviour, element, "amount");
		} else {
			addPart(behaviour, element, face);
		}
		for (index in document.children(behaviour.element)) {
			final child = document.elements[index];
			final isPart = ["lexeme", "faceLexeme", "facs", "faceFacs"].contains(child.name);
			if (isGroup && isPart && behaviour.looks.length < MOST_LOOKS)
				addPart(behaviour, child, face);
			else
				BmlAttributes.leaveOut(behaviour, child);
		}
	}

	static function addPart(behaviour:BmlBehaviour, element:BmlElement, face:FaceController):Void {
		final look = new Look();
		if (element.name == "facs" || element.name == "faceFacs") {
			BmlAttributes.expect(behaviour, element, "au side amount");
			final unit = BmlAttributes.parse(element.value("au", ""));
			final side = BmlAttributes.choice(behaviour, element, "side", Words.split(SIDES), 0);
			if (UNITS.contains(Std.int(unit)) && Math.ffloor(unit) == unit)
				setUnit(look, Std.int(unit), side);
			else
				behaviour.fail(BmlWarning.CREATION, element,
					"au=" + Problem.quote(element.value("au", "")) + " has no shape");
		} else {
			BmlAttributes.expect(behaviour, element, "lexeme amount");
			final names = Words.split(LEXEMES);
			for (name in face.expressions())
				names.push(name);
			final index = BmlAttributes.choice(behaviour, element, "lexeme", names, -1);
			if (index >= LEXEME_UNITS.length)
				face.describe(names[index], look);
			else if (index >= 0)
				setUnit(look, LEXEME_UNITS[index], LEXEME_SIDES[index]);
			if (index >= 0 && names[index] == "RAISE_BROWS")
				setUnit(look, 1, 0);
		}
		final strength = BmlAttributes.number(behaviour, element, "amount", 0.5, 0.0, 1.0);
		behaviour.strengths.push(strength);
		behaviour.looks.push(look);
	}

	static function setUnit(look:Look, unit:Int, side:Int):Void {
		// Parted lips and a dropped jaw are slight beside a sneer and a stretched mouth, which have the same channels.
		final weight = unit == 25 || unit == 26 ? 0.5 : 1.0;
		for (i in 0...UNITS.length) {
			if (UNITS[i] == unit && side != 2)
				look.set(LEFT[i], weight);
			if (UNITS[i] == unit && side != 1)
				look.set(CENTRAL.contains(unit) ? LEFT[i] : rightOf(LEFT[i]), weight);
		}
	}

	/** The eyes' channels come in two runs, and the other pairs side by side. */
	static function rightOf(left:Channel):Channel {
		return cast left + (left < Channel.EyeBlinkRight ? Channel.EyeBlinkRight - Channel.EyeBlinkLeft : 1);
	}
}
