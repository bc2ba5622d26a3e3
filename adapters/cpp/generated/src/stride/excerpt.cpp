// Generated from mien/stride/Excerpt.hx. Do not edit.
#include "mien/stride/excerpt.hpp"

#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Excerpt::find(std::shared_ptr<const Clip> source, bool is_turn) {
    clip_ = source;
    start_ = 0.0;
    seconds_ = clip_->duration();
    Array<double> passes = find_passes(is_turn);
    double least = Vec3::kReach;
    for (int i = 1; i < passes.size(); i++) {
        const double cost = mismatch(passes[i - 1], passes[i], is_turn);
        if (cost < least) {
            least = cost;
            start_ = passes[i - 1];
            seconds_ = passes[i] - start_;
        }
    }
}

bool Excerpt::drives(Bone bone) const {
    return clip_->drives(bone);
}

Quat Excerpt::rotation(Bone bone, double phase) const {
    const Quat gap = clip_->rotation(bone, start_ + seconds_).inverse().times(clip_->rotation(bone, start_));
    return clip_->rotation(bone, start_ + phase * seconds_).times(Quat::kIdentity.blend(gap, phase));
}

Placement Excerpt::hips(double phase) const {
    return Placement{clip_->hips(start_ + phase * seconds_), clip_->rotation(Bone::Hips, start_ + phase * seconds_)};
}

double Excerpt::heading_of(Quat rotation) {
    return rotation.rotate(Vec3::kLeft).cross(Vec3{0.0, 1.0, 0.0}).yaw();
}

Array<double> Excerpt::find_passes(bool is_turn) const {
    Array<double> leads;
    for (int i = 0; i < detail::to_int(detail::minimum(clip_->duration(), kLongest) * kRate) + 1; i++)
        leads.push(lead(i / kRate, is_turn));
    double low = leads[0];
    double high = leads[0];
    for (const double value : leads) {
        low = detail::minimum(low, value);
        high = detail::maximum(high, value);
    }
    const double middle = 0.5 * (low + high);
    Array<double> passes;
    bool was_behind = false;
    for (int i = 1; i < leads.size(); i++) {
        was_behind = was_behind || leads[i - 1] < middle - 0.2 * (high - low);
        if (was_behind && leads[i] > middle) {
            passes.push((i - 1 + Scalar::ramp(middle, leads[i - 1], leads[i])) / kRate);
            was_behind = false;
        }
    }
    return passes;
}

double Excerpt::lead(double time, bool is_turn) const {
    const Placement left = ankle(Bone::LeftUpperLeg, time);
    const Placement right = ankle(Bone::RightUpperLeg, time);
    return is_turn ? Trig::wrap(heading_of(left.rotation) - heading_of(right.rotation))
        : left.position.z - right.position.z;
}

Placement Excerpt::ankle(Bone thigh, double time) const {
    Placement joint = Placement::kOrigin;
    for (int link = 0; link < 3; link++)
        joint = joint.child(Skeleton::kOffsets[static_cast<int>(thigh) + link],
            clip_->rotation(static_cast<Bone>(static_cast<int>(thigh) + link), time));
    return joint;
}

double Excerpt::mismatch(double early, double late, bool is_turn) const {
    const double veer = heading_of(clip_->rotation(Bone::Hips, late)) - heading_of(clip_->rotation(Bone::Hips, early));
    double sum = is_turn ? 0.0 : std::fabs(Trig::wrap(veer));
    for (const Bone bone : kLegs)
        sum += 2.0 * Trig::acos(detail::minimum(1.0,
            std::fabs(clip_->rotation(bone, early).dot(clip_->rotation(bone, late)))));

    // Two steps that take this long have a stand between them.
    return sum + detail::maximum(0.0, late - early - 2.0);
}

}  // namespace mien
MIEN_EXACT_END
