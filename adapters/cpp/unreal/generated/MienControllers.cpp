// Generated from the controllers' metadata. Do not edit.
#include "MienControllers.h"

#include "GameFramework/Actor.h"
#include "MienActComponent.h"
#include "MienHostComponent.h"
#include "MienLodComponent.h"
#include "MienBehaviourComponent.h"
#include "MienConfidenceComponent.h"
#include "MienIdleComponent.h"
#include "MienClipsComponent.h"
#include "MienStrideComponent.h"
#include "MienWalkComponent.h"
#include "MienBmlComponent.h"
#include "MienEmotionComponent.h"
#include "MienGestureComponent.h"
#include "MienGazeComponent.h"
#include "MienPointComponent.h"
#include "MienFaceComponent.h"
#include "MienSpeechComponent.h"
#include "MienBlinkComponent.h"
#include "MienClip.h"
#include "MienConvert.h"
#include "MienLog.h"
#include "MienState.h"
#include "Misc/ScopeLock.h"
#include "mien/names.hpp"
#include "mien/script/json_command.hpp"
#include "mien/speech/utterance.hpp"

UMienControllers::UMienControllers() : State(MakeShared<FMienState>()) {}

EMienStatus UMienControllers::Report(const TCHAR* Command, EMienStatus Result) const
{
	if (Result != EMienStatus::Ok)
	{
		UE_LOG(LogMien, Warning, TEXT("%s: %s was refused: %s"), *GetOwner()->GetName(), Command,
			*FString(mien::Names::kStatus[static_cast<int32>(Result)]));
	}
	return Result;
}

/** Gives a command while no worker uses it. */
template <class Function>
static EMienStatus MienLocked(FMienState& State, Function Command)
{
	FScopeLock Guard(&State.Lock);
	return static_cast<EMienStatus>(Command());
}

