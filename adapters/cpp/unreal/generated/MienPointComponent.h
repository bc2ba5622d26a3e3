// Generated from the metadata of PointController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienPointComponent.generated.h"

namespace mien {
class Character;
}

/** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienPointComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** How long the eyes stay on the place. At 0 they are left alone. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Point", meta = (ClampMin = "0.0", ClampMax = "60.0"))
	double GlanceSeconds = 1.3;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Point")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Point", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Point", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
