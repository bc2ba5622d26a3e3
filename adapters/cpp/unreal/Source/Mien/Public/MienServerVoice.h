#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MienServerVoice.generated.h"

class IHttpRequest;
class IHttpResponse;

/** Lets the actor's Mien component speak any text or markup, with the voice of a running `mien serve`. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent, DisplayName = "Mien Server Voice"))
class MIEN_API UMienServerVoice : public UActorComponent
{
	GENERATED_BODY()

public:
	UMienServerVoice();

	/** With no slash at its end. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FString Address = TEXT("http://127.0.0.1:7350");

	/** The server's character whose voice and pronunciations to use. Empty for its first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FString Character;

	/** A name from `mien voices`. Empty for that character's own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FString Voice;

	/** If the server has one. Set it at run time: a packaged game shows it to anyone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FString Token;

	/** Seconds to wait for each answer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "1", ClampMax = "120"))
	int32 Timeout = 30;

	/** Speaks it when it arrives, in place of any other line. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	void Say(const FString& Text);

	/** Speaks it when the lines before it have ended. Up to 30 may wait. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	void SayNext(const FString& Text);

	/** Forgets the texts that have yet to arrive. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	void Cancel();

	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override;

private:
	/** The first is being asked for. */
	TArray<FString> Texts;
	TSharedPtr<IHttpRequest> Request;
	bool bInterrupts = false;

	/** The .utterance that has come, while its sound is on its way. */
	FString Timings;

	void Open(const TCHAR* Verb, const FString& Path);
	void TakeAnswer(const IHttpResponse& Response);
	void Speak(const TArray<uint8>& Wav);
	void Finish(const FString& Problem);
	void Complain(const FString& Problem) const;
};
