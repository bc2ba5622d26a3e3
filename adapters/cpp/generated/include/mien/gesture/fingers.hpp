// Generated from mien/gesture/Fingers.hx. Do not edit.
#pragma once

#include "mien/gesture/glide.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/math/quat.hpp"
#include "mien/pose/bone.hpp"
#include "mien/pose/side.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Stage;
class Mixer;

/// Moves one hand's fingers from shape to shape, and back to what the layers beneath have them do.
class MIEN_CLASS_API Fingers {
public:
    /// Whether they show, or are about to.
    bool is_busy() const;
    void take(HandShape next, double arrival);
    void release(double arrival);
    void tick(const Stage& stage);
    void apply(Mixer& mixer, Side side, double blend) const;

private:
    friend class Snapshot;

    /// A row of degrees for each HandShape, tuned by eye: the thumb's turn under the palm, its swing toward the fingers
    /// and its curl; the curl of the index, the middle and the little finger; and their spread.
    static constexpr Table<double,
        63> kShapes{{25.0, 8.0, 10.0, 10.0, 16.0, 24.0, 2.0, 8.0, -8.0, 0.0, 2.0, 3.0, 5.0, 8.0, 10.0, 18.0, 6.0, 3.0,
        4.0, 6.0, -1.0, 50.0, 0.0, 42.0, 82.0, 85.0, 88.0, -1.0, 50.0, 2.0, 36.0, 0.0, 76.0, 85.0, 0.0, 0.0, -30.0,
        -10.0, 82.0, 85.0, 88.0, -1.0, 62.0, 0.0, 42.0, 0.0, 0.0, 85.0, 12.0, 64.0, -2.0, 16.0, 46.0, 22.0, 10.0, 4.0,
        48.0, -10.0, 12.0, 17.0, 20.0, 24.0, 6.0}};
    static constexpr int kColumns = 7;

    /// How far the fingers have been taken over, and then the columns, in radians.
    Glide glide_ = Glide(kColumns + 1);
    HandShape shape_ = HandShape::Relaxed;
    bool is_shaped_ = false;

    static void bend(Mixer& mixer, Bone first, Side side, double curl, double spread, double amount);

    /// Avatars' fingers rest at all angles. This turns the link that ends at `bone` to lie as the standard one does.
    static Quat aligned(const Mixer& mixer, Bone bone, Side side);
};

}  // namespace mien
MIEN_EXACT_END
