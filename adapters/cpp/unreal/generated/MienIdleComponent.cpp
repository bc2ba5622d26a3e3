// Generated from the metadata of IdleController. Do not edit.
#include "MienIdleComponent.h"

#include "mien/character.hpp"

void UMienIdleComponent::ApplyTo(mien::Character& Character) const
{
	Character.idle.set_amount(Amount);
	Character.idle.set_breaths_per_minute(BreathsPerMinute);
	Character.idle.set_enabled(bEnabled);
	Character.idle.set_weight(Weight);
	Character.idle.set_mask(Mask);
}

void UMienIdleComponent::ReadFrom(const mien::Character& Character)
{
	Amount = Character.idle.amount();
	BreathsPerMinute = Character.idle.breaths_per_minute();
	bEnabled = Character.idle.enabled();
	Weight = Character.idle.weight();
	Mask = Character.idle.mask();
}
