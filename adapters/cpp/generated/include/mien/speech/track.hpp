// Generated from mien/speech/Track.hx. Do not edit.
#pragma once

#include "mien/speech/cue.hpp"
#include "mien/speech/segment.hpp"
#include "mien/speech/sound.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mouth;

/// A line as sounds in time, and the mouth at any moment of it.
///
/// The mouth is the mean of nearby shapes weighted by their dominance (after Cohen and Massaro 1993), on the timing of
/// JALI (Edwards et al. 2016). A mean never reaches any one shape, so what must touch is reported apart.
class MIEN_CLASS_API Track {
public:
    /// A shape begins this many seconds before its sound, and fades for as long.
    static constexpr double kOnset = 0.12;

    /// When the last phone ends.
    double duration() const { return duration_; }

    void clear();

    /// Makes room for that many sounds, so that laying them later allocates nothing.
    void reserve(int count);

    /// Appends some cues. A phone is cut short by the next, and its first sound takes half as long again as the others.
    void lay(const Array<Cue>& cues, int first, int limit);

    /// Becomes what laying all the cues would make it, given that those before `changed` were laid already.
    void relay(const Array<Cue>& cues, int changed);

    /// Sets `mouth` to its state at `time`, at a cost that does not grow with the line.
    void sample(double time, Mouth& mouth) const;

private:
    friend class Moment;
    friend class Stresses;
    friend class Snapshot;

    /// Rounding begins at least this long before its vowel.
    static constexpr double kRoundingOnset = 0.15;

    /// Rounding reaches no further back than this through tongue sounds.
    static constexpr double kRoundingReach = 0.25;

    /// How strongly each viseme holds its own against its neighbours. Tuned by eye.
    static constexpr Table<double,
        15> kDominance{{0.5, 0.5, 0.6, 0.9, 0.65, 0.6, 1.3, 1.1, 0.65, 0.8, 1.0, 1.0, 1.0, 1.1, 1.2}};

    double duration_ = 0.0;
    Array<Segment> segments_;

    /// Where the last search ended. Starting there spares a crowd a cache miss for each halving.
    mutable int latest_ = 0;

    void append(Sound sound, double heard, double end);

    /// 1 through the whole of a sound, and for the shortest hold at least. It leaves each neighbour half its time.
    double contact(int index, double time) const;

    static double window(double time, double start, double end, double rise, double fall);

    int first_ending_after(double time) const;

    friend struct detail::Prefetcher;
};

}  // namespace mien
MIEN_EXACT_END
