// Generated from mien/emotion/Bearing.hx. Do not edit.
#include "mien/emotion/bearing.hpp"

MIEN_EXACT_BEGIN
namespace mien {

double Bearing::of(int feeling, int column) {
    return static_cast<double>(kTable[feeling * kColumns + column]);
}

}  // namespace mien
MIEN_EXACT_END
