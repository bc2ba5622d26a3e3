// Generated from mien/generated/Character.hx. Do not edit.
#pragma once

#include "mien/act/act_controller.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/idle_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/guests.hpp"
#include "mien/control/layer.hpp"
#include "mien/control/lod_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/blink_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/motion_event.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/script/tape.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/stride/stride_controller.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Controller;
class Pose;
class Rig;
class Record;

/// A virtual human. Give its controllers commands, advance its time, and read its pose.
///
/// The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
class MIEN_CLASS_API Character {
public:
    /// The same seed gives the same blinks and sway in every language.
    explicit Character(int seed = 0);

    /// Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
    ActController act;

    /// The pose from the host's own animation and navigation, which every other layer builds on.
    HostController host;

    /// Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
    LodController lod;

    /// Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
    BehaviourController behaviour;

    /// Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
    ConfidenceController confidence;

    /// Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
    /// eye.
    IdleController idle;

    /// Plays recorded clips and holds poses, on the whole body or on parts of it.
    ClipsController clips;

    /// Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same.
    StrideController stride;

    /// Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.
    WalkController walk;

    /// Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
    /// feedback.
    BmlController bml;

    /// Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
    EmotionController emotion;

    /// Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
    GestureController gesture;

    /// Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
    GazeController gaze;

    /// Points at or reaches for a place in the world. The eyes get there first, and then go back.
    PointController point;

    /// Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it.
    FaceController face;

    /// Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
    /// audio with the line, and report its clock to `sync`.
    SpeechController speech;

    /// Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
    BlinkController blink;

    /// True from `start_recording` until `stop_recording`, or until the recording is full.
    bool is_recording() const { return is_recording_; }

    /// The key at fault, if the latest `restore` was refused for one; or "".
    const std::string& refused_key() const { return refused_key_; }

    /// Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit.
    Status advance_to(double seconds);

    /// Moves on by some seconds. Sums of steps round, so use `advance_to` where the bits must match.
    Status advance(double seconds);

    /// Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is refused.
    Status fit(const Rig& rig);

    /// Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and `name`
    /// seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
    Status add(std::string name, Layer layer, std::shared_ptr<Controller> controller);

    /// Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
    /// tone of its emotion. Preparing that again changes nothing.
    Status prepare(std::string text);

    /// Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
    /// voice or aligner. With none, the times are estimated.
    Status perform(std::string text, const Array<Phone>& words);

    /// Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
    /// `language` is a code such as "en".
    Status say(std::string text, double seconds = 0.0, std::string language = "");

    /// Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones` that
    /// are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its audio.
    Status accompany(const Array<Phone>& phones);

    /// Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
    /// clips it turns in plain steps. With no names at all, it walks without clips again.
    Status walk_with(std::string walk_value = "", std::string left = "", std::string right = "");

    /// Schedules the blocks in a text, to start with the next frame unless their composition says otherwise.
    Status realize(std::string text);

    /// Computes the pose now, with every command so far. The same object is filled and returned each time.
    const Pose& pose() const;

    /// Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32.
    MotionEvent next_event();

    /// Its whole state as text, which `restore` continues from in any language.
    std::string snapshot();

    /// Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips.
    Status restore(std::string text);

    /// Notes its state now, and from here on each command, host sample and change of a setting, for up to four hours or
    /// 30 million characters. `fit` and `restore` start the recording afresh.
    void start_recording();

    /// Ends the recording, and returns it as the text of a scenario, which `mien run` plays. With none, it is "".
    std::string stop_recording();

    /// Seconds since it was made. Commands take effect at this time.
    double time() const;

private:
    friend class Poser;
    friend class Recorder;

    mutable std::string refused_key_;
    Stage stage_;
    mutable Mixer mixer_;

    /// That of its figure, once it has been fitted or restored.
    mutable double fingerprint_ = 0.0;
    Guests guests_;
    mutable Array<Tape> tapes_;
    int seed_;
    mutable bool is_recording_ = false;

    void refit_mixer() const;
    void mix_layers(Mixer& into) const;

    /// Gathers what the controllers have noted, and turns their tapes on or off.
    void wind_tapes(bool is_on);
    void set_clocks(double seconds);
    void archive(Record& record);

    friend struct detail::Prefetcher;
};

}  // namespace mien
MIEN_EXACT_END
