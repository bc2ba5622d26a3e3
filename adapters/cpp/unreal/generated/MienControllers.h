// Generated from the controllers' metadata. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "MienTypes.h"
#include "MienControllers.generated.h"

class UMienClip;
struct FMienState;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMienEventSignature, int32, Value);

/** Every controller's settings, commands, readouts and events. Points are in the world, in centimetres. */
UCLASS(Abstract)
class MIEN_API UMienControllers : public UActorComponent
{
	GENERATED_BODY()

public:
	UMienControllers();

	/** Takes on a flat personality profile, as "mien profile" writes one. The settings here change to match. */
	UFUNCTION(BlueprintCallable, Category = "Mien")
	EMienStatus ApplyProfile(const FString& Json);

	/** Performs markup: it follows the line that speech plays, and fires each tag at its word. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienActSettings ActSettings;

	/**
	 * Makes markup ready for a voice, and leaves it in prepared: with its pronunciations, its disfluencies and the
	 * tone of its emotion. Preparing that again changes nothing.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActPrepare(
		UPARAM(DisplayName = "Text") const FString& InText);

	/**
	 * Gives the line just given to speech its markup. words are rows of a word, its start and its end, from any
	 * voice or aligner. With none, the times are estimated.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActPerform(
		UPARAM(DisplayName = "Text") const FString& InText,
		UPARAM(DisplayName = "Words") const TArray<FMienPhone>& InWords);

	/**
	 * Prepares, mouths and performs markup with no voice, over seconds, or at a natural pace if that is 0.
	 * language is a code such as "en". Seconds: 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActSay(
		UPARAM(DisplayName = "Text") const FString& InText,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""));

	/** Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActPlace(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Point") FVector InPoint);

	/**
	 * Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from
	 * the day since on, such as "2010-06-30". An empty spoken withdraws it from that day.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActPronounce(
		UPARAM(DisplayName = "Written") const FString& InWritten,
		UPARAM(DisplayName = "Spoken") const FString& InSpoken,
		UPARAM(DisplayName = "Context") const FString& InContext = TEXT(""),
		UPARAM(DisplayName = "Since") const FString& InSince = TEXT(""));

	/** Adds the pronunciations of a lexicon file, given its contents. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActLoadLexicon(
		UPARAM(DisplayName = "Text") const FString& InText);

	/** Forgets every pronunciation, and returns to the root context. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActResetLexicon();

	/**
	 * Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest
	 * revisions.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Act")
	EMienStatus ActUseContext(
		UPARAM(DisplayName = "Name") const FString& InName = TEXT(""),
		UPARAM(DisplayName = "Date") const FString& InDate = TEXT(""));

	/** True while a line that has a script plays. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	bool ActIsPerforming() const;

	/** Seconds into that line, as it is heard. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	double ActPosition() const;

	/** The markup that prepare left. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	FString ActPrepared() const;

	/** The name of the latest mark tag that was reached. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	FString ActLatestMark() const;

	/** The place and cause of its latest command's refusal, or of the first tag that was dropped; or "". */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	FString ActProblem() const;

	/** The line of the text that the problem is in, counted from 1; or 0. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	int32 ActProblemLine() const;

	/** Its column, in characters. */
	UFUNCTION(BlueprintPure, Category = "Mien|Act")
	int32 ActProblemColumn() const;

	/** A word has begun. The value is its index in the script's words. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Act")
	FMienEventSignature OnActWord;

	/** A mark tag has been reached. markName gives its name from the value. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Act")
	FMienEventSignature OnActMark;

	/** The pose from the host's own animation and navigation, which every other layer builds on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienHostSettings HostSettings;

	/** Puts the character there, ending any walk. A later walk command starts from this place. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Host")
	EMienStatus HostSetRoot(
		UPARAM(DisplayName = "Position") FVector InPosition,
		UPARAM(DisplayName = "Rotation") FRotator InRotation);

	/** Gives a bone's rotation relative to its parent, where the identity is the T-pose. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Host")
	EMienStatus HostSetBone(
		UPARAM(DisplayName = "Bone") EMienBone InBone,
		UPARAM(DisplayName = "Rotation") FRotator InRotation);

	/** Gives the position of the hips relative to the root. The standard body's rest at (0, 0, 96). */
	UFUNCTION(BlueprintCallable, Category = "Mien|Host")
	EMienStatus HostSetHips(
		UPARAM(DisplayName = "Position") FVector InPosition);

