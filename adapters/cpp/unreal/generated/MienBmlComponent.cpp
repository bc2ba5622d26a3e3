// Generated from the metadata of BmlController. Do not edit.
#include "MienBmlComponent.h"

#include "mien/character.hpp"

void UMienBmlComponent::ApplyTo(mien::Character& Character) const
{
	Character.bml.set_enabled(bEnabled);
	Character.bml.set_weight(Weight);
	Character.bml.set_mask(Mask);
}

void UMienBmlComponent::ReadFrom(const mien::Character& Character)
{
	bEnabled = Character.bml.enabled();
	Weight = Character.bml.weight();
	Mask = Character.bml.mask();
}
