// Generated from mien/stride/Tread.hx. Do not edit.
#include "mien/stride/tread.hpp"

#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/stride/excerpt.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Tread::measure(const Excerpt& excerpt, const Array<Placement>& hips, Bone thigh, double turn) {
    Array<double> headings;
    const double samples = hips.size() - 1.0;
    for (int i = 0; i < hips.size(); i++) {
        Placement ankle = hips[i];
        for (int link = 0; link < 3; link++)
            ankle = ankle.child(Skeleton::kOffsets[static_cast<int>(thigh) + link],
                excerpt.rotation(static_cast<Bone>(static_cast<int>(thigh) + link), i / samples));
        const double heading = Excerpt::heading_of(ankle.rotation);
        const Vec3 toes = Vec3::from_angles(heading, 0.0);
        const double pitch = Trig::atan2(-ankle.rotation.forward().y, ankle.rotation.forward().dot(toes));
        const Vec3 ball = ankle.to_world(Skeleton::kOffsets[static_cast<int>(thigh) + 3]).minus(rocking(heading,
            pitch));
        prints_.push(ball.with_y(ball.y - kSole));
        pitches_.push(pitch);
        headings.push(heading);
        leads_.push(turn == 0.0 ? ball.z : turn * heading);
    }
    find_swing();
    const double planted = lift_ + swing_ + 0.35 * (1.0 - swing_);
    floor_ = print(planted).y;
    splay_ = Scalar::clamp(sample(headings, planted), -0.5, 0.5);

    // Skeletons differ by some degrees in what they call a flat foot.
    pitch_bias_ = Scalar::clamp(sample(pitches_, planted), -0.2, 0.2);
}

Vec3 Tread::rocking(double heading, double pitch) {
    if (pitch >= 0.0)
        return Vec3::kZero;
    return Vec3::from_angles(heading, -pitch).minus(Vec3::from_angles(heading, 0.0)).scaled(kHeel);
}

Vec3 Tread::print(double phase) const {
    const double place = (phase - std::floor(phase)) * (prints_.size() - 1);
    const int index = detail::to_int(detail::minimum(place, prints_.size() - 2.0));
    return prints_[index].lerp(prints_[index + 1], place - index);
}

double Tread::pitch(double phase) const {
    return sample(pitches_, phase) - pitch_bias_;
}

double Tread::travel(double t) const {
    const double gained = sample(leads_, lift_ + t * swing_) - sample(leads_, lift_) + length_ * t * swing_;
    return Scalar::clamp(gained / length_, 0.0, 1.0);
}

Vec3 Tread::arc(double t) const {
    return print(lift_ + t * swing_).minus(print(lift_).lerp(print(lift_ + swing_), t));
}

void Tread::find_swing() {
    const int samples = leads_.size() - 1;
    int first = 0;
    int last = 0;
    for (int i = 0; i < samples; i++) {
        first = leads_[i] > leads_[first] ? i : first;
        last = leads_[i] < leads_[last] ? i : last;
    }
    last += last <= first ? samples : 0;
    const double steady = 0.75 * (leads_[first] - leads_[last % samples]) / (last - first);
    while (leads_[first % samples] - leads_[(first + 1) % samples] < steady)
        first++;
    while (leads_[(last - 1) % samples] - leads_[last % samples] < steady)
        last--;
    lift_ = static_cast<double>(last % samples) / samples;
    swing_ = 1.0 - static_cast<double>(last - first) / samples;
    const double margin = 0.2 * (1.0 - swing_);
    length_ = (sample(leads_, lift_ + swing_ + margin) - sample(leads_, lift_ - margin)) / (3.0 * margin);
}

double Tread::sample(const Array<double>& values, double phase) {
    const double place = (phase - std::floor(phase)) * (values.size() - 1);
    const int index = detail::to_int(detail::minimum(place, values.size() - 2.0));
    return Scalar::lerp(values[index], values[index + 1], place - index);
}

}  // namespace mien
MIEN_EXACT_END
