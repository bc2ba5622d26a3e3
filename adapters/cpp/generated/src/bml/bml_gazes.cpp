// Generated from mien/bml/BmlGazes.hx. Do not edit.
#include "mien/bml/bml_gazes.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/gaze/target.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/scalar.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlGazes::read_gaze(BmlBehaviour& behaviour, const BmlElement& element) {
    behaviour.add_envelope("ready", kNatural, 1.5, kNatural, kQuickest);
    behaviour.parts = behaviour.is_shift ? 0 : BmlBehaviour::kEyes;
    const int influence = BmlAttributes::choice(behaviour, element, "influence", Words::split(kInfluences), 0);
    behaviour.reach = kReaches[influence];
    if (influence == kReaches.size() - 1)
        behaviour.warn(BmlWarning::kAttribute, element, "influence=\"WHOLE\" turns the torso, and not the feet");
    const double angle = BmlAttributes::number(behaviour, element, "offsetAngle", 0.0, -180.0, 180.0) * Trig::kDegree;
    if (angle != 0.0) {
        const int eighths = BmlAttributes::choice(behaviour, element, "offsetDirection", Words::split(kDirections), 0);
        const double way = 0.25 * Trig::kPi * eighths;
        behaviour.yaw = -angle * Trig::cos(way);
        behaviour.pitch = angle * Trig::sin(way);
    }
    BmlAttributes::expect(behaviour, element, "target influence offsetAngle offsetDirection");
}

void BmlGazes::read_head_direction(BmlBehaviour& behaviour, const BmlElement& element) {
    behaviour.add_envelope("ready", 0.6, 0.0, 0.0, kQuickest);
    BmlAttributes::expect(behaviour, element, "target");
}

void BmlGazes::look(const BmlBehaviour& behaviour, double now, GazeController& gaze) {
    const Vec3 line = behaviour.target.minus(gaze.viewpoint_);
    const Vec3 way = Vec3::from_angles(line.yaw() + behaviour.yaw, line.pitch() + behaviour.pitch);
    const bool is_offset = behaviour.yaw != 0.0 || behaviour.pitch != 0.0;
    const Vec3 point = is_offset ? gaze.viewpoint_.plus(way.scaled(line.length())) : behaviour.target;
    if (!behaviour.is_shift) {
        gaze.glance(point, detail::maximum(0.0, behaviour.times[2] - 0.5 * Stage::kTick - now));
        gaze.glance_reach_ = behaviour.reach;
        return;
    }
    const bool was_glancing = gaze.is_glancing_;
    if (behaviour.reached == 0)
        gaze.target_.forget();
    gaze.track(point);
    gaze.is_glancing_ = was_glancing;
    gaze.target_reach_ = behaviour.reach;
    if (behaviour.reached == 0)
        gaze.jump_at_once();
}

void BmlGazes::cut(const BmlBehaviour& behaviour, double now, GazeController& gaze) {
    if (behaviour.kind == BmlKind::HeadDirection)
        gaze.target_reach_ = GazeReach::Usual;
    else if (behaviour.is_shift)
        gaze.stop();
    else
        gaze.glance_end_ = now;
}

void BmlGazes::face_target(BmlBehaviour& behaviour, const Stage& stage, GazeController& gaze) {
    gaze.target_reach_ = GazeReach::Eyes;
    gaze.head_goal_ = Angles::kAhead;
    const Vec3 line = stage.head.to_local(stage.root.to_local(behaviour.target));
    const Vec3 seen = line.with_y(line.y - stage.figure.eye_centre().y);
    behaviour.yaw = Scalar::clamp(seen.yaw(), -kMostYaw, kMostYaw);
    behaviour.pitch = Scalar::clamp(seen.pitch(), -kMostPitch, kMostPitch);
}

}  // namespace mien
MIEN_EXACT_END
