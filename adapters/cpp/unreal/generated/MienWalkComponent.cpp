// Generated from the metadata of WalkController. Do not edit.
#include "MienWalkComponent.h"

#include "mien/character.hpp"

void UMienWalkComponent::ApplyTo(mien::Character& Character) const
{
	Character.walk.set_speed(Speed);
	Character.walk.set_enabled(bEnabled);
	Character.walk.set_weight(Weight);
	Character.walk.set_mask(Mask);
}

void UMienWalkComponent::ReadFrom(const mien::Character& Character)
{
	Speed = Character.walk.speed();
	bEnabled = Character.walk.enabled();
	Weight = Character.walk.weight();
	Mask = Character.walk.mask();
}
