// Plays the same inputs to generated and to hand-written controllers, each alone. Duel.cs does the same in C#.
#pragma once

#include <cstring>
#include <type_traits>
#include <vector>

#include "by_hand/blink.hpp"
#include "by_hand/gaze.hpp"
#include "mien/mien.hpp"

namespace duel {

constexpr int kCount = 16, kFrames = 900, kChannels = 14, kBones = 8, kOutputs = kChannels + 4 * kBones;

/// It drifts, and every 2.5 s leaps, at times far enough round for the torso to turn.
inline by_hand::Vec target(int index, int frame) {
    const int leaps = (frame + 37 * index) / 150;
    return {(leaps * 7 + index) % 9 - 4.0 + 0.004 * ((frame + 37 * index) % 150), 1.0 + 0.3 * (leaps % 4), 2.0};
}

/// What gaze would have left for blink.
inline by_hand::Turn eye(int frame) { return by_hand::Turn::toward(0.2, 0.002 * (frame % 300) - 0.3); }
inline double gaze_shift(int index, int frame) { return (frame + 37 * index) % 150 == 0 ? 0.5 : 0.0; }

/// Each side keeps this of a frame when it is to be compared, and nothing while it is timed.
using Outputs = std::vector<double>;

template <class Controller>
void generated(Outputs* outputs) {
    constexpr bool is_gaze = std::is_same_v<Controller, mien::GazeController>;
    std::vector<Controller> controllers(kCount);
    for (int i = 0; i < kCount; i++) {
        controllers[i].random_.restart(i, "blink");
        controllers[i].set_enabled(true);
    }
    mien::Stage stage;
    mien::Mixer mixer;
    mixer.begin(0.0);
    stage.is_speaking = true;
    double* rotations = &mixer.pose.rotations[0];
    double* channels = &mixer.pose.face[0];
    for (int frame = 1; frame <= kFrames; frame++) {
        while (stage.tick_toward(frame / 60.0)) {}
        const by_hand::Turn rest{0.0, 0.0, 0.0, 1.0}, eyes = is_gaze ? rest : eye(frame);
        for (int i = 0; i < kCount; i++) {
            Controller& controller = controllers[i];
            stage.gaze_shift = gaze_shift(i, frame);
            controller.step(stage);
            controller.time_ = stage.now();
            if constexpr (is_gaze) {
                const by_hand::Vec point = target(i, frame);
                controller.track({point.x, point.y, point.z});
            }
            std::fill_n(channels, kChannels, 0.0);
            for (int bone = is_gaze ? 0 : 6; bone < kBones; bone++)
                std::memcpy(rotations + 4 * bone, &eyes, sizeof eyes);
            controller.mix(stage, mixer);
            asm volatile("" : : "r"(channels), "r"(rotations) : "memory");
            if (outputs) {
                outputs->insert(outputs->end(), channels, channels + kChannels);
                outputs->insert(outputs->end(), rotations, rotations + 4 * kBones);
            }
        }
    }
}

template <class Controller>
void hand_written(Outputs* outputs) {
    constexpr bool is_gaze = std::is_same_v<Controller, by_hand::Gaze>;
    const by_hand::Turn rest{0.0, 0.0, 0.0, 1.0};
    by_hand::Face face;
    for (int bone = 0; bone < kBones; bone++) {
        const mien::Vec3 offset = mien::Skeleton::kOffsets[bone];
        face.offsets[bone] = {offset.x, offset.y, offset.z};
        face.bones[bone] = rest;
    }
    std::vector<Controller> controllers;
    for (int i = 0; i < kCount; i++) {
        if constexpr (is_gaze)
            controllers.emplace_back(face);
        else
            controllers.emplace_back(i);
    }
    by_hand::Clock clock;
    clock.is_speaking = true;
    for (int frame = 1; frame <= kFrames; frame++) {
        clock.tick_start = clock.tick_end;
        clock.now = clock.tick_end = frame / 60.0;
        const by_hand::Turn eyes = is_gaze ? rest : eye(frame);
        for (int i = 0; i < kCount; i++) {
            Controller& controller = controllers[i];
            clock.gaze_shift = gaze_shift(i, frame);
            if constexpr (is_gaze) {
                controller.tick(clock, face);
                controller.track(target(i, frame), clock.now);
            } else {
                controller.tick(clock);
            }
            std::fill_n(face.channels, kChannels, 0.0);
            std::fill(face.bones + (is_gaze ? 0 : 6), face.bones + kBones, eyes);
            controller.apply(clock, face);
            asm volatile("" : : "r"(&face), "r"(&clock) : "memory");
            if (outputs) {
                outputs->insert(outputs->end(), face.channels, face.channels + kChannels);
                for (const by_hand::Turn& bone : face.bones)
                    outputs->insert(outputs->end(), {bone.x, bone.y, bone.z, bone.w});
            }
        }
    }
}

}  // namespace duel
