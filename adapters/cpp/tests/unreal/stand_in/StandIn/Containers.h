#pragma once

// The engine has met the standard headers before it defines its macros, and so must these.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

using uint8 = std::uint8_t;
using uint16 = std::uint16_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
enum { INDEX_NONE = -1 };

#define DLLEXPORT __attribute__((visibility("default")))

// [glTFRuntime: glTFRuntimeParser.cpp]
template <int Size>
struct TInlineAllocator { static constexpr int StandInSize = Size; };

// [Kawaii: AnimNode_KawaiiPhysicsSyncBone.cpp, KawaiiPhysicsExternalForce_Wind.cpp]
template <class T, class Allocator = TInlineAllocator<0>>
class TArray {
public:
    TArray() { Items.reserve(Allocator::StandInSize); }
    TArray(std::initializer_list<T> Given) : Items(Given) {}
    int32 Num() const { return static_cast<int32>(Items.size()); }
    bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Num(); }
    void Add(const T& Item) { Items.push_back(Item); }
    void AddUnique(const T& Item) { if (std::find(begin(), end(), Item) == end()) Add(Item); }
    void RemoveAt(int32 Index) { Items.erase(begin() + Index); }
    void Reset() { Items.clear(); }
    void SetNum(int32 Count) { Items.resize(static_cast<std::size_t>(Count)); }
    void Init(const T& Item, int32 Count) { Items.assign(static_cast<std::size_t>(Count), Item); }
    T& operator[](int32 Index) { return Items.at(static_cast<std::size_t>(Index)); }
    const T& operator[](int32 Index) const { return Items.at(static_cast<std::size_t>(Index)); }
    const T* GetData() const { return Items.data(); }
    auto begin() { return Items.begin(); }
    auto end() { return Items.end(); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }

private:
    std::vector<T> Items;
};

// [Kawaii: KawaiiPhysicsExternalForce_ProceduralWind.h]
template <class T>
struct TOptional : private std::optional<T> {
    TOptional& operator=(const T& Value) { this->emplace(Value); return *this; }
    bool IsSet() const { return this->has_value(); }
    void Reset() { this->reset(); }
    const T& GetValue() const { return this->value(); }
    const T* operator->() const { return &GetValue(); }
};

// [Kawaii: KawaiiPhysicsMirrorUtils.h]
template <class Signature>
struct TFunctionRef : std::function<Signature> {
    template <class Function>
    TFunctionRef(Function&& Given) : std::function<Signature>(std::ref(Given)) {}
};

// [ALS: AlsCharacterMovementComponent.cpp]
template <class T>
using TSharedPtr = std::shared_ptr<T>;
template <class T, class... Arguments>
TSharedPtr<T> MakeShared(Arguments... Given) { return std::make_shared<T>(Given...); }

// [VRM4U: VrmMocopiReceiver.cpp]
template <class T>
using TUniquePtr = std::unique_ptr<T>;
template <class T, class... Arguments>
TUniquePtr<T> MakeUnique(Arguments&&... Given) { return std::make_unique<T>(std::forward<Arguments>(Given)...); }
template <class T>
T&& MoveTemp(T& Value) { return static_cast<T&&>(Value); }
