// Generated from mien/emotion/EmotionController.hx. Do not edit.
#include "mien/emotion/emotion_controller.hpp"

#include "mien/control/event_queue.hpp"
#include "mien/control/manner.hpp"
#include "mien/emotion/places.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/face/look.hpp"
#include "mien/face/mood_face.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/recorder.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/pose/part.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status EmotionController::feel(const std::string& name, double strength, double seconds) {
    if (is_taped_)
        return Recorder::emotion_feel(*this, name, strength, seconds);
    if (!(strength >= 0.0 && strength <= 1.0))
        return Status::OutOfRange;
    if (!(seconds >= 0.0 && seconds <= 86400.0))
        return Status::OutOfRange;
    const int index = index_of(name);
    if (index < 0)
        return Status::UnknownName;
    stir(index, strength, seconds);
    return Status::Ok;
}

Status EmotionController::impulse(double pleasure, double arousal, double dominance) {
    if (is_taped_)
        return Recorder::emotion_impulse(*this, pleasure, arousal, dominance);
    if (!(pleasure >= -2.0 && pleasure <= 2.0))
        return Status::OutOfRange;
    if (!(arousal >= -2.0 && arousal <= 2.0))
        return Status::OutOfRange;
    if (!(dominance >= -2.0 && dominance <= 2.0))
        return Status::OutOfRange;
    const Vec3 push = Vec3{pleasure, arousal, dominance}.scaled(sensitivity_);
    if (push.length() > tolerance_) {
        const Vec3 sum = goal().plus(push);
        reach(Vec3{on_axis(sum.x), on_axis(sum.y), on_axis(sum.z)}, sustain_);
    }
    return Status::Ok;
}

Status EmotionController::calm() {
    if (is_taped_)
        return Recorder::emotion_calm(*this);
    release_ = time_;
    end_ = time_;
    return Status::Ok;
}

Array<std::string> EmotionController::emotions() const {
    Array<std::string> names;
    for (const std::string each : Feelings::kNames)
        names.push(each);
    for (const std::string each : Places::kOthers)
        names.push(each);
    return names;
}

int EmotionController::index_of(const std::string& emotion) const {
    return Places::index_of(emotion);
}

void EmotionController::stir(int index, double strength, double seconds) {
    reach(Places::kPoints[index].scaled(strength), seconds > 0.0 ? seconds : sustain_);
}

void EmotionController::reach(Vec3 point, double seconds) {
    stirred_ = point;
    is_quick_ = point.y > arousal_;
    release_ = time_ + transition() + seconds;
    end_ = release_ + decay_;
}

double EmotionController::transition() const {
    return is_quick_ ? fast_transition_ : slow_transition_;
}

Vec3 EmotionController::goal() const {
    const Vec3 mood{mood_pleasure_, mood_arousal_, mood_dominance_};
    return time_ >= end_ ? mood : stirred_.lerp(mood, Scalar::smoothstep(time_, release_, end_));
}

double EmotionController::on_axis(double value) {
    return Scalar::clamp(value, -1.0, 1.0);
}

std::string EmotionController::name() const {
    return named_ < 0 ? "neutral" : Feelings::kNames[named_];
}

double EmotionController::voice_rate() const {
    return voice_factor(Bearing::kVoiceRate);
}

double EmotionController::voice_pitch() const {
    return voice_factor(Bearing::kVoicePitch);
}

double EmotionController::voice_volume() const {
    return voice_factor(Bearing::kVoiceVolume);
}

double EmotionController::voice_factor(int column) const {
    const Mixture mixture = enabled_ ? Mixture::of(goal(), threshold_) : Mixture::kNeutral;
    double change = 0.0;
    for (int i = 0; i < Feelings::kCount; i++)
        change += mixture.share(i) * Bearing::of(i, column);
    return 1.0 + 0.01 * weight_ * voice_amount_ * change;
}

void EmotionController::direct(Stage& stage, FaceController& face, const GazeController& gaze) {
    const bool has_mood = mood_pleasure_ != 0.0 || mood_arousal_ != 0.0 || mood_dominance_ != 0.0;
    if (is_at_rest_ && !(enabled_ && (has_mood || time_ < end_ || time_ < face.feelings_end_)))
        return;
    const bool is_feeling = move();
    const double cover = explicit_level(face);
    yielded_ = is_at_rest_ ? cover : Scalar::approach(yielded_, cover, Stage::kTick / kYielding);
    const double room = 1.0 - Scalar::smoothstep(yielded_, 0.0, 1.0);
    face.mood_.step(shares_, weight_ * face_amount_ * room, mask_);

    gather(room);
    colour(stage);
    add_attitudes(face);
    posture_.step(bearing_, stage, gaze);
    is_at_rest_ = !is_feeling && !face.mood_.is_showing() && posture_.is_plain();
}

