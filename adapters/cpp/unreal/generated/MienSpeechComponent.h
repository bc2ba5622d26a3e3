// Generated from the metadata of SpeechController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienSpeechComponent.generated.h"

namespace mien {
class Character;
}

/** Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio with the line, and report its clock to `sync`. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienSpeechComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** How widely the mouth moves. The lips still meet for p, b and m at any value. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Speech", meta = (ClampMin = "0.0", ClampMax = "1.5"))
	double Articulation = 1.0;

	/** How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Speech", meta = (ClampMin = "-0.25", ClampMax = "1.0"))
	double Latency = 0.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Speech")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Speech", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Speech", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
