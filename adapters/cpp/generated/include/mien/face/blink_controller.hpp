// Generated from mien/face/BlinkController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/face/lid.hpp"
#include "mien/math/trig.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes.
///
/// Switched off, it finishes the blink it is in and starts no more of its own; its commands still work.
class MIEN_CLASS_API BlinkController final : public Controller {
public:
    /// The mean rate at rest: 17 (Bentivoglio et al. 1997). At 0 it never blinks by itself.
    double blinks_per_minute() const { return blinks_per_minute_; }
    Status set_blinks_per_minute(double value) {
        return detail::set_within<Status, double>(blinks_per_minute_, value, 0, 60);
    }

    /// How many times as often it blinks while speaking: 26 a minute against 17 (the same study).
    double speaking_factor() const { return speaking_factor_; }
    Status set_speaking_factor(double value) {
        return detail::set_within<Status, double>(speaking_factor_, value, 0, 3);
    }

    /// The share of spontaneous blinks that do not shut the eye: 53% (Ousler et al. 2014).
    double partial_share() const { return partial_share_; }
    Status set_partial_share(double value) {
        return detail::set_within<Status, double>(partial_share_, value, 0, 1);
    }

    /// The chance of a blink on a gaze shift of 33 degrees or more; 97% is the ceiling (Evinger et al. 1994).
    double gaze_shift_chance() const { return gaze_shift_chance_; }
    Status set_gaze_shift_chance(double value) {
        return detail::set_within<Status, double>(gaze_shift_chance_, value, 0, 1);
    }

    /// How closely the lids follow the eyes' pitch: one to one (Becker and Fuchs 1988).
    double lid_follow() const { return lid_follow_; }
    Status set_lid_follow(double value) {
        return detail::set_within<Status, double>(lid_follow_, value, 0, 1);
    }

    /// Blinks fully with both eyes.
    Status now();

    /// Shuts one eye for a while.
    Status wink(Side side = Side::Left, double seconds = 0.25);

    /// Whether either lid is in a blink or a wink.
    bool is_blinking() const;

private:
    friend class Dispatcher;
    friend class Snapshot;

    /// Seconds to close, for a spontaneous blink and a deliberate one.
    static constexpr double kSpontaneousClosing = 0.066;
    static constexpr double kDeliberateClosing = 0.078;

    /// The standard deviation of the logarithm of an interval. Tuned by eye.
    static constexpr double kIntervalSpread = 0.7;

    /// The turn of the eye that would take a lid, following one to one, from open to shut.
    static constexpr double kLidTravel = 60.0 * Trig::kDegree;

    double blinks_per_minute_ = 17.0;
    double speaking_factor_ = 1.53;
    double partial_share_ = 0.53;
    double gaze_shift_chance_ = 0.7;
    double lid_follow_ = 1.0;
    Lid left_ = Lid::kOpen;
    Lid right_ = Lid::kOpen;

    /// What is left of the current interval, in units of the mean, so that a new rate counts at once.
    double wait_ = 0.0;

    /// True once a tick has found both lids at rest, which saves asking them again until the next blink.
    bool is_still_ = false;

    void tick(Stage& stage) override;
    double visibility(const Stage& stage) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    static double pitch_of(const Mixer& mixer, Bone eye);
    static void lift_lid(Mixer& mixer, Channel shut, Channel wide, double lift);
    static void shut_lid(Mixer& mixer, Channel shut, Channel wide, double closure);

    bool is_busy(double at) const;

    /// Log-normal with a mean of 1: most intervals are short, and a few are long.
    double next_interval();
    void blink(double start, double depth, double closing, double length = 1.0);

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
