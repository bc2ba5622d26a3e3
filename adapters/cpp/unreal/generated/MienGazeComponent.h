// Generated from the metadata of GazeController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienGazeComponent.generated.h"

namespace mien {
class Character;
}

/** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienGazeComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** Whether the neck and head may turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze")
	bool bUseNeck = true;

	/** Whether the torso may turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze")
	bool bUseTorso = true;

	/** The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double ReactionTime = 0.18;

	/** At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double HeadAlignment = 0.0;

	/** How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. (degrees) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "5.0", ClampMax = "55.0"))
	double EyeRange = 54.0;

	/** The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. (degrees) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "5.0", ClampMax = "90.0"))
	double FullLookAngle = 35.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Gaze", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
