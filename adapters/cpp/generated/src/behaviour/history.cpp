// Generated from mien/behaviour/History.hx. Do not edit.
#include "mien/behaviour/history.hpp"

#include "mien/math/noise.hpp"

MIEN_EXACT_BEGIN
namespace mien {

bool History::add(const std::string& stem) {
    const int hash = Noise::hash_text(0, stem);
    const bool is_new = !hashes_.contains(hash);
    if (hashes_.size() < kMostWords) {
        hashes_.push(hash);
    } else {
        hashes_[oldest_] = hash;
        oldest_ = (oldest_ + 1) % kMostWords;
    }
    return is_new;
}

void History::clear() {
    hashes_.clear();
    oldest_ = 0;
}

}  // namespace mien
MIEN_EXACT_END
