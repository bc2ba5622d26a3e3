// Generated from mien/behaviour/Delivery.hx. Do not edit.
#include "mien/behaviour/delivery.hpp"

#include "mien/control/status.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Delivery::is_waiting() const {
    return nod_ + lift_ > 0.0;
}

void Delivery::expect(double nod_size, double brow_size) {
    nod_ = nod_size;
    lift_ = brow_size;
}

void Delivery::release(Stress stress, double position, double time, GestureController& gesture) {
    const double wait = stress.time - position;
    if (nod_ > 0.0 && wait <= GestureController::lead_of(Move::Nod) + Stage::kTick) {
        gesture.suggest(Move::Nod, Hand::Auto, nod_, time + detail::maximum(wait, kQuickestNod));
        nod_ = 0.0;
    }
    if (lift_ > 0.0 && wait <= kBrowLead) {
        raise(lift_, time, Scalar::clamp(0.5 * (stress.time + stress.end) - position, kBrowLead + 0.05, 0.6));
        lift_ = 0.0;
    }
}

void Delivery::raise(double size, double time, double seconds) {
    brow_goal_ = time < brow_end_ ? detail::maximum(brow_goal_, size) : size;
    brow_end_ = detail::maximum(brow_end_, time + seconds);
}

void Delivery::shift(double time, RandomStream& random) {
    if (time < shifted_ + 1.2)
        return;
    shifted_ = time;
    turn_goal_ = random.between(-3.0, 3.0);
    tilt_goal_ = Scalar::signed_value(random.between(-1.0, 3.0), -tilt_goal_);
}

void Delivery::tick(double time, double brow_share, double head_share) {
    const double goal = time < brow_end_ ? detail::minimum(brow_goal_ * brow_share, 0.95) : 0.0;
    brow_.chase(goal, goal > brow_.value() ? 20.0 : 9.0, Stage::kTick);
    turn_.chase(turn_goal_ * head_share, 5.0, Stage::kTick);
    tilt_.chase(tilt_goal_ * head_share, 5.0, Stage::kTick);
}

void Delivery::apply(Mixer& mixer, double blend) const {
    const double raised = Scalar::clamp(brow_.at(blend), 0.0, 1.0);
    if (raised > 0.0) {
        mixer.set_channel(Channel::BrowInnerUp, 1.0, 0.8 * raised);
        mixer.set_channel(Channel::BrowOuterUpLeft, 1.0, raised);
        mixer.set_channel(Channel::BrowOuterUpRight, 1.0, 0.9 * raised);
    }
    if (turn_.at(blend) != 0.0 || tilt_.at(blend) != 0.0)
        mixer.rotate(Bone::Head, Quat::slight(0.0, Trig::kDegree * turn_.at(blend), Trig::kDegree * tilt_.at(blend)));
}

}  // namespace mien
MIEN_EXACT_END
