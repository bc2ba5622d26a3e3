// Generated from mien/act/ActController.hx. Do not edit.
#include "mien/act/act_controller.hpp"

#include "mien/act/deed.hpp"
#include "mien/act/repertoire.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/tone.hpp"
#include "mien/act/word_match.hpp"
#include "mien/act/word_times.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/stage.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/recorder.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/markup/lexicon_file.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/pronouncer.hpp"
#include "mien/markup/pronunciation.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/markup/writing.hpp"
#include "mien/pose/mixer.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/outline.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status ActController::prepare(const FaceController& face, const EmotionController& emotion,
        const ClipsController& clips, const ConfidenceController& confidence, std::string text) {
    Script given;
    Status status = read(text, given, Repertoire(face, emotion, clips));
    if (status == Status::Ok)
        status = voice(given, emotion, confidence);
    if (status == Status::Ok)
        prepared_ = given.write();
    return status;
}

Status ActController::perform(const SpeechController& speech, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk, BehaviourController& behaviour, std::string text,
        const Array<Phone>& words) {
    Take take;
    const Status status = read(text, take.script, Repertoire(face, emotion, clips));
    if (status != Status::Ok)
        return status;
    if (words.size() > Utterance::kMostPhones)
        return refuse(Status::WrongLength, "there are over 200,000 timed words");
    for (const Phone& word : words) {
        if (!(word.start >= 0.0 && word.end >= word.start && word.end <= Utterance::kLongestSeconds))
            return refuse(Status::Malformed, Problem::quote(word.symbol) + " must start, then end, within 4 hours");
    }
    if (!speech.is_speaking())
        return refuse(Status::NotOpen, "there is no line to perform; give speech one first");
    if (words.size() > 0) {
        WordMatch match;
        match.time(take.script, words);
    } else {
        WordTimes::estimate(take.script, speech);
    }
    begin(std::move(take), speech, face, emotion, clips, walk, behaviour);
    return Status::Ok;
}

Status ActController::say(SpeechController& speech, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk, BehaviourController& behaviour,
        const ConfidenceController& confidence, std::string text, double seconds, std::string language) {
    if (!(seconds >= 0.0 && seconds <= 14400.0))
        return Status::OutOfRange;
    Take take;
    Status status = read(text, take.script, Repertoire(face, emotion, clips));
    if (status == Status::Ok)
        status = voice(take.script, emotion, confidence);
    if (status != Status::Ok)
        return status;
    if (speech.say(WordTimes::mouth(take.script, seconds, language)) != Status::Ok)
        return refuse(Status::WrongLength, "it is too long for one line; split it");
    begin(std::move(take), speech, face, emotion, clips, walk, behaviour);
    return Status::Ok;
}

Status ActController::place(std::string name, Vec3 point) {
    if (is_taped_)
        return Recorder::act_place(*this, name, point);
    if (!point.is_place())
        return Status::OutOfRange;
    refusal_.write().clear();
    return spots_.write().put(name, point) ? Status::Ok : refuse(Status::WrongLength, "it has 1,000 places already");
}

Status ActController::pronounce(std::string written, std::string spoken, std::string context, std::string since) {
    if (is_taped_)
        return Recorder::act_pronounce(*this, written, spoken, context, since);
    refusal_.write().clear();
    const Pronunciation entry{written, Writing::tidy(spoken), context, Writing::day(since)};
    if (Lexicon::judge(entry) != "")
        return refuse(Status::Malformed, Lexicon::judge(entry));
    Lexicon one;
    one.add(entry);
    return learn(one);
}

Status ActController::load_lexicon(std::string text) {
    if (is_taped_)
        return Recorder::act_load_lexicon(*this, text);
    refusal_.write().clear();
    LexiconFile file = LexiconFile(text);
    if (file.problem() != "")
        return refuse(file.is_newer() ? Status::NewerVersion : Status::Malformed, file.problem());
    return learn(file.lexicon);
}

Status ActController::reset_lexicon() {
    if (is_taped_)
        return Recorder::act_reset_lexicon(*this);
    lexicon_.write().clear();
    return use_context();
}

Status ActController::use_context(std::string name, std::string date) {
    if (is_taped_)
        return Recorder::act_use_context(*this, name, date);
    refusal_.write().clear();
    if (!lexicon_.read().has_context(name))
        return refuse(Status::UnknownName, Problem::unknown("context", name, lexicon_.read().contexts));
    if (Writing::day(date) < 0)
        return refuse(Status::Malformed, "date is " + Problem::quote(date) + "; write a day such as 2010-06-30");
    context_ = name;
    day_ = date == "" ? Lexicon::kLatest : Writing::day(date);
    return Status::Ok;
}

