// Generated from mien/bml/BmlController.hx. Do not edit.
#pragma once

#include "mien/bml/bml_plan.hpp"
#include "mien/bml/bml_player.hpp"
#include "mien/bml/bml_voice.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class BehaviourController;
class BmlBehaviour;
class BmlDocument;
class WalkController;
class ClipsController;
class Stage;
class FaceController;
class GazeController;
class GestureController;
class PointController;
class Mixer;
class SpeechController;

/// Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
/// feedback.
///
/// Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks from 1,
/// and `collect` gives the XML of each. Switched off, it keeps time and begins nothing.
class MIEN_CLASS_API BmlController final : public Controller {
public:
    /// The text of each speech in the BML last given to `read`.
    const Array<std::string>& speeches() const { return speeches_; }
    Array<std::string>& speeches() { return speeches_; }

    /// The messages that `collect` took, each as the standard's XML.
    const Array<std::string>& feedback() const { return feedback_; }
    Array<std::string>& feedback() { return feedback_; }

    /// Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`.
    Status read(std::string text);

    /// Gives the next `realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or both,
    /// as rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known.
    Status voice(int index, const Array<Phone>& phones, const Array<Phone>& words, Alphabet alphabet = Alphabet::Auto,
        std::string language = "", double seconds = 0.0);

    /// Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more.
    Status collect();

    /// Whether a block is playing or waiting.
    bool is_realizing() const;

    /// The first warning about the latest BML that it was given, with its line and column; or "".
    std::string problem() const;

private:
    friend class BmlInvariants;
    friend class Character;
    friend class Snapshot;

    /// A block has been scheduled.
    static constexpr int kPrediction = 0;

    /// A block has begun.
    static constexpr int kBlockStart = 1;

    /// A behaviour has reached a sync point.
    static constexpr int kSyncPoint = 2;

    /// A block is over, or has been replaced.
    static constexpr int kBlockEnd = 3;

    /// Something cannot be done as it was asked for: see `problem`.
    static constexpr int kWarning = 4;

    /// A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none.
    static constexpr int kSpeech = 5;
    static constexpr int kMostVoices = 1024;

    Array<std::string> speeches_;
    Array<std::string> feedback_;
    detail::Rare<BmlPlan> plan_;
    detail::Rare<BmlPlayer> player_;
    Array<BmlVoice> voices_;
    int voice_count_ = 0;

    /// Schedules the blocks in a text, to start with the next frame unless their composition says otherwise.
    Status realize(const Stage& stage, const ActController& act, const BehaviourController& manners,
        SpeechController& speech, const FaceController& face, GazeController& gaze, GestureController& gesture,
        PointController& point, WalkController& walk, ClipsController& clips, std::string text);
    void make_room();
    void read_speech(BmlBehaviour& behaviour, const BmlDocument& document, int index, SpeechController& speech) const;
    void direct(Stage& stage, const ActController& act, const BehaviourController& manners, SpeechController& speech,
        GazeController& gaze, GestureController& gesture, PointController& point, WalkController& walk,
        ClipsController& clips);
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
