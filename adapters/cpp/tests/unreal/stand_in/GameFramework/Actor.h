#pragma once

#include "Components/ActorComponent.h"

class AActor : public UObject {
public:
    // [ALS: AlsCharacter.cpp, AlsCharacter_Actions.cpp]
    FVector GetActorLocation() const { return StandInWorld.GetTranslation(); }
    FQuat GetActorQuat() const { return StandInWorld.GetRotation(); }
    bool SetActorLocationAndRotation(FVector Location, const FQuat& Rotation) {
        StandInWorld = {Rotation, Location, StandInWorld.GetScale3D()};
        return true;
    }

    // [in use]
    AActor* GetAttachParentActor() const { return nullptr; }

    // [Epic: AActor::GetActorEyesViewPoint]
    virtual void GetActorEyesViewPoint(FVector& Location, FRotator&) const { Location = GetActorLocation(); }

    // [glTFRuntime: glTFRuntimeAsset.cpp]
    template <class T>
    T* FindComponentByClass() const {
        for (UActorComponent* Each : StandInComponents)
            if (Each->StandInIsA(T::StaticClass()))
                return static_cast<T*>(Each);
        return nullptr;
    }

    // [VRM4U: VrmAnimInstanceRetargetFromMannequin.cpp]
    template <class T>
    void GetComponents(TArray<T*>& Found) const {
        for (UActorComponent* Each : StandInComponents)
            if (Each->StandInIsA(T::StaticClass()))
                Found.Add(static_cast<T*>(Each));
    }

    FTransform StandInWorld;
    TArray<UActorComponent*> StandInComponents;
};
