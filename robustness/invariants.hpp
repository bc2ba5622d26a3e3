// What holds for every pose, whatever the character has been given.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "mien/mien.hpp"

inline void require(bool holds, const char* what, double time = 0, int index = 0) {
    if (holds)
        return;
    std::fprintf(stderr, "BROKEN: %s (at %.17g s, index %d)\n", what, time, index);
    std::abort();
}

inline bool is_unit(const double* q) {
    return std::abs(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3] - 1) < 1e-9;
}

// Each comparison is written so that NaN fails it.
inline void check_pose(const mien::Pose& pose) {
    for (int i = 0; i < pose.face.size(); i++)
        require(pose.face[i] >= 0 && pose.face[i] <= 1, "a channel lies from 0 to 1", pose.time(), i);
    const double* hips = pose.world.data();
    for (int bone = 0; bone < mien::Skeleton::kBoneCount; bone++) {
        const double* world = hips + 7 * bone;
        require(is_unit(pose.rotations.data() + 4 * bone), "a local rotation is a unit", pose.time(), bone);
        require(is_unit(world + 3), "a world rotation is a unit", pose.time(), bone);
        for (int axis = 0; axis < 3; axis++)
            require(std::abs(world[axis] - hips[axis]) < 2, "a bone is within 2 m of the hips", pose.time(), bone);
    }
}

// All that holds once a snapshot has been edited, which may put a foot anywhere.
inline void check_finite(const mien::Pose& pose) {
    for (const auto* values : {&pose.face, &pose.rotations, &pose.world}) {
        for (int i = 0; i < values->size(); i++)
            require(std::isfinite((*values)[i]), "a pose is finite", pose.time(), i);
    }
}

// It takes a copy, so that the character's own memory is left to grow if it will.
inline void check_snapshot(mien::Character twin) {
    const bool is_taken = twin.restore(twin.snapshot()) == mien::Status::Ok;
    require(is_taken, ("an honest snapshot is taken back: " + twin.refused_key()).c_str(), twin.time());
}

// One frame, as a host would take it.
inline void check_frame(mien::Character& character, double seconds, void (*check)(const mien::Pose&) = check_pose) {
    character.advance(seconds);
    check(character.pose());
    for (mien::EventKind kind; (kind = character.next_event().kind) != mien::EventKind::Nothing;)
        require(static_cast<int>(kind) < mien::Names::kEventKind.size(), "an event has a name", character.time());
}
