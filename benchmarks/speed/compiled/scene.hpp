// Reads a file that scene_file.py has written.
#pragma once

#include <cstdlib>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "mien/mien.hpp"

class Scene {
public:
    explicit Scene(const std::string& path) {
        mien::Avatar avatar;
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            std::istringstream words(line);
            std::string kind, name;
            words >> kind >> name;
            if (kind == "shape") {
                avatar.add_shape(name);
            } else if (kind == "node") {
                int parent = 0;
                double n[7] = {};
                words >> parent >> n[0] >> n[1] >> n[2] >> n[3] >> n[4] >> n[5] >> n[6];
                avatar.add_node(name, parent, {n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, {1.0, 1.0, 1.0}, true);
                has_body_ = true;
            } else {
                commands_.emplace_back(line);
            }
        }
        rig_.emplace(avatar, mien::Binder::bind(avatar));
    }

    /// A character at the start of the scene.
    mien::Character character(int seed) {
        mien::Character made(seed);
        bool is_ok = !commands_.empty() && (!has_body_ || made.fit(*rig_) == mien::Status::Ok);
        for (mien::JsonCommand& command : commands_)
            is_ok = is_ok && command.run(made) == mien::Status::Ok;
        if (!is_ok)
            std::abort();
        return made;
    }

    bool has_body() const { return has_body_; }
    const mien::Rig& rig() const { return *rig_; }
    static mien::Vec3 target(double time) { return {0.6 * time - 1.5, 1.6, 9.0}; }

private:
    std::vector<mien::JsonCommand> commands_;
    std::optional<mien::Rig> rig_;
    bool has_body_ = false;
};
