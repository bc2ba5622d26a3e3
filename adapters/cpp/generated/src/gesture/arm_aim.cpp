// Generated from mien/gesture/ArmAim.hx. Do not edit.
#include "mien/gesture/arm_aim.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"

MIEN_EXACT_BEGIN
namespace mien {

ArmPose ArmAim::arm(const Figure& figure, Side side, Quat beneath, Vec3 target, double reach, double sweep) {
    // The collar bone rises with the arm, and follows it forward and back.
    const Vec3 rough = target.minus(ArmPose::shoulder(figure, beneath, side)).unit_or(kEasy);
    const double rise = 0.4 * Scalar::smoothstep(rough.y, -0.6, 1.2);
    const Quat collar = Quat::slight(0.0, 0.1 * (rough.x - 1.0) - 0.25 * detail::minimum(rough.z, 0.1),
        rise).times(beneath);

    const Vec3 line = target.minus(ArmPose::shoulder(figure, collar, side));
    const Vec3 along = line.unit_or(kEasy);
    const double palm = ArmPose::palm_length(figure, side);
    const double top = ArmPose::offset(figure, Bone::LeftLowerArm, side).length() + 1e-6;
    const double rest = ArmPose::offset(figure, Bone::LeftHand, side).length() + palm * Scalar::lerp(2.4, 0.6, reach);
    const double distance = detail::maximum(line.length(),
        std::sqrt(top * top + rest * rest + 2.0 * top * rest * kFolded));

    // Across the body the elbow comes forward, so that the forearm passes in front of the chest.
    const double across = Scalar::smoothstep(-along.x * (1.0 - 0.5 * detail::minimum(along.z, 0.0)), 0.25, 1.1);
    const double crossing = kLeastBend + 0.85 * across * across;

    // An elbow that stayed straight until the target came within reach would snap, so it starts to bend early.
    const double exact = 1.0 - (top * top + distance * distance - rest * rest) / (2.0 * top * distance);
    const double fitting = 0.5 * (exact + std::sqrt(exact * exact + Scalar::lerp(0.025, 0.008, reach)));
    const double cosine = detail::maximum(-1.0, 1.0 - std::sqrt(fitting * fitting + crossing * crossing));
    const double sine = std::sqrt(1.0 - cosine * cosine);
    const Vec3 pole = Vec3{0.0, -1.0, 0.0}.lerp(kOutside, 0.36 + 0.36 * across).unit_or(kOutside);
    const Quat easy = ArmPose::via_middle(Quat::from_axes(kEasy, kEasy.cross(pole), pole.scaled(-1.0)));
    const Quat off{0.0, std::sqrt(0.5 - 0.5 * cosine), 0.0, std::sqrt(0.5 + 0.5 * cosine)};
    const Quat level = Quat::about_y(sweep);
    const Quat upper = Quat::between(level.rotate(kEasy), along).times(level).times(easy).times(off);
    const Vec3 forearm = Vec3{distance * cosine - top, 0.0, distance * sine}.unit_or(Vec3::kLeft);

    // A lowered palm faces the body, so that the wrist can bend round it.
    const double lowered = Scalar::smoothstep(-along.y, 0.5, 0.9)
        * (1.0 - 1.5 * Scalar::smoothstep(-along.x, 0.05, 0.45));
    const Quat roll = ArmPose::half_roll(Scalar::lerp(38.0, 10.0, detail::maximum(reach, across)) - 62.0 * lowered);
    return ArmPose{collar, upper, Quat::between(Vec3::kLeft, forearm), roll, roll};
}

ArmPose ArmAim::finger(const Figure& figure, Side side, ArmPose arm, Vec3 target, double reach) {
    const Vec3 elbow = arm.upper.rotate(ArmPose::offset(figure, Bone::LeftLowerArm, side));
    const Quat forearm = arm.forearm();
    const Vec3 wrist = elbow.plus(forearm.rotate(ArmPose::offset(figure, Bone::LeftHand, side)));
    const Vec3 line = target.minus(ArmPose::shoulder(figure, arm.collar, side)).minus(wrist);
    const Vec3 seen = forearm.times(arm.roll).inverse().rotate(line);
    const double ahead = detail::maximum(seen.x, 0.5 * ArmPose::palm_length(figure, side) + 1e-6);
    const Vec3 wanted{ahead, Scalar::clamp(seen.y, -1.4 * ahead, 1.4 * ahead),
        Scalar::clamp(seen.z, -0.6 * ahead, 0.6 * ahead)};

    // The finger's line runs beside the wrist, not through it.
    const Vec3 beside = ArmPose::offset(figure, Bone::LeftIndexProximal, side).scaled((1.0 - reach) / wanted.length());
    const Vec3 off = Vec3{0.0, beside.y, beside.z}.limited(0.25);
    const Vec3 sight{std::sqrt(1.0 - off.dot(off)), off.y, off.z};
    return ArmPose{arm.collar, arm.upper, arm.elbow, arm.roll,
        arm.roll.times(Quat::between(sight, wanted.unit_or(Vec3::kLeft)))};
}

}  // namespace mien
MIEN_EXACT_END
