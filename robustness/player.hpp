// Gives a character the steps that week.py and forgery.py write, and checks every pose.
#pragma once

#include <iostream>
#include <string>

#include "invariants.hpp"
#include "mien/script/record_text.hpp"

struct Player {
    mien::Character character;
    mien::Record arguments;
    long poses = 0, accepted = 0, refused = 0;
    void (*check)(const mien::Pose&) = check_pose;

    // Adds a step's values to a record, under the key that is its first text.
    static void put(mien::Record& record, const mien::Entry& values) {
        record.open(values.texts[0]);
        for (double number : values.numbers)
            record.number(number);
        for (int i = 1; i < values.texts.size(); i++)
            record.text(values.texts[i]);
    }

    void take(const std::string& step, const mien::Entry& values) {
        if (step == "seed") {
            character = mien::Character(static_cast<int>(values.numbers[0]));
        } else if (step == "with") {
            put(arguments, values);
        } else if (step == "do") {
            (mien::Dispatcher::run(character, values.texts[0], arguments) == mien::Status::Ok ? accepted : refused)++;
            arguments = mien::Record();
        } else {
            require(step == "play", "a step is known");
            const int frames = static_cast<int>(values.numbers[1]);
            for (int frame = 0; frame < frames; frame++, poses++)
                check_frame(character, values.numbers[0] / frames, check);
        }
    }
};

template <class Taker>
void play_input() {
    std::ios::sync_with_stdio(false);
    Taker taker;
    for (std::string line; std::getline(std::cin, line);) {
        mien::Record step;
        require(mien::RecordText::parse(line, step), "a step can be read");
        taker.take(step.keys[0], step.entries[0]);
    }
}
