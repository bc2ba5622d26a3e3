// Generated from mien/stride/Cycle.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/stride/excerpt.hpp"
#include "mien/stride/tread.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Clip;
class Mixer;

/// Two steps of a walk or of a turn, on the spot, whether or not their clip travels.
///
/// Cycles keep time with each other by `steps`, which is 0 when the left foot lifts, 1 when the right does, and so on.
class MIEN_CLASS_API Cycle {
public:
    /// 1 for a turn to the left, -1 for one to the right, and 0 for a walk.
    double turn() const { return turn_; }

    /// Metres that it travels, or radians that it turns.
    double length() const { return length_; }
    Excerpt excerpt;

    /// The left foot, then the right.
    Array<Tread> treads;

    /// Call it once. Until then, `length` is 0.
    void measure(std::shared_ptr<const Clip> clip, double way);

    /// Whether each foot in turn lifts and goes the right way.
    bool is_usable() const;

    /// The share of the cycle from one foot's lifting to the other's.
    double span(int foot) const;
    double phase_at(double steps) const;

    /// Takes all but the legs `amount` of the way to the cycle. What a clip is playing on the arms stays.
    void pose(Mixer& mixer, double steps, double amount) const;

private:
    friend class Snapshot;
    friend class StrideInvariants;

    static constexpr int kSamples = 48;

    double turn_ = 0.0;
    double length_ = 0.0;
    Array<Placement> hips_;

    /// Fills `hips`, less the even part of their travel and turning. Returns how far they turned, to the left.
    double hold_in_place();
};

}  // namespace mien
MIEN_EXACT_END
