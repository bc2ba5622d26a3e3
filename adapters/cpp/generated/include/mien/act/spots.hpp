// Generated from mien/act/Spots.hx. Do not edit.
#pragma once

#include "mien/act/spot.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class BehaviourController;
class Stage;
class Mark;
class Problem;

/// The places that tags may name: the host's own, directions, and coordinates.
class MIEN_CLASS_API Spots {
public:
    bool put(std::string name, Vec3 point);
    Spot find(const Mark& mark) const;

    /// Notes why a mark's place is not found.
    void explain(const Mark& mark, Problem& problem) const;

    /// Where it is now.
    Vec3 locate(Spot spot, const Stage& stage, const BehaviourController& behaviour) const;

private:
    friend class ActInvariants;
    friend class BmlInvariants;
    friend class Snapshot;

    static constexpr int kMostNames = 1000;

    /// The character's own left and right. Until it is placed, the viewer is its partner, or else ahead.
    static constexpr const char* kDirections = "viewer ahead left right up down up-left up-right down-left down-right behind";
    static constexpr Table<double, 11> kLefts{{0.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.7, -0.7, 0.7, -0.7, 0.0}};
    static constexpr Table<double, 11> kElevations{{0.0, 0.0, 0.0, 0.0, 35.0, -35.0, 30.0, 30.0, -30.0, -30.0, 0.0}};

    /// The degrees of a look or an arm to the side.
    static constexpr double kAside = 55.0;

    /// How many metres away a direction's place is.
    static constexpr double kDistance = 2.0;

    Array<std::string> names_;
    Array<Vec3> points_;

    static Array<double> numbers_in(const std::string& text);
};

}  // namespace mien
MIEN_EXACT_END
