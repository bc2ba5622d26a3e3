// Generated from mien/gesture/PointingArm.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/gesture/fingers.hpp"
#include "mien/gesture/gesture_phase.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class EventQueue;
class Mixer;

/// One arm of the point controller.
class MIEN_CLASS_API PointingArm {
public:
    explicit PointingArm(Side side);

    /// The natural seconds that it takes to come down.
    static constexpr double kRetraction = 0.8;

    PointPlan plan() const { return plan_; }
    GesturePhase phase() const { return phase_; }
    double start() const { return start_; }

    bool is_engaged() const;
    bool is_busy() const;

    /// Where to glance. For a target far behind, that is as far as the eyes go on the side that this arm goes round.
    Vec3 sight(const Stage& stage, Vec3 target) const;

    /// Whether `next` only moves the target of an open-ended point a little, as a host does that calls every frame.
    bool continues(const Stage& stage, PointPlan next) const;
    void begin(const Stage& stage, EventQueue& events, PointPlan next);
    void retract(double now);
    void retract_by(double until);
    void tick(const Stage& stage, EventQueue& events);
    double amount(double blend) const;

    /// How far to the left the chest should face for this arm to be comfortable.
    double twist(double blend) const;
    void apply(Mixer& mixer, Placement chest, double blend) const;

private:
    friend class Snapshot;

    /// An arm reaches behind by its own side, and across the body for all but the last 10 degrees.
    static constexpr double kMiddleYaw = 10.0 * Trig::kDegree;

    /// How far round from the chest's front an arm aims.
    static constexpr double kMostAcross = 120.0 * Trig::kDegree;
    static constexpr double kMostBehind = 140.0 * Trig::kDegree;

    /// Beyond this, gaze keeps to whichever side it was on.
    static constexpr double kFurthestGlance = 154.0 * Trig::kDegree;

    /// A bearing that changes by more than this in a tick has jumped, and the arm takes its time to follow.
    static constexpr double kJump = 6.0 * Trig::kDegree;

    /// On the standard body, the least distance that it aims at from the point between its shoulders.
    static constexpr double kNearest = 0.28;

    PointPlan plan_ = PointPlan::kNone;
    double start_ = Stage::kLongAgo;
    Fingers fingers_;

    /// How far the arm has been taken over, and how far it reaches rather than points.
    Glide glide_ = Glide(2);

    /// What the arm's bearing lacks of the target's, while it catches up.
    Glide lag_ = Glide(3);

    /// The target's yaw, pitch and nearness from between the shoulders, in the root's frame, mirrored.
    Vec3 bearing_ = Vec3::kZero;

    /// The same with the lag, at the two ends of the tick.
    Vec3 shown_ = Vec3::kZero;
    Vec3 shown_before_ = Vec3::kZero;

    /// The point between the shoulders, and the distance from it at which nearness is 1.
    Vec3 centre_ = Vec3::kZero;
    double range_ = kNearest;
    double pace_ = 1.0;
    GesturePhase phase_ = GesturePhase::Rest;
    Side side_;
    bool is_new_ = false;

    void follow(const Stage& stage);
    Vec3 lagging() const;
    void end(EventQueue& events, double now);
    Hand hand() const;

    /// From 0 to 1, as a pitch nears straight up or down, where yaw means nothing.
    static double steepness(double pitch);
};

}  // namespace mien
MIEN_EXACT_END