void UMienControllers::ApplySettings()
{
	mien::Character& Character = State->Character;

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienActComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.act.set_lenient(ActSettings.bLenient);
		Character.act.set_enabled(ActSettings.bEnabled);
		Character.act.set_weight(ActSettings.Weight);
		Character.act.set_mask(ActSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienHostComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.host.set_enabled(HostSettings.bEnabled);
		Character.host.set_weight(HostSettings.Weight);
		Character.host.set_mask(HostSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienLodComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.lod.set_level(LodSettings.Level);
		Character.lod.set_enabled(LodSettings.bEnabled);
		Character.lod.set_weight(LodSettings.Weight);
		Character.lod.set_mask(LodSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienBehaviourComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.behaviour.set_amount(BehaviourSettings.Amount);
		Character.behaviour.set_nods(BehaviourSettings.Nods);
		Character.behaviour.set_brows(BehaviourSettings.Brows);
		Character.behaviour.set_beats(BehaviourSettings.Beats);
		Character.behaviour.set_breaths(BehaviourSettings.Breaths);
		Character.behaviour.set_looking_away(BehaviourSettings.LookingAway);
		Character.behaviour.set_listener_nods(BehaviourSettings.ListenerNods);
		Character.behaviour.set_glances(BehaviourSettings.Glances);
		Character.behaviour.set_accent_gap(BehaviourSettings.AccentGap);
		Character.behaviour.set_speaking_gaze(BehaviourSettings.SpeakingGaze);
		Character.behaviour.set_listening_gaze(BehaviourSettings.ListeningGaze);
		Character.behaviour.set_thinking_gaze(BehaviourSettings.ThinkingGaze);
		Character.behaviour.set_follow_sound(BehaviourSettings.bFollowSound);
		Character.behaviour.set_enabled(BehaviourSettings.bEnabled);
		Character.behaviour.set_weight(BehaviourSettings.Weight);
		Character.behaviour.set_mask(BehaviourSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienConfidenceComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.confidence.set_level(ConfidenceSettings.Level);
		Character.confidence.set_importance(ConfidenceSettings.Importance);
		Character.confidence.set_urgency(ConfidenceSettings.Urgency);
		Character.confidence.set_at_start(ConfidenceSettings.AtStart);
		Character.confidence.set_before_prepositions(ConfidenceSettings.BeforePrepositions);
		Character.confidence.set_before_verbs(ConfidenceSettings.BeforeVerbs);
		Character.confidence.set_before_nouns(ConfidenceSettings.BeforeNouns);
		Character.confidence.set_before_new_words(ConfidenceSettings.BeforeNewWords);
		Character.confidence.set_filler_share(ConfidenceSettings.FillerShare);
		Character.confidence.set_hesitation(ConfidenceSettings.Hesitation);
		Character.confidence.set_slowing(ConfidenceSettings.Slowing);
		Character.confidence.set_stumble_slowing(ConfidenceSettings.StumbleSlowing);
		Character.confidence.set_head_drop(ConfidenceSettings.HeadDrop);
		Character.confidence.set_head_tilt(ConfidenceSettings.HeadTilt);
		Character.confidence.set_nod_shrink(ConfidenceSettings.NodShrink);
		Character.confidence.set_blink_rate(ConfidenceSettings.BlinkRate);
		Character.confidence.set_blink_length(ConfidenceSettings.BlinkLength);
		Character.confidence.set_frown(ConfidenceSettings.Frown);
		Character.confidence.set_cheek_puff(ConfidenceSettings.CheekPuff);
		Character.confidence.set_anxiety(ConfidenceSettings.Anxiety);
		Character.confidence.set_gaze_avoidance(ConfidenceSettings.GazeAvoidance);
		Character.confidence.set_enabled(ConfidenceSettings.bEnabled);
		Character.confidence.set_weight(ConfidenceSettings.Weight);
		Character.confidence.set_mask(ConfidenceSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienIdleComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.idle.set_amount(IdleSettings.Amount);
		Character.idle.set_breaths_per_minute(IdleSettings.BreathsPerMinute);
		Character.idle.set_enabled(IdleSettings.bEnabled);
		Character.idle.set_weight(IdleSettings.Weight);
		Character.idle.set_mask(IdleSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienClipsComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.clips.set_enabled(ClipsSettings.bEnabled);
		Character.clips.set_weight(ClipsSettings.Weight);
		Character.clips.set_mask(ClipsSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienStrideComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.stride.set_enabled(StrideSettings.bEnabled);
		Character.stride.set_weight(StrideSettings.Weight);
		Character.stride.set_mask(StrideSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienWalkComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.walk.set_speed(WalkSettings.Speed / 100.0);
		Character.walk.set_enabled(WalkSettings.bEnabled);
		Character.walk.set_weight(WalkSettings.Weight);
		Character.walk.set_mask(WalkSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienBmlComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.bml.set_enabled(BmlSettings.bEnabled);
		Character.bml.set_weight(BmlSettings.Weight);
		Character.bml.set_mask(BmlSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienEmotionComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.emotion.set_mood_pleasure(EmotionSettings.MoodPleasure);
		Character.emotion.set_mood_arousal(EmotionSettings.MoodArousal);
		Character.emotion.set_mood_dominance(EmotionSettings.MoodDominance);
		Character.emotion.set_sensitivity(EmotionSettings.Sensitivity);
		Character.emotion.set_tolerance(EmotionSettings.Tolerance);
		Character.emotion.set_threshold(EmotionSettings.Threshold);
		Character.emotion.set_fast_transition(EmotionSettings.FastTransition);
		Character.emotion.set_slow_transition(EmotionSettings.SlowTransition);
		Character.emotion.set_sustain(EmotionSettings.Sustain);
		Character.emotion.set_decay(EmotionSettings.Decay);
		Character.emotion.set_face_amount(EmotionSettings.FaceAmount);
		Character.emotion.set_posture_amount(EmotionSettings.PostureAmount);
		Character.emotion.set_manner_amount(EmotionSettings.MannerAmount);
		Character.emotion.set_voice_amount(EmotionSettings.VoiceAmount);
		Character.emotion.set_enabled(EmotionSettings.bEnabled);
		Character.emotion.set_weight(EmotionSettings.Weight);
		Character.emotion.set_mask(EmotionSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienGestureComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.gesture.set_left_handed(GestureSettings.bLeftHanded);
		Character.gesture.set_enabled(GestureSettings.bEnabled);
		Character.gesture.set_weight(GestureSettings.Weight);
		Character.gesture.set_mask(GestureSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienGazeComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.gaze.set_use_neck(GazeSettings.bUseNeck);
		Character.gaze.set_use_torso(GazeSettings.bUseTorso);
		Character.gaze.set_reaction_time(GazeSettings.ReactionTime);
		Character.gaze.set_head_alignment(GazeSettings.HeadAlignment);
		Character.gaze.set_eye_range(GazeSettings.EyeRange);
		Character.gaze.set_full_look_angle(GazeSettings.FullLookAngle);
		Character.gaze.set_enabled(GazeSettings.bEnabled);
		Character.gaze.set_weight(GazeSettings.Weight);
		Character.gaze.set_mask(GazeSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienPointComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.point.set_glance_seconds(PointSettings.GlanceSeconds);
		Character.point.set_enabled(PointSettings.bEnabled);
		Character.point.set_weight(PointSettings.Weight);
		Character.point.set_mask(PointSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienFaceComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.face.set_enabled(FaceSettings.bEnabled);
		Character.face.set_weight(FaceSettings.Weight);
		Character.face.set_mask(FaceSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienSpeechComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.speech.set_articulation(SpeechSettings.Articulation);
		Character.speech.set_latency(SpeechSettings.Latency);
		Character.speech.set_enabled(SpeechSettings.bEnabled);
		Character.speech.set_weight(SpeechSettings.Weight);
		Character.speech.set_mask(SpeechSettings.Mask);
	}

	if (const auto* Separate = GetOwner()->FindComponentByClass<UMienBlinkComponent>())
		Separate->ApplyTo(Character);
	else
	{
		Character.blink.set_blinks_per_minute(BlinkSettings.BlinksPerMinute);
		Character.blink.set_speaking_factor(BlinkSettings.SpeakingFactor);
		Character.blink.set_partial_share(BlinkSettings.PartialShare);
		Character.blink.set_gaze_shift_chance(BlinkSettings.GazeShiftChance);
		Character.blink.set_lid_follow(BlinkSettings.LidFollow);
		Character.blink.set_enabled(BlinkSettings.bEnabled);
		Character.blink.set_weight(BlinkSettings.Weight);
		Character.blink.set_mask(BlinkSettings.Mask);
	}
}

EMienStatus UMienControllers::ApplyProfile(const FString& Json)
{
	mien::JsonCommand Profile(MienConvert::ToCore(Json));
	if (Profile.name() != "profile" || !Profile.problem().empty())
	{
		UE_LOG(LogMien, Warning, TEXT("%s: Apply Profile was refused: %s"), *GetOwner()->GetName(),
			*MienConvert::FromCore(Profile.problem().empty() ? "this is not a profile" : Profile.problem()));
		return EMienStatus::Malformed;
	}
	Prepare();
	FScopeLock Guard(&State->Lock);
	mien::Character& Character = State->Character;
	const auto Result = static_cast<EMienStatus>(Profile.run(Character));

	// Read back, or the next frame's ApplySettings would undo it.
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienActComponent>())
		Separate->ReadFrom(Character);
	else
	{
		ActSettings.bLenient = Character.act.lenient();
		ActSettings.bEnabled = Character.act.enabled();
		ActSettings.Weight = Character.act.weight();
		ActSettings.Mask = Character.act.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienHostComponent>())
		Separate->ReadFrom(Character);
	else
	{
		HostSettings.bEnabled = Character.host.enabled();
		HostSettings.Weight = Character.host.weight();
		HostSettings.Mask = Character.host.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienLodComponent>())
		Separate->ReadFrom(Character);
	else
	{
		LodSettings.Level = Character.lod.level();
		LodSettings.bEnabled = Character.lod.enabled();
		LodSettings.Weight = Character.lod.weight();
		LodSettings.Mask = Character.lod.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienBehaviourComponent>())
		Separate->ReadFrom(Character);
	else
	{
		BehaviourSettings.Amount = Character.behaviour.amount();
		BehaviourSettings.Nods = Character.behaviour.nods();
		BehaviourSettings.Brows = Character.behaviour.brows();
		BehaviourSettings.Beats = Character.behaviour.beats();
		BehaviourSettings.Breaths = Character.behaviour.breaths();
		BehaviourSettings.LookingAway = Character.behaviour.looking_away();
		BehaviourSettings.ListenerNods = Character.behaviour.listener_nods();
		BehaviourSettings.Glances = Character.behaviour.glances();
		BehaviourSettings.AccentGap = Character.behaviour.accent_gap();
		BehaviourSettings.SpeakingGaze = Character.behaviour.speaking_gaze();
		BehaviourSettings.ListeningGaze = Character.behaviour.listening_gaze();
		BehaviourSettings.ThinkingGaze = Character.behaviour.thinking_gaze();
		BehaviourSettings.bFollowSound = Character.behaviour.follow_sound();
		BehaviourSettings.bEnabled = Character.behaviour.enabled();
		BehaviourSettings.Weight = Character.behaviour.weight();
		BehaviourSettings.Mask = Character.behaviour.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienConfidenceComponent>())
		Separate->ReadFrom(Character);
	else
	{
		ConfidenceSettings.Level = Character.confidence.level();
		ConfidenceSettings.Importance = Character.confidence.importance();
		ConfidenceSettings.Urgency = Character.confidence.urgency();
		ConfidenceSettings.AtStart = Character.confidence.at_start();
		ConfidenceSettings.BeforePrepositions = Character.confidence.before_prepositions();
		ConfidenceSettings.BeforeVerbs = Character.confidence.before_verbs();
		ConfidenceSettings.BeforeNouns = Character.confidence.before_nouns();
		ConfidenceSettings.BeforeNewWords = Character.confidence.before_new_words();
		ConfidenceSettings.FillerShare = Character.confidence.filler_share();
		ConfidenceSettings.Hesitation = Character.confidence.hesitation();
		ConfidenceSettings.Slowing = Character.confidence.slowing();
		ConfidenceSettings.StumbleSlowing = Character.confidence.stumble_slowing();
		ConfidenceSettings.HeadDrop = Character.confidence.head_drop();
		ConfidenceSettings.HeadTilt = Character.confidence.head_tilt();
		ConfidenceSettings.NodShrink = Character.confidence.nod_shrink();
		ConfidenceSettings.BlinkRate = Character.confidence.blink_rate();
		ConfidenceSettings.BlinkLength = Character.confidence.blink_length();
		ConfidenceSettings.Frown = Character.confidence.frown();
		ConfidenceSettings.CheekPuff = Character.confidence.cheek_puff();
		ConfidenceSettings.Anxiety = Character.confidence.anxiety();
		ConfidenceSettings.GazeAvoidance = Character.confidence.gaze_avoidance();
		ConfidenceSettings.bEnabled = Character.confidence.enabled();
		ConfidenceSettings.Weight = Character.confidence.weight();
		ConfidenceSettings.Mask = Character.confidence.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienIdleComponent>())
		Separate->ReadFrom(Character);
	else
	{
		IdleSettings.Amount = Character.idle.amount();
		IdleSettings.BreathsPerMinute = Character.idle.breaths_per_minute();
		IdleSettings.bEnabled = Character.idle.enabled();
		IdleSettings.Weight = Character.idle.weight();
		IdleSettings.Mask = Character.idle.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienClipsComponent>())
		Separate->ReadFrom(Character);
	else
	{
		ClipsSettings.bEnabled = Character.clips.enabled();
		ClipsSettings.Weight = Character.clips.weight();
		ClipsSettings.Mask = Character.clips.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienStrideComponent>())
		Separate->ReadFrom(Character);
	else
	{
		StrideSettings.bEnabled = Character.stride.enabled();
		StrideSettings.Weight = Character.stride.weight();
		StrideSettings.Mask = Character.stride.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienWalkComponent>())
		Separate->ReadFrom(Character);
	else
	{
		WalkSettings.Speed = Character.walk.speed() * 100.0;
		WalkSettings.bEnabled = Character.walk.enabled();
		WalkSettings.Weight = Character.walk.weight();
		WalkSettings.Mask = Character.walk.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienBmlComponent>())
		Separate->ReadFrom(Character);
	else
	{
		BmlSettings.bEnabled = Character.bml.enabled();
		BmlSettings.Weight = Character.bml.weight();
		BmlSettings.Mask = Character.bml.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienEmotionComponent>())
		Separate->ReadFrom(Character);
	else
	{
		EmotionSettings.MoodPleasure = Character.emotion.mood_pleasure();
		EmotionSettings.MoodArousal = Character.emotion.mood_arousal();
		EmotionSettings.MoodDominance = Character.emotion.mood_dominance();
		EmotionSettings.Sensitivity = Character.emotion.sensitivity();
		EmotionSettings.Tolerance = Character.emotion.tolerance();
		EmotionSettings.Threshold = Character.emotion.threshold();
		EmotionSettings.FastTransition = Character.emotion.fast_transition();
		EmotionSettings.SlowTransition = Character.emotion.slow_transition();
		EmotionSettings.Sustain = Character.emotion.sustain();
		EmotionSettings.Decay = Character.emotion.decay();
		EmotionSettings.FaceAmount = Character.emotion.face_amount();
		EmotionSettings.PostureAmount = Character.emotion.posture_amount();
		EmotionSettings.MannerAmount = Character.emotion.manner_amount();
		EmotionSettings.VoiceAmount = Character.emotion.voice_amount();
		EmotionSettings.bEnabled = Character.emotion.enabled();
		EmotionSettings.Weight = Character.emotion.weight();
		EmotionSettings.Mask = Character.emotion.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienGestureComponent>())
		Separate->ReadFrom(Character);
	else
	{
		GestureSettings.bLeftHanded = Character.gesture.left_handed();
		GestureSettings.bEnabled = Character.gesture.enabled();
		GestureSettings.Weight = Character.gesture.weight();
		GestureSettings.Mask = Character.gesture.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienGazeComponent>())
		Separate->ReadFrom(Character);
	else
	{
		GazeSettings.bUseNeck = Character.gaze.use_neck();
		GazeSettings.bUseTorso = Character.gaze.use_torso();
		GazeSettings.ReactionTime = Character.gaze.reaction_time();
		GazeSettings.HeadAlignment = Character.gaze.head_alignment();
		GazeSettings.EyeRange = Character.gaze.eye_range();
		GazeSettings.FullLookAngle = Character.gaze.full_look_angle();
		GazeSettings.bEnabled = Character.gaze.enabled();
		GazeSettings.Weight = Character.gaze.weight();
		GazeSettings.Mask = Character.gaze.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienPointComponent>())
		Separate->ReadFrom(Character);
	else
	{
		PointSettings.GlanceSeconds = Character.point.glance_seconds();
		PointSettings.bEnabled = Character.point.enabled();
		PointSettings.Weight = Character.point.weight();
		PointSettings.Mask = Character.point.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienFaceComponent>())
		Separate->ReadFrom(Character);
	else
	{
		FaceSettings.bEnabled = Character.face.enabled();
		FaceSettings.Weight = Character.face.weight();
		FaceSettings.Mask = Character.face.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienSpeechComponent>())
		Separate->ReadFrom(Character);
	else
	{
		SpeechSettings.Articulation = Character.speech.articulation();
		SpeechSettings.Latency = Character.speech.latency();
		SpeechSettings.bEnabled = Character.speech.enabled();
		SpeechSettings.Weight = Character.speech.weight();
		SpeechSettings.Mask = Character.speech.mask();
	}
	if (auto* Separate = GetOwner()->FindComponentByClass<UMienBlinkComponent>())
		Separate->ReadFrom(Character);
	else
	{
		BlinkSettings.BlinksPerMinute = Character.blink.blinks_per_minute();
		BlinkSettings.SpeakingFactor = Character.blink.speaking_factor();
		BlinkSettings.PartialShare = Character.blink.partial_share();
		BlinkSettings.GazeShiftChance = Character.blink.gaze_shift_chance();
		BlinkSettings.LidFollow = Character.blink.lid_follow();
		BlinkSettings.bEnabled = Character.blink.enabled();
		BlinkSettings.Weight = Character.blink.weight();
		BlinkSettings.Mask = Character.blink.mask();
	}
	return Report(TEXT("Apply Profile"), Result);
}

void UMienControllers::BroadcastEvents()
{
	// Listeners run outside the lock. Events that they cause wait for the next frame, so that none can loop.
	for (int32 Left = State->Events.Num(); Left > 0; Left--)
	{
		const mien::MotionEvent Event = State->Events[0];
		State->Events.RemoveAt(0);
		if (Event.kind == mien::EventKind::ActWord)
			OnActWord.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::ActMark)
			OnActMark.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::ClipsEnd)
			OnClipsEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::ClipsInterruption)
			OnClipsInterruption.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::WalkArrival)
			OnWalkArrival.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::WalkInterruption)
			OnWalkInterruption.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::WalkObstruction)
			OnWalkObstruction.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlPrediction)
			OnBmlPrediction.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlBlockStart)
			OnBmlBlockStart.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlSyncPoint)
			OnBmlSyncPoint.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlBlockEnd)
			OnBmlBlockEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlWarning)
			OnBmlWarning.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::BmlSpeech)
			OnBmlSpeech.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::EmotionChange)
			OnEmotionChange.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::GestureStroke)
			OnGestureStroke.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::GestureEnd)
			OnGestureEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::PointStroke)
			OnPointStroke.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::PointEnd)
			OnPointEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechStart)
			OnSpeechStart.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechEnd)
			OnSpeechEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechUnknownPhone)
			OnSpeechUnknownPhone.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechGuess)
			OnSpeechGuess.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechVoiceStart)
			OnSpeechVoiceStart.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechVoiceEnd)
			OnSpeechVoiceEnd.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechStress)
			OnSpeechStress.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechOverrun)
			OnSpeechOverrun.Broadcast(Event.value);
		if (Event.kind == mien::EventKind::SpeechUnordered)
			OnSpeechUnordered.Broadcast(Event.value);
	}
}

