// Plays characters alone and in a crowd, and prints what test_cpp.py checks of that, and of what each one weighs.
#include "mien/crowd.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <set>

#include "mien/control/poser.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/binder.hpp"
#include "mien/rig/rig.hpp"
#include "mien/rig/rig_map.hpp"

static std::atomic<long> allocations{0}, bytes{0};

// Each block starts with its size.
void* operator new(std::size_t size) {
    auto* block = static_cast<long*>(std::malloc(size + 16));
    allocations++;
    bytes += *block = static_cast<long>(size);
    return block + 2;
}

void operator delete(void* memory) noexcept {
    if (memory) {
        bytes -= static_cast<long*>(memory)[-2];
        std::free(static_cast<long*>(memory) - 2);
    }
}

void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }

static void say(const char* key, long value) { std::printf("%s %ld\n", key, value); }

static double frame(int index, mien::Character& one) {
    one.gaze.track({one.time() - 0.1 * index, 1.6, 2.0});
    double sum = 0.0;
    for (const double value : one.pose().world)
        sum += value;
    return sum;
}

static mien::Rig head_rig() {
    mien::Avatar avatar;
    avatar.add_node("Head", -1, mien::Vec3::kZero, mien::Quat::kIdentity, {1.0, 1.0, 1.0}, true);
    avatar.add_shape("viseme_aa");
    return mien::Rig(avatar, mien::Binder::bind(avatar));
}

static void weigh() {
    const mien::Rig rig = head_rig();
    std::string text = "mien.clip 1 rate 30 jawOpen";
    for (int i = 0; i < 1000; i++)
        text += i % 2 ? " 0" : " 1";
    const auto clip = mien::Clip::read(text);

    long before = bytes;
    const auto mixer = std::make_unique<mien::Mixer>();
    say("pose_bytes", bytes - before);

    before = bytes;
    const auto anna = std::make_unique<mien::Character>(1);
    say("new_bytes", bytes - before);
    const mien::Status statuses[] = {anna->fit(rig), anna->face.express("happiness"), anna->speech.begin(),
                                     anna->walk.to({1.0, 0.0, 8.0}), anna->gesture.wave()};
    for (int step = 0; step < 20; step++) {
        anna->advance(0.05);
        frame(0, *anna);
    }
    say("busy_bytes", bytes - before);
    if (std::count(statuses, statuses + 5, mien::Status::Ok) != 5 || anna->clips.add("chew", clip) != mien::Status::Ok)
        std::abort();
    say("fitted_bytes", bytes - before);
}

static bool is_same(const mien::Array<double>& a, const mien::Array<double>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

/// Characters of several builds, in several places and at several tasks, take turns with one Poser.
static void share_a_poser() {
    mien::Rig rig = head_rig();
    std::vector<mien::Character> cast(6);
    for (std::size_t i = 0; i < cast.size(); i++) {
        cast[i].idle.set_enabled(i == 5);
        cast[i].walk.set_enabled(i == 5);
    }
    cast[1].gesture.wave();
    cast[2].say("<expression name='happy'/>Mum may move.");
    cast[3].gaze.look_at({1.0, 1.0, 1.0});
    cast[5].walk.to({1.0, 0.0, 2.0});

    mien::Poser poser;
    long differing = 0, allocated = 0;
    for (int step = 0; step < 30; step++) {
        // Builds that differ in the last bit of one number, and that change as they go.
        double& size = rig.figure.size;
        size = std::nextafter(size, 2.0);
        rig.figure.offsets[50].x *= step % 2 ? 1.0 : -1.0;
        differing += cast[3 + static_cast<std::size_t>(step % 2)].fit(rig) != mien::Status::Ok;
        const long before = allocations;
        for (std::size_t i = 0; i < cast.size(); i++) {
            cast[i].advance(0.05);
            const bool is_local = (static_cast<int>(i) + step) % 3 == 0;
            const mien::Pose &own = cast[i].pose(), &lent = is_local ? poser.local_pose(cast[i]) : poser.pose(cast[i]);
            differing += !is_same(own.face, lent.face) || !is_same(own.rotations, lent.rotations)
                || own.figure.size != lent.figure.size || !(is_local || is_same(own.world, lent.world));
        }
        allocated += allocations - before;
    }
    say("poser_differing", differing);
    say("poser_allocations", allocated);
}

int main() {
    constexpr int kCount = 50, kFrames = 20;
    std::vector<mien::Character> alone;
    for (int i = 0; i < kCount; i++) {
        alone.emplace_back(i).walk.to({1.0, 0.0, 1.0 * i});
        alone.back().gesture.wave();
    }
    std::vector<mien::Character> together = alone;
    std::vector<double> expected(kCount), found(kCount);
    for (int step = 0; step < kFrames; step++) {
        for (std::size_t i = 0; i < kCount; i++) {
            alone[i].advance(0.03);
            expected[i] += frame(static_cast<int>(i), alone[i]);
        }
    }

    mien::Crowd crowd(3);
    std::atomic<int> threads{0};
    const long before = allocations;
    for (int step = 0; step < kFrames; step++) {
        crowd.advance(together, 0.03, [&](int index, mien::Character& one) {
            [[maybe_unused]] thread_local const int counted = threads++;
            // However busy the machine, a second thread gets its turn.
            for (int waits = 0; threads < 2 && waits < 5000; waits++)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            found[static_cast<std::size_t>(index)] += frame(index, one);
        });
    }
    say("allocations", allocations - before);
    say("threads", threads);
    say("characters", kCount);
    say("distinct", static_cast<long>(std::set<double>(found.begin(), found.end()).size()));
    long same = 0;
    for (std::size_t i = 0; i < kCount; i++)
        same += found[i] == expected[i];
    say("same", same);

    std::vector<mien::Character*> pointers;
    for (mien::Character& one : together)
        pointers.push_back(&one);
    together[20].advance_to(1.0);
    std::atomic<int> moved{0};
    const auto status = crowd.advance_to(pointers, 0.7, [&](int, mien::Character& one) { moved += one.time() == 0.7; });
    say("refusal", status == mien::Status::TimeReversed);
    say("moved", moved);
    weigh();
    share_a_poser();
}
