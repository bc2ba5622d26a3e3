// Generated from mien/bml/BmlWalks.hx. Do not edit.
#include "mien/bml/bml_walks.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/body/route.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/figure.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlWalks::read(BmlBehaviour& behaviour, const BmlElement& element, const Stage& stage, WalkController& walk) {
    const double seconds = behaviour.has_failed ? 1.0 : rehearse(behaviour, stage, walk, 1.0, kLongest);
    if (seconds > kLongest)
        behaviour.fail(BmlWarning::kCreation, element, "the walk would take longer than the limit of 120 s");
    if (BmlAttributes::find(element.value("manner", "WALK"), Array<std::string>{"WALK"}) < 0)
        behaviour.warn(BmlWarning::kAttribute, element, "the only manner is WALK");
    behaviour.add_sync("end", seconds, seconds);
    behaviour.parts = BmlBehaviour::kLegs;
    BmlAttributes::expect(behaviour, element, "target manner");

    // Makes room for the waypoint now, since it is given within a frame.
    walk.route_.waypoints_.push(Vec3::kZero);
    walk.route_.waypoints_.pop();
}

void BmlWalks::fit_pace(BmlBehaviour& behaviour, const Stage& stage, const WalkController& walk) {
    const double allowed = detail::minimum(behaviour.end() - behaviour.start(), kLongest);
    double too_slow = kSlowest;
    for (int item = 0; item < (allowed > behaviour.spans[0].natural + 0.1 ? 7 : 0); item++) {
        const double pace = 0.5 * (too_slow + behaviour.pace);
        if (rehearse(behaviour, stage, walk, pace, allowed) > allowed)
            too_slow = pace;
        else
            behaviour.pace = pace;
    }
}

void BmlWalks::go(BmlBehaviour& behaviour, WalkController& walk) {
    if (behaviour.reached == 0 || is_under_way(behaviour, walk)) {
        walk.to(behaviour.target);
        behaviour.serial = walk.errands_;
    }
}

bool BmlWalks::is_under_way(const BmlBehaviour& behaviour, const WalkController& walk) {
    return walk.has_errand_ && walk.errands_ == behaviour.serial;
}

bool BmlWalks::has_arrived(const BmlBehaviour& behaviour, const Stage& stage) {
    return stage.root.position.minus(behaviour.target).with_y(0.0).length() < kNear;
}

double BmlWalks::rehearse(const BmlBehaviour& behaviour, const Stage& stage, const WalkController& walk, double pace,
        double limit) {
    Stage floor;
    floor.figure.copy_from(stage.figure);
    WalkController walker;
    walker.enabled_ = true;
    walker.speed_ = walk.speed();
    walker.events_.open();
    walker.refit(floor);
    walker.place(behaviour.origin, Trig::wrap(behaviour.yaw) / Trig::kDegree);
    walker.to(behaviour.target);
    while (walker.has_errand_ && floor.tick_toward(limit + Stage::kTick)) {
        floor.manner.walk_speed = pace * stage.manner.walk_speed;
        walker.time_ = floor.tick_start();
        walker.step(floor);
    }
    return floor.tick_end();
}

}  // namespace mien
MIEN_EXACT_END
