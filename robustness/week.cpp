// Plays the steps on its standard input, and checks every pose. week.py writes them, and says what they mean.
#include <cstddef>
#include <string>

#include "player.hpp"

namespace {

// Each block begins with its size, so that the bytes in use can be counted on any system.
constexpr std::size_t kHeader = alignof(std::max_align_t);
std::size_t heap_bytes = 0, allocations = 0;

struct Week : Player {
    void take(const std::string& step, const mien::Entry& values) {
        const std::size_t before = allocations;
        if (step == "revive")
            check_snapshot(character);
        else if (step == "report")
            report();
        else
            Player::take(step, values);
        require(step != "play" || allocations == before, "frames allocate nothing", character.time());
    }

    void report() {
        check_snapshot(character);
        const mien::Pose& pose = character.pose();
        std::printf("%.17g %ld %ld %ld %zu", character.time(), poses, accepted, refused, heap_bytes);
        for (const auto* values : {&pose.face, &pose.world}) {
            for (double value : *values)
                std::printf(" %.17g", value);
        }
        std::printf("\n");
    }
};

}  // namespace

void* operator new(std::size_t size) {
    char* block = static_cast<char*>(std::malloc(kHeader + size));
    *reinterpret_cast<std::size_t*>(block) = size;
    allocations++;
    heap_bytes += size;
    return block + kHeader;
}

void operator delete(void* memory) noexcept {
    if (memory) {
        char* block = static_cast<char*>(memory) - kHeader;
        heap_bytes -= *reinterpret_cast<std::size_t*>(block);
        std::free(block);
    }
}

void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }

int main() { play_input<Week>(); }
