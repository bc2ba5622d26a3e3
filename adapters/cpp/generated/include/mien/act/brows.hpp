// Generated from mien/act/Brows.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;

/// Raises the brows, or with an amount under 0 lowers them, for a while.
class MIEN_CLASS_API Brows {
public:
    void move(double now, double height, double seconds);
    bool is_moving(double now) const;
    void apply(double now, Mixer& mixer) const;

private:
    friend class Snapshot;

    static constexpr double kRise = 0.15;
    static constexpr double kFall = 0.3;

    double from_ = 0.0;
    double amount_ = 0.0;
    double start_ = Stage::kLongAgo;
    double release_ = Stage::kLongAgo;

    double level_at(double now) const;
};

}  // namespace mien
MIEN_EXACT_END
