// Generated from mien/script/Replay.hx. Do not edit.
#include "mien/script/replay.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/dispatcher.hpp"
#include "mien/event_kind.hpp"
#include "mien/motion_event.hpp"
#include "mien/names.hpp"
#include "mien/markup/script.hpp"
#include "mien/math/self_check.hpp"
#include "mien/script/entry.hpp"
#include "mien/script/json_command.hpp"
#include "mien/script/record_text.hpp"
#include "mien/script/self_test.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/speech/utterance_file.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Replay::Replay(const std::string& script) {
    if (!RecordText::parse(script, steps_)) {
        refuse("script", Status::Malformed);
        next_ = steps_.keys.size();
    }
}

bool Replay::next_frame() {
    while (next_ < steps_.keys.size()) {
        const std::string name = steps_.keys[next_];
        const Status status = play(name, steps_.entries[next_].numbers.copy(), steps_.entries[next_].texts.copy());
        next_++;
        if (status != Status::Ok)
            refuse(name, status);
        log_events();
        if (name == "frame") {
            capture(character_.pose());
            return true;
        }
    }
    return false;
}

std::string Replay::log() const {
    return RecordText::format(output_);
}

Status Replay::play(std::string name, const Array<double>& numbers, const Array<std::string>& texts) {
    const double number = numbers.size() > 0 ? numbers[0] : 0.0;
    const std::string text = texts.size() > 0 ? texts[0] : "";
    if (name == "advance" || name == "frame") {
        return character_.advance_to(number);
    } else if (name == "do") {
        const Status status = Dispatcher::run(character_, text, pending_);
        pending_ = Record();
        return status;
    } else if (name == "exact") {
        output_.open(name);
        output_.flag(SelfCheck::is_exact());
    } else if (name == "json") {
        JsonCommand command = JsonCommand(text);
        command.run(character_);
        note(name, command.problem());
    } else if (name == "line") {
        UtteranceFile file = UtteranceFile(text);
        note(name, file.problem());
        return character_.speech.say(file.utterance);
    } else if (name == "markup") {
        read_markup(text, number != 0.0);
    } else if (name == "readouts") {
        log_readouts();
    } else if (name == "restore") {
        return restore(text);
    } else if (name == "revive") {
        const std::string saved = character_.snapshot();
        return restore(saved);
    } else if (name == "seed") {
        character_ = Character(detail::to_int(number));
    } else if (name == "self_test") {
        note(name, SelfTest::report());
    } else if (name == "snapshot") {
        note(name, character_.snapshot());
    } else if (name == "start_recording") {
        character_.start_recording();
    } else if (name == "stop_recording") {
        const std::string scenario = character_.stop_recording();
        note("recording", scenario);
    } else if (name == "with") {
        pending_.open(text);
        const int end = numbers.size();
        for (int i = 0; i < end; i++)
            pending_.number(numbers[i]);
        const int end2 = texts.size();
        for (int i = 1; i < end2; i++)
            pending_.text(texts[i]);
    } else {
        return model_.play(name, numbers, texts, character_, output_);
    }
    return Status::Ok;
}

Status Replay::restore(std::string text) {
    const Status status = character_.restore(text);
    if (character_.refused_key() != "")
        note("culprit", character_.refused_key());
    return status;
}

void Replay::read_markup(std::string text, bool is_lenient) {
    Script script;
    script.read(text, is_lenient);
    note("markup", script.problem());
    output_.text(script.write());
    output_.text(script.part(1, 3).write());
    output_.text(Script::escape(text));
}

void Replay::log_readouts() {
    note("readouts", character_.act.problem());
    output_.integer(character_.act.problem_line());
    output_.integer(character_.act.problem_column());
    output_.text(character_.act.prepared());
    output_.text(character_.act.latest_mark());
    output_.text(character_.bml.problem());
    for (const std::string& message : character_.bml.feedback())
        output_.text(message);
}

void Replay::note(std::string key, std::string text) {
    output_.open(key);
    output_.text(text);
}

void Replay::refuse(std::string name, Status status) {
    output_.open("refused");
    output_.integer(next_);
    output_.text(name);
    output_.text(Names::kStatus[static_cast<int>(status)]);
}

void Replay::log_events() {
    while (true) {
        const MotionEvent event = character_.next_event();
        if (event.kind == EventKind::Nothing)
            return;
        output_.open("event");
        output_.number(event.time);
        output_.integer(event.value);
        output_.text(Names::kEventKind[static_cast<int>(event.kind)]);
    }
}

void Replay::capture(const Pose& pose) {
    values[0] = pose.time();
    for (int i = 0; i < pose.face.size(); i++)
        values[1 + i] = pose.face[i];
    for (int i = 0; i < pose.world.size(); i++)
        values[1 + pose.face.size() + i] = pose.world[i];
}

}  // namespace mien
MIEN_EXACT_END
