// Generated from mien/behaviour/BehaviourInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Interests;
class Stresses;

/// What a snapshot must hold to, in automatic behaviour. Each returns the key at fault, or "".
class MIEN_CLASS_API BehaviourInvariants {
public:
private:
    friend class Snapshot;

    static std::string stresses(const Stresses& it);
    static std::string interests(const Interests& it);
};

}  // namespace mien
MIEN_EXACT_END
