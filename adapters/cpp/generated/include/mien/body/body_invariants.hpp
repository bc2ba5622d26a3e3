// Generated from mien/body/BodyInvariants.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Gait;
class Ground;
class HeightGrid;
class HostController;
class Neighbours;
class Pathfinder;
class Probes;
class Route;
class WalkController;
class Stage;

/// What a snapshot must hold to, in the host's samples and in walking. Each returns the key at fault, or "".
class MIEN_CLASS_API BodyInvariants {
public:
    static std::string walk(const WalkController& it, const Stage& stage);

private:
    friend class Snapshot;
    static std::string host(const HostController& it);
    static std::string route(const Route& it);

    /// Both are in divisors.
    static std::string gait(const Gait& it);
    static std::string ground(const Ground& it);
    static std::string grid(const HeightGrid& it);
    static std::string probes(const Probes& it);
    static std::string pathfinder(const Pathfinder& it);
    static std::string neighbours(const Neighbours& it);
};

}  // namespace mien
MIEN_EXACT_END
