// Generated from the metadata of BehaviourController. Do not edit.
#include "MienBehaviourComponent.h"

#include "mien/character.hpp"

void UMienBehaviourComponent::ApplyTo(mien::Character& Character) const
{
	Character.behaviour.set_amount(Amount);
	Character.behaviour.set_nods(Nods);
	Character.behaviour.set_brows(Brows);
	Character.behaviour.set_beats(Beats);
	Character.behaviour.set_breaths(Breaths);
	Character.behaviour.set_looking_away(LookingAway);
	Character.behaviour.set_listener_nods(ListenerNods);
	Character.behaviour.set_glances(Glances);
	Character.behaviour.set_accent_gap(AccentGap);
	Character.behaviour.set_speaking_gaze(SpeakingGaze);
	Character.behaviour.set_listening_gaze(ListeningGaze);
	Character.behaviour.set_thinking_gaze(ThinkingGaze);
	Character.behaviour.set_follow_sound(bFollowSound);
	Character.behaviour.set_enabled(bEnabled);
	Character.behaviour.set_weight(Weight);
	Character.behaviour.set_mask(Mask);
}
