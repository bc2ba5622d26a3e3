// Generated from the metadata of IdleController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienIdleComponent.generated.h"

namespace mien {
class Character;
}

/** Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienIdleComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** Scales all of it. At 0 the body is still. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Idle", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double Amount = 1.0;

	/** People at rest take 12 to 20. (per minute) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Idle", meta = (ClampMin = "0.0", ClampMax = "60.0"))
	double BreathsPerMinute = 15.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Idle")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Idle", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Idle", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
