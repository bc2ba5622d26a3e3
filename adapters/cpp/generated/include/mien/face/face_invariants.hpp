// Generated from mien/face/FaceInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Look;
class MoodFace;

/// What a snapshot must hold to, in the face and the eyes. Each returns the key at fault, or "".
class MIEN_CLASS_API FaceInvariants {
public:
private:
    friend class Snapshot;

    static std::string look(const Look& it);
    static std::string mood(const MoodFace& it);
};

}  // namespace mien
MIEN_EXACT_END
