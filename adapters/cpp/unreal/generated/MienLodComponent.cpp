// Generated from the metadata of LodController. Do not edit.
#include "MienLodComponent.h"

#include "mien/character.hpp"

void UMienLodComponent::ApplyTo(mien::Character& Character) const
{
	Character.lod.set_level(Level);
	Character.lod.set_enabled(bEnabled);
	Character.lod.set_weight(Weight);
	Character.lod.set_mask(Mask);
}

void UMienLodComponent::ReadFrom(const mien::Character& Character)
{
	Level = Character.lod.level();
	bEnabled = Character.lod.enabled();
	Weight = Character.lod.weight();
	Mask = Character.lod.mask();
}
