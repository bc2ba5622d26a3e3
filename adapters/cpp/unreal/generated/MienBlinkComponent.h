// Generated from the metadata of BlinkController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienBlinkComponent.generated.h"

namespace mien {
class Character;
}

/** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienBlinkComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. (per minute) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "60.0"))
	double BlinksPerMinute = 17.0;

	/** How many times as often it blinks while speaking: 26 a minute against 17 (the same study). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double SpeakingFactor = 1.53;

	/** The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double PartialShare = 0.53;

	/** The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double GazeShiftChance = 0.7;

	/** How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double LidFollow = 1.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Blink", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
