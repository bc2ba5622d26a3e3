// Generated from mien/behaviour/Interests.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class RandomStream;

/// Named places that draw an idle glance.
class MIEN_CLASS_API Interests {
public:
    static constexpr int kMost = 32;

    Array<std::string> names;

    /// Whether a point is far enough round to the front to look at in comfort.
    static bool is_in_view(Placement root, Vec3 point);

    /// Adds one, or moves it. With no weight it is removed.
    void put(std::string name, Vec3 point, double weight);

    /// Picks one in view by weight. The one that it saw last is less likely.
    void choose(Placement root, RandomStream& random);
    bool has_choice() const;
    Vec3 choice() const;

private:
    friend class BehaviourInvariants;
    friend class Snapshot;

    Array<Vec3> points_;
    Array<double> weights_;

    /// The one that it looks at, or -1; and the one before.
    int chosen_ = -1;
    int previous_ = -1;
};

}  // namespace mien
MIEN_EXACT_END
