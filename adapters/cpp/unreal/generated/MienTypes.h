// Generated from the controllers' metadata. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "MienTypes.generated.h"

/** A character's part in a conversation. */
UENUM(BlueprintType)
enum class EMienRole : uint8
{
	Idle UMETA(DisplayName = "idle"),
	Listening UMETA(DisplayName = "listening"),
	Thinking UMETA(DisplayName = "thinking"),
	Speaking UMETA(DisplayName = "speaking"),
};

/**
 * Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside
 * those on others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits
 * for Body.
 */
UENUM(BlueprintType)
enum class EMienClipTrack : uint8
{
	Body UMETA(DisplayName = "body"),
	Arms UMETA(DisplayName = "arms"),
	LeftArm UMETA(DisplayName = "leftArm"),
	RightArm UMETA(DisplayName = "rightArm"),
	Head UMETA(DisplayName = "head"),
	Ambient UMETA(DisplayName = "ambient"),
};

/** How a command ended. Unless it is Ok, the command changed nothing. */
UENUM(BlueprintType)
enum class EMienStatus : uint8
{
	Ok UMETA(DisplayName = "ok"),
	OutOfRange UMETA(DisplayName = "outOfRange"),
	TimeReversed UMETA(DisplayName = "timeReversed"),
	UnknownName UMETA(DisplayName = "unknownName"),
	MissingArgument UMETA(DisplayName = "missingArgument"),
	Malformed UMETA(DisplayName = "malformed"),
	WrongLength UMETA(DisplayName = "wrongLength"),
	OutOfOrder UMETA(DisplayName = "outOfOrder"),
	Damaged UMETA(DisplayName = "damaged"),
	NewerVersion UMETA(DisplayName = "newerVersion"),
	NotOpen UMETA(DisplayName = "notOpen"),
	MissingClip UMETA(DisplayName = "missingClip"),
	NoSteps UMETA(DisplayName = "noSteps"),
};

/** Which of the character's own hands to use. */
UENUM(BlueprintType)
enum class EMienHand : uint8
{
	Auto UMETA(DisplayName = "auto"),
	Left UMETA(DisplayName = "left"),
	Right UMETA(DisplayName = "right"),
	Both UMETA(DisplayName = "both"),
};

/** What the fingers do. */
UENUM(BlueprintType)
enum class EMienHandShape : uint8
{
	Relaxed UMETA(DisplayName = "relaxed"),
	Open UMETA(DisplayName = "open"),
	Flat UMETA(DisplayName = "flat"),
	Fist UMETA(DisplayName = "fist"),
	Point UMETA(DisplayName = "point"),
	ThumbsUp UMETA(DisplayName = "thumbsUp"),
	Victory UMETA(DisplayName = "victory"),
	Pinch UMETA(DisplayName = "pinch"),
	Cupped UMETA(DisplayName = "cupped"),
};

