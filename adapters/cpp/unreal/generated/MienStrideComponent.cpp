// Generated from the metadata of StrideController. Do not edit.
#include "MienStrideComponent.h"

#include "mien/character.hpp"

void UMienStrideComponent::ApplyTo(mien::Character& Character) const
{
	Character.stride.set_enabled(bEnabled);
	Character.stride.set_weight(Weight);
	Character.stride.set_mask(Mask);
}

void UMienStrideComponent::ReadFrom(const mien::Character& Character)
{
	bEnabled = Character.stride.enabled();
	Weight = Character.stride.weight();
	Mask = Character.stride.mask();
}
