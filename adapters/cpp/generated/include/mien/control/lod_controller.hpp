// Generated from mien/control/LodController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Leaves out of the pose what cannot be seen from afar, which makes it cheaper.
///
/// Every controller goes on ticking, so events keep their times, and back at level 0 the pose is the same to the bit as
/// if the level had never changed.
class MIEN_CLASS_API LodController final : public Controller {
public:
    /// 0 is all of it. 1 leaves out eyes, lids and gestures' fingers; 2 expressions and lips too; 3 idle motion too.
    int level() const { return level_; }
    Status set_level(int value) {
        return detail::set_within<Status, int>(level_, value, 0, 3);
    }

private:
    friend class Guests;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;

    static constexpr double kSecondsPerLevel = 0.3;

    /// The level as it fades, at the two ends of the tick.
    double reached_ = 0.0;
    double reached_before_ = 0.0;
    int level_ = 0;

    double goal() const;
    void tick(Stage& stage) override;
    void locate(const Stage& stage, Mixer& mixer) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
