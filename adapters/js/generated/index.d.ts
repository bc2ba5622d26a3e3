// Generated from the Haxe source. Do not edit.

/** A command refused its arguments, and changed nothing. */
export class CommandError extends Error {
  readonly status: Status;
}

/** A character's part in a conversation. */
export enum Role { Idle, Listening, Thinking, Speaking }

/** A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle. */
export enum WordClass { Noun, Verb, Adjective, Adverb, Numeral, Interjection, Preposition, Auxiliary, Determiner,
  Pronoun, Conjunction, Particle }

/** What a behaviour does. A shift has the kind of its passing form. */
export enum BmlKind { Wait, Speech, Face, Gaze, Gesture, Head, Pointing, HeadDirection, Locomotion, Clips }

/** The kinds of feedback, numbered as BmlController's events. */
export enum BmlNews { Prediction, BlockStart, SyncPoint, BlockEnd, Warning, Speech }

/**
 * Where on the body a clip plays. A clip takes over from the one before it on its track, and plays beside those on
 * others. Head takes in the face. Ambient is the whole body, beneath all others; it loops, and waits for Body.
 */
export enum ClipTrack { Body, Arms, LeftArm, RightArm, Head, Ambient }

/** The order in which controllers tick and combine. A later layer acts on top of the earlier ones. */
export enum Layer { Host, Idle, Clips, Gait, Gesture, Gaze, Expression, Speech, Blink }

/** How a command ended. Unless it is Ok, the command changed nothing. */
export enum Status { Ok, OutOfRange, TimeReversed, UnknownName, MissingArgument, Malformed, WrongLength, OutOfOrder,
  Damaged, NewerVersion, NotOpen, MissingClip, NoSteps }

/** How much of the body turns for a look. */
export enum GazeReach { Usual, Eyes, Head, Torso }

/** What a MotionEvent reports. Compare by name: the numbers shift as controllers are added. */
export enum EventKind { Nothing, ActWord, ActMark, ClipsEnd, ClipsInterruption, WalkArrival, WalkInterruption,
  WalkObstruction, BmlPrediction, BmlBlockStart, BmlSyncPoint, BmlBlockEnd, BmlWarning, BmlSpeech, EmotionChange,
  GestureStroke, GestureEnd, PointStroke, PointEnd, SpeechStart, SpeechEnd, SpeechUnknownPhone, SpeechGuess,
  SpeechVoiceStart, SpeechVoiceEnd, SpeechStress, SpeechOverrun, SpeechUnordered }

/** How far a gesture has got. */
export enum GesturePhase { Rest, Preparation, Stroke, Hold, Retraction }

/** Which of the character's own hands to use. */
export enum Hand { Auto, Left, Right, Both }

/** What the fingers do. */
export enum HandShape { Relaxed, Open, Flat, Fist, Point, ThumbsUp, Victory, Pinch, Cupped }

/** A kind of gesture. It is the value of the gesture's events. */
export enum Move { Wave, Shrug, Beat, Nod, Shake, Tilt, Sign }

/** What follows a word. The last three end its sentence. */
export enum Ending { None, Comma, Stop, Question, Exclamation }

/** The tag that a Mark came from. */
export enum MarkKind { Signal, Expression, Emotion, Gaze, Gesture, Point, Reach, Shape, Clip, Brows, Walk, Turn,
  Context }

/** What XmlTokens has just read. */
export enum XmlToken { Text, Open, Close, Fault, End }

/** The humanoid bones of VRM 1.0. A parent comes before its children. */
export enum Bone { Hips, Spine, Chest, UpperChest, Neck, Head, LeftEye, RightEye, Jaw, LeftUpperLeg, LeftLowerLeg,
  LeftFoot, LeftToes, RightUpperLeg, RightLowerLeg, RightFoot, RightToes, LeftShoulder, LeftUpperArm, LeftLowerArm,
  LeftHand, RightShoulder, RightUpperArm, RightLowerArm, RightHand, LeftThumbMetacarpal, LeftThumbProximal,
  LeftThumbDistal, LeftIndexProximal, LeftIndexIntermediate, LeftIndexDistal, LeftMiddleProximal,
  LeftMiddleIntermediate, LeftMiddleDistal, LeftRingProximal, LeftRingIntermediate, LeftRingDistal, LeftLittleProximal,
  LeftLittleIntermediate, LeftLittleDistal, RightThumbMetacarpal, RightThumbProximal, RightThumbDistal,
  RightIndexProximal, RightIndexIntermediate, RightIndexDistal, RightMiddleProximal, RightMiddleIntermediate,
  RightMiddleDistal, RightRingProximal, RightRingIntermediate, RightRingDistal, RightLittleProximal,
  RightLittleIntermediate, RightLittleDistal }

/** The 52 ARKit blend shapes, then the 15 Oculus visemes. Left and right are the character's own. */
export enum Channel { EyeBlinkLeft, EyeLookDownLeft, EyeLookInLeft, EyeLookOutLeft, EyeLookUpLeft, EyeSquintLeft,
  EyeWideLeft, EyeBlinkRight, EyeLookDownRight, EyeLookInRight, EyeLookOutRight, EyeLookUpRight, EyeSquintRight,
  EyeWideRight, JawForward, JawLeft, JawRight, JawOpen, MouthClose, MouthFunnel, MouthPucker, MouthLeft, MouthRight,
  MouthSmileLeft, MouthSmileRight, MouthFrownLeft, MouthFrownRight, MouthDimpleLeft, MouthDimpleRight, MouthStretchLeft,
  MouthStretchRight, MouthRollLower, MouthRollUpper, MouthShrugLower, MouthShrugUpper, MouthPressLeft, MouthPressRight,
  MouthLowerDownLeft, MouthLowerDownRight, MouthUpperUpLeft, MouthUpperUpRight, BrowDownLeft, BrowDownRight,
  BrowInnerUp, BrowOuterUpLeft, BrowOuterUpRight, CheekPuff, CheekSquintLeft, CheekSquintRight, NoseSneerLeft,
  NoseSneerRight, TongueOut, VisemeSil, VisemePP, VisemeFF, VisemeTH, VisemeDD, VisemeKk, VisemeCH, VisemeSS, VisemeNn,
  VisemeRR, VisemeAa, VisemeE, VisemeI, VisemeO, VisemeU }

/** The character's own left or right. */
export enum Side { Left, Right }

/** What a line's symbols are: phones in some spelling, the visemes of some tool, words or characters. */
export enum Alphabet { Auto, Arpabet, Ipa, Sampa, Romaji, Pinyin, Oculus, Azure, Sapi, Polly, Rhubarb, Papagayo, Words,
  Characters }

/** What a line's mouth shapes were worked out from. */
export enum SpeechSource { Phones, Visemes, Spelling, Guess, Audio }

/** The 15 Oculus mouth shapes, in the order of their channels. */
export enum Viseme { Sil, PP, FF, TH, DD, Kk, CH, SS, Nn, RR, Aa, E, I, O, U }

/**
 * Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
 *
 * It keeps the places and the pronunciations that markup may name. When it refuses a command, `problem` says why.
 */
