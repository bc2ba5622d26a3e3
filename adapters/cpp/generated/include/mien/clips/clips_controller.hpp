// Generated from mien/clips/ClipsController.hx. Do not edit.
#pragma once

#include "mien/clips/clip.hpp"
#include "mien/clips/clip_track.hpp"
#include "mien/clips/deck.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Plays recorded clips and holds poses, on the whole body or on parts of it.
///
/// Clips play in place, and never move the root. Each `play` ends in one event, whose value counts them from 1.
class MIEN_CLASS_API ClipsController final : public Controller {
public:
    static constexpr int kMostClips = 1024;

    /// Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end.
    Status add(std::string name, std::shared_ptr<const Clip> clip);

    /// Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip adds its
    /// motion to the others, and takes over only from another additive one.
    Status play(std::string name, ClipTrack track = ClipTrack::Body, bool loop = false, double speed = 1.0,
        double weight = 1.0, double fade = 0.3, bool additive = false);

    /// Changes the speed and the weight of what a track is playing. A speed of 0 pauses it.
    Status adjust(ClipTrack track = ClipTrack::Body, double speed = 1.0, double weight = 1.0, double fade = 0.3);

    /// Fades out every clip and pose but the ambient one.
    Status stop(double fade = 0.3);

    /// Fades out what one track is playing.
    Status stop_track(ClipTrack track, double fade = 0.3);

    /// What can be played: the clips that were added, then the poses that are built in.
    Array<std::string> names() const;

    /// Whether a clip is playing or a pose is held, on any track but the ambient one.
    bool is_playing() const;

private:
    friend class ActInvariants;
    friend class Director;
    friend class BmlInvariants;
    friend class BmlPostures;
    friend class ClipsInvariants;
    friend class Guests;
    friend class Character;
    friend class Snapshot;
    friend class GestureController;
    friend class StrideController;

    /// A clip has reached its last frame.
    static constexpr int kEnd = 0;

    /// A clip or a pose was stopped, or another took its place.
    static constexpr int kInterruption = 1;

    /// A name is "" once its clip has been replaced while it played.
    Array<std::string> labels_;
    Array<std::shared_ptr<const Clip>> library_;

    /// The latest clips that it was given, in which a snapshot's are looked for even if no name holds them now.
    mutable Array<std::shared_ptr<const Clip>> given_;
    Deck deck_;

    /// Seconds for which the ambient clip has waited, at the two ends of the tick.
    double lag_ = 0.0;
    double lag_before_ = 0.0;
    int serial_ = 0;

    /// Where a name is in the library, or -1. It may allocate, so call it in a command.
    int index_of(std::string name);

    /// Seconds at its own speed. A pose has none.
    double length_of(int index) const;

    /// `play`, with no checks and no allocation.
    void start(int index, ClipTrack track, bool loop, double speed, double weight, double fade, bool additive);

    /// The Part bits of every track, but the ambient one, on which a clip plays.
    int parts_playing() const;
    double clock_of(ClipTrack track) const;
    void shelve(std::string name, std::shared_ptr<const Clip> clip);
    void remember(std::shared_ptr<const Clip> clip) const;

    /// Moves a clip that is playing to a place with no name.
    void retire(int index);
    void clear(int lane, double fade);
    void make_room();
    void report_ends(double now);

    /// A clip on both arms is reported once, when the second lets go of it.
    void finish(int place, int code, double at);
    void tick(Stage& stage) override;
    void locate(const Stage& stage, Mixer& mixer) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
