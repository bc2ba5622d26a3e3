// Generated from mien/behaviour/Accents.hx. Do not edit.
#pragma once

#include "mien/behaviour/stress.hpp"
#include "mien/behaviour/stresses.hpp"
#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class Moment;
class SpeechController;

/// Chooses the few stressed syllables that get an accent, early enough for a hand to get there.
class MIEN_CLASS_API Accents {
public:
    Stresses stresses;

    /// The latest choice.
    Stress chosen() const { return chosen_; }

    /// Judges the line anew from where it is.
    void rewind();

    /// Returns whether it has made a new choice, at least `gap` seconds after the last unless that is an emphasis.
    bool choose(const Moment& moment, const ActController& act, const SpeechController& speech, double time,
        double gap);

private:
    friend class Snapshot;

    /// How many seconds ahead it chooses.
    static constexpr double kNotice = 0.6;

    /// After this many seconds with no accent, a lesser word will do.
    static constexpr double kLull = 2.2;

    Stress chosen_{0.0, 0.0, 0.0};

    /// The character's time at which that sounds.
    double chosen_time_ = Stage::kLongAgo;
    double searched_ = 0.0;

    /// The next stress to judge; or, for audio, how many seconds have been searched.
    int next_ = 0;

    /// Whether taking this one would shut out a better one that follows.
    bool is_outweighed(Stress stress, double gap, const Moment& moment, const ActController& act,
        const SpeechController& speech) const;

    /// Audio that waits to be played is searched ahead. A microphone's stresses are known only as they pass.
    bool listen(const Moment& moment, const SpeechController& speech, double time, double gap);
};

}  // namespace mien
MIEN_EXACT_END
