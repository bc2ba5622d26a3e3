// Generated from mien/emotion/EmotionController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/emotion/bearing.hpp"
#include "mien/emotion/mixture.hpp"
#include "mien/emotion/posture.hpp"
#include "mien/face/feelings.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class FaceController;
class GazeController;
class Mixer;

/// Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.
///
/// An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy, angry,
/// annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and sleeping.
class MIEN_CLASS_API EmotionController final : public Controller {
public:
    /// The pleasure that it returns to: from miserable to delighted.
    double mood_pleasure() const { return mood_pleasure_; }
    Status set_mood_pleasure(double value) {
        return detail::set_within<Status, double>(mood_pleasure_, value, -1, 1);
    }

    /// The arousal that it returns to: from asleep to frantic.
    double mood_arousal() const { return mood_arousal_; }
    Status set_mood_arousal(double value) {
        return detail::set_within<Status, double>(mood_arousal_, value, -1, 1);
    }

    /// The dominance that it returns to: from helpless to in command.
    double mood_dominance() const { return mood_dominance_; }
    Status set_mood_dominance(double value) {
        return detail::set_within<Status, double>(mood_dominance_, value, -1, 1);
    }

    /// Scales each impulse.
    double sensitivity() const { return sensitivity_; }
    Status set_sensitivity(double value) {
        return detail::set_within<Status, double>(sensitivity_, value, 0, 3);
    }

    /// An impulse no longer than this, once scaled, is shrugged off.
    double tolerance() const { return tolerance_; }
    Status set_tolerance(double value) {
        return detail::set_within<Status, double>(tolerance_, value, 0, 1);
    }

    /// An emotion weaker than this is felt, but neither shown nor named.
    double threshold() const { return threshold_; }
    Status set_threshold(double value) {
        return detail::set_within<Status, double>(threshold_, value, 0, 0.9);
    }

    /// How long a change takes when arousal rises.
    double fast_transition() const { return fast_transition_; }
    Status set_fast_transition(double value) {
        return detail::set_within<Status, double>(fast_transition_, value, 0.1, 10);
    }

    /// How long any other change takes.
    double slow_transition() const { return slow_transition_; }
    Status set_slow_transition(double value) {
        return detail::set_within<Status, double>(slow_transition_, value, 0.1, 10);
    }

    /// How long an emotion is held once it has risen.
    double sustain() const { return sustain_; }
    Status set_sustain(double value) {
        return detail::set_within<Status, double>(sustain_, value, 0, 120);
    }

    /// How long it then takes to return to the mood.
    double decay() const { return decay_; }
    Status set_decay(double value) {
        return detail::set_within<Status, double>(decay_, value, 0, 120);
    }

    /// How much it shows in the face.
    double face_amount() const { return face_amount_; }
    Status set_face_amount(double value) {
        return detail::set_within<Status, double>(face_amount_, value, 0, 1);
    }

    /// How much it shows in the spine, the shoulders, the head and the eyes' direction.
    double posture_amount() const { return posture_amount_; }
    Status set_posture_amount(double value) {
        return detail::set_within<Status, double>(posture_amount_, value, 0, 1.5);
    }

    /// How much it shows in the gait, the gestures, the blinks and the breath.
    double manner_amount() const { return manner_amount_; }
    Status set_manner_amount(double value) {
        return detail::set_within<Status, double>(manner_amount_, value, 0, 1);
    }

    /// How much it shows in the voice's factors.
    double voice_amount() const { return voice_amount_; }
    Status set_voice_amount(double value) {
        return detail::set_within<Status, double>(voice_amount_, value, 0, 2);
    }

    /// From -1 to 1.
    double pleasure() const { return pleasure_; }

    /// From -1 to 1.
    double arousal() const { return arousal_; }

    /// From -1 to 1.
    double dominance() const { return dominance_; }

    /// Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`.
    Status feel(const std::string& name, double strength = 1.0, double seconds = 0.0);

