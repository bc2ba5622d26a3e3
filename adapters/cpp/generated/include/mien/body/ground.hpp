// Generated from mien/body/Ground.hx. Do not edit.
#pragma once

#include "mien/body/flight.hpp"
#include "mien/body/height_grid.hpp"
#include "mien/body/probes.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The height of the ground anywhere: from the host's probes, or else from the flights, the grid or the floor.
class MIEN_CLASS_API Ground {
public:
    Array<Flight> flights;
    detail::Rare<HeightGrid> grid;
    Probes probes;

    /// The height wherever nothing else is given.
    double floor = 0.0;

    /// The figure's size, for `under`.
    double size = 1.0;

    /// How long the figure's feet are for its size, where the standard body's are 1.
    double feet = 1.0;

    /// Whether any ground has ever been given. Until then, no one need ask for a height.
    bool is_in_use() const { return is_in_use_; }

    /// Begins to matter, for a character at `height`.
    void use(double height);

    /// Leaves only a floor at `height`.
    void clear(double height);

    /// Whether no probe awaits its answer.
    bool is_known() const;

    /// In the world's metres. The point's own height is ignored.
    double height_at(Vec3 point) const;

    /// The same, at the standard body's size, in which Route and Gait work.
    double under(Vec3 point) const;

    /// Whether there is only the floor.
    bool is_level() const;

    /// The character has been put at a point. Unless that is on a flight, the floor is there.
    void stand_at(Vec3 point);

private:
    friend class Snapshot;

    bool is_in_use_ = false;

    double built_height(Vec3 point) const;
};

}  // namespace mien
MIEN_EXACT_END
