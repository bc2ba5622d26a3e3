// Generated from mien/rig/Rig.hx. Do not edit.
#include "mien/rig/rig.hpp"

#include "mien/names.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/link.hpp"
#include "mien/rig/nearest.hpp"
#include "mien/rig/node.hpp"
#include "mien/rig/rig_map.hpp"
#include "mien/rig/rig_pose.hpp"
#include "mien/rig/t_pose.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Rig::Rig(const Avatar& avatar, const RigMap& map) {
    for (int item = 0; item < avatar.shape_names.size(); item++)
        driven_shapes_.push(false);
    const std::string fault = avatar.fault() != "" ? avatar.fault() : map.problem() != ""
        ? map.problem() : build(avatar, map);
    problem_ = fault;
    const std::string told = fault != "" ? "The avatar cannot be used: " + fault + "." : summarize(map);
    summary_ = told;
    driven_shapes_.shrink();
}

int Rig::shape_count() const {
    return driven_shapes_.size();
}

bool Rig::drives_shape(int shape) const {
    return driven_shapes_[shape];
}

bool Rig::moves_node(int index) const {
    return joints_[index].is_loose;
}

MIEN_HOT void Rig::apply(const Pose& pose, RigPose& output) const {
    face_.apply(pose, output.weights);
    for (int index = 0; index < joints_.size(); index++)
        apply_node(pose, index, output);
}

void Rig::apply_node(const Pose& pose, int index, RigPose& output) const {
    const Joint joint = joints_[index];
    if (joint.is_plain) {
        const Quat back = joint.parent.rotation.inverse();
        output.store(index, back.rotate(pose.figure.offsets[static_cast<int>(joint.bone)]).scaled(joint.scale),
            back.times(pose.local_rotation(joint.bone)).times(joint.own.rotation));
        return;
    }
    const Placement own = placement(pose, index);
    const Placement base = joint.anchor < 0 ? Placement::kOrigin : frame(pose, static_cast<Bone>(joint.anchor));
    const Placement parent = base.child(joint.parent.position, joint.parent.rotation);
    output.store(index, parent.to_local(own.position).scaled(joint.scale),
        parent.rotation.inverse().times(own.rotation));
}

Placement Rig::placement(const Pose& pose, int index) const {
    return frame(pose, joints_[index].bone).child(joints_[index].own.position, joints_[index].own.rotation);
}

Placement Rig::frame(const Pose& pose, Bone bone) const {
    const Quat rotation = pose.world_rotation(bone);
    if (bone != Bone::Jaw || face_.speech() != "jaw")
        return Placement{pose.world_position(bone), rotation};
    const double opening = detail::maximum(0.0, pose.weight(Channel::JawOpen) - pose.weight(Channel::MouthClose));
    return Placement{pose.world_position(bone), rotation.times(Quat::about_x(kJawTravel * opening))};
}

