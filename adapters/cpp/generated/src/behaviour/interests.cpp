// Generated from mien/behaviour/Interests.hx. Do not edit.
#include "mien/behaviour/interests.hpp"

#include "mien/math/random_stream.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool Interests::is_in_view(Placement root, Vec3 point) {
    const Vec3 seen = root.to_local(point);
    return seen.z > -0.35 * std::fabs(seen.x);
}

void Interests::put(std::string name, Vec3 point, double weight) {
    if (!names.contains(name)) {
        names.push(name);
        points_.push(point);
        weights_.push(weight);
    }
    const int index = names.index_of(name);
    const int last = names.size() - 1;
    points_[index] = weight > 0.0 ? point : points_[last];
    weights_[index] = weight > 0.0 ? weight : weights_[last];
    if (weight > 0.0)
        return;
    const std::string moved = names.pop();
    points_.pop();
    weights_.pop();
    if (index < last)
        names[index] = moved;
    chosen_ = chosen_ == index ? -1 : chosen_ == last ? index : chosen_;
}

void Interests::choose(Placement root, RandomStream& random) {
    previous_ = chosen_;
    chosen_ = -1;
    double total = 0.0;
    for (int i = 0; i < points_.size(); i++) {
        const double weight = !is_in_view(root, points_[i]) ? 0.0 : i == previous_ ? 0.4 * weights_[i] : weights_[i];
        total += weight;
        if (random.uniform() * total < weight)
            chosen_ = i;
    }
}

bool Interests::has_choice() const {
    return chosen_ >= 0;
}

Vec3 Interests::choice() const {
    return points_[chosen_];
}

}  // namespace mien
MIEN_EXACT_END
