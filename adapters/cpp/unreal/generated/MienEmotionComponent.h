// Generated from the metadata of EmotionController. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienEmotionComponent.generated.h"

namespace mien {
class Character;
}

/** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
UCLASS(ClassGroup = (Mien), meta = (BlueprintSpawnableComponent))
class MIEN_API UMienEmotionComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** The pleasure that it returns to: from miserable to delighted. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodPleasure = 0.0;

	/** The arousal that it returns to: from asleep to frantic. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodArousal = 0.0;

	/** The dominance that it returns to: from helpless to in command. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodDominance = 0.0;

	/** Scales each impulse. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double Sensitivity = 1.0;

	/** An impulse no longer than this, once scaled, is shrugged off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Tolerance = 0.0;

	/** An emotion weaker than this is felt, but neither shown nor named. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "0.9"))
	double Threshold = 0.1;

	/** How long a change takes when arousal rises. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.1", ClampMax = "10.0"))
	double FastTransition = 0.4;

	/** How long any other change takes. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.1", ClampMax = "10.0"))
	double SlowTransition = 1.2;

	/** How long an emotion is held once it has risen. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "120.0"))
	double Sustain = 4.0;

	/** How long it then takes to return to the mood. (s) */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "120.0"))
	double Decay = 6.0;

	/** How much it shows in the face. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double FaceAmount = 1.0;

	/** How much it shows in the spine, the shoulders, the head and the eyes' direction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "1.5"))
	double PostureAmount = 1.0;

	/** How much it shows in the gait, the gestures, the blinks and the breath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double MannerAmount = 1.0;

	/** How much it shows in the voice's factors. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double VoiceAmount = 1.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien|Emotion", meta = (ClampMin = "0", ClampMax = "511"))
	int32 Mask = 511;

	/** Copies the settings to a character. One that is out of range leaves the controller's own as it was. */
	void ApplyTo(mien::Character& Character) const;
	void ReadFrom(const mien::Character& Character);
};