	/** Gives the weight of a face channel. Value: 0.0 to 1.0. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Host")
	EMienStatus HostSetChannel(
		UPARAM(DisplayName = "Channel") EMienChannel InChannel,
		UPARAM(DisplayName = "Value") double InValue);

	/** Forgets every sample. The character stays where it is, and stands upright. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Host")
	EMienStatus HostRelease();

	/** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienLodSettings LodSettings;

	/** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienBehaviourSettings BehaviourSettings;

	/** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourAddress(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Listens, whenever it is not speaking: it mostly looks at its partner, and nods. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourListen();

	/** Thinks, until it next starts to speak: it mostly looks away. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourThink();

	/** Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourPartnerPause();

	/** Ends the conversation: it has no partner, is idle, and forgets what has been said. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourDismiss();

	/**
	 * Adds or moves one of up to 32 points that it glances at while idle. A weight of 0 removes it. Weight: 0.0 to
	 * 100.0.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourNotice(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Weight") double InWeight = 1.0);

	/**
	 * Gives behaviour to the line just given to speech, which has no script. Its stresses are those of phones that
	 * are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its
	 * audio.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Behaviour")
	EMienStatus BehaviourAccompany(
		UPARAM(DisplayName = "Phones") const TArray<FMienPhone>& InPhones);

	/** Its part in the conversation. A line that gets no behaviour leaves it idle. */
	UFUNCTION(BlueprintPure, Category = "Mien|Behaviour")
	EMienRole BehaviourRole() const;

	/** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienConfidenceSettings ConfidenceSettings;

	/**
	 * Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
	 * eye.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienIdleSettings IdleSettings;

	/** Plays recorded clips and holds poses, on the whole body or on parts of it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienClipsSettings ClipsSettings;

	/** Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Clips")
	EMienStatus ClipsAdd(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Clip") UMienClip* InClip);

	/**
	 * Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds
	 * its motion to the others, and takes over only from another additive one. Speed: 0.0 to 10.0. Weight: 0.0 to
	 * 1.0. Fade: 0.0 to 10.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Clips")
	EMienStatus ClipsPlay(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Track") EMienClipTrack InTrack = EMienClipTrack::Body,
		UPARAM(DisplayName = "Loop") bool InLoop = false,
		UPARAM(DisplayName = "Speed") double InSpeed = 1.0,
		UPARAM(DisplayName = "Weight") double InWeight = 1.0,
		UPARAM(DisplayName = "Fade") double InFade = 0.3,
		UPARAM(DisplayName = "Additive") bool InAdditive = false);

	/**
	 * Changes the speed and the weight of what a track is playing. A speed of 0 pauses it. Speed: 0.0 to 10.0.
	 * Weight: 0.0 to 1.0. Fade: 0.0 to 10.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Clips")
	EMienStatus ClipsAdjust(
		UPARAM(DisplayName = "Track") EMienClipTrack InTrack = EMienClipTrack::Body,
		UPARAM(DisplayName = "Speed") double InSpeed = 1.0,
		UPARAM(DisplayName = "Weight") double InWeight = 1.0,
		UPARAM(DisplayName = "Fade") double InFade = 0.3);

	/** Fades out every clip and pose but the ambient one. Fade: 0.0 to 10.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Clips")
	EMienStatus ClipsStop(
		UPARAM(DisplayName = "Fade") double InFade = 0.3);

	/** Fades out what one track is playing. Fade: 0.0 to 10.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Clips")
	EMienStatus ClipsStopTrack(
		UPARAM(DisplayName = "Track") EMienClipTrack InTrack,
		UPARAM(DisplayName = "Fade") double InFade = 0.3);

	/** Whether a clip is playing or a pose is held, on any track but the ambient one. */
	UFUNCTION(BlueprintPure, Category = "Mien|Clips")
	bool ClipsIsPlaying() const;