std::string Rig::build(const Avatar& avatar, const RigMap& map) {
    Array<int> found;
    for (int item = 0; item < Skeleton::kBoneCount; item++)
        found.push(-1);
    for (const Link& link : map.bones) {
        const int node = avatar.node_names.index_of(link.theirs);
        const std::string entry = "the rig map's " + Json::quoted(link.ours);
        if (node < 0)
            return entry + " names a node that the avatar lacks, " + Json::quoted(link.theirs)
                + Nearest::hint(link.theirs, avatar.node_names);
        if (found.contains(node) || !Names::kBone.contains(link.ours))
            return entry + " is no bone, or names a node that another bone has, " + Json::quoted(link.theirs);
        found[Names::kBone.index_of(link.ours)] = node;
    }
    const bool turns_eyes = found[static_cast<int>(Bone::LeftEye)] >= 0 && found[static_cast<int>(Bone::RightEye)] >= 0;
    const std::string face_fault = face_.build(avatar, map, turns_eyes, found[static_cast<int>(Bone::Jaw)] >= 0);
    if (face_fault != "")
        return face_fault;
    bool has_body = true;
    for (const Bone bone : kEssential)
        has_body = has_body && found[static_cast<int>(bone)] >= 0;
    if (!has_body && face_.is_empty() && face_.speech() != "jaw")
        return "it is not a humanoid: its bones hold no hips, head and two legs, and its shapes no face";

    // With no body to stand on, only the neck and what is above it can be placed.
    for (const Bone bone : Skeleton::kBones) {
        if (!has_body && (static_cast<int>(bone) < static_cast<int>(Bone::Neck)
                || static_cast<int>(bone) >= static_cast<int>(Bone::LeftUpperLeg))) {
            found[static_cast<int>(bone)] = -1;
        }
    }
    for (const int node : found) {
        const std::string scale_fault = node < 0 ? "" : check_scales(avatar, avatar.nodes_[node].parent);
        if (scale_fault != "")
            return scale_fault;
    }
    TPose rest;
    const std::string body_fault = rest.measure(avatar, found, has_body, figure);
    if (body_fault != "")
        return body_fault;
    metres_per_unit_ = rest.metres_per_unit();
    model_ = Placement{rest.shift(has_body, figure), rest.alignment()};
    for (const Bone bone : Skeleton::kBones) {
        if (found[static_cast<int>(bone)] >= 0)
            add_joint(avatar, found, rest, bone);
    }
    const bool looks_by_shapes = face_.uses(Channel::EyeLookOutLeft) || face_.uses(Channel::EyeLookInLeft);
    figure.eye_range = turns_eyes ? detail::maximum(avatar.eye_limit(), kFixedEyeRange) : looks_by_shapes
        ? kShapeEyeRange : kFixedEyeRange;
    for (const Link& link : map.expressions)
        figure.expressions.push(link.ours);
    report(avatar, found, has_body, turns_eyes, looks_by_shapes);
    return "";
}

std::string Rig::check_scales(const Avatar& avatar, int node) {
    if (node < 0)
        return "";
    const Vec3 scale = avatar.nodes_[node].scale;
    const double least = detail::minimum(scale.x, detail::minimum(scale.y, scale.z));
    const std::string name = "node " + Json::quoted(avatar.node_names[node]);
    if (least <= 0.0)
        return "the " + name + " has a scale of zero or less; apply its scale, and export it again";
    const std::string note = "The " + name
        + " is stretched along one axis, so eyes and feet will miss. Apply its scale.";
    if (detail::maximum(scale.x, detail::maximum(scale.y, scale.z)) > 1.01 * least && !notes.contains(note))
        notes.push(note);
    return check_scales(avatar, avatar.nodes_[node].parent);
}

void Rig::add_joint(const Avatar& avatar, const Array<int>& found, const TPose& rest, Bone bone) {
    const int node = found[static_cast<int>(bone)];
    const int parent = avatar.nodes_[node].parent;
    int carrier = parent;
    while (carrier >= 0 && !found.contains(carrier))
        carrier = avatar.nodes_[carrier].parent;
    const int anchor = carrier < 0 ? -1 : found.index_of(carrier);
    Bone elder = Skeleton::kParents[static_cast<int>(bone)];
    while (elder != Bone::Hips && found[static_cast<int>(elder)] < 0)
        elder = Skeleton::kParents[static_cast<int>(elder)];

    const Placement still{avatar.world_position(parent).scaled(metres_per_unit_), avatar.world_rotation(parent)};
    const Placement above = anchor < 0 ? still : within(avatar, rest, anchor, parent);
    const double scale = 1.0 / (metres_per_unit_ * detail::maximum(avatar.world_scale(parent), 1e-12));
    const bool is_loose = bone == Bone::Hips || anchor != static_cast<int>(elder);
    nodes.push(node);
    const Placement own = within(avatar, rest, static_cast<int>(bone), node);
    const bool is_plain = bone != Bone::Hips && bone != Bone::Jaw
        && anchor == static_cast<int>(Skeleton::kParents[static_cast<int>(bone)])
        && own.position.length() + above.position.length() < 1e-12;
    joints_.push(Joint{bone, own, anchor, above, scale, is_loose, avatar.depth(node), is_plain});
}