    /// Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis.
    Status impulse(double pleasure = 0.0, double arousal = 0.0, double dominance = 0.0);

    /// Returns to the mood now.
    Status calm();

    /// Every name that `feel` takes: the twelve, then the face's seven basic ones, and "neutral".
    Array<std::string> emotions() const;

    /// The strongest of the twelve in what it feels, or "neutral".
    std::string name() const;

    /// A factor for the voice's speed. Like the other two, it is that of the emotion being reached.
    double voice_rate() const;

    /// A factor for the voice's frequency.
    double voice_pitch() const;

    /// A factor for the voice's amplitude.
    double voice_volume() const;

private:
    friend class ActController;
    friend class Director;
    friend class Tone;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;

    /// Its `name` has changed. The value is the new name's place in `emotions`.
    static constexpr int kChange = 0;

    /// Another emotion takes the name only when it is this many times as strong, so that the name cannot chatter.
    static constexpr double kNameMargin = 1.2;

    /// Seconds for the mood's face to give way to an explicit expression, and to come back.
    static constexpr double kYielding = 0.3;

    /// An explicit expression has the face to itself from this level up.
    static constexpr double kWinningLevel = 0.1;

    double mood_pleasure_ = 0.0;
    double mood_arousal_ = 0.0;
    double mood_dominance_ = 0.0;
    double sensitivity_ = 1.0;
    double tolerance_ = 0.0;
    double threshold_ = 0.1;
    double fast_transition_ = 0.4;
    double slow_transition_ = 1.2;
    double sustain_ = 4.0;
    double decay_ = 6.0;
    double face_amount_ = 1.0;
    double posture_amount_ = 1.0;
    double manner_amount_ = 1.0;
    double voice_amount_ = 1.0;
    double pleasure_ = 0.0;
    double arousal_ = 0.0;
    double dominance_ = 0.0;

    /// The latest emotion, and when it begins and ends its return to the mood.
    Vec3 stirred_ = Vec3::kZero;
    double release_ = Stage::kLongAgo;
    double end_ = Stage::kLongAgo;

    /// How much of each of the twelve shows.
    Array<double> shares_ = Array<double>::zeros(Feelings::kCount);

    /// How far the mood's face has given way to explicit expressions.
    double yielded_ = 0.0;
    Posture posture_;
    mutable Array<double> bearing_ = Array<double>::zeros(Bearing::kVoiceRate);

    /// A place in `Feelings.kNames`, or -1.
    int named_ = -1;

    /// Whether arousal was rising when the present change began.
    bool is_quick_ = false;
    bool is_at_rest_ = true;

    /// An index for `stir`, or -1.
    int index_of(const std::string& emotion) const;

    /// As `feel`, with the name looked up already.
    void stir(int index, double strength, double seconds = 0.0);
    void reach(Vec3 point, double seconds);
    double transition() const;

    /// Where the state is heading now.
    Vec3 goal() const;

    static double on_axis(double value);

    /// A line is synthesized whole before it is spoken, so it cannot wait for the transition.
    double voice_factor(int column) const;
    void direct(Stage& stage, FaceController& face, const GazeController& gaze);

    /// Takes the state and the shares a tick further. Returns whether anything is felt.
    bool move();

    /// Fast and then slow, closing a gap of 1 in 1 / `pace` ticks.
    static double ease(double value, double wanted, double pace);

    void rename(Mixture mixture);
    double explicit_level(const FaceController& face) const;

    /// Fills `bearing` from the shares. The head and the eyes belong to the face, and have only its `room`.
    void gather(double room) const;
    void colour(Stage& stage) const;
    double factor(int column) const;

    /// The face comes after gaze, too late to turn the head, so explicit expressions' attitudes are taken here.
    void add_attitudes(const FaceController& face) const;
    void tick(Stage& stage) override;
    double visibility(const Stage& stage) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