	/** A clip has reached its last frame. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Clips")
	FMienEventSignature OnClipsEnd;

	/** A clip or a pose was stopped, or another took its place. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Clips")
	FMienEventSignature OnClipsInterruption;

	/** Gives walk the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienStrideSettings StrideSettings;

	/**
	 * Walks with clips that clips.add has named, each of two steps or more, travelling or on the spot. With no
	 * turn clips it turns in plain steps. With no names at all, it walks without clips again.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Stride")
	EMienStatus StrideWalkWith(
		UPARAM(DisplayName = "Walk") const FString& InWalk = TEXT(""),
		UPARAM(DisplayName = "Left") const FString& InLeft = TEXT(""),
		UPARAM(DisplayName = "Right") const FString& InRight = TEXT(""));

	/** The walk.speed at which the walk clip plays as it was made, or 0 if it has none. */
	UFUNCTION(BlueprintPure, Category = "Mien|Stride")
	double StrideNaturalSpeed() const;

	/**
	 * Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is
	 * ignored.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienWalkSettings WalkSettings;

	/** Walks to a point and stops on it. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkTo(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkFollow(
		UPARAM(DisplayName = "Points") const TArray<FVector>& InPoints);

	/** Stops, and steps round to face a point. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkFace(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Stops, and steps round by an angle to the left. Angle: -360.0 to 360.0 degrees. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkTurn(
		UPARAM(DisplayName = "Angle") double InAngle);

	/**
	 * Keeps at distance from a moving point, which is given each frame, until another walk or stop. Distance: 30.0
	 * to 10000.0 cm.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkPursue(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Distance") double InDistance = 120.0);

	/** Slows to a stand. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkStop();

	/**
	 * Stands at a point at once, turned heading to the left of +Y. Off given ground, it sets the floor's height.
	 * Heading: -360.0 to 360.0 degrees.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkPlace(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Heading") double InHeading = 0.0);

	/**
	 * Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs.
	 * Width: 10.0 to 1000000.0 cm.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkAddRamp(
		UPARAM(DisplayName = "Start") FVector InStart,
		UPARAM(DisplayName = "End") FVector InEnd,
		UPARAM(DisplayName = "Width") double InWidth);

	/**
	 * Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order. Width:
	 * 10.0 to 1000000.0 cm. Steps: 1 to 1000.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkAddStairs(
		UPARAM(DisplayName = "Start") FVector InStart,
		UPARAM(DisplayName = "End") FVector InEnd,
		UPARAM(DisplayName = "Width") double InWidth,
		UPARAM(DisplayName = "Steps") int32 InSteps);

	/**
	 * Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of columns each.
	 * Columns: 2 to 5000.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkSetHeights(
		UPARAM(DisplayName = "Points") const TArray<FVector>& InPoints,
		UPARAM(DisplayName = "Columns") int32 InColumns);

	/** Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkClearGround();

	/** Answers the probe with where its ray met the ground. Only the first answer allocates. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkHit(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Answers that the probe's ray met nothing. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkMiss();

	/** Adds a round obstacle to walk round. Up to 100, with the walls. Radius: 0.0 to 100000.0 cm. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkAddObstacle(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Radius") double InRadius);

	/** Adds a straight wall with round ends, to walk round. Thickness: 0.0 to 200000.0 cm. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkAddWall(
		UPARAM(DisplayName = "Start") FVector InStart,
		UPARAM(DisplayName = "End") FVector InEnd,
		UPARAM(DisplayName = "Thickness") double InThickness = 10.0);

	/** Forgets the obstacles and walls. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkClearObstacles();

	/**
	 * Says where someone else is, each frame, to walk round them. Only the first call allocates. Id: 0 to 1000000.
	 * Radius: 0.0 to 1000.0 cm.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Walk")
	EMienStatus WalkAvoid(
		UPARAM(DisplayName = "Id") int32 InId,
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Radius") double InRadius = 25.0);

	/** Whether it is on its way, or still coming to a stand. */
	UFUNCTION(BlueprintPure, Category = "Mien|Walk")
	bool WalkIsWalking() const;

	/** Whether it would like a ray cast from probeStart to probeEnd. Answer with hit or miss, or never. */
	UFUNCTION(BlueprintPure, Category = "Mien|Walk")
	bool WalkIsProbing() const;

