// The C API of a crowd.
#include "mien/crowd.hpp"

#include "boundary.hpp"

struct mien_crowd {
    explicit mien_crowd(int threads) : core(threads) {}

    mien::Crowd core;
    std::atomic<bool> is_running{false};
};

namespace mien::c {
namespace {

/// The caller's handles, seen as characters.
struct Handles {
    mien_character* const* items;
    std::size_t count;

    std::size_t size() const { return count; }
    Character& operator[](std::size_t index) const { return items[index]->core; }
};

mien_status check_crowd(mien_crowd* crowd, mien_character* const* characters, int32_t count, mien_each each) {
    const mien_status status = check(crowd, each, list(characters, count));
    return status == MIEN_STATUS_OK && crowd->is_running ? MIEN_STATUS_BUSY : status;
}

}  // namespace

extern "C" {

mien_status mien_crowd_create(int32_t threads, mien_crowd** made) {
    const mien_status checked = check(made, Choice{threads, Crowd::kMostThreads + 1});
    return call(__func__, checked, [&] { *made = new mien_crowd(threads); });
}

mien_status mien_crowd_destroy(mien_crowd* crowd) {
    return call(__func__, crowd && crowd->is_running ? MIEN_STATUS_BUSY : MIEN_STATUS_OK, [&] { delete crowd; });
}

mien_status mien_crowd_advance(mien_crowd* crowd, mien_character* const* characters, int32_t character_count,
    double seconds, mien_each each, void* user) {
    return call(__func__, check_crowd(crowd, characters, character_count, each), [&] {
        crowd->is_running = true;
        const Status status = crowd->core.advance(Handles{characters, static_cast<std::size_t>(character_count)},
            seconds, [&](int index, Character&) { each(user, index, characters[index]); });
        crowd->is_running = false;
        return status;
    });
}

}  // extern "C"
}  // namespace mien::c
