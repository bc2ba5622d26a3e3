// Generated from mien/bml/BmlPlayer.hx. Do not edit.
#pragma once

#include "mien/bml/bml_postures.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class BehaviourController;
class BmlBehaviour;
class BmlFeedback;
class BmlPlan;
class WalkController;
class ClipsController;
class EventQueue;
class Stage;
class GazeController;
class GestureController;
class PointController;
class Mixer;
class SpeechController;

/// Plays a plan. It shows faces and turns the head itself, and has the other controllers do the rest.
class MIEN_CLASS_API BmlPlayer {
public:
    BmlPostures postures;

    /// The stage's head without a headDirectionShift, while it has one.
    bool is_head_turned() const { return is_head_turned_; }

    /// Plays each sync point on the tick that starts nearest to it. What lets go does so before what begins.
    void play(BmlPlan& plan, bool may_begin, EventQueue& events, Stage& stage, const ActController& act,
        const BehaviourController& manners, SpeechController& speech, GazeController& gaze, GestureController& gesture,
        PointController& point, WalkController& walk, ClipsController& clips);

    /// Ends all that is playing or waiting.
    void interrupt(BmlPlan& plan, double now, SpeechController& speech, GazeController& gaze,
        GestureController& gesture, PointController& point, WalkController& walk, ClipsController& clips);

    /// Tells gaze of a headDirectionShift, as if it were the host's own animation, until `restore_head`.
    void turn_head(const BmlPlan& plan, Stage& stage, double shown);
    void restore_head(Stage& stage);

    static void show(const BmlPlan& plan, double now, Mixer& mixer);

private:
    friend class BmlInvariants;
    friend class Snapshot;

    /// The seconds in which what is replaced fades out.
    static constexpr double kFade = 0.4;

    /// A line whose audio is this many seconds from its end, at its end, counts as spoken.
    static constexpr double kSpeechSlack = 0.25;

    Placement unturned_head_ = Placement::kOrigin;
    bool is_head_turned_ = false;

    /// Begins what has a target, or follows a target that has moved.
    static void aim(BmlBehaviour& behaviour, const Stage& stage, GazeController& gaze, PointController& point,
        WalkController& walk);
    static void begin(BmlBehaviour& behaviour, EventQueue& events, const Stage& stage, SpeechController& speech,
        GestureController& gesture);

    /// Passes the sync points that are due. If that changes the postures, it gives the seconds to fade; or else -1.
    static double advance(BmlBehaviour& behaviour, double horizon, BmlFeedback& feedback, const Stage& stage,
        const SpeechController& speech, GestureController& gesture, PointController& point);
    static Quat head_turn(const BmlPlan& plan, double at, double shown);
};

}  // namespace mien
MIEN_EXACT_END
