// Generated from mien/stride/Excerpt.hx. Do not edit.
#pragma once

#include "mien/clips/clip.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Finds two steps in a clip, and plays them as a seamless loop. `phase` goes from 0 to 1 over them.
class MIEN_CLASS_API Excerpt {
public:
    double start() const { return start_; }
    double seconds() const { return seconds_; }

    /// `is_turn` says that the feet part in heading, and not in distance. A clip of just two steps is taken whole.
    void find(std::shared_ptr<const Clip> source, bool is_turn);
    bool drives(Bone bone) const;

    /// Whatever differs between the two ends is made up little by little over the whole loop.
    Quat rotation(Bone bone, double phase) const;

    /// As the clip has them, with their travel.
    Placement hips(double phase) const;

    /// Radians to the left that something faces. Its sideways axis tells that even when it points at the floor.
    static double heading_of(Quat rotation);

private:
    friend class Snapshot;

    /// A long take is searched this far, at this many samples a second.
    static constexpr double kLongest = 30.0;
    static constexpr double kRate = 30.0;
    static constexpr Table<Bone, 4> kLegs{{Bone::LeftUpperLeg, Bone::LeftLowerLeg, Bone::RightUpperLeg,
        Bone::RightLowerLeg}};

    double start_ = 0.0;
    double seconds_ = 0.0;
    std::shared_ptr<const Clip> clip_ = Clip::read("");

    /// The times at which the left foot overtakes the right.
    Array<double> find_passes(bool is_turn) const;
    double lead(double time, bool is_turn) const;

    /// From the hips.
    Placement ankle(Bone thigh, double time) const;

    /// In radians: how unlike the legs are at the two times, and how far a walk has veered between them.
    double mismatch(double early, double late, bool is_turn) const;
};

}  // namespace mien
MIEN_EXACT_END
