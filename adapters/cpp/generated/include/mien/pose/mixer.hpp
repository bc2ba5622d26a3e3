// Generated from mien/pose/Mixer.hx. Do not edit.
#pragma once

#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Figure;

/// The one place where layers combine. Each controller in turn writes on top of those before it, and the mixer applies
/// that controller's weight and mask.
class MIEN_CLASS_API Mixer {
public:
    Mixer();

    /// The pose so far. Its `world` is not filled until every layer is done: use `placement`.
    Pose pose;

    /// Whether the host, and not walking, placed the root of this pose.
    bool host_placed_root = false;

    /// Whether the host's own animation has posed the hips or legs.
    bool host_posed_legs = false;

    /// Starts a new pose, at rest.
    void begin(double time);
    void begin_layer(double layer_weight, int layer_mask);
    void finish();

    /// Puts the whole character somewhere. Weights and masks do not apply.
    void place_root(Placement root);

    /// Takes a channel `amount` of the way to `value`.
    void set_channel(Channel channel, double value, double amount = 1.0);
    void add_to_channel(Channel channel, double value);

    /// Notes that an expression shows, for avatars that have a shape of their own for it. Repeats add up.
    void show_expression(int key, double level);

    /// Remembers the mouth before speech is written over it.
    void begin_speech();

    /// Takes a channel of that remembered mouth `amount` of the way to zero.
    void hush(Channel channel, double amount);

    /// Takes a bone `amount` of the way to `rotation`, which is relative to its parent.
    void set_rotation(Bone bone, Quat rotation, double amount = 1.0);

    /// Turns a bone further, about its parent's axes.
    void rotate(Bone bone, Quat turn);

    /// Marks a bone as driven where it stands.
    void hold(Bone bone);

    /// Moves the hips further, along the root's axes.
    void move_hips(Vec3 offset);

    /// Where the layers so far have put a bone, in the world.
    Placement placement(Bone bone) const;
    bool allows(Bone bone) const;

private:
    friend struct Carriage;
    friend class IdleController;
    friend class WalkController;
    friend class ClipsController;
    friend class Deck;
    friend class Guests;
    friend class LodController;
    friend class Poser;
    friend class BlinkController;
    friend class Eyes;
    friend class GazeController;
    friend class Character;
    friend class Fingers;
    friend class Lips;
    friend class Cycle;
    friend class StrideController;

    /// How far a clip has paused the idle motion, from 0 to 1.
    double stillness_ = 0.0;

    /// How far walking has lent its limbs to the stride controller. Walking sets it for every pose.
    double walk_lent_ = 0.0;

    /// How the floor has moved under those limbs since the last tick, at the standard body's size.
    Placement walk_carried_ = Placement::kOrigin;
    double legs_claimed_ = 0.0;
    double left_arm_claimed_ = 0.0;
    double right_arm_claimed_ = 0.0;

    /// The level of detail, which lies between two whole levels as it changes.
    double coarseness_ = 0.0;
    Vec3 eye_line_ = Vec3::kZero;
    double eye_gap_ = 0.0;

    /// The share of this layer that shows at that level.
    double fineness_ = 1.0;
    double weight_ = 1.0;
    int mask_ = Part::kAll;

    /// Whether walking is sure to bend both legs afresh, so that no layer beneath it need.
    bool walk_has_legs_ = false;

    /// Whether a clip or a host's own controller may read or claim the legs.
    bool legs_in_demand_ = false;

    void fit(const Figure& figure);

    /// As `fit`, without the expressions, so it allocates nothing.
    void take_build(const Figure& figure);
    void measure_eyes();

    /// Fades what follows, if it is left out from that level of detail on. Returns whether any of it shows.
    bool shows_below(int level);

    /// The same for a part of a layer, which applies the share itself.
    double share_below(int level) const;
    void finish_face();

    /// The arithmetic of `set_channel` alone, for a caller that has seen to the weight, the mask and the marking.
    void blend_channel(Channel channel, double value, double share);

    /// Marks both eyes' blink and wide channels as driven, and returns true, if the mask allows.
    bool hold_lids();

    /// The same for the four eyeLook channels of each eye.
    bool hold_looks();

    /// As `set_channel`, for a channel that this layer holds, and a `value` and an `amount` from 0 to 1.
    void set_held(Channel channel, double value, double amount);

    /// Sets two held channels that pull opposite ways: the one on the side of `value` to its size, the other to 0.
    void set_opposed(Channel positive, Channel negative, double value);

    /// Marks channels as driven, in the three words in which a Pose keeps that.
    void hold_channels(int first, int second, int third);
    void turn_partly(Bone bone, Quat rotation, double share);

    /// As `hold`, for every bone of both arms and hands.
    void hold_arms();

    /// As `set_rotation`, but it favours the way round that passes the T-pose, as a joint does. The shorter way from a
    /// hanging arm to a raised one flips as they pass half a turn apart.
    void bend(Bone bone, Quat rotation, double amount);

    /// Notes that a clip has taken `amount` of the limb that a bone belongs to.
    void claim(Bone bone, double amount);

    /// The same, by way of a BoneSet in which each bone up to `last` hangs from the one before.
    Placement along(int chain, Bone last) const;
};

}  // namespace mien
MIEN_EXACT_END
