// Generated from mien/behaviour/Aversion.hx. Do not edit.
#pragma once

#include "mien/behaviour/role.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class RandomStream;

/// When the eyes leave a partner, where they go, and when they come back.
///
/// The lengths and the directions are those of Andrist, Mutlu and Gleicher 2013. The angles are tuned by eye.
class MIEN_CLASS_API Aversion {
public:
    bool is_away() const { return is_away_; }

    /// Counts the looks away.
    int count() const { return count_; }

    /// Takes up a new role. `share` is how much of its time it may look away.
    void enter(Role role, double share, double time, RandomStream& random);

    /// Alternates, so as to be away for `share` of the time.
    void wander(Role role, double share, double time, RandomStream& random);

    /// Looks at the partner as soon as it may, and stays a little.
    void attend(double time, RandomStream& random);

    /// Looks away as if searching for a word, and stays a little.
    void search(double time, RandomStream& random);

    /// Where to look, given that the eyes are at `eye`.
    Vec3 point(Vec3 eye, Vec3 partner) const;

private:
    friend class Snapshot;

    /// The mean seconds of a look away, in each Role. An idle one is tuned by eye.
    static constexpr Table<double, 4> kSeconds{{1.7, 1.14, 3.54, 1.96}};

    /// The share of turns that open with one, and how far into the turn that lasts.
    static constexpr double kOpeningChance = 0.73;
    static constexpr double kOpeningSeconds = 1.27;

    /// The eyes stay at least this long wherever they go.
    static constexpr double kShortestSpell = 0.6;

    /// The least mean length of a look at the partner, in seconds.
    static constexpr double kLeastContact = 1.1;

    /// What is left of this spell, in units of its mean, so that a new share counts at once.
    double left_ = 1.0;
    double changed_ = Stage::kLongAgo;
    double next_shift_ = 0.0;

    /// Where it looks, as tangents to the left of the partner and above.
    double across_ = 0.0;
    double up_ = 0.0;
    int count_ = 0;
    bool is_away_ = false;

    void come_back(double time, RandomStream& random);
    void leave(bool is_thought, double time, RandomStream& random);
};

}  // namespace mien
MIEN_EXACT_END
