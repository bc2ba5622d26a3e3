// Generated from the metadata of FaceController. Do not edit.
#include "MienFaceComponent.h"

#include "mien/character.hpp"

void UMienFaceComponent::ApplyTo(mien::Character& Character) const
{
	Character.face.set_enabled(bEnabled);
	Character.face.set_weight(Weight);
	Character.face.set_mask(Mask);
}

void UMienFaceComponent::ReadFrom(const mien::Character& Character)
{
	bEnabled = Character.face.enabled();
	Weight = Character.face.weight();
	Mask = Character.face.mask();
}
