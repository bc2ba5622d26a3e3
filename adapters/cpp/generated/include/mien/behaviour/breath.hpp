// Generated from mien/behaviour/Breath.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/math/spring.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Moment;
class Mixer;

/// A speaker's breathing: quickly in at a pause, and slowly out through the words. Tuned by eye.
class MIEN_CLASS_API Breath {
public:
    /// `depth` is 0 unless it is speaking.
    void tick(const Moment& moment, double depth, double time);

    /// The chest lifts and the shoulders rise. The neck gives most of it back, and the arms all.
    void apply(Mixer& mixer, double blend) const;

private:
    friend class Snapshot;

    /// The most seconds before speech that it starts to breathe in, and the fewest between two breaths.
    static constexpr double kLead = 0.5;
    static constexpr double kSpacing = 1.4;

    Spring lungs_;
    double air_ = 0.0;
    double drawn_ = Stage::kLongAgo;
};

}  // namespace mien
MIEN_EXACT_END