std::string ActController::mark_name(int value) const {
    for (const Take& take : takes_) {
        if (value >= take.first_mark && value - take.first_mark < take.script.marks.size())
            return take.script.marks[value - take.first_mark].name;
    }
    return "";
}

std::string ActController::latest_mark() const {
    return mark_name(reached_mark_);
}

std::string ActController::problem() const {
    return refusal_.read().message();
}

int ActController::problem_line() const {
    return refusal_.read().line();
}

int ActController::problem_column() const {
    return refusal_.read().column();
}

const Script& ActController::script() const {
    return takes_[playing_].script;
}

void ActController::make_room() {
    spots_.write();
    lexicon_.write();
    refusal_.write();
    events_.open();
}

Status ActController::refuse(Status status, std::string cause) const {
    refusal_.write().clear();
    refusal_.write().add(0, 0, cause);
    return status;
}

Status ActController::learn(const Lexicon& more) {
    const std::string excess = lexicon_.write().merge(more);
    return excess == "" ? Status::Ok : refuse(Status::WrongLength, excess);
}

Status ActController::read(std::string text, Script& given, const Repertoire& repertoire) const {
    refusal_.write().clear();
    const Status status = given.read(text, lenient_);
    if (given.problem() != "")
        refusal_.write().add(given.line(), given.column(), given.problem());
    if (status != Status::Ok)
        return status;
    repertoire.check_value(given, spots_.read(), lexicon_.read(), refusal_.write());
    if (refusal_.read().count() > 0 && !lenient_)
        return Status::UnknownName;
    if (!given.is_prepared && lexicon_.read().entries.size() > 0) {
        Pronouncer pronouncer = Pronouncer(context_, day_);
        pronouncer.apply(lexicon_.read(), given);
    }
    // Prepared markup must play where the lexicon is not loaded.
    given.drop_contexts();
    return Status::Ok;
}

Status ActController::voice(Script& given, const EmotionController& emotion,
        const ConfidenceController& confidence) const {
    if (given.is_prepared)
        return Status::Ok;
    confidence.rewrite(given);
    Tone tone;
    tone.apply(given, emotion);
    given.is_prepared = true;
    return given.is_too_long() ? refuse(Status::WrongLength, "with its fillers it has over 10,000 words") : Status::Ok;
}

void ActController::begin(Take take, const SpeechController& speech, FaceController& face,
        const EmotionController& emotion, ClipsController& clips, WalkController& walk,
        BehaviourController& behaviour) {
    WordTimes::find_stresses(take.script, speech.outline_);
    behaviour.study(take.script);
    for (const Mark& mark : take.script.marks)
        take.deeds.push(director_.bind(mark, spots_.read(), face, emotion, clips, walk));
    take.schedule();
    take.line = speech.lines_;
    take.first_mark = mark_count_;
    mark_count_ = (mark_count_ + take.deeds.size()) % 1000000000;
    last_line_ = take.line;

    int slot = take_of(take.line);
    if (slot >= 0 && takes_[slot].has_begun())
        take.seek(takes_[slot].reached() + Stage::kTick);
    for (int i = 0; i < takes_.size(); i++)
        slot = slot < 0 && takes_[i].line < speech.current() ? i : slot;
    is_performing_ = is_performing_ && slot != playing_;
    if (slot < 0)
        takes_.push(Take());
    takes_[slot < 0 ? takes_.size() - 1 : slot] = std::move(take);
    locate_line(speech);
}

int ActController::take_of(int line) const {
    for (int i = 0; i < takes_.size(); i++) {
        if (takes_[i].line == line)
            return i;
    }
    return -1;
}

void ActController::locate_line(const SpeechController& speech) {
    const int index = enabled_ && speech.is_speaking() ? take_of(speech.current()) : -1;
    serial_ += index >= 0 && (index != playing_ || !is_performing_) ? 1 : 0;
    is_performing_ = index >= 0;
    playing_ = is_performing_ ? index : playing_;
    position_ = is_performing_ ? speech.position() - speech.latency() : 0.0;
}

