// Generated from mien/emotion/EmotionInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Posture;

/// What a snapshot must hold to, in emotion. It returns the key at fault, or "".
class MIEN_CLASS_API EmotionInvariants {
public:
private:
    friend class Snapshot;

    static std::string posture(const Posture& it);
};

}  // namespace mien
MIEN_EXACT_END
