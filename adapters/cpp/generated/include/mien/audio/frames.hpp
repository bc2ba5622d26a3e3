// Generated from mien/audio/Frames.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The frames that `Shaper` has made: all, or the latest only. A value takes 10 bits, so an hour takes 9 MB.
class MIEN_CLASS_API Frames {
public:
    /// A Float, as a microphone may stay on for longer than an Int can count.
    double count() const { return count_; }

    /// With `latest` at 0 it keeps all. Otherwise it keeps that many, and allocates no more.
    void start(int latest);
    void add(const Array<double>& values);

    /// One value of the frame with that whole number. It is 0 if there is no such frame, or none any more.
    double value(double frame, int index) const;
    int room() const;

private:
    friend class Snapshot;
    friend class SpeechInvariants;

    /// Each Int holds three values.
    static constexpr int kInts = 6;
    static constexpr int kFull = 1023;

    double count_ = 0.0;
    Array<int> packed_;
    bool keeps_all_ = false;

    int place_of(double frame) const;
};

}  // namespace mien
MIEN_EXACT_END
