// Generated from mien/gesture/ArmForms.hx. Do not edit.
#include "mien/gesture/arm_forms.hpp"

#include "mien/gesture/glide.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"

MIEN_EXACT_BEGIN
namespace mien {

int ArmForms::choose(Move move, HandShape shape, double chance) {
    if (move == Move::Beat)
        return kFirstBeat + detail::to_int(chance * (kBeatShapes.size() - 0.5));
    if (move == Move::Sign)
        return shape == HandShape::ThumbsUp || shape == HandShape::Cupped ? kHeldOut : kHeldUp;
    return move == Move::Wave ? kWave : kShrug;
}

HandShape ArmForms::shape_of(int form, HandShape sign) {
    return form >= kFirstBeat ? kBeatShapes[form - kFirstBeat] : form <= kShrug ? HandShape::Open : sign;
}

void ArmForms::set_goals(Glide& glide, int form, double size, double extent) {
    // A collar bone rises only so far.
    const double stroke = extent * (form == kShrug ? detail::minimum(size, 0.7 + 0.3 * size) : size);
    const double large = form >= kFirstBeat ? size - 1.0 : 0.0;
    glide.set_goal(0, 1.0);
    for (int angle = 0; angle < kAngles; angle++) {
        const int at = 2 * kAngles * form + angle;
        glide.set_goal(1 + angle, kForms[at] + stroke * kForms[at + kAngles] + large * kLargeBeat[angle]);
    }
}

ArmPose ArmForms::pose(const Glide& glide, double blend, Quat collar) {
    const Quat lift = Quat::slight(0.0, 0.0, glide.at(1, blend) * Trig::kDegree);
    const Quat forward = Quat::about_x(-glide.at(2, blend) * Trig::kDegree);
    const Quat swing = Quat::about_z(glide.at(3, blend) * Trig::kDegree).times(forward);
    const Quat hanging{0.0, 0.0, -std::sqrt(0.5), std::sqrt(0.5)};
    const Quat upper = swing.times(Quat::about_y(glide.at(4, blend) * Trig::kDegree)).times(hanging);
    const Quat elbow = Quat::about_y(-Scalar::clamp(glide.at(5, blend), 5.0, 140.0) * Trig::kDegree);
    const Quat roll = ArmPose::half_roll(Scalar::clamp(glide.at(6, blend), -85.0, 85.0));
    const Quat wrist = Quat::slight(0.0, -Scalar::clamp(glide.at(8, blend), -30.0, 20.0) * Trig::kDegree,
        -Scalar::clamp(glide.at(7, blend), -55.0, 55.0) * Trig::kDegree);
    return ArmPose{lift.times(collar), upper, elbow, roll, roll.times(wrist)};
}

}  // namespace mien
MIEN_EXACT_END
