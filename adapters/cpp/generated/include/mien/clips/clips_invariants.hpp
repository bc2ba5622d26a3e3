// Generated from mien/clips/ClipsInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipsController;

/// What a snapshot must hold to, in the clips that play. It returns the key at fault, or "".
class MIEN_CLASS_API ClipsInvariants {
public:
private:
    friend class Snapshot;

    static std::string clips(const ClipsController& it);
};

}  // namespace mien
MIEN_EXACT_END
