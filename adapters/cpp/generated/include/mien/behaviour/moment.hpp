// Generated from mien/behaviour/Moment.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class SpeechController;

/// Where the character is in its line on this tick, whether that line is a script, timed phones or audio.
class MIEN_CLASS_API Moment {
public:
    bool is_speaking() const { return is_speaking_; }
    bool is_scripted() const { return is_scripted_; }

    /// Whether the line has just begun, resumed or jumped.
    bool is_fresh() const { return is_fresh_; }

    /// Whether it is in a pause that speech will follow.
    bool is_pausing() const { return is_pausing_; }

    /// The line's number, as speech counts them.
    int line() const { return line_; }

    /// The script's word that is sounding or comes next; or else its last.
    int word() const { return word_; }

    /// Seconds into the line; and where the pause starts and ends.
    double position() const { return position_; }
    double pause_start() const { return pause_start_; }
    double pause_end() const { return pause_end_; }

    void update(const ActController& act, const SpeechController& speech, double time);

    /// Seconds until it stops speaking, which is far off while more may come.
    double remaining(const SpeechController& speech) const;

    /// Whether a filler sounds, or is about to.
    bool is_filling(const ActController& act) const;

    /// Whether it is in a silence that confidence put there.
    bool is_hesitating(const ActController& act) const;

    /// Whether it is in a long pause within a sentence, other than one that ends a filler.
    bool is_interrupted(const ActController& act) const;

    /// The word that ends a question or an exclamation, if it sounds now or within `lead` seconds; or -1.
    int climax(const ActController& act, double lead) const;

private:
    friend class Snapshot;

    static constexpr double kUnknown = 1000000000.0;

    /// A silence must be this long to be a pause, and not the closure of a consonant.
    static constexpr double kShortestPause = 0.15;

    double position_ = 0.0;
    double pause_start_ = 0.0;
    double pause_end_ = 0.0;
    int line_ = 0;
    int word_ = 0;
    bool is_speaking_ = false;
    bool is_scripted_ = false;
    bool is_fresh_ = false;
    bool is_pausing_ = false;

    void find_word(const ActController& act);
    void find_sound(const SpeechController& speech);

    /// Live audio does not say when a pause will end, so each is taken to last a little longer.
    void find_silence(const SpeechController& speech);
    void set_pause(double start, double end);
};

}  // namespace mien
MIEN_EXACT_END
