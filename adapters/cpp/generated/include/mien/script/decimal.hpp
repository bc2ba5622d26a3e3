// Generated from mien/script/Decimal.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Finite numbers as JSON has them, with digits enough for a reader that rounds correctly to get the same bits.
class MIEN_CLASS_API Decimal {
public:
    static std::string of(double value);

private:
    /// Seventeen would need rounding. With one more, the rest can be cut off.
    static constexpr int kDigits = 18;
    static constexpr double kLimb = 1000000.0;

    static void multiply(Array<double>& limbs, double factor);
    static void spill(Array<double>& limbs, double whole);

    /// The least first.
    static Array<int> digits_of(const Array<double>& limbs);

    /// `point` is how many of the digits stand before the decimal point.
    static std::string spelt(const Array<int>& digits, int point);
};

}  // namespace mien
MIEN_EXACT_END
