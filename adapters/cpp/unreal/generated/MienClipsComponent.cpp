// Generated from the metadata of ClipsController. Do not edit.
#include "MienClipsComponent.h"

#include "mien/character.hpp"

void UMienClipsComponent::ApplyTo(mien::Character& Character) const
{
	Character.clips.set_enabled(bEnabled);
	Character.clips.set_weight(Weight);
	Character.clips.set_mask(Mask);
}

void UMienClipsComponent::ReadFrom(const mien::Character& Character)
{
	bEnabled = Character.clips.enabled();
	Weight = Character.clips.weight();
	Mask = Character.clips.mask();
}
