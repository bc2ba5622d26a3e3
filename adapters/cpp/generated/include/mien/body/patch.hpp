// Generated from mien/body/Patch.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The ground near the character, as far as probes have found it: the heights at the nodes of a lattice, and where a
/// step crosses the links between them. A node is (column, height, row). The store wraps round, so that nodes ahead
/// take the places of those left behind.
class MIEN_CLASS_API Patch {
public:
    /// Forgets all. The first call makes the store.
    void clear();
    bool has(double column, double row) const;

    /// The height of a node that it has.
    double height_of(double column, double row) const;
    void add(Vec3 node);

    /// Notes a step at a place on a link.
    void add_step(Vec3 place);

    /// `Height.kNowhere` unless it has the four nodes around the place.
    double height_at(Vec3 place) const;

private:
    friend class BodyInvariants;
    friend class Snapshot;

    /// In place of a crossing, for a link that no step crosses.
    static constexpr double kSmooth = -1.0;
    static constexpr int kSide = 22;

    /// Between the lattice's nodes, and so never taken for one.
    static constexpr Vec3 kVacant{0.5, 0.0, 0.5};

    Array<Vec3> nodes_;

    /// For each node, how far along its links to the next column and to the next row a step lies.
    Array<double> crossings_;

    static int slot(double column, double row);
    static int wrapped(double index);
};

}  // namespace mien
MIEN_EXACT_END
