// Generated from the Haxe source. Do not edit.
// How values cross between Python and the core: as a row of doubles, and beside it the bytes of any texts.
// mien/native/wire.py is the other side.
#pragma once

#include <cstring>
#include <stdexcept>
#include <type_traits>

#include "mien/mien.hpp"

namespace mien::python {

/// What is left of a request.
struct In {
    const char* numbers;
    std::size_t number_bytes;
    const char* text;
    std::size_t text_bytes;

    static const char* take(const char*& from, std::size_t& left, std::size_t bytes) {
        if (bytes > left)
            throw std::length_error("the request is too short");
        left -= bytes;
        return std::exchange(from, from + bytes);
    }

    double number() {
        double value;
        std::memcpy(&value, take(numbers, number_bytes, sizeof value), sizeof value);
        return value;
    }
};

struct Out {
    std::vector<double> numbers;
    std::string text;
};

/// Any value of a type, for `read` to overwrite.
template <class T>
T blank() {
    return T{};
}

template <class T>
constexpr bool kIsNumber = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
std::enable_if_t<kIsNumber<T>> read(In& in, T& it) {
    if constexpr (std::is_same_v<T, double>)
        it = in.number();
    else
        it = static_cast<T>(detail::to_int(in.number()));
}

template <class T>
std::enable_if_t<kIsNumber<T>> write(Out& out, T it) {
    out.numbers.push_back(static_cast<double>(it));
}

inline void read(In& in, std::string& it) {
    const auto bytes = static_cast<std::size_t>(in.number());
    it.assign(In::take(in.text, in.text_bytes, bytes), bytes);
}

inline void write(Out& out, const std::string& it) {
    write(out, it.size());
    out.text += it;
}

template <class T>
T next(In& in) {
    T it = blank<T>();
    read(in, it);
    return it;
}

template <class T>
void read(In& in, Array<T>& items) {
    items.clear();
    for (int count = next<int>(in); count > 0; count--)
        items.push(next<T>(in));
}

template <class T>
void write(Out& out, const Array<T>& items) {
    write(out, items.size());
    for (const T& item : items)
        write(out, item);
}

inline void write(Out& out, const Array<double>& items) {
    write(out, items.size());
    out.numbers.insert(out.numbers.end(), items.data(), items.data() + items.size());
}

template <class T>
void read(In& in, std::shared_ptr<const T>& it) {
    it = std::make_shared<const T>(next<T>(in));
}

template <class T>
void write(Out& out, const std::shared_ptr<const T>& it) {
    write(out, *it);
}

template <class T, auto... Arguments>
void read(In& in, detail::Rare<T, Arguments...>& it) {
    read(in, it.write());
}

template <class T, auto... Arguments>
void write(Out& out, const detail::Rare<T, Arguments...>& it) {
    write(out, it.read());
}

}  // namespace mien::python
