// Generated from mien/rig/Overlay.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/rig/rig.hpp"
#include "mien/speech/viseme.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Character;
class Pose;

/// Lays a character over a model that lives in a host's scene, where the host may move and animate it too.
///
/// The object is the host's transform that carries the model. Model space is the object's place and rotation, at the
/// world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the character, call
/// `place`, give any nodes and shapes that the host has animated, call `solve`, and read the result. None of it
/// allocates.
class MIEN_CLASS_API Overlay {
public:
    explicit Overlay(const Rig& rig);

    /// Indices into the rig's `nodes`, each after its ancestors.
    Array<int> order;

    /// A weight from 0 to 1 for each of the avatar's shapes.
    Array<double> weights;

    /// Where the object is, in the host's world.
    Placement object() const { return object_; }

    /// Whether the character has moved the object, so that the host must put it at `object`.
    bool moves_object() const { return moves_object_; }

    /// The one mouth to show on a face of sprites or textures.
    Viseme viseme() const { return viseme_; }
    bool lids_shut() const { return lids_shut_; }

    /// A point of the host's world, as the character's commands take it.
    Vec3 point(Vec3 world) const;

    /// A point of the character's, such as an end of its probe, in the host's world.
    Vec3 in_world(Vec3 place) const;

    /// Says where the object's parent is, before `place`. A walk rides on a parent that moves, if it does not tilt.
    void set_parent(Vec3 position, Quat rotation);

    /// Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk, unless
    /// only its height has changed, or the walk was ordered since the last `solve`.
    Status place(Character& character, Vec3 position, Quat rotation);

    /// Gives the rig's node at `index`, in model space, for the next `solve`. One that is left out follows its parent.
    void set_node(int index, Vec3 position, Quat rotation);

    /// Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next `solve`.
    void set_shape(int shape, double weight);

    /// Puts the character's layers over what was given. `rig` is the one that this was made for.
    void solve(const Rig& rig, Character& character);

    /// Where the rig's node at `index` is, in model space. A host needs it only if the rig `moves_node`.
    Vec3 position(int index) const;

    /// How the rig's node at `index` is turned, in model space.
    Quat rotation(int index) const;

private:
    /// Metres and radians by which an object may differ from where it was left, as hosts round what they store.
    static constexpr double kRounding = 0.0001;
    static constexpr double kWalkingSlack = 0.002;

    /// A walk goes on while the host's physics settles the object by this many metres.
    static constexpr double kSettling = 0.05;

    /// It also goes on when the host lifts or lowers the object by this many in a frame, as onto a step.
    static constexpr double kStepping = 0.5;

    Placement object_ = Placement::kOrigin;
    double metres_per_unit_ = 1.0;
    Placement model_ = Placement::kOrigin;

    /// What carries the object: as it is, and as it was at the last `place`.
    Placement parent_ = Placement::kOrigin;
    Placement parent_before_ = Placement::kOrigin;

    /// The nodes in model space: as given, and as solved.
    Array<Placement> given_;
    Array<Placement> solved_;
    Array<bool> is_given_;
    Array<double> given_weights_;

    /// Each Bone's index among the rig's nodes, or -1; and its rotation from the root, as the host has it.
    Array<int> joint_of_;
    Array<Quat> turns_;
    Viseme viseme_ = Viseme::Sil;

    /// How many walks had been ordered by the last `solve`.
    int errands_ = 0;
    bool moves_object_ = false;
    bool lids_shut_ = false;
    bool is_placed_ = false;
    bool has_nodes_ = false;
    bool had_nodes_ = false;
    bool has_shapes_ = false;
    bool had_shapes_ = false;

    /// If the object has gone with its parent, and has not merely changed parents, takes the walk along too.
    void ride(Character& character, Placement now, double slack);
    bool is_near(Placement one, Placement other, double slack, double rise) const;
    Status give_root(Character& character) const;
    void give_bones(const Rig& rig, Character& character);
    void take(const Rig& rig, const Pose& pose);
};

}  // namespace mien
MIEN_EXACT_END
