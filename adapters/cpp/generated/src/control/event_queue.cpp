// Generated from mien/control/EventQueue.hx. Do not edit.
#include "mien/control/event_queue.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void EventQueue::open() {
    while (ring_.size() < kCapacity)
        ring_.push(Signal{0, 0.0, 0});
}

void EventQueue::add(int code, double time, int value) {
    open();
    ring_[(first_ + count_) % kCapacity] = Signal{code, time, value};
    if (count_ < kCapacity)
        count_++;
    else
        first_ = (first_ + 1) % kCapacity;
}

Signal EventQueue::take() {
    const Signal oldest = ring_[first_];
    first_ = (first_ + 1) % kCapacity;
    count_--;
    return oldest;
}

double EventQueue::next_time() const {
    return count_ > 0 ? ring_[first_].time : kNever;
}

}  // namespace mien
MIEN_EXACT_END
