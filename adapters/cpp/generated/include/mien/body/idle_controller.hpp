// Generated from mien/body/IdleController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by eye.
class MIEN_CLASS_API IdleController final : public Controller {
public:
    /// Scales all of it. At 0 the body is still.
    double amount() const { return amount_; }
    Status set_amount(double value) {
        return detail::set_within<Status, double>(amount_, value, 0, 3);
    }

    /// People at rest take 12 to 20.
    double breaths_per_minute() const { return breaths_per_minute_; }
    Status set_breaths_per_minute(double value) {
        return detail::set_within<Status, double>(breaths_per_minute_, value, 0, 60);
    }

private:
    friend class Dispatcher;
    friend class Snapshot;

    /// Breathing in takes this share of a breath at rest.
    static constexpr double kInhaling = 0.4;

    double amount_ = 1.0;
    double breaths_per_minute_ = 15.0;

    /// Breaths taken, at the two ends of the tick.
    double breaths_ = 0.0;
    double breaths_before_ = 0.0;

    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    /// How full the lungs are, from 0 to 1.
    static double fullness(double cycles);

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
