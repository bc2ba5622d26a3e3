#include "MienComponent.h"

#include "Camera/PlayerCameraManager.h"
#include "Components/SkeletalMeshComponent.h"
#include "Engine/SkeletalMesh.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "GameFramework/MovementComponent.h"
#include "Kismet/GameplayStatics.h"
#include "MienAnimInstance.h"
#include "MienConvert.h"
#include "MienLog.h"
#include "MienState.h"
#include "Misc/ScopeLock.h"

UMienComponent::UMienComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PrePhysics;
	bAutoActivate = true;
}

void UMienComponent::BeginPlay()
{
	Super::BeginPlay();
	if (UMovementComponent* Movement = GetOwner()->FindComponentByClass<UMovementComponent>())
		AddTickPrerequisiteComponent(Movement);
	Prepare();
	if (OpeningLine)
		Speak(OpeningLine);
	if (OpeningMark)
		WalkTo(OpeningMark->GetActorLocation());
}

void UMienComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	EndVoice(false);
	Super::EndPlay(EndPlayReason);
}

void UMienComponent::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function)
{
	Super::TickComponent(DeltaTime, TickType, Function);
	Prepare();
	{
		FScopeLock Guard(&State->Lock);
		State->Character.advance(DeltaTime);
	}
	FollowEvents(true);
	FollowVoice(DeltaTime);
	TrackTarget();
	Sense();
	{
		// Solved here too, so that a mesh which is out of sight and not evaluated still walks.
		FScopeLock Guard(&State->Lock);
		if (State->Binding)
			State->Solve();
		if (State->Binding && State->bAwaitsNode && State->Character.time() > 3.0)
		{
			State->bAwaitsNode = false;
			UE_LOG(LogMien, Warning, TEXT("%s: no Mien node has run. An animated mesh needs one in its graph."),
				*GetOwner()->GetName());
		}
	}
	FollowCharacter();
	BroadcastEvents();
}

void UMienComponent::WithCharacter(TFunctionRef<void(mien::Character&)> Use)
{
	Prepare();
	{
		FScopeLock Guard(&State->Lock);
		Use(State->Character);
	}
	Settle(false);
}

void UMienComponent::StartRecording()
{
	WithCharacter([](mien::Character& Character) { Character.start_recording(); });
}

FString UMienComponent::StopRecording()
{
	FString Scenario;
	WithCharacter([&Scenario](mien::Character& Character) {
		Scenario = MienConvert::FromCore(Character.stop_recording());
	});
	return Scenario;
}

void UMienComponent::Prepare()
{
	if (!bHasStarted)
	{
		FScopeLock Guard(&State->Lock);
		State->Character = mien::Character(Seed != 0 ? Seed : static_cast<int32>(GetTypeHash(GetOwner()->GetName())));
	}
	if (!bHasStarted || !IsBound())
		Bind();
	FollowCharacter();

	FScopeLock Guard(&State->Lock);
	ApplySettings();
	PositionBefore = State->Character.speech.position();
	if (State->Binding)
	{
		if (const AActor* Parent = GetOwner()->GetAttachParentActor())
		{
			State->Binding->Overlay.set_parent(
				MienConvert::ToCore(Parent->GetActorLocation()), MienConvert::ToCore(Parent->GetActorQuat()));
		}
		const FTransform& Placed = Body->GetComponentTransform();
		State->Binding->Overlay.place(
			State->Character, MienConvert::ToCore(Placed.GetTranslation()), MienConvert::ToCore(Placed.GetRotation()));
	}
}

static USkeletalMesh* MienAssetOf(const USkeletalMeshComponent* Mesh)
{
	return IsValid(Mesh) ? Mesh->GetSkeletalMeshAsset() : nullptr;
}

void UMienComponent::FindMeshes()
{
	TArray<USkeletalMeshComponent*> Meshes;
	GetOwner()->GetComponents(Meshes);
	const auto Choose = [&Meshes](FName Wanted, auto Merit) {
		USkeletalMeshComponent* Best = nullptr;
		for (USkeletalMeshComponent* Mesh : Meshes)
		{
			if (MienAssetOf(Mesh) && Mesh->GetFName() == Wanted)
				return Mesh;
			if (MienAssetOf(Mesh) && (!Best || Merit(*Mesh) > Merit(*Best)))
				Best = Mesh;
		}
		return Best;
	};
	if (!MienAssetOf(Body))
	{
		Body = Choose(TEXT("Body"), [](const USkeletalMeshComponent& Mesh) {
			return Mesh.LeaderPoseComponent.IsValid() ? 0 : MienAssetOf(&Mesh)->GetRefSkeleton().GetNum();
		});
	}
	if (!MienAssetOf(Face))
	{
		Face = Choose(TEXT("Face"), [this](const USkeletalMeshComponent& Mesh) {
			return 2 * MienAssetOf(&Mesh)->GetMorphTargets().Num() + (&Mesh == Body.Get() ? 1 : 0);
		});
	}
}

