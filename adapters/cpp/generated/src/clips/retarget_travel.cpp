// Generated from mien/clips/RetargetTravel.hx. Do not edit.
#include "mien/clips/retarget_travel.hpp"

#include "mien/clips/clip_draft.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int RetargetTravel::frame_count() const {
    return pelvises_.size();
}

bool RetargetTravel::rests_on_floor() const {
    return resting_ankle >= 0.0 && resting_ankle < 0.6 * Figure::kStandardLeg;
}

void RetargetTravel::add(Placement pelvis, const Array<Quat>& turns) {
    pelvises_.push(pelvis);
    for (const Bone thigh : Array<Bone>{Bone::LeftUpperLeg, Bone::RightUpperLeg}) {
        Vec3 ankle = pelvis.to_world(kHips.plus(Skeleton::kOffsets[static_cast<int>(thigh)]));
        for (int link = 0; link < 2; link++)
            ankle = ankle.plus(turns[static_cast<int>(thigh)
                + link].rotate(Skeleton::kOffsets[static_cast<int>(thigh) + link + 1]));
        soles_.push(ankle.plus(turns[static_cast<int>(thigh) + 2].rotate(kHeel)));
        soles_.push(ankle.plus(turns[static_cast<int>(thigh) + 2].rotate(kBall)));
    }
}

void RetargetTravel::write(ClipDraft& draft, bool is_captured, Quat alignment) const {
    if (pelvises_.size() == 0)
        return;
    const Quat tilt = uprighting(alignment);
    const Vec3 start = tilt.rotate(pelvises_[0].position).with_y(0.0);
    const bool is_astray = is_captured || start.length() > kFar;
    const Vec3 across = tilt.times(pelvises_[0].rotation).rotate(Vec3::kLeft);
    const Quat facing = Quat::about_y(is_astray ? -across.cross(Vec3{0.0, 1.0, 0.0}).yaw() : 0.0);
    const Vec3 origin = start.scaled(is_astray ? 1.0 : 0.0).with_y(floor(tilt, is_captured));
    for (const Placement& pelvis : pelvises_) {
        draft.add_hips(facing.rotate(tilt.rotate(pelvis.to_world(kHips)).minus(origin)));
        draft.add_rotation(Bone::Hips, facing.times(tilt).times(pelvis.rotation));
    }
}

Quat RetargetTravel::uprighting(Quat alignment) const {
    const Vec3 up{0.0, 1.0, 0.0};
    Vec3 mean = Vec3::kZero;
    for (const Placement& pelvis : pelvises_)
        mean = mean.plus(pelvis.rotation.rotate(up));
    return mean.dot(alignment.rotate(up)) > mean.y ? Quat::between(alignment.rotate(up), up) : Quat::kIdentity;
}

double RetargetTravel::floor(Quat tilt, bool is_captured) const {
    Array<double> lows;
    const Array<Placement>& items = pelvises_;
    int index = 0;
    while (index < items.size()) {
        index++;
        lows.push(Vec3::kReach);
    }
    double lowest = Vec3::kReach;
    for (int i = 0; i < soles_.size(); i++) {
        lows[i >> 2] = detail::minimum(lows[i >> 2], tilt.rotate(soles_[i]).y);
        lowest = detail::minimum(lowest, lows[i >> 2]);
    }
    const double known = resting_ankle + kHeel.y;
    if (!is_captured && rests_on_floor() && std::fabs(lowest - known) > 0.1)
        return known;

    // The lowest frame may be a glitch. The floor is the centimetre near it in which the most frames lie.
    Array<int> counts;
    for (int item = 0; item < 6; item++)
        counts.push(0);
    Array<double> sums;
    for (int item = 0; item < 6; item++)
        sums.push(0.0);
    for (const double low : lows) {
        const int band = detail::to_int(100.0 * (low - lowest));
        if (band < counts.size()) {
            counts[band]++;
            sums[band] += low;
        }
    }
    int fullest = 0;
    for (int band = 1; band < counts.size(); band++)
        fullest = counts[band] > counts[fullest] ? band : fullest;
    return sums[fullest] / counts[fullest];
}

}  // namespace mien
MIEN_EXACT_END
