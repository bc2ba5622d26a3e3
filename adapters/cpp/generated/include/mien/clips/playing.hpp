// Generated from mien/clips/Playing.hx. Do not edit.
#pragma once

#include "mien/control/event_queue.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Clip;

/// One clip in one lane: how strongly it shows and where it has got to, both as closed forms of time.
class MIEN_CLASS_API Playing {
public:
private:
    friend class ClipsController;
    friend class ClipsInvariants;
    friend class Deck;
    friend class Snapshot;

    /// A loop whose ends differ closes the gap over these last seconds.
    static constexpr double kSeam = 0.3;

    /// A clip travels if it starts or ends with the hips farther than this from the root.
    static constexpr double kInPlace = 0.5;

    /// Below this level a fading clip is dropped, or quick switching would keep every one of them.
    static constexpr double kUnseen = 0.0001;

    double speed_ = 1.0;
    double origin_ = 0.0;
    double since_ = 0.0;
    double source_ = 0.0;
    double goal_ = 0.0;
    double fade_start_ = 0.0;
    double fade_end_ = 0.0;

    /// When it reaches its last frame, and how long it then takes to fade.
    double ends_ = EventQueue::kNever;
    double release_ = 0.0;

    /// Its clip's place in the library, or -1 when it is free.
    int index_ = -1;
    int lane_ = 0;
    int serial_ = 0;

    /// False once it has ended or been stopped, though it may still be fading.
    bool is_live_ = false;
    bool loops_ = false;

    double level(double time) const;

    /// Starts from wherever it is, so that a change in mid-fade cannot pop.
    void fade_to(double wanted, double time, double seconds);
    bool is_over(double time) const;
    bool is_additive() const;

    /// Goes on at another speed from where it is.
    void pace(const std::shared_ptr<const Clip>& clip, double wanted, double clock);
    double position(const std::shared_ptr<const Clip>& clip, double clock) const;

    /// How much of the gap between a loop's ends has been closed.
    double closing(const std::shared_ptr<const Clip>& clip, double seconds) const;

    /// If it is additive, this is the turn away from the first frame; for a pose, away from standing at rest.
    Quat rotation(const std::shared_ptr<const Clip>& clip, Bone bone, double seconds, double closed) const;
    double weight(const std::shared_ptr<const Clip>& clip, Channel channel, double seconds, double closed) const;

    /// How far the standard body's hips are from where they rest. Travel is taken out, so nothing can drift.
    Vec3 shift(const std::shared_ptr<const Clip>& clip, double seconds) const;

    static bool is_away(Vec3 hips);
};

}  // namespace mien
MIEN_EXACT_END
