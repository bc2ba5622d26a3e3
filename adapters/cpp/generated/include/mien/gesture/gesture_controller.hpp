// Generated from mien/gesture/GestureController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gesture/gesture_arm.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/trig.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipsController;
class Stage;
class GazeController;
class Mixer;

/// Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
///
/// Gestures of different parts overlap, and a new one takes a part over from wherever it has got to.
class MIEN_CLASS_API GestureController final : public Controller {
public:
    GestureController();

    /// Whether it prefers its left hand.
    bool left_handed() const { return left_handed_; }
    void set_left_handed(bool value) { left_handed_ = value; }

    /// Whether a gesture or a hand shape shows, or is about to.
    bool is_gesturing() const { return is_gesturing_; }

    /// Waves a raised hand. With `seconds` at 0, as in every gesture, it takes its natural time.
    Status wave(Hand hand = Hand::Auto, double amount = 1.0, double seconds = 0.0);

    /// Lifts the shoulders and turns the palms up.
    Status shrug(Hand hand = Hand::Auto, double amount = 1.0, double seconds = 0.0);

    /// Stresses a word with a stroke of the hand, 0.55 s from now. The hand waits a little for another.
    Status beat(Hand hand = Hand::Auto, double amount = 1.0);

    /// Nods twice, or for `seconds`.
    Status nod(double amount = 1.0, double seconds = 0.0);

    /// Shakes the head.
    Status shake(double amount = 1.0, double seconds = 0.0);

    /// Tilts the head toward the left or the right shoulder, or else toward either.
    Status tilt(Hand side = Hand::Auto, double amount = 1.0, double seconds = 0.0);

    /// Raises a hand to show a shape, such as a thumbs-up.
    Status sign(HandShape shape, Hand hand = Hand::Auto, double seconds = 0.0);

    /// Shapes the fingers and leaves the arm alone. With `seconds` at 0 they stay so until `stop`.
    Status shape(HandShape shape, Hand hand = Hand::Auto, double seconds = 0.0);

    /// Retracts every gesture, and lets go of the hands' shapes.
    Status stop();

private:
    friend class Director;
    friend class BehaviourController;
    friend class Delivery;
    friend class Feedback;
    friend class BmlGestures;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;
    friend class GestureInvariants;
    friend class PointController;

    /// A gesture's stroke has landed. The value is its Move.
    static constexpr int kStroke = GestureTrack::kStrokeEvent;

    /// A gesture is over, or another has taken its place. The value is its Move.
    static constexpr int kEnd = GestureTrack::kEndEvent;
    static constexpr int kMostWaiting = 12;

    /// The head's turn at the stroke of an ordinary nod, shake and tilt, tuned by eye.
    static constexpr double kNodAngle = 11.0 * Trig::kDegree;
    static constexpr double kShakeAngle = 13.0 * Trig::kDegree;
    static constexpr double kTiltAngle = 12.0 * Trig::kDegree;

    GestureArm left_;
    GestureArm right_;

    /// For the nod, the shake and the tilt.
    Array<GestureTrack> head_ = Array<GestureTrack>::of(GestureTrack(), GestureTrack(), GestureTrack());

    /// The first `waiting_count` have not begun. It never grows, because gestures are asked for in mid-frame.
    Array<GesturePlan> waiting_;

    /// The turn that gaze gives the head in a later layer, at the last two ticks. The hands must allow for it.
    Angles look_ = Angles::kAhead;
    Angles look_before_ = Angles::kAhead;
    int waiting_count_ = 0;
    bool left_handed_ = false;
    bool is_gesturing_ = false;

    /// The natural time from a gesture's start until its stroke lands.
    static double lead_of(Move move);

    /// The natural time from a gesture's start to its end.
    static double length_of(Move move);
    static double hold_of(Move move, double seconds);

    /// An explicit gesture, whose stroke lands at the time `stroke` or as soon after it as a body can.
    Status make(Move move, Hand hand, double amount, double stroke, double seconds);

    /// An automatic gesture, which is dropped if something explicit has its part. Its nod is a single one.
    Status suggest(Move move, Hand hand, double amount, double stroke);
    Status enqueue(GesturePlan plan);
    Hand preferred() const;
    void direct(const Stage& stage, const GazeController& gaze, const ClipsController& clips);
    void tick(Stage& stage) override;

    /// Begins or drops a gesture whose time has come. False if it must wait on.
    bool offer(const Stage& stage, GesturePlan plan);

    static int axis_of(Move move);

    void begin_head(const Stage& stage, GesturePlan plan, double size, bool reports);
    void begin_arms(const Stage& stage, GesturePlan plan, double size);

    /// The hand to use when none was named.
    Hand hand_for(GesturePlan plan, double now);
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
