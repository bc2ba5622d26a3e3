// Generated from mien/pose/Mixer.hx. Do not edit.
#include "mien/pose/mixer.hpp"

#include "mien/math/scalar.hpp"
#include "mien/pose/bone_set.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/skeleton.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Mixer::Mixer() {
    measure_eyes();
}

void Mixer::fit(const Figure& figure) {
    pose.figure.copy_from(figure);
    pose.stale_ = BoneSet::kAll;
    measure_eyes();
}

void Mixer::take_build(const Figure& figure) {
    pose.figure.copy_build(figure);
    pose.stale_ = BoneSet::kAll;
    measure_eyes();
}

void Mixer::measure_eyes() {
    eye_line_ = pose.figure.offsets[static_cast<int>(Bone::LeftEye)].minus(
        pose.figure.offsets[static_cast<int>(Bone::RightEye)]);
    eye_gap_ = eye_line_.length();
}

MIEN_HOT void Mixer::begin(double time) {
    pose.time_ = time;
    pose.root_ = Placement::kOrigin;
    pose.hips_position_ = pose.figure.offsets[static_cast<int>(Bone::Hips)];
    pose.clear();
    host_placed_root = false;
    host_posed_legs = false;
    stillness_ = 0.0;
    legs_claimed_ = 0.0;
    left_arm_claimed_ = 0.0;
    right_arm_claimed_ = 0.0;
    legs_in_demand_ = false;
}

void Mixer::begin_layer(double layer_weight, int layer_mask) {
    weight_ = layer_weight * fineness_;
    mask_ = layer_mask;
}

bool Mixer::shows_below(int level) {
    fineness_ = share_below(level);
    return fineness_ > 0.0;
}

double Mixer::share_below(int level) const {
    return coarseness_ == 0.0 ? 1.0 : 1.0 - Scalar::smoothstep(coarseness_, level - 1.0, static_cast<double>(level));
}

void Mixer::finish() {
    finish_face();
    pose.solve();
}

void Mixer::finish_face() {
    // A squint closes the eye too, so it gives way to the lid: together they never pass 1.
    pose.face[static_cast<int>(Channel::EyeSquintLeft)] *= 1.0 - pose.face[static_cast<int>(Channel::EyeBlinkLeft)];
    pose.face[static_cast<int>(Channel::EyeSquintRight)] *= 1.0 - pose.face[static_cast<int>(Channel::EyeBlinkRight)];
}

void Mixer::place_root(Placement root) {
    pose.root_ = root;
}

void Mixer::set_channel(Channel channel, double value, double amount) {
    if (mask_ != Part::kAll && (mask_ & Part::of_channel(channel)) == 0)
        return;
    blend_channel(channel, value, amount * weight_);
    pose.drive_channel(channel);
}

void Mixer::blend_channel(Channel channel, double value, double share) {
    const double mixed = share == 1.0 ? value : pose.face[static_cast<int>(channel)] * (1.0 - share) + value * share;
    pose.face[static_cast<int>(channel)] = detail::minimum(detail::maximum(mixed, 0.0), 1.0) + 0.0;
}

bool Mixer::hold_lids() {
    if ((mask_ & Part::kLids) == 0)
        return false;
    pose.driven_first_ = pose.driven_first_ | (detail::shift_left(1,
        static_cast<int>(Channel::EyeBlinkLeft)) | detail::shift_left(1,
        static_cast<int>(Channel::EyeWideLeft)) | detail::shift_left(1,
        static_cast<int>(Channel::EyeBlinkRight)) | detail::shift_left(1, static_cast<int>(Channel::EyeWideRight)));
    return true;
}

bool Mixer::hold_looks() {
    if ((mask_ & Part::kEyes) == 0)
        return false;
    pose.driven_first_ = pose.driven_first_ | (detail::shift_left(15,
        static_cast<int>(Channel::EyeLookDownLeft)) | detail::shift_left(15,
        static_cast<int>(Channel::EyeLookDownRight)));
    return true;
}

void Mixer::set_held(Channel channel, double value, double amount) {
    const double share = amount * weight_;
    Array<double>& face = pose.face;
    face[static_cast<int>(channel)] = face[static_cast<int>(channel)] * (1.0 - share) + value * share;
}

void Mixer::set_opposed(Channel positive, Channel negative, double value) {
    Array<double>& face = pose.face;
    face[static_cast<int>(positive)] *= 1.0 - weight_;
    face[static_cast<int>(negative)] *= 1.0 - weight_;
    if (value > 0.0)
        face[static_cast<int>(positive)] += value < 1.0 ? value * weight_ : weight_;
    else
        face[static_cast<int>(negative)] += value > -1.0 ? -value * weight_ : weight_;
}

void Mixer::add_to_channel(Channel channel, double value) {
    set_channel(channel, pose.face[static_cast<int>(channel)] + value);
}

