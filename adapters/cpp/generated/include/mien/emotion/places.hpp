// Generated from mien/emotion/Places.hx. Do not edit.
#pragma once

#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Where each named emotion lies in pleasure (x), arousal (y) and dominance (z).
class MIEN_CLASS_API Places {
private:
    static constexpr Vec3 kHappiness{0.81, 0.51, 0.46};
    static constexpr Vec3 kSadness{-0.63, -0.27, -0.33};
    static constexpr Vec3 kSurprise{0.4, 0.67, -0.13};
    static constexpr Vec3 kFear{-0.64, 0.6, -0.43};
    static constexpr Vec3 kAnger{-0.51, 0.59, 0.25};
    static constexpr Vec3 kDisgust{-0.6, 0.35, 0.11};
    static constexpr Vec3 kAnnoyed{-0.6, 0.1, 0.2};
    static constexpr Vec3 kArrogant{0.0, 0.15, 0.75};
    static constexpr Vec3 kIndifferent{-0.15, -0.45, 0.35};
    static constexpr Vec3 kCarefree{0.7, -0.35, 0.25};
    static constexpr Vec3 kInterested{0.5, 0.2, -0.25};
    static constexpr Vec3 kTired{-0.15, -0.6, -0.25};
    static constexpr Vec3 kSleeping{0.3, -0.95, -0.05};
    static constexpr Vec3 kContempt{-0.3, 0.15, 0.55};

public:
    /// The names that have a place but no face of their own in a mood. Their places follow the twelve's.
    static constexpr Table<const char*,
        8> kOthers{{"happiness", "sadness", "surprise", "fear", "anger", "disgust", "contempt", "neutral"}};
    static constexpr Table<Vec3, 20> kPoints{{kHappiness, kAnger, kAnnoyed, kArrogant, kSadness, kIndifferent,
        kCarefree, kInterested, kSurprise, kFear, kTired, kSleeping, kHappiness, kSadness, kSurprise, kFear, kAnger,
        kDisgust, kContempt, Vec3::kZero}};

    /// An index of `kPoints`, or -1.
    static int index_of(const std::string& name);
};

}  // namespace mien
MIEN_EXACT_END