/** The humanoid bones of VRM 1.0. A parent comes before its children. */
UENUM(BlueprintType)
enum class EMienBone : uint8
{
	Hips UMETA(DisplayName = "hips"),
	Spine UMETA(DisplayName = "spine"),
	Chest UMETA(DisplayName = "chest"),
	UpperChest UMETA(DisplayName = "upperChest"),
	Neck UMETA(DisplayName = "neck"),
	Head UMETA(DisplayName = "head"),
	LeftEye UMETA(DisplayName = "leftEye"),
	RightEye UMETA(DisplayName = "rightEye"),
	Jaw UMETA(DisplayName = "jaw"),
	LeftUpperLeg UMETA(DisplayName = "leftUpperLeg"),
	LeftLowerLeg UMETA(DisplayName = "leftLowerLeg"),
	LeftFoot UMETA(DisplayName = "leftFoot"),
	LeftToes UMETA(DisplayName = "leftToes"),
	RightUpperLeg UMETA(DisplayName = "rightUpperLeg"),
	RightLowerLeg UMETA(DisplayName = "rightLowerLeg"),
	RightFoot UMETA(DisplayName = "rightFoot"),
	RightToes UMETA(DisplayName = "rightToes"),
	LeftShoulder UMETA(DisplayName = "leftShoulder"),
	LeftUpperArm UMETA(DisplayName = "leftUpperArm"),
	LeftLowerArm UMETA(DisplayName = "leftLowerArm"),
	LeftHand UMETA(DisplayName = "leftHand"),
	RightShoulder UMETA(DisplayName = "rightShoulder"),
	RightUpperArm UMETA(DisplayName = "rightUpperArm"),
	RightLowerArm UMETA(DisplayName = "rightLowerArm"),
	RightHand UMETA(DisplayName = "rightHand"),
	LeftThumbMetacarpal UMETA(DisplayName = "leftThumbMetacarpal"),
	LeftThumbProximal UMETA(DisplayName = "leftThumbProximal"),
	LeftThumbDistal UMETA(DisplayName = "leftThumbDistal"),
	LeftIndexProximal UMETA(DisplayName = "leftIndexProximal"),
	LeftIndexIntermediate UMETA(DisplayName = "leftIndexIntermediate"),
	LeftIndexDistal UMETA(DisplayName = "leftIndexDistal"),
	LeftMiddleProximal UMETA(DisplayName = "leftMiddleProximal"),
	LeftMiddleIntermediate UMETA(DisplayName = "leftMiddleIntermediate"),
	LeftMiddleDistal UMETA(DisplayName = "leftMiddleDistal"),
	LeftRingProximal UMETA(DisplayName = "leftRingProximal"),
	LeftRingIntermediate UMETA(DisplayName = "leftRingIntermediate"),
	LeftRingDistal UMETA(DisplayName = "leftRingDistal"),
	LeftLittleProximal UMETA(DisplayName = "leftLittleProximal"),
	LeftLittleIntermediate UMETA(DisplayName = "leftLittleIntermediate"),
	LeftLittleDistal UMETA(DisplayName = "leftLittleDistal"),
	RightThumbMetacarpal UMETA(DisplayName = "rightThumbMetacarpal"),
	RightThumbProximal UMETA(DisplayName = "rightThumbProximal"),
	RightThumbDistal UMETA(DisplayName = "rightThumbDistal"),
	RightIndexProximal UMETA(DisplayName = "rightIndexProximal"),
	RightIndexIntermediate UMETA(DisplayName = "rightIndexIntermediate"),
	RightIndexDistal UMETA(DisplayName = "rightIndexDistal"),
	RightMiddleProximal UMETA(DisplayName = "rightMiddleProximal"),
	RightMiddleIntermediate UMETA(DisplayName = "rightMiddleIntermediate"),
	RightMiddleDistal UMETA(DisplayName = "rightMiddleDistal"),
	RightRingProximal UMETA(DisplayName = "rightRingProximal"),
	RightRingIntermediate UMETA(DisplayName = "rightRingIntermediate"),
	RightRingDistal UMETA(DisplayName = "rightRingDistal"),
	RightLittleProximal UMETA(DisplayName = "rightLittleProximal"),
	RightLittleIntermediate UMETA(DisplayName = "rightLittleIntermediate"),
	RightLittleDistal UMETA(DisplayName = "rightLittleDistal"),
};

