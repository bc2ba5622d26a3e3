// Generated from mien/face/Look.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/face/ingredient.hpp"
#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// One expression on the face: its channels, and its rise, sustain and decay.
class MIEN_CLASS_API Look {
public:
    const std::string& name() const { return name_; }

    /// When it has faded away.
    double end() const { return end_; }

    /// Its place in `Feelings.kNames` if it has that built-in face, or -1.
    int feeling() const { return feeling_; }

    /// Becomes that expression, with no channels yet.
    void clear(std::string expression, int built_in = -1);

    /// Goes on from its present level.
    void begin(double time, double level, double rise, double sustain, double decay);

    /// Decays from its present level, unless it would be gone sooner anyway.
    void fade(double time, double seconds);
    void set(Channel channel, double weight);
    void set_pair(Channel left, Channel right, double weight);

    /// Sets the channels that the user has defined for its name.
    void take(const Array<Ingredient>& ingredients);
    void write(double level, Mixer& mixer) const;
    double level_at(double time) const;

private:
    friend class FaceInvariants;
    friend class Snapshot;

    std::string name_;
    double end_ = Stage::kLongAgo;
    Array<Channel> channels_;
    Array<double> weights_;
    double initial_ = 0.0;
    double strength_ = 0.0;
    double start_ = Stage::kLongAgo;
    double peak_ = Stage::kLongAgo;
    double release_ = Stage::kLongAgo;
    int feeling_ = -1;
    int key_ = 0;

    friend struct detail::Prefetcher;
};

}  // namespace mien
MIEN_EXACT_END
