// Generated from mien/act/Take.hx. Do not edit.
#pragma once

#include "mien/act/deed.hpp"
#include "mien/markup/script.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A script on its line, and how far it has been played.
class MIEN_CLASS_API Take {
public:
    Script script;

    /// One for each of the script's marks.
    Array<Deed> deeds;

    /// The number of its line in `speech`.
    int line = 0;

    /// The event value of its first mark.
    int first_mark = 0;
    bool has_begun() const { return has_begun_; }

    /// The furthest that it has played since it last went back. It is under 0 while the line before plays.
    double reached() const { return reached_; }

    /// Times the marks and their deeds by the words.
    void schedule();

    /// Counts all before that place as done and all after it as not; but for a look or the like that spans it.
    void seek(double position);

    /// Follows a clock that may have jumped either way.
    void follow(double position);

    /// The next word that begins before the horizon, or -1.
    int take_word(double horizon);

    /// The next deed that must begin before the horizon, or -1.
    int take_deed(double horizon);

private:
    friend class ActInvariants;
    friend class Snapshot;

    /// No deed begins longer than this before its time.
    static constexpr double kLongestLead = 1.5;

    /// What the audio's clock has jumped past by more than this is left out.
    static constexpr double kTooLate = 0.5;

    /// A clock that steps back by less than this is only being corrected, and repeats nothing.
    static constexpr double kCorrection = 0.25;

    double reached_ = 0.0;
    int first_word_ = 0;
    int first_deed_ = 0;
    bool has_begun_ = false;
};

}  // namespace mien
MIEN_EXACT_END
