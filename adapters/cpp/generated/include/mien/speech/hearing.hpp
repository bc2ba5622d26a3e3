// Generated from mien/speech/Hearing.hx. Do not edit.
#pragma once

#include "mien/audio/bands.hpp"
#include "mien/audio/frames.hpp"
#include "mien/audio/levels.hpp"
#include "mien/audio/network.hpp"
#include "mien/audio/shaper.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mouth;

/// Works out a mouth from audio alone, with a small trained model. See docs/live-audio.md.
class MIEN_CLASS_API Hearing {
public:
    /// How many seconds of the audio so far have a mouth. It trails what was pushed by 30 to 40 ms.
    double duration() const { return duration_; }

    /// Forgets all audio. Without `keeps_history`, only the last 1.5 s can be asked for, and memory stays flat.
    void start(int sample_rate, bool keeps_history);

    /// Mono samples, each finite and within 4 of zero, where full scale is 1.
    void push(const Array<double>& samples);

    /// No more will come, so `duration` catches up with what was pushed.
    void finish();

    /// Sets `mouth` to its state at a time of the audio up to `duration`. Before the start it is at rest.
    void sample(double time, Mouth& mouth) const;

    /// Whether someone is speaking then.
    bool is_voiced(double time) const;

    /// Whether a stressed syllable is noticed after `from`, and by `to`.
    bool has_stress(double from, double to) const;

private:
    friend class Snapshot;
    friend class SpeechInvariants;

    /// A frame tells of the moment 30 ms before its last sample, so this many come before the audio's start.
    static constexpr double kEarlyFrames = 2.0;
    static constexpr int kRecentFrames = 152;

    double duration_ = 0.0;
    Bands bands_;
    Levels levels_;
    Network network_;
    Shaper shaper_;
    Frames frames_;

    /// One frame, which each stage rewrites in turn.
    mutable Array<double> values_ = Array<double>::zeros(Network::kInputs);

    /// After `start`, or after a snapshot has been restored.
    void prepare() const;
    void add_frame();

    static double frame_at(double time);

    double value_at(double time, int index) const;
};

}  // namespace mien
MIEN_EXACT_END
