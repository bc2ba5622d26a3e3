// Generated from the metadata of BlinkController. Do not edit.
#include "MienBlinkComponent.h"

#include "mien/character.hpp"

void UMienBlinkComponent::ApplyTo(mien::Character& Character) const
{
	Character.blink.set_blinks_per_minute(BlinksPerMinute);
	Character.blink.set_speaking_factor(SpeakingFactor);
	Character.blink.set_partial_share(PartialShare);
	Character.blink.set_gaze_shift_chance(GazeShiftChance);
	Character.blink.set_lid_follow(LidFollow);
	Character.blink.set_enabled(bEnabled);
	Character.blink.set_weight(Weight);
	Character.blink.set_mask(Mask);
}

void UMienBlinkComponent::ReadFrom(const mien::Character& Character)
{
	BlinksPerMinute = Character.blink.blinks_per_minute();
	SpeakingFactor = Character.blink.speaking_factor();
	PartialShare = Character.blink.partial_share();
	GazeShiftChance = Character.blink.gaze_shift_chance();
	LidFollow = Character.blink.lid_follow();
	bEnabled = Character.blink.enabled();
	Weight = Character.blink.weight();
	Mask = Character.blink.mask();
}
