// Generated from mien/behaviour/ConfidenceController.hx. Do not edit.
#pragma once

#include "mien/behaviour/cues.hpp"
#include "mien/behaviour/moment.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class Script;
class ScriptWord;
class Mixer;
class SpeechController;

/// Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is.
///
/// Each of the other settings is an effect at a level of 0, and shrinks in step to nothing at 1. They are tuned by eye.
class MIEN_CLASS_API ConfidenceController final : public Controller {
public:
    /// How sure it is, where no tag says. At 1 nothing shows.
    double level() const { return level_; }
    Status set_level(double value) {
        return detail::set_within<Status, double>(level_, value, 0, 1);
    }

    /// How much its words matter, where no tag says: slower, louder, with larger nods and more eye contact.
    double importance() const { return importance_; }
    Status set_importance(double value) {
        return detail::set_within<Status, double>(importance_, value, 0, 1);
    }

    /// How pressing its words are, where no tag says: faster and higher, with wide eyes and brisk gestures.
    double urgency() const { return urgency_; }
    Status set_urgency(double value) {
        return detail::set_within<Status, double>(urgency_, value, 0, 1);
    }

    /// The chance of a stumble, which is a filler or a silent hesitation, at the start of a sentence.
    double at_start() const { return at_start_; }
    Status set_at_start(double value) {
        return detail::set_within<Status, double>(at_start_, value, 0, 1);
    }

    /// The chance of a stumble before a preposition.
    double before_prepositions() const { return before_prepositions_; }
    Status set_before_prepositions(double value) {
        return detail::set_within<Status, double>(before_prepositions_, value, 0, 1);
    }

    /// The chance of a stumble before a verb.
    double before_verbs() const { return before_verbs_; }
    Status set_before_verbs(double value) {
        return detail::set_within<Status, double>(before_verbs_, value, 0, 1);
    }

    /// The chance of a stumble before a noun.
    double before_nouns() const { return before_nouns_; }
    Status set_before_nouns(double value) {
        return detail::set_within<Status, double>(before_nouns_, value, 0, 1);
    }

    /// The chance of a stumble before a name or a long noun, the first time that a text has it.
    double before_new_words() const { return before_new_words_; }
    Status set_before_new_words(double value) {
        return detail::set_within<Status, double>(before_new_words_, value, 0, 1);
    }

    /// The share of stumbles that are fillers, such as "um". The rest are silent.
    double filler_share() const { return filler_share_; }
    Status set_filler_share(double value) {
        return detail::set_within<Status, double>(filler_share_, value, 0, 1);
    }

    /// The mean length of a silent hesitation.
    double hesitation() const { return hesitation_; }
    Status set_hesitation(double value) {
        return detail::set_within<Status, double>(hesitation_, value, 0, 3);
    }

    /// The share of its speed that all speech loses.
    double slowing() const { return slowing_; }
    Status set_slowing(double value) {
        return detail::set_within<Status, double>(slowing_, value, 0, 0.5);
    }

    /// The share that the words on either side of a stumble lose as well.
    double stumble_slowing() const { return stumble_slowing_; }
    Status set_stumble_slowing(double value) {
        return detail::set_within<Status, double>(stumble_slowing_, value, 0, 0.5);
    }

    /// How far the head drops.
    double head_drop() const { return head_drop_; }
    Status set_head_drop(double value) {
        return detail::set_within<Status, double>(head_drop_, value, 0, 25);
    }

    /// How far the head tilts in a silent hesitation.
    double head_tilt() const { return head_tilt_; }
    Status set_head_tilt(double value) {
        return detail::set_within<Status, double>(head_tilt_, value, 0, 20);
    }

    /// The share of their size that automatic nods and beats lose.
    double nod_shrink() const { return nod_shrink_; }
    Status set_nod_shrink(double value) {
        return detail::set_within<Status, double>(nod_shrink_, value, 0, 1);
    }

    /// How many times as often it blinks in a silent hesitation. At other times the change is half as great.
    double blink_rate() const { return blink_rate_; }
    Status set_blink_rate(double value) {
        return detail::set_within<Status, double>(blink_rate_, value, 0.25, 5);
    }

    /// How many times as long those blinks last.
    double blink_length() const { return blink_length_; }
    Status set_blink_length(double value) {
        return detail::set_within<Status, double>(blink_length_, value, 0.5, 3);
    }

    /// How deeply it frowns during a filler.
    double frown() const { return frown_; }
    Status set_frown(double value) {
        return detail::set_within<Status, double>(frown_, value, 0, 1);
    }

    /// How fully it puffs its cheeks in a silent hesitation, which it does at most every 5 s.
    double cheek_puff() const { return cheek_puff_; }
    Status set_cheek_puff(double value) {
        return detail::set_within<Status, double>(cheek_puff_, value, 0, 1);
    }

    /// The strength of its anxious look, a blend of fear and anger.
    double anxiety() const { return anxiety_; }
    Status set_anxiety(double value) {
        return detail::set_within<Status, double>(anxiety_, value, 0, 1);
    }

    /// How much of its time in eye contact it loses, as a share.
    double gaze_avoidance() const { return gaze_avoidance_; }
    Status set_gaze_avoidance(double value) {
        return detail::set_within<Status, double>(gaze_avoidance_, value, 0, 1);
    }

private:
    friend class ActController;
    friend class BehaviourController;
    friend class Rewriter;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;

    /// Seconds for every cue to fade, after which it costs nothing.
    static constexpr double kSettling = 8.0;

    double level_ = 1.0;
    double importance_ = 0.0;
    double urgency_ = 0.0;
    double at_start_ = 0.9;
    double before_prepositions_ = 0.3;
    double before_verbs_ = 0.25;
    double before_nouns_ = 0.2;
    double before_new_words_ = 0.6;
    double filler_share_ = 0.55;
    double hesitation_ = 0.8;
    double slowing_ = 0.15;
    double stumble_slowing_ = 0.15;
    double head_drop_ = 10.0;
    double head_tilt_ = 9.0;
    double nod_shrink_ = 0.6;
    double blink_rate_ = 2.6;
    double blink_length_ = 1.8;
    double frown_ = 0.7;
    double cheek_puff_ = 0.7;
    double anxiety_ = 0.6;
    double gaze_avoidance_ = 0.4;

    /// One less the confidence; the importance; and the urgency: those of the word that it is at, or the settings'.
    double doubt_ = 0.0;
    double gravity_ = 0.0;
    double haste_ = 0.0;
    Moment moment_;
    Cues cues_;

    /// When it last had anything to show.
    double busy_ = Stage::kLongAgo;

    /// Gives a script its stumbles and its ways of speaking: the same for the same text, seed and settings.
    void rewrite(Script& script) const;
    double doubt_of(const ScriptWord& word) const;
    double importance_of(const ScriptWord& word) const;
    double urgency_of(const ScriptWord& word) const;
    void direct(Stage& stage, const ActController& act, const SpeechController& speech);
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
