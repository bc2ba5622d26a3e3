// Generated from mien/act/Director.hx. Do not edit.
#include "mien/act/director.hpp"

#include "mien/act/deed.hpp"
#include "mien/act/repertoire.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/body/route.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clip_track.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/status.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/names.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/gesture/pointing_arm.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/mark_tags.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Deed Director::bind(const Mark& mark, const Spots& spots, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk) {
    Deed deed;
    deed.kind = mark.kind;
    deed.amount = mark.amount;
    deed.is_state = mark.is_state();
    const int hand = Repertoire::index_in(Words::split(MarkTags::kHands), mark.part);
    deed.hand = hand < 0 ? Hand::Auto : static_cast<Hand>(hand);
    switch (mark.kind) {
        case MarkKind::Expression: deed.handle = face.prepare(mark.name); break;
        case MarkKind::Emotion: deed.handle = emotion.index_of(mark.name); break;
        case MarkKind::Gaze: case MarkKind::Walk: case MarkKind::Turn: deed.spot = spots.find(mark); break;
        case MarkKind::Gesture: {
            const int index = Repertoire::index_in(Repertoire::gestures(), mark.name);
            const int sign = static_cast<int>(Move::Sign);
            deed.handle = index < sign ? index : sign;
            deed.detail_value = index - deed.handle;
            deed.lead = GestureController::lead_of(static_cast<Move>(deed.handle));
            break;
        }
        case MarkKind::Point: case MarkKind::Reach:
            deed.spot = spots.find(mark);
            deed.lead = PointController::kLead;
            break;
        case MarkKind::Shape: deed.detail_value = Repertoire::index_in(Repertoire::shapes(), mark.name); break;
        case MarkKind::Clip:
            deed.handle = clips.index_of(mark.name);
            deed.detail_value = mark.part == "" ? 0 : Repertoire::index_in(Repertoire::tracks(), mark.part);
            while (clip_ends_.size() < Names::kClipTrack.size())
                clip_ends_.push(EventQueue::kNever);
            break;
        default: break;
    }
    if (mark.kind == MarkKind::Walk) {
        // Room for a waypoint, so that setting off in mid-frame allocates nothing.
        walk.route_.waypoints_.push(Vec3::kZero);
        walk.route_.waypoints_.pop();
    }
    return deed;
}

void Director::gesture(const Deed& deed, double stroke, double seconds, GestureController& gestures) {
    const Move move = static_cast<Move>(deed.handle);
    const double hold = seconds > 0.0 && move != Move::Beat ? seconds : GestureController::hold_of(move, 0.0);
    const HandShape shown = static_cast<HandShape>(deed.detail_value);
    const HandShape shape = move == Move::Sign ? shown : HandShape::Open;
    gestures.enqueue(GesturePlan{move, deed.hand, shape, true, deed.amount, stroke, hold});
}

void Director::aim(const Deed& deed, Vec3 place, double stroke, double seconds, PointController& point) {
    const double natural = PointController::kLength - PointController::kLead - PointingArm::kRetraction;
    point.enqueue(PointPlan{place, deed.hand, deed.kind == MarkKind::Reach, stroke,
        stroke + (seconds > 0.0 ? seconds : natural)});
}

void Director::play(const Deed& deed, double now, double seconds, ClipsController& clips) {
    const ClipTrack track = static_cast<ClipTrack>(deed.detail_value);
    const double length = seconds > 0.0 || clips.length_of(deed.handle) > 0.0 ? seconds : kPoseSeconds;
    clips.start(deed.handle, track, length > 0.0, deed.amount, 1.0, kFade, false);
    clip_ends_[deed.detail_value] = length > 0.0 ? now + length : EventQueue::kNever;
}

void Director::end_clips(double now, ClipsController& clips) {
    const int end = clip_ends_.size();
    for (int track = 0; track < end; track++) {
        if (now >= clip_ends_[track]) {
            clips.stop_track(static_cast<ClipTrack>(track), kFade);
            clip_ends_[track] = EventQueue::kNever;
        }
    }
}

}  // namespace mien
MIEN_EXACT_END
