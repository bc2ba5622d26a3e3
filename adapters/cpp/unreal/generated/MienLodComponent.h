// Generated from the metadata of LodController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienLodComponent.generated.h"

namespace mien {
class Character;
}

/** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienLodComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Lod", meta = (ClampMin = "0", ClampMax = "3"))
	int32 Level = 0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Lod")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Lod", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Lod", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
