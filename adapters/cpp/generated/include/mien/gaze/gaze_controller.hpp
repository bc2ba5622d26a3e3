// Generated from mien/gaze/GazeController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gaze/gaze_reach.hpp"
#include "mien/gaze/head_turn.hpp"
#include "mien/gaze/saccade.hpp"
#include "mien/gaze/target.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/trig.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
///
/// The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body does. A
/// glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone.
class MIEN_CLASS_API GazeController final : public Controller {
public:
    /// Whether the neck and head may turn.
    bool use_neck() const { return use_neck_; }
    void set_use_neck(bool value) { use_neck_ = value; }

    /// Whether the torso may turn.
    bool use_torso() const { return use_torso_; }
    void set_use_torso(bool value) { use_torso_ = value; }

    /// The wait before the eyes jump to a new target. People take 0.18 to 0.2 s.
    double reaction_time() const { return reaction_time_; }
    Status set_reaction_time(double value) {
        return detail::set_within<Status, double>(reaction_time_, value, 0, 1);
    }

    /// At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely.
    double head_alignment() const { return head_alignment_; }
    Status set_head_alignment(double value) {
        return detail::set_within<Status, double>(head_alignment_, value, 0, 1);
    }

    /// How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down.
    double eye_range() const { return eye_range_; }
    Status set_eye_range(double value) {
        return detail::set_within<Status, double>(eye_range_, value, 5, 55);
    }

    /// The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes.
    double full_look_angle() const { return full_look_angle_; }
    Status set_full_look_angle(double value) {
        return detail::set_within<Status, double>(full_look_angle_, value, 5, 90);
    }

    /// Whether it has a target from `look_at` or `track`.
    bool is_looking() const { return is_looking_; }

    /// Looks at a point and keeps looking. Called every frame, it does the same as `track`.
    Status look_at(Vec3 point);

    /// Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more.
    Status track(Vec3 point);

    /// Ends any look or glance, and hands the eyes and the head back.
    Status stop();

    /// Looks at a point for a while, with no reaction time, and then back at whatever it was looking at.
    Status glance(Vec3 point, double seconds = 1.0);

private:
    friend class Attention;
    friend class BehaviourController;
    friend class BmlGazes;
    friend class BmlWalks;
    friend class Guests;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;
    friend class GestureController;

    /// A target is inside the head, and the eyes rest, if it is less than this much further from its pivot than they.
    static constexpr double kHeadRadius = 1.22;

    /// When pursuit falls this far behind, the eyes catch up with a saccade.
    static constexpr double kCatchUp = 2.5 * Trig::kDegree;

    /// The least `head_alignment` of automatic gaze: eyes that leave a partner without the head look shifty.
    static constexpr double kAutomaticAlignment = 0.35;
    static constexpr Vec3 kFar{0.0, 0.0, 100.0};

    double reaction_time_ = 0.18;
    double head_alignment_ = 0.0;
    double eye_range_ = 54.0;
    double full_look_angle_ = 35.0;
    Vec3 glanced_ = Vec3::kZero;
    double glance_end_ = 0.0;
    Vec3 suggested_ = Vec3::kZero;

    /// The turn that the head was last asked for outside a glance, which it keeps while the eyes move alone.
    Angles head_goal_ = Angles::kAhead;
    Target target_;
    HeadTurn head_;
    Saccade saccade_ = Saccade::kNone;
    double jump_time_ = 0.0;

    /// The point that the eyes hold or are jumping to, at the two ends of the tick.
    Vec3 fixation_ = Vec3::kZero;
    Vec3 fixation_before_ = Vec3::kZero;

    /// The side, by its sign, on which a fixation behind the head counts.
    double side_ = 0.0;

    /// How far gaze has taken the eyes over from the layers beneath, at the two ends of the tick.
    double hold_ = 0.0;
    double hold_before_ = 0.0;

    /// Between the eyes, in the world, at the last tick.
    Vec3 viewpoint_{0.0, 1.605, 0.08};

    /// The same point in the head's frame, and the most degrees that the figure's eyes turn.
    Vec3 centre_{0.0, 0.07, 0.08};
    double figure_range_ = 55.0;

    /// What turns for the glance, and for the target. Each new one starts as Usual.
    GazeReach glance_reach_ = GazeReach::Usual;
    GazeReach target_reach_ = GazeReach::Usual;
    bool use_neck_ = true;
    bool use_torso_ = true;
    bool is_looking_ = false;
    bool is_glancing_ = false;

    /// Where automatic behaviour would have it look.
    bool is_suggested_ = false;
    bool is_jump_due_ = false;

    /// Whether the eyes are on the target, and not resting straight ahead.
    bool is_on_target_ = false;

    /// Automatic gaze: where to look whenever nothing explicit has the eyes, until `withdraw`.
    void suggest(Vec3 point);
    void withdraw();
    Status see(Vec3 point, double longest_gap);
    bool is_automatic() const;
    bool is_far_from(Vec3 old, Vec3 point) const;
    void jump_at_once();
    void schedule_jump(double at);
    double range() const;
    void refit(const Stage& stage) override;
    void tick(Stage& stage) override;

    /// The head with its turn.
    Placement turned_from(Placement base) const;
    Vec3 eyes_from(Placement base) const;

    /// `line` starts at the head's pivot.
    bool is_outside_head(Vec3 line) const;
    GazeReach current_reach() const;
    void jump(Stage& stage, Placement turned, Vec3 wanted, double wanted_side, bool is_visible);
    void pursue(const Stage& stage, Vec3 wanted);

    /// Angles from the height of the eyes, but about the head's pivot, so that turning the head does not change them.
    Angles seen_from(Placement base, Vec3 point) const;

    /// From between the eyes to a point in the world, along the axes of the head at `frame`.
    Vec3 sight_of(Placement frame, Vec3 point) const;
    Angles eye_angles(Vec3 sight, double sight_side) const;
    Angles head_share(Angles seen) const;

    /// The head does little below `threshold` and most of the rest, leaving the eyes no more than `most`.
    static double share(double angle, double threshold, double most, double alignment);

    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
