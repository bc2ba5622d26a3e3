// Generated from the metadata of EmotionController. Do not edit.
#include "MienEmotionComponent.h"

#include "mien/character.hpp"

void UMienEmotionComponent::ApplyTo(mien::Character& Character) const
{
	Character.emotion.set_mood_pleasure(MoodPleasure);
	Character.emotion.set_mood_arousal(MoodArousal);
	Character.emotion.set_mood_dominance(MoodDominance);
	Character.emotion.set_sensitivity(Sensitivity);
	Character.emotion.set_tolerance(Tolerance);
	Character.emotion.set_threshold(Threshold);
	Character.emotion.set_fast_transition(FastTransition);
	Character.emotion.set_slow_transition(SlowTransition);
	Character.emotion.set_sustain(Sustain);
	Character.emotion.set_decay(Decay);
	Character.emotion.set_face_amount(FaceAmount);
	Character.emotion.set_posture_amount(PostureAmount);
	Character.emotion.set_manner_amount(MannerAmount);
	Character.emotion.set_voice_amount(VoiceAmount);
	Character.emotion.set_enabled(bEnabled);
	Character.emotion.set_weight(Weight);
	Character.emotion.set_mask(Mask);
}

void UMienEmotionComponent::ReadFrom(const mien::Character& Character)
{
	MoodPleasure = Character.emotion.mood_pleasure();
	MoodArousal = Character.emotion.mood_arousal();
	MoodDominance = Character.emotion.mood_dominance();
	Sensitivity = Character.emotion.sensitivity();
	Tolerance = Character.emotion.tolerance();
	Threshold = Character.emotion.threshold();
	FastTransition = Character.emotion.fast_transition();
	SlowTransition = Character.emotion.slow_transition();
	Sustain = Character.emotion.sustain();
	Decay = Character.emotion.decay();
	FaceAmount = Character.emotion.face_amount();
	PostureAmount = Character.emotion.posture_amount();
	MannerAmount = Character.emotion.manner_amount();
	VoiceAmount = Character.emotion.voice_amount();
	bEnabled = Character.emotion.enabled();
	Weight = Character.emotion.weight();
	Mask = Character.emotion.mask();
}
