// Generated from the metadata of GazeController. Do not edit.
#include "MienGazeComponent.h"

#include "mien/character.hpp"

void UMienGazeComponent::ApplyTo(mien::Character& Character) const
{
	Character.gaze.set_use_neck(bUseNeck);
	Character.gaze.set_use_torso(bUseTorso);
	Character.gaze.set_reaction_time(ReactionTime);
	Character.gaze.set_head_alignment(HeadAlignment);
	Character.gaze.set_eye_range(EyeRange);
	Character.gaze.set_full_look_angle(FullLookAngle);
	Character.gaze.set_enabled(bEnabled);
	Character.gaze.set_weight(Weight);
	Character.gaze.set_mask(Mask);
}

void UMienGazeComponent::ReadFrom(const mien::Character& Character)
{
	bUseNeck = Character.gaze.use_neck();
	bUseTorso = Character.gaze.use_torso();
	ReactionTime = Character.gaze.reaction_time();
	HeadAlignment = Character.gaze.head_alignment();
	EyeRange = Character.gaze.eye_range();
	FullLookAngle = Character.gaze.full_look_angle();
	bEnabled = Character.gaze.enabled();
	Weight = Character.gaze.weight();
	Mask = Character.gaze.mask();
}
