// Generated from mien/emotion/Posture.hx. Do not edit.
#pragma once

#include "mien/math/spring.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class GazeController;
class Mixer;

/// How the spine, the shoulders, the head and the eyes are held: the first columns of `Bearing`.
class MIEN_CLASS_API Posture {
public:
    Posture();

    static constexpr int kCount = 8;

    /// Whether it changes nothing.
    bool is_plain() const { return is_plain_; }

    /// `goals` are in degrees.
    void step(const Array<double>& goals, const Stage& stage, const GazeController& gaze);
    void apply(double blend, Mixer& mixer) const;

private:
    friend class EmotionInvariants;
    friend class Snapshot;

    /// A body takes half a second to follow a face, and the eyes a quarter.
    static constexpr double kBodyRate = 9.0;
    static constexpr double kEyeRate = 19.0;

    Array<Spring> angles_;
    double eye_range_ = 0.0;
    double full_look_ = 1.0;
    bool is_plain_ = true;

    /// A bone with no turn stays the host's.
    static void turn(Mixer& mixer, Bone bone, double x, double y, double z);
};

}  // namespace mien
MIEN_EXACT_END
