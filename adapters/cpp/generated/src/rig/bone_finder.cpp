// Generated from mien/rig/BoneFinder.hx. Do not edit.
#include "mien/rig/bone_finder.hpp"

#include "mien/pose/skeleton.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/node.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

BoneFinder::BoneFinder(const Avatar& avatar) {
    for (int bone = 0; bone < Skeleton::kBoneCount; bone++)
        found.push(avatar.assigned_[bone]);
    if (found[static_cast<int>(Bone::Head)] >= 0)
        return;
    read_names(avatar);
    find_side(avatar, "l", Bone::LeftUpperLeg, Bone::LeftShoulder, Bone::LeftThumbMetacarpal);
    find_side(avatar, "r", Bone::RightUpperLeg, Bone::RightShoulder, Bone::RightThumbMetacarpal);
    find_head(avatar);
    if (found[static_cast<int>(Bone::Head)] >= 0 && found[static_cast<int>(Bone::LeftUpperLeg)] >= 0
            && found[static_cast<int>(Bone::RightUpperLeg)] >= 0) {
        find_spine(avatar);
    } else {
        keep_only_the_head(avatar);
    }
    found.shrink();
}

void BoneFinder::read_names(const Avatar& avatar) {
    Array<std::string> noise = Words::split(kNoise);
    Array<std::string> finger_noise = Words::split(std::string(kNoise) + " " + kFingerNoise);
    for (int node = 0; node < avatar.nodes_.size(); node++) {
        Words words = Words(avatar.given_names_[node]);
        const std::string stem = words.joined(noise);

        // MakeHuman numbers its fingers, and Rigify's head is the last bone of its spine.
        const int digit = words.number(false);
        const bool is_numbered_finger = stem == "finger" && digit >= 1 && digit <= 5;
        finger_stems_.push(is_numbered_finger ? Words::split(kFingers[digit - 1])[0] : words.joined(finger_noise));
        stems_.push(stem == "spine" && words.all.contains("006") ? "spinetop" : stem);
        sides_.push(words.side());
        numbers_.push(words.number(true));

        // A bone that deforms the skin counts for more than a control or a mesh of the same name.
        ranks_.push((avatar.nodes_[node].is_joint ? 2 : 0) + (words.all.contains("def") ? 1 : 0));
    }
}

int BoneFinder::named(const Avatar& avatar, const std::string& names, const std::string& side) const {
    Array<std::string> wanted = Words::split(names);
    int best = -1;
    double best_score = 0.0;
    for (int node = 0; node < stems_.size(); node++) {
        if (sides_[node] != side || !wanted.contains(stems_[node]))
            continue;
        const double score = 100000000.0 * ranks_[node] - 1000000.0 * wanted.index_of(stems_[node])
            - 300.0 * numbers_[node] - avatar.depth(node);
        if (best < 0 || score > best_score) {
            best = node;
            best_score = score;
        }
    }
    return best;
}

void BoneFinder::find_side(const Avatar& avatar, const std::string& side, Bone leg, Bone arm, Bone thumb) {
    found[static_cast<int>(leg) + 1] = named(avatar, "lowerleg calf shin knee leglower lowleg leg", side);
    found[static_cast<int>(leg)] = named(avatar, "upperleg upleg thigh legupper leg hip", side);
    found[static_cast<int>(leg) + 2] = named(avatar, "foot ankle", side);
    found[static_cast<int>(leg) + 3] = named(avatar, "toebase toes ball toe", side);
    found[static_cast<int>(arm)] = named(avatar, "clavicle collar shoulder", side);
    found[static_cast<int>(arm) + 1] = named(avatar, "upperarm uparm armupper arm shldr", side);
    found[static_cast<int>(arm) + 2] = named(avatar, "lowerarm forearm elbow armlower", side);
    found[static_cast<int>(arm) + 3] = named(avatar, "hand wrist", side);
    mend_limb(avatar, static_cast<int>(leg) + 0);
    mend_limb(avatar, static_cast<int>(arm) + 1);
    if (found[static_cast<int>(arm)] == found[static_cast<int>(arm) + 1])
        found[static_cast<int>(arm)] = -1;
    for (int finger = 0; finger < kFingers.size(); finger++)
        find_finger(avatar, side, kFingers[finger], static_cast<int>(thumb) + 3 * finger);
}

