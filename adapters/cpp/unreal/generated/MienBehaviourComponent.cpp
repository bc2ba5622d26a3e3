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

void UMienBehaviourComponent::ReadFrom(const mien::Character& Character)
{
	Amount = Character.behaviour.amount();
	Nods = Character.behaviour.nods();
	Brows = Character.behaviour.brows();
	Beats = Character.behaviour.beats();
	Breaths = Character.behaviour.breaths();
	LookingAway = Character.behaviour.looking_away();
	ListenerNods = Character.behaviour.listener_nods();
	Glances = Character.behaviour.glances();
	AccentGap = Character.behaviour.accent_gap();
	SpeakingGaze = Character.behaviour.speaking_gaze();
	ListeningGaze = Character.behaviour.listening_gaze();
	ThinkingGaze = Character.behaviour.thinking_gaze();
	bFollowSound = Character.behaviour.follow_sound();
	bEnabled = Character.behaviour.enabled();
	Weight = Character.behaviour.weight();
	Mask = Character.behaviour.mask();
}
