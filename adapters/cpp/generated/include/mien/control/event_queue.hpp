// Generated from mien/control/EventQueue.hx. Do not edit.
#pragma once

#include "mien/control/signal.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Events that wait for the host. It never grows: when it is full, the oldest is lost.
class MIEN_CLASS_API EventQueue {
public:
    static constexpr int kCapacity = 32;

    /// The `next_time` of an empty queue.
    static constexpr double kNever = 1e300;

    /// Makes room, once, for a controller that has events.
    void open();
    void add(int code, double time, int value);

    /// Removes the oldest event, of which there must be one.
    Signal take();

    /// When the oldest waiting event happened.
    double next_time() const;

private:
    friend class ControlInvariants;
    friend class Snapshot;

    Array<Signal> ring_;
    int first_ = 0;
    int count_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
