// Generated from the metadata of BehaviourController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienBehaviourComponent.generated.h"

namespace mien {
class Character;
}

/** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienBehaviourComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** Scales all of it. At 0 it only looks at its partner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Amount = 1.0;

	/** The size of its nods on new information, and of the head's shifts between phrases. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Nods = 1.0;

	/** How far the brows rise on new information, questions and exclamations. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Brows = 1.0;

	/** How large the beats of its hands are; under 1, they are rarer too. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Beats = 1.0;

	/** How deeply it breathes in at pauses. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Breaths = 1.0;

	/** Scales the share of time that it looks away from its partner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double LookingAway = 1.0;

	/** The size of its nods while it listens. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double ListenerNods = 1.0;

	/** How often it glances at points of interest while idle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Glances = 1.0;

	/** The least time between two accents, which are the words that get a nod, the brows or a beat. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.4", ClampMax = "10.0"))
	double AccentGap = 0.9;

	/** The share of a long turn that it looks at its partner: 41% in people (Argyle). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double SpeakingGaze = 0.41;

	/** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double ListeningGaze = 0.75;

	/** The share of time that it looks at its partner while thinking. Tuned by eye. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double ThinkingGaze = 0.24;

	/** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour")
	bool bFollowSound = false;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Behaviour", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
