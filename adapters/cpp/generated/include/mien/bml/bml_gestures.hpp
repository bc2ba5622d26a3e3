// Generated from mien/bml/BmlGestures.hx. Do not edit.
#pragma once

#include "mien/gesture/hand.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlBehaviour;
class BmlElement;
class Stage;
class GestureController;
class GestureTrack;
class PointController;
class PointingArm;

/// Reads `gesture`, `head` and `pointing`, and takes their controllers through each phase at its own time.
class MIEN_CLASS_API BmlGestures {
public:
    /// A beat, a wave, a shrug, and then a hand raised in each HandShape but the first.
    static constexpr const char* kLexemes = "BEAT WAVE SHRUG OPEN_HAND FLAT_HAND FIST INDEX_UP THUMBS_UP "
        "VICTORY PINCH CUPPED_HAND";

    /// `lexeme` is a place in LEXEMES.
    static void read_gesture(BmlBehaviour& behaviour, const BmlElement& element, int lexeme,
        const GestureController& gesture);
    static void read_head(BmlBehaviour& behaviour, const BmlElement& element);

    /// The finger is on its target from ready until relax.
    static void read_pointing(BmlBehaviour& behaviour, const BmlElement& element, Hand nearer);

    /// Gives a behaviour the seven sync points of its move.
    static void add_phases(BmlBehaviour& behaviour, double quickest, double swinging, double least_swinging);
    static void begin(const BmlBehaviour& behaviour, const Stage& stage, GestureController& gesture);

    /// Retracts it by the time `until`, wherever nothing else has taken over.
    static void release(const BmlBehaviour& behaviour, double now, double until, GestureController& gesture,
        PointController& point);

    /// Begins to point, or follows a target that has moved. It leaves the eyes to the planner.
    static void aim(const BmlBehaviour& behaviour, const Stage& stage, Vec3 target, PointController& point);

private:
    /// Places among their seven sync points.
    static constexpr int kReady = 1;
    static constexpr int kStrokeStart = 2;
    static constexpr int kStroke = 3;
    static constexpr int kStrokeEnd = 4;
    static constexpr Table<Move, 3> kMoves{{Move::Beat, Move::Wave, Move::Shrug}};
    static constexpr const char* kHeadLexemes = "NOD SHAKE TILT";
    static constexpr Table<Move, 3> kHeadMoves{{Move::Nod, Move::Shake, Move::Tilt}};
    static constexpr const char* kModes = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
    static constexpr Table<Hand, 4> kHands{{Hand::Auto, Hand::Left, Hand::Right, Hand::Both}};

    static void read_mode(BmlBehaviour& behaviour, const BmlElement& element, Hand usual);

    /// An arm swings at its own pace for as long as it is given. The head keeps the count of its nods.
    static void retime(const BmlBehaviour& behaviour, GestureTrack& track);
    static void retract(const BmlBehaviour& behaviour, GestureTrack& track, double now, double until);
    static bool is_playing(const BmlBehaviour& behaviour, const GestureTrack& track);
    static void lower(const BmlBehaviour& behaviour, double until, PointingArm& arm);
};

}  // namespace mien
MIEN_EXACT_END