	/** The top of that ray. */
	UFUNCTION(BlueprintPure, Category = "Mien|Walk")
	FVector WalkProbeStart() const;

	/** The bottom of that ray. */
	UFUNCTION(BlueprintPure, Category = "Mien|Walk")
	FVector WalkProbeEnd() const;

	/** It has reached its point, or faced it, and both feet are down. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Walk")
	FMienEventSignature OnWalkArrival;

	/** Another command, a root sample or being switched off ended it early. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Walk")
	FMienEventSignature OnWalkInterruption;

	/** It has given up: no way leads to its point, a cliff is in the way, or others have long barred it. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Walk")
	FMienEventSignature OnWalkObstruction;

	/**
	 * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
	 * feedback.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienBmlSettings BmlSettings;

	/** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Bml")
	EMienStatus BmlRealize(
		UPARAM(DisplayName = "Text") const FString& InText);

	/** Leaves the text of each speech in speeches, for a voice to speak; or else says why not, in problem. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Bml")
	EMienStatus BmlRead(
		UPARAM(DisplayName = "Text") const FString& InText);

	/**
	 * Gives the next realize a timed line for the speech at index of speeches: its phones, its words, or both, as
	 * rows of a symbol, a start and an end. seconds is the length of its sound, if that is known. Index: 0 to
	 * 100000. Seconds: 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Bml")
	EMienStatus BmlVoice(
		UPARAM(DisplayName = "Index") int32 InIndex,
		UPARAM(DisplayName = "Phones") const TArray<FMienPhone>& InPhones,
		UPARAM(DisplayName = "Words") const TArray<FMienPhone>& InWords,
		UPARAM(DisplayName = "Alphabet") EMienAlphabet InAlphabet = EMienAlphabet::Auto,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""),
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Moves the feedback that has come since the last call to feedback. It keeps the latest 4,096 or more. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Bml")
	EMienStatus BmlCollect();

	/** The text of each speech in the BML last given to read. */
	UFUNCTION(BlueprintPure, Category = "Mien|Bml")
	TArray<FString> BmlSpeeches() const;

	/** The messages that collect took, each as the standard's XML. */
	UFUNCTION(BlueprintPure, Category = "Mien|Bml")
	TArray<FString> BmlFeedback() const;

	/** Whether a block is playing or waiting. */
	UFUNCTION(BlueprintPure, Category = "Mien|Bml")
	bool BmlIsRealizing() const;

	/** The first warning about the latest BML that it was given, with its line and column; or "". */
	UFUNCTION(BlueprintPure, Category = "Mien|Bml")
	FString BmlProblem() const;

	/** A block has been scheduled. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlPrediction;

	/** A block has begun. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlBlockStart;

	/** A behaviour has reached a sync point. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlSyncPoint;

	/** A block is over, or has been replaced. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlBlockEnd;

	/** Something cannot be done as it was asked for: see problem. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlWarning;

	/** A speech has begun: start its sound. The value counts the voice commands from 1, and is 0 if it had none. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Bml")
	FMienEventSignature OnBmlSpeech;

	/** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienEmotionSettings EmotionSettings;

	/**
	 * Feels one of emotions, in place of what it felt. It is held for seconds, or with 0, for sustain. Strength:
	 * 0.0 to 1.0. Seconds: 0.0 to 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Emotion")
	EMienStatus EmotionFeel(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Strength") double InStrength = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/**
	 * Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis.
	 * Pleasure: -2.0 to 2.0. Arousal: -2.0 to 2.0. Dominance: -2.0 to 2.0.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Emotion")
	EMienStatus EmotionImpulse(
		UPARAM(DisplayName = "Pleasure") double InPleasure = 0.0,
		UPARAM(DisplayName = "Arousal") double InArousal = 0.0,
		UPARAM(DisplayName = "Dominance") double InDominance = 0.0);

	/** Returns to the mood now. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Emotion")
	EMienStatus EmotionCalm();

	/** From -1 to 1. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionPleasure() const;

	/** From -1 to 1. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionArousal() const;

	/** From -1 to 1. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionDominance() const;

	/** The strongest of the twelve in what it feels, or "neutral". */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	FString EmotionName() const;

