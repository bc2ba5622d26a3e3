// Generated from mien/pose/Pose.hx. Do not edit.
#include "mien/pose/pose.hpp"

#include "mien/pose/rest_pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Pose::Pose() {
    for (int item = 0; item < kMostExpressions; item++)
        expression_keys_.push(0);
    expression_keys_.shrink();
}

double Pose::weight(Channel channel) const {
    return face[static_cast<int>(channel)];
}

double Pose::silent_weight(Channel channel) const {
    const bool is_mouth = static_cast<int>(channel) < static_cast<int>(Channel::BrowDownLeft)
        ? static_cast<int>(channel) >= static_cast<int>(Channel::JawForward)
        : static_cast<int>(channel) >= static_cast<int>(Channel::TongueOut);
    return has_speech_ && is_mouth ? silent_face_[static_cast<int>(channel)] : face[static_cast<int>(channel)];
}

double Pose::expression_weight(int key) const {
    for (int i = 0; i < expression_count_; i++) {
        if (expression_keys_[i] == key)
            return expression_weights_[i];
    }
    return 0.0;
}

Quat Pose::local_rotation(Bone bone) const {
    const int at = 4 * static_cast<int>(bone);
    return Quat{rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]};
}

Vec3 Pose::world_position(Bone bone) const {
    const int at = 7 * static_cast<int>(bone);
    return Vec3{world[at], world[at + 1], world[at + 2]};
}

Quat Pose::world_rotation(Bone bone) const {
    const int at = 7 * static_cast<int>(bone);
    return Quat{world[at + 3], world[at + 4], world[at + 5], world[at + 6]};
}

bool Pose::drives_channel(Channel channel) const {
    const int index = static_cast<int>(channel);
    if (index < kWord)
        return (detail::shift_right(driven_first_, index) & 1) != 0;
    return (index < 2 * kWord ? detail::shift_right(driven_second_, index - kWord) & 1
        : detail::shift_right(driven_third_, index - 2 * kWord) & 1) != 0;
}

bool Pose::drives_bone(Bone bone) const {
    const int index = static_cast<int>(bone);
    return (index < BoneSet::kSingles
        ? detail::shift_right(driven_body_, index) & 1
        : detail::shift_right(driven_fingers_, index - BoneSet::kSingles) & 1) != 0;
}

void Pose::drive_channel(Channel channel) {
    const int index = static_cast<int>(channel);
    if (index < kWord)
        driven_first_ = driven_first_ | detail::shift_left(1, index);
    else if (index < 2 * kWord)
        driven_second_ = driven_second_ | detail::shift_left(1, index - kWord);
    else
        driven_third_ = driven_third_ | detail::shift_left(1, index - 2 * kWord);
}

void Pose::drive_bone(Bone bone) {
    const int index = static_cast<int>(bone);
    if (index < BoneSet::kSingles)
        driven_body_ = driven_body_ | detail::shift_left(1, index);
    else
        driven_fingers_ = driven_fingers_ | detail::shift_left(1, index - BoneSet::kSingles);
}

void Pose::clear() {
    has_speech_ = false;
    expression_count_ = 0;
    driven_first_ = 0;
    driven_second_ = 0;
    driven_third_ = 0;
    driven_body_ = 0;
    driven_fingers_ = 0;
    for (int channel = 0; channel < kChannelCount; channel++)
        face[channel] = 0.0;
    int rest = posed_;
    int bit = 0;
    while (rest != 0) {
        if ((rest & 1) != 0) {
            for (int index = BoneSet::first(bit); index < BoneSet::first(bit + 1); index++)
                store(static_cast<Bone>(index), RestPose::rotation(static_cast<Bone>(index)));
        }
        rest = rest >> 1;
        bit++;
    }
    stale_ = stale_ | posed_;
    posed_ = 0;
}

void Pose::turn(Bone bone, Quat rotation) {
    store(bone, rotation);
    note_turn(bone);
}

void Pose::note_turn(Bone bone) {
    if (static_cast<int>(bone) < static_cast<int>(Bone::LeftThumbMetacarpal)) {
        driven_body_ = driven_body_ | detail::shift_left(1, static_cast<int>(bone));
        posed_ = posed_ | detail::shift_left(1, static_cast<int>(bone));
    } else {
        drive_bone(bone);
        posed_ = posed_ | BoneSet::of(bone);
    }
}

void Pose::turn_further(Bone bone, Quat by) {
    turn(bone, by.times(local_rotation(bone)));
}

void Pose::store(Bone bone, Quat rotation) {
    const int at = 4 * static_cast<int>(bone);
    rotations[at] = rotation.x;
    rotations[at + 1] = rotation.y;
    rotations[at + 2] = rotation.z;
    rotations[at + 3] = rotation.w;
}

MIEN_HOT void Pose::solve() {
    const Placement hips = root_.child(hips_position_, local_rotation(Bone::Hips));
    int moved = stale_ | posed_;
    if ((moved & BoneSet::of(Bone::Hips)) != 0 || !hips.position.equals(world_position(Bone::Hips))
            || !hips.rotation.equals(world_rotation(Bone::Hips))) {
        place(Bone::Hips, hips.position, hips.rotation);
        moved = BoneSet::kAll;
    }
    int bit = 0;
    while (detail::shift_right(moved, bit) > 1) {
        bit++;
        if ((detail::shift_right(moved, bit) & 1) == 0)
            continue;
        moved = moved | BoneSet::kChildren[bit];
        for (int index = BoneSet::first(bit); index < BoneSet::first(bit + 1); index++) {
            const Bone bone = static_cast<Bone>(index);
            const Bone parent = Skeleton::kParents[index];
            const Quat base = world_rotation(parent);
            place(bone, world_position(parent).plus(base.rotate(figure.offsets[index])),
                base.times(local_rotation(bone)));
        }
    }
    stale_ = 0;
}

void Pose::place(Bone bone, Vec3 position, Quat rotation) {
    const int at = 7 * static_cast<int>(bone);
    world[at] = position.x + 0.0;
    world[at + 1] = position.y + 0.0;
    world[at + 2] = position.z + 0.0;
    world[at + 3] = rotation.x + 0.0;
    world[at + 4] = rotation.y + 0.0;
    world[at + 5] = rotation.z + 0.0;
    world[at + 6] = rotation.w + 0.0;
}

}  // namespace mien
MIEN_EXACT_END
