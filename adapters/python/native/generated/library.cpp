// Generated from the Haxe source. Do not edit.
// What mien/native/link.py calls. It holds a lock around each use of a handle.
#include <new>
#include <optional>

#include "members.hpp"

#ifdef _WIN32
#define EXPORTED extern "C" __declspec(dllexport)
#else
#define EXPORTED extern "C" __attribute__((visibility("default")))
#endif

namespace mien::python {

/// The answer to the latest request. Python reads it in place.
struct Reply {
    const double* numbers;
    std::size_t number_bytes;
    const char* text;
    std::size_t text_bytes;
};

struct Handle {
    Reply reply;
    Out out;
    Character character;
    std::optional<Rig> rig;
    std::optional<RigPose> rig_pose;
};

enum Outcome { kDone, kOutOfMemory, kFailed };

/// Requests that are no member of a class. The members count up from 0.
enum Request { kRun = -1, kFrame = -2, kHoldRig = -3, kRetarget = -4, kHeldClips = -5 };

template <class Work>
Outcome answer(Handle& handle, Work work) {
    Out& out = handle.out;
    out.numbers.clear();
    out.text.clear();
    try {
        work();
    } catch (const std::bad_alloc&) {
        return kOutOfMemory;
    } catch (...) {
        return kFailed;
    }
    handle.reply = {out.numbers.data(), out.numbers.size() * sizeof(double), out.text.data(), out.text.size()};
    return kDone;
}

static void serve(Handle& handle, int request, In& in) {
    Character& character = handle.character;
    Out& out = handle.out;
    if (request == kRun) {
        const auto command = next<std::string>(in);
        auto record = next<Record>(in);
        write(out, Dispatcher::run(character, command, record));
    } else if (request == kFrame) {
        const Pose& pose = character.pose();
        write(out, pose.time());
        write(out, pose.root());
        write(out, pose.face);
        write(out, pose.world);
        write(out, pose.rotations);
    } else if (request == kHoldRig) {
        handle.rig_pose.emplace(handle.rig.emplace(next<Rig>(in)));
    } else if (request == kRetarget) {
        handle.rig.value().apply(character.pose(), handle.rig_pose.value());
        write(out, handle.rig_pose->weights);
        write(out, handle.rig_pose->transforms);
    } else if (request == kHeldClips) {
        Record record;
        character.archive(record);
        write(out, record.clips_);
    } else {
        call_member(character, request, in, out);
    }
}

template <class Numbers>
double* copied(const Numbers& numbers, double* to) {
    std::memcpy(to, numbers.data(), static_cast<std::size_t>(numbers.size()) * sizeof(double));
    return to + numbers.size();
}

static void bake(Handle& handle, const double* times, int count, double* row) {
    Character& character = handle.character;
    Array<MotionEvent> events;
    Status status = Status::Ok;
    for (int frame = 0; frame < count; frame++) {
        status = character.advance_to(times[frame]);
        if (status != Status::Ok)
            break;
        for (auto event = character.next_event(); event.kind != EventKind::Nothing; event = character.next_event())
            events.push(event);
        const Pose& pose = character.pose();
        *row = pose.time();
        row = copied(pose.world, copied(pose.face, row + 1));
    }
    write(handle.out, status);
    write(handle.out, events);
}

EXPORTED Handle* mien_new(int seed) {
    try {
        return new Handle{{}, {}, Character(seed), {}, {}};
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

EXPORTED void mien_free(Handle* handle) {
    delete handle;
}

EXPORTED int mien_call(
    Handle* handle, int request, const char* numbers, std::size_t number_bytes, const char* text,
    std::size_t text_bytes) {
    In in{numbers, number_bytes, text, text_bytes};
    return answer(*handle, [&] { serve(*handle, request, in); });
}

/// Fills a row for each time.
EXPORTED int mien_bake(Handle* handle, const double* times, int count, double* rows) {
    return answer(*handle, [&] { bake(*handle, times, count, rows); });
}

/// Whether this build gives the bits that every language does.
EXPORTED int mien_is_exact() {
    return SelfTest::passes();
}

}  // namespace mien::python
