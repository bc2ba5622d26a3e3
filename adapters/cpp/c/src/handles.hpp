// What lies behind the handles that more than one file uses.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "../generated/src/tables.hpp"

struct mien_character {
    explicit mien_character(int seed) : core(seed) {}

    mien::Character core;
    bool is_in_callback = false;

    /// Room for the list of a command that comes every frame, such as a microphone's samples.
    mien::Array<double> numbers;

    // What the caller has been lent.
    mien_pose pose{};
    std::array<mien_quat, MIEN_BONES> rotations{};
    std::array<mien_placement, MIEN_BONES> world{};
    std::array<bool, MIEN_BONES> drives_bone{};
    std::array<bool, MIEN_CHANNELS> drives_channel{};
    std::array<double, MIEN_CHANNELS> face{};
    std::string snapshot;
    std::string recording;
    mutable std::string readout;

    const char* keep(std::string text) const { return (readout = std::move(text)).c_str(); }
};

struct mien_clip {
    std::shared_ptr<const mien::Clip> core;
};

struct mien_rig {
    /// Shared with each overlay and rig pose, so that the handle may be destroyed before them.
    std::shared_ptr<const mien::Rig> core;
    mien::Array<int> order;
    std::unique_ptr<bool[]> moves_node, drives_shape;
    std::string summary, map;
    mien_rig_facts facts{};
};
