// Generated from mien/body/IdleController.hx. Do not edit.
#include "mien/body/idle_controller.hpp"

#include "mien/body/legs.hpp"
#include "mien/control/manner.hpp"
#include "mien/control/stage.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void IdleController::tick(Stage& stage) {
    breaths_before_ = breaths_ - std::floor(breaths_);
    const double unevenness = 1.0 + 0.15 * random_.wander(0, stage.tick_start() / 9.0);
    breaths_ = breaths_before_ + unevenness * breaths_per_minute_ * stage.manner.breath_rate / 60.0 * Stage::kTick;
}

MIEN_HOT void IdleController::apply(const Stage& stage, Mixer& mixer) const {
    const double shown = amount_ * (1.0 - mixer.stillness_);
    const double degree = shown * Trig::kDegree;
    const double sideways = random_.wander(1, time_ / 5.0);
    const double lean = mixer.host_posed_legs ? 0.0 : 0.8 * degree * sideways;
    if (!mixer.host_posed_legs) {
        const double reach = shown * stage.figure.size;
        const Placement left = mixer.placement(Bone::LeftFoot);
        const Placement right = mixer.placement(Bone::RightFoot);
        mixer.move_hips(Vec3{0.011 * sideways, 0.0, 0.008 * random_.wander(2, time_ / 3.7)}.scaled(reach));
        mixer.rotate(Bone::Hips, Quat::slight(0.0, 1.2 * degree * random_.wander(3, time_ / 6.1), lean));
        if (mixer.walk_has_legs_ && !mixer.legs_in_demand_)
            Legs::sink(mixer, left.position, right.position, 1.0, 0.0);
        else
            Legs::stand(mixer, left, right, 1.0);
    }

    // The chest lifts and opens, and the neck gives it back so that the head stays level.
    const double breath = degree * stage.manner.breath_depth
        * fullness(Scalar::lerp(breaths_before_, breaths_, stage.blend()) + random_.wander(4, 0.0) * 4.0);
    mixer.rotate(Bone::Spine, Quat::slight(0.4 * breath, 0.0, -1.3 * lean));
    mixer.rotate(Bone::Chest, Quat::slight(-1.4 * breath, 0.0, 0.0));
    mixer.rotate(Bone::Neck, Quat::slight(0.8 * breath, 0.0, 0.3 * lean));
    const double nod = 1.2 * random_.wander(5, time_ / 2.3);
    const double turn = 1.6 * random_.wander(6, time_ / 3.1);
    mixer.rotate(Bone::Head, Quat::slight(degree * nod, degree * turn, degree * random_.wander(7, time_ / 4.3)));

    mixer.hold_arms();
    mixer.rotate(Bone::LeftShoulder, Quat::slight(0.0, 0.0, 1.2 * breath));
    mixer.rotate(Bone::RightShoulder, Quat::slight(0.0, 0.0, -1.2 * breath));
    mixer.rotate(Bone::LeftUpperArm, Quat::slight(1.5 * degree * random_.wander(8, time_ / 3.3), 0.0, -breath));
    mixer.rotate(Bone::RightUpperArm, Quat::slight(1.5 * degree * random_.wander(9, time_ / 3.5), 0.0, breath));
}

double IdleController::fullness(double cycles) {
    const double phase = cycles - std::floor(cycles);
    return Scalar::smoothstep(phase, 0.0, kInhaling) - Scalar::smoothstep(phase, kInhaling, 1.0);
}

void IdleController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void IdleController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
