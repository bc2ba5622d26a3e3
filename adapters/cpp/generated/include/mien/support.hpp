// Generated from the Haxe source. Do not edit.
// The few things that the generated code needs beyond the standard library.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "mien/support/array.hpp"
#include "mien/support/rare.hpp"

// A fused multiply-add rounds once where the other languages round twice. These pragmas forbid it in our code alone,
// whatever the host's flags. Nothing survives -ffast-math, nor clang's -ffp-contract=fast: see SelfCheck.
#if defined(__clang__) && (defined(__x86_64__) || defined(__i386__) || __clang_major__ >= 16) && !defined(__wasm__)
#define MIEN_EXACT_BEGIN _Pragma("float_control(push)") _Pragma("clang fp contract(off)")
#define MIEN_EXACT_END _Pragma("float_control(pop)")
#elif defined(__clang__)
#define MIEN_EXACT_BEGIN _Pragma("STDC FP_CONTRACT OFF")
#define MIEN_EXACT_END _Pragma("STDC FP_CONTRACT DEFAULT")
#elif defined(__GNUC__)
// GCC 12's vectorizer fuses alternating sums and differences even with contraction off.
#define MIEN_EXACT_BEGIN _Pragma("GCC push_options") _Pragma("GCC optimize(\"fp-contract=off,no-tree-slp-vectorize\")")
#define MIEN_EXACT_END _Pragma("GCC pop_options")
#elif defined(_MSC_VER)
#define MIEN_EXACT_BEGIN __pragma(float_control(precise, on, push)) __pragma(fp_contract(off))
#define MIEN_EXACT_END __pragma(float_control(pop))
#else
#define MIEN_EXACT_BEGIN
#define MIEN_EXACT_END
#endif

// Marks a function that runs every frame, and is worth having all that it calls inlined.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define MIEN_HOT __attribute__((flatten))
#else
#define MIEN_HOT
#endif

// A shared library defines this as its export attribute. It marks each class that has a source file.
#ifndef MIEN_CLASS_API
#define MIEN_CLASS_API
#endif

namespace mien {

static_assert(sizeof(int) == 4 && sizeof(double) == 8, "Mien needs 32-bit int and 64-bit double");
static_assert(sizeof("ə") == 3, "Mien's strings are UTF-8: with MSVC, pass /utf-8");

namespace detail {

/// A crowd's, which may look into the classes that are @:prefetched.
struct Prefetcher;

inline double minimum(double a, double b) { return b < a ? b : a; }
inline double maximum(double a, double b) { return b > a ? b : a; }

inline std::uint32_t bits(int value) { return static_cast<std::uint32_t>(value); }
inline int wrapping_add(int a, int b) { return static_cast<int>(bits(a) + bits(b)); }
inline int wrapping_mul(int a, int b) { return static_cast<int>(bits(a) * bits(b)); }
inline int shift_left(int value, int count) { return static_cast<int>(bits(value) << (count & 31)); }
inline int shift_right(int value, int count) { return value >> (count & 31); }
inline int shift_right_unsigned(int value, int count) { return static_cast<int>(bits(value) >> (count & 31)); }

/// Rounds toward zero, and stops at the ends of the range. NaN gives 0.
inline int to_int(double value) {
    if (value > -2147483648.0 && value < 2147483647.0)
        return static_cast<int>(value);
    return value > 0.0 ? INT32_MAX : value < 0.0 ? INT32_MIN : 0;
}

template <class Status, class T>
Status set_within(T& setting, T value, T low, T high) {
    if (!(value >= low && value <= high))
        return Status::OutOfRange;
    setting = value;
    return Status::Ok;
}

/// Lets a temporary be passed to a function that changes its argument.
template <class T>
T& lvalue(T&& value) {
    return static_cast<T&>(value);
}

/// The objects behind an array of owning pointers, for a range-based loop.
template <class Iterator>
struct Pointees {
    Iterator at, last;

    Pointees begin() const { return *this; }
    Iterator end() const { return last; }
    bool operator!=(Iterator other) const { return at != other; }
    void operator++() { ++at; }
    auto& operator*() const { return **at; }
};

template <class T>
auto pointees(const Array<T>& pointers) {
    return Pointees<decltype(pointers.begin())>{pointers.begin(), pointers.end()};
}

/// Decodes UTF-8. Each byte that is not part of a valid sequence becomes U+FFFD.
template <class Take>
void decode(const std::string& text, Take take) {
    const auto byte = [&text](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    for (std::size_t at = 0; at < text.size();) {
        const int lead = byte(at);
        const std::size_t extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
        const int least[] = {0, 0x80, 0x800, 0x10000};
        int code = extra == 0 ? lead : lead & (0x3F >> extra);
        bool valid = lead < 0x80 || (extra > 0 && lead < 0xF8);
        for (std::size_t i = 1; i <= extra; i++) {
            valid = valid && (byte(at + i) & 0xC0) == 0x80;
            code = (code << 6) | (byte(at + i) & 0x3F);
        }
        valid = valid && code >= least[extra] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        take(valid ? code : 0xFFFD);
        at += valid ? extra + 1 : 1;
    }
}

inline Array<int> code_points(const std::string& text) {
    Array<int> codes;
    decode(text, [&codes](int code) { codes.push(code); });
    return codes;
}

inline int text_length(const std::string& text) {
    int count = 0;
    decode(text, [&count](int) { count += count < INT32_MAX; });
    return count;
}

inline std::string from_code_points(const Array<int>& codes) {
    std::string text;
    for (int code : codes) {
        if (code < 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
            code = 0xFFFD;
        const int extra = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
        const int lead[] = {0, 0xC0, 0xE0, 0xF0};
        text += static_cast<char>(lead[extra] | (code >> (6 * extra)));
        for (int i = extra - 1; i >= 0; i--)
            text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
    }
    return text;
}

}  // namespace detail
}  // namespace mien
