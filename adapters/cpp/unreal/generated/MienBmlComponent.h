// Generated from the metadata of BmlController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienBmlComponent.generated.h"

namespace mien {
class Character;
}

/** Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's feedback. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienBmlComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Bml")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Bml", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Bml", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
