// Generated from mien/markup/Problem.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The first thing found wrong with a text, and where.
class MIEN_CLASS_API Problem {
public:
    const std::string& cause() const { return cause_; }
    int line() const { return line_; }
    int column() const { return column_; }

    /// How many have been found.
    int count() const { return count_; }

    /// A user's text for a message: short, and on one line.
    static std::string quote(const std::string& text);

    /// Says that a name is not known, with the nearest that is, or else the first few.
    static std::string unknown(const std::string& what, const std::string& name, const Array<std::string>& known);

    void add(int at_line, int at_column, std::string why);

    /// A suggestion is costly to find, so only the first problem gets one.
    void add_unknown(int at_line, int at_column, std::string what, std::string name, const Array<std::string>& known);
    void clear();

    /// The cause, after its place if it has one.
    std::string message() const;

private:
    static constexpr int kLongestQuote = 60;

    std::string cause_;
    int line_ = 0;
    int column_ = 0;
    int count_ = 0;
};

}  // namespace mien
MIEN_EXACT_END
