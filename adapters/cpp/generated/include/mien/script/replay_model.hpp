// Generated from mien/script/ReplayModel.hx. Do not edit.
#pragma once

#include "mien/clips/retargeter.hpp"
#include "mien/control/poser.hpp"
#include "mien/control/status.hpp"
#include "mien/face/exposure_sheet.hpp"
#include "mien/math/placement.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/overlay.hpp"
#include "mien/rig/rig.hpp"
#include "mien/rig/rig_map.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Character;
class Record;

/// The steps of a Replay that do what a host does with a model.
///
/// `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT` and `shapes "name" ...` describe one, and `fit` binds it,
/// with a rig map's text or without. `retarget` logs the pose in its terms. `overlay POSITION ROTATION`, with a
/// position and a rotation more for each of the first nodes if the host has animated them, logs an Overlay's. `ride
/// POSITION ROTATION LIFT` does so for an object that a parent carries. `capture` adds its nodes to a clip, which `clip
/// IS_CAPTURED` logs. `expose` adds the mouth to a sheet, which `drawings FPS DRAWN` logs.
class MIEN_CLASS_API ReplayModel {
public:
    Status play(std::string name, const Array<double>& n, const Array<std::string>& texts, Character& character,
        Record& output);

private:
    Avatar avatar_;
    Rig rig_ = Rig(Avatar(), RigMap());
    Overlay overlay_ = Overlay(Rig(Avatar(), RigMap()));
    Retargeter retargeter_ = Retargeter(Avatar(), RigMap());
    ExposureSheet sheet_;
    Poser poser_;

    /// The object, from its parent.
    Placement seat_ = Placement::kOrigin;

    /// Whether a step has as many numbers as it needs.
    static bool fits(const std::string& name, int count);
    static Placement placement_at(const Array<double>& n, int i);

    void fit(std::string text, Record& output);
    void retarget(const Character& character, Record& output);
    Status ride(const Array<double>& n, Character& character, Record& output);

    /// The animated nodes are in `n`, from `first` on.
    Status lay(Placement object, const Array<double>& n, int first, Character& character, Record& output);
    void capture(Character& character);
};

}  // namespace mien
MIEN_EXACT_END