	/** A factor for the voice's speed. Like the other two, it is that of the emotion being reached. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionVoiceRate() const;

	/** A factor for the voice's frequency. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionVoicePitch() const;

	/** A factor for the voice's amplitude. */
	UFUNCTION(BlueprintPure, Category = "Mien|Emotion")
	double EmotionVoiceVolume() const;

	/** Its name has changed. The value is the new name's place in emotions. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Emotion")
	FMienEventSignature OnEmotionChange;

	/** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienGestureSettings GestureSettings;

	/**
	 * Waves a raised hand. With seconds at 0, as in every gesture, it takes its natural time. Amount: 0.0 to 2.0.
	 * Seconds: 0.0 to 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureWave(
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Amount") double InAmount = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Lifts the shoulders and turns the palms up. Amount: 0.0 to 2.0. Seconds: 0.0 to 86400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureShrug(
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Amount") double InAmount = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/**
	 * Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another. Amount: 0.0
	 * to 2.0.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureBeat(
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Amount") double InAmount = 1.0);

	/** Nods twice, or for seconds. Amount: 0.0 to 2.0. Seconds: 0.0 to 86400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureNod(
		UPARAM(DisplayName = "Amount") double InAmount = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Shakes the head. Amount: 0.0 to 2.0. Seconds: 0.0 to 86400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureShake(
		UPARAM(DisplayName = "Amount") double InAmount = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/**
	 * Tilts the head toward the left or the right shoulder, or else toward either. Amount: 0.0 to 2.0. Seconds:
	 * 0.0 to 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureTilt(
		UPARAM(DisplayName = "Side") EMienHand InSide = EMienHand::Auto,
		UPARAM(DisplayName = "Amount") double InAmount = 1.0,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Raises a hand to show a shape, such as a thumbs-up. Seconds: 0.0 to 86400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureSign(
		UPARAM(DisplayName = "Shape") EMienHandShape InShape,
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/**
	 * Shapes the fingers and leaves the arm alone. With seconds at 0 they stay so until stop. Seconds: 0.0 to
	 * 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureShape(
		UPARAM(DisplayName = "Shape") EMienHandShape InShape,
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Retracts every gesture, and lets go of the hands' shapes. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gesture")
	EMienStatus GestureStop();

	/** Whether a gesture or a hand shape shows, or is about to. */
	UFUNCTION(BlueprintPure, Category = "Mien|Gesture")
	bool GestureIsGesturing() const;

	/** A gesture's stroke has landed. The value is its Move. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Gesture")
	FMienEventSignature OnGestureStroke;

	/** A gesture is over, or another has taken its place. The value is its Move. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Gesture")
	FMienEventSignature OnGestureEnd;

	/** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienGazeSettings GazeSettings;

	/** Looks at a point and keeps looking. Called every frame, it does the same as track. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gaze")
	EMienStatus GazeLookAt(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gaze")
	EMienStatus GazeTrack(
		UPARAM(DisplayName = "Point") FVector InPoint);

	/** Ends any look or glance, and hands the eyes and the head back. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gaze")
	EMienStatus GazeStop();

	/**
	 * Looks at a point for a while, with no reaction time, and then back at whatever it was looking at. Seconds:
	 * 0.0 to 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Gaze")
	EMienStatus GazeGlance(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Seconds") double InSeconds = 1.0);

	/** Whether it has a target from lookAt or track. */
	UFUNCTION(BlueprintPure, Category = "Mien|Gaze")
	bool GazeIsLooking() const;

	/** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienPointSettings PointSettings;

	/**
	 * Points at a place within 0.7 s, for seconds in all, or at 0 until stop. Call it again as the place moves.
	 * Seconds: 0.0 to 86400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Point")
	EMienStatus PointAt(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** As at, but puts an open palm on the place, or as near to it as the arm goes. Seconds: 0.0 to 86400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Point")
	EMienStatus PointReach(
		UPARAM(DisplayName = "Point") FVector InPoint,
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Auto,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0);

	/** Lowers that hand, or else both. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Point")
	EMienStatus PointStop(
		UPARAM(DisplayName = "Hand") EMienHand InHand = EMienHand::Both);

	/** Whether an arm is out, or on its way out or back. */
	UFUNCTION(BlueprintPure, Category = "Mien|Point")
	bool PointIsPointing() const;