EMienStatus UMienControllers::ActPrepare(const FString& InText)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.prepare(
			MienConvert::ToCore(InText));
	});
	Settle(false);
	return Report(TEXT("Act Prepare"), Result);
}

EMienStatus UMienControllers::ActPerform(const FString& InText, const TArray<FMienPhone>& InWords)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.perform(
			MienConvert::ToCore(InText),
			MienConvert::ToCoreEach<mien::Phone>(InWords, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; }));
	});
	Settle(false);
	return Report(TEXT("Act Perform"), Result);
}

EMienStatus UMienControllers::ActSay(const FString& InText, double InSeconds, const FString& InLanguage)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.say(
			MienConvert::ToCore(InText),
			InSeconds,
			MienConvert::ToCore(InLanguage));
	});
	Settle(false);
	return Report(TEXT("Act Say"), Result);
}

EMienStatus UMienControllers::ActPlace(const FString& InName, FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.act.place(
			MienConvert::ToCore(InName),
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Act Place"), Result);
}

EMienStatus UMienControllers::ActPronounce(const FString& InWritten, const FString& InSpoken, const FString& InContext, const FString& InSince)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.act.pronounce(
			MienConvert::ToCore(InWritten),
			MienConvert::ToCore(InSpoken),
			MienConvert::ToCore(InContext),
			MienConvert::ToCore(InSince));
	});
	Settle(false);
	return Report(TEXT("Act Pronounce"), Result);
}