void BoneFinder::mend_limb(const Avatar& avatar, int upper) {
    const int end = found[upper + 2];
    if (end < 0 || (found[upper] >= 0 && found[upper + 1] >= 0 && found[upper] != found[upper + 1]))
        return;
    const int middle = avatar.nodes_[end].parent;
    found[upper + 1] = middle;
    found[upper] = middle < 0 ? -1 : avatar.nodes_[middle].parent;
}

void BoneFinder::find_finger(const Avatar& avatar, const std::string& side, const std::string& names, int first) {
    Array<std::string> wanted = Words::split(names);
    Array<int> chain;
    for (int node = 0; node < stems_.size(); node++) {
        if (sides_[node] == side && wanted.contains(finger_stems_[node])) {
            if (chain.size() > 0 && ranks_[node] > ranks_[chain[0]])
                chain.clear();
            if (chain.size() == 0 || ranks_[node] == ranks_[chain[0]])
                insert_by_depth(avatar, chain, node);
        }
    }

    // MB-Lab's joint 0 lies in the palm.
    const int skipped = chain.size() > 3 && numbers_[chain[0]] == 0 ? 1 : 0;
    for (int joint = 0; joint < 3; joint++)
        found[first + joint] = joint + skipped < chain.size() ? chain[joint + skipped] : -1;
}

void BoneFinder::insert_by_depth(const Avatar& avatar, Array<int>& chain, int node) {
    chain.push(node);
    int at = chain.size() - 1;
    while (at > 0 && avatar.depth(chain[at - 1]) > avatar.depth(node)) {
        chain[at] = chain[at - 1];
        at--;
    }
    chain[at] = node;
}

void BoneFinder::find_head(const Avatar& avatar) {
    found[static_cast<int>(Bone::Head)] = named(avatar, "head spinetop", "");
    found[static_cast<int>(Bone::Neck)] = named(avatar, "neck necklower", "");
    found[static_cast<int>(Bone::Jaw)] = named(avatar, "jawroot jawmaster jaw lowerjaw", "");
    found[static_cast<int>(Bone::LeftEye)] = named(avatar, "eye faceeye eyeball", "l");
    found[static_cast<int>(Bone::RightEye)] = named(avatar, "eye faceeye eyeball", "r");

    // On a skinned head, a mere mesh named after an eye or the jaw does not turn it.
    const int head = found[static_cast<int>(Bone::Head)];
    for (int bone = static_cast<int>(Bone::LeftEye); bone < static_cast<int>(Bone::Jaw) + 1; bone++) {
        const int node = found[bone];
        if (node >= 0 && head >= 0 && avatar.nodes_[head].is_joint && !avatar.nodes_[node].is_joint
                && !avatar.is_under(node, head)) {
            found[bone] = -1;
        }
    }
    if (found[static_cast<int>(Bone::LeftEye)] < 0 || found[static_cast<int>(Bone::RightEye)] < 0) {
        found[static_cast<int>(Bone::LeftEye)] = -1;
        found[static_cast<int>(Bone::RightEye)] = -1;
    }
}

