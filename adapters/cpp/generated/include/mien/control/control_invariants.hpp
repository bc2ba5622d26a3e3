// Generated from mien/control/ControlInvariants.hx. Do not edit.
#pragma once

#include "mien/pose/bone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class EventQueue;
class Stage;
class Figure;

/// What a snapshot must hold to, in the stage and in every controller. Each returns the key at fault, or "".
class MIEN_CLASS_API ControlInvariants {
public:
private:
    friend class Snapshot;

    static constexpr Table<Bone, 4> kShinsAndFeet{{Bone::LeftLowerLeg, Bone::LeftFoot, Bone::RightLowerLeg,
        Bone::RightFoot}};

    static std::string stage(const Stage& it);
    static std::string figure(const Figure& it);
    static std::string queue(const EventQueue& it);

    /// For a controller that has this many kinds of event.
    static std::string codes(const EventQueue& events, int kinds);
};

}  // namespace mien
MIEN_EXACT_END
