package mien.bml;

import mien.act.ActController;
import mien.clips.ClipsController;
import mien.control.Status;
import mien.speech.SpeechInvariants;

/** What a snapshot must hold to, in BML that has been scheduled. Each returns the key at fault, or "". */
@:ranges(BmlPlan.gone(-1e15, EventQueue.NEVER), BmlBehaviour.cutStart(-1e15, EventQueue.NEVER),
	BmlBehaviour.cutEnd(-1e15, EventQueue.NEVER), BmlPostures.ranks(-EventQueue.NEVER, EventQueue.NEVER))
@:counters(BmlController.voiceCount, BmlPlan.count, BmlBehaviour.reached, BmlBehaviour.parts, BmlFeedback.told,
	BmlFeedback.tickets)
@:unbounded(BmlController.speeches, BmlController.feedback, BmlController.voices, BmlBlock.number, BmlBehaviour.element,
	BmlBehaviour.hold, BmlBehaviour.point, BmlBehaviour.ticket, BmlBehaviour.voice, BmlBehaviour.serial,
	BmlBehaviour.warnings, BmlBehaviour.runs, BmlFeedback.open, BmlMessage.value, BmlMessage.ticket, BmlVoice.index,
	BmlVoice.number)
@:access(mien.bml)
@:access(mien.act.Spots)
@:access(mien.clips.ClipsController)
@:internal
class BmlInvariants {
	@:invariants public static function bml(it:BmlController, act:ActController, clips:ClipsController):String {
		for (block in it.plan.blocks) {
			for (behaviour in block.behaviours) {
				var isBound = behaviour.spot.index < act.spots.points.length;
				for (clip in behaviour.clips)
					isBound = isBound && clip < clips.library.length;
				if (!isBound)
					return "plan.blocks";
			}
		}
		return "";
	}

	@:invariants static function behaviour(it:BmlBehaviour):String {
		final count = it.syncs.length;
		if (it.times.length != count || it.spans.length != count - 1)
			return "syncs";
		if (it.reached > (it.hasFailed ? 0 : count))
			return "reached";
		if (it.strengths.length != it.looks.length)
			return "strengths";
		if (!SpeechInvariants.areSound(it.cues))
			return "cues";
		if (it.hasFailed)
			return "";
		if (it.kind == BmlKind.Clips && it.clips.length != BmlPostures.TRACKS.length)
			return "clips";
		final hasEnvelope = [BmlKind.Face, BmlKind.Gaze, BmlKind.HeadDirection, BmlKind.Clips].contains(it.kind);
		return count < (it.isGesture() ? 7 : hasEnvelope && !it.isShift ? 4 : 2) ? "syncs" : "";
	}

	@:invariants static function feedback(it:BmlFeedback):String {
		return it.told > it.messages.length ? "told" : "";
	}

	@:invariants static function voice(it:BmlVoice):String {
		return it.line.validate() != Status.Ok ? "line.phones" : it.words.validate() != Status.Ok ? "words.phones" : "";
	}

	@:invariants static function player(it:BmlPlayer):String {
		final count = it.postures.shown.length;
		if (count > BmlPostures.TRACKS.length || it.postures.ranks.length != count)
			return "postures.shown";
		return it.unturnedHead.rotation.isRotation() ? "" : "unturned_head";
	}
}
