// Generated from mien/clips/ClipCheck.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ClipDraft;

/// What a draft must be like to become a clip.
class MIEN_CLASS_API ClipCheck {
public:
    static constexpr int kMostNumbers = 2000000;

    /// What files and messages call a curve.
    static std::string name_of(int curve);

    /// Why it cannot be a clip, or "".
    static std::string fault_of(const ClipDraft& draft);
    static bool is_rate(double rate);

private:
    static std::string fault_of_curve(const ClipDraft& draft, int curve, int frames);
    static bool is_frame(const Array<double>& n, int at, int width);
};

}  // namespace mien
MIEN_EXACT_END
