// Generated from mien/rig/Joint.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// How one node follows one bone of the pose.
struct Joint {
    Bone bone;

    /// The node, in the bone's frame.
    Placement own;

    /// The bone that the node's parent moves with, or -1 if it stands still.
    int anchor;

    /// The node's parent, in the anchor's frame or else in the world.
    Placement parent;

    /// From metres to the parent's units.
    double scale;

    /// Whether it needs a translation, because it does not hang from the node of its bone's parent.
    bool is_loose;

    /// How many ancestors the node has.
    int depth;

    /// Whether it and its parent node lie on its bone and its bone's parent, so that the bone's own turn is enough.
    bool is_plain;
};

}  // namespace mien
MIEN_EXACT_END
