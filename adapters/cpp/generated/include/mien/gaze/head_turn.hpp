// Generated from mien/gaze/HeadTurn.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/math/spring.hpp"
#include "mien/math/trig.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// What the neck and the torso add to a gaze shift. The limits are comfortable ones, tuned by eye.
class MIEN_CLASS_API HeadTurn {
public:
    /// Holds the head back behind the eyes: 139 ms for a shift of 10 degrees, 50 ms for one of 40.
    void lag_behind(double start, double shift);

    /// Moves toward a total turn of `wanted`.
    void tick(const Stage& stage, Angles wanted, bool use_neck, bool use_torso);

    /// The whole turn at the end of the tick.
    Angles total() const;
    void apply(Mixer& mixer, double blend) const;

private:
    friend class Snapshot;

    static constexpr double kNeckYaw = 70.0 * Trig::kDegree;
    static constexpr double kNeckPitch = 45.0 * Trig::kDegree;
    static constexpr double kTorsoYaw = 40.0 * Trig::kDegree;
    static constexpr double kTorsoPitch = 15.0 * Trig::kDegree;

    /// The torso joins in once the head must turn further than this.
    static constexpr double kEasyTurn = 35.0 * Trig::kDegree;

    /// With this rate the head has covered about 13% of a 50 degree shift when the eyes land.
    static constexpr double kNeckRate = 10.0;
    static constexpr double kTorsoRate = 5.0;

    /// How many seconds the torso starts after the head.
    static constexpr double kTorsoLag = 0.12;

    /// A goal that moves by less than this in a tick is moving smoothly.
    static constexpr double kSmooth = 8.0 * Trig::kDegree;

    Spring neck_yaw_;
    Spring neck_pitch_;
    Spring torso_yaw_;
    Spring torso_pitch_;
    Angles goal_ = Angles::kAhead;
    Angles torso_goal_ = Angles::kAhead;
    double neck_start_ = Stage::kLongAgo;
    double torso_start_ = Stage::kLongAgo;

    /// What the torso leaves, within the reach that the host's own head turn, `used`, leaves.
    Angles neck_goal(Angles used, bool use_neck) const;

    /// Never turns against `whole`, so the neck does not swing back while the torso is still unwinding.
    static double spare(double turn, double whole, double used, double limit);
    static double excess(double turn, double slack, double gain, double limit);
};

}  // namespace mien
MIEN_EXACT_END
