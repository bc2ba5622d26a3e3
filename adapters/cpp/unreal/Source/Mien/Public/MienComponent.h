#pragma once

#include "CoreMinimal.h"
#include "MienControllers.h"
#include "mien/control/status.hpp"
#include "MienComponent.generated.h"

class FMienTap;
class UAudioComponent;
class UAudioGenerator;
class UMienUtterance;
class USkeletalMesh;
class USkeletalMeshComponent;
class USoundBase;
class USoundWave;

namespace mien {
class Character;
}

/** Makes the actor's skeletal mesh blink, look, speak, show expressions and walk. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent, DisplayName = "Mien"))
class MIEN_API UMienComponent : public UMienControllers
{
	GENERATED_BODY()

public:
	UMienComponent();

	/** The same seed gives the same blinks and sway. At 0 it is made from the actor's name. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mien")
	int32 Seed = 0;

	/** Follows this actor with its gaze; a pawn, at its eyes. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Mien")
	TObjectPtr<AActor> GazeTarget;

	/** Looks into the first player's camera while there is no gaze target. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bLookAtPlayer = false;

	/** Finds slopes and stairs by line traces against static objects. Otherwise the floor is level. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bTraceGround = false;

	/** Other characters, whom it walks round. Its own actor may be among them. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Mien")
	TArray<TObjectPtr<AActor>> Others;

	/** Spoken when play begins. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mien")
	TObjectPtr<UMienUtterance> OpeningLine;

	/** Walked to when play begins. */
	UPROPERTY(EditInstanceOnly, BlueprintReadOnly, Category = "Mien")
	TObjectPtr<AActor> OpeningMark;

	/** Writes the 52 ARKit curves, whatever morph targets the face has. A MetaHuman gets them regardless. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, AdvancedDisplay, Category = "Mien")
	bool bUseArkitCurves = false;

	/** The text of a rig map, in place of binding by names and shape. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, AdvancedDisplay, Category = "Mien", meta = (MultiLine = "true"))
	FString RigMap;

	/** What was bound, approximated and dropped, once play has begun. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Mien", meta = (MultiLine = "true"))
	FString Summary;

	/** The mesh whose bones move. If unset, the one named Body, or else the one with the most bones. */
	UPROPERTY(BlueprintReadWrite, Category = "Mien")
	TObjectPtr<USkeletalMeshComponent> Body;

	/** The mesh whose face moves. If unset, the one named Face, or else the one with the most morph targets. */
	UPROPERTY(BlueprintReadWrite, Category = "Mien")
	TObjectPtr<USkeletalMeshComponent> Face;

	/** Plays the lines. If unset at the first, one is made on the body. */
	UPROPERTY(BlueprintReadWrite, Category = "Mien")
	TObjectPtr<UAudioComponent> Voice;

	/** Speaks a line in place of any other, and plays its sound. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus Speak(UMienUtterance* Utterance);

	/** As Speak, once the lines before it have ended. Up to 30 may wait. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus SpeakNext(UMienUtterance* Utterance);

	/** Plays a sound, and spreads its text over its length. Language is a code such as "en", or empty to detect it. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus SpeakText(
		USoundWave* Sound,
		const FString& Text,
		const FString& Language = TEXT(""));

	/** Plays any sound, and works out the mouth from it as it plays. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus SpeakSound(USoundBase* Sound);

	/** Moves the mouth to all that an audio component plays from its next Play on, until the line is stopped. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus ListenTo(UAudioComponent* Speaker);

	/** Moves the mouth to an Audio Capture, until the line is stopped. Starting and stopping the capture is yours. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus ListenToMicrophone(UAudioGenerator* Capture);

	/** Ends the line and its sound, and those that wait. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	void StopSpeaking();

	/** Records its state now, and from here on all that it is told, by whatever route. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	void StartRecording();

	/** Ends the recording, and returns the text of a scenario, which `mien run` plays. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	FString StopRecording();

	/** Runs `Use` on the character while no worker does. Its axes and units are the core's: see MienConvert.h. */
	void WithCharacter(TFunctionRef<void(mien::Character&)> Use);

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override;

protected:
	virtual void Prepare() override;
	virtual void Settle(bool bHasQueued) override;

private:
	friend struct FAnimNode_Mien;

	TWeakObjectPtr<USkeletalMesh> BoundBody;
	TWeakObjectPtr<USkeletalMesh> BoundFace;
	FVector BoundScale = FVector::ZeroVector;
	bool bHasStarted = false;
	bool bWasTracking = false;

	/** The number of the latest line to start, and the place in it before the latest command. */
	int32 Line = 0;
	double PositionBefore = 0.0;

	/** For each line that has yet to start, its sound or null. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<USoundWave>> WaitingSounds;

	UPROPERTY(Transient)
	TObjectPtr<USoundBase> PlayingSound;

	/** Seconds: where in the sound it was last started, how long ago, and where it is, once the mixer has told. */
	double PlayedFrom = 0.0;
	double SincePlay = 0.0;
	TOptional<double> Played;
	bool bHasPausedVoice = false;

	/** Set while the line is one that listens. */
	TSharedPtr<FMienTap> Tap;
	TWeakObjectPtr<UAudioComponent> TappedSpeaker;

	UPROPERTY(Transient)
	TObjectPtr<UAudioGenerator> TappedCapture;

	void FindMeshes();
	bool IsBound() const;
	void Bind();
	const USkeletalMeshComponent* GetCurveMesh() const;
	void FollowCharacter();
	void TrackTarget();
	void Sense();

	EMienStatus GiveLine(UMienUtterance* Utterance, bool bWaits);
	EMienStatus GiveLine(const TCHAR* Node, USoundWave* Sound, TFunctionRef<mien::Status(mien::Character&)> Give);
	EMienStatus OpenTap(int32 SampleRate);
	void CloseTap();

	static double LengthOf(USoundBase* Sound);
	void FollowEvents(bool bByTime);
	USoundWave* TakeWaitingSound();
	void MakeVoice();
	void PlayVoice(USoundBase* Sound, double From);
	void EndVoice(bool bByTime);
	void FollowVoice(float DeltaTime);
	void NotePlayback(const UAudioComponent* Component, const USoundWave* Wave, const float Share);
};