void ActController::direct(const Stage& stage, SpeechController& speech, FaceController& face,
        EmotionController& emotion, ClipsController& clips, WalkController& walk, const BehaviourController& behaviour,
        GazeController& gaze, GestureController& gesture, PointController& point) {
    director_.end_clips(time_, clips);
    if (!is_performing_ && (!speech.is_speaking() || last_line_ < speech.current()))
        return;
    locate_line(speech);
    if (is_performing_ && speech.sought_line_ == speech.current()) {
        takes_[playing_].seek(speech.sought_);
        speech.sought_line_ = 0;
    }
    if (!enabled_ || !speech.is_speaking() || speech.is_paused())
        return;

    // The next line is followed too, since a gesture on its first word must begin during this one.
    const double heard = speech.heard_at(time_);
    const double left = speech.feed_.is_open() ? EventQueue::kNever : detail::maximum(speech.duration() - heard, 0.0);
    for (int ahead = 0; ahead < (speech.feed_.is_open() ? 1 : 2); ahead++) {
        const int index = take_of(speech.current() + ahead);
        if (index < 0)
            continue;
        const double at = ahead == 0 ? heard : heard - speech.duration() - speech.latency();
        const double limit = ahead == 0 ? left : EventQueue::kNever;
        const double horizon = limit < Stage::kTick ? EventQueue::kNever : at + Stage::kTick;
        takes_[index].follow(at);
        int word = takes_[index].take_word(horizon);
        int due = takes_[index].take_deed(horizon);
        while (word >= 0 || due >= 0) {
            // Events leave in the order in which they came, so the earlier of the two goes first.
            if (due < 0 || (word >= 0 && takes_[index].script.words[word].start < takes_[index].deeds[due].time)) {
                events_.add(kWord, moment(takes_[index].script.words[word].start - at, limit), word);
                word = takes_[index].take_word(horizon);
            } else {
                const Vec3 place = spots_.read().locate(takes_[index].deeds[due].spot, stage, behaviour);
                fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point);
                due = takes_[index].take_deed(horizon);
            }
        }
    }
}

double ActController::moment(double ahead, double limit) const {
    return time_ + detail::minimum(detail::maximum(ahead, 0.0), limit);
}

void ActController::fire(int index, int due, double at, double limit, Vec3 place, FaceController& face,
        EmotionController& emotion, ClipsController& clips, WalkController& walk, GazeController& gaze,
        GestureController& gesture, PointController& point) {
    const Deed& deed = takes_[index].deeds[due];
    const double stroke = moment(deed.time - at, limit);
    const double seconds = deed.seconds > 0.0
        ? detail::maximum(deed.seconds - detail::maximum(at - deed.time, 0.0), Stage::kTick) : 0.0;
    switch (deed.kind) {
        case MarkKind::Signal:
            reached_mark_ = takes_[index].first_mark + due;
            events_.add(kMark, stroke, reached_mark_);
            break;
        case MarkKind::Expression: {
            const double sustain = detail::maximum((seconds > 0.0 ? seconds : kExpressionSeconds) - 0.25, 0.0);
            face.show(deed.handle, deed.amount, 0.25, sustain, 0.5);
            break;
        }
        case MarkKind::Emotion: emotion.stir(deed.handle, deed.amount, seconds); break;
        case MarkKind::Gaze:
            gaze.glance(place, detail::minimum(seconds > 0.0 ? seconds : kGazeSeconds, Utterance::kLongestSeconds));
            break;
        case MarkKind::Gesture: Director::gesture(deed, stroke, seconds, gesture); break;
        case MarkKind::Point: case MarkKind::Reach: Director::aim(deed, place, stroke, seconds, point); break;
        case MarkKind::Shape:
            gesture.shape(static_cast<HandShape>(deed.detail_value), deed.hand,
                seconds > 0.0 ? seconds : kExpressionSeconds);
            break;
        case MarkKind::Clip: director_.play(deed, time_, seconds, clips); break;
        case MarkKind::Brows: brows_.move(time_, deed.amount, seconds > 0.0 ? seconds : kBrowsSeconds); break;
        case MarkKind::Walk: walk.to(place); break;
        case MarkKind::Turn: walk.face(place); break;
        default: break;
    }
}

void ActController::tick(Stage& /*stage*/) {}

double ActController::visibility(const Stage& stage) const {
    return brows_.is_moving(time_) ? presence(stage) : 0.0;
}

void ActController::apply(const Stage& /*stage*/, Mixer& mixer) const {
    brows_.apply(time_, mixer);
}

void ActController::step(Stage& stage) {
    const double goal = enabled_ ? 1.0 : 0.0;
    if (faded_ != goal || faded_before_ != goal) {
        faded_before_ = stage.ticks() == 1 ? goal : faded_;
        faded_ = Scalar::approach(faded_before_, goal, Stage::kTick / Controller::kFadeSeconds);
    }
    tick(stage);
}

void ActController::mix(const Stage& stage, Mixer& mixer) const {
    const double shown = weight_ * visibility(stage);
    if (shown > 0.0) {
        mixer.begin_layer(shown, mask_);
        apply(stage, mixer);
    }
}

}  // namespace mien
MIEN_EXACT_END
