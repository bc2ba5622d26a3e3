// Generated from mien/speech/Lips.hx. Do not edit.
#pragma once

#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;
class Mouth;

/// Writes a mouth to the face, both as visemes and as ARKit channels. Each table holds a weight for each viseme.
class MIEN_CLASS_API Lips {
public:
    /// `mouth` has been resolved.
    static void write(const Mouth& mouth, double articulation, Mixer& mixer);

private:
    static constexpr Table<double,
        15> kJaw{{0.0, 0.05, 0.08, 0.18, 0.16, 0.22, 0.08, 0.04, 0.18, 0.14, 0.62, 0.34, 0.16, 0.4, 0.14}};
    static constexpr Table<double,
        15> kFunnel{{0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.55, 0.3}};
    static constexpr Table<double,
        15> kPucker{{0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 0.4, 0.85}};
    static constexpr Table<double,
        15> kStretch{{0.0, 0.0, 0.1, 0.05, 0.12, 0.1, 0.0, 0.25, 0.08, 0.0, 0.05, 0.3, 0.35, 0.0, 0.0}};
    static constexpr Table<double,
        15> kSmile{{0.0, 0.0, 0.0, 0.0, 0.05, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.15, 0.3, 0.0, 0.0}};
    static constexpr Table<double,
        15> kLowerDown{{0.0, 0.0, 0.0, 0.15, 0.25, 0.2, 0.3, 0.35, 0.18, 0.1, 0.3, 0.35, 0.3, 0.05, 0.0}};
    static constexpr Table<double,
        15> kUpperUp{{0.0, 0.0, 0.35, 0.15, 0.12, 0.08, 0.3, 0.2, 0.08, 0.1, 0.1, 0.15, 0.18, 0.0, 0.0}};

    /// How far the jaw may be open while the lips or the teeth touch.
    static constexpr double kJawAtContact = 0.08;

    /// Whatever an earlier layer did to these would part the lips.
    static constexpr Table<Channel,
        6> kParting{{Channel::MouthFunnel, Channel::MouthUpperUpLeft, Channel::MouthUpperUpRight,
        Channel::MouthLowerDownLeft, Channel::MouthLowerDownRight, Channel::TongueOut}};

    /// Every channel that it writes, as a Pose keeps them: a bit for each, and 30 to a word.
    static constexpr Table<int, 3> kDriven{{0x219E0000, 0x3FE007E7, 0x7F}};

    /// Makes the contacts, whatever lies beneath. In ARKit the lips meet when mouthClose equals jawOpen.
    static void touch(const Mouth& mouth, Mixer& mixer, double share);
    static void add(Mixer& mixer, Channel channel, double value, double share);
    static void add_to_both(Mixer& mixer, Channel left, Channel right, double value, double share);
};

}  // namespace mien
MIEN_EXACT_END
