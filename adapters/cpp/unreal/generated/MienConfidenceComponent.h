// Generated from the metadata of ConfidenceController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienConfidenceComponent.generated.h"

namespace mien {
class Character;
}

/** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienConfidenceComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** How sure it is, where no tag says. At 1 nothing shows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Level = 1.0;

	/** How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Importance = 0.0;

	/** How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Urgency = 0.0;

	/** The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double AtStart = 0.9;

	/** The chance of a stumble before a preposition. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforePrepositions = 0.3;

	/** The chance of a stumble before a verb. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeVerbs = 0.25;

	/** The chance of a stumble before a noun. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeNouns = 0.2;

	/** The chance of a stumble before a name or a long noun, the first time that a text has it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeNewWords = 0.6;

	/** The share of stumbles that are fillers, such as "um". The rest are silent. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double FillerShare = 0.55;

	/** The mean length of a silent hesitation. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double Hesitation = 0.8;

	/** The share of its speed that all speech loses. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "0.5"))
	double Slowing = 0.15;

	/** The share that the words on either side of a stumble lose as well. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "0.5"))
	double StumbleSlowing = 0.15;

	/** How far the head drops. (degrees) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "25.0"))
	double HeadDrop = 10.0;

	/** How far the head tilts in a silent hesitation. (degrees) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "20.0"))
	double HeadTilt = 9.0;

	/** The share of their size that automatic nods and beats lose. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double NodShrink = 0.6;

	/** How many times as often it blinks in a silent hesitation. At other times the change is half as great. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.25", ClampMax = "5.0"))
	double BlinkRate = 2.6;

	/** How many times as long those blinks last. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.5", ClampMax = "3.0"))
	double BlinkLength = 1.8;

	/** How deeply it frowns during a filler. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Frown = 0.7;

	/** How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double CheekPuff = 0.7;

	/** The strength of its anxious look, a blend of fear and anger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Anxiety = 0.6;

	/** How much of its time in eye contact it loses, as a share. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double GazeAvoidance = 0.4;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Confidence", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