EMienStatus UMienControllers::ActLoadLexicon(const FString& InText)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.act.load_lexicon(
			MienConvert::ToCore(InText));
	});
	Settle(false);
	return Report(TEXT("Act Load Lexicon"), Result);
}

EMienStatus UMienControllers::ActResetLexicon()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.act.reset_lexicon();
	});
	Settle(false);
	return Report(TEXT("Act Reset Lexicon"), Result);
}

EMienStatus UMienControllers::ActUseContext(const FString& InName, const FString& InDate)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.act.use_context(
			MienConvert::ToCore(InName),
			MienConvert::ToCore(InDate));
	});
	Settle(false);
	return Report(TEXT("Act Use Context"), Result);
}

bool UMienControllers::ActIsPerforming() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.act.is_performing();
}

double UMienControllers::ActPosition() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.act.position();
}

FString UMienControllers::ActPrepared() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCore(State->Character.act.prepared());
}

FString UMienControllers::ActLatestMark() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCore(State->Character.act.latest_mark());
}

FString UMienControllers::ActProblem() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCore(State->Character.act.problem());
}

int32 UMienControllers::ActProblemLine() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.act.problem_line();
}

int32 UMienControllers::ActProblemColumn() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.act.problem_column();
}

EMienStatus UMienControllers::HostSetRoot(FVector InPosition, FRotator InRotation)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.host.set_root(
			State->ToCharacter(InPosition),
			MienConvert::ToCore(InRotation.Quaternion()));
	});
	Settle(false);
	return Report(TEXT("Host Set Root"), Result);
}

