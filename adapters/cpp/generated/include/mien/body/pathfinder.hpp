// Generated from mien/body/Pathfinder.hx. Do not edit.
#pragma once

#include "mien/body/obstacle.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The shortest way round the obstacles, by A* among the corners of an octagon drawn round each. It works on the floor,
/// in the world's metres.
class MIEN_CLASS_API Pathfinder {
public:
    /// The room that the standard body needs around its root, and the room that a way is planned with.
    static constexpr double kBody = 0.25;

    Array<Obstacle> obstacles;

    /// The figure's size.
    double size = 1.0;

    /// Whether the last plan found no way.
    bool is_lost() const { return is_lost_; }

    void add(Obstacle obstacle);
    void clear();
    void forget();

    /// Whether a body fits at a point.
    bool admits(Vec3 point) const;

    /// Keeps its plan true for a body `here`, planning afresh if the target has moved or the body has strayed.
    void update(Vec3 here, Vec3 target);

    /// The point to head for now.
    Vec3 aim(Vec3 target) const;

    /// The leg that follows that point, or zero.
    Vec3 next_leg(Vec3 target) const;

    /// The length of the way beyond that point.
    double beyond() const;

private:
    friend class BodyInvariants;
    friend class Snapshot;

    static constexpr double kRoom = 0.3;
    static constexpr double kCosine = 0.9238795325112867;
    static constexpr double kSine = 0.3826834323650898;

    /// In place of a corner's index.
    static constexpr int kGoal = -1;

    Array<Vec3> corners_;
    Array<double> costs_;
    Array<int> onward_;
    Array<bool> is_closed_;
    Vec3 goal_ = Vec3::kZero;
    int aimed_ = kGoal;
    bool is_lost_ = false;
    bool has_plan_ = false;

    Vec3 place(int index, Vec3 target) const;

    /// It searches from the goal, so that each corner comes to know the next.
    void plan(Vec3 here, Vec3 target);
    void relax(int source, int index);

    /// The unit vector to a corner from the end of its obstacle.
    Vec3 outward(int index) const;
    bool is_roomy(Vec3 point, double margin) const;

    /// Whether a line keeps `margin` from every obstacle, or at least as much as its own ends do.
    bool is_clear(Vec3 start, Vec3 end, double margin) const;
};

}  // namespace mien
MIEN_EXACT_END
