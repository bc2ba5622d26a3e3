// Generated from mien/speech/Feed.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/hearing.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mouth;
class Track;

/// What has arrived of a line that comes piecemeal: timed sounds, or audio.
class MIEN_CLASS_API Feed {
public:
    /// Whether more may come.
    bool is_open() const { return is_open_; }

    /// Whether it was stopped while open, so that what is still on its way is to be dropped.
    bool is_cut() const { return is_cut_; }
    bool is_audio() const { return is_audio_; }
    bool is_microphone() const { return is_microphone_; }
    detail::Rare<Hearing> hearing;

    void open();
    void open_audio(int sample_rate, bool microphone);
    void close();

    /// The line is over, or gives way to another.
    void drop();

    /// Whether a piece of that kind may come now. One for a line that was stopped may, though it goes nowhere.
    Status admit(bool audio) const;
    bool has_room_for(const Array<Cue>& piece) const;

    /// Sorts a piece in by its times, and lays the track anew from there.
    void merge(const Array<Cue>& piece, Track& track);

    /// The mouth at a time of the audio. Past what has been heard, it comes to rest.
    void sample(double at, Mouth& mouth) const;
    bool is_voiced(double at) const;

private:
    friend class Snapshot;
    friend class SpeechInvariants;

    /// With no new audio, the mouth holds for this many seconds, and is at rest by the second figure.
    static constexpr double kHold = 0.06;
    static constexpr double kStarved = 0.2;

    Array<Cue> cues_;
    bool is_open_ = false;
    bool is_cut_ = false;
    bool is_audio_ = false;
    bool is_microphone_ = false;
};

}  // namespace mien
MIEN_EXACT_END