/** The 52 ARKit blend shapes, then the 15 Oculus visemes. Left and right are the character's own. */
UENUM(BlueprintType)
enum class EMienChannel : uint8
{
	EyeBlinkLeft UMETA(DisplayName = "eyeBlinkLeft"),
	EyeLookDownLeft UMETA(DisplayName = "eyeLookDownLeft"),
	EyeLookInLeft UMETA(DisplayName = "eyeLookInLeft"),
	EyeLookOutLeft UMETA(DisplayName = "eyeLookOutLeft"),
	EyeLookUpLeft UMETA(DisplayName = "eyeLookUpLeft"),
	EyeSquintLeft UMETA(DisplayName = "eyeSquintLeft"),
	EyeWideLeft UMETA(DisplayName = "eyeWideLeft"),
	EyeBlinkRight UMETA(DisplayName = "eyeBlinkRight"),
	EyeLookDownRight UMETA(DisplayName = "eyeLookDownRight"),
	EyeLookInRight UMETA(DisplayName = "eyeLookInRight"),
	EyeLookOutRight UMETA(DisplayName = "eyeLookOutRight"),
	EyeLookUpRight UMETA(DisplayName = "eyeLookUpRight"),
	EyeSquintRight UMETA(DisplayName = "eyeSquintRight"),
	EyeWideRight UMETA(DisplayName = "eyeWideRight"),
	JawForward UMETA(DisplayName = "jawForward"),
	JawLeft UMETA(DisplayName = "jawLeft"),
	JawRight UMETA(DisplayName = "jawRight"),
	JawOpen UMETA(DisplayName = "jawOpen"),
	MouthClose UMETA(DisplayName = "mouthClose"),
	MouthFunnel UMETA(DisplayName = "mouthFunnel"),
	MouthPucker UMETA(DisplayName = "mouthPucker"),
	MouthLeft UMETA(DisplayName = "mouthLeft"),
	MouthRight UMETA(DisplayName = "mouthRight"),
	MouthSmileLeft UMETA(DisplayName = "mouthSmileLeft"),
	MouthSmileRight UMETA(DisplayName = "mouthSmileRight"),
	MouthFrownLeft UMETA(DisplayName = "mouthFrownLeft"),
	MouthFrownRight UMETA(DisplayName = "mouthFrownRight"),
	MouthDimpleLeft UMETA(DisplayName = "mouthDimpleLeft"),
	MouthDimpleRight UMETA(DisplayName = "mouthDimpleRight"),
	MouthStretchLeft UMETA(DisplayName = "mouthStretchLeft"),
	MouthStretchRight UMETA(DisplayName = "mouthStretchRight"),
	MouthRollLower UMETA(DisplayName = "mouthRollLower"),
	MouthRollUpper UMETA(DisplayName = "mouthRollUpper"),
	MouthShrugLower UMETA(DisplayName = "mouthShrugLower"),
	MouthShrugUpper UMETA(DisplayName = "mouthShrugUpper"),
	MouthPressLeft UMETA(DisplayName = "mouthPressLeft"),
	MouthPressRight UMETA(DisplayName = "mouthPressRight"),
	MouthLowerDownLeft UMETA(DisplayName = "mouthLowerDownLeft"),
	MouthLowerDownRight UMETA(DisplayName = "mouthLowerDownRight"),
	MouthUpperUpLeft UMETA(DisplayName = "mouthUpperUpLeft"),
	MouthUpperUpRight UMETA(DisplayName = "mouthUpperUpRight"),
	BrowDownLeft UMETA(DisplayName = "browDownLeft"),
	BrowDownRight UMETA(DisplayName = "browDownRight"),
	BrowInnerUp UMETA(DisplayName = "browInnerUp"),
	BrowOuterUpLeft UMETA(DisplayName = "browOuterUpLeft"),
	BrowOuterUpRight UMETA(DisplayName = "browOuterUpRight"),
	CheekPuff UMETA(DisplayName = "cheekPuff"),
	CheekSquintLeft UMETA(DisplayName = "cheekSquintLeft"),
	CheekSquintRight UMETA(DisplayName = "cheekSquintRight"),
	NoseSneerLeft UMETA(DisplayName = "noseSneerLeft"),
	NoseSneerRight UMETA(DisplayName = "noseSneerRight"),
	TongueOut UMETA(DisplayName = "tongueOut"),
	VisemeSil UMETA(DisplayName = "viseme_sil"),
	VisemePP UMETA(DisplayName = "viseme_PP"),
	VisemeFF UMETA(DisplayName = "viseme_FF"),
	VisemeTH UMETA(DisplayName = "viseme_TH"),
	VisemeDD UMETA(DisplayName = "viseme_DD"),
	VisemeKk UMETA(DisplayName = "viseme_kk"),
	VisemeCH UMETA(DisplayName = "viseme_CH"),
	VisemeSS UMETA(DisplayName = "viseme_SS"),
	VisemeNn UMETA(DisplayName = "viseme_nn"),
	VisemeRR UMETA(DisplayName = "viseme_RR"),
	VisemeAa UMETA(DisplayName = "viseme_aa"),
	VisemeE UMETA(DisplayName = "viseme_E"),
	VisemeI UMETA(DisplayName = "viseme_I"),
	VisemeO UMETA(DisplayName = "viseme_O"),
	VisemeU UMETA(DisplayName = "viseme_U"),
};