Placement Rig::within(const Avatar& avatar, const TPose& rest, int bone, int node) const {
    const Vec3 position = rest.alignment().rotate(avatar.world_position(node)).scaled(metres_per_unit_);
    const Quat turn = rest.corrections[bone];
    return Placement{turn.rotate(position.minus(rest.positions[bone])),
        turn.times(rest.alignment()).times(avatar.world_rotation(node))};
}

std::string Rig::summarize(const RigMap& map) const {
    const std::string speech = face_.speech() == "arkit" ? "ARKit shapes" : face_.speech() == "jaw"
        ? "the jaw" : face_.speech();
    const std::string count = NumberText::format(nodes.size() + 0.0) + " bones and "
        + NumberText::format(map.face.size() + 0.0);
    Array<std::string> approximated;
    for (const Link& link : map.approximated) {
        if (!approximated.contains(link.ours))
            approximated.push(link.ours);
    }
    std::string text = "Bound " + count + " face channels." + (speech == "none" ? "" : " Speech moves " + speech + ".");
    for (const std::string& note : notes)
        text += "\n" + note;
    return text + listed("Approximated", approximated) + listed("Bones missing", missing_bones)
        + listed("Channels dropped", dropped_channels) + listed("Shapes unused", unused_shapes);
}

std::string Rig::listed(const std::string& title, const Array<std::string>& names) {
    std::string text;
    for (int i = 0; i < (names.size() > 12 ? 12 : names.size()); i++)
        text += (i == 0 ? "\n" + title + ": " : ", ") + names[i];
    return names.size() > 12 ? text + " and " + NumberText::format(names.size() - 12.0) + " more" : text;
}

void Rig::report(const Avatar& avatar, const Array<int>& found, bool has_body, bool turns_eyes, bool looks_by_shapes) {
    for (const Bone bone : Skeleton::kBones) {
        if (found[static_cast<int>(bone)] < 0)
            missing_bones.push(Names::kBone[static_cast<int>(bone)]);
    }
    for (int index = 0; index < Pose::kChannelCount; index++) {
        const Channel channel = static_cast<Channel>(index);
        const bool is_spoken_elsewhere = static_cast<int>(channel) >= static_cast<int>(Channel::VisemeSil)
            && (face_.speech() == "arkit" || face_.speech() == "jaw");
        const bool is_by_bone = Part::of_channel(channel) == Part::kEyes
            ? turns_eyes : channel == Channel::JawOpen && face_.speech() == "jaw";
        if (!face_.uses(channel) && !is_spoken_elsewhere && !is_by_bone)
            dropped_channels.push(Names::kChannel[index]);
    }
    face_.mark_driven(driven_shapes_);
    for (int shape = 0; shape < driven_shapes_.size(); shape++) {
        if (!driven_shapes_[shape])
            unused_shapes.push(avatar.shape_names[shape]);
    }

    if (!has_body)
        notes.push("It has no body, so its head is carried where a standard body's would be.");
    if (metres_per_unit_ != 1.0)
        notes.push("Its numbers are not metres, so distances are scaled to its units.");
    if (!turns_eyes && !looks_by_shapes)
        notes.push("Its eyes cannot turn, so its head does the looking.");
    else if (turns_eyes && avatar.eye_limit() < 55.0)
        notes.push("Its eyes turn only a little, and its head makes up the rest.");
    if (face_.speech() == "none")
        notes.push("It has no mouth shapes and no jaw bone that could be told, so it cannot show speech.");
    else if (face_.speech() == "visemes" && !face_.uses(Channel::VisemePP))
        notes.push("It has no shape for p, b and m, so its mouth returns to rest for them.");
    if (!face_.uses(Channel::EyeBlinkLeft))
        notes.push("It has no shape that shuts its eyes, so it cannot blink.");
}

}  // namespace mien
MIEN_EXACT_END