/** Whether the meshes are there, and as they were when last bound. */
bool UMienComponent::IsBound() const
{
	return MienAssetOf(Body) && MienAssetOf(Face) && MienAssetOf(Body) == BoundBody.Get()
		&& MienAssetOf(Face) == BoundFace.Get() && Body->GetComponentTransform().GetScale3D().Equals(BoundScale);
}

void UMienComponent::Bind()
{
	bHasStarted = true;
	FindMeshes();
	BoundBody = MienAssetOf(Body);
	BoundFace = MienAssetOf(Face);
	TUniquePtr<FMienBinding> Binding;
	FString Outcome = TEXT("the actor has no skeletal mesh");
	if (BoundBody.IsValid() && BoundFace.IsValid())
	{
		BoundScale = Body->GetComponentTransform().GetScale3D();
		Binding = MakeUnique<FMienBinding>(*BoundBody.Get(), BoundScale, *BoundFace.Get(), bUseArkitCurves, RigMap);
		Outcome = MienConvert::FromCore(Binding->Rig.summary());
	}
	bool bFits = false;
	{
		FScopeLock Guard(&State->Lock);
		bFits = Binding && State->Character.fit(Binding->Rig) == mien::Status::Ok;
		State->Binding = bFits ? MoveTemp(Binding) : TUniquePtr<FMienBinding>();
		State->bOwesMove = false;
	}
	if (!bFits && Outcome != Summary)
	{
		UE_LOG(LogMien, Warning, TEXT("%s: %s"), *GetOwner()->GetName(), *Outcome);
	}
	Summary = Outcome;
	if (!bFits)
		return;
	for (USkeletalMeshComponent* Mesh : {Body.Get(), Face.Get()})
	{
		Mesh->AddTickPrerequisiteComponent(this);
		if (!Mesh->GetAnimInstance() && !Mesh->LeaderPoseComponent.IsValid())
			Mesh->SetAnimInstanceClass(UMienAnimInstance::StaticClass());
	}
}

/** A face that follows the body's pose takes its curves from the body too. */
const USkeletalMeshComponent* UMienComponent::GetCurveMesh() const
{
	return Face->LeaderPoseComponent.IsValid() ? Body.Get() : Face.Get();
}

/** Moves the whole actor, so that its body mesh ends up where the character has walked. */
void UMienComponent::FollowCharacter()
{
	mien::Placement Reached = mien::Placement::kOrigin;
	{
		FScopeLock Guard(&State->Lock);
		if (!State->bOwesMove || !IsValid(Body))
			return;
		State->bOwesMove = false;
		Reached = State->Binding->Overlay.object();
	}
	AActor* Actor = GetOwner();
	const FTransform From = Body->GetComponentTransform();
	const FQuat Turn = MienConvert::FromCore(Reached.rotation) * From.GetRotation().Inverse();
	const FVector Offset = Turn.RotateVector(Actor->GetActorLocation() - From.GetTranslation());
	Actor->SetActorLocationAndRotation(
		MienConvert::FromCore(Reached.position) + Offset, (Turn * Actor->GetActorQuat()).GetNormalized());
}

/** Traces the lines that walking asks for, and tells it where the others are. */
void UMienComponent::Sense()
{
	FScopeLock Guard(&State->Lock);
	mien::WalkController& Walker = State->Character.walk;
	while (bTraceGround && Walker.is_probing())
	{
		FHitResult Hit;
		const bool bHasHit = GetWorld()->LineTraceSingleByObjectType(Hit, State->ToWorld(Walker.probe_start()),
			State->ToWorld(Walker.probe_end()), FCollisionObjectQueryParams(ECC_WorldStatic));
		if (!bHasHit || Walker.hit(State->ToCharacter(Hit.ImpactPoint)) != mien::Status::Ok)
			Walker.miss();
	}
	for (int32 Index = 0; Index < Others.Num(); ++Index)
	{
		if (IsValid(Others[Index]) && Others[Index].Get() != GetOwner())
			Walker.avoid(Index, State->ToCharacter(Others[Index]->GetActorLocation()));
	}
}

void UMienComponent::TrackTarget()
{
	const APlayerCameraManager* Camera = bLookAtPlayer ? UGameplayStatics::GetPlayerCameraManager(this, 0) : nullptr;
	if (IsValid(GazeTarget))
	{
		FVector Eyes;
		FRotator Direction;
		GazeTarget->GetActorEyesViewPoint(Eyes, Direction);
		GazeTrack(Eyes);
	}
	else if (Camera)
		GazeTrack(Camera->GetCameraLocation());
	else if (bWasTracking)
		GazeStop();
	bWasTracking = IsValid(GazeTarget) || Camera;
}
