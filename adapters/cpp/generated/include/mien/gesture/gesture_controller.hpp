// Generated from mien/gesture/GestureController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/move.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips.
class MIEN_CLASS_API GestureController final : public Controller {
public:
private:
    friend class BehaviourController;
    friend class Delivery;
    friend class Feedback;

    static constexpr Table<double, 7> kLeads{{0.65, 0.55, 0.55, 0.3, 0.25, 0.45, 0.65}};
    static constexpr Table<double, 7> kLengths{{2.6, 1.9, 2.2, 0.9, 1.3, 2.0, 2.4}};

    static double lead_of(Move move);
    static double length_of(Move move);

    Status make(Move move, Hand hand, double amount, double stroke, double seconds) const;
    Status suggest(Move move, Hand hand, double amount, double stroke) const;
    void tick(Stage& stage) override;
    void apply(const Stage& stage, Mixer& mixer) const override;
};

}  // namespace mien
MIEN_EXACT_END
