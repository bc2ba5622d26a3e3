// Generated from mien/rig/FaceRig.hx. Do not edit.
#include "mien/rig/face_rig.hpp"

#include "mien/body/host_controller.hpp"
#include "mien/control/status.hpp"
#include "mien/names.hpp"
#include "mien/math/noise.hpp"
#include "mien/math/scalar.hpp"
#include "mien/pose/part.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/nearest.hpp"
#include "mien/rig/rig_map.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/json.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string FaceRig::build(const Avatar& avatar, const RigMap& map, bool turns_eyes, bool has_jaw) {
    Array<Link> links;
    for (const Link& link : map.face)
        links.push(Link{link.ours, link.theirs, share_of(link, map)});
    for (const Link& link : map.approximated)
        links.push(link);
    Array<std::string> spoken;
    bool opens_jaw = false;
    for (const Link& link : links) {
        if (!Names::kChannel.contains(link.ours))
            return Json::quoted(link.ours) + " is no channel";
        if (Names::kChannel.index_of(link.ours) >= static_cast<int>(Channel::VisemePP) + 0)
            spoken.push(link.theirs);
        opens_jaw = opens_jaw || link.ours == "jawOpen";
    }
    const std::string best = spoken.size() > 0 ? "visemes" : opens_jaw ? "arkit" : has_jaw ? "jaw" : "none";
    speech_ = map.speech == "" || map.speech == "none" ? best : map.speech;

    for (int index = 0; index < links.size(); index++) {
        const Link link = links[index];
        const Channel channel = static_cast<Channel>(Names::kChannel.index_of(link.ours));
        const int part = Part::of_channel(channel);
        const bool is_viseme = static_cast<int>(channel) >= static_cast<int>(Channel::VisemeSil);
        if (!avatar.shape_names.contains(link.theirs))
            return missing(avatar, link);
        if ((is_viseme && speech_ != "visemes") || (part == Part::kEyes && turns_eyes))
            continue;
        const bool opens_mouth = !is_viseme && spoken.contains(link.theirs);
        channels_.push(Drive{static_cast<int>(channel), avatar.shape_names.index_of(link.theirs), link.weight,
            opens_mouth, false});
        if (index < map.face.size() && !is_viseme && !opens_mouth)
            direct_.push(channels_[channels_.size() - 1]);
    }
    for (const Link& link : map.expressions) {
        if (!avatar.shape_names.contains(link.theirs))
            return missing(avatar, link);

        // VRoid keeps the brows, eyes and mouth of an emotion apart. Any other shape may hold all three.
        Words words = Words(link.theirs);
        const bool is_brows = words.all.contains("brw");
        const bool moves_lips = !is_brows && !words.all.contains("eye");
        const bool moves_lids = !is_brows && !words.all.contains("mth");
        const int shape = avatar.shape_names.index_of(link.theirs);
        expressions_.push(Drive{Noise::hash_text(0, link.ours), shape, link.weight, moves_lips, moves_lids});
    }
    find_indirect();
    return "";
}

void FaceRig::find_indirect() {
    Array<int> taken;
    for (const Drive& drive : direct_)
        taken.push(drive.shape);
    for (const Drive& drive : channels_) {
        const bool is_mouth = Part::of_channel(static_cast<Channel>(drive.source)) == Part::kMouth;
        if (!taken.contains(drive.shape))
            indirect_.push(Drive{drive.source, drive.shape, drive.weight, is_mouth, false});
    }
    for (const Drive& drive : expressions_) {
        if (!taken.contains(drive.shape))
            indirect_.push(drive);
    }
}

double FaceRig::share_of(Link link, const RigMap& map) {
    int sharers = 0;
    for (const Link& other : map.face)
        sharers += other.theirs == link.theirs && Words(other.ours).side() != "" ? 1 : 0;
    return Words(link.ours).side() == "" ? 1.0 : 1.0 / sharers;
}

std::string FaceRig::missing(const Avatar& avatar, Link link) {
    const std::string hint = Nearest::hint(link.theirs, avatar.shape_names);
    return "the rig map's " + Json::quoted(link.ours) + " names a shape that the avatar lacks, "
        + Json::quoted(link.theirs) + hint;
}

bool FaceRig::is_empty() const {
    return channels_.size() + expressions_.size() == 0;
}

bool FaceRig::uses(Channel channel) const {
    for (const Drive& drive : channels_) {
        if (drive.source == static_cast<int>(channel))
            return true;
    }
    return false;
}

void FaceRig::mark_driven(Array<bool>& shapes) const {
    for (const Drive& drive : channels_)
        shapes[drive.shape] = true;
    for (const Drive& drive : expressions_)
        shapes[drive.shape] = true;
}

MIEN_HOT void FaceRig::apply(const Pose& pose, Array<double>& weights) const {
    for (int shape = 0; shape < weights.size(); shape++)
        weights[shape] = 0.0;
    const double apart = lips_apart(pose);
    bool is_within = true;

    // Speech takes one route: with any other, the ARKit channels bring only what lies beneath it.
    const bool speaks_arkit = speech_ == "arkit";
    for (const Drive& drive : channels_) {
        const Channel channel = static_cast<Channel>(drive.source);
        const double value = speaks_arkit || static_cast<int>(channel) >= static_cast<int>(Channel::VisemeSil)
            ? pose.weight(channel) : pose.silent_weight(channel);
        if (value != 0.0) {
            weights[drive.shape] += value * drive.weight * (drive.yields_to_lips && !speaks_arkit ? apart : 1.0);
            is_within = is_within && is_weight(weights[drive.shape]);
        }
    }
    for (const Drive& drive : expressions_) {
        weights[drive.shape] += pose.expression_weight(drive.source) * drive.weight * room(pose, drive);
        is_within = is_within && is_weight(weights[drive.shape]);
    }
    if (is_within)
        return;
    for (int shape = 0; shape < weights.size(); shape++)
        weights[shape] = Scalar::clamp(weights[shape], 0.0, 1.0);
}

bool FaceRig::is_weight(double value) {
    return value >= 0.0 && value <= 1.0;
}

void FaceRig::give(const Array<double>& given, HostController& host) const {
    for (const Drive& drive : direct_)
        host.set_channel(static_cast<Channel>(drive.source), given[drive.shape]);
}

void FaceRig::keep(const Pose& pose, const Array<double>& given, Array<double>& weights) const {
    for (const Drive& drive : indirect_)
        weights[drive.shape] = detail::maximum(weights[drive.shape], given[drive.shape] * room(pose, drive));
}

double FaceRig::lips_apart(const Pose& pose) {
    return 1.0 - detail::maximum(pose.weight(Channel::VisemePP), pose.weight(Channel::VisemeFF));
}

double FaceRig::room(const Pose& pose, Drive drive) {
    const double open = 1.0 - detail::maximum(pose.weight(Channel::EyeBlinkLeft), pose.weight(Channel::EyeBlinkRight));
    return (drive.yields_to_lips ? lips_apart(pose) : 1.0) * (drive.yields_to_lids ? open : 1.0);
}

}  // namespace mien
MIEN_EXACT_END
