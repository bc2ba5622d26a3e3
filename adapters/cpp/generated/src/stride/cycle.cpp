// Generated from mien/stride/Cycle.hx. Do not edit.
#include "mien/stride/cycle.hpp"

#include "mien/clips/clip.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Cycle::measure(std::shared_ptr<const Clip> clip, double way) {
    turn_ = way;
    excerpt.find(clip, turn_ != 0.0);
    const double turned = hold_in_place();
    for (const Bone thigh : Array<Bone>{Bone::LeftUpperLeg, Bone::RightUpperLeg}) {
        Tread tread;
        tread.measure(excerpt, hips_, thigh, turn_);
        treads.push(std::move(tread));
    }

    // Feet pivot in a turn, so the hips tell its angle better, unless the clip keeps them facing front.
    length_ = turn_ != 0.0 && std::fabs(turned) > 0.3
        ? turn_ * turned : 0.5 * (treads[0].length() + treads[1].length());
}

bool Cycle::is_usable() const {
    for (int foot = 0; foot < 2; foot++) {
        const Tread& tread = treads[foot];
        if (tread.length() < 0.1 || tread.swing() > 0.9 || span(foot) < 0.15 || tread.arc(0.5).y < -0.01)
            return false;
    }
    return length_ > 0.2 && excerpt.seconds() > 0.3 && excerpt.seconds() < 6.0;
}

double Cycle::span(int foot) const {
    const double gap = treads[1 - foot].lift() - treads[foot].lift();
    return gap - std::floor(gap);
}

double Cycle::phase_at(double steps) const {
    const int foot = detail::to_int(std::floor(steps)) & 1;
    const double phase = treads[foot].lift() + (steps - std::floor(steps)) * span(foot);
    return phase - std::floor(phase);
}

void Cycle::pose(Mixer& mixer, double steps, double amount) const {
    const double phase = phase_at(steps);
    const int index = detail::to_int(detail::minimum(phase * kSamples, kSamples - 1.0));
    const Vec3 place = hips_[index].position.lerp(hips_[index + 1].position, phase * kSamples - index);
    const double floor = 0.5 * (treads[0].floor() + treads[1].floor());
    const Vec3 shift = place.with_y(place.y
        - floor).minus(Skeleton::kOffsets[static_cast<int>(Bone::Hips)]).scaled(mixer.pose.figure.size);
    mixer.move_hips(mixer.pose.figure.offsets[static_cast<int>(Bone::Hips)].plus(shift).minus(
        mixer.pose.hips_position()).scaled(amount));
    mixer.set_rotation(Bone::Hips, hips_[index].rotation.blend(hips_[index + 1].rotation, phase * kSamples - index),
        amount);
    for (const Bone bone : Skeleton::kBones) {
        const int part = Part::of_bone(bone);
        const double claimed = part == Part::kLeftArm ? mixer.left_arm_claimed_ : part == Part::kRightArm
            ? mixer.right_arm_claimed_ : 0.0;
        if (part >= Part::kHead && part != Part::kLegs && excerpt.drives(bone))
            mixer.set_rotation(bone, excerpt.rotation(bone, phase), amount * (1.0 - claimed));
    }
}

double Cycle::hold_in_place() {
    double heading = Excerpt::heading_of(excerpt.hips(0.0).rotation);
    const double first = heading;
    double sum = 0.0;
    for (int i = 1; i < kSamples + 1; i++) {
        const double before = heading;
        heading += Trig::wrap(Excerpt::heading_of(excerpt.hips(static_cast<double>(i) / kSamples).rotation) - heading);
        sum += 0.5 * (before + heading) / kSamples;
    }
    const double turned = heading - first;
    const Vec3 origin = excerpt.hips(0.0).position;
    const Vec3 chord = excerpt.hips(1.0).position.minus(origin);
    Array<Placement> held;
    Vec3 centre = Vec3::kZero;
    for (int i = 0; i < kSamples + 1; i++) {
        // A walk that veers follows an arc.
        const double phase = static_cast<double>(i) / kSamples;
        const Vec3 path = origin.plus(Quat::about_y(0.5 * turned * (phase - 1.0)).rotate(chord).scaled(phase));
        const Quat back = Quat::about_y(-(sum + turned * (phase - 0.5)));
        const Placement given = excerpt.hips(phase);
        held.push(Placement{back.rotate(given.position.minus(path)), back.times(given.rotation)});
        centre = centre.plus(held[i].position.scaled(i < kSamples ? 1.0 / kSamples : 0.0));
    }
    const Quat gap = held[kSamples].rotation.inverse().times(held[0].rotation);
    for (int i = 0; i < kSamples + 1; i++) {
        const Quat rotation = held[i].rotation.times(Quat::kIdentity.blend(gap, static_cast<double>(i) / kSamples));
        hips_.push(Placement{held[i].position.minus(centre.with_y(-origin.y)), rotation});
    }
    return turned;
}

}  // namespace mien
MIEN_EXACT_END
