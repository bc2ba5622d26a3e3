// Generated from mien/script/ReplayModel.hx. Do not edit.
#include "mien/script/replay_model.hpp"

#include "mien/clips/clip.hpp"
#include "mien/face/flipbook.hpp"
#include "mien/character.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/binder.hpp"
#include "mien/rig/rig_pose.hpp"
#include "mien/script/record.hpp"
#include "mien/speech/viseme.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Status ReplayModel::play(std::string name, const Array<double>& n, const Array<std::string>& texts,
        Character& character, Record& output) {
    const std::string text = texts.size() > 0 ? texts[0] : "";
    if (!fits(name, n.size()))
        return Status::Malformed;
    if (name == "capture") {
        capture(character);
    } else if (name == "clip") {
        retargeter_.is_captured = n.size() > 0 && n[0] != 0.0;
        const std::shared_ptr<const Clip> clip = retargeter_.finish(10.0);
        output.open(name);
        output.text(clip->problem() == "" ? clip->write() : clip->problem());
    } else if (name == "drawings") {
        output.open(name);
        for (const int drawing : sheet_.frames(n[0], detail::to_int(n[1])))
            output.integer(drawing);
    } else if (name == "expose") {
        sheet_.add(poser_.local_pose(character));
    } else if (name == "fit") {
        fit(text, output);
        return character.fit(rig_);
    } else if (name == "node") {
        const Placement place = placement_at(n, 1);
        avatar_.add_node(text, detail::to_int(n[0]), place.position, place.rotation, Vec3{n[8], n[9], n[10]},
            n[11] != 0.0);
    } else if (name == "overlay") {
        return lay(placement_at(n, 0), n, 7, character, output);
    } else if (name == "retarget") {
        retarget(character, output);
    } else if (name == "ride") {
        return ride(n, character, output);
    } else if (name == "shapes") {
        int index = 0;
        while (index < texts.size()) {
            const std::string shape = texts[index];
            index++;
            avatar_.add_shape(shape);
        }
    } else {
        return Status::UnknownName;
    }
    return Status::Ok;
}

bool ReplayModel::fits(const std::string& name, int count) {
    if (name == "drawings")
        return count == 2;
    else if (name == "node")
        return count == 12;
    else if (name == "overlay")
        return count > 0 && count % 7 == 0;
    else if (name == "ride")
        return count > 7 && count % 7 == 1;
    else
        return true;
}

Placement ReplayModel::placement_at(const Array<double>& n, int i) {
    return Placement{Vec3{n[i], n[i + 1], n[i + 2]}, Quat{n[i + 3], n[i + 4], n[i + 5], n[i + 6]}};
}

void ReplayModel::fit(std::string text, Record& output) {
    RigMap map = Binder::bind(avatar_);
    if (text != "")
        map.read(text);
    Rig made = Rig(avatar_, map);
    rig_ = std::move(made);
    overlay_ = Overlay(rig_);
    Retargeter reverse = Retargeter(avatar_, map);
    retargeter_ = std::move(reverse);
    avatar_ = Avatar();
    const std::string written = map.write();
    output.open("rig");
    output.text(rig_.problem());
    output.text(written);
    output.text(rig_.summary());
}

void ReplayModel::retarget(const Character& character, Record& output) {
    RigPose result = RigPose(rig_);
    rig_.apply(poser_.pose(character), result);
    output.open("retarget");
    for (int i = 0; i < result.transforms.size(); i++)
        output.number(result.transforms[i]);
    for (int i = 0; i < result.weights.size(); i++)
        output.number(result.weights[i]);
}

Status ReplayModel::ride(const Array<double>& n, Character& character, Record& output) {
    const Placement floor = placement_at(n, 0);
    overlay_.set_parent(floor.position, floor.rotation);
    const Placement object = floor.child(seat_.position.plus(Vec3{0.0, n[7], 0.0}), seat_.rotation);
    const Status status = lay(object, n, 8, character, output);
    const Quat back = floor.rotation.inverse();
    seat_ = Placement{back.rotate(overlay_.object().position.minus(floor.position)),
        back.times(overlay_.object().rotation)};
    return status;
}

Status ReplayModel::lay(Placement object, const Array<double>& n, int first, Character& character, Record& output) {
    const Status status = overlay_.place(character, object.position, object.rotation);
    for (int index = 0; index < detail::to_int((n.size() - first) / 7.0); index++) {
        const Placement node = placement_at(n, first + 7 * index);
        overlay_.set_node(index, node.position, node.rotation);
        overlay_.set_shape(index, node.rotation.w);
    }
    overlay_.solve(rig_, character);
    output.open("overlay");
    output.flag(overlay_.moves_object());
    output.integer(static_cast<int>(Flipbook::nearest(overlay_.viseme(), 0x5555)));
    output.integer(static_cast<int>(overlay_.viseme()));
    for (const int index : overlay_.order)
        output.number(overlay_.position(index).length() + overlay_.rotation(index).w);
    for (int i = 0; i < overlay_.weights.size(); i++)
        output.number(overlay_.weights[i]);
    return status;
}

void ReplayModel::capture(Character& character) {
    overlay_.solve(rig_, character);
    for (int index = 0; index < retargeter_.nodes.size(); index++) {
        const int node = rig_.nodes.index_of(retargeter_.nodes[index]);
        retargeter_.set_node(index, overlay_.position(node), overlay_.rotation(node));
    }
    for (int shape = 0; shape < overlay_.weights.size(); shape++)
        retargeter_.set_shape(shape, overlay_.weights[shape]);
    retargeter_.add_frame();
}

}  // namespace mien
MIEN_EXACT_END
