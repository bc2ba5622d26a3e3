#pragma once

#include <memory>

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "MienClip.generated.h"

namespace mien
{
class Clip;
}

/** Recorded motion, imported from a .clip file. All characters share one copy. */
UCLASS(BlueprintType)
class MIEN_API UMienClip : public UDataAsset
{
	GENERATED_BODY()

public:
	/** The contents of a .clip file. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Mien", meta = (MultiLine = "true"))
	FString Contents;

	/** The core's clip, which is read once. A missing asset gives none, which commands refuse. Game thread only. */
	static std::shared_ptr<const mien::Clip> Read(UMienClip* Asset);

private:
	std::shared_ptr<const mien::Clip> Shared;

	/** A hash of the contents that it was read from, since they can be edited. */
	std::size_t ReadFrom = 0;
};