/** The character's own left or right. */
UENUM(BlueprintType)
enum class EMienSide : uint8
{
	Left UMETA(DisplayName = "left"),
	Right UMETA(DisplayName = "right"),
};

/** What a line's symbols are: phones in some spelling, the visemes of some tool, words or characters. */
UENUM(BlueprintType)
enum class EMienAlphabet : uint8
{
	Auto UMETA(DisplayName = "auto"),
	Arpabet UMETA(DisplayName = "arpabet"),
	Ipa UMETA(DisplayName = "ipa"),
	Sampa UMETA(DisplayName = "sampa"),
	Romaji UMETA(DisplayName = "romaji"),
	Pinyin UMETA(DisplayName = "pinyin"),
	Oculus UMETA(DisplayName = "oculus"),
	Azure UMETA(DisplayName = "azure"),
	Sapi UMETA(DisplayName = "sapi"),
	Polly UMETA(DisplayName = "polly"),
	Rhubarb UMETA(DisplayName = "rhubarb"),
	Papagayo UMETA(DisplayName = "papagayo"),
	Words UMETA(DisplayName = "words"),
	Characters UMETA(DisplayName = "characters"),
};

/** What a line's mouth shapes were worked out from. */
UENUM(BlueprintType)
enum class EMienSpeechSource : uint8
{
	Phones UMETA(DisplayName = "phones"),
	Visemes UMETA(DisplayName = "visemes"),
	Spelling UMETA(DisplayName = "spelling"),
	Guess UMETA(DisplayName = "guess"),
	Audio UMETA(DisplayName = "audio"),
};

/** The 15 Oculus mouth shapes, in the order of their channels. */
UENUM(BlueprintType)
enum class EMienViseme : uint8
{
	Sil UMETA(DisplayName = "sil"),
	Pp UMETA(DisplayName = "PP"),
	Ff UMETA(DisplayName = "FF"),
	Th UMETA(DisplayName = "TH"),
	Dd UMETA(DisplayName = "DD"),
	Kk UMETA(DisplayName = "kk"),
	Ch UMETA(DisplayName = "CH"),
	Ss UMETA(DisplayName = "SS"),
	Nn UMETA(DisplayName = "nn"),
	Rr UMETA(DisplayName = "RR"),
	Aa UMETA(DisplayName = "aa"),
	E UMETA(DisplayName = "E"),
	I UMETA(DisplayName = "I"),
	O UMETA(DisplayName = "O"),
	U UMETA(DisplayName = "U"),
};

/** The bits of a controller's mask, by number. */
UENUM(BlueprintType, meta = (Bitflags))
enum class EMienPart : uint8
{
	Lids,
	Eyes,
	Mouth,
	UpperFace,
	Head,
	Torso,
	LeftArm,
	RightArm,
	Legs,
};

/** One speech sound, timed in seconds from the start of its line. */
USTRUCT(BlueprintType)
struct FMienPhone
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FString Symbol;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	double Start = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	double End = 0.0;
};

/** Performs markup: it follows the line that speech plays, and fires each tag at its word. */
USTRUCT(BlueprintType)
struct FMienActSettings
{
	GENERATED_BODY()

	/** Whether bad tags are dropped instead of refused, as suits a language model's output. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bLenient = false;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** The pose from the host's own animation and navigation, which every other layer builds on. */
USTRUCT(BlueprintType)
struct FMienHostSettings
{
	GENERATED_BODY()

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
USTRUCT(BlueprintType)
struct FMienLodSettings
{
	GENERATED_BODY()

