// Generated from mien/script/Replay.hx. Do not edit.
#include "mien/script/replay.hpp"

#include "mien/dispatcher.hpp"
#include "mien/event_kind.hpp"
#include "mien/motion_event.hpp"
#include "mien/names.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/self_check.hpp"
#include "mien/math/vec3.hpp"
#include "mien/rig/binder.hpp"
#include "mien/rig/rig_pose.hpp"
#include "mien/script/entry.hpp"
#include "mien/script/json_command.hpp"
#include "mien/script/record_text.hpp"
#include "mien/script/self_test.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/speech/utterance_file.hpp"
#include "mien/speech/viseme.hpp"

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
    } else if (name == "fit") {
        return fit(text);
    } else if (name == "json") {
        JsonCommand command = JsonCommand(text);
        command.run(character_);
        note(name, command.problem());
    } else if (name == "line") {
        UtteranceFile file = UtteranceFile(text);
        note(name, file.problem());
        return character_.speech.say(file.utterance);
    } else if (name == "node") {
        return add_node(text, numbers);
    } else if (name == "overlay") {
        return lay(numbers);
    } else if (name == "restore") {
        return character_.restore(text);
    } else if (name == "retarget") {
        retarget();
    } else if (name == "seed") {
        character_ = Character(detail::to_int(number));
    } else if (name == "self_test") {
        note(name, SelfTest::report());
    } else if (name == "shapes") {
        int index = 0;
        while (index < texts.size()) {
            const std::string shape = texts[index];
            index++;
            avatar_.add_shape(shape);
        }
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
        return Status::UnknownName;
    }
    return Status::Ok;
}

Status Replay::add_node(std::string name, const Array<double>& n) {
    if (n.size() != 12)
        return Status::Malformed;
    const Quat rotation{n[4], n[5], n[6], n[7]};
    avatar_.add_node(name, detail::to_int(n[0]), Vec3{n[1], n[2], n[3]}, rotation, Vec3{n[8], n[9], n[10]},
        n[11] != 0.0);
    return Status::Ok;
}

Status Replay::fit(std::string text) {
    RigMap map = Binder::bind(avatar_);
    if (text != "")
        map.read(text);
    Rig made = Rig(avatar_, map);
    rig_ = std::move(made);
    overlay_ = Overlay(rig_);
    avatar_ = Avatar();
    const std::string written = map.write();
    output_.open("rig");
    output_.text(rig_.problem());
    output_.text(written);
    output_.text(rig_.summary());
    return character_.fit(rig_);
}

void Replay::retarget() {
    RigPose result = RigPose(rig_);
    rig_.apply(character_.pose(), result);
    output_.open("retarget");
    for (int i = 0; i < result.transforms.size(); i++)
        output_.number(result.transforms[i]);
    for (int i = 0; i < result.weights.size(); i++)
        output_.number(result.weights[i]);
}

Status Replay::lay(const Array<double>& n) {
    if (n.size() == 0 || n.size() % 7 != 0)
        return Status::Malformed;
    const Status status = overlay_.place(character_, Vec3{n[0], n[1], n[2]}, Quat{n[3], n[4], n[5], n[6]});
    for (int index = 0; index < detail::to_int(n.size() / 7.0) - 1; index++) {
        const int i = 7 * index + 7;
        overlay_.set_node(index, Vec3{n[i], n[i + 1], n[i + 2]}, Quat{n[i + 3], n[i + 4], n[i + 5], n[i + 6]});
        overlay_.set_shape(index, n[i + 6]);
    }
    overlay_.solve(rig_, character_);
    output_.open("overlay");
    output_.flag(overlay_.moves_object());
    output_.integer(static_cast<int>(overlay_.viseme()));
    for (const int index : overlay_.order)
        output_.number(overlay_.position(index).length() + overlay_.rotation(index).w);
    for (int i = 0; i < overlay_.weights.size(); i++)
        output_.number(overlay_.weights[i]);
    return status;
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
