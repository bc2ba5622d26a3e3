// Generated from the metadata of ActController. Do not edit.
#include "MienActComponent.h"

#include "mien/character.hpp"

void UMienActComponent::ApplyTo(mien::Character& Character) const
{
	Character.act.set_lenient(bLenient);
	Character.act.set_enabled(bEnabled);
	Character.act.set_weight(Weight);
	Character.act.set_mask(Mask);
}

void UMienActComponent::ReadFrom(const mien::Character& Character)
{
	bLenient = Character.act.lenient();
	bEnabled = Character.act.enabled();
	Weight = Character.act.weight();
	Mask = Character.act.mask();
}
