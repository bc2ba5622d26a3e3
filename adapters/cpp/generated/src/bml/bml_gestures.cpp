// Generated from mien/bml/BmlGestures.hx. Do not edit.
#include "mien/bml/bml_gestures.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/gesture/gesture_arm.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/gesture/pointing_arm.hpp"
#include "mien/gesture/rhythm.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlGestures::read_gesture(BmlBehaviour& behaviour, const BmlElement& element, int lexeme,
        const GestureController& gesture) {
    behaviour.move = lexeme < kMoves.size() ? kMoves[lexeme] : Move::Sign;
    behaviour.shape = lexeme < kMoves.size() ? HandShape::Open : static_cast<HandShape>(lexeme - kMoves.size() + 1);
    read_mode(behaviour, element, behaviour.move == Move::Shrug ? Hand::Both : gesture.preferred());
    const Rhythm rhythm = Rhythm::kOfMoves[static_cast<int>(behaviour.move)];
    add_phases(behaviour, GestureTrack::kQuickestRise, behaviour.move == Move::Beat ? rhythm.swing : rhythm.hold, 0.0);
    behaviour.hold = kStroke;
    behaviour.amount = BmlAttributes::number(behaviour, element, "amount", 1.0, 0.0, 2.0);
    BmlAttributes::expect(behaviour, element, "lexeme mode amount");
}

void BmlGestures::read_head(BmlBehaviour& behaviour, const BmlElement& element) {
    const int lexeme = BmlAttributes::choice(behaviour, element, "lexeme", Words::split(kHeadLexemes), -1);
    const int axis = lexeme < 0 ? 0 : lexeme;
    behaviour.move = kHeadMoves[axis];
    behaviour.parts = detail::shift_left(BmlBehaviour::kHead, axis);
    behaviour.amount = BmlAttributes::number(behaviour, element, "amount", 1.0, 0.0, 2.0);

    // The stroke is the first nod, or half of the first shake. A tilt is held, and not repeated.
    const double repetition = std::floor(BmlAttributes::number(behaviour, element, "repetition", 1.0, 1.0, 100.0));
    const Rhythm rhythm = Rhythm::kOfMoves[static_cast<int>(behaviour.move)];
    const double swinging = rhythm.swing * (2.0 * repetition - (behaviour.move == Move::Nod ? 2.0 : 1.0));
    const bool is_tilt = behaviour.move == Move::Tilt;
    add_phases(behaviour, GestureTrack::kQuickest, is_tilt ? rhythm.hold : swinging, is_tilt ? 0.0 : 0.5 * swinging);
    BmlAttributes::expect(behaviour, element, is_tilt ? "lexeme amount" : "lexeme amount repetition");
}

void BmlGestures::read_pointing(BmlBehaviour& behaviour, const BmlElement& element, Hand nearer) {
    read_mode(behaviour, element, nearer);
    behaviour.add_sync("ready", GestureTrack::kQuickestRise, PointController::kLead);
    for (const std::string& name : Array<std::string>{"strokeStart", "stroke", "strokeEnd"})
        behaviour.add_sync(name, 0.0, 0.0);
    behaviour.add_sync("relax", 0.0, 1.0);
    behaviour.add_sync("end", 0.25, PointingArm::kRetraction);
    behaviour.hold = kStrokeEnd;
    BmlAttributes::expect(behaviour, element, "target mode");
}

void BmlGestures::add_phases(BmlBehaviour& behaviour, double quickest, double swinging, double least_swinging) {
    const Rhythm rhythm = Rhythm::kOfMoves[static_cast<int>(behaviour.move)];
    const double preparation = rhythm.lead - rhythm.stroke;
    const double least_preparation = detail::minimum(preparation, 0.6 * quickest);
    behaviour.add_sync("ready", least_preparation, preparation);
    behaviour.add_sync("strokeStart", 0.0, 0.0);
    behaviour.add_sync("stroke", quickest - least_preparation, rhythm.stroke);
    behaviour.add_sync("strokeEnd", least_swinging, swinging);
    behaviour.add_sync("relax", 0.0, 0.0);
    behaviour.add_sync("end", 0.7 * quickest, rhythm.retraction);
}

