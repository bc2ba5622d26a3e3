// Generated from the metadata of ConfidenceController. Do not edit.
#include "MienConfidenceComponent.h"

#include "mien/character.hpp"

void UMienConfidenceComponent::ApplyTo(mien::Character& Character) const
{
	Character.confidence.set_level(Level);
	Character.confidence.set_importance(Importance);
	Character.confidence.set_urgency(Urgency);
	Character.confidence.set_at_start(AtStart);
	Character.confidence.set_before_prepositions(BeforePrepositions);
	Character.confidence.set_before_verbs(BeforeVerbs);
	Character.confidence.set_before_nouns(BeforeNouns);
	Character.confidence.set_before_new_words(BeforeNewWords);
	Character.confidence.set_filler_share(FillerShare);
	Character.confidence.set_hesitation(Hesitation);
	Character.confidence.set_slowing(Slowing);
	Character.confidence.set_stumble_slowing(StumbleSlowing);
	Character.confidence.set_head_drop(HeadDrop);
	Character.confidence.set_head_tilt(HeadTilt);
	Character.confidence.set_nod_shrink(NodShrink);
	Character.confidence.set_blink_rate(BlinkRate);
	Character.confidence.set_blink_length(BlinkLength);
	Character.confidence.set_frown(Frown);
	Character.confidence.set_cheek_puff(CheekPuff);
	Character.confidence.set_anxiety(Anxiety);
	Character.confidence.set_gaze_avoidance(GazeAvoidance);
	Character.confidence.set_enabled(bEnabled);
	Character.confidence.set_weight(Weight);
	Character.confidence.set_mask(Mask);
}

void UMienConfidenceComponent::ReadFrom(const mien::Character& Character)
{
	Level = Character.confidence.level();
	Importance = Character.confidence.importance();
	Urgency = Character.confidence.urgency();
	AtStart = Character.confidence.at_start();
	BeforePrepositions = Character.confidence.before_prepositions();
	BeforeVerbs = Character.confidence.before_verbs();
	BeforeNouns = Character.confidence.before_nouns();
	BeforeNewWords = Character.confidence.before_new_words();
	FillerShare = Character.confidence.filler_share();
	Hesitation = Character.confidence.hesitation();
	Slowing = Character.confidence.slowing();
	StumbleSlowing = Character.confidence.stumble_slowing();
	HeadDrop = Character.confidence.head_drop();
	HeadTilt = Character.confidence.head_tilt();
	NodShrink = Character.confidence.nod_shrink();
	BlinkRate = Character.confidence.blink_rate();
	BlinkLength = Character.confidence.blink_length();
	Frown = Character.confidence.frown();
	CheekPuff = Character.confidence.cheek_puff();
	Anxiety = Character.confidence.anxiety();
	GazeAvoidance = Character.confidence.gaze_avoidance();
	bEnabled = Character.confidence.enabled();
	Weight = Character.confidence.weight();
	Mask = Character.confidence.mask();
}
