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
