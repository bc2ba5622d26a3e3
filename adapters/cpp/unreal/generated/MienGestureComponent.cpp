// Generated from the metadata of GestureController. Do not edit.
#include "MienGestureComponent.h"

#include "mien/character.hpp"

void UMienGestureComponent::ApplyTo(mien::Character& Character) const
{
	Character.gesture.set_left_handed(bLeftHanded);
	Character.gesture.set_enabled(bEnabled);
	Character.gesture.set_weight(Weight);
	Character.gesture.set_mask(Mask);
}

void UMienGestureComponent::ReadFrom(const mien::Character& Character)
{
	bLeftHanded = Character.gesture.left_handed();
	bEnabled = Character.gesture.enabled();
	Weight = Character.gesture.weight();
	Mask = Character.gesture.mask();
}
