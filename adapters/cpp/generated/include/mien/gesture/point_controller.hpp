// Generated from mien/gesture/PointController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/math/vec3.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Points at or reaches for a place in the world.
class MIEN_CLASS_API PointController final : public Controller {
public:
private:
    static constexpr double kLead = 0.7;
    static constexpr double kLength = 2.4;

    Status aim(Vec3 point, Hand hand, double stroke, double seconds) const;
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;
};

}  // namespace mien
MIEN_EXACT_END
