// The part of UMienComponent that starts lines.
#include "MienComponent.h"

#include "AudioDevice.h"
#include "Components/AudioComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "MienConvert.h"
#include "MienLog.h"
#include "MienTap.h"
#include "MienUtterance.h"
#include "Sound/SoundWave.h"
#include "mien/character.hpp"
#include "mien/speech/utterance_file.hpp"

EMienStatus UMienComponent::Speak(UMienUtterance* Utterance)
{
	return GiveLine(Utterance, false);
}

EMienStatus UMienComponent::SpeakNext(UMienUtterance* Utterance)
{
	return GiveLine(Utterance, true);
}

EMienStatus UMienComponent::GiveLine(UMienUtterance* Utterance, bool bWaits)
{
	const TCHAR* Node = bWaits ? TEXT("Speak Next") : TEXT("Speak");
	if (!Utterance)
		return Report(Node, EMienStatus::MissingArgument);
	mien::UtteranceFile File(MienConvert::ToCore(Utterance->Timings));
	if (!File.problem().empty())
	{
		UE_LOG(LogMien, Warning, TEXT("%s: %s"), *Utterance->GetName(), *MienConvert::FromCore(File.problem()));
		return EMienStatus::Malformed;
	}
	if (const double Length = LengthOf(Utterance->Sound); Length > 0.0)
		File.utterance.audio_seconds = Length;
	return GiveLine(Node, Utterance->Sound, [&](mien::Character& Character) {
		const mien::Status Result =
			bWaits ? Character.speech.queue(File.utterance) : Character.speech.say(File.utterance);
		if (Result == mien::Status::Ok && !File.markup().empty()
			&& Character.perform(File.markup(), File.spoken) != mien::Status::Ok)
		{
			UE_LOG(LogMien, Warning, TEXT("%s is spoken without its markup: %s"), *Utterance->GetName(),
				*MienConvert::FromCore(Character.act.problem()));
		}
		return Result;
	});
}

EMienStatus UMienComponent::SpeakText(USoundWave* Sound, const FString& Text, const FString& Language)
{
	return GiveLine(TEXT("Speak Text"), Sound, [&](mien::Character& Character) {
		return Character.speech.say_text(MienConvert::ToCore(Text), LengthOf(Sound), MienConvert::ToCore(Language));
	});
}

/** The sound waits for the line's start event. */
EMienStatus UMienComponent::GiveLine(
	const TCHAR* Node, USoundWave* Sound, TFunctionRef<mien::Status(mien::Character&)> Give)
{
	mien::Status Result = mien::Status::Ok;
	WithCharacter([&](mien::Character& Character) {
		Result = Give(Character);
		if (Result == mien::Status::Ok)
			WaitingSounds.Add(Sound);
	});
	return Report(Node, static_cast<EMienStatus>(Result));
}

EMienStatus UMienComponent::SpeakSound(USoundBase* Sound)
{
	if (!Sound)
		return Report(TEXT("Speak Sound"), EMienStatus::MissingArgument);
	MakeVoice();
	Voice->Stop();
	const EMienStatus Result = ListenTo(Voice);
	if (Result == EMienStatus::Ok)
		PlayVoice(Sound, 0.0);
	return Result;
}

EMienStatus UMienComponent::ListenTo(UAudioComponent* Speaker)
{
	if (!IsValid(Speaker))
		return Report(TEXT("Listen To"), EMienStatus::MissingArgument);
	if (Speaker->IsPlaying())
	{
		UE_LOG(LogMien, Warning, TEXT("%s: %s is heard only from its next Play. Call Listen To before it plays."),
			*GetOwner()->GetName(), *Speaker->GetName());
	}

	// The mixer gives every sound at its own rate. With no mixer the line still has its events.
	const FAudioDevice* Device = GetWorld()->GetAudioDeviceRaw();
	const EMienStatus Result = OpenTap(Device ? static_cast<int32>(Device->GetSampleRate()) : 48000);
	if (Result == EMienStatus::Ok)
	{
		TappedSpeaker = Speaker;
		Speaker->SetSourceBufferListener(Tap, false);
	}
	return Result;
}

EMienStatus UMienComponent::ListenToMicrophone(UAudioGenerator* Capture)
{
	if (!IsValid(Capture))
		return Report(TEXT("Listen To Microphone"), EMienStatus::MissingArgument);
	const EMienStatus Result = OpenTap(Capture->GetSampleRate());
	if (Result == EMienStatus::Ok)
	{
		TappedCapture = Capture;
		Tap->MicrophoneHandle = Capture->AddGeneratorDelegate(
			[Shared = Tap, Channels = Capture->GetNumChannels()](const float* Samples, int32 NumSamples) {
				Shared->Push(Samples, NumSamples, Channels);
			});
	}
	return Result;
}

EMienStatus UMienComponent::OpenTap(int32 SampleRate)
{
	const TSharedPtr<FMienTap> Opened = MakeShared<FMienTap>(SampleRate);
	mien::Status Result = mien::Status::Ok;
	WithCharacter([&](mien::Character& Character) { Result = Character.speech.listen(Opened->GetRate(), true); });
	if (Result == mien::Status::Ok)
		Tap = Opened;
	else
	{
		UE_LOG(LogMien, Warning, TEXT("%s: the audio device is not open, or runs below 8 kHz. Choose another."),
			*GetOwner()->GetName());
	}
	return static_cast<EMienStatus>(Result);
}

void UMienComponent::CloseTap()
{
	if (TappedCapture)
		TappedCapture->RemoveGeneratorDelegate(Tap->MicrophoneHandle);
	if (TappedSpeaker.IsValid())
		TappedSpeaker.Get()->SetSourceBufferListener(nullptr, false);
	TappedCapture = nullptr;
	TappedSpeaker = nullptr;
	Tap = nullptr;
}

void UMienComponent::StopSpeaking()
{
	SpeechStop();
}
