// Generated from the metadata of HostController. Do not edit.
#include "MienHostComponent.h"

#include "mien/character.hpp"

void UMienHostComponent::ApplyTo(mien::Character& Character) const
{
	Character.host.set_enabled(bEnabled);
	Character.host.set_weight(Weight);
	Character.host.set_mask(Mask);
}

void UMienHostComponent::ReadFrom(const mien::Character& Character)
{
	bEnabled = Character.host.enabled();
	Weight = Character.host.weight();
	Mask = Character.host.mask();
}
