package mien.script;

import mien.clips.Retargeter;
import mien.control.Poser;
import mien.control.Status;
import mien.face.ExposureSheet;
import mien.face.Flipbook;
import mien.generated.Character;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Vec3;
import mien.rig.Avatar;
import mien.rig.Binder;
import mien.rig.Overlay;
import mien.rig.Rig;
import mien.rig.RigMap;
import mien.rig.RigPose;

/**
 * The steps of a Replay that do what a host does with a model.
 *
 * `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT` and `shapes "name" ...` describe one, and `fit` binds it,
 * with a rig map's text or without. `retarget` logs the pose in its terms. `overlay POSITION ROTATION`, with a position
 * and a rotation more for each of the first nodes if the host has animated them, logs an Overlay's. `ride POSITION
 * ROTATION LIFT` does so for an object that a parent carries. `capture` adds its nodes to a clip, which `clip
 * IS_CAPTURED` logs. `expose` adds the mouth to a sheet, which `drawings FPS DRAWN` logs.
 */
@:internal
class ReplayModel {
	var avatar = new Avatar();
	var rig = new Rig(new Avatar(), new RigMap());
	var overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
	var retargeter = new Retargeter(new Avatar(), new RigMap());
	final sheet = new ExposureSheet();
	final poser = new Poser();

	/** The object, from its parent. */
	var seat = Placement.ORIGIN;

	public function new() {}

	public function play(name:String, n:Array<Float>, texts:Array<String>, character:Character, output:Record):Status {
		final text = texts.length > 0 ? texts[0] : "";
		if (!fits(name, n.length))
			return Status.Malformed;
		switch name {
			case "node":
				final place = placementAt(n, 1);
				avatar.addNode(text, Std.int(n[0]), place.position, place.rotation, new Vec3(n[8], n[9], n[10]),
					n[11] != 0.0);
			case "shapes":
				for (shape in texts)
					avatar.addShape(shape);
			case "fit":
				fit(text, output);
				return character.fit(rig);
			case "retarget":
				retarget(character, output);
			case "overlay":
				return lay(placementAt(n, 0), n, 7, character, output);
			case "ride":
				return ride(n, character, output);
			case "capture":
				capture(character);
			case "clip":
				retargeter.isCaptured = n.length > 0 && n[0] != 0.0;
				final clip = retargeter.finish(10.0);
				output.open(name);
				output.text(clip.problem == "" ? clip.write() : clip.problem);
			case "expose":
				sheet.add(poser.localPose(character));
			case "drawings":
				output.open(name);
				for (drawing in sheet.frames(n[0], Std.int(n[1])))
					output.integer(drawing);
			case _:
				return Status.UnknownName;
		}
		return Status.Ok;
	}

	/** Whether a step has as many numbers as it needs. */
	static function fits(name:String, count:Int):Bool {
		return switch name {
			case "node": count == 12;
			case "overlay": count > 0 && count % 7 == 0;
			case "ride": count > 7 && count % 7 == 1;
			case "drawings": count == 2;
			case _: true;
		}
	}

	static function placementAt(n:Array<Float>, i:Int):Placement {
		return new Placement(new Vec3(n[i], n[i + 1], n[i + 2]), new Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]));
	}

	function fit(text:String, output:Record):Void {
		final map = Binder.bind(avatar);
		if (text != "")
			map.read(text);
		final made = new Rig(avatar, map);
		rig = made;
		overlay = new Overlay(rig);
		final reverse = new Retargeter(avatar, map);
		retargeter = reverse;
		avatar = new Avatar();
		final written = map.write();
		output.open("rig");
		output.text(rig.problem);
		output.text(written);
		output.text(rig.summary);
	}

	function retarget(character:Character, output:Record):Void {
		final result = new RigPose(rig);
		rig.apply(poser.pose(character), result);
		output.open("retarget");
		for (i in 0...result.transforms.length)
			output.number(result.transforms[i]);
		for (i in 0...result.weights.length)
			output.number(result.weights[i]);
	}

	function ride(n:Array<Float>, character:Character, output:Record):Status {
		final floor = placementAt(n, 0);
		overlay.setParent(floor.position, floor.rotation);
		final object = floor.child(seat.position.plus(new Vec3(0.0, n[7], 0.0)), seat.rotation);
		final status = lay(object, n, 8, character, output);
		final back = floor.rotation.inverse();
		seat = new Placement(back.rotate(overlay.object.position.minus(floor.position)),
			back.times(overlay.object.rotation));
		return status;
	}

	/** The animated nodes are in `n`, from `first` on. */
	function lay(object:Placement, n:Array<Float>, first:Int, character:Character, output:Record):Status {
		final status = overlay.place(character, object.position, object.rotation);
		for (index in 0...Std.int((n.length - first) / 7)) {
			final node = placementAt(n, first + 7 * index);
			overlay.setNode(index, node.position, node.rotation);
			overlay.setShape(index, node.rotation.w);
		}
		overlay.solve(rig, character);
		output.open("overlay");
		output.flag(overlay.movesObject);
		output.integer(Flipbook.nearest(overlay.viseme, 0x5555));
		output.integer(overlay.viseme);
		for (index in overlay.order)
			output.number(overlay.position(index).length() + overlay.rotation(index).w);
		for (i in 0...overlay.weights.length)
			output.number(overlay.weights[i]);
		return status;
	}

	function capture(character:Character):Void {
		overlay.solve(rig, character);
		for (index in 0...retargeter.nodes.length) {
			final node = rig.nodes.indexOf(retargeter.nodes[index]);
			retargeter.setNode(index, overlay.position(node), overlay.rotation(node));
		}
		for (shape in 0...overlay.weights.length)
			retargeter.setShape(shape, overlay.weights[shape]);
		retargeter.addFrame();
	}
}
