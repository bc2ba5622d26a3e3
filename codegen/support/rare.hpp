// What a @:rare field is in C++.
#pragma once

#include <memory>

namespace mien::detail {

/// An object that takes no memory of its own until something changes it. `Arguments` are its constructor's.
template <class T, auto... Arguments>
class Rare {
public:
    Rare() { fresh(); }  // Made now, so that no frame has to.
    Rare(const Rare& other) : own_(other.own_ ? std::make_unique<T>(*other.own_) : nullptr) {}
    Rare(Rare&&) noexcept = default;

    Rare& operator=(Rare other) noexcept {
        own_.swap(other.own_);
        return *this;
    }

    const T& read() const { return own_ ? *own_ : fresh(); }

    T& write() {
        if (!own_)
            own_ = std::make_unique<T>(Arguments...);
        return *own_;
    }

private:
    std::unique_ptr<T> own_;

    static const T& fresh() {
        static const T made{Arguments...};
        return made;
    }
};

}  // namespace mien::detail
