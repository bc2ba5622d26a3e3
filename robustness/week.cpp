// Plays the steps on its standard input, and checks every pose. week.py writes them, and says what they mean.
#include <cstddef>
#include <iostream>
#include <string>

#include "invariants.hpp"
#include "mien/script/record_text.hpp"

namespace {

// Each block begins with its size, so that the bytes in use can be counted on any system.
constexpr std::size_t kHeader = alignof(std::max_align_t);
std::size_t heap_bytes = 0;

struct Player {
    mien::Character character;
    mien::Record arguments;
    long poses = 0, accepted = 0, refused = 0;

    void take(const std::string& step, const mien::Entry& values) {
        if (step == "seed") {
            character = mien::Character(static_cast<int>(values.numbers[0]));
        } else if (step == "with") {
            arguments.open(values.texts[0]);
            for (double number : values.numbers)
                arguments.number(number);
            for (int i = 1; i < values.texts.size(); i++)
                arguments.text(values.texts[i]);
        } else if (step == "do") {
            (mien::Dispatcher::run(character, values.texts[0], arguments) == mien::Status::Ok ? accepted : refused)++;
            arguments = mien::Record();
        } else if (step == "play") {
            play(values.numbers[0], static_cast<int>(values.numbers[1]));
        } else {
            report();
        }
    }

    void play(double seconds, int frames) {
        for (int frame = 0; frame < frames; frame++, poses++)
            check_frame(character, seconds / frames);
    }

    void check_state() {
        mien::Record state;
        require(mien::RecordText::unseal(character.snapshot(), state) == mien::Status::Ok, "its snapshot can be read");
        for (int i = 0; i < state.keys.size(); i++) {
            for (double number : state.entries[i].numbers)
                require(std::isfinite(number), (state.keys[i] + " is finite").c_str(), character.time());
        }
    }

    void report() {
        check_state();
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

int main() {
    std::ios::sync_with_stdio(false);
    Player player;
    for (std::string line; std::getline(std::cin, line);) {
        mien::Record step;
        require(mien::RecordText::parse(line, step), "a step can be read");
        player.take(step.keys[0], step.entries[0]);
    }
}
