// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
#pragma once

#include "mien/behaviour/history.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Script;
class Mixer;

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

    /// The share of a long turn that it looks at its partner: 41% in people (Argyle). Presenters look more.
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

    /// Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move.
    Status address(Vec3 point) const;

private:
    friend class Dispatcher;
    friend class Snapshot;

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
    double thinking_gaze_ = 0.15;
    bool follow_sound_ = false;
    History history_;

    /// Sets each word's novelty, and remembers the words as said.
    void study(Script& script);
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;
};

}  // namespace mien
MIEN_EXACT_END
