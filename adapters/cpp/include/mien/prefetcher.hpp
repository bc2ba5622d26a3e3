// Has the processor fetch what a character's next frame will read, while it works on another's. It changes nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include "mien/character.hpp"

#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <xmmintrin.h>
#endif

namespace mien::detail {

/// Three steps, each of which reads only what the one before has fetched.
struct Prefetcher {
    /// The processor waits if it is asked for much at once, so the character's own bytes come in two halves.
    static void fields(const Character& one, int half) {
        constexpr std::size_t kHalf = sizeof(Character) / 2;
        bytes(reinterpret_cast<std::uintptr_t>(&one) + static_cast<std::size_t>(half) * kHalf, kHalf);
    }

    static void lists(const Character& one) {
        const Track& track = one.speech.track_;
        items(track.segments_, 0, 0);
        items(track.segments_, track.latest_ - 1, kNearSounds);
        items(one.speech.mouth_.shapes, 0, Mouth::kVisemeCount);
        items(one.face.looks_, 0, 1);

        // Not for one that is off screen, or that a Poser serves.
        if (const Pose& pose = one.mixer_.pose; pose.time() == one.time()) {
            items(pose.face, 0, Pose::kChannelCount);
            items(pose.silent_face_, 0, Pose::kChannelCount);
            items(pose.rotations, 0, 4 * kUpToHead);
            items(pose.world, 0, 7 * kUpToHead);
            items(pose.figure.offsets, 0, kUpToHead);
            items(pose.expression_keys_, 0, 1);
            items(pose.expression_weights_, 0, 1);
        }
    }

    static void lists_within(const Character& one) {
        for (const Look& look : one.face.looks_) {
            items(look.channels_, 0, kUsualChannels);
            items(look.weights_, 0, kUsualChannels);
        }
    }

private:
    static constexpr std::size_t kLine = 64;
    static constexpr int kNearSounds = 11, kUsualChannels = 14, kUpToHead = static_cast<int>(Bone::Jaw) + 1;

    /// From the 8 bytes before the first, which at the start of a list hold its size. They may run past its ends.
    template <class T>
    static void items(const Array<T>& list, int first, int count) {
        const auto start = reinterpret_cast<std::uintptr_t>(list.data()) + sizeof(T) * static_cast<std::size_t>(first);
        if (list.data())
            bytes(start - 8, 8 + sizeof(T) * static_cast<std::size_t>(count));
    }

    static void bytes(std::uintptr_t start, std::size_t count) {
        for (std::uintptr_t at = start - start % kLine; at < start + count; at += kLine) {
#if defined(__GNUC__)
            __builtin_prefetch(reinterpret_cast<const void*>(at));
            __asm__ volatile("");  // Or GCC drops a function that only prefetches.
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
            _mm_prefetch(reinterpret_cast<const char*>(at), _MM_HINT_T0);
#endif
        }
    }
};

}  // namespace mien::detail
