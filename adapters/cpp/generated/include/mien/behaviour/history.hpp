// Generated from mien/behaviour/History.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The latest content words that have been said, as hashes of their stems.
class MIEN_CLASS_API History {
public:
    /// Notes a word, and returns whether it was new.
    bool add(const std::string& stem);
    void clear();

private:
    friend class Snapshot;

    static constexpr int kMostWords = 200;

    Array<int> hashes_;
    int oldest_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
