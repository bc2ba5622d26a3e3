// Generated from mien/stride/StrideController.hx. Do not edit.
#pragma once

#include "mien/body/foot.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/stride/cycle.hpp"
#include "mien/stride/steps.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Route;
class WalkController;
class ClipsController;
class Stage;
class Mixer;

/// Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same.
class MIEN_CLASS_API StrideController final : public Controller {
public:
    /// The `walk.speed` at which the walk clip plays as it was made, or 0 if it has none.
    double natural_speed() const;

private:
    friend class Character;
    friend class Snapshot;
    friend class StrideInvariants;

    /// A set of cycles is a walk, a turn to the left and a turn to the right.
    static constexpr Table<double, 3> kWays{{0.0, 1.0, -1.0}};
    static constexpr Table<Bone, 2> kToes{{Bone::LeftToes, Bone::RightToes}};

    /// Seconds that a change of clips takes in mid-walk, each way.
    static constexpr double kFade = 0.3;

    /// A cycle that would show less than this is left out.
    static constexpr double kFaintest = 0.002;

    /// Two sets, so that one can fade out while the next waits. These say where each starts.
    Array<Cycle> cycles_;
    detail::Rare<Steps> steps_;

    /// How far it has taken the legs over from the layers beneath.
    double activity_ = 0.0;

    /// How much shows of the walk, the left turn and the right turn. It follows `easing`, so that it starts gently.
    Vec3 levels_ = Vec3::kZero;
    Vec3 easing_ = Vec3::kZero;
    double activity_before_ = 0.0;
    Vec3 levels_before_ = Vec3::kZero;
    double count_before_ = 0.0;
    Array<Foot> feet_before_;
    Array<Vec3> slopes_before_;
    int shown_ = 0;
    int wanted_ = 0;

    /// Which of its set the present step follows.
    int leading_ = 0;

    /// Whether the steps are its own, and not a copy of those of walk's gait.
    bool has_feet_ = false;

    /// Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
    /// clips it turns in plain steps. With no names at all, it walks without clips again.
    Status walk_with(const Stage& stage, const ClipsController& clips, std::string walk = "", std::string left = "",
        std::string right = "");
    bool has_walk(int set) const;
    void open();
    void direct(const Stage& stage, WalkController& walk);
    void make_room() const;
    bool is_wanted() const;

    /// Takes the limbs if there is a walk to show: at once from a stand, and otherwise by a fade.
    bool borrow(WalkController& walk);

    /// Between steps it chooses who takes the next: walk's own gait, or the walk clip, or a turn clip.
    void move_feet(WalkController& walk);
    void remember();

    /// Radians to the left that it is about to turn.
    static double turn_ahead(const Route& route);

    /// The place in a set of the turn clip that would suit.
    static int way(const Route& route);

    /// How far that clip should show: fully while the body turns and hardly travels.
    double turning(const Route& route) const;

    /// The walk clip shows as far as the steps have their length.
    void blend(const Route& route);
    void tick(Stage& stage) override;

    /// Being switched off ends the loan of the limbs, which has its own fade.
    double visibility(const Stage& stage) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;
    Placement ankle(const Stage& stage, const Mixer& mixer, int foot) const;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
