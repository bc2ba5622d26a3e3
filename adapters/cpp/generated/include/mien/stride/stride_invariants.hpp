// Generated from mien/stride/StrideInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class WalkController;
class Cycle;
class StrideController;
class Tread;

/// What a snapshot must hold to, in walking with clips. Each returns the key at fault, or "".
class MIEN_CLASS_API StrideInvariants {
public:
    static std::string stride(const StrideController& it, const WalkController& walk);

private:
    friend class Snapshot;

    /// One of no length is not in use.
    static std::string cycle(const Cycle& it);
    static std::string tread(const Tread& it);
};

}  // namespace mien
MIEN_EXACT_END