	/** A hand has got there. The value is its Hand. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Point")
	FMienEventSignature OnPointStroke;

	/** A hand is back, or has been given another place. The value is its Hand. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Point")
	FMienEventSignature OnPointEnd;

	/**
	 * Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes
	 * it.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienFaceSettings FaceSettings;

	/**
	 * Rises to a strength, holds it, and decays. Given again, it goes on from where it is. Strength: 0.0 to 1.0.
	 * Rise: 0.0 to 60.0 s. Sustain: 0.0 to 86400.0 s. Decay: 0.0 to 60.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Face")
	EMienStatus FaceExpress(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Strength") double InStrength = 1.0,
		UPARAM(DisplayName = "Rise") double InRise = 0.3,
		UPARAM(DisplayName = "Sustain") double InSustain = 2.0,
		UPARAM(DisplayName = "Decay") double InDecay = 0.6);

	/** Lets every expression decay now. Seconds: 0.0 to 60.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Face")
	EMienStatus FaceRelax(
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.5);

	/**
	 * Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096. Weight:
	 * 0.0 to 1.0.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Face")
	EMienStatus FaceDefine(
		UPARAM(DisplayName = "Name") const FString& InName,
		UPARAM(DisplayName = "Channel") EMienChannel InChannel,
		UPARAM(DisplayName = "Weight") double InWeight);

	/**
	 * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
	 * audio with the line, and report its clock to sync.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienSpeechSettings SpeechSettings;

	/**
	 * Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones. Audio
	 * Seconds: 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechSay(
		UPARAM(DisplayName = "Phones") const TArray<FMienPhone>& InPhones,
		UPARAM(DisplayName = "Alphabet") EMienAlphabet InAlphabet = EMienAlphabet::Auto,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""),
		UPARAM(DisplayName = "Audio Seconds") double InAudioSeconds = 0.0);

	/**
	 * As say, for a text with no timings: it is spread over seconds, or at a natural pace if that is 0. language
	 * is a code such as "en". Seconds: 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechSayText(
		UPARAM(DisplayName = "Text") const FString& InText,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.0,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""));

	/**
	 * Starts a line when those before it have ended, or now if there are none. Up to 30 may wait. Audio Seconds:
	 * 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechQueue(
		UPARAM(DisplayName = "Phones") const TArray<FMienPhone>& InPhones,
		UPARAM(DisplayName = "Alphabet") EMienAlphabet InAlphabet = EMienAlphabet::Auto,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""),
		UPARAM(DisplayName = "Audio Seconds") double InAudioSeconds = 0.0);

	/** Starts a line now whose timings are still to come, through append. It lasts until finish at the least. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechBegin();

	/**
	 * Adds to the line from begin, with times that count from the start of that line. Pieces may come in any
	 * order, and one that is late delays nothing. Once the line has been stopped, they are dropped. Audio Seconds:
	 * 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechAppend(
		UPARAM(DisplayName = "Phones") const TArray<FMienPhone>& InPhones,
		UPARAM(DisplayName = "Alphabet") EMienAlphabet InAlphabet = EMienAlphabet::Auto,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""),
		UPARAM(DisplayName = "Audio Seconds") double InAudioSeconds = 0.0);

	/**
	 * Starts a line now whose audio comes through hear. It plays from the first audio on, and waits if it runs
	 * dry. A microphone's line always shows the newest audio instead. It lasts until finish at the least. Sample
	 * Rate: 8000 to 48000 Hz.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechListen(
		UPARAM(DisplayName = "Sample Rate") int32 InSampleRate,
		UPARAM(DisplayName = "Microphone") bool InMicrophone = false);

	/**
	 * Adds mono audio to the line from listen, in pieces of any size; an hour of it at most, unless it is a
	 * microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate
	 * nothing.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechHear(
		UPARAM(DisplayName = "Samples") const TArray<double>& InSamples);

	/** Says that no more will come of the line from begin or listen. It ends once what it has is played. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechFinish();

	/** Ends the line now, and those in the queue. The mouth is at rest within 0.2 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechStop();

	/** Holds the line where it is, with the mouth at rest, until resume. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechPause();

	/** Goes on from where pause held the line. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechResume();

	/** Moves to a place in the line. Past its end, the line ends. Seconds: 0.0 to 14400.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechSeek(
		UPARAM(DisplayName = "Seconds") double InSeconds);

	/**
	 * Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands
	 * still, and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
	 * Seconds: 0.0 to 14400.0 s.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechSync(
		UPARAM(DisplayName = "Seconds") double InSeconds);

	/**
	 * Gives a phone a look of its own in later lines of one language, or of all if language is empty. A glide
	 * other than sil is a second shape that it moves on to. The map holds up to 4,096 entries. Strength: 0.0 to
	 * 1.0.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechMapPhone(
		UPARAM(DisplayName = "Phone") const FString& InPhone,
		UPARAM(DisplayName = "Viseme") EMienViseme InViseme,
		UPARAM(DisplayName = "Language") const FString& InLanguage = TEXT(""),
		UPARAM(DisplayName = "Strength") double InStrength = 1.0,
		UPARAM(DisplayName = "Glide") EMienViseme InGlide = EMienViseme::Sil);

	/** Forgets every mapPhone. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Speech")
	EMienStatus SpeechResetMap();

	/** True from a line's start event until its end event. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	bool SpeechIsSpeaking() const;

	/** Whether the line is held by pause. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	bool SpeechIsPaused() const;

	/** Whether someone is speaking in the audio that it listens to. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	bool SpeechIsVoiced() const;

	/** The symbols of the latest line or piece that the map lacks, each once. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	TArray<FString> SpeechUnknownPhones() const;

	/** The alphabet that the latest line or piece was read in. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	EMienAlphabet SpeechAlphabet() const;

	/** What the mouth shapes of the latest line or piece came from. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	EMienSpeechSource SpeechSource() const;

	/** Seconds into the current line, or 0 when there is none. */
	UFUNCTION(BlueprintPure, Category = "Mien|Speech")
	double SpeechPosition() const;

