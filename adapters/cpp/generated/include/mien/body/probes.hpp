// Generated from mien/body/Probes.hx. Do not edit.
#pragma once

#include "mien/body/patch.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Finds the ground by asking the host for one ray at a time: first at each node of a lattice around and ahead of the
/// character, then along any link whose ends differ, halving it to find the edge of the step.
class MIEN_CLASS_API Probes {
public:
    /// Whether the host answers.
    bool is_on() const { return is_on_; }
    bool is_asking() const { return is_asking_; }

    /// Forgets what it has found, and asks first about the ground under `root`.
    void restart(Vec3 root, double figure_size);
    void switch_on(Vec3 root, double figure_size);
    void switch_off();
    void carry(Placement move);

    /// Follows the root, which is heading along the unit vector `direction`, or standing if that is zero.
    void tick(Vec3 root, Vec3 direction);

    /// The top of the ray for an `end` of 1, and its bottom for -1. Until it is on, that ray is through `root`.
    Vec3 ray(double end, Vec3 root, double figure_size) const;

    /// Takes the height at which the ray met the ground, or `Height.kNowhere`.
    void answer(double height);
    double height_at(Vec3 point) const;

private:
    friend class BodyInvariants;
    friend class Snapshot;

    /// Metres between nodes, for the standard body. It is under half of any tread.
    static constexpr double kCell = 0.125;

    /// A ray starts this far above the ground beside it, so under any ceiling, and ends as far below.
    static constexpr double kHalfRay = 0.6;
    static constexpr double kAround = 5.0;
    static constexpr double kAhead = 10.0;
    static constexpr int kSquare = 31;

    /// A host that leaves a ray unanswered for this many ticks has stopped casting them.
    static constexpr int kPatience = 120;
    static constexpr Table<Vec3, 4> kLinks{{Vec3{1.0, 0.0, 0.0}, Vec3{-1.0, 0.0, 0.0}, Vec3{0.0, 0.0, 1.0},
        Vec3{0.0, 0.0, -1.0}}};

    Patch patch_;

    /// Where the lattice lies in the world.
    Placement frame_ = Placement::kOrigin;
    double size_ = 1.0;
    Vec3 centre_ = Vec3::kZero;
    Vec3 way_ = Vec3::kZero;

    /// The node in question, and which of its links is being halved; -1 while its own height is asked.
    Vec3 node_ = Vec3::kZero;

    /// The ends of what is left of that link.
    Vec3 near_ = Vec3::kZero;
    Vec3 far_ = Vec3::kZero;
    int cursor_ = 0;
    int waited_ = 0;
    int link_ = -1;
    bool is_on_ = false;
    bool is_asking_ = true;

    Vec3 to_lattice(Vec3 point) const;

    /// Keeps the half of the link that holds the step. False once that is found, or has proved to be a slope.
    bool halve(double height);
    void ask_next_link();

    /// Works outward, so that each ray can start from the height of a node nearer in.
    void ask_next_node();

    /// 0, 1, -1, 2, -2 and so on.
    static double outward(int index);
};

}  // namespace mien
MIEN_EXACT_END
