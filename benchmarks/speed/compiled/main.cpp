// Answers each line of its input with a line of figures. Program.cs does the same in C#.
//
//   play SCENE COUNT FRAMES   processor seconds for a frame of one character
//   local SCENE COUNT FRAMES  the same through a Poser, without world transforms
//   crowd SCENE COUNT FRAMES  seconds by the wall clock for the same, on one thread and then on all
//   generated|by_hand NAME    processor seconds for a frame of blink or gaze alone
//   compare NAME              the greatest difference between those two, and the greatest output
#include <chrono>
#include <cstdio>
#include <ctime>
#include <iostream>

#include "../../../adapters/cpp/include/mien/crowd.hpp"
#include "duel.hpp"
#include "scene.hpp"

namespace {

double processor() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }
double wall() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

/// Each is somewhere else in its scene, as in a real crowd, so that they do not all take the same branches.
struct Cast {
    Scene scene;
    std::vector<mien::Character> characters;
    std::vector<mien::RigPose> outputs;

    Cast(const std::string& path, int count) : scene(path) {
        characters.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; i++) {
            characters.push_back(scene.character(i));
            characters.back().gaze.track(Scene::target(0.0));
            characters.back().advance_to(0.5 + (i * 37 % 100) / 40.0);
            outputs.emplace_back(scene.rig());
        }
    }

    /// The mean of all the frames.
    double play(int threads, int frames, double (*clock)(), bool is_local = false) {
        mien::Crowd crowd(threads);
        mien::Poser poser;
        const double start = clock();
        for (int frame = 0; frame < frames; frame++) {
            crowd.advance(characters, 1.0 / 60.0, [&](int index, mien::Character& one) {
                one.gaze.track(Scene::target(one.time()));
                const mien::Pose& pose = is_local ? poser.local_pose(one) : one.pose();
                if (scene.has_body())
                    scene.rig().apply(pose, outputs[static_cast<std::size_t>(index)]);
            });
        }
        return (clock() - start) / frames / static_cast<double>(characters.size());
    }
};

void play_alone(bool is_generated, const std::string& name, duel::Outputs* outputs) {
    if (is_generated)
        (name == "gaze" ? duel::generated<mien::GazeController> : duel::generated<mien::BlinkController>)(outputs);
    else
        (name == "gaze" ? duel::hand_written<by_hand::Gaze> : duel::hand_written<by_hand::Blink>)(outputs);
}

void compare(const std::string& name) {
    duel::Outputs ours, theirs;
    play_alone(true, name, &ours);
    play_alone(false, name, &theirs);
    double gap = 0.0, most = 0.0;
    for (std::size_t i = 0; i < ours.size(); i++) {
        const double apart = std::fabs(ours[i] - theirs[i]);
        gap = apart <= gap || std::isnan(gap) ? gap : apart;
        most = i % duel::kOutputs < duel::kChannels ? std::max(most, ours[i]) : most;
    }
    std::printf("%g %g\n", gap, most);
}

}  // namespace

int main() {
    for (std::string verb, name; std::cin >> verb >> name; std::fflush(stdout)) {
        int count = 0, frames = 0;
        if ((verb == "play" || verb == "local") && std::cin >> count >> frames) {
            std::printf("%g\n", Cast(name, count).play(1, frames, processor, verb == "local"));
        } else if (verb == "crowd" && std::cin >> count >> frames) {
            const double alone = Cast(name, count).play(1, frames, wall);
            std::printf("%g %g\n", alone, Cast(name, count).play(0, frames, wall));
        } else if (verb == "compare") {
            compare(name);
        } else {
            const double start = processor();
            play_alone(verb == "generated", name, nullptr);
            std::printf("%g\n", (processor() - start) / duel::kCount / duel::kFrames);
        }
    }
}
