// The lists of the generated code.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace mien {
namespace detail {

/// Define MIEN_CHECKED, in every file of a program, to abort on an index out of range.
inline std::size_t checked(int index, [[maybe_unused]] int size) {
#ifdef MIEN_CHECKED
    if (index < 0 || index >= size)
        std::abort();
#endif
    return static_cast<std::size_t>(index);
}

template <class Items, class T>
int index_of(const Items& items, const T& wanted) {
    for (int i = 0; i < items.size(); i++) {
        if (items[i] == wanted)
            return i;
    }
    return -1;
}

}  // namespace detail

/// Like a std::vector, with int indices. A character has over a hundred, mostly empty, so it is one pointer wide. A
/// copy keeps the spare room, which the core has set aside so that frames allocate nothing.
template <class T>
class Array {
public:
    Array() = default;
    Array(std::initializer_list<T> items) : Array() { append(items, static_cast<int>(items.size())); }
    Array(const std::vector<T>& items) : Array() { append(items, static_cast<int>(items.size())); }
    Array(const Array& other) : Array() { append(other, other.room()); }
    Array(Array&& other) noexcept : items_(std::exchange(other.items_, nullptr)) {}

    Array& operator=(Array other) noexcept {
        std::swap(items_, other.items_);
        return *this;
    }

    ~Array() {
        if (items_) {
            clear();
            ::operator delete(header());
        }
    }

    static Array zeros(int count) {
        Array array;
        array.set_room(count);
        for (int i = 0; i < count; i++)
            array.push(T());
        return array;
    }

    template <class... Items>
    static Array of(Items&&... items) {
        Array array;
        array.set_room(static_cast<int>(sizeof...(items)));
        (array.push(std::forward<Items>(items)), ...);
        return array;
    }

    int size() const { return items_ ? header()->size : 0; }
    T& operator[](int index) { return items_[detail::checked(index, size())]; }
    const T& operator[](int index) const { return items_[detail::checked(index, size())]; }
    const T* data() const { return items_; }
    T* begin() { return items_; }
    T* end() { return items_ + size(); }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size(); }
    int index_of(const T& item) const { return detail::index_of(*this, item); }
    bool contains(const T& item) const { return index_of(item) >= 0; }

    Array copy() const {
        Array array;
        array.append(*this, size());
        return array;
    }

    void push(T item) {
        const int count = size();
        if (count == room())
            set_room(count < kHalfOfMost ? count + (count ? count : 1) : too_long());
        ::new (static_cast<void*>(items_ + count)) T(std::move(item));
        header()->size = count + 1;
    }

    T pop() {
        T last = std::move((*this)[size() - 1]);
        items_[--header()->size].~T();
        return last;
    }

    void clear() {
        if (items_) {
            std::destroy(begin(), end());
            header()->size = 0;
        }
    }

    /// Gives back its spare room.
    void shrink() { set_room(size()); }

private:
    /// It lies just before the items.
    struct Header {
        int size, room;
    };

    static constexpr int kHalfOfMost = 1 << 30;

    T* items_ = nullptr;

    [[noreturn]] static int too_long() { std::abort(); }
    Header* header() const { return static_cast<Header*>(static_cast<void*>(items_)) - 1; }
    int room() const { return items_ ? header()->room : 0; }

    void set_room(int count) {
        static_assert(alignof(T) <= sizeof(Header), "the items would not be aligned");
        if (count == room())
            return;
        void* block = ::operator new(sizeof(Header) + sizeof(T) * static_cast<std::size_t>(count));
        Array moved;
        moved.items_ = static_cast<T*>(static_cast<void*>(::new (block) Header{0, count} + 1));
        std::uninitialized_move(begin(), end(), moved.items_);
        moved.header()->size = size();
        std::swap(items_, moved.items_);
    }

    template <class Items>
    void append(const Items& items, int count) {
        set_room(count);
        for (const T& item : items)
            push(item);
    }
};

/// A constant array, laid out at compile time.
template <class T, int Size>
struct Table {
    T items[static_cast<std::size_t>(Size)];

    constexpr int size() const { return Size; }
    const T& operator[](int index) const { return items[detail::checked(index, Size)]; }
    const T* begin() const { return items; }
    const T* end() const { return items + Size; }
    int index_of(const std::string& item) const { return detail::index_of(*this, item); }
    template <class Item, class = decltype(static_cast<int>(Item()))>
    int index_of(Item item) const { return detail::index_of(*this, item); }
    template <class Item>
    bool contains(const Item& item) const { return index_of(item) >= 0; }
};

}  // namespace mien
