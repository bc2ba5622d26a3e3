// Generated from mien/clips/Clip.hx. Do not edit.
#pragma once

#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipDraft;

/// Recorded motion on the standard body, which plays on any. With one frame it is a pose.
///
/// It never changes once made, so any number of characters can share it. Its numbers are kept to five decimals.
class MIEN_CLASS_API Clip {
public:
    explicit Clip(const ClipDraft& draft);

    /// Why it cannot be played, or "". A clip with a problem drives nothing.
    const std::string& problem() const { return problem_; }

    /// Frames a second.
    double rate() const { return rate_; }
    int frame_count() const { return frame_count_; }

    /// Seconds from its first frame to its last.
    double duration() const { return duration_; }

    /// Sixteen hexadecimal digits that depend only on its content. Snapshots refer to it by these.
    const std::string& hash() const { return hash_; }

    /// Whether it gives the position of the hips.
    bool moves_hips() const { return moves_hips_; }

    /// Reads the text of a `.clip` file. Check the `problem` of what it returns.
    static std::shared_ptr<const Clip> read(const std::string& text);

    /// The text of a `.clip` file, which reads back with the same hash.
    std::string write() const;
    bool drives(Bone bone) const;
    bool drives_channel(Channel channel) const;

    /// A bone's rotation relative to its parent, or the identity if it does not drive it. Times past an end hold.
    Quat rotation(Bone bone, double seconds) const;

    /// The position of the standard body's hips, travel included, or where they rest if it does not move them.
    Vec3 hips(double seconds) const;

    /// A face channel's weight, or 0 if it does not drive it.
    double weight(Channel channel, double seconds) const;

private:
    friend class Deck;

    static constexpr double kSteps = 100000.0;

    std::string problem_;
    double rate_ = 30.0;
    double duration_ = 0.0;
    std::string hash_;
    Array<double> values_;

    /// For each of a draft's curves: where it starts in `values` or -1, and how far apart its frames are.
    Array<int> starts_;
    Array<int> strides_;
    int frame_count_ = 0;

    /// The Part bits of the bones that it drives, leaving out the hips.
    int parts_ = 0;
    bool moves_hips_ = false;
    bool has_face_ = false;

    /// A time as a number of frames.
    double place_of(double seconds) const;
    double sample(int curve, int component, double place) const;

    static double rounded(double value);

    std::string digest() const;
};

}  // namespace mien
MIEN_EXACT_END
