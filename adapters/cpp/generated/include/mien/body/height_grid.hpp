// Generated from mien/body/HeightGrid.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Ground from evenly spaced rows of points. Beyond the grid, the heights of its edges go on.
class MIEN_CLASS_API HeightGrid {
public:
    bool is_empty() const;
    void clear();

    /// Takes two or more whole rows of `count` points. If they are not evenly spaced, it refuses them.
    bool read(const Array<Vec3>& points, int count);
    double height_at(Vec3 point) const;

private:
    friend class BodyInvariants;
    friend class Snapshot;

    Array<double> heights_;
    Vec3 corner_ = Vec3::kZero;

    /// Their dot products with a place, from the corner, are its column and its row.
    Vec3 to_column_ = Vec3::kZero;
    Vec3 to_row_ = Vec3::kZero;
    int columns_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
