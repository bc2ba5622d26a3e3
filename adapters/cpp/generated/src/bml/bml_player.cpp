// Generated from mien/bml/BmlPlayer.hx. Do not edit.
#include "mien/bml/bml_player.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_gazes.hpp"
#include "mien/bml/bml_gestures.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_news.hpp"
#include "mien/bml/bml_plan.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_speech.hpp"
#include "mien/bml/bml_walks.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/face/look.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/gaze/gaze_reach.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/speech_controller.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlPlayer::play(BmlPlan& plan, bool may_begin, EventQueue& events, Stage& stage, const ActController& act,
        const BehaviourController& manners, SpeechController& speech, GazeController& gaze, GestureController& gesture,
        PointController& point, WalkController& walk, ClipsController& clips) {
    const double horizon = stage.tick_start() + 0.5 * Stage::kTick;
    double posture_fade = -1.0;
    for (int pass = 0; pass < 2; pass++) {
        for (BmlBlock& block : plan.blocks) {
            for (BmlBehaviour& behaviour : block.behaviours) {
                const bool is_new = behaviour.reached == 0;
                if (block.is_replaced || behaviour.has_failed || is_new != (pass == 1) || behaviour.start() > horizon)
                    continue;
                behaviour.has_failed = is_new && !may_begin;
                if (behaviour.has_failed)
                    continue;
                if (is_new && behaviour.is_shift) {
                    plan.cut_shifts(behaviour.kind, behaviour.start(), behaviour.end());
                    if (behaviour.kind == BmlKind::Gaze && behaviour.reach != GazeReach::Eyes)
                        plan.cut_shifts(BmlKind::HeadDirection, behaviour.start(), behaviour.end());
                }
                if (is_new || (behaviour.spot.index >= 0 && behaviour.is_held())) {
                    const Vec3 target = act.spots_.read().locate(behaviour.spot, stage, manners);
                    const bool has_moved = target.minus(behaviour.target).length() > 0.0;
                    behaviour.target = target;
                    if (is_new || has_moved)
                        aim(behaviour, stage, gaze, point, walk);
                }
                if (is_new)
                    begin(behaviour, events, stage, speech, gesture);
                const double fade = advance(behaviour, horizon, plan.feedback, stage, speech, gesture, point);
                posture_fade = detail::maximum(posture_fade, fade);
                if (behaviour.kind == BmlKind::Locomotion && BmlWalks::is_under_way(behaviour, walk))
                    stage.manner.walk_speed *= behaviour.pace;
            }
        }
    }
    if (posture_fade >= 0.0)
        postures.assume(plan.blocks, posture_fade, clips);
    plan.feedback.tell(events, stage.tick_start(), horizon);
}

void BmlPlayer::interrupt(BmlPlan& plan, double now, SpeechController& speech, GazeController& gaze,
        GestureController& gesture, PointController& point, WalkController& walk, ClipsController& clips) {
    for (const BmlBlock& block : plan.blocks) {
        for (const BmlBehaviour& behaviour : block.behaviours) {
            if (!behaviour.is_held())
                continue;
            if (behaviour.kind == BmlKind::Speech && BmlSpeech::is_saying(behaviour, speech))
                speech.stop();
            else if (behaviour.kind == BmlKind::Locomotion && BmlWalks::is_under_way(behaviour, walk))
                walk.stop();
            else if (behaviour.kind == BmlKind::Gaze || behaviour.kind == BmlKind::HeadDirection)
                BmlGazes::cut(behaviour, now, gaze);
            else if (behaviour.is_gesture())
                BmlGestures::release(behaviour, now, now + behaviour.spans[5].natural, gesture, point);
        }
    }
    plan.replace(now, now + kFade);
    postures.assume(plan.blocks, kFade, clips);
}

void BmlPlayer::turn_head(const BmlPlan& plan, Stage& stage, double shown) {
    const Quat turn = head_turn(plan, stage.tick_end(), shown);
    is_head_turned_ = turn.w != 1.0;
    if (is_head_turned_) {
        unturned_head_ = stage.head;
        stage.head = Placement{stage.head.position, stage.head.rotation.times(turn)};
    }
}

void BmlPlayer::restore_head(Stage& stage) {
    stage.head = unturned_head_;
    is_head_turned_ = false;
}

