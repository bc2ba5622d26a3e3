// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
#pragma once

#include "mien/behaviour/accents.hpp"
#include "mien/behaviour/attention.hpp"
#include "mien/behaviour/breath.hpp"
#include "mien/behaviour/delivery.hpp"
#include "mien/behaviour/feedback.hpp"
#include "mien/behaviour/history.hpp"
#include "mien/behaviour/moment.hpp"
#include "mien/behaviour/role.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class ConfidenceController;
class FaceController;
class GazeController;
class GestureController;
class Script;
class Mixer;
class SpeechController;

/// Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
///
/// It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze` and
/// `gesture` win over it.
class MIEN_CLASS_API BehaviourController final : public Controller {
public:
    /// Scales all of it. At 0 it only looks at its partner.
    double amount() const { return amount_; }
    Status set_amount(double value) {
        return detail::set_within<Status, double>(amount_, value, 0, 2);
    }

    /// The size of its nods on new information, and of the head's shifts between phrases.
    double nods() const { return nods_; }
    Status set_nods(double value) {
        return detail::set_within<Status, double>(nods_, value, 0, 2);
    }

    /// How far the brows rise on new information, questions and exclamations.
    double brows() const { return brows_; }
    Status set_brows(double value) {
        return detail::set_within<Status, double>(brows_, value, 0, 2);
    }

    /// How large the beats of its hands are; under 1, they are rarer too.
    double beats() const { return beats_; }
    Status set_beats(double value) {
        return detail::set_within<Status, double>(beats_, value, 0, 2);
    }

    /// How deeply it breathes in at pauses.
    double breaths() const { return breaths_; }
    Status set_breaths(double value) {
        return detail::set_within<Status, double>(breaths_, value, 0, 2);
    }

    /// Scales the share of time that it looks away from its partner.
    double looking_away() const { return looking_away_; }
    Status set_looking_away(double value) {
        return detail::set_within<Status, double>(looking_away_, value, 0, 2);
    }

    /// The size of its nods while it listens.
    double listener_nods() const { return listener_nods_; }
    Status set_listener_nods(double value) {
        return detail::set_within<Status, double>(listener_nods_, value, 0, 2);
    }

    /// How often it glances at points of interest while idle.
    double glances() const { return glances_; }
    Status set_glances(double value) {
        return detail::set_within<Status, double>(glances_, value, 0, 2);
    }

    /// The least time between two accents, which are the words that get a nod, the brows or a beat.
    double accent_gap() const { return accent_gap_; }
    Status set_accent_gap(double value) {
        return detail::set_within<Status, double>(accent_gap_, value, 0.4, 10);
    }

    /// The share of a long turn that it looks at its partner: 41% in people (Argyle).
    double speaking_gaze() const { return speaking_gaze_; }
    Status set_speaking_gaze(double value) {
        return detail::set_within<Status, double>(speaking_gaze_, value, 0, 1);
    }

    /// The share of time that it looks at its partner while listening: 75% in people (Argyle).
    double listening_gaze() const { return listening_gaze_; }
    Status set_listening_gaze(double value) {
        return detail::set_within<Status, double>(listening_gaze_, value, 0, 1);
    }

    /// The share of time that it looks at its partner while thinking. Tuned by eye.
    double thinking_gaze() const { return thinking_gaze_; }
    Status set_thinking_gaze(double value) {
        return detail::set_within<Status, double>(thinking_gaze_, value, 0, 1);
    }

    /// Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels.
    bool follow_sound() const { return follow_sound_; }
    void set_follow_sound(bool value) { follow_sound_ = value; }

    /// Its part in the conversation. A line that gets no behaviour leaves it idle.
    Role role() const { return role_; }

    /// Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move.
    Status address(Vec3 point);

    /// Listens, whenever it is not speaking: it mostly looks at its partner, and nods.
    Status listen();

    /// Thinks, until it next starts to speak: it mostly looks away.
    Status think();

    /// Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s.
    Status partner_pause();

    /// Ends the conversation: it has no partner, is idle, and forgets what has been said.
    Status dismiss();

    /// Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it.
    Status notice(std::string name, Vec3 point, double weight = 1.0);

private:
    friend class ActController;
    friend class Spots;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;

    /// Seconds for everything to come to rest, after which it costs nothing.
    static constexpr double kSettling = 8.0;

    /// It looks at its partner for this many seconds at the end of a turn.
    static constexpr double kHandover = 1.2;

    double amount_ = 1.0;
    double nods_ = 1.0;
    double brows_ = 1.0;
    double beats_ = 1.0;
    double breaths_ = 1.0;
    double looking_away_ = 1.0;
    double listener_nods_ = 1.0;
    double glances_ = 1.0;
    double accent_gap_ = 0.9;
    double speaking_gaze_ = 0.41;
    double listening_gaze_ = 0.75;
    double thinking_gaze_ = 0.24;
    History history_;
    Moment moment_;
    Accents accents_;
    Delivery delivery_;
    Breath breath_;
    Attention attention_;
    Feedback feedback_;

    /// When it last spoke, and when it last had anything to do.
    double spoke_ = Stage::kLongAgo;
    double busy_ = Stage::kLongAgo;

    /// How far a speaker's breathing has taken over from that at rest.
    double breath_held_ = 0.0;
    Role role_ = Role::Idle;

    /// Its role whenever it is not speaking.
    Role silent_role_ = Role::Idle;
    bool follow_sound_ = false;

    /// Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones` that
    /// are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its audio.
    Status accompany(const SpeechController& speech, const Array<Phone>& phones);

    /// Sets each word's novelty, and remembers the words as said.
    void study(Script& script);
    void direct(Stage& stage, const ActController& act, const SpeechController& speech,
        const ConfidenceController& confidence, GazeController& gaze, GestureController& gesture,
        const FaceController& face);
    void deliver(const ActController& act, const SpeechController& speech, const ConfidenceController& confidence,
        GestureController& gesture);

    /// Every accent gets a nod. The brows and the hands join in on some, and on every emphasis.
    void plan(const ConfidenceController& confidence, GestureController& gesture);
    void converse(const ActController& act, const SpeechController& speech, const ConfidenceController& confidence,
        GestureController& gesture);

    /// The share of its time that it should look away.
    double time_away(const ConfidenceController& confidence) const;

    /// What `amount`, `weight` and `mask` leave of a part that another controller moves for it.
    double share_of(int parts) const;

    /// A tag for the brows, or a strong expression, keeps them to itself.
    double freedom_of_brows(const ActController& act, const FaceController& face) const;
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