	/**
	 * 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion
	 * too.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0", ClampMax = "3"))
	int32 Level = 0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
USTRUCT(BlueprintType)
struct FMienBehaviourSettings
{
	GENERATED_BODY()

	/** Scales all of it. At 0 it only looks at its partner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Amount = 1.0;

	/** The size of its nods on new information, and of the head's shifts between phrases. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Nods = 1.0;

	/** How far the brows rise on new information, questions and exclamations. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Brows = 1.0;

	/** How large the beats of its hands are; under 1, they are rarer too. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Beats = 1.0;

	/** How deeply it breathes in at pauses. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Breaths = 1.0;

	/** Scales the share of time that it looks away from its partner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double LookingAway = 1.0;

	/** The size of its nods while it listens. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double ListenerNods = 1.0;

	/** How often it glances at points of interest while idle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double Glances = 1.0;

	/** The least time between two accents, which are the words that get a nod, the brows or a beat. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.4", ClampMax = "10.0", ForceUnits = "s"))
	double AccentGap = 0.9;

	/** The share of a long turn that it looks at its partner: 41% in people (Argyle). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double SpeakingGaze = 0.41;

	/** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double ListeningGaze = 0.75;

	/** The share of time that it looks at its partner while thinking. Tuned by eye. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double ThinkingGaze = 0.24;

	/** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bFollowSound = false;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
USTRUCT(BlueprintType)
struct FMienConfidenceSettings
{
	GENERATED_BODY()

	/** How sure it is, where no tag says. At 1 nothing shows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Level = 1.0;

	/** How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Importance = 0.0;

	/** How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Urgency = 0.0;

	/** The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double AtStart = 0.9;

	/** The chance of a stumble before a preposition. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforePrepositions = 0.3;

	/** The chance of a stumble before a verb. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeVerbs = 0.25;

	/** The chance of a stumble before a noun. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeNouns = 0.2;

	/** The chance of a stumble before a name or a long noun, the first time that a text has it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double BeforeNewWords = 0.6;

	/** The share of stumbles that are fillers, such as "um". The rest are silent. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double FillerShare = 0.55;

	/** The mean length of a silent hesitation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "3.0", ForceUnits = "s"))
	double Hesitation = 0.8;

	/** The share of its speed that all speech loses. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "0.5"))
	double Slowing = 0.15;

	/** The share that the words on either side of a stumble lose as well. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "0.5"))
	double StumbleSlowing = 0.15;

	/** How far the head drops. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "25.0", ForceUnits = "deg"))
	double HeadDrop = 10.0;

	/** How far the head tilts in a silent hesitation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "20.0", ForceUnits = "deg"))
	double HeadTilt = 9.0;

	/** The share of their size that automatic nods and beats lose. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double NodShrink = 0.6;

	/** How many times as often it blinks in a silent hesitation. At other times the change is half as great. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.25", ClampMax = "5.0"))
	double BlinkRate = 2.6;

	/** How many times as long those blinks last. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.5", ClampMax = "3.0"))
	double BlinkLength = 1.8;

	/** How deeply it frowns during a filler. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Frown = 0.7;

	/** How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double CheekPuff = 0.7;

	/** The strength of its anxious look, a blend of fear and anger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Anxiety = 0.6;

	/** How much of its time in eye contact it loses, as a share. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double GazeAvoidance = 0.4;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/**
 * Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
 * eye.
 */
USTRUCT(BlueprintType)
struct FMienIdleSettings
{
	GENERATED_BODY()

	/** Scales all of it. At 0 the body is still. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double Amount = 1.0;

	/** People at rest take 12 to 20. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "60.0"))
	double BreathsPerMinute = 15.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Plays recorded clips and holds poses, on the whole body or on parts of it. */
USTRUCT(BlueprintType)
struct FMienClipsSettings
{
	GENERATED_BODY()

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Gives walk the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
USTRUCT(BlueprintType)
struct FMienStrideSettings
{
	GENERATED_BODY()

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/**
 * Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is
 * ignored.
 */
USTRUCT(BlueprintType)
struct FMienWalkSettings
{
	GENERATED_BODY()

	/**
	 * A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length.
	 * Those figures are in m/s; this is in cm/s.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "10.0", ClampMax = "200.0", ForceUnits = "cm/s"))
	double Speed = 135.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/**
 * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
 * feedback.
 */
USTRUCT(BlueprintType)
struct FMienBmlSettings
{
	GENERATED_BODY()

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
USTRUCT(BlueprintType)
struct FMienEmotionSettings
{
	GENERATED_BODY()