void BmlPlayer::show(const BmlPlan& plan, double now, Mixer& mixer) {
    for (const BmlBlock& block : plan.blocks) {
        for (const BmlBehaviour& behaviour : block.behaviours) {
            if (behaviour.kind == BmlKind::Face && behaviour.reached > 0 && now < behaviour.gone_at()) {
                const double level = behaviour.amount * behaviour.level(now);
                for (int i = 0; i < behaviour.looks.size(); i++)
                    behaviour.looks[i].write(level * behaviour.strengths[i], mixer);
            }
        }
    }
    const Quat turn = head_turn(plan, now, 1.0);
    if (turn.w != 1.0) {
        const Quat neck = Quat::kIdentity.blend(turn, 0.4);
        mixer.rotate(Bone::Neck, neck);
        mixer.rotate(Bone::Head, neck.inverse().times(turn));
    }
}

void BmlPlayer::aim(BmlBehaviour& behaviour, const Stage& stage, GazeController& gaze, PointController& point,
        WalkController& walk) {
    if (behaviour.kind == BmlKind::Gaze)
        BmlGazes::look(behaviour, stage.tick_start(), gaze);
    else if (behaviour.kind == BmlKind::Pointing)
        BmlGestures::aim(behaviour, stage, behaviour.target, point);
    else if (behaviour.kind == BmlKind::Locomotion)
        BmlWalks::go(behaviour, walk);
    else if (behaviour.kind == BmlKind::HeadDirection && behaviour.reached == 0)
        BmlGazes::face_target(behaviour, stage, gaze);
}

void BmlPlayer::begin(BmlBehaviour& behaviour, EventQueue& events, const Stage& stage, SpeechController& speech,
        GestureController& gesture) {
    if (behaviour.kind == BmlKind::Speech) {
        BmlSpeech::say(behaviour, speech);
        events.add(static_cast<int>(BmlNews::Speech), stage.tick_start(), behaviour.voice);
    } else if (behaviour.kind == BmlKind::Gesture || behaviour.kind == BmlKind::Head) {
        BmlGestures::begin(behaviour, stage, gesture);
    }
}

double BmlPlayer::advance(BmlBehaviour& behaviour, double horizon, BmlFeedback& feedback, const Stage& stage,
        const SpeechController& speech, GestureController& gesture, PointController& point) {
    if (behaviour.kind == BmlKind::Speech && behaviour.ticket != 0 && BmlSpeech::is_saying(behaviour, speech)
            && speech.position() + kSpeechSlack >= behaviour.end() - behaviour.start()) {
        feedback.withdraw(behaviour.ticket);
        behaviour.ticket = 0;
    }
    double fade = -1.0;
    while (behaviour.reached < behaviour.times.size() && behaviour.times[behaviour.reached] <= horizon) {
        const int sync = behaviour.reached;
        const bool is_release = sync == behaviour.release_point() && !behaviour.is_shift;
        behaviour.reached++;
        if (behaviour.kind == BmlKind::Clips && (sync == 0 || is_release))
            fade = detail::maximum(0.0, behaviour.times[sync + 1] - stage.tick_start());
        else if (behaviour.kind == BmlKind::Locomotion && is_release && BmlWalks::has_arrived(behaviour, stage))
            feedback.withdraw(behaviour.ticket);
        else if (behaviour.is_gesture() && is_release)
            BmlGestures::release(behaviour, stage.tick_start(), behaviour.end(), gesture, point);
    }
    return fade;
}

Quat BmlPlayer::head_turn(const BmlPlan& plan, double at, double shown) {
    double yaw = 0.0;
    double pitch = 0.0;
    for (const BmlBlock& block : plan.blocks) {
        for (const BmlBehaviour& behaviour : block.behaviours) {
            if (behaviour.kind == BmlKind::HeadDirection && behaviour.reached > 0) {
                yaw += behaviour.level(at) * behaviour.yaw;
                pitch += behaviour.level(at) * behaviour.pitch;
            }
        }
    }
    return yaw == 0.0 && pitch == 0.0 ? Quat::kIdentity : Quat::from_angles(shown * yaw, shown * pitch);
}

}  // namespace mien
MIEN_EXACT_END