void BmlGestures::read_mode(BmlBehaviour& behaviour, const BmlElement& element, Hand usual) {
    const Hand hand = kHands[BmlAttributes::choice(behaviour, element, "mode", Words::split(kModes), 0)];
    behaviour.hand = hand == Hand::Auto ? usual : hand;
    behaviour.parts = (behaviour.hand == Hand::Right ? 0 : BmlBehaviour::kLeftArm)
        + (behaviour.hand == Hand::Left ? 0 : BmlBehaviour::kRightArm);
}

void BmlGestures::begin(const BmlBehaviour& behaviour, const Stage& stage, GestureController& gesture) {
    const GesturePlan plan{behaviour.move, behaviour.hand, behaviour.shape, true, behaviour.amount,
        behaviour.times[kStroke], EventQueue::kNever};
    if (behaviour.amount == 0.0)
        return;
    if (plan.uses_head())
        gesture.begin_head(stage, plan, behaviour.amount, true);
    else
        gesture.begin_arms(stage, plan, behaviour.amount);
    gesture.is_gesturing_ = true;
    retime(behaviour, gesture.left_.track);
    retime(behaviour, gesture.right_.track);
    for (GestureTrack& track : gesture.head_)
        retime(behaviour, track);
}

void BmlGestures::retime(const BmlBehaviour& behaviour, GestureTrack& track) {
    if (!is_playing(behaviour, track))
        return;
    const double seconds = behaviour.times[kStrokeEnd + 1] - behaviour.times[kStroke];
    const bool is_counted = behaviour.kind == BmlKind::Head && seconds > 0.0;
    const double pace = is_counted ? detail::maximum(behaviour.spans[kStroke].natural / seconds, 1e-6) : 1.0;
    track.retime(behaviour.times[kReady], behaviour.times[kStrokeStart], pace);
}

void BmlGestures::release(const BmlBehaviour& behaviour, double now, double until, GestureController& gesture,
        PointController& point) {
    if (behaviour.kind == BmlKind::Pointing) {
        lower(behaviour, until, point.left_.write());
        lower(behaviour, until, point.right_.write());
        return;
    }
    retract(behaviour, gesture.left_.track, now, until);
    retract(behaviour, gesture.right_.track, now, until);
    for (GestureTrack& track : gesture.head_)
        retract(behaviour, track, now, until);
}

void BmlGestures::retract(const BmlBehaviour& behaviour, GestureTrack& track, double now, double until) {
    // A shrug brings a tilt of the head with it.
    const bool is_escort = behaviour.move == Move::Shrug && track.plan().move == Move::Tilt
        && !track.plan().is_explicit;
    if (is_playing(behaviour, track) || (is_escort && track.is_engaged() && track.plan().hold == EventQueue::kNever)) {
        track.retract(now);
        track.glide.arrival = until;
    }
}

bool BmlGestures::is_playing(const BmlBehaviour& behaviour, const GestureTrack& track) {
    return track.is_engaged() && track.plan().move == behaviour.move && track.plan().stroke == behaviour.times[kStroke];
}

void BmlGestures::aim(const BmlBehaviour& behaviour, const Stage& stage, Vec3 target, PointController& point) {
    const PointPlan plan{target, behaviour.hand, false, behaviour.times[kReady], EventQueue::kNever};
    if (behaviour.hand != Hand::Right)
        point.left_.write().begin(stage, point.events_, plan);
    if (behaviour.hand != Hand::Left)
        point.right_.write().begin(stage, point.events_, plan);
    point.is_pointing_ = true;
}

void BmlGestures::lower(const BmlBehaviour& behaviour, double until, PointingArm& arm) {
    if (arm.is_engaged() && arm.plan().stroke == behaviour.times[kReady] && arm.plan().hand == behaviour.hand)
        arm.retract_by(until);
}

}  // namespace mien
MIEN_EXACT_END
