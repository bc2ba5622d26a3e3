// Generated from mien/bml/BmlReferences.hx. Do not edit.
#include "mien/bml/bml_references.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_network.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/markup/writing.hpp"
#include "mien/math/noise.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlReferences::add(std::string block, std::string behaviour, std::string sync, BmlMoment moment) {
    names_.push(block + ":" + behaviour + ":" + sync);
    moments.push(moment);
}

BmlMoment BmlReferences::resolve(const std::string& own_block, const std::string& reference) {
    const double seconds = BmlAttributes::parse(reference);
    if (std::fabs(seconds) <= BmlSpan::kLongest)
        return BmlMoment{0, BmlNetwork::milliseconds(seconds)};

    // Ids may hold a minus, so the longest name that is known wins.
    Array<int> letters = detail::code_points(reference);
    int cut = letters.size();
    while (cut > 0) {
        if (cut == letters.size() || letters[cut] == '+' || letters[cut] == '-') {
            Array<int> head;
            for (int i = 0; i < cut; i++)
                head.push(letters[i]);
            Array<int> tail;
            for (int i = cut; i < letters.size(); i++)
                tail.push(letters[i]);
            const double offset = tail.size() == 0 ? 0.0 : BmlAttributes::parse(detail::from_code_points(tail));
            const std::string name = Writing::tidy(detail::from_code_points(head));
            const int index = std::fabs(offset) <= BmlSpan::kLongest ? latest(name, own_block + ":" + name) : -1;
            if (index >= 0)
                return BmlMoment{moments[index].point, moments[index].offset + BmlNetwork::milliseconds(offset)};
        }
        cut--;
    }
    return BmlMoment::kUnknown;
}

int BmlReferences::latest(const std::string& name, const std::string& own_name) {
    // Hashed only now, since many blocks refer to nothing.
    while (heads_.size() < kBuckets)
        heads_.push(-1);
    for (int i = links_.size(); i < names_.size(); i++) {
        const int bucket = bucket_of(names_[i]);
        links_.push(heads_[bucket]);
        heads_[bucket] = i;
    }
    const int index = find(name);
    const int own_index = find(own_name);
    return index > own_index ? index : own_index;
}

int BmlReferences::find(const std::string& name) const {
    int index = heads_[bucket_of(name)];
    while (index >= 0 && names_[index] != name)
        index = links_[index];
    return index;
}

int BmlReferences::bucket_of(const std::string& name) {
    return Noise::hash_text(0, name) & (kBuckets - 1);
}

}  // namespace mien
MIEN_EXACT_END
