// The C API of a character: its clock, pose, events and snapshots, and the texts that it reads.
#include "boundary.hpp"

namespace mien::c {
namespace {

void lend_pose(mien_character& handle) {
    const Pose& pose = handle.core.pose();
    for (std::size_t i = 0; i < MIEN_BONES; i++) {
        const auto bone = static_cast<Bone>(i);
        handle.rotations[i] = to_c(pose.local_rotation(bone));
        handle.world[i] = {to_c(pose.world_position(bone)), to_c(pose.world_rotation(bone))};
        handle.drives_bone[i] = pose.drives_bone(bone);
    }
    for (std::size_t i = 0; i < MIEN_CHANNELS; i++) {
        handle.face[i] = pose.weight(static_cast<Channel>(i));
        handle.drives_channel[i] = pose.drives_channel(static_cast<Channel>(i));
    }
    handle.pose = {pose.time(), to_c(pose.root()), to_c(pose.hips_position()), handle.face.data(),
        handle.rotations.data(), handle.world.data(), handle.drives_channel.data(), handle.drives_bone.data(),
        to_c(Flipbook::viseme(pose)), Flipbook::lids_shut(pose)};
}

}  // namespace

extern "C" {

mien_status mien_self_test(bool* passes, const char** report) {
    return call(__func__, check(passes, report), [&] {
        static const std::string line = SelfTest::report();
        *passes = SelfTest::passes();
        *report = line.c_str();
    });
}

mien_status mien_character_create(int32_t seed, mien_character** made) {
    return call(__func__, check(made), [&] { *made = new mien_character(seed); });
}

mien_status mien_character_destroy(mien_character* character) {
    return call(__func__, character ? check(character) : check(), [&] { delete character; });
}

mien_status mien_character_advance_to(mien_character* character, double seconds) {
    return call(__func__, check(character), [&] { return character->core.advance_to(seconds); });
}

mien_status mien_character_advance(mien_character* character, double seconds) {
    return call(__func__, check(character), [&] { return character->core.advance(seconds); });
}

mien_status mien_character_time(const mien_character* character, double* seconds) {
    return call(__func__, check(character, seconds), [&] { *seconds = character->core.time(); });
}

mien_status mien_character_pose(mien_character* character, const mien_pose** pose) {
    return call(__func__, check(character, pose), [&] {
        lend_pose(*character);
        *pose = &character->pose;
    });
}

mien_status mien_character_next_event(mien_character* character, mien_event* event) {
    return call(__func__, check(character, event), [&] {
        const MotionEvent next = character->core.next_event();
        const int kind = static_cast<int>(next.kind);
        *event = {kEventKinds[kind], next.value, next.time, Names::kEventKind[kind]};
    });
}

mien_status mien_character_run(mien_character* character, const char* json) {
    return call(__func__, check(character, json), [&] {
        JsonCommand command(json);
        const Status status = command.run(character->core);
        return Outcome{status, command.problem()};
    });
}

mien_status mien_character_snapshot(mien_character* character, const char** text) {
    return call(__func__, check(character, text), [&] {
        character->snapshot = character->core.snapshot();
        *text = character->snapshot.c_str();
    });
}

mien_status mien_character_restore(mien_character* character, const char* text) {
    return call(__func__, check(character, text), [&] { return character->core.restore(text); });
}

mien_status mien_character_start_recording(mien_character* character) {
    return call(__func__, check(character), [&] { character->core.start_recording(); });
}

mien_status mien_character_stop_recording(mien_character* character, const char** text) {
    return call(__func__, check(character, text), [&] {
        character->recording = character->core.stop_recording();
        *text = character->recording.c_str();
    });
}

mien_status mien_character_fit(mien_character* character, const mien_rig* rig) {
    return call(__func__, check(character, rig), [&] { return character->core.fit(*rig->core); });
}

mien_status mien_utterance_read(mien_utterance* utterance, const char* text) {
    return call(__func__, check(utterance, text), [&] {
        UtteranceFile file(text);
        if (file.problem().empty())
            utterance->core = std::move(file.utterance);
        return malformed_unless_empty(file.problem());
    });
}

mien_status mien_clip_create(const char* text, mien_clip** made) {
    return call(__func__, check(text, made), [&] {
        const auto clip = Clip::read(text);
        if (clip->problem().empty())
            *made = new mien_clip{clip};
        return malformed_unless_empty(clip->problem());
    });
}

mien_status mien_clip_destroy(mien_clip* clip) {
    return call(__func__, check(), [&] { delete clip; });
}

mien_status mien_clip_duration(const mien_clip* clip, double* seconds) {
    return call(__func__, check(clip, seconds), [&] { *seconds = clip->core->duration(); });
}

mien_status mien_viseme_nearest(mien_viseme wanted, int32_t available, mien_viseme* nearest) {
    return call(__func__, check(Choice{wanted, Names::kViseme.size()}, nearest),
        [&] { *nearest = to_c(Flipbook::nearest(static_cast<Viseme>(wanted), available)); });
}

}  // extern "C"
}  // namespace mien::c
