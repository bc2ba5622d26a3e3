// Generated from the metadata of PointController. Do not edit.
#include "MienPointComponent.h"

#include "mien/character.hpp"

void UMienPointComponent::ApplyTo(mien::Character& Character) const
{
	Character.point.set_glance_seconds(GlanceSeconds);
	Character.point.set_enabled(bEnabled);
	Character.point.set_weight(Weight);
	Character.point.set_mask(Mask);
}

void UMienPointComponent::ReadFrom(const mien::Character& Character)
{
	GlanceSeconds = Character.point.glance_seconds();
	bEnabled = Character.point.enabled();
	Weight = Character.point.weight();
	Mask = Character.point.mask();
}
