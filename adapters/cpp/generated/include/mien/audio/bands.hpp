// Generated from mien/audio/Bands.hx. Do not edit.
#pragma once

#include "mien/audio/spectrum.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Cuts samples into frames of 20 ms, 100 a second, and gives each frame's power in mel bands from 50 to 7,600 Hz.
///
/// Frames and bands are laid out in seconds and hertz, so every sample rate gives much the same with no resampling.
class MIEN_CLASS_API Bands {
public:
    static constexpr int kCount = 24;
    static constexpr int kFramesPerSecond = 100;

    int rate() const { return rate_; }

    /// How far the next frame has come, from 0 up to `rate`.
    int progress() const { return progress_; }

    /// The latest sample.
    double last() const { return last_; }

    void start(int sample_rate);

    /// Builds the tables, which a snapshot leaves out.
    void prepare() const;

    /// True if this sample completes a frame.
    bool add(double sample);

    /// Sets the first `kCount` values of `power`, for the frame just completed.
    void measure(Array<double>& power) const;

private:
    friend class Snapshot;
    friend class SpeechInvariants;

    double last_ = 0.0;

    /// The steps from each sample to the next, in which a DC offset leaves no trace.
    Array<double> ring_;
    mutable Spectrum spectrum_;

    /// Where each bin lies, with the middle of the first band at 1, and what it counts for.
    mutable Array<double> places_ = Array<double>::zeros(0);
    mutable Array<double> gains_ = Array<double>::zeros(0);
    int rate_ = 0;
    int progress_ = 0;
    int oldest_ = 0;
    mutable int prepared_rate_ = 0;
    bool is_empty_ = true;

    static double mels_above_lowest(double hertz);
};

}  // namespace mien
MIEN_EXACT_END
