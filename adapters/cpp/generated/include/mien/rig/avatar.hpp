// Generated from mien/rig/Avatar.hx. Do not edit.
#pragma once

#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/rig/node.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// What an adapter knows of a model: its nodes at rest and its shapes' names, in glTF's axes and its own units.
class MIEN_CLASS_API Avatar {
public:
    Avatar();

    static constexpr int kMostNodes = 20000;
    static constexpr int kMostShapes = 5000;
    static constexpr int kDeepest = 256;

    /// Each node's name. One that repeats an earlier name gets # and its index added.
    Array<std::string> node_names;
    Array<std::string> shape_names;

    /// Whether gaze is to use shapes even if there are eye bones, as a VRM may ask.
    bool eyes_are_shapes = false;

    /// Nodes are numbered in the order given. `parent` is -1 at the top, and may be a node given later.
    void add_node(std::string name, int parent, Vec3 translation, Quat rotation, Vec3 scale, bool is_joint);

    /// Returns the shape's index. Meshes that share a name share a shape. A VRM's expressions start with "vrm:".
    int add_shape(std::string name);

    /// Says which node is a bone, by its VRM 1.0 name, where the file or the engine knows. Others are ignored.
    void assign_bone(const std::string& bone, int node);

    /// The most degrees that its eye bones may turn each way.
    void limit_eyes(double sideways, double up, double down);

private:
    friend class Retargeter;
    friend class Binder;
    friend class BoneFinder;
    friend class Rig;
    friend class TPose;

    Array<Node> nodes_;
    Array<std::string> given_names_;
    Array<int> assigned_;
    double eye_range_ = 55.0;
    bool is_oversized_ = false;

    /// The most degrees that its eye bones turn. VRoid's pivot deep in the head, and lose the iris if they go far.
    double eye_limit() const;

    /// Why it cannot be bound, or "".
    std::string fault() const;
    int depth(int node) const;

    /// Whether `node` is `ancestor` or hangs from it.
    bool is_under(int node, int ancestor) const;

    /// The lowest node that both hang from, or -1.
    int common_ancestor(int first, int second) const;
    Vec3 world_position(int node) const;
    Quat world_rotation(int node) const;

    /// A skeleton's scale is taken to be the same along every axis.
    double world_scale(int node) const;
};

}  // namespace mien
MIEN_EXACT_END
