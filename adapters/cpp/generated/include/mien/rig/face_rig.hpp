// Generated from mien/rig/FaceRig.hx. Do not edit.
#pragma once

#include "mien/pose/channel.hpp"
#include "mien/rig/drive.hpp"
#include "mien/rig/link.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class HostController;
class Pose;
class Avatar;
class RigMap;

/// Turns the face's channels and expressions into the weights of an avatar's shapes.
class MIEN_CLASS_API FaceRig {
public:
    const std::string& speech() const { return speech_; }

    /// Returns what is wrong with the map, or "". With `turns_eyes`, the eyeLook channels are left out.
    std::string build(const Avatar& avatar, const RigMap& map, bool turns_eyes, bool has_jaw);
    bool is_empty() const;
    bool uses(Channel channel) const;
    void mark_driven(Array<bool>& shapes) const;
    void apply(const Pose& pose, Array<double>& weights) const;

    /// Gives the host's own weights as the channels that they stand for, so that the layers act on top.
    void give(const Array<double>& given, HostController& host) const;

    /// Keeps those of the host's weights that stand for no one channel, unless they would part lips or lids.
    void keep(const Pose& pose, const Array<double>& given, Array<double>& weights) const;

private:
    std::string speech_ = "none";
    Array<Drive> channels_;
    Array<Drive> expressions_;

    /// The drives by which a host's own weight for a shape can be read as a channel, and those of every other shape.
    Array<Drive> direct_;
    Array<Drive> indirect_;

    void find_indirect();

    /// A shape for both sides, such as one blink for two eyes, is driven by each side in part.
    static double share_of(Link link, const RigMap& map);
    static std::string missing(const Avatar& avatar, Link link);
    static bool is_weight(double value);
    static double lips_apart(const Pose& pose);
    static double room(const Pose& pose, Drive drive);
};

}  // namespace mien
MIEN_EXACT_END
