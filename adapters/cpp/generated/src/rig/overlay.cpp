// Generated from mien/rig/Overlay.hx. Do not edit.
#include "mien/rig/overlay.hpp"

#include "mien/body/ground.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/face/flipbook.hpp"
#include "mien/character.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/face_rig.hpp"
#include "mien/rig/joint.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Overlay::Overlay(const Rig& rig) : weights(Array<double>::zeros(rig.shape_count())),
        given_weights_(Array<double>::zeros(rig.shape_count())) {
    metres_per_unit_ = rig.metres_per_unit();
    model_ = rig.model_;
    int index = 0;
    while (index < Skeleton::kBones.size()) {
        index++;
        joint_of_.push(-1);
        turns_.push(Quat::kIdentity);
    }
    for (int index2 = 0; index2 < rig.joints_.size(); index2++) {
        joint_of_[static_cast<int>(rig.joints_[index2].bone)] = index2;
        given_.push(Placement::kOrigin);
        solved_.push(Placement::kOrigin);
        is_given_.push(false);
    }
    for (int depth = 0; depth < Avatar::kDeepest + 1; depth++) {
        for (int index2 = 0; index2 < rig.joints_.size(); index2++) {
            if (rig.joints_[index2].depth == depth)
                order.push(index2);
        }
    }
    joint_of_.shrink();
    turns_.shrink();
    given_.shrink();
    solved_.shrink();
    is_given_.shrink();
    order.shrink();
}

Vec3 Overlay::point(Vec3 world) const {
    return world.scaled(metres_per_unit_);
}

Vec3 Overlay::in_world(Vec3 place) const {
    return place.scaled(1.0 / metres_per_unit_);
}

void Overlay::set_parent(Vec3 position, Quat rotation) {
    if (point(position).is_place() && rotation.is_rotation())
        parent_ = Placement{position, rotation.normalized()};
}

Status Overlay::place(Character& character, Vec3 position, Quat rotation) {
    if (!(point(position).is_place() && rotation.is_rotation()))
        return Status::OutOfRange;
    const Placement now{position, rotation.normalized()};
    const bool is_walking = character.walk.is_walking();
    const double slack = (is_walking ? kWalkingSlack : kRounding) + 4e-7 * point(position).length();
    const bool is_under_way = is_placed_ && character.walk.is_under_way();
    if (is_under_way)
        ride(character, now, slack);
    parent_before_ = parent_;
    if (is_placed_ && is_near(object_, now, slack, is_walking ? kSettling : slack))
        return Status::Ok;
    if (is_under_way && is_near(object_, now, slack, kStepping)) {
        // On ground of its own the character knows best, and the next `solve` puts the object back.
        const Vec3 rise{0.0, position.y - object_.position.y, 0.0};
        if (character.walk.ground_.is_level())
            character.walk.carry(point(rise), Quat::kIdentity);
        object_ = Placement{object_.position.plus(rise), object_.rotation};
        return Status::Ok;
    }
    object_ = now;
    is_placed_ = true;
    character.walk.spare_errand_after(errands_);
    return give_root(character);
}

void Overlay::set_node(int index, Vec3 position, Quat rotation) {
    if (index < 0 || index >= given_.size() || !(point(position).is_place() && rotation.is_rotation()))
        return;
    given_[index] = Placement{position, rotation.normalized()};
    is_given_[index] = true;
    has_nodes_ = true;
}

void Overlay::set_shape(int shape, double weight) {
    if (shape >= 0 && shape < given_weights_.size() && weight > 0.0) {
        given_weights_[shape] = Scalar::clamp(weight, 0.0, 1.0);
        has_shapes_ = true;
    }
}

void Overlay::solve(const Rig& rig, Character& character) {
    if (had_nodes_ && !has_nodes_) {
        character.host.release();
        if (is_placed_ && !character.walk.is_walking())
            give_root(character);
    }
    if (has_nodes_)
        give_bones(rig, character);
    if (has_shapes_ || had_shapes_)
        rig.face_.give(given_weights_, character.host);
    take(rig, character.pose());

    errands_ = character.walk.errands_;
    had_nodes_ = has_nodes_;
    had_shapes_ = has_shapes_;
    has_nodes_ = false;
    has_shapes_ = false;
    const int end = is_given_.size();
    for (int index = 0; index < end; index++)
        is_given_[index] = false;
    for (int shape = 0; shape < given_weights_.size(); shape++)
        given_weights_[shape] = 0.0;
}

Vec3 Overlay::position(int index) const {
    return solved_[index].position;
}

Quat Overlay::rotation(int index) const {
    return solved_[index].rotation;
}

void Overlay::ride(Character& character, Placement now, double slack) {
    if (is_near(parent_before_, parent_, 1e-6, 1e-6))
        return;
    const Quat turn = Quat::about_y(parent_.rotation.times(parent_before_.rotation.inverse()).forward().yaw());
    const Placement move{parent_.position.minus(turn.rotate(parent_before_.position)), turn};
    const Placement carried = move.child(object_.position, object_.rotation);
    if (is_near(carried, now, slack, kSettling)) {
        character.walk.carry(point(move.position), turn);
        object_ = carried;
    }
}

bool Overlay::is_near(Placement one, Placement other, double slack, double rise) const {
    const Vec3 shift = point(other.position.minus(one.position));
    return shift.with_y(0.0).length() <= slack && std::fabs(shift.y) <= rise
        && 1.0 - std::fabs(other.rotation.dot(one.rotation)) <= slack * slack / 8.0;
}

Status Overlay::give_root(Character& character) const {
    const Quat turn = object_.rotation.times(model_.rotation.inverse());
    return character.host.set_root(point(object_.position).minus(turn.rotate(model_.position)), turn);
}

void Overlay::give_bones(const Rig& rig, Character& character) {
    for (const Bone bone : Skeleton::kBones) {
        const Quat above = bone == Bone::Hips
            ? Quat::kIdentity : turns_[static_cast<int>(Skeleton::kParents[static_cast<int>(bone)])];
        const int index = joint_of_[static_cast<int>(bone)];
        turns_[static_cast<int>(bone)] = above;
        if (index >= 0 && is_given_[index]) {
            const Placement own = rig.joints_[index].own;
            turns_[static_cast<int>(bone)] = model_.rotation.times(given_[index].rotation).times(
                own.rotation.inverse());
            if (bone == Bone::Hips)
                character.host.set_hips(model_.to_world(point(given_[index].position)));
        }
        character.host.set_bone(bone, above.inverse().times(turns_[static_cast<int>(bone)]));
    }
}

void Overlay::take(const Rig& rig, const Pose& pose) {
    const Placement space = pose.root().child(model_.position, model_.rotation);
    const Placement reached{space.position.scaled(1.0 / metres_per_unit_), space.rotation};
    moves_object_ = !is_near(object_, reached, 1e-6, 1e-6);
    if (moves_object_)
        object_ = reached;
    const int end = solved_.size();
    for (int index = 0; index < end; index++) {
        const Placement node = rig.placement(pose, index);
        solved_[index] = Placement{space.to_local(node.position).scaled(1.0 / metres_per_unit_),
            space.rotation.inverse().times(node.rotation)};
    }
    rig.face_.apply(pose, weights);
    if (has_shapes_)
        rig.face_.keep(pose, given_weights_, weights);
    viseme_ = Flipbook::viseme(pose);
    lids_shut_ = Flipbook::lids_shut(pose);
}

}  // namespace mien
MIEN_EXACT_END