void Mixer::show_expression(int key, double level) {
    if ((mask_ & (Part::kMouth | Part::kUpperFace)) == 0)
        return;
    for (int i = 0; i < pose.expression_count_; i++) {
        if (pose.expression_keys_[i] == key) {
            pose.expression_weights_[i] = Scalar::lerp(pose.expression_weights_[i], 1.0, level * weight_);
            return;
        }
    }
    if (pose.expression_count_ == Pose::kMostExpressions)
        return;
    pose.expression_keys_[pose.expression_count_] = key;
    pose.expression_weights_[pose.expression_count_] = level * weight_;
    pose.expression_count_++;
}

void Mixer::begin_speech() {
    pose.has_speech_ = true;
    for (int channel = static_cast<int>(Channel::JawForward); channel < Pose::kChannelCount; channel++)
        pose.silent_face_[channel] = pose.face[channel];
}

void Mixer::hold_channels(int first, int second, int third) {
    pose.driven_first_ = pose.driven_first_ | first;
    pose.driven_second_ = pose.driven_second_ | second;
    pose.driven_third_ = pose.driven_third_ | third;
}

void Mixer::hush(Channel channel, double amount) {
    pose.silent_face_[static_cast<int>(channel)] *= 1.0 - amount * weight_;
}

void Mixer::set_rotation(Bone bone, Quat rotation, double amount) {
    if (!allows(bone))
        return;
    const double share = amount * weight_;
    if (share >= 1.0)
        pose.turn(bone, rotation);
    else
        turn_partly(bone, rotation, share);
}

void Mixer::turn_partly(Bone bone, Quat rotation, double share) {
    pose.turn(bone, pose.local_rotation(bone).blend(rotation, share));
}

MIEN_HOT void Mixer::rotate(Bone bone, Quat turn) {
    if (!allows(bone))
        return;
    if (weight_ >= 1.0)
        pose.turn_further(bone, turn);
    else
        turn_partly(bone, turn.times(pose.local_rotation(bone)), weight_);
}

void Mixer::hold(Bone bone) {
    if (allows(bone))
        pose.drive_bone(bone);
}

void Mixer::hold_arms() {
    if ((mask_ & Part::kLeftArm) != 0) {
        pose.driven_body_ = pose.driven_body_ | detail::shift_left(15, static_cast<int>(Bone::LeftShoulder));
        pose.driven_fingers_ = pose.driven_fingers_ | 0x7FFF;
    }
    if ((mask_ & Part::kRightArm) != 0) {
        pose.driven_body_ = pose.driven_body_ | detail::shift_left(15, static_cast<int>(Bone::RightShoulder));
        pose.driven_fingers_ = pose.driven_fingers_ | detail::shift_left(0x7FFF, 15);
    }
}

void Mixer::bend(Bone bone, Quat rotation, double amount) {
    const double share = amount * weight_;
    if (share >= 1.0 || !allows(bone)) {
        set_rotation(bone, rotation, amount);
        return;
    }
    const Quat was = pose.local_rotation(bone);
    const double own = 1.0 - share;
    const double its = Scalar::signed_value(share, was.dot(rotation) + 2.0 * was.w * rotation.w);
    pose.turn(bone, Quat{was.x * own + rotation.x * its, was.y * own + rotation.y * its, was.z * own + rotation.z * its,
        was.w * own + rotation.w * its}.normalized());
}

void Mixer::claim(Bone bone, double amount) {
    const int part = mask_ & Part::of_bone(bone);
    if (part == Part::kLegs)
        legs_claimed_ = Scalar::lerp(legs_claimed_, 1.0, amount * weight_);
    else if (part == Part::kLeftArm)
        left_arm_claimed_ = Scalar::lerp(left_arm_claimed_, 1.0, amount * weight_);
    else if (part == Part::kRightArm)
        right_arm_claimed_ = Scalar::lerp(right_arm_claimed_, 1.0, amount * weight_);
}

void Mixer::move_hips(Vec3 offset) {
    if (allows(Bone::Hips))
        pose.hips_position_ = pose.hips_position().plus(offset.scaled(weight_));
    hold(Bone::Hips);
}

MIEN_HOT Placement Mixer::placement(Bone bone) const {
    if (static_cast<int>(bone) >= static_cast<int>(Bone::LeftThumbMetacarpal))
        return placement(Skeleton::kParents[static_cast<int>(bone)]).child(pose.figure.offsets[static_cast<int>(bone)],
            pose.local_rotation(bone));
    int chain = BoneSet::of(Bone::Hips);
    Bone link = bone;
    while (link != Bone::Hips) {
        chain = chain | detail::shift_left(1, static_cast<int>(link));
        link = Skeleton::kParents[static_cast<int>(link)];
    }
    return along(chain, bone);
}

Placement Mixer::along(int chain, Bone last) const {
    Placement link = pose.root();
    for (int index = 0; index < static_cast<int>(last) + 1; index++) {
        if ((detail::shift_right(chain, index) & 1) != 0) {
            const Vec3 offset = index == 0 ? pose.hips_position() : pose.figure.offsets[index];
            link = link.child(offset, pose.local_rotation(static_cast<Bone>(index)));
        }
    }
    return link;
}

bool Mixer::allows(Bone bone) const {
    return mask_ == Part::kAll || (mask_ & Part::of_bone(bone)) != 0;
}

}  // namespace mien
MIEN_EXACT_END
