// Generated from the metadata of SpeechController. Do not edit.
#include "MienSpeechComponent.h"

#include "mien/character.hpp"

void UMienSpeechComponent::ApplyTo(mien::Character& Character) const
{
	Character.speech.set_articulation(Articulation);
	Character.speech.set_latency(Latency);
	Character.speech.set_enabled(bEnabled);
	Character.speech.set_weight(Weight);
	Character.speech.set_mask(Mask);
}

void UMienSpeechComponent::ReadFrom(const mien::Character& Character)
{
	Articulation = Character.speech.articulation();
	Latency = Character.speech.latency();
	bEnabled = Character.speech.enabled();
	Weight = Character.speech.weight();
	Mask = Character.speech.mask();
}