EMienStatus UMienControllers::HostSetBone(EMienBone InBone, FRotator InRotation)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.host.set_bone(
			static_cast<mien::Bone>(InBone),
			MienConvert::ToCore(InRotation.Quaternion()));
	});
	Settle(false);
	return Report(TEXT("Host Set Bone"), Result);
}

EMienStatus UMienControllers::HostSetHips(FVector InPosition)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.host.set_hips(
			State->ToCharacter(InPosition));
	});
	Settle(false);
	return Report(TEXT("Host Set Hips"), Result);
}

EMienStatus UMienControllers::HostSetChannel(EMienChannel InChannel, double InValue)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.host.set_channel(
			static_cast<mien::Channel>(InChannel),
			InValue);
	});
	Settle(false);
	return Report(TEXT("Host Set Channel"), Result);
}

EMienStatus UMienControllers::HostRelease()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.host.release();
	});
	Settle(false);
	return Report(TEXT("Host Release"), Result);
}

EMienStatus UMienControllers::BehaviourAddress(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.address(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Behaviour Address"), Result);
}

EMienStatus UMienControllers::BehaviourListen()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.listen();
	});
	Settle(false);
	return Report(TEXT("Behaviour Listen"), Result);
}

EMienStatus UMienControllers::BehaviourThink()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.think();
	});
	Settle(false);
	return Report(TEXT("Behaviour Think"), Result);
}

EMienStatus UMienControllers::BehaviourPartnerPause()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.partner_pause();
	});
	Settle(false);
	return Report(TEXT("Behaviour Partner Pause"), Result);
}

EMienStatus UMienControllers::BehaviourDismiss()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.dismiss();
	});
	Settle(false);
	return Report(TEXT("Behaviour Dismiss"), Result);
}

EMienStatus UMienControllers::BehaviourNotice(const FString& InName, FVector InPoint, double InWeight)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.behaviour.notice(
			MienConvert::ToCore(InName),
			State->ToCharacter(InPoint),
			InWeight);
	});
	Settle(false);
	return Report(TEXT("Behaviour Notice"), Result);
}

EMienStatus UMienControllers::BehaviourAccompany(const TArray<FMienPhone>& InPhones)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.accompany(
			MienConvert::ToCoreEach<mien::Phone>(InPhones, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; }));
	});
	Settle(false);
	return Report(TEXT("Behaviour Accompany"), Result);
}

EMienRole UMienControllers::BehaviourRole() const
{
	FScopeLock Guard(&State->Lock);
	return static_cast<EMienRole>(State->Character.behaviour.role());
}

EMienStatus UMienControllers::ClipsAdd(const FString& InName, UMienClip* InClip)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.clips.add(
			MienConvert::ToCore(InName),
			UMienClip::Read(InClip));
	});
	Settle(false);
	return Report(TEXT("Clips Add"), Result);
}

EMienStatus UMienControllers::ClipsPlay(const FString& InName, EMienClipTrack InTrack, bool InLoop, double InSpeed, double InWeight, double InFade, bool InAdditive)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.clips.play(
			MienConvert::ToCore(InName),
			static_cast<mien::ClipTrack>(InTrack),
			InLoop,
			InSpeed,
			InWeight,
			InFade,
			InAdditive);
	});
	Settle(false);
	return Report(TEXT("Clips Play"), Result);
}

EMienStatus UMienControllers::ClipsAdjust(EMienClipTrack InTrack, double InSpeed, double InWeight, double InFade)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.clips.adjust(
			static_cast<mien::ClipTrack>(InTrack),
			InSpeed,
			InWeight,
			InFade);
	});
	Settle(false);
	return Report(TEXT("Clips Adjust"), Result);
}

EMienStatus UMienControllers::ClipsStop(double InFade)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.clips.stop(
			InFade);
	});
	Settle(false);
	return Report(TEXT("Clips Stop"), Result);
}

EMienStatus UMienControllers::ClipsStopTrack(EMienClipTrack InTrack, double InFade)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.clips.stop_track(
			static_cast<mien::ClipTrack>(InTrack),
			InFade);
	});
	Settle(false);
	return Report(TEXT("Clips Stop Track"), Result);
}

bool UMienControllers::ClipsIsPlaying() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.clips.is_playing();
}

