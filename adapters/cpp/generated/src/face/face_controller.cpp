// Generated from mien/face/FaceController.hx. Do not edit.
#include "mien/face/face_controller.hpp"

#include "mien/face/emotions.hpp"
#include "mien/face/feelings.hpp"
#include "mien/recorder.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/pose.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status FaceController::express(std::string name, double strength, double rise, double sustain, double decay) {
    if (is_taped_)
        return Recorder::face_express(*this, name, strength, rise, sustain, decay);
    if (!(strength >= 0.0 && strength <= 1.0))
        return Status::OutOfRange;
    if (!(rise >= 0.0 && rise <= 60.0))
        return Status::OutOfRange;
    if (!(sustain >= 0.0 && sustain <= 86400.0))
        return Status::OutOfRange;
    if (!(decay >= 0.0 && decay <= 60.0))
        return Status::OutOfRange;
    const int handle = prepare(name);
    if (handle < 0)
        return Status::UnknownName;
    show(handle, strength, rise, sustain, decay);
    return Status::Ok;
}

Status FaceController::relax(double seconds) {
    if (is_taped_)
        return Recorder::face_relax(*this, seconds);
    if (!(seconds >= 0.0 && seconds <= 60.0))
        return Status::OutOfRange;
    for (Look& look : looks_)
        look.fade(time_, seconds);
    return Status::Ok;
}

Status FaceController::define(std::string name, Channel channel, double weight) {
    if (is_taped_)
        return Recorder::face_define(*this, name, channel, weight);
    if (static_cast<int>(channel) < 0 || static_cast<int>(channel) >= 67)
        return Status::OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
        return Status::OutOfRange;
    int place = 0;
    while (place < ingredients_.size()
            && (ingredients_[place].expression != name || ingredients_[place].channel != channel)) {
        place++;
    }
    if (place >= kMostIngredients)
        return Status::WrongLength;
    if (place < ingredients_.size())
        ingredients_[place] = Ingredient{name, channel, weight};
    else
        ingredients_.push(Ingredient{name, channel, weight});
    if (Feelings::kNames.contains(name))
        replace_feelings();
    return Status::Ok;
}

Array<std::string> FaceController::expressions() const {
    Array<std::string> names;
    for (const std::string name : Emotions::kNames)
        names.push(name);
    for (const std::string name : Feelings::kNames)
        names.push(name);
    for (const std::string& name : avatars_own_) {
        if (!names.contains(name))
            names.push(name);
    }
    for (const Ingredient& ingredient : ingredients_) {
        if (!names.contains(ingredient.expression))
            names.push(ingredient.expression);
    }
    return names;
}

int FaceController::prepare(std::string name) {
    if (!expressions().contains(name))
        return -1;
    int handle = 0;
    while (handle < looks_.size() && looks_[handle].name() != name)
        handle++;
    if (handle == looks_.size())
        looks_.push(Look());
    describe(name, looks_[handle]);
    return handle;
}

void FaceController::describe(std::string name, Look& look) const {
    look.clear(name, is_own(name) ? -1 : Feelings::kNames.index_of(name));
    if (Emotions::kNames.contains(name))
        Emotions::describe(Emotions::kNames.index_of(name), look);
    look.take(ingredients_);
}

void FaceController::show(int handle, double strength, double rise, double sustain, double decay) {
    int others = 0;
    int soonest = 0;
    for (int i = 0; i < looks_.size(); i++) {
        if (i != handle && time_ < looks_[i].end()) {
            if (others == 0 || looks_[i].end() < looks_[soonest].end())
                soonest = i;
            others++;
        }
    }
    if (others >= Pose::kMostExpressions)
        looks_[soonest].fade(time_, 0.0);
    looks_[handle].begin(time_, strength, rise, sustain, decay);
    if (looks_[handle].feeling() >= 0)
        feelings_end_ = detail::maximum(feelings_end_, looks_[handle].end());
}

bool FaceController::is_own(const std::string& name) const {
    for (const Ingredient& ingredient : ingredients_) {
        if (ingredient.expression == name)
            return true;
    }
    return avatars_own_.contains(name);
}

void FaceController::replace_feelings() {
    mood_.forget_replacements();
    for (const std::string name : Feelings::kNames) {
        if (is_own(name))
            mood_.replace(name, ingredients_);
    }
}

void FaceController::refit(const Stage& stage) {
    avatars_own_.clear();
    for (const std::string& name : stage.figure.expressions)
        avatars_own_.push(name);
    replace_feelings();
}

void FaceController::tick(Stage& /*stage*/) {}

MIEN_HOT void FaceController::apply(const Stage& stage, Mixer& mixer) const {
    for (const Look& look : looks_) {
        if (time_ < look.end())
            look.write(look.level_at(time_), mixer);
    }
    if (mood_.is_showing()) {
        mixer.begin_layer(weight_ * visibility(stage), mask_ & mood_.mask());
        mood_.write(stage.blend(), mixer);
    }
}

void FaceController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void FaceController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
