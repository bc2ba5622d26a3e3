// Generated from mien/markup/SayAs.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Rewrites the text of SSML's say-as so that any voice reads it as asked.
class MIEN_CLASS_API SayAs {
public:
    /// "" if the voice must be left to it. Ordinals, cardinals and dates are known in English only.
    static std::string spoken(const std::string& text, const std::string& interpretation, const std::string& format,
        bool is_english);

private:
    static constexpr const char* kByLetter = "characters spellout verbatim letters digits numberdigit telephone";
    static constexpr const char* kMonths = "January February March April May June July August September October November December";

    /// A telephone number rests between its groups.
    static std::string spelt(const std::string& text, bool has_groups);

    /// None, if it has letters or a number of over nine digits.
    static Array<int> numbers_in(const std::string& text);
    static std::string ordinal(int value);

    /// With a comma, 1,984 is no year.
    static std::string grouped(const std::string& text);
    static std::string date(const Array<int>& numbers, const std::string& format);
};

}  // namespace mien
MIEN_EXACT_END