	/** A line has begun. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechStart;

	/** A line has finished, been stopped, or given way to another. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechEnd;

	/** What was just given has phones that the map lacks. They show as a slack mouth: see unknownPhones. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechUnknownPhone;

	/** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechGuess;

	/** Someone has begun to speak in the audio that it listens to. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechVoiceStart;

	/** They have fallen silent. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechVoiceEnd;

	/** A stressed syllable sounds in the audio that it listens to. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechStress;

	/** What was just given has phones that outlast its audioSeconds, and they were cut. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechOverrun;

	/** What was just given has phones that are not in order of their starts, and they were sorted. */
	UPROPERTY(BlueprintAssignable, Category = "Mien|Speech")
	FMienEventSignature OnSpeechUnordered;

	/** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mien")
	FMienBlinkSettings BlinkSettings;

	/** Blinks fully with both eyes. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Blink")
	EMienStatus BlinkNow();

	/** Shuts one eye for a while. Seconds: 0.0 to 60.0 s. */
	UFUNCTION(BlueprintCallable, Category = "Mien|Blink")
	EMienStatus BlinkWink(
		UPARAM(DisplayName = "Side") EMienSide InSide = EMienSide::Left,
		UPARAM(DisplayName = "Seconds") double InSeconds = 0.25);

	/** Whether either lid is in a blink or a wink. */
	UFUNCTION(BlueprintPure, Category = "Mien|Blink")
	bool BlinkIsBlinking() const;

protected:
	TSharedPtr<FMienState> State;

	/** Brings the character up to date with the actor and the settings. Each command starts with it. */
	virtual void Prepare() {}

	/** Brings the sound up to date with the character. Each command ends with it, and tells if it queued a line. */
	virtual void Settle(bool) {}

	/** Logs a refusal. */
	EMienStatus Report(const TCHAR* Command, EMienStatus Result) const;

	/** The state must be locked. A component for one controller, if the actor has it, overrides those settings. */
	void ApplySettings();

	void BroadcastEvents();
};
