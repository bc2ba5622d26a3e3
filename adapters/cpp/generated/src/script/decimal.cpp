// Generated from mien/script/Decimal.hx. Do not edit.
#include "mien/script/decimal.hpp"

#include "mien/math/exponential.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

std::string Decimal::of(double value) {
    if (value < 0.0)
        return "-" + of(0.0 - value);
    const std::string short_value = NumberText::format(value);
    if (!detail::code_points(short_value).contains('x'))
        return short_value;

    // The value is a whole number times 2^power, and 2^-n is 5^n / 10^n: so its digits are those of a product.
    const int power = Exponential::exponent_of(value) - 52;
    Array<double> limbs;
    spill(limbs, Exponential::doubled(value, -power));
    int left = power < 0 ? -power : power;
    while (left > 0) {
        double factor = 1.0;
        while (left > 0 && factor < 100000000.0) {
            factor *= power < 0 ? 5.0 : 2.0;
            left--;
        }
        multiply(limbs, factor);
    }
    Array<int> digits = digits_of(limbs);
    return spelt(digits, digits.size() + (power < 0 ? power : 0));
}

void Decimal::multiply(Array<double>& limbs, double factor) {
    double carry = 0.0;
    const int end = limbs.size();
    for (int i = 0; i < end; i++) {
        const double product = limbs[i] * factor + carry;
        carry = std::floor(product / kLimb);
        limbs[i] = product - carry * kLimb;
    }
    spill(limbs, carry);
}

void Decimal::spill(Array<double>& limbs, double whole) {
    double rest = whole;
    while (rest > 0.0) {
        const double above = std::floor(rest / kLimb);
        limbs.push(rest - above * kLimb);
        rest = above;
    }
}

Array<int> Decimal::digits_of(const Array<double>& limbs) {
    Array<int> digits;
    for (const double limb : limbs) {
        int rest = detail::to_int(limb);
        for (int item = 0; item < 6; item++) {
            digits.push(rest % 10);
            rest = detail::to_int(rest / 10.0);
        }
    }
    while (digits[digits.size() - 1] == 0)
        digits.pop();
    return digits;
}

std::string Decimal::spelt(const Array<int>& digits, int point) {
    const bool is_plain = point > -4 && point < 16;
    const int before = is_plain ? point : 1;
    Array<int> codes;
    for (int place = before > 0 ? 0 : before - 1; place < kDigits; place++) {
        if (place == before)
            codes.push('.');
        codes.push('0' + (place >= 0 && place < digits.size() ? digits[digits.size() - 1 - place] : 0));
    }
    return detail::from_code_points(codes) + (is_plain ? "" : "e" + NumberText::format(point - 1.0));
}

}  // namespace mien
MIEN_EXACT_END
