package mien.control;

import mien.generated.Character;
import mien.pose.Mixer;
import mien.pose.Pose;

/**
 * Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache. Give
 * each thread one. A pose has the bits of `Character.pose`, and is good until the next. It allocates nothing.
 */
@:access(mien.generated.Character)
@:access(mien.pose.Mixer)
@:access(mien.pose.Pose)
class Poser {
	final mixer = new Mixer();

	/** The fingerprint of the figure that the mixer has. */
	var build = 0.0;

	public function new() {}

	/** The character's pose now. Its `figure` lists no expressions. */
	public function pose(character:Character):Pose {
		mix(character);
		mixer.pose.solve();
		return mixer.pose;
	}

	/** As `pose`, but `world` is not filled, so neither `worldPosition`, `worldRotation` nor a `Rig` can use it. */
	public function localPose(character:Character):Pose {
		mix(character);
		return mixer.pose;
	}

	function mix(character:Character):Void {
		if (character.fingerprint != build)
			mixer.takeBuild(character.stage.figure);
		build = character.fingerprint;
		character.mixLayers(mixer);
	}
}
