// Generated from mien/bml/BmlGazes.hx. Do not edit.
#pragma once

#include "mien/gaze/gaze_reach.hpp"
#include "mien/math/trig.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlElement;
class Stage;
class GazeController;

/// Reads and plays `gaze`, `gaze_shift` and `headDirectionShift`.
class MIEN_CLASS_API BmlGazes {
public:
    static void read_gaze(BmlBehaviour& behaviour, const BmlElement& element);
    static void read_head_direction(BmlBehaviour& behaviour, const BmlElement& element);

    /// Begins to look, or follows a target that has moved. A shift lies beneath any glance.
    static void look(const BmlBehaviour& behaviour, double now, GazeController& gaze);

    /// Ends it before its time.
    static void cut(const BmlBehaviour& behaviour, double now, GazeController& gaze);

    /// Works out the turn on the body that faces the target, as far as a neck goes. The eyes keep their own target.
    static void face_target(BmlBehaviour& behaviour, const Stage& stage, GazeController& gaze);

private:
    static constexpr const char* kInfluences = "UNSPECIFIED EYES HEAD NECK SHOULDER WAIST WHOLE";
    static constexpr Table<GazeReach,
        7> kReaches{{GazeReach::Usual, GazeReach::Eyes, GazeReach::Head, GazeReach::Head, GazeReach::Torso,
        GazeReach::Torso, GazeReach::Torso}};

    /// Each an eighth of a turn on from the last.
    static constexpr const char* kDirections = "RIGHT UPRIGHT UP UPLEFT LEFT DOWNLEFT DOWN DOWNRIGHT";

    /// Seconds by which the eyes have made the widest jump, and the head has all but followed.
    static constexpr double kQuickest = 0.15;
    static constexpr double kNatural = 0.5;
    static constexpr double kMostYaw = 70.0 * Trig::kDegree;
    static constexpr double kMostPitch = 45.0 * Trig::kDegree;
};

}  // namespace mien
MIEN_EXACT_END