void BoneFinder::keep_only_the_head(const Avatar& avatar) {
    for (const Bone bone : Skeleton::kBones) {
        if (static_cast<int>(bone) < static_cast<int>(Bone::Neck)
                || static_cast<int>(bone) >= static_cast<int>(Bone::LeftUpperLeg)) {
            found[static_cast<int>(bone)] = -1;
        }
    }
    const int eye = found[static_cast<int>(Bone::LeftEye)];
    const int head = found[static_cast<int>(Bone::Head)];
    if (eye >= 0 && (head < 0 || !avatar.nodes_[head].is_joint))
        found[static_cast<int>(Bone::Head)] = avatar.common_ancestor(eye,
            head < 0 ? found[static_cast<int>(Bone::RightEye)] : head);
    if (found[static_cast<int>(Bone::Head)] < 0)
        found[static_cast<int>(Bone::Head)] = head;

    // Some heads name their eyes from the viewer's side. The eyes are at the front whatever they are called.
    if (eye >= 0 && found[static_cast<int>(Bone::Head)] >= 0) {
        const Vec3 left = avatar.world_position(eye);
        const Vec3 right = avatar.world_position(found[static_cast<int>(Bone::RightEye)]);
        const Vec3 ahead = left.lerp(right, 0.5).minus(avatar.world_position(found[static_cast<int>(Bone::Head)]));
        if (left.minus(right).cross(Vec3{0.0, 1.0, 0.0}).dot(ahead) < 0.0) {
            found[static_cast<int>(Bone::LeftEye)] = found[static_cast<int>(Bone::RightEye)];
            found[static_cast<int>(Bone::RightEye)] = eye;
        }
    }
}

void BoneFinder::find_spine(const Avatar& avatar) {
    const int head = found[static_cast<int>(Bone::Head)];
    const int thigh = found[static_cast<int>(Bone::LeftUpperLeg)];
    const Vec3 pelvis = avatar.world_position(thigh).lerp(
        avatar.world_position(found[static_cast<int>(Bone::RightUpperLeg)]), 0.5);
    const double height = avatar.world_position(head).minus(pelvis).length();
    Array<int> above;
    int link = avatar.nodes_[head].parent;
    while (link >= 0) {
        above.push(link);
        link = avatar.nodes_[link].parent;
    }
    if (above.size() == 0)
        return;

    // The hips are where the legs branch off; or, with loose limbs, the nearest point of the spine to them.
    int hips = above.index_of(avatar.common_ancestor(head, thigh));
    if (hips < 0 || avatar.world_position(above[hips]).minus(pelvis).length() > 0.5 * height)
        hips = nearest(avatar, above, pelvis);
    found[static_cast<int>(Bone::Hips)] = above[hips];
    int neck = above.index_of(found[static_cast<int>(Bone::Neck)]);
    if (neck < 0 || neck >= hips)
        neck = neck_by_shape(avatar, above, hips, pelvis);
    found[static_cast<int>(Bone::Neck)] = neck < 0 ? -1 : above[neck];

    const int count = hips - neck - 1;
    found[static_cast<int>(Bone::Spine)] = count > 0 ? above[hips - 1] : -1;
    found[static_cast<int>(Bone::Chest)] = count > 1 ? above[hips - 1 - (count >> 1)] : -1;
    found[static_cast<int>(Bone::UpperChest)] = count > 2 ? above[neck + 1] : -1;
}

int BoneFinder::nearest(const Avatar& avatar, const Array<int>& nodes, Vec3 point) {
    int best = 0;
    for (int i = 1; i < nodes.size(); i++) {
        if (avatar.world_position(nodes[i]).minus(point).length() < avatar.world_position(nodes[best]).minus(
                point).length()) {
            best = i;
        }
    }
    return best;
}

int BoneFinder::neck_by_shape(const Avatar& avatar, const Array<int>& above, int hips, Vec3 pelvis) const {
    if (found[static_cast<int>(Bone::LeftUpperArm)] < 0)
        return -1;
    const Vec3 up = avatar.world_position(found[static_cast<int>(Bone::Head)]).minus(pelvis);
    const double shoulders = avatar.world_position(found[static_cast<int>(Bone::LeftUpperArm)]).dot(up);
    int neck = -1;
    while (neck + 2 < hips && avatar.world_position(above[neck + 1]).dot(up) > shoulders) {
        if (avatar.is_under(found[static_cast<int>(Bone::LeftUpperArm)], above[neck + 1]))
            break;
        neck++;
    }
    return neck;
}

}  // namespace mien
MIEN_EXACT_END
