// Generated from mien/behaviour/Attention.hx. Do not edit.
#include "mien/behaviour/attention.hpp"

#include "mien/control/stage.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/random_stream.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Attention::steer(const Stage& stage, GazeController& gaze, Role role, bool may_glance, RandomStream& random) {
    const bool is_drawn = role == Role::Idle && may_glance && aversion.is_away();
    if (is_drawn && chosen_for_ != aversion.count()) {
        chosen_for_ = aversion.count();
        interests.choose(stage.root, random);
    }
    if (is_drawn && interests.has_choice()) {
        gaze.suggest(interests.choice());
    } else if (has_partner ? !Interests::is_in_view(stage.root, partner) : role == Role::Idle) {
        gaze.withdraw();
    } else {
        const Vec3 other = has_partner ? partner : stage.root.to_world(stage.head.position.plus(Vec3{0.0, 0.07, 2.0}));
        gaze.suggest(aversion.point(gaze.viewpoint_, other));
    }
}

}  // namespace mien
MIEN_EXACT_END