	/** The pleasure that it returns to: from miserable to delighted. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodPleasure = 0.0;

	/** The arousal that it returns to: from asleep to frantic. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodArousal = 0.0;

	/** The dominance that it returns to: from helpless to in command. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "-1.0", ClampMax = "1.0"))
	double MoodDominance = 0.0;

	/** Scales each impulse. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double Sensitivity = 1.0;

	/** An impulse no longer than this, once scaled, is shrugged off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Tolerance = 0.0;

	/** An emotion weaker than this is felt, but neither shown nor named. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "0.9"))
	double Threshold = 0.1;

	/** How long a change takes when arousal rises. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.1", ClampMax = "10.0", ForceUnits = "s"))
	double FastTransition = 0.4;

	/** How long any other change takes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.1", ClampMax = "10.0", ForceUnits = "s"))
	double SlowTransition = 1.2;

	/** How long an emotion is held once it has risen. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "120.0", ForceUnits = "s"))
	double Sustain = 4.0;

	/** How long it then takes to return to the mood. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "120.0", ForceUnits = "s"))
	double Decay = 6.0;

	/** How much it shows in the face. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double FaceAmount = 1.0;

	/** How much it shows in the spine, the shoulders, the head and the eyes' direction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.5"))
	double PostureAmount = 1.0;

	/** How much it shows in the gait, the gestures, the blinks and the breath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double MannerAmount = 1.0;

	/** How much it shows in the voice's factors. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "2.0"))
	double VoiceAmount = 1.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
USTRUCT(BlueprintType)
struct FMienGestureSettings
{
	GENERATED_BODY()

	/** Whether it prefers its left hand. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bLeftHanded = false;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
USTRUCT(BlueprintType)
struct FMienGazeSettings
{
	GENERATED_BODY()

	/** Whether the neck and head may turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bUseNeck = true;

	/** Whether the torso may turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bUseTorso = true;

	/** The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0", ForceUnits = "s"))
	double ReactionTime = 0.18;

	/** At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double HeadAlignment = 0.0;

	/** How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "5.0", ClampMax = "55.0", ForceUnits = "deg"))
	double EyeRange = 54.0;

	/** The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "5.0", ClampMax = "90.0", ForceUnits = "deg"))
	double FullLookAngle = 35.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
USTRUCT(BlueprintType)
struct FMienPointSettings
{
	GENERATED_BODY()

	/** How long the eyes stay on the place. At 0 they are left alone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "60.0", ForceUnits = "s"))
	double GlanceSeconds = 1.3;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/**
 * Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes
 * it.
 */
USTRUCT(BlueprintType)
struct FMienFaceSettings
{
	GENERATED_BODY()

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/**
 * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
 * audio with the line, and report its clock to sync.
 */
USTRUCT(BlueprintType)
struct FMienSpeechSettings
{
	GENERATED_BODY()

	/** How widely the mouth moves. The lips still meet for p, b and m at any value. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.5"))
	double Articulation = 1.0;

	/** How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "-0.25", ClampMax = "1.0", ForceUnits = "s"))
	double Latency = 0.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};

/** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
USTRUCT(BlueprintType)
struct FMienBlinkSettings
{
	GENERATED_BODY()

	/** The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "60.0"))
	double BlinksPerMinute = 17.0;

	/** How many times as often it blinks while speaking: 26 a minute against 17 (the same study). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "3.0"))
	double SpeakingFactor = 1.53;

	/** The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double PartialShare = 0.53;

	/** The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double GazeShiftChance = 0.7;

	/** How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double LidFollow = 1.0;

	/** Switched off, it fades from the pose within 0.3 s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	bool bEnabled = true;

	/** How much of it shows, over the layers beneath. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (ClampMin = "0.0", ClampMax = "1.0"))
	double Weight = 1.0;

	/** The parts it may move, as a sum of Part bits. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien", meta = (Bitmask, BitmaskEnum = "/Script/Mien.EMienPart"))
	int32 Mask = 511;
};
