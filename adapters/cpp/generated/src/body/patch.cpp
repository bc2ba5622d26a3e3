// Generated from mien/body/Patch.hx. Do not edit.
#include "mien/body/patch.hpp"

#include "mien/body/height.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Patch::clear() {
    while (nodes_.size() < kSide * kSide) {
        nodes_.push(kVacant);
        crossings_.push(kSmooth);
        crossings_.push(kSmooth);
    }
    const int end = nodes_.size();
    for (int index = 0; index < end; index++)
        nodes_[index] = kVacant;
}

bool Patch::has(double column, double row) const {
    const Vec3 node = nodes_[slot(column, row)];
    return node.x == column && node.z == row;
}

double Patch::height_of(double column, double row) const {
    return nodes_[slot(column, row)].y;
}

void Patch::add(Vec3 node) {
    const int index = slot(node.x, node.z);
    nodes_[index] = node;
    crossings_[2 * index] = kSmooth;
    crossings_[2 * index + 1] = kSmooth;
    crossings_[2 * slot(node.x - 1.0, node.z)] = kSmooth;
    crossings_[2 * slot(node.x, node.z - 1.0) + 1] = kSmooth;
}

void Patch::add_step(Vec3 place) {
    const double column = std::floor(place.x);
    const double row = std::floor(place.z);
    crossings_[2 * slot(column, row) + (place.x == column ? 1 : 0)] = place.x - column + (place.z - row);
}

double Patch::height_at(Vec3 place) const {
    const double column = std::floor(place.x);
    const double row = std::floor(place.z);
    const Vec3 within{place.x - column, 0.0, place.z - row};

    // A step is taken to run straight between two crossings.
    Vec3 first = Vec3::kZero;
    Vec3 last = Vec3::kZero;
    int count = 0;
    for (int link = 0; link < 4; link++) {
        const double far_value = 1.0 * (link >> 1);
        const bool is_along_row = (link & 1) == 0;
        const double share = crossings_[is_along_row
            ? 2 * slot(column, row + far_value) : 2 * slot(column + far_value, row) + 1];
        if (share != kSmooth) {
            first = last;
            last = is_along_row ? Vec3{share, 0.0, far_value} : Vec3{far_value, 0.0, share};
            count++;
        }
    }
    const Vec3 edge = count >= 2 ? last.minus(first) : Vec3::kZero;
    const double side = edge.cross(within.minus(first)).y;

    // Only the nodes on the same side of it count.
    double sum = 0.0;
    double weights = 0.0;
    for (int index = 0; index < 4; index++) {
        const Vec3 corner{static_cast<double>(index & 1), 0.0, static_cast<double>(index >> 1)};
        if (!has(column + corner.x, row + corner.z))
            return Height::kNowhere;
        if ((edge.cross(corner.minus(first)).y >= 0.0) == (side >= 0.0)) {
            const double weight = 1e-9 + Scalar::lerp(1.0 - within.x, within.x, corner.x)
                * Scalar::lerp(1.0 - within.z, within.z, corner.z);
            sum += weight * height_of(column + corner.x, row + corner.z);
            weights += weight;
        }
    }
    return weights > 0.0 ? sum / weights : Height::kNowhere;
}

int Patch::slot(double column, double row) {
    return wrapped(column) * kSide + wrapped(row);
}

int Patch::wrapped(double index) {
    return detail::to_int(Scalar::clamp(index - kSide * std::floor(index / kSide), 0.0, kSide - 1.0));
}

}  // namespace mien
MIEN_EXACT_END
