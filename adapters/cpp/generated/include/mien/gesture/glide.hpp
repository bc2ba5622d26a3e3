// Generated from mien/gesture/Glide.hx. Do not edit.
#pragma once

#include "mien/control/stage.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Numbers that come to rest on their goals at a set time. Each tick follows the cubic from their present values and
/// speeds, so goals and time may change at any moment with no jump in either.
class MIEN_CLASS_API Glide {
public:
    explicit Glide(int count);

    /// When the goals are reached.
    double arrival = Stage::kLongAgo;

    double value(int index) const;

    /// A value part of the way through the last tick.
    double at(int index, double blend) const;
    void set_goal(int index, double goal);

    /// Moves a value outright, keeping its speed and its goal.
    void shift(int index, double change);

    /// Puts the numbers from `first` on at their goals at once.
    void skip(int first);
    void tick(const Stage& stage);

private:
    friend class Snapshot;

    /// For each number: its value, its value a tick earlier, its speed and its goal.
    Array<double> state_;
};

}  // namespace mien
MIEN_EXACT_END
