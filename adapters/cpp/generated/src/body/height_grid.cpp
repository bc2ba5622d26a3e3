// Generated from mien/body/HeightGrid.hx. Do not edit.
#include "mien/body/height_grid.hpp"

#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool HeightGrid::is_empty() const {
    return heights_.size() == 0;
}

void HeightGrid::clear() {
    heights_.clear();
}

bool HeightGrid::read(const Array<Vec3>& points, int count) {
    const int rows = detail::to_int(static_cast<double>(points.size()) / count);
    const Vec3 first = points[0];
    const Vec3 along = points[count - 1].minus(first).with_y(0.0).scaled(1.0 / (count - 1));
    const Vec3 down = points[points.size() - count].minus(first).with_y(0.0).scaled(1.0 / (rows - 1));
    const double area = along.x * down.z - along.z * down.x;
    if (std::fabs(area) < 1e-6)
        return false;
    const double slack = 0.05 * detail::minimum(along.length(), down.length());
    for (int index = 0; index < points.size(); index++) {
        const Vec3 due = first.plus(along.scaled(static_cast<double>(index % count))).plus(
            down.scaled(static_cast<double>(detail::to_int(static_cast<double>(index) / count))));
        if (points[index].minus(due).with_y(0.0).length() > slack)
            return false;
    }
    columns_ = count;
    corner_ = first;
    to_column_ = Vec3{down.z / area, 0.0, -down.x / area};
    to_row_ = Vec3{-along.z / area, 0.0, along.x / area};
    clear();
    for (const Vec3& point : points)
        heights_.push(point.y);
    return true;
}

double HeightGrid::height_at(Vec3 point) const {
    const int rows = detail::to_int(static_cast<double>(heights_.size()) / columns_);
    const Vec3 offset = point.minus(corner_);
    const double u = Scalar::clamp(offset.dot(to_column_), 0.0, columns_ - 1.0);
    const double v = Scalar::clamp(offset.dot(to_row_), 0.0, rows - 1.0);
    const int column = detail::to_int(detail::minimum(u, columns_ - 2.0));
    const int row = detail::to_int(detail::minimum(v, rows - 2.0));
    const int index = row * columns_ + column;
    return Scalar::lerp(Scalar::lerp(heights_[index], heights_[index + 1], u - column),
        Scalar::lerp(heights_[index + columns_], heights_[index + columns_ + 1], u - column), v - row);
}

}  // namespace mien
MIEN_EXACT_END