EMienStatus UMienControllers::StrideWalkWith(const FString& InWalk, const FString& InLeft, const FString& InRight)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk_with(
			MienConvert::ToCore(InWalk),
			MienConvert::ToCore(InLeft),
			MienConvert::ToCore(InRight));
	});
	Settle(false);
	return Report(TEXT("Stride Walk With"), Result);
}

double UMienControllers::StrideNaturalSpeed() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.stride.natural_speed();
}

EMienStatus UMienControllers::WalkTo(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.to(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Walk To"), Result);
}

EMienStatus UMienControllers::WalkFollow(const TArray<FVector>& InPoints)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.follow(
			MienConvert::ToCoreEach<mien::Vec3>(InPoints, [&](const auto& Each) { return State->ToCharacter(Each); }));
	});
	Settle(false);
	return Report(TEXT("Walk Follow"), Result);
}

EMienStatus UMienControllers::WalkFace(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.face(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Walk Face"), Result);
}

EMienStatus UMienControllers::WalkTurn(double InAngle)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.turn(
			InAngle);
	});
	Settle(false);
	return Report(TEXT("Walk Turn"), Result);
}

EMienStatus UMienControllers::WalkPursue(FVector InPoint, double InDistance)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.pursue(
			State->ToCharacter(InPoint),
			InDistance / 100.0);
	});
	Settle(false);
	return Report(TEXT("Walk Pursue"), Result);
}

EMienStatus UMienControllers::WalkStop()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.stop();
	});
	Settle(false);
	return Report(TEXT("Walk Stop"), Result);
}

EMienStatus UMienControllers::WalkPlace(FVector InPoint, double InHeading)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.place(
			State->ToCharacter(InPoint),
			InHeading);
	});
	Settle(false);
	return Report(TEXT("Walk Place"), Result);
}

EMienStatus UMienControllers::WalkAddRamp(FVector InStart, FVector InEnd, double InWidth)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.add_ramp(
			State->ToCharacter(InStart),
			State->ToCharacter(InEnd),
			InWidth / 100.0);
	});
	Settle(false);
	return Report(TEXT("Walk Add Ramp"), Result);
}

EMienStatus UMienControllers::WalkAddStairs(FVector InStart, FVector InEnd, double InWidth, int32 InSteps)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.add_stairs(
			State->ToCharacter(InStart),
			State->ToCharacter(InEnd),
			InWidth / 100.0,
			InSteps);
	});
	Settle(false);
	return Report(TEXT("Walk Add Stairs"), Result);
}

EMienStatus UMienControllers::WalkSetHeights(const TArray<FVector>& InPoints, int32 InColumns)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.set_heights(
			MienConvert::ToCoreEach<mien::Vec3>(InPoints, [&](const auto& Each) { return State->ToCharacter(Each); }),
			InColumns);
	});
	Settle(false);
	return Report(TEXT("Walk Set Heights"), Result);
}

EMienStatus UMienControllers::WalkClearGround()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.clear_ground();
	});
	Settle(false);
	return Report(TEXT("Walk Clear Ground"), Result);
}

EMienStatus UMienControllers::WalkHit(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.hit(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Walk Hit"), Result);
}

EMienStatus UMienControllers::WalkMiss()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.miss();
	});
	Settle(false);
	return Report(TEXT("Walk Miss"), Result);
}

EMienStatus UMienControllers::WalkAddObstacle(FVector InPoint, double InRadius)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.add_obstacle(
			State->ToCharacter(InPoint),
			InRadius / 100.0);
	});
	Settle(false);
	return Report(TEXT("Walk Add Obstacle"), Result);
}

EMienStatus UMienControllers::WalkAddWall(FVector InStart, FVector InEnd, double InThickness)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.add_wall(
			State->ToCharacter(InStart),
			State->ToCharacter(InEnd),
			InThickness / 100.0);
	});
	Settle(false);
	return Report(TEXT("Walk Add Wall"), Result);
}

EMienStatus UMienControllers::WalkClearObstacles()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.clear_obstacles();
	});
	Settle(false);
	return Report(TEXT("Walk Clear Obstacles"), Result);
}

EMienStatus UMienControllers::WalkAvoid(int32 InId, FVector InPoint, double InRadius)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.walk.avoid(
			InId,
			State->ToCharacter(InPoint),
			InRadius / 100.0);
	});
	Settle(false);
	return Report(TEXT("Walk Avoid"), Result);
}

bool UMienControllers::WalkIsWalking() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.walk.is_walking();
}

bool UMienControllers::WalkIsProbing() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.walk.is_probing();
}

FVector UMienControllers::WalkProbeStart() const
{
	FScopeLock Guard(&State->Lock);
	return State->ToWorld(State->Character.walk.probe_start());
}

FVector UMienControllers::WalkProbeEnd() const
{
	FScopeLock Guard(&State->Lock);
	return State->ToWorld(State->Character.walk.probe_end());
}

EMienStatus UMienControllers::BmlRealize(const FString& InText)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.realize(
			MienConvert::ToCore(InText));
	});
	Settle(false);
	return Report(TEXT("Bml Realize"), Result);
}

EMienStatus UMienControllers::BmlRead(const FString& InText)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.bml.read(
			MienConvert::ToCore(InText));
	});
	Settle(false);
	return Report(TEXT("Bml Read"), Result);
}

EMienStatus UMienControllers::BmlVoice(int32 InIndex, const TArray<FMienPhone>& InPhones, const TArray<FMienPhone>& InWords, EMienAlphabet InAlphabet, const FString& InLanguage, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.bml.voice(
			InIndex,
			MienConvert::ToCoreEach<mien::Phone>(InPhones, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; }),
			MienConvert::ToCoreEach<mien::Phone>(InWords, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; }),
			static_cast<mien::Alphabet>(InAlphabet),
			MienConvert::ToCore(InLanguage),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Bml Voice"), Result);
}

EMienStatus UMienControllers::BmlCollect()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.bml.collect();
	});
	Settle(false);
	return Report(TEXT("Bml Collect"), Result);
}

TArray<FString> UMienControllers::BmlSpeeches() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCoreEach<FString>(State->Character.bml.speeches(), [&](const auto& Each) { return MienConvert::FromCore(Each); });
}

