// Generated from mien/control/Controller.hx. Do not edit.
#pragma once

#include "mien/control/event_queue.hpp"
#include "mien/control/status.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/pose/part.hpp"
#include "mien/script/tape.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// One behaviour of a character. It changes its state only in commands and in `tick`, and `apply` only reads that
/// state: so a pose never depends on how often it is asked for.
class MIEN_CLASS_API Controller {
public:
    virtual ~Controller() = default;
    Controller() = default;
    Controller(const Controller&) = default;
    Controller& operator=(const Controller&) = default;
    Controller(Controller&&) = default;
    Controller& operator=(Controller&&) = default;

    /// Switched off, it fades from the pose within 0.3 s.
    bool enabled() const { return enabled_; }
    void set_enabled(bool value) { enabled_ = value; }

    /// How much of it shows, over the layers beneath.
    double weight() const { return weight_; }
    Status set_weight(double value) {
        return detail::set_within<Status, double>(weight_, value, 0, 1);
    }

    /// The parts it may move, as a sum of Part bits.
    int mask() const { return mask_; }
    Status set_mask(int value) {
        return detail::set_within<Status, int>(mask_, value, 0, 511);
    }

protected:
    friend class Tone;
    friend class BmlGestures;
    friend class BmlWalks;
    friend class Guests;
    friend class Character;
    friend class Dispatcher;
    friend class Recorder;
    friend class Snapshot;

    static constexpr double kFadeSeconds = 0.3;

    double weight_ = 1.0;

    /// The character's time, which is when a command takes effect.
    double time_ = 0.0;

    /// Its own stream, so that no other controller changes what it draws.
    RandomStream random_;

    /// Where it reports its events.
    EventQueue events_;
    double faded_ = 0.0;
    double faded_before_ = 0.0;

    /// One, once its character has recorded.
    mutable Array<Tape> tapes_;
    int mask_ = Part::kAll;
    bool enabled_ = false;

    /// Whether its commands go by way of the Recorder.
    mutable bool is_taped_ = false;

    /// Moves its state on to the end of the stage's tick.
    virtual void tick(Stage& stage) = 0;

    /// Writes its layer for the time `stage.now`.
    virtual void apply(const Stage& stage, Mixer& mixer) const = 0;

    /// Takes in `stage.figure`, which has just changed.
    virtual void refit(const Stage& stage);

    /// May place the root. This runs for every controller before any layer is written.
    virtual void locate(const Stage& stage, Mixer& mixer) const;

    /// The share of its weight that shows now.
    virtual double visibility(const Stage& stage) const;

    /// `enabled`, as a number that fades between 0 and 1.
    double presence(const Stage& stage) const;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
