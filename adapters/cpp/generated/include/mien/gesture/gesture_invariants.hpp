// Generated from mien/gesture/GestureInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class GestureController;
class GestureTrack;
class PointController;

/// What a snapshot must hold to, in gestures and pointing. Each returns the key at fault, or "".
class MIEN_CLASS_API GestureInvariants {
public:
private:
    friend class Snapshot;

    static std::string gesture(const GestureController& it);

    /// It makes what room it lacks.
    static std::string point(const PointController& it);
    static std::string track(const GestureTrack& it);
};

}  // namespace mien
MIEN_EXACT_END
