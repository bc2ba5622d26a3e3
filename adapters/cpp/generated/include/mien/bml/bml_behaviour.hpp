// Generated from mien/bml/BmlBehaviour.hx. Do not edit.
#pragma once

#include "mien/act/spot.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/face/look.hpp"
#include "mien/gaze/gaze_reach.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/cue.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BmlElement;

/// One behaviour of a block, with every name looked up, so that playing it allocates nothing.
class MIEN_CLASS_API BmlBehaviour {
public:
    /// Bits of `parts`. The head has one for each of its three axes.
    static constexpr int kMouth = 1;
    static constexpr int kLegs = 2;
    static constexpr int kEyes = 4;
    static constexpr int kLeftArm = 8;
    static constexpr int kRightArm = 16;
    static constexpr int kHead = 32;

    std::string id;

    /// Its element's name, and where that is in the document.
    std::string tag;
    int element = 0;
    BmlKind kind = BmlKind::Wait;

    /// The attributes that its prediction repeats, as XML.
    std::string echo;

    /// Whether its effect stays after its end, until the next shift of its kind.
    bool is_shift = false;
    bool is_required = false;

    /// Whether it will not be played. It keeps its times, for the behaviours that refer to it.
    bool has_failed = false;

    /// The warning that it failed with.
    std::string failure;
    Array<BmlWarning> warnings;

    /// The names of its sync points, in order, and the spans between them.
    Array<std::string> syncs{"start"};
    Array<BmlSpan> spans;

    /// The span that takes all of any time to spare, or -1 if they share it.
    int hold = -1;

    /// What it cannot share with another behaviour.
    int parts = 0;

    /// Its first point in the block's network.
    int point = 0;

    /// The character's time at each sync point, once it is scheduled.
    Array<double> times;

    /// How many of its sync points have been played.
    int reached = 0;

    /// When it is faded out by a later shift, or by a block that replaces it.
    double cut_start = EventQueue::kNever;
    double cut_end = EventQueue::kNever;

    /// Names the warning that waits for its end, in case the host disturbs it; or 0.
    int ticket = 0;
    double amount = 1.0;
    double pace = 1.0;
    Move move = Move::Beat;
    Hand hand = Hand::Auto;
    HandShape shape = HandShape::Open;
    Array<Look> looks;
    Array<double> strengths;

    /// For each of BmlPostures' tracks.
    Array<int> clips;
    bool loops = false;

    /// Its target, and where that was last seen.
    Spot spot = Spot::kNowhere;
    Vec3 target = Vec3::kZero;

    /// A gaze's offset, or the head's turn, in radians to the left and up; or the heading that a walk starts with.
    double yaw = 0.0;
    double pitch = 0.0;
    GazeReach reach = GazeReach::Usual;

    /// Where a walk starts.
    Vec3 origin = Vec3::kZero;
    Array<Cue> cues;

    /// A speech's text as its prediction shows it, cut at its marks.
    Array<std::string> runs;

    /// Which `voice` command gave its line, or 0.
    int voice = 0;

    /// The number that the speech or the walk controller gave it.
    int serial = 0;

    void add_sync(std::string name, double least, double natural, double most = 14400.0);

    /// Gives it the sync points of what rises, holds and falls; or of what only rises, if it is a shift.
    void add_envelope(std::string peak, double rise, double sustain, double fall, double quickest);
    void warn(std::string type, const BmlElement& at, std::string cause);
    void fail(std::string type, const BmlElement& at, std::string cause);
    bool is_gesture() const;
    double start() const;
    double end() const;

    /// Whether it has begun, and has not yet begun to give way.
    bool is_held() const;

    /// The sync point at which it lets go of what it holds.
    int release_point() const;

    /// When nothing of it shows any more.
    double gone_at() const;

    /// How much of an envelope shows, from 0 to 1.
    double level(double time) const;

    /// Fades it out, unless that has begun.
    void cut(double from, double until);
};

}  // namespace mien
MIEN_EXACT_END
