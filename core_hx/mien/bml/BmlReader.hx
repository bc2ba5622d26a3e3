package mien.bml;

import mien.act.ActController;
import mien.behaviour.BehaviourController;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.Stage;
import mien.face.FaceController;
import mien.gesture.GestureController;
import mien.gesture.PointController;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.Problem;
import mien.rig.Words;

/** What reading any behaviour takes: its kind, its target, and the kinds that have no class of their own. */
@:internal
@:access(mien.act.ActController)
class BmlReader {
	static final TAGS = "wait speech face faceLexeme faceFacs faceShift gaze gazeShift gesture head pointing "
		+ "headDirectionShift locomotion posture postureShift";

	static final KINDS = [
		BmlKind.Wait, BmlKind.Speech, BmlKind.Face, BmlKind.Face, BmlKind.Face, BmlKind.Face, BmlKind.Gaze,
		BmlKind.Gaze, BmlKind.Gesture, BmlKind.Head, BmlKind.Pointing, BmlKind.HeadDirection, BmlKind.Locomotion,
		BmlKind.Clips, BmlKind.Clips
	];

	/** Sets the kind, and the target if that kind has one. An element that is not known fails. */
	public static function classify(behaviour:BmlBehaviour, document:BmlDocument, stage:Stage, act:ActController,
			manners:BehaviourController):Void {
		final element = document.elements[behaviour.element];
		final tags = Words.split(TAGS);
		final index = tags.indexOf(element.name);
		behaviour.tag = element.name;
		if (index < 0) {
			behaviour.fail(element.prefix == "" ? BmlWarning.BEHAVIOUR : BmlWarning.CUSTOM_BEHAVIOUR, element,
				Problem.unknown("behaviour", element.name, tags));
			BmlGestures.addPhases(behaviour, 0.0, 0.0, 0.0);
			return;
		}
		final kind = KINDS[index];
		behaviour.kind = kind;
		behaviour.isShift = ["faceShift", "gazeShift", "headDirectionShift", "postureShift"].contains(element.name);
		for (attribute in element.attributes) {
			if (["lexeme", "target", "au"].contains(attribute.key))
				behaviour.echo += BmlFeedback.text(attribute.key, attribute.value);
		}
		if ([BmlKind.Gaze, BmlKind.Pointing, BmlKind.HeadDirection, BmlKind.Locomotion].contains(kind))
			readTarget(behaviour, element, stage, act, manners);
		if (kind != BmlKind.Speech && kind != BmlKind.Face && kind != BmlKind.Clips) {
			for (child in document.children(behaviour.element))
				BmlAttributes.leaveOut(behaviour, document.elements[child]);
		}
	}

	/** Reads the rest of anything but a speech. */
	public static function read(behaviour:BmlBehaviour, document:BmlDocument, stage:Stage, face:FaceController,
			gesture:GestureController, point:PointController, walk:WalkController, clips:ClipsController):Void {
		final element = document.elements[behaviour.element];
		switch behaviour.kind {
			case Face:
				BmlFaces.read(behaviour, document, face);
			case Gaze:
				BmlGazes.readGaze(behaviour, element);
			case HeadDirection:
				BmlGazes.readHeadDirection(behaviour, element);
			case Gesture:
				readGesture(behaviour, element, gesture, clips);
			case Head:
				BmlGestures.readHead(behaviour, element);
			case Pointing:
				BmlGestures.readPointing(behaviour, element, point.nearer(stage, behaviour.target, gesture.leftHanded));
			case Locomotion:
				BmlWalks.read(behaviour, element, stage, walk);
			case Clips:
				BmlPostures.readPosture(behaviour, document, clips);
			default:
				if (!behaviour.hasFailed)
					readWait(behaviour, element);
		}
	}

	/** With no duration, it lasts from whatever starts it to whatever ends it. */
	static function readWait(behaviour:BmlBehaviour, element:BmlElement):Void {
		final seconds = BmlAttributes.number(behaviour, element, "duration", 0.0, 0.0, BmlSpan.LONGEST);
		behaviour.addSync("end", seconds, seconds, element.value("duration", "") == "" ? BmlSpan.LONGEST : seconds);
		BmlAttributes.expect(behaviour, element, "duration");
	}

	/** A clip of the lexeme's name takes the place of a gesture that is built in. */
	static function readGesture(behaviour:BmlBehaviour, element:BmlElement, gesture:GestureController,
			clips:ClipsController):Void {
		final names = clips.names();
		final count = names.length;
		final clip = BmlAttributes.find(element.value("lexeme", ""), names);
		for (name in Words.split(BmlGestures.LEXEMES))
			names.push(name);
		if (clip >= 0) {
			BmlPostures.readClip(behaviour, element, names[clip], clips);
		} else {
			final index = BmlAttributes.choice(behaviour, element, "lexeme", names, -1);
			BmlGestures.readGesture(behaviour, element, index < count ? 0 : index - count, gesture);
		}
	}

	static function readTarget(behaviour:BmlBehaviour, element:BmlElement, stage:Stage, act:ActController,
			manners:BehaviourController):Void {
		final mark = new Mark();
		mark.name = element.value("target", "");
		mark.kind = behaviour.kind == BmlKind.Locomotion ? MarkKind.Walk : MarkKind.Gaze;
		behaviour.spot = act.spots.find(mark);
		behaviour.target = act.spots.locate(behaviour.spot, stage, manners);
		if (mark.name == "") {
			behaviour.fail(BmlWarning.TARGET, element, "<" + element.name + "> needs a target");
		} else if (!behaviour.spot.isKnown()) {
			final problem = new Problem();
			act.spots.explain(mark, problem);
			behaviour.fail(BmlWarning.TARGET, element, problem.cause);
		}
	}
}
