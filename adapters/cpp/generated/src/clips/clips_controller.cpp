// Generated from mien/clips/ClipsController.hx. Do not edit.
#include "mien/clips/clips_controller.hpp"

#include "mien/clips/lanes.hpp"
#include "mien/clips/playing.hpp"
#include "mien/clips/poses.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/recorder.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status ClipsController::add(std::string name, std::shared_ptr<const Clip> clip) {
    if (!clip) return Status::MissingArgument;
    if (is_taped_)
        return Recorder::clips_add(*this, name, clip);
    if (clip->problem() != "")
        return Status::Malformed;
    const int index = labels_.index_of(name);
    if (name == "" || (index < 0 && labels_.size() >= kMostClips))
        return Status::WrongLength;
    remember(clip);
    deck_.open();
    make_room();
    if (index < 0) {
        shelve(name, clip);
    } else {
        retire(index);
        library_[index] = clip;
    }
    return Status::Ok;
}

Status ClipsController::play(std::string name, ClipTrack track, bool loop, double speed, double weight, double fade,
        bool additive) {
    if (is_taped_)
        return Recorder::clips_play(*this, name, track, loop, speed, weight, fade, additive);
    if (static_cast<int>(track) < 0 || static_cast<int>(track) >= 6)
        return Status::OutOfRange;
    if (!(speed >= 0.0 && speed <= 10.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
        return Status::OutOfRange;
    const int index = index_of(name);
    if (index < 0)
        return Status::UnknownName;
    start(index, track, loop, speed, weight, fade, additive);
    return Status::Ok;
}

Status ClipsController::adjust(ClipTrack track, double speed, double weight, double fade) {
    if (is_taped_)
        return Recorder::clips_adjust(*this, track, speed, weight, fade);
    if (static_cast<int>(track) < 0 || static_cast<int>(track) >= 6)
        return Status::OutOfRange;
    if (!(speed >= 0.0 && speed <= 10.0))
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
        return Status::OutOfRange;
    report_ends(time_);
    for (int i = 0; i < deck_.count_; i++) {
        Playing& playing = deck_.plays_[i];
        if (playing.index_ < 0 || !Lanes::is_of(playing.lane_, track))
            continue;
        if (playing.is_live_) {
            playing.fade_to(weight, time_, fade);
            playing.pace(library_[playing.index_], speed, clock_of(track));
        } else {
            deck_.fade_out(i, time_, fade);
        }
    }
    return Status::Ok;
}

Status ClipsController::stop(double fade) {
    if (is_taped_)
        return Recorder::clips_stop(*this, fade);
    if (!(fade >= 0.0 && fade <= 10.0))
        return Status::OutOfRange;
    for (int lane = 0; lane < Lanes::kCount; lane++) {
        if (!Lanes::is_of(lane, ClipTrack::Ambient))
            clear(lane, fade);
    }
    return Status::Ok;
}

Status ClipsController::stop_track(ClipTrack track, double fade) {
    if (is_taped_)
        return Recorder::clips_stop_track(*this, track, fade);
    if (static_cast<int>(track) < 0 || static_cast<int>(track) >= 6)
        return Status::OutOfRange;
    if (!(fade >= 0.0 && fade <= 10.0))
        return Status::OutOfRange;
    for (int lane = 0; lane < Lanes::kCount; lane++) {
        if (Lanes::is_of(lane, track))
            clear(lane, fade);
    }
    return Status::Ok;
}

Array<std::string> ClipsController::names() const {
    Array<std::string> found;
    for (const std::string& label : labels_) {
        if (label != "" && !Poses::kNames.contains(label))
            found.push(label);
    }
    for (const std::string label : Poses::kNames)
        found.push(label);
    return found;
}

int ClipsController::index_of(std::string name) {
    if (!labels_.contains(name) && Poses::kNames.contains(name)) {
        deck_.open();
        make_room();
        shelve(name, Poses::make(Poses::kNames.index_of(name)));
    }
    return name == "" ? -1 : labels_.index_of(name);
}

double ClipsController::length_of(int index) const {
    return library_[index]->duration();
}

void ClipsController::start(int index, ClipTrack track, bool loop, double speed, double weight, double fade,
        bool additive) {
    serial_++;
    for (int lane = 0; lane < Lanes::kCount; lane++) {
        if (!Lanes::is_of(lane, track) || (lane >= Lanes::kAdding) != additive)
            continue;
        clear(lane, fade);
        const int place = deck_.vacancy(time_);
        Playing& playing = deck_.plays_[place];
        playing.index_ = index;
        playing.lane_ = lane;
        playing.serial_ = serial_;
        playing.is_live_ = true;
        playing.loops_ = (loop || track == ClipTrack::Ambient) && library_[index]->frame_count() > 1;
        playing.origin_ = 0.0;
        playing.since_ = clock_of(track);
        playing.release_ = fade;
        playing.fade_to(weight, time_, fade);
        playing.source_ = 0.0;
        playing.pace(library_[index], speed, clock_of(track));
    }
}

bool ClipsController::is_playing() const {
    return parts_playing() != 0;
}

int ClipsController::parts_playing() const {
    int parts = 0;
    for (int i = 0; i < deck_.count_; i++) {
        const Playing& playing = deck_.plays_[i];
        if (playing.is_live_ && time_ < playing.ends_ && !Lanes::is_of(playing.lane_, ClipTrack::Ambient))
            parts = parts | Lanes::parts_of(playing.lane_);
    }
    return parts;
}

double ClipsController::clock_of(ClipTrack track) const {
    return track == ClipTrack::Ambient ? time_ - lag_ : time_;
}

void ClipsController::shelve(std::string name, std::shared_ptr<const Clip> clip) {
    labels_.push(name);
    library_.push(clip);
}

void ClipsController::remember(std::shared_ptr<const Clip> clip) const {
    for (const std::shared_ptr<const Clip>& known : given_) {
        if (known->hash() == clip->hash())
            return;
    }
    given_.push(clip);
    if (given_.size() > kMostClips) {
        for (int i = 0; i < kMostClips; i++)
            given_[i] = given_[i + 1];
        given_.pop();
    }
}

void ClipsController::retire(int index) {
    if (!deck_.uses(index))
        return;
    int spare = 0;
    while (spare < labels_.size() && (labels_[spare] != "" || deck_.uses(spare)))
        spare++;
    const std::shared_ptr<const Clip> clip = library_[index];
    if (spare == labels_.size())
        shelve("", clip);
    library_[spare] = clip;
    for (Playing& playing : deck_.plays_)
        playing.index_ = playing.index_ == index ? spare : playing.index_;
}

void ClipsController::clear(int lane, double fade) {
    report_ends(time_);
    for (int i = 0; i < deck_.count_; i++) {
        if (deck_.plays_[i].index_ < 0 || deck_.plays_[i].lane_ != lane)
            continue;
        if (deck_.plays_[i].is_live_)
            finish(i, kInterruption, time_);
        deck_.fade_out(i, time_, fade);
    }
}

void ClipsController::make_room() {
    events_.open();
}

void ClipsController::report_ends(double now) {
    for (int i = 0; i < deck_.count_; i++) {
        if (deck_.plays_[i].is_live_ && deck_.plays_[i].ends_ <= now)
            finish(i, kEnd, deck_.plays_[i].ends_);
    }
}

void ClipsController::finish(int place, int code, double at) {
    deck_.plays_[place].is_live_ = false;
    for (int i = 0; i < deck_.count_; i++) {
        if (deck_.plays_[i].is_live_ && deck_.plays_[i].serial_ == deck_.plays_[place].serial_)
            return;
    }
    events_.add(code, at, deck_.plays_[place].serial_);
}

void ClipsController::tick(Stage& stage) {
    lag_before_ = lag_;
    if (deck_.count_ == 0)
        return;
    report_ends(stage.tick_start());
    deck_.sweep(stage.tick_start());
    lag_ += Stage::kTick * deck_.cover(library_, stage.tick_start());
}

void ClipsController::locate(const Stage& stage, Mixer& mixer) const {
    if (deck_.count_ == 0)
        return;
    mixer.legs_in_demand_ = true;
    if ((mask_ & Part::kTorso) != 0)
        mixer.stillness_ = weight_ * presence(stage) * deck_.cover(library_, time_);
}

void ClipsController::apply(const Stage& stage, Mixer& mixer) const {
    if (deck_.count_ > 0)
        deck_.mix(library_, mixer, time_, Scalar::lerp(lag_before_, lag_, stage.blend()), weight_ * presence(stage));
}

void ClipsController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void ClipsController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