export class ActController extends Controller {
  /** Whether bad tags are dropped instead of refused, as suits a language model's output. */
  lenient: boolean;
  /** True while a line that has a script plays. */
  readonly isPerforming: boolean;
  /** Seconds into that line, as it is heard. */
  readonly position: number;
  /** The markup that `_prepare` left. */
  readonly prepared: string;
  /** Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience. */
  place(name: string, point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryPlace(name: string, point: Vec3): Status;
  /**
   * Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from the
   * day `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day.
   */
  pronounce(written: string, spoken: string, context?: string, since?: string): void;
  tryPronounce(written: string, spoken: string, context?: string, since?: string): Status;
  /** Adds the pronunciations of a lexicon file, given its contents. */
  loadLexicon(text: string): void;
  tryLoadLexicon(text: string): Status;
  /** Forgets every pronunciation, and returns to the root context. */
  resetLexicon(): void;
  tryResetLexicon(): Status;
  /** Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest revisions. */
  useContext(name?: string, date?: string): void;
  tryUseContext(name?: string, date?: string): Status;
  /** The name of the mark tag that an event's value stands for; or "" once a later line has taken its place. */
  markName(value: number): string;
  /** The name of the latest mark tag that was reached. */
  readonly latestMark: string;
  /** The place and cause of its latest command's refusal, or of the first tag that was dropped; or "". */
  readonly problem: string;
  /** The line of the text that the problem is in, counted from 1; or 0. */
  readonly problemLine: number;
  /** Its column, in characters. */
  readonly problemColumn: number;
}

/**
 * Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
 *
 * It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze`
 * and `_gesture` win over it.
 */
export class BehaviourController extends Controller {
  /** Scales all of it. At 0 it only looks at its partner. */
  amount: number;
  /** The size of its nods on new information, and of the head's shifts between phrases. */
  nods: number;
  /** How far the brows rise on new information, questions and exclamations. */
  brows: number;
  /** How large the beats of its hands are; under 1, they are rarer too. */
  beats: number;
  /** How deeply it breathes in at pauses. */
  breaths: number;
  /** Scales the share of time that it looks away from its partner. */
  lookingAway: number;
  /** The size of its nods while it listens. */
  listenerNods: number;
  /** How often it glances at points of interest while idle. */
  glances: number;
  /** The least time between two accents, which are the words that get a nod, the brows or a beat. */
  accentGap: number;
  /** The share of a long turn that it looks at its partner: 41% in people (Argyle). */
  speakingGaze: number;
  /** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
  listeningGaze: number;
  /** The share of time that it looks at its partner while thinking. Tuned by eye. */
  thinkingGaze: number;
  /** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
  followSound: boolean;
  /** Its part in the conversation. A line that gets no behaviour leaves it idle. */
  readonly role: Role;
  /** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
  address(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryAddress(point: Vec3): Status;
  /** Listens, whenever it is not speaking: it mostly looks at its partner, and nods. */
  listen(): void;
  tryListen(): Status;
  /** Thinks, until it next starts to speak: it mostly looks away. */
  think(): void;
  tryThink(): Status;
  /** Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s. */
  partnerPause(): void;
  tryPartnerPause(): Status;
  /** Ends the conversation: it has no partner, is idle, and forgets what has been said. */
  dismiss(): void;
  tryDismiss(): Status;
  /** Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it. */
  notice(name: string, point: ArrayLike<number> | { x: number; y: number; z: number }, weight?: number): void;
  tryNotice(name: string, point: Vec3, weight?: number): Status;
}

/**
 * Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
 *
 * Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned by
 * eye.
 */
export class ConfidenceController extends Controller {
  /** How sure it is, where no tag says. At 1 nothing shows. */
  level: number;
  /** How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact. */
  importance: number;
  /** How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures. */
  urgency: number;
  /** The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence. */
  atStart: number;
  /** The chance of a stumble before a preposition. */
  beforePrepositions: number;
  /** The chance of a stumble before a verb. */
  beforeVerbs: number;
  /** The chance of a stumble before a noun. */
  beforeNouns: number;
  /** The chance of a stumble before a name or a long noun, the first time that a text has it. */
  beforeNewWords: number;
  /** The share of stumbles that are fillers, such as "um". The rest are silent. */
  fillerShare: number;
  /** The mean length of a silent hesitation. */
  hesitation: number;
  /** The share of its speed that all speech loses. */
  slowing: number;
  /** The share that the words on either side of a stumble lose as well. */
  stumbleSlowing: number;
  /** How far the head drops. */
  headDrop: number;
  /** How far the head tilts in a silent hesitation. */
  headTilt: number;
  /** The share of their size that automatic nods and beats lose. */
  nodShrink: number;
  /** How many times as often it blinks in a silent hesitation. At other times the change is half as great. */
  blinkRate: number;
  /** How many times as long those blinks last. */
  blinkLength: number;
  /** How deeply it frowns during a filler. */
  frown: number;
  /** How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s. */
  cheekPuff: number;
  /** The strength of its anxious look, a blend of fear and anger. */
  anxiety: number;
  /** How much of its time in eye contact it loses, as a share. */
  gazeAvoidance: number;
}

/**
 * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
 * feedback.
 *
 * Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks from
 * 1, and `collect` gives the XML of each. Switched off, it keeps time and begins nothing.
 */
export class BmlController extends Controller {
  /** The text of each speech in the BML last given to `read`. */
  readonly speeches: string[];
  /** The messages that `collect` took, each as the standard's XML. */
  readonly feedback: string[];
  /** Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`. */
  read(text: string): void;
  tryRead(text: string): Status;
  /**
   * Gives the next `_realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or both,
   * as rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known.
   */
  voice(index: number, phones: Iterable<ArrayLike<string | number> | { symbol: string; start: number; end: number }>,
    words: Iterable<ArrayLike<string | number> | { symbol: string; start: number; end: number }>,
    alphabet?: Alphabet | string, language?: string, seconds?: number): void;
  tryVoice(index: number, phones: Phone[], words: Phone[], alphabet?: Alphabet, language?: string,
    seconds?: number): Status;
  /** Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more. */
  collect(): void;
  tryCollect(): Status;
  /** Whether a block is playing or waiting. */
  readonly isRealizing: boolean;
  /** The first warning about the latest BML that it was given, with its line and column; or "". */
  readonly problem: string;
}

/**
 * The pose from the host's own animation and navigation, which every other layer builds on.
 *
 * A sample stands until the next. For the best timing, advance the character, give the samples, then read the pose.
 */
export class HostController extends Controller {
  /** Puts the character there, ending any walk. A later `walk` command starts from this place. */
  setRoot(position: ArrayLike<number> | { x: number; y: number; z: number },
    rotation: ArrayLike<number> | { x: number; y: number; z: number; w: number }): void;
  trySetRoot(position: Vec3, rotation: Quat): Status;
  /** Gives a bone's rotation relative to its parent, where the identity is the T-pose. */
  setBone(bone: Bone | string, rotation: ArrayLike<number> | { x: number; y: number; z: number; w: number }): void;
  trySetBone(bone: Bone, rotation: Quat): Status;
  /** Gives the position of the hips relative to the root. The standard body's rest at (0, 0.96, 0). */
  setHips(position: ArrayLike<number> | { x: number; y: number; z: number }): void;
  trySetHips(position: Vec3): Status;
  /** Gives the weight of a face channel. */
  setChannel(channel: Channel | string, value: number): void;
  trySetChannel(channel: Channel, value: number): Status;
  /** Forgets every sample. The character stays where it is, and stands upright. */
  release(): void;
  tryRelease(): Status;
}

/** Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye. */
export class IdleController extends Controller {
  /** Scales all of it. At 0 the body is still. */
  amount: number;
  /** People at rest take 12 to 20. */
  breathsPerMinute: number;
}

/**
 * Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
 *
 * Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its weight and
 * mask apply to the limbs: the root moves regardless. Switched off, it stops.
 */
export class WalkController extends Controller {
  static readonly MOST_WAYPOINTS: number;
  /** A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length. */
  speed: number;
  /** Walks to a point and stops on it. */
  to(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryTo(point: Vec3): Status;
  /** Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last. */
  follow(points: Iterable<ArrayLike<number> | { x: number; y: number; z: number }>): void;
  tryFollow(points: Vec3[]): Status;
  /** Stops, and steps round to face a point. */
  face(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryFace(point: Vec3): Status;
  /** Stops, and steps round by an angle to the left. */
  turn(angle: number): void;
  tryTurn(angle: number): Status;
  /** Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`. */
  pursue(point: ArrayLike<number> | { x: number; y: number; z: number }, distance?: number): void;
  tryPursue(point: Vec3, distance?: number): Status;
  /** Slows to a stand. */
  stop(): void;
  tryStop(): Status;
  /** Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's height. */
  place(point: ArrayLike<number> | { x: number; y: number; z: number }, heading?: number): void;
  tryPlace(point: Vec3, heading?: number): Status;
  /** Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the stairs. */
  addRamp(start: ArrayLike<number> | { x: number; y: number; z: number },
    end: ArrayLike<number> | { x: number; y: number; z: number }, width: number): void;
  tryAddRamp(start: Vec3, end: Vec3, width: number): Status;
  /** Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order. */
  addStairs(start: ArrayLike<number> | { x: number; y: number; z: number },
    end: ArrayLike<number> | { x: number; y: number; z: number }, width: number, steps: number): void;
  tryAddStairs(start: Vec3, end: Vec3, width: number, steps: number): Status;
  /** Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each. */
  setHeights(points: Iterable<ArrayLike<number> | { x: number; y: number; z: number }>, columns: number): void;
  trySetHeights(points: Vec3[], columns: number): Status;
  /** Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands. */
  clearGround(): void;
  tryClearGround(): Status;
  /** Answers the probe with where its ray met the ground. Only the first answer allocates. */
  hit(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryHit(point: Vec3): Status;
  /** Answers that the probe's ray met nothing. */
  miss(): void;
  tryMiss(): Status;
  /** Adds a round obstacle to walk round. Up to 100, with the walls. */
  addObstacle(point: ArrayLike<number> | { x: number; y: number; z: number }, radius: number): void;
  tryAddObstacle(point: Vec3, radius: number): Status;
  /** Adds a straight wall with round ends, to walk round. */
  addWall(start: ArrayLike<number> | { x: number; y: number; z: number },
    end: ArrayLike<number> | { x: number; y: number; z: number }, thickness?: number): void;
  tryAddWall(start: Vec3, end: Vec3, thickness?: number): Status;
  /** Forgets the obstacles and walls. */
  clearObstacles(): void;
  tryClearObstacles(): Status;
  /** Says where someone else is, each frame, to walk round them. Only the first call allocates. */
  avoid(id: number, point: ArrayLike<number> | { x: number; y: number; z: number }, radius?: number): void;
  tryAvoid(id: number, point: Vec3, radius?: number): Status;
  /** Whether it is on its way, or still coming to a stand. */
  readonly isWalking: boolean;
  /** Whether it would like a ray cast from `probeStart` to `probeEnd`. Answer with `hit` or `miss`, or never. */
  readonly isProbing: boolean;
  /** The top of that ray. */
  readonly probeStart: Vec3;
  /** The bottom of that ray. */
  readonly probeEnd: Vec3;
}

/**
 * Recorded motion on the standard body, which plays on any. With one frame it is a pose.
 *
 * It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
 */
export class Clip {
  /** Why it cannot be played, or "". A clip with a problem drives nothing. */
  readonly problem: string;
  /** Frames a second. */
  readonly rate: number;
  readonly frameCount: number;
  /** Seconds from its first frame to its last. */
  readonly duration: number;
  /** Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these. */
  readonly hash: string;
  /** Whether it gives the position of the hips. */
  readonly movesHips: boolean;
  constructor(draft: ClipDraft);
  /** Reads the text of a `._clip` file. Check the `problem` of what it returns. */
  static read(text: string): Clip;
  /** The text of a `._clip` file, which reads back with the same hash. */
  write(): string;
  drives(bone: Bone): boolean;
  drivesChannel(channel: Channel): boolean;
  /** A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold. */
  rotation(bone: Bone, seconds: number): Quat;
  /** The position of the standard body's hips, travel included, or where they rest if it does not move them. */
  hips(seconds: number): Vec3;
  /** A face channel's weight, or 0 if it does not drive it. */
  weight(channel: Channel, seconds: number): number;
}

/**
 * A clip being put together, for `new Clip(draft)`.
 *
 * Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with none.
 */
export class ClipDraft {
  /** Frames a second, from 1 to 240. */
  rate: number;
  /** A bone's rotation relative to its parent, where the identity is the T-pose. */
  addRotation(bone: Bone, rotation: Quat): void;
  /** The position of the hips on the standard body, whose hips rest at (0, 0.96, 0). */
  addHips(position: Vec3): void;
  /** A face channel's weight, from 0 to 1. */
  addWeight(channel: Channel, weight: number): void;
}

/**
 * Plays recorded clips and holds poses, on the whole body or on parts of it.
 *
 * Clips play in place, and never move the root. Each `play` ends in one event, whose value counts them from 1.
 */
export class ClipsController extends Controller {
  static readonly MOST_CLIPS: number;
  /** Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end. */
  add(name: string, clip: Clip): void;
  tryAdd(name: string, clip: Clip): Status;
  /**
   * Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds
   * its motion to the others, and takes over only from another additive one.
   */
  play(name: string, track?: ClipTrack | string, loop?: boolean, speed?: number, weight?: number, fade?: number,
    additive?: boolean): void;
  tryPlay(name: string, track?: ClipTrack, loop?: boolean, speed?: number, weight?: number, fade?: number,
    additive?: boolean): Status;
  /** Changes the speed and the weight of what a track is playing. A speed of 0 pauses it. */
  adjust(track?: ClipTrack | string, speed?: number, weight?: number, fade?: number): void;
  tryAdjust(track?: ClipTrack, speed?: number, weight?: number, fade?: number): Status;
  /** Fades out every clip and pose but the ambient one. */
  stop(fade?: number): void;
  tryStop(fade?: number): Status;
  /** Fades out what one track is playing. */
  stopTrack(track: ClipTrack | string, fade?: number): void;
  tryStopTrack(track: ClipTrack, fade?: number): Status;
  /** What can be played: the clips that were added, then the poses that are built in. */
  names(): string[];
  /** Whether a clip is playing or a pose is held, on any track but the ambient one. */
  readonly isPlaying: boolean;
}

/**
 * Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.
 *
 * For each frame, give the nodes and shapes that the animation moves, and call `addFrame`. Then call `finish`.
 */
export class Retargeter {
  /** Why the skeleton or a frame cannot be used, or "". */
  readonly problem: string;
  /** The avatar's nodes that are bones. */
  readonly nodes: number[];
  /** Set this for motion capture, which may start anywhere and facing any way, on a floor at any height. */
  isCaptured: boolean;
  constructor(avatar: Avatar, map: RigMap);
  /** Gives the node at `index` of `nodes`, in the avatar's space. One that is never given is left undriven. */
  setNode(index: number, position: Vec3, rotation: Quat): void;
  /** Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again. */
  setShape(shape: number, weight: number): void;
  addFrame(): void;
  /** The frames so far, at `rate` a second. Check the `problem` of what it returns. */
  finish(rate: number): Clip;
}

/**
 * One behaviour of a character. It changes its state only in commands and in `_tick`, and `_apply` only reads that
 * state: so a pose never depends on how often it is asked for.
 */
export abstract class Controller {
  /** Switched off, it fades from the pose within 0.3 s. */
  enabled: boolean;
  /** How much of it shows, over the layers beneath. */
  weight: number;
  /** The parts it may move, as a sum of Part bits. */
  mask: number;
  /** The character's time, which is when a command takes effect. */
  protected _time: number;
  /** Its own stream, so that no other controller changes what it draws. */
  protected readonly _random: RandomStream;
  /** Where it reports its events. */
  protected readonly _events: EventQueue;
  /** Whether its commands go by way of the Recorder. */
  protected _isTaped: boolean;
  /** One, once its character has recorded. */
  protected readonly _tapes: Tape[];
  /** Moves its state on to the end of the stage's tick. */
  protected abstract _tick(stage: Stage): void;
  /** Writes its layer for the time `stage.now`. */
  protected abstract _apply(stage: Stage, mixer: Mixer): void;
  /** Takes in `stage.figure`, which has just changed. */
  protected _refit(stage: Stage): void;
  /** May place the root. This runs for every controller before any layer is written. */
  protected _locate(stage: Stage, mixer: Mixer): void;
  /** The share of its weight that shows now. */
  protected _visibility(stage: Stage): number;
  /** `enabled`, as a number that fades between 0 and 1. */
  protected _presence(stage: Stage): number;
}

/** Events that wait for the host. It never grows: when it is full, the oldest is lost. */
export class EventQueue {
  static readonly CAPACITY: number;
  /** The `nextTime` of an empty queue. */
  static readonly NEVER: number;
  /** Makes room, once, for a controller that has events. */
  open(): void;
  add(code: number, time: number, value: number): void;
  /** Removes the oldest event, of which there must be one. */
  take(): Signal;
  /** When the oldest waiting event happened. */
  readonly nextTime: number;
}

/**
 * Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
 *
 * Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the bit
 * as if the level had never changed.
 */
export class LodController extends Controller {
  /** 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too. */
  level: number;
}

/** How the character's state of mind colours its motion on this tick. Each is a factor, and 1 changes nothing. */
export class Manner {
  blinkRate: number;
  blinkLength: number;
  breathRate: number;
  breathDepth: number;
  walkSpeed: number;
  /** The size and briskness of gestures and of the arms' swing. */
  energy: number;
  reset(): void;
}

/**
 * Takes the poses of a crowd one after another, in buffers of its own, which so stay in the processor's cache. Give
 * each thread one. A pose has the bits of `Character.pose`, and is good until the next. It allocates nothing.
 */
export class Poser {
  /** The character's pose now. Its `figure` lists no expressions. */
  pose(character: Character): Pose;
  /** As `pose`, but `world` is not filled, so neither `_worldPosition`, `_worldRotation` nor a `Rig` can use it. */
  localPose(character: Character): Pose;
}

/** An event as its controller knows it, by that controller's own code. */
export class Signal {
  readonly code: number;
  readonly time: number;
  readonly value: number;
  constructor(code: number, time: number, value: number);
}

/**
 * The clock, and the facts that controllers tell each other as they tick.
 *
 * Whatever has memory moves in fixed ticks, one tick ahead of the time asked for, and a pose lies between the last
 * two. A tick runs once time has passed its start, so it sees the same inputs at every frame rate.
 */
export class Stage {
  static readonly TICKS_PER_SECOND: number;
  /** The length of a tick, in seconds. */
  static readonly TICK: number;
  /** A sealed lip or a shut lid holds this long, so that 24 frames a second cannot miss it. */
  static readonly SHORTEST_HOLD: number;
  /** The most seconds that one call may advance. */
  static readonly LONGEST_STEP: number;
  /** The age in seconds, almost a year, past which a character will not go. */
  static readonly LONGEST_LIFE: number;
  /** A time before any character was made. */
  static readonly LONG_AGO: number;
  /** The body that the character moves. */
  readonly figure: Figure;
  /** Starts each tick as new. Controllers multiply it in `_direct`, and read it in `_tick`. */
  readonly manner: Manner;
  /** The time of the pose, in seconds. */
  readonly now: number;
  /** How many ticks have begun. */
  readonly ticks: number;
  /** When the latest tick starts. */
  readonly tickStart: number;
  /** When the latest tick ends. */
  readonly tickEnd: number;
  /** How far `now` is through the latest tick, from 0 to 1. */
  readonly blend: number;
  /** Where the character stands at the end of the tick. */
  root: Placement;
  /** Whether the host has the root, as it does from a root sample until the next walk. */
  hostOwnsRoot: boolean;
  /** Whether a root sample arrived since the last tick. */
  hostMovedRoot: boolean;
  /** The head as the host's animation has it, relative to the root. */
  head: Placement;
  /** The head's turn on the chest, as the host's animation has it. */
  headTurn: Quat;
  isSpeaking: boolean;
  /** The size in radians of a gaze shift that begins on this tick, or 0. */
  gazeShift: number;
  /** Whether the clock may go to `seconds`. */
  admit(seconds: number): Status;
  /** Begins the next tick if the time `seconds` needs it. If not, it sets the clock and returns false. */
  tickToward(seconds: number): boolean;
}

/**
 * Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
 *
 * An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy, angry,
 * annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and sleeping.
 */
export class EmotionController extends Controller {
  /** The pleasure that it returns to: from miserable to delighted. */
  moodPleasure: number;
  /** The arousal that it returns to: from asleep to frantic. */
  moodArousal: number;
  /** The dominance that it returns to: from helpless to in command. */
  moodDominance: number;
  /** Scales each impulse. */
  sensitivity: number;
  /** An impulse no longer than this, once scaled, is shrugged off. */
  tolerance: number;
  /** An emotion weaker than this is felt, but neither shown nor named. */
  threshold: number;
  /** How long a change takes when arousal rises. */
  fastTransition: number;
  /** How long any other change takes. */
  slowTransition: number;
  /** How long an emotion is held once it has risen. */
  sustain: number;
  /** How long it then takes to return to the mood. */
  decay: number;
  /** How much it shows in the face. */
  faceAmount: number;
  /** How much it shows in the spine, the shoulders, the head and the eyes' direction. */
  postureAmount: number;
  /** How much it shows in the gait, the gestures, the blinks and the breath. */
  mannerAmount: number;
  /** How much it shows in the voice's factors. */
  voiceAmount: number;
  /** From -1 to 1. */
  readonly pleasure: number;
  /** From -1 to 1. */
  readonly arousal: number;
  /** From -1 to 1. */
  readonly dominance: number;
  /** Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`. */
  feel(name: string, strength?: number, seconds?: number): void;
  tryFeel(name: string, strength?: number, seconds?: number): Status;
  /** Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis. */
  impulse(pleasure?: number, arousal?: number, dominance?: number): void;
  tryImpulse(pleasure?: number, arousal?: number, dominance?: number): Status;
  /** Returns to the mood now. */
  calm(): void;
  tryCalm(): Status;
  /** Every name that `feel` takes: the twelve, then the face's seven basic ones, and "neutral". */
  emotions(): string[];
  /** The strongest of the twelve in what it feels, or "neutral". */
  readonly name: string;
  /** A factor for the voice's speed. Like the other two, it is that of the emotion being reached. */
  readonly voiceRate: number;
  /** A factor for the voice's frequency. */
  readonly voicePitch: number;
  /** A factor for the voice's amplitude. */
  readonly voiceVolume: number;
}

/**
 * Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
 *
 * Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
 */
export class BlinkController extends Controller {
  /** The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself. */
  blinksPerMinute: number;
  /** How many times as often it blinks while speaking: 26 a minute against 17 (the same study). */
  speakingFactor: number;
  /** The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014). */
  partialShare: number;
  /** The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994). */
  gazeShiftChance: number;
  /** How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988). */
  lidFollow: number;
  /** Blinks fully with both eyes. */
  now(): void;
  tryNow(): Status;
  /** Shuts one eye for a while. */
  wink(side?: Side | string, seconds?: number): void;
  tryWink(side?: Side, seconds?: number): Status;
  /** Whether either lid is in a blink or a wink. */
  readonly isBlinking: boolean;
}

/**
 * Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
 *
 * Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's
 * twelve. A fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and `define`
 * adds more. Either takes the place of one of the twelve that has its name.
 */
export class FaceController extends Controller {
  static readonly MOST_INGREDIENTS: number;
  /** Rises to a strength, holds it, and decays. Given again, it goes on from where it is. */
  express(name: string, strength?: number, rise?: number, sustain?: number, decay?: number): void;
  tryExpress(name: string, strength?: number, rise?: number, sustain?: number, decay?: number): Status;
  /** Lets every expression decay now. */
  relax(seconds?: number): void;
  tryRelax(seconds?: number): Status;
  /** Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096. */
  define(name: string, channel: Channel | string, weight: number): void;
  tryDefine(name: string, channel: Channel, weight: number): Status;
  /** Every name that `express` takes. */
  expressions(): string[];
}

/** Chooses drawings for a face that cannot blend: sprites, textures, or the switch layers of a 2D tool. */
export class Flipbook {
  /** The viseme that shows the most. Lips that touch count before all else. */
  static viseme(pose: Pose): Viseme;
  static lidsShut(pose: Pose): boolean;
  /** The likest viseme among those drawn, where bit `1 << viseme` of `available` is set for each. With none, sil. */
  static nearest(wanted: Viseme, available: number): Viseme;
}

/**
 * Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
 *
 * The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body does. A
 * glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone.
 */
export class GazeController extends Controller {
  /** Whether the neck and head may turn. */
  useNeck: boolean;
  /** Whether the torso may turn. */
  useTorso: boolean;
  /** The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. */
  reactionTime: number;
  /** At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. */
  headAlignment: number;
  /** How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. */
  eyeRange: number;
  /** The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. */
  fullLookAngle: number;
  /** Whether it has a target from `lookAt` or `track`. */
  readonly isLooking: boolean;
  /** Looks at a point and keeps looking. Called every frame, it does the same as `track`. */
  lookAt(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryLookAt(point: Vec3): Status;
  /** Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more. */
  track(point: ArrayLike<number> | { x: number; y: number; z: number }): void;
  tryTrack(point: Vec3): Status;
  /** Ends any look or glance, and hands the eyes and the head back. */
  stop(): void;
  tryStop(): Status;
  /** Looks at a point for a while, with no reaction time, and then back at whatever it was looking at. */
  glance(point: ArrayLike<number> | { x: number; y: number; z: number }, seconds?: number): void;
  tryGlance(point: Vec3, seconds?: number): Status;
}

/**
 * A virtual human. Give its controllers commands, advance its time, and read its pose.
 *
 * The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
 */
export class Character {
  /** Performs markup: it follows the line that `speech` plays, and fires each tag at its word. */
  readonly act: ActController;
  /** The pose from the host's own animation and navigation, which every other layer builds on. */
  readonly host: HostController;
  /** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
  readonly lod: LodController;
  /** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
  readonly behaviour: BehaviourController;
  /** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
  readonly confidence: ConfidenceController;
  /**
   * Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
   * eye.
   */
  readonly idle: IdleController;
  /** Plays recorded clips and holds poses, on the whole body or on parts of it. */
  readonly clips: ClipsController;
  /** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
  readonly stride: StrideController;
  /** Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored. */
  readonly walk: WalkController;
  /**
   * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
   * feedback.
   */
  readonly bml: BmlController;
  /** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
  readonly emotion: EmotionController;
  /** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
  readonly gesture: GestureController;
  /** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
  readonly gaze: GazeController;
  /** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
  readonly point: PointController;
  /** Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it. */
  readonly face: FaceController;
  /**
   * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
   * audio with the line, and report its clock to `sync`.
   */
  readonly speech: SpeechController;
  /** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
  readonly blink: BlinkController;
  /** True from `startRecording` until `stopRecording`, or until the recording is full. */
  readonly isRecording: boolean;
  /** The key at fault, if the latest `restore` was refused for one; or "". */
  readonly refusedKey: string;
  /** The same seed gives the same blinks and sway in every language. */
  constructor(seed?: number);
  /** Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit. */
  advanceTo(seconds: number): Pose;
  tryAdvanceTo(seconds: number): Status;
  /** Moves on by some seconds. Sums of steps round, so use `advanceTo` where the bits must match. */
  advance(seconds: number): Pose;
  tryAdvance(seconds: number): Status;
  /** Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is refused. */
  fit(rig: Rig): void;
  tryFit(rig: Rig): Status;
  /**
   * Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and `name`
   * seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
   */
  add(name: string, layer: Layer | string, controller: Controller): void;
  tryAdd(name: string, layer: Layer, controller: Controller): Status;
  /**
   * Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
   * tone of its emotion. Preparing that again changes nothing.
   */
  prepare(text: string): void;
  tryPrepare(text: string): Status;
  /**
   * Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
   * voice or aligner. With none, the times are estimated.
   */
  perform(text: string,
    words: Iterable<ArrayLike<string | number> | { symbol: string; start: number; end: number }>): void;
  tryPerform(text: string, words: Phone[]): Status;
  /**
   * Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
   * `language` is a code such as "en".
   */
  say(text: string, seconds?: number, language?: string): void;
  trySay(text: string, seconds?: number, language?: string): Status;
  /**
   * Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones`
   * that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its
   * audio.
   */
  accompany(phones: Iterable<ArrayLike<string | number> | { symbol: string; start: number; end: number }>): void;
  tryAccompany(phones: Phone[]): Status;
  /**
   * Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
   * clips it turns in plain steps. With no names at all, it walks without clips again.
   */
  walkWith(walk?: string, left?: string, right?: string): void;
  tryWalkWith(walk?: string, left?: string, right?: string): Status;
  /** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
  realize(text: string): void;
  tryRealize(text: string): Status;
  /** Computes the pose now, with every command so far. The same object is filled and returned each time. */
  pose(): Pose;
  /** Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32. */
  nextEvent(): MotionEvent;
  /** Its whole state as text, which `restore` continues from in any language. */
  snapshot(): string;
  /** Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips. */
  restore(text: string): void;
  tryRestore(text: string): Status;
  /**
   * Notes its state now, and from here on each command, host sample and change of a setting, for up to four hours
   * or 30 million characters. `fit` and `restore` start the recording afresh.
   */
  startRecording(): void;
  /** Ends the recording, and returns it as the text of a scenario, which `mien run` plays. With none, it is "". */
  stopRecording(): string;
  /** Seconds since it was made. Commands take effect at this time. */
  readonly time: number;
}

/**
 * Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose keys
 * are its settings.
 */
export class Dispatcher {
  /** `record` holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip as text. */
  static run(character: Character, command: string, record: Record): Status;
}

/** Something that happened to a character. */
export class MotionEvent {
  readonly kind: EventKind;
  /** The character's time when it happened. */
  readonly time: number;
  /** Which line or which walk it belongs to, counted from 1. */
  readonly value: number;
  constructor(kind: EventKind, time: number, value: number);
  /** `first` is the kind of the controller's event 0. */
  static of(signal: Signal, first: EventKind): MotionEvent;
}

/** What scenarios and files call the members of each enum, in order. */
export class Names {
  static readonly CLIP_TRACK: readonly string[];
  static readonly STATUS: readonly string[];
  static readonly HAND: readonly string[];
  static readonly HAND_SHAPE: readonly string[];
  static readonly BONE: readonly string[];
  static readonly CHANNEL: readonly string[];
  static readonly SIDE: readonly string[];
  static readonly ALPHABET: readonly string[];
  static readonly VISEME: readonly string[];
  static readonly EVENT_KIND: readonly string[];
}

/**
 * Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
 *
 * Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
 */
export class GestureController extends Controller {
  /** Whether it prefers its left hand. */
  leftHanded: boolean;
  /** Whether a gesture or a hand shape shows, or is about to. */
  readonly isGesturing: boolean;
  /** Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time. */
  wave(hand?: Hand | string, amount?: number, seconds?: number): void;
  tryWave(hand?: Hand, amount?: number, seconds?: number): Status;
  /** Lifts the shoulders and turns the palms up. */
  shrug(hand?: Hand | string, amount?: number, seconds?: number): void;
  tryShrug(hand?: Hand, amount?: number, seconds?: number): Status;
  /** Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another. */
  beat(hand?: Hand | string, amount?: number): void;
  tryBeat(hand?: Hand, amount?: number): Status;
  /** Nods twice, or for `seconds`. */
  nod(amount?: number, seconds?: number): void;
  tryNod(amount?: number, seconds?: number): Status;
  /** Shakes the head. */
  shake(amount?: number, seconds?: number): void;
  tryShake(amount?: number, seconds?: number): Status;
  /** Tilts the head toward the left or the right shoulder, or else toward either. */
  tilt(side?: Hand | string, amount?: number, seconds?: number): void;
  tryTilt(side?: Hand, amount?: number, seconds?: number): Status;
  /** Raises a hand to show a shape, such as a thumbs-up. */
  sign(shape: HandShape | string, hand?: Hand | string, seconds?: number): void;
  trySign(shape: HandShape, hand?: Hand, seconds?: number): Status;
  /** Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`. */
  shape(shape: HandShape | string, hand?: Hand | string, seconds?: number): void;
  tryShape(shape: HandShape, hand?: Hand, seconds?: number): Status;
  /** Retracts every gesture, and lets go of the hands' shapes. */
  stop(): void;
  tryStop(): Status;
}

/**
 * Points at or reaches for a place in the world. The eyes get there first, and then go back.
 *
 * It comes after gaze, which may turn the torso, so the finger holds its target whatever the body does.
 */
export class PointController extends Controller {
  /** How long the eyes stay on the place. At 0 they are left alone. */
  glanceSeconds: number;
  /** Whether an arm is out, or on its way out or back. */
  readonly isPointing: boolean;
  /** Points at a place within 0.7 s, for `seconds` in all, or at 0 until `stop`. Call it again as the place moves. */
  at(point: ArrayLike<number> | { x: number; y: number; z: number }, hand?: Hand | string, seconds?: number): void;
  tryAt(point: Vec3, hand?: Hand, seconds?: number): Status;
  /** As `at`, but puts an open palm on the place, or as near to it as the arm goes. */
  reach(point: ArrayLike<number> | { x: number; y: number; z: number }, hand?: Hand | string, seconds?: number): void;
  tryReach(point: Vec3, hand?: Hand, seconds?: number): Status;
  /** Lowers that hand, or else both. */
  stop(hand?: Hand | string): void;
  tryStop(hand?: Hand): Status;
}

/** A tag of a Script that makes something happen at a word. */
export class Mark {
  kind: MarkKind;
  /** The mark, expression, emotion, gesture, shape, clip, place or context that it names. */
  name: string;
  /** How many written words come before it. Fillers are not counted, so inserting them moves no mark. */
  word: number;
  /** How many written words it spans, or 0. */
  words: number;
  /** The seconds of pause that lie between it and its word. */
  early: number;
  /** Its strength, its size or a clip's speed. */
  amount: number;
  /** How long it lasts; 0 is the length of its span, or its natural length. */
  seconds: number;
  /** The hand or the clip's track that it names, or "". */
  part: string;
  /** The day that a context is read as of, such as "2010-06-30", or "". */
  date: string;
  /** Where its name is written, counted from 1. */
  line: number;
  column: number;
  /** Seconds into the line, once it is timed. */
  time: number;
  copy(): Mark;
}

/** A line as markup gives it: words, how each is said, and what happens at them. */
export class Script {
  readonly words: ScriptWord[];
  /** In the order of their words. */
  readonly marks: Mark[];
  /** Seconds of silence after the last word. */
  pause: number;
  /** Whether it has its pronunciations, disfluencies and tone of voice already. */
  isPrepared: boolean;
  /** The SSML that it passed over, such as "phoneme" or "prosody contour", each once; up to 32. */
  readonly ignored: string[];
  /** Why `read` refused its text, or the first thing that a lenient one dropped; or "". */
  readonly problem: string;
  /** Where the problem is, counted from 1. */
  readonly line: number;
  readonly column: number;
  /** Markup for a text that is to be spoken just as it is. */
  static escape(plain: string): string;
  /** Reads plain text, markup or SSML, in place of what it held. A lenient reading drops bad tags. */
  read(text: string, isLenient?: boolean): Status;
  /** Markup that reads back the same. */
  write(): string;
  /**
   * The words from `first` up to `end`, with their marks. An expression, a look or a context that spans into them
   * begins again at the first; a gesture, a clip or a walk does not.
   */
  part(first: number, end: number): Script;
}

/** A word of a Script, and how it is to be said. */
export class ScriptWord {
  /** As captions show it, with its punctuation; "" for an inserted filler. */
  written: string;
  /** What the voice is given, with its punctuation. It may be several words. */
  spoken: string;
  /** Which sentence it is in, counted from 0. */
  sentence: number;
  ending: Ending;
  /** 0 is none, 0.5 moderate and 1 strong. */
  emphasis: number;
  /** Seconds of silence before it. */
  pause: number;
  /** Factors on the voice's own; 1 changes nothing. */
  rate: number;
  pitch: number;
  volume: number;
  /** From 0 to 1, or -1 where no tag sets them. */
  confidence: number;
  importance: number;
  urgency: number;
  /** Whether it was inserted, as "um" is. */
  isFiller: boolean;
  /** Whether its pause is a silent hesitation. */
  isHesitation: boolean;
  /** Seconds into the line, once it is timed. */
  start: number;
  end: number;
  /** When its stressed syllable sounds. */
  stress: number;
  /** How new it is to the listener, from 0 to 1. */
  novelty: number;
  copy(): ScriptWord;
  copyFrom(other: ScriptWord): void;
}

/** The exponential and its inverse, good to 1e-12 and the same on every platform. */
export class Exponential {
  /** e to the power `x`, which is held within 700 of zero so that the result is finite. */
  static exp(x: number): number;
  /** The natural logarithm. An `x` under 1e-300 counts as that. */
  static log(x: number): number;
  /** `x` times two to the power `count`. */
  static doubled(x: number, count: number): number;
  /** The power of two at or just below a positive `x`. */
  static exponentOf(x: number): number;
}

/** Randomness as a pure function of a key and a position, so that it can be asked in any order. */
export class Noise {
  /** Scrambles 32 bits. The multipliers are from Chris Wellons's search for low-bias hashes. */
  static mix(bits: number): number;
  /** A hash of some text that also depends on `key`. */
  static hashText(key: number, text: string): number;
  /** From 0 up to, but not including, 1. */
  static uniform(key: number, index: number): number;
  /** Wanders smoothly between -1 and 1, with about one swing for each unit of `position`. */
  static smooth(key: number, position: number): number;
}

/** Where something is and how it is turned. */
export class Placement {
  static readonly ORIGIN: Placement;
  readonly position: Vec3;
  readonly rotation: Quat;
  constructor(position: Vec3, rotation: Quat);
  /** A point given in this frame, as seen from outside it. */
  toWorld(point: Vec3): Vec3;
  /** An outside point, as seen in this frame. */
  toLocal(point: Vec3): Vec3;
  /** A frame given in this one, as seen from outside it. */
  child(offset: Vec3, turn: Quat): Placement;
}

/** A rotation, as a unit quaternion. Angles are radians, counter-clockwise seen from the tip of the axis. */
export class Quat {
  static readonly IDENTITY: Quat;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
  constructor(x: number, y: number, z: number, w: number);
  /** Tips +Z downward. */
  static aboutX(angle: number): Quat;
  /** Turns +Z to the left. */
  static aboutY(angle: number): Quat;
  /** Raises the left side. */
  static aboutZ(angle: number): Quat;
  /** Aims +Z left by `yaw` and up by `pitch`, with no roll. */
  static fromAngles(yaw: number, pitch: number): Quat;
  /** A slight turn by about these angles round each axis, with no trigonometry. Within 1% up to 20 degrees. */
  static slight(x: number, y: number, z: number): Quat;
  /** The rotation that takes +X, +Y and +Z to three perpendicular unit vectors. */
  static fromAxes(a: Vec3, b: Vec3, c: Vec3): Quat;
  /** The shortest turn from one unit vector to another. */
  static between(a: Vec3, b: Vec3): Quat;
  /** Turns by `q` first, then by this. */
  times(q: Quat): Quat;
  inverse(): Quat;
  rotate(v: Vec3): Vec3;
  /** Where +Z ends up. */
  forward(): Vec3;
  dot(q: Quat): number;
  normalized(): Quat;
  /** Part of the shorter way to `q`. */
  blend(q: Quat, amount: number): Quat;
  /** Whether it is finite and about one unit long. */
  isRotation(): boolean;
}

/** A sequence of random numbers that is the same in every language. */
export class RandomStream {
  /** Starts again, on a sequence that belongs to this seed and name alone. */
  restart(seed: number, name: string): void;
  /** From 0 up to, but not including, 1. */
  uniform(): number;
  between(low: number, high: number): number;
  /** Normally distributed, with mean 0 and standard deviation 1. */
  normal(): number;
  /** Smooth noise from -1 to 1, one curve for each `lane`. It draws nothing, so `_apply` may use it. */
  wander(lane: number, position: number): number;
}

/** Small functions of plain numbers. */
export class Scalar {
  static clamp(value: number, low: number, high: number): number;
  /** Exactly `start` when `amount` is 0, and also whenever the two ends are equal. */
  static lerp(start: number, end: number, amount: number): number;
  /** 0 up to `start`, 1 from `end` on, and a straight line between. */
  static ramp(value: number, start: number, end: number): number;
  /** Like `ramp`, but level at both ends. */
  static smoothstep(value: number, start: number, end: number): number;
  /** Moves toward `goal` by no more than `step`. */
  static approach(value: number, goal: number, step: number): number;
  /** The greater of two numbers, with the corner rounded where they are within `width`. Never below either. */
  static softMaximum(a: number, b: number, width: number): number;
  /** `size` with the sign of `value`. */
  static signed(size: number, value: number): number;
}

/** Tells a host whether its build of Mien gives the same bits as every other. */
export class SelfCheck {
  /**
   * False if the compiler fused or reordered arithmetic, as `-ffast-math` does, or if a remainder has the wrong
   * sign. Call it once, at start-up.
   */
  static isExact(): boolean;
}

/** A value that chases a goal, tick by tick, as fast as it can without overshooting. */
export class Spring {
  readonly value: number;
  /**
   * Steps on by `seconds`. It covers 95% of a jump in 4.7 / `rate` seconds. `carried` is added outright, for
   * movement that should not lag.
   */
  chase(goal: number, rate: number, seconds: number, carried?: number): void;
  /** The value part of the way through the last step. */
  at(blend: number): number;
}

/** Trigonometry in radians, good to 1e-12. Each platform's own differs in the last bits, so we do not use it. */
export class Trig {
  static readonly PI: number;
  /** One degree, in radians. */
  static readonly DEGREE: number;
  static sin(angle: number): number;
  static cos(angle: number): number;
  /** The angle of the point (x, y), from -pi to pi. It is 0 at the origin. */
  static atan2(y: number, x: number): number;
  static asin(sine: number): number;
  static acos(cosine: number): number;
  /** The same direction, from -pi to pi. */
  static wrap(angle: number): number;
}

/** A point or a direction, in metres. +Y is up; a character starts facing +Z, with +X on its left. */
export class Vec3 {
  /** How far from the origin, along each axis, a command may name a point. */
  static readonly REACH: number;
  static readonly ZERO: Vec3;
  static readonly LEFT: Vec3;
  static readonly FORWARD: Vec3;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  constructor(x: number, y: number, z: number);
  /** The unit vector turned left by `yaw` and up by `pitch` from +Z. */
  static fromAngles(yaw: number, pitch: number): Vec3;
  plus(other: Vec3): Vec3;
  minus(other: Vec3): Vec3;
  scaled(factor: number): Vec3;
  lerp(other: Vec3, amount: number): Vec3;
  dot(other: Vec3): number;
  cross(other: Vec3): Vec3;
  length(): number;
  /** The unit vector in the same direction, or `fallback` if this one is too short to have any. */
  unitOr(fallback: Vec3): Vec3;
  /** Shortened if it is longer than `limit`. */
  limited(limit: number): Vec3;
  withY(height: number): Vec3;
  /** Radians to the left of +Z. */
  yaw(): number;
  /** Radians above the level. */
  pitch(): number;
  angleTo(other: Vec3): number;
  /** Whether it is finite and within `REACH`. */
  isPlace(): boolean;
}

/** The build of the body that a character moves: the standard one, or an avatar's once it has been fitted. */
export class Figure {
  /** The length of the standard body's leg, from hip to ankle. */
  static readonly STANDARD_LEG: number;
  /** Each Bone's position relative to its parent, in metres, in the T-pose. */
  readonly offsets: Vec3[];
  /** Its legs' length over the standard body's. Steps and sway scale by this, and walking speed by its root. */
  size: number;
  /** The most degrees that its eyes can turn to either side. */
  eyeRange: number;
  /** The expressions that the avatar has shapes of its own for. */
  readonly expressions: string[];
  copyFrom(other: Figure): void;
  /** Where a bone is in the T-pose, from the root. */
  restPosition(bone: Bone): Vec3;
  /** The point midway between the eyes, in the head's frame. */
  eyeCentre(): Vec3;
}

/**
 * The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer
 * applies that controller's weight and mask.
 */
export class Mixer {
  /** The pose so far. Its `world` is not filled until every layer is done: use `placement`. */
  readonly pose: Pose;
  /** Whether the host, and not walking, placed the root of this pose. */
  hostPlacedRoot: boolean;
  /** Whether the host's own animation has posed the hips or legs. */
  hostPosedLegs: boolean;
  /** Starts a new pose, at rest. */
  begin(time: number): void;
  beginLayer(layerWeight: number, layerMask: number): void;
  finish(): void;
  /** Puts the whole character somewhere. Weights and masks do not apply. */
  placeRoot(root: Placement): void;
  /** Takes a channel `amount` of the way to `value`. */
  setChannel(channel: Channel, value: number, amount?: number): void;
  addToChannel(channel: Channel, value: number): void;
  /** Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up. */
  showExpression(key: number, level: number): void;
  /** Remembers the mouth before speech is written over it. */
  beginSpeech(): void;
  /** Takes a channel of that remembered mouth `amount` of the way to zero. */
  hush(channel: Channel, amount: number): void;
  /** Takes a bone `amount` of the way to `rotation`, which is relative to its parent. */
  setRotation(bone: Bone, rotation: Quat, amount?: number): void;
  /** Turns a bone further, about its parent's axes. */
  rotate(bone: Bone, turn: Quat): void;
  /** Marks a bone as driven where it stands. */
  hold(bone: Bone): void;
  /** Moves the hips further, along the root's axes. */
  moveHips(offset: Vec3): void;
  /** Where the layers so far have put a bone, in the world. */
  placement(bone: Bone): Placement;
  allows(bone: Bone): boolean;
}

/** The parts of a character, as bits. Add them up to make a controller's `_mask`. */
export class Part {
  static readonly LIDS: number;
  static readonly EYES: number;
  /** Lips, jaw, tongue and visemes. */
  static readonly MOUTH: number;
  /** Brows, cheeks and nose. */
  static readonly UPPER_FACE: number;
  /** Head and neck. */
  static readonly HEAD: number;
  static readonly TORSO: number;
  static readonly LEFT_ARM: number;
  static readonly RIGHT_ARM: number;
  /** Legs and hips. */
  static readonly LEGS: number;
  static readonly ALL: number;
  static ofBone(bone: Bone): number;
  static ofChannel(channel: Channel): number;
}

/** A character's face and body at one instant. Its character brings it up to date when asked, so only read it. */
export class Pose {
  /** 52 ARKit channels, then 15 visemes. Drive a rig's mouth from one set or the other, never both. */
  static readonly CHANNEL_COUNT: number;
  static readonly MOST_EXPRESSIONS: number;
  /** The body that it is a pose of. */
  readonly figure: Figure;
  /** Seconds since the character was made. */
  readonly time: number;
  /** The point on the floor under the character, and the way it faces. */
  readonly root: Placement;
  /** Where the hips are, relative to the root. */
  readonly hipsPosition: Vec3;
  /** A weight from 0 to 1 for each Channel. */
  readonly face: Float64Array;
  /** x, y, z, w of each Bone's rotation relative to its parent. All are the identity in the T-pose. */
  readonly rotations: Float64Array;
  /** px, py, pz, qx, qy, qz, qw of each Bone in the world. */
  readonly world: Float64Array;
  weight(channel: Channel): number;
  /** An ARKit channel without speech, for a rig that speaks through visemes. It still gives way to sealed lips. */
  silentWeight(channel: Channel): number;
  /** How strongly an expression shows. Its key is `Noise.hashText(0, name)`. */
  expressionWeight(key: number): number;
  localRotation(bone: Bone): Quat;
  worldPosition(bone: Bone): Vec3;
  worldRotation(bone: Bone): Quat;
  /** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
  drivesChannel(channel: Channel): boolean;
  /** False if no layer touched it, in which case an adapter should leave the engine's own value alone. */
  drivesBone(bone: Bone): boolean;
}

/** The body that a pose is given on: an adult 1.72 m tall with eyes at 1.6 m, in the T-pose, facing +Z. */
export class Skeleton {
  static readonly BONE_COUNT: number;
  /** The head's pivot, from the root. */
  static readonly HEAD_AT_REST: Vec3;
  static readonly BONES: readonly Bone[];
  /** The parent of each bone. The hips, which hang from the root, are listed as their own. */
  static readonly PARENTS: readonly Bone[];
  /** Each bone's position relative to its parent. */
  static readonly OFFSETS: readonly Vec3[];
}

/** What an adapter knows of a model: its nodes at rest and its shapes' names, in glTF's axes and its own units. */
export class Avatar {
  static readonly MOST_NODES: number;
  static readonly MOST_SHAPES: number;
  static readonly DEEPEST: number;
  /** Each node's name. One that repeats an earlier name gets # and its index added. */
  readonly nodeNames: string[];
  readonly shapeNames: string[];
  /** Whether gaze is to use shapes even if there are eye bones, as a VRM may ask. */
  eyesAreShapes: boolean;
  /** Nodes are numbered in the order given. `parent` is -1 at the top, and may be a node given later. */
  addNode(name: string, parent: number, translation: Vec3, rotation: Quat, scale: Vec3, isJoint: boolean): void;
  /** Returns the shape's index. Meshes that share a name share a shape. A VRM's expressions start with "vrm:". */
  addShape(name: string): number;
  /** Says which node is a bone, by its VRM 1.0 name, where the file or the engine knows. Others are ignored. */
  assignBone(bone: string, node: number): void;
  /** The most degrees that its eye bones may turn each way. */
  limitEyes(sideways: number, up: number, down: number): void;
}

/** Works out a rig map from an avatar's names and the shape of its skeleton, with no configuration. */
export class Binder {
  static bind(avatar: Avatar): RigMap;
}

/** One of our channels, bones or expressions, and one of the avatar's shapes or nodes, by name. */
export class Link {
  readonly ours: string;
  readonly theirs: string;
  readonly weight: number;
  constructor(ours: string, theirs: string, weight: number);
}

/**
 * Lays a character over a model that lives in a host's scene, where the host may move and animate it too.
 *
 * The object is the host's transform that carries the model. Model space is the object's place and rotation, at the
 * world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the character, call
 * `place`, give any nodes and shapes that the host has animated, call `solve`, and read the result. None of it
 * allocates.
 */
export class Overlay {
  /** Indices into the rig's `nodes`, each after its ancestors. */
  readonly order: number[];
  /** A weight from 0 to 1 for each of the avatar's shapes. */
  readonly weights: Float64Array;
  /** Where the object is, in the host's world. */
  readonly object: Placement;
  /** Whether the character has moved the object, so that the host must put it at `object`. */
  readonly movesObject: boolean;
  /** The one mouth to show on a face of sprites or textures. */
  readonly viseme: Viseme;
  readonly lidsShut: boolean;
  constructor(rig: Rig);
  /** A point of the host's world, as the character's commands take it. */
  point(world: Vec3): Vec3;
  /** A point of the character's, such as an end of its probe, in the host's world. */
  inWorld(place: Vec3): Vec3;
  /** Says where the object's parent is, before `place`. A walk rides on a parent that moves, if it does not tilt. */
  setParent(position: Vec3, rotation: Quat): void;
  /**
   * Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk, unless
   * only its height has changed, or the walk was ordered since the last `solve`.
   */
  place(character: Character, position: Vec3, rotation: Quat): Status;
  /** Gives the rig's node at `index`, in model space, for the next `solve`. One that is left out follows its parent. */
  setNode(index: number, position: Vec3, rotation: Quat): void;
  /** Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next `solve`. */
  setShape(shape: number, weight: number): void;
  /** Puts the character's layers over what was given. `rig` is the one that this was made for. */
  solve(rig: Rig, character: Character): void;
  /** Where the rig's node at `index` is, in model space. A host needs it only if the rig `movesNode`. */
  position(index: number): Vec3;
  /** How the rig's node at `index` is turned, in model space. */
  rotation(index: number): Quat;
}

/**
 * Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.
 *
 * A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to take
 * its bone's rotation, and eyes and feet are exactly where the pose has them.
 */
export class Rig {
  /** Why the avatar cannot be used, or "". */
  readonly problem: string;
  /** 1, unless the file's numbers are evidently not metres. */
  readonly metresPerUnit: number;
  /** The avatar's build, which `Character._fit` takes. */
  readonly figure: Figure;
  /** The nodes that it drives. */
  readonly nodes: number[];
  readonly missingBones: string[];
  /** The channels that reach nothing. Those that take another route to the avatar are not among them. */
  readonly droppedChannels: string[];
  readonly unusedShapes: string[];
  /** What a user should know, a sentence each. */
  readonly notes: string[];
  /** What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log. */
  readonly summary: string;
  constructor(avatar: Avatar, map: RigMap);
  shapeCount(): number;
  drivesShape(shape: number): boolean;
  /** Whether the node at that index of `nodes` takes a translation as well as a rotation. */
  movesNode(index: number): boolean;
  /** `output` must have been made for this rig. It allocates nothing. */
  apply(pose: Pose, output: RigPose): void;
}

/** Does the work of `Rig._apply` only for the nodes that may have moved, for a host in which moving one is costly. */
export class RigChanges {
  /** The whole of the latest pose. Only read it. */
  readonly result: RigPose;
  /** Indices into the rig's `nodes`. The first `count` are those to move. */
  readonly moved: number[];
  readonly count: number;
  constructor(rig: Rig);
  /** `rig` is the one that this was made for, and the pose is of a character fitted to it. It allocates nothing. */
  take(rig: Rig, pose: Pose): void;
}

/** Which of an avatar's nodes and shapes stand for our bones and channels. It is stored as JSON, for users to edit. */
export class RigMap {
  static readonly VERSION: number;
  readonly bones: Link[];
  /** The shape that a channel drives one to one. A left and a right channel that name one shape drive half each. */
  readonly face: Link[];
  /** Shapes that a channel drives besides, each by a weight. */
  readonly approximated: Link[];
  /** The shapes of each expression that the avatar shows in its own way. */
  readonly expressions: Link[];
  /** How speech reaches the mouth: "visemes", "arkit", "jaw" or "none". If empty, the best that the map allows. */
  speech: string;
  /** Why `read` failed, or "". */
  readonly problem: string;
  /** Takes the place of what it held. See `problem` afterwards. */
  read(text: string): void;
  write(): string;
}

/** A pose in an avatar's own terms. Make one for each character, and have `Rig._apply` fill it each frame. */
export class RigPose {
  /** A weight from 0 to 1 for each of the avatar's shapes. */
  readonly weights: Float64Array;
  /** px, py, pz, qx, qy, qz, qw of each of the rig's `nodes`, relative to its parent, in the avatar's units. */
  readonly transforms: Float64Array;
  constructor(rig: Rig);
  translation(index: number): Vec3;
  rotation(index: number): Quat;
}

/** The values under one key of a Record. */
export class Entry {
  readonly numbers: number[];
  readonly texts: string[];
}

/**
 * One command as a scenario writes it, such as {"do": "gaze.look_at", "point": [0, 1.6, 2]}, for pages and
 * consoles. It also takes a flat personality profile, as `mien profile` writes one.
 */
export class JsonCommand {
  /** Why it could not be read or was refused, or "". */
  readonly problem: string;
  /** Such as "gaze.look_at", or "profile". */
  readonly name: string;
  /** Its arguments. The numbers of a list, at any depth, lie in a row. */
  readonly record: Record;
  constructor(text: string);
  run(character: Character): Status;
}

/**
 * Numbers as text, exactly and the same in every language: a short decimal where that is exact, and otherwise
 * hexadecimal floating point such as `0x1.921fb54442d18p1`, which C's strtod and Python's float.fromhex also read.
 */
export class NumberText {
  static format(value: number): string;
  /** Reads what `format` writes, and decimals of up to 15 digits. Anything else gives `fallback`. */
  static parse(text: string, fallback: number): number;
  /** Reads a decimal of any length, with or without an exponent, to about 14 digits. Anything else gives `fallback`. */
  static parseDecimal(text: string, fallback: number): number;
  /** The value of a hexadecimal digit, or 16 for any other character. */
  static digitOf(code: number): number;
  static codeOf(digit: number): number;
}

/**
 * Lists of numbers and texts under keys: a command's arguments, or a snapshot.
 *
 * One walk over some data serves both ways. While the record is being written, `number` and its kin store what they
 * are given and return it. After `beginReading` they return what was stored, and `finish` reports any mismatch.
 */
export class Record {
  readonly keys: string[];
  readonly entries: Entry[];
  readonly isReading: boolean;
  /** Why a clip given as text could not be read, or "". */
  readonly problem: string;
  beginReading(): void;
  /** Starts a key's values. When reading, it is false if there is no such key. */
  open(key: string): boolean;
  /** As `open`, but a missing key is a fault. */
  require(key: string): void;
  /** Whether the open key has values not yet read. */
  hasMore(): boolean;
  number(value: number): number;
  text(value: string): string;
  integer(value: number): number;
  /** A whole number from 0 up to, but not including, `count`. */
  choice(value: number, count: number): number;
  flag(value: boolean): boolean;
  /** Passes on the index at which a name was found. If it was not, that is a fault. */
  known(index: number): number;
  /** The first fault in reading. A key that nothing asked for is one too. */
  finish(): Status;
}

/**
 * A Record as text: a line for each key, with its numbers and then its texts in double quotes. Inside the quotes, a
 * backslash and two hexadecimal digits stand for a control character, a quote or a backslash.
 */
export class RecordText {
  /** The version of the snapshot format. */
  static readonly VERSION: number;
  static format(record: Record): string;
  /** Adds the lines of `text` to a record that is being written. False if one of them cannot be read. */
  static parse(text: string, record: Record): boolean;
  /** The text of a snapshot: its version, the record, and a checksum that shows if it has been cut or altered. */
  static seal(record: Record): string;
  /** Reads what `seal` wrote into an empty record. */
  static unseal(text: string, record: Record): Status;
}

/**
 * Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
 *
 * The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key"
 * VALUES`, an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the
 * self-check. `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the
 * SelfTest's report. After `start_recording`, `stop_recording` logs a scenario. `revive` restores a snapshot of
 * this moment, `markup IS_LENIENT "text"` logs what a Script makes of it, and `readouts` logs the character's
 * texts.
 *
 * ReplayModel has the steps for an avatar.
 */
export class Replay {
  /** The latest frame: its time, the face channels, then each bone in the world. */
  readonly values: Float64Array;
  constructor(script: string);
  /** Plays on to the next frame and puts it in `values`. False when there are no more. */
  nextFrame(): boolean;
  /** The refusals, events and snapshots so far, as the text of a Record. */
  log(): string;
}

/** Plays a short scene, so that a user can see whether an engine's build gives the same bits as every other. */
export class SelfTest {
  /** Eight hexadecimal digits from every number of 25 frames, in which a character walks, looks, smiles and speaks. */
  static hash(): string;
  /** Whether this build's hash is the one that Python got when the code was generated. */
  static passes(): boolean;
  /** One line for a log. */
  static report(): string;
}

/** One speech sound, timed in seconds from the start of its line. */
export class Phone {
  readonly symbol: string;
  readonly start: number;
  readonly end: number;
  constructor(symbol: string, start: number, end: number);
}

/**
 * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio
 * with the line, and report its clock to `sync`.
 *
 * Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts
 * the lines from 1, in the order in which they were given.
 */
export class SpeechController extends Controller {
  /** How widely the mouth moves. The lips still meet for p, b and m at any value. */
  articulation: number;
  /** How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. */
  latency: number;
  /** True from a line's start event until its end event. */
  readonly isSpeaking: boolean;
  /** Whether the line is held by `pause`. */
  readonly isPaused: boolean;
  /** Whether someone is speaking in the audio that it listens to. */
  readonly isVoiced: boolean;
  /** The symbols of the latest line or piece that the map lacks, each once. */
  readonly unknownPhones: string[];
  /** The alphabet that the latest line or piece was read in. */
  readonly alphabet: Alphabet;
  /** What the mouth shapes of the latest line or piece came from. */
  readonly source: SpeechSource;
  /** Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones. */
  say(utterance: Utterance): void;
  trySay(utterance: Utterance): Status;
  /**
   * As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0.
   * `language` is a code such as "en".
   */
  sayText(text: string, seconds?: number, language?: string): void;
  trySayText(text: string, seconds?: number, language?: string): Status;
  /** Starts a line when those before it have ended, or now if there are none. Up to 30 may wait. */
  queue(utterance: Utterance): void;
  tryQueue(utterance: Utterance): Status;
  /** Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least. */
  begin(): void;
  tryBegin(): Status;
  /**
   * Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any order,
   * and one that is late delays nothing. Once the line has been stopped, they are dropped.
   */
  append(utterance: Utterance): void;
  tryAppend(utterance: Utterance): Status;
  /**
   * Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs dry.
   * A `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least.
   */
  listen(sampleRate: number, microphone?: boolean): void;
  tryListen(sampleRate: number, microphone?: boolean): Status;
  /**
   * Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
   * microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate nothing.
   */
  hear(samples: Iterable<number>): void;
  tryHear(samples: number[]): Status;
  /** Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played. */
  finish(): void;
  tryFinish(): Status;
  /** Ends the line now, and those in the queue. The mouth is at rest within 0.2 s. */
  stop(): void;
  tryStop(): Status;
  /** Holds the line where it is, with the mouth at rest, until `resume`. */
  pause(): void;
  tryPause(): Status;
  /** Goes on from where `pause` held the line. */
  resume(): void;
  tryResume(): Status;
  /** Moves to a place in the line. Past its end, the line ends. */
  seek(seconds: number): void;
  trySeek(seconds: number): Status;
  /**
   * Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands still,
   * and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
   */
  sync(seconds: number): void;
  trySync(seconds: number): Status;
  /**
   * Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A `glide`
   * other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
   */
  mapPhone(phone: string, viseme: Viseme | string, language?: string, strength?: number, glide?: Viseme | string): void;
  tryMapPhone(phone: string, viseme: Viseme, language?: string, strength?: number, glide?: Viseme): Status;
  /** Forgets every `mapPhone`. */
  resetMap(): void;
  tryResetMap(): Status;
  /** Seconds into the current line, or 0 when there is none. */
  readonly position: number;
}

/** A line to speak. In a scenario, its fields are the keys of the command. */
export class Utterance {
  static readonly MOST_PHONES: number;
  static readonly LONGEST_SECONDS: number;
  /** Up to 200,000 phones within four hours. They are sorted by their starts, and each ends by the next. */
  readonly phones: Phone[];
  /** What the symbols are. */
  alphabet: Alphabet;
  /** A code such as "en" or "fr-CA", which picks the entries of the phone map that apply. */
  language: string;
  /** The length of its sound, or 0 if that is not known. The line lasts as long, and phones past it are cut. */
  audioSeconds: number;
  add(symbol: string, start: number, end: number): void;
  /** Whether it can be spoken as it is. Phones that only need sorting are OutOfOrder too. */
  validate(): Status;
}

/** Reads a line that a game is given as text: a baked `.utterance`, or MaryTTS's REALISED_DURATIONS. */
export class UtteranceFile {
  /** Version 2 added `markup` and `spoken`. A file without them is still written as version 1. */
  static readonly VERSION: number;
  /** The most characters that it reads. */
  static readonly LONGEST: number;
  /** Why it cannot be spoken, or "". */
  readonly problem: string;
  /** Empty if there is a problem. */
  readonly utterance: Utterance;
  /** What it says, if the file tells. */
  readonly text: string;
  /** Each word as it is written, with its start and end, if the file tells. */
  readonly words: Phone[];
  /** The line's script and its words' times, for the character's `perform`; or "" and none. */
  readonly markup: string;
  readonly spoken: Phone[];
  constructor(contents: string);
}

/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
export class StrideController extends Controller {
  /** The `walk._speed` at which the walk clip plays as it was made, or 0 if it has none. */
  readonly naturalSpeed: number;
}