TArray<FString> UMienControllers::BmlFeedback() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCoreEach<FString>(State->Character.bml.feedback(), [&](const auto& Each) { return MienConvert::FromCore(Each); });
}

bool UMienControllers::BmlIsRealizing() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.bml.is_realizing();
}

FString UMienControllers::BmlProblem() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCore(State->Character.bml.problem());
}

EMienStatus UMienControllers::EmotionFeel(const FString& InName, double InStrength, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.emotion.feel(
			MienConvert::ToCore(InName),
			InStrength,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Emotion Feel"), Result);
}

EMienStatus UMienControllers::EmotionImpulse(double InPleasure, double InArousal, double InDominance)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.emotion.impulse(
			InPleasure,
			InArousal,
			InDominance);
	});
	Settle(false);
	return Report(TEXT("Emotion Impulse"), Result);
}

EMienStatus UMienControllers::EmotionCalm()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.emotion.calm();
	});
	Settle(false);
	return Report(TEXT("Emotion Calm"), Result);
}

double UMienControllers::EmotionPleasure() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.pleasure();
}

double UMienControllers::EmotionArousal() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.arousal();
}

double UMienControllers::EmotionDominance() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.dominance();
}

FString UMienControllers::EmotionName() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCore(State->Character.emotion.name());
}

double UMienControllers::EmotionVoiceRate() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.voice_rate();
}

double UMienControllers::EmotionVoicePitch() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.voice_pitch();
}

double UMienControllers::EmotionVoiceVolume() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.emotion.voice_volume();
}

EMienStatus UMienControllers::GestureWave(EMienHand InHand, double InAmount, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.wave(
			static_cast<mien::Hand>(InHand),
			InAmount,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Wave"), Result);
}

EMienStatus UMienControllers::GestureShrug(EMienHand InHand, double InAmount, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.shrug(
			static_cast<mien::Hand>(InHand),
			InAmount,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Shrug"), Result);
}

EMienStatus UMienControllers::GestureBeat(EMienHand InHand, double InAmount)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.beat(
			static_cast<mien::Hand>(InHand),
			InAmount);
	});
	Settle(false);
	return Report(TEXT("Gesture Beat"), Result);
}

EMienStatus UMienControllers::GestureNod(double InAmount, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.nod(
			InAmount,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Nod"), Result);
}

EMienStatus UMienControllers::GestureShake(double InAmount, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.shake(
			InAmount,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Shake"), Result);
}

EMienStatus UMienControllers::GestureTilt(EMienHand InSide, double InAmount, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.tilt(
			static_cast<mien::Hand>(InSide),
			InAmount,
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Tilt"), Result);
}

EMienStatus UMienControllers::GestureSign(EMienHandShape InShape, EMienHand InHand, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.sign(
			static_cast<mien::HandShape>(InShape),
			static_cast<mien::Hand>(InHand),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Sign"), Result);
}

EMienStatus UMienControllers::GestureShape(EMienHandShape InShape, EMienHand InHand, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.shape(
			static_cast<mien::HandShape>(InShape),
			static_cast<mien::Hand>(InHand),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gesture Shape"), Result);
}

EMienStatus UMienControllers::GestureStop()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gesture.stop();
	});
	Settle(false);
	return Report(TEXT("Gesture Stop"), Result);
}

bool UMienControllers::GestureIsGesturing() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.gesture.is_gesturing();
}

EMienStatus UMienControllers::GazeLookAt(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gaze.look_at(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Gaze Look At"), Result);
}

EMienStatus UMienControllers::GazeTrack(FVector InPoint)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gaze.track(
			State->ToCharacter(InPoint));
	});
	Settle(false);
	return Report(TEXT("Gaze Track"), Result);
}

EMienStatus UMienControllers::GazeStop()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gaze.stop();
	});
	Settle(false);
	return Report(TEXT("Gaze Stop"), Result);
}

EMienStatus UMienControllers::GazeGlance(FVector InPoint, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.gaze.glance(
			State->ToCharacter(InPoint),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Gaze Glance"), Result);
}

bool UMienControllers::GazeIsLooking() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.gaze.is_looking();
}

EMienStatus UMienControllers::PointAt(FVector InPoint, EMienHand InHand, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.point.at(
			State->ToCharacter(InPoint),
			static_cast<mien::Hand>(InHand),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Point At"), Result);
}

EMienStatus UMienControllers::PointReach(FVector InPoint, EMienHand InHand, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.point.reach(
			State->ToCharacter(InPoint),
			static_cast<mien::Hand>(InHand),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Point Reach"), Result);
}

EMienStatus UMienControllers::PointStop(EMienHand InHand)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.point.stop(
			static_cast<mien::Hand>(InHand));
	});
	Settle(false);
	return Report(TEXT("Point Stop"), Result);
}

bool UMienControllers::PointIsPointing() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.point.is_pointing();
}

EMienStatus UMienControllers::FaceExpress(const FString& InName, double InStrength, double InRise, double InSustain, double InDecay)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.face.express(
			MienConvert::ToCore(InName),
			InStrength,
			InRise,
			InSustain,
			InDecay);
	});
	Settle(false);
	return Report(TEXT("Face Express"), Result);
}

EMienStatus UMienControllers::FaceRelax(double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.face.relax(
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Face Relax"), Result);
}

EMienStatus UMienControllers::FaceDefine(const FString& InName, EMienChannel InChannel, double InWeight)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.face.define(
			MienConvert::ToCore(InName),
			static_cast<mien::Channel>(InChannel),
			InWeight);
	});
	Settle(false);
	return Report(TEXT("Face Define"), Result);
}

