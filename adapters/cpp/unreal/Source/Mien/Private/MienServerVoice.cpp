#include "MienServerVoice.h"

#include "Audio.h"
#include "GameFramework/Actor.h"
#include "GenericPlatform/GenericPlatformHttp.h"
#include "HttpModule.h"
#include "Interfaces/IHttpRequest.h"
#include "Interfaces/IHttpResponse.h"
#include "MienComponent.h"
#include "MienLog.h"
#include "MienUtterance.h"
#include "Sound/SoundWaveProcedural.h"

static constexpr int32 MienMostWaitingTexts = 30;

UMienServerVoice::UMienServerVoice()
{
	PrimaryComponentTick.bCanEverTick = true;
}

void UMienServerVoice::Say(const FString& Text)
{
	Cancel();
	bInterrupts = true;
	Texts.Add(Text);
}

void UMienServerVoice::SayNext(const FString& Text)
{
	if (Texts.Num() < MienMostWaitingTexts)
		Texts.Add(Text);
	else
		Complain(TEXT("its queue is full: up to 30 texts may wait"));
}

void UMienServerVoice::Cancel()
{
	if (Request)
		Request->CancelRequest();
	Texts.Reset();
	Finish(FString());
}

void UMienServerVoice::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Cancel();
	Super::EndPlay(EndPlayReason);
}

void UMienServerVoice::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function)
{
	Super::TickComponent(DeltaTime, TickType, Function);
	if (!Request && Texts.Num() > 0)
	{
		Open(TEXT("POST"), TEXT("/speech"));
		Request->SetHeader(TEXT("Content-Type"), TEXT("text/plain; charset=utf-8"));
		Request->SetContentAsString(Texts[0]);
		if (!Request->ProcessRequest())
			Finish(TEXT("the request could not be sent"));
	}
	else if (Request && EHttpRequestStatus::IsFinished(Request->GetStatus()))
	{
		const FHttpResponsePtr Response = Request->GetResponse();
		if (Response && Request->GetStatus() == EHttpRequestStatus::Succeeded)
			TakeAnswer(*Response);
		else
			Finish(TEXT("it does not answer"));
	}
}

void UMienServerVoice::Open(const TCHAR* Verb, const FString& Path)
{
	Request = FHttpModule::Get().CreateRequest();
	Request->SetVerb(Verb);
	Request->SetURL(Address + Path + TEXT("?character=") + FGenericPlatformHttp::UrlEncode(Character) + TEXT("&voice=")
		+ FGenericPlatformHttp::UrlEncode(Voice));
	Request->SetTimeout(static_cast<float>(Timeout));

	// Not in the address, which the engine logs when a request fails.
	if (!Token.IsEmpty())
		Request->SetHeader(TEXT("Authorization"), FString(TEXT("Bearer ")) + Token);
}

void UMienServerVoice::TakeAnswer(const IHttpResponse& Response)
{
	const FString Path = Response.GetHeader(TEXT("Mien-Sound"));
	if (Response.GetResponseCode() != 200)
		Finish(FString(TEXT("it refused: ")) + Response.GetContentAsString());
	else if (!Timings.IsEmpty())
		Speak(Response.GetContent());
	else if (Timings = Response.GetContentAsString(); Timings.IsEmpty() || **Path != TEXT('/'))
		Finish(TEXT("that is not the HTTP port of `mien serve`"));
	else
	{
		Open(TEXT("GET"), Path);
		if (!Request->ProcessRequest())
			Finish(TEXT("the request could not be sent"));
	}
}

void UMienServerVoice::Speak(const TArray<uint8>& Wav)
{
	UMienComponent* Mien = GetOwner()->FindComponentByClass<UMienComponent>();
	FWaveModInfo Info;
	if (!Mien)
		return Finish(TEXT("the actor has no Mien component to speak with"));
	if (!Info.ReadWaveInfo(Wav.GetData(), Wav.Num()) || *Info.pBitsPerSample != 16 || *Info.pAvgBytesPerSec == 0)
		return Finish(TEXT("its sound is not a 16-bit WAV file"));

	// A packaged game can make no other kind of wave.
	USoundWaveProcedural* Sound = NewObject<USoundWaveProcedural>(this);
	Sound->SetSampleRate(*Info.pSamplesPerSec);
	Sound->NumChannels = *Info.pChannels;
	Sound->Duration = static_cast<float>(Info.SampleDataSize) / static_cast<float>(*Info.pAvgBytesPerSec);
	Sound->QueueAudio(Info.SampleDataStart, static_cast<int32>(Info.SampleDataSize));

	UMienUtterance* Line = NewObject<UMienUtterance>(this);
	Line->Timings = Timings;
	Line->Sound = Sound;
	const bool bWaits = !bInterrupts;
	Finish(FString());
	if (bWaits)
		Mien->SpeakNext(Line);
	else
		Mien->Speak(Line);
}

/** Is done with the text in hand. Those after it are still asked for. */
void UMienServerVoice::Finish(const FString& Problem)
{
	if (Texts.Num() > 0)
		Texts.RemoveAt(0);
	Request = nullptr;
	Timings = FString();
	bInterrupts = false;
	if (!Problem.IsEmpty())
		Complain(Problem);
}

void UMienServerVoice::Complain(const FString& Problem) const
{
	UE_LOG(LogMien, Warning, TEXT("%s: the server at %s: %s"), *GetOwner()->GetName(), *Address, *Problem);
}