bool EmotionController::move() {
    const Vec3 point = enabled_ ? goal() : Vec3::kZero;
    if (time_ >= release_)
        is_quick_ = point.y > arousal_;
    const double pace = Stage::kTick / (enabled_ ? transition() : Controller::kFadeSeconds);
    pleasure_ = ease(pleasure_, point.x, pace);
    arousal_ = ease(arousal_, point.y, pace);
    dominance_ = ease(dominance_, point.z, pace);

    // The shares head straight for their goal: following the state would flash each expression on its way.
    const Mixture mixture = Mixture::of(point, threshold_);
    double total = std::fabs(pleasure_) + std::fabs(arousal_) + std::fabs(dominance_);
    for (int i = 0; i < Feelings::kCount; i++) {
        shares_[i] = ease(shares_[i], mixture.share(i), pace);
        total += shares_[i];
    }
    rename(mixture);
    return total > 0.0;
}

double EmotionController::ease(double value, double wanted, double pace) {
    return Scalar::approach(value, wanted, (4.0 * std::fabs(wanted - value) + 0.075) * pace);
}

void EmotionController::rename(Mixture mixture) {
    const int next = mixture.nearest;
    if (next == named_ || (next >= 0 && named_ >= 0 && mixture.share(next) < kNameMargin * mixture.share(named_)))
        return;
    named_ = next;
    events_.add(kChange, time_, next < 0 ? Places::kPoints.size() - 1 : next);
}

double EmotionController::explicit_level(const FaceController& face) const {
    double most = 0.0;
    for (const Look& look : face.looks_) {
        if (time_ < look.end())
            most = detail::maximum(most, look.level_at(time_));
    }
    return detail::minimum(most / kWinningLevel, 1.0);
}

void EmotionController::gather(double room) const {
    for (int column = 0; column < bearing_.size(); column++)
        bearing_[column] = 0.0;
    for (int i = 0; i < Feelings::kCount; i++) {
        if (shares_[i] == 0.0)
            continue;
        for (int column = 0; column < bearing_.size(); column++) {
            const double amount = column >= Posture::kCount
                ? 0.01 * weight_ * manner_amount_ : column >= Bearing::kHeadYaw
                ? posture_amount_ * room : posture_amount_;
            bearing_[column] += amount * shares_[i] * Bearing::of(i, column);
        }
    }
}

void EmotionController::colour(Stage& stage) const {
    stage.manner.blink_rate *= factor(Bearing::kBlinkRate);
    stage.manner.blink_length *= factor(Bearing::kBlinkLength);
    stage.manner.breath_rate *= factor(Bearing::kBreathRate);
    stage.manner.breath_depth *= factor(Bearing::kBreathDepth);
    stage.manner.walk_speed *= factor(Bearing::kWalkSpeed);
    stage.manner.energy *= factor(Bearing::kEnergy);
}

double EmotionController::factor(int column) const {
    return detail::maximum(0.0, 1.0 + bearing_[column]);
}

void EmotionController::add_attitudes(const FaceController& face) const {
    if (time_ >= face.feelings_end_ || !face.enabled_)
        return;
    double total = 0.0;
    for (const Look& look : face.looks_)
        total += look.feeling() < 0 ? 0.0 : look.level_at(time_);
    const double gain = face.weight_ * posture_amount_ / detail::maximum(total, 1.0);
    for (const Look& look : face.looks_) {
        const double level = look.feeling() < 0 ? 0.0 : gain * look.level_at(time_);
        for (int column = Bearing::kHeadYaw; column < Posture::kCount; column++) {
            if (level > 0.0 && (face.mask_ & (column < Bearing::kEyeYaw ? Part::kHead : Part::kEyes)) != 0)
                bearing_[column] += level * Bearing::of(look.feeling(), column);
        }
    }
}

void EmotionController::tick(Stage& /*stage*/) {}

double EmotionController::visibility(const Stage& stage) const {
    return posture_.is_plain() ? 0.0 : presence(stage);
}

void EmotionController::apply(const Stage& stage, Mixer& mixer) const {
    posture_.apply(stage.blend(), mixer);
}

void EmotionController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void EmotionController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
