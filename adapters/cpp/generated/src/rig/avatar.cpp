// Generated from mien/rig/Avatar.hx. Do not edit.
#include "mien/rig/avatar.hpp"

#include "mien/names.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Avatar::Avatar() {
    for (int item = 0; item < Skeleton::kBoneCount; item++)
        assigned_.push(-1);
    assigned_.shrink();
}

void Avatar::add_node(std::string name, int parent, Vec3 translation, Quat rotation, Vec3 scale, bool is_joint) {
    if (nodes_.size() == kMostNodes) {
        is_oversized_ = true;
        return;
    }
    const bool is_taken = name == "" || node_names.contains(name);
    const std::string unique = is_taken ? name + "#" + NumberText::format(nodes_.size() + 0.0) : name;
    node_names.push(unique);
    given_names_.push(name);
    const double size = rotation.dot(rotation);
    nodes_.push(Node{parent, translation, size > 1e-12 ? rotation.normalized() : Quat::kIdentity, scale, is_joint});
}

int Avatar::add_shape(std::string name) {
    if (!shape_names.contains(name)) {
        is_oversized_ = is_oversized_ || shape_names.size() == kMostShapes;
        if (is_oversized_)
            return 0;
        shape_names.push(name);
    }
    return shape_names.index_of(name);
}

void Avatar::assign_bone(const std::string& bone, int node) {
    if (Names::kBone.contains(bone))
        assigned_[Names::kBone.index_of(bone)] = node;
}

void Avatar::limit_eyes(double sideways, double up, double down) {
    const double range = detail::minimum(sideways, detail::minimum(up / 0.7, down / 0.85));
    if (sideways >= 0.0 && up >= 0.0 && down >= 0.0)
        eye_range_ = detail::minimum(range, 55.0);
}

double Avatar::eye_limit() const {
    for (const std::string& name : shape_names) {
        if (eye_range_ == 55.0 && Words(name).all.contains("fcl"))
            return 12.0;
    }
    return eye_range_;
}

std::string Avatar::fault() const {
    if (is_oversized_)
        return "it has more than 20000 nodes or 5000 shapes";
    for (int index = 0; index < nodes_.size(); index++) {
        const Node node = nodes_[index];
        const bool is_finite = node.translation.length() < 1000000000000.0 && node.scale.length() < 1000000000000.0
            && node.rotation.is_rotation();
        if (!is_finite)
            return "the node " + node_names[index] + " has a transform that is not finite";
        if (depth(index) > kDeepest)
            return "the node " + node_names[index] + " has a missing parent, is its own ancestor, or is over 256 deep";
    }
    for (const int node2 : assigned_) {
        if (node2 < -1 || node2 >= nodes_.size())
            return "a humanoid bone is assigned to a node that does not exist";
    }
    return "";
}

int Avatar::depth(int node) const {
    int count = 0;
    int at = nodes_[node].parent;
    while (at != -1 && count <= kDeepest) {
        if (at < 0 || at >= nodes_.size())
            return kDeepest + 1;
        at = nodes_[at].parent;
        count++;
    }
    return count;
}

bool Avatar::is_under(int node, int ancestor) const {
    int at = node;
    while (at >= 0 && at != ancestor)
        at = nodes_[at].parent;
    return at >= 0;
}

int Avatar::common_ancestor(int first, int second) const {
    int at = first;
    while (at >= 0 && !is_under(second, at))
        at = nodes_[at].parent;
    return at;
}

Vec3 Avatar::world_position(int node) const {
    Vec3 point = Vec3::kZero;
    int at = node;
    while (at >= 0) {
        const Node link = nodes_[at];
        const Vec3 stretched{point.x * link.scale.x, point.y * link.scale.y, point.z * link.scale.z};
        point = link.translation.plus(link.rotation.rotate(stretched));
        at = link.parent;
    }
    return point;
}

Quat Avatar::world_rotation(int node) const {
    return node < 0 ? Quat::kIdentity : world_rotation(nodes_[node].parent).times(nodes_[node].rotation);
}

double Avatar::world_scale(int node) const {
    return node < 0 ? 1.0 : world_scale(nodes_[node].parent) * nodes_[node].scale.length() / std::sqrt(3.0);
}

}  // namespace mien
MIEN_EXACT_END
