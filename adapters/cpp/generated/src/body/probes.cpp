// Generated from mien/body/Probes.hx. Do not edit.
#include "mien/body/probes.hpp"

#include "mien/body/height.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/scalar.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Probes::restart(Vec3 root, double figure_size) {
    if (is_on_)
        patch_.clear();
    frame_ = Placement{root, Quat::kIdentity};
    size_ = figure_size;
    centre_ = Vec3::kZero;
    node_ = Vec3::kZero;
    link_ = -1;
    cursor_ = 0;
    waited_ = 0;
    is_asking_ = true;
}

void Probes::switch_on(Vec3 root, double figure_size) {
    is_on_ = true;
    restart(root, figure_size);
}

void Probes::switch_off() {
    is_on_ = false;
    is_asking_ = true;
}

void Probes::carry(Placement move) {
    frame_ = move.child(frame_.position, frame_.rotation);
}

void Probes::tick(Vec3 root, Vec3 direction) {
    const Vec3 place = to_lattice(root);
    const Vec3 nearest{std::floor(place.x + 0.5), place.y, std::floor(place.z + 0.5)};
    const Vec3 wanted = frame_.rotation.inverse().rotate(direction);
    if (nearest.x != centre_.x || nearest.z != centre_.z || wanted.minus(way_).length() > 0.1) {
        centre_ = nearest;
        way_ = wanted;
        cursor_ = 0;
        if (!is_asking_)
            ask_next_node();
    }
    waited_ = is_asking_ ? waited_ + 1 : 0;
    if (waited_ > kPatience)
        switch_off();
}

Vec3 Probes::ray(double end, Vec3 root, double figure_size) const {
    const Vec3 place = link_ < 0 ? node_ : near_.lerp(far_, 0.5).with_y(detail::maximum(near_.y, far_.y));
    const Vec3 middle = is_on_ ? frame_.to_world(Vec3{place.x * kCell, place.y, place.z * kCell}.scaled(size_)) : root;
    return middle.with_y(middle.y + end * kHalfRay * figure_size);
}

void Probes::answer(double height) {
    const double found = height == Height::kNowhere ? height : (height - frame_.position.y) / size_;
    waited_ = 0;
    if (link_ < 0) {
        node_ = node_.with_y(found);
        patch_.add(node_);
        ask_next_link();
    } else if (!halve(found)) {
        ask_next_link();
    }
}

double Probes::height_at(Vec3 point) const {
    const double height = patch_.height_at(to_lattice(point));
    return height < -1000.0 + centre_.y ? Height::kNowhere : frame_.position.y + height * size_;
}

Vec3 Probes::to_lattice(Vec3 point) const {
    const Vec3 local = frame_.to_local(point).scaled(1.0 / size_);
    return Vec3{local.x / kCell, local.y, local.z / kCell};
}

bool Probes::halve(double height) {
    const Vec3 middle = near_.lerp(far_, 0.5);
    if (std::fabs(height - middle.y) < 0.25 * std::fabs(far_.y - near_.y))
        return false;
    if (std::fabs(height - near_.y) < std::fabs(height - far_.y))
        near_ = middle.with_y(height);
    else
        far_ = middle.with_y(height);
    if (far_.minus(near_).with_y(0.0).length() > 0.04)
        return true;
    patch_.add_step(near_.lerp(far_, 0.5));
    return false;
}

void Probes::ask_next_link() {
    while (link_ < 3) {
        link_++;
        const Vec3 other = node_.plus(kLinks[link_]);
        if (patch_.has(other.x, other.z) && std::fabs(patch_.height_of(other.x, other.z) - node_.y) > 0.02) {
            near_ = node_;
            far_ = other.with_y(patch_.height_of(other.x, other.z));
            return;
        }
    }
    ask_next_node();
}

void Probes::ask_next_node() {
    link_ = -1;
    is_asking_ = false;
    while (!is_asking_ && cursor_ < kSquare * kSquare) {
        const Vec3 offset{outward(cursor_ % kSquare), 0.0,
            outward(detail::to_int(static_cast<double>(cursor_) / kSquare))};
        cursor_++;
        node_ = centre_.plus(offset);
        const Vec3 aside = offset.minus(way_.scaled(Scalar::clamp(offset.dot(way_), 0.0, kAhead)));
        is_asking_ = aside.dot(aside) <= kAround * kAround && !patch_.has(node_.x, node_.z);
    }
    const double column = Scalar::approach(node_.x, centre_.x, 1.0);
    const double row = Scalar::approach(node_.z, centre_.z, 1.0);
    if (patch_.has(column, row) && patch_.height_of(column, row) != Height::kNowhere)
        node_ = node_.with_y(patch_.height_of(column, row));
}

double Probes::outward(int index) {
    return (index & 1) == 1 ? 0.5 * (index + 1) : -0.5 * index;
}

}  // namespace mien
MIEN_EXACT_END
