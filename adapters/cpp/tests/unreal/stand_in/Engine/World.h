#pragma once

#include "CoreMinimal.h"

class FAudioDevice;

// [in use]
enum ECollisionChannel { ECC_WorldStatic };
struct FCollisionObjectQueryParams {
    FCollisionObjectQueryParams(ECollisionChannel) {}
};
struct FHitResult {
    FVector ImpactPoint;
};

class UWorld : public UObject {
public:
    // [in use] The one object is a plane that rises along X, and lines go straight down.
    bool LineTraceSingleByObjectType(
        FHitResult& Hit, const FVector& Start, const FVector& End, const FCollisionObjectQueryParams&) const {
        Hit.ImpactPoint = FVector(Start.X, Start.Y, Start.X > 0 ? 0.2 * Start.X : 0.0);
        return Start.Z > Hit.ImpactPoint.Z && End.Z < Hit.ImpactPoint.Z;
    }

    // [Epic: UWorld::GetAudioDeviceRaw]
    FAudioDevice* GetAudioDeviceRaw() const { return StandInDevice; }
    FAudioDevice* StandInDevice = nullptr;
};
