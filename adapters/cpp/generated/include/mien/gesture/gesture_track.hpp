// Generated from mien/gesture/GestureTrack.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/gesture/gesture_phase.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class EventQueue;

/// Takes an arm, or one axis of the head, through a gesture's phases. A new gesture carries on from wherever it is.
class MIEN_CLASS_API GestureTrack {
public:
    explicit GestureTrack(int count = 1);

    /// The codes of the events of both controllers.
    static constexpr int kStrokeEvent = 0;
    static constexpr int kEndEvent = 1;

    /// The fewest seconds in which a stroke can land: with the limb in place, and with an arm that must first rise.
    static constexpr double kQuickest = 0.14;
    static constexpr double kQuickestRise = 0.35;

    /// An arm's is laid out as ArmForms says. The head's holds the extent, times the gesture's size.
    Glide glide;
    GesturePlan plan() const { return plan_; }
    GesturePhase phase() const { return phase_; }

    /// An arm's form, among ArmForms.
    int form() const { return form_; }

    /// When the gesture began, and when its stroke lands.
    double start() const { return start_; }
    double stroke() const { return stroke_; }

    /// Whether its gesture is yet to be retracted.
    bool is_engaged() const;
    bool is_explicit() const;

    /// When a stroke lands that `next` must wait for, or LONG_AGO if there is none.
    double stroke_due(GesturePlan next) const;

    /// Whether it shows on this tick.
    bool is_busy() const;
    void begin(const Stage& stage, EventQueue& events, GesturePlan next, int next_form, double next_size,
        bool is_reporter);

    /// For a gesture just begun: when it is to be prepared, when its stroke sets off, and how fast it then swings.
    void retime(double ready, double stroke_start, double swing_pace);
    void retract(double now);
    void tick(const Stage& stage, EventQueue& events);

private:
    friend class Snapshot;

    GesturePlan plan_ = GesturePlan::kNone;
    double start_ = Stage::kLongAgo;
    double stroke_ = Stage::kLongAgo;
    double size_ = 0.0;
    double pace_ = 1.0;

    /// A prepared stroke waits until then.
    double departure_ = Stage::kLongAgo;
    GesturePhase phase_ = GesturePhase::Rest;
    int form_ = 0;
    int swings_ = 0;

    /// Of the tracks that share a gesture, one reports its events.
    bool reports_ = false;

    void swing();
    void steer(double extent, double arrival);
    void end(EventQueue& events, double now);
};

}  // namespace mien
MIEN_EXACT_END