EMienStatus UMienControllers::SpeechSay(const TArray<FMienPhone>& InPhones, EMienAlphabet InAlphabet, const FString& InLanguage, double InAudioSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		mien::Utterance Arguments;
		Arguments.phones = MienConvert::ToCoreEach<mien::Phone>(InPhones, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; });
		Arguments.alphabet = static_cast<mien::Alphabet>(InAlphabet);
		Arguments.language = MienConvert::ToCore(InLanguage);
		Arguments.audio_seconds = InAudioSeconds;
		return State->Character.speech.say(Arguments);
	});
	Settle(false);
	return Report(TEXT("Speech Say"), Result);
}

EMienStatus UMienControllers::SpeechSayText(const FString& InText, double InSeconds, const FString& InLanguage)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.say_text(
			MienConvert::ToCore(InText),
			InSeconds,
			MienConvert::ToCore(InLanguage));
	});
	Settle(false);
	return Report(TEXT("Speech Say Text"), Result);
}

EMienStatus UMienControllers::SpeechQueue(const TArray<FMienPhone>& InPhones, EMienAlphabet InAlphabet, const FString& InLanguage, double InAudioSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		mien::Utterance Arguments;
		Arguments.phones = MienConvert::ToCoreEach<mien::Phone>(InPhones, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; });
		Arguments.alphabet = static_cast<mien::Alphabet>(InAlphabet);
		Arguments.language = MienConvert::ToCore(InLanguage);
		Arguments.audio_seconds = InAudioSeconds;
		return State->Character.speech.queue(Arguments);
	});
	Settle(Result == EMienStatus::Ok);
	return Report(TEXT("Speech Queue"), Result);
}

EMienStatus UMienControllers::SpeechBegin()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.begin();
	});
	Settle(false);
	return Report(TEXT("Speech Begin"), Result);
}

EMienStatus UMienControllers::SpeechAppend(const TArray<FMienPhone>& InPhones, EMienAlphabet InAlphabet, const FString& InLanguage, double InAudioSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		mien::Utterance Arguments;
		Arguments.phones = MienConvert::ToCoreEach<mien::Phone>(InPhones, [&](const auto& Each) { return mien::Phone{MienConvert::ToCore(Each.Symbol), Each.Start, Each.End}; });
		Arguments.alphabet = static_cast<mien::Alphabet>(InAlphabet);
		Arguments.language = MienConvert::ToCore(InLanguage);
		Arguments.audio_seconds = InAudioSeconds;
		return State->Character.speech.append(Arguments);
	});
	Settle(false);
	return Report(TEXT("Speech Append"), Result);
}

EMienStatus UMienControllers::SpeechListen(int32 InSampleRate, bool InMicrophone)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.listen(
			InSampleRate,
			InMicrophone);
	});
	Settle(false);
	return Report(TEXT("Speech Listen"), Result);
}

EMienStatus UMienControllers::SpeechHear(const TArray<double>& InSamples)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.hear(
			MienConvert::ToCoreEach<double>(InSamples, [&](const auto& Each) { return Each; }));
	});
	Settle(false);
	return Report(TEXT("Speech Hear"), Result);
}

EMienStatus UMienControllers::SpeechFinish()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.finish();
	});
	Settle(false);
	return Report(TEXT("Speech Finish"), Result);
}

EMienStatus UMienControllers::SpeechStop()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.stop();
	});
	Settle(false);
	return Report(TEXT("Speech Stop"), Result);
}

EMienStatus UMienControllers::SpeechPause()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.pause();
	});
	Settle(false);
	return Report(TEXT("Speech Pause"), Result);
}

EMienStatus UMienControllers::SpeechResume()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.resume();
	});
	Settle(false);
	return Report(TEXT("Speech Resume"), Result);
}

EMienStatus UMienControllers::SpeechSeek(double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.seek(
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Speech Seek"), Result);
}

EMienStatus UMienControllers::SpeechSync(double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.sync(
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Speech Sync"), Result);
}

EMienStatus UMienControllers::SpeechMapPhone(const FString& InPhone, EMienViseme InViseme, const FString& InLanguage, double InStrength, EMienViseme InGlide)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.map_phone(
			MienConvert::ToCore(InPhone),
			static_cast<mien::Viseme>(InViseme),
			MienConvert::ToCore(InLanguage),
			InStrength,
			static_cast<mien::Viseme>(InGlide));
	});
	Settle(false);
	return Report(TEXT("Speech Map Phone"), Result);
}

EMienStatus UMienControllers::SpeechResetMap()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.speech.reset_map();
	});
	Settle(false);
	return Report(TEXT("Speech Reset Map"), Result);
}

bool UMienControllers::SpeechIsSpeaking() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.speech.is_speaking();
}

bool UMienControllers::SpeechIsPaused() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.speech.is_paused();
}

bool UMienControllers::SpeechIsVoiced() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.speech.is_voiced();
}

TArray<FString> UMienControllers::SpeechUnknownPhones() const
{
	FScopeLock Guard(&State->Lock);
	return MienConvert::FromCoreEach<FString>(State->Character.speech.unknown_phones(), [&](const auto& Each) { return MienConvert::FromCore(Each); });
}

EMienAlphabet UMienControllers::SpeechAlphabet() const
{
	FScopeLock Guard(&State->Lock);
	return static_cast<EMienAlphabet>(State->Character.speech.alphabet());
}

EMienSpeechSource UMienControllers::SpeechSource() const
{
	FScopeLock Guard(&State->Lock);
	return static_cast<EMienSpeechSource>(State->Character.speech.source());
}

double UMienControllers::SpeechPosition() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.speech.position();
}

EMienStatus UMienControllers::BlinkNow()
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.blink.now();
	});
	Settle(false);
	return Report(TEXT("Blink Now"), Result);
}

EMienStatus UMienControllers::BlinkWink(EMienSide InSide, double InSeconds)
{
	Prepare();
	const EMienStatus Result = MienLocked(*State, [&] {
		return State->Character.blink.wink(
			static_cast<mien::Side>(InSide),
			InSeconds);
	});
	Settle(false);
	return Report(TEXT("Blink Wink"), Result);
}

bool UMienControllers::BlinkIsBlinking() const
{
	FScopeLock Guard(&State->Lock);
	return State->Character.blink.is_blinking();
}
