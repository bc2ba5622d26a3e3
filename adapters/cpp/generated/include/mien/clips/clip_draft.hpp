// Generated from mien/clips/ClipDraft.hx. Do not edit.
#pragma once

#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// A clip being put together, for `new Clip(draft)`.
///
/// Each call gives one curve its next frame. A curve ends up with every frame, with one that it holds, or with none.
class MIEN_CLASS_API ClipDraft {
public:
    ClipDraft();

    /// Frames a second, from 1 to 240.
    double rate = 30.0;

    /// A bone's rotation relative to its parent, where the identity is the T-pose.
    void add_rotation(Bone bone, Quat rotation);

    /// The position of the hips on the standard body, whose hips rest at (0, 0.96, 0).
    void add_hips(Vec3 position);

    /// A face channel's weight, from 0 to 1.
    void add_weight(Channel channel, double weight);

private:
    friend class Clip;
    friend class ClipCheck;
    friend class ClipFile;
    friend class Deck;
    friend class Retargeter;

    /// The curves are the bones, then the hips' position, then the face channels.
    static constexpr int kPosition = Skeleton::kBoneCount;
    static constexpr int kFace = kPosition + 1;
    static constexpr int kCurveCount = kFace + Pose::kChannelCount;

    Array<Array<double>> curves_;

    /// For a draft read from text: why it could not be, and the line on which each curve starts.
    std::string problem_;
    Array<int> lines_;

    /// How many numbers a curve has for each frame.
    static int width_of(int curve);

    int frames_of(int curve) const;
    int frame_count() const;
};

}  // namespace mien
MIEN_EXACT_END
