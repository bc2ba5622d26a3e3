// Generated from the metadata of WalkController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienWalkComponent.generated.h"

namespace mien {
class Character;
}

/** Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienWalkComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. (m/s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Walk", meta = (ClampMin = "0.1", ClampMax = "2.0"))
	double Speed = 1.35;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Walk")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Walk", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Walk", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
