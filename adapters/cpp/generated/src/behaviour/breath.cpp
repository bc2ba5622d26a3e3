// Generated from mien/behaviour/Breath.hx. Do not edit.
#include "mien/behaviour/breath.hpp"

#include "mien/behaviour/moment.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Breath::tick(const Moment& moment, double depth, double time) {
    const bool is_opening = moment.is_fresh() && moment.position() < 0.1 && !moment.is_pausing();
    const bool is_due = is_opening || (moment.is_pausing() && moment.pause_end() - moment.position() <= kLead);
    if (depth > 0.0 && is_due && time >= drawn_ + kSpacing)
        drawn_ = time;
    const bool is_drawing = time < drawn_ + 0.3;
    const double flow = detail::maximum(depth, 1.0) / (is_drawing ? 0.25 : 2.5);
    air_ = Scalar::approach(air_, is_drawing ? depth : 0.0, flow * Stage::kTick);
    lungs_.chase(air_, 20.0, Stage::kTick);
}

void Breath::apply(Mixer& mixer, double blend) const {
    const double full = Trig::kDegree * lungs_.at(blend);
    if (full == 0.0)
        return;
    mixer.rotate(Bone::Chest, Quat::slight(-2.2 * full, 0.0, 0.0));
    mixer.rotate(Bone::Neck, Quat::slight(1.6 * full, 0.0, 0.0));
    mixer.rotate(Bone::LeftShoulder, Quat::slight(0.0, 0.0, 3.5 * full));
    mixer.rotate(Bone::RightShoulder, Quat::slight(0.0, 0.0, -3.5 * full));
    mixer.rotate(Bone::LeftUpperArm, Quat::slight(0.0, 0.0, -3.0 * full));
    mixer.rotate(Bone::RightUpperArm, Quat::slight(0.0, 0.0, 3.0 * full));
}

}  // namespace mien
MIEN_EXACT_END
