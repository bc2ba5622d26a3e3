// Generated from mien/script/Record.hx. Do not edit.
#pragma once

#include "mien/clips/clip.hpp"
#include "mien/control/status.hpp"
#include "mien/script/entry.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Lists of numbers and texts under keys: a command's arguments, or a snapshot.
///
/// One walk over some data serves both ways. While the record is being written, `number` and its kin store what they
/// are given and return it. After `begin_reading` they return what was stored, and `finish` reports any mismatch.
class MIEN_CLASS_API Record {
public:
    Array<std::string> keys;
    Array<Entry> entries;
    bool is_reading() const { return is_reading_; }

    /// Why a clip given as text could not be read, or "".
    const std::string& problem() const { return problem_; }

    void begin_reading();

    /// Starts a key's values. When reading, it is false if there is no such key.
    bool open(std::string key);

    /// As `open`, but a missing key is a fault.
    void require(std::string key);

    /// Whether the open key has values not yet read.
    bool has_more() const;
    double number(double value);
    std::string text(std::string value);
    int integer(int value);

    /// A whole number from 0 up to, but not including, `count`.
    int choice(int value, int count);
    bool flag(bool value);

    /// Passes on the index at which a name was found. If it was not, that is a fault.
    int known(int index);

    /// The first fault in reading. A key that nothing asked for is one too.
    Status finish();

private:
    friend class Character;
    friend class Dispatcher;
    friend class Recorder;
    friend class Snapshot;
    friend class Values;

    /// No number of a snapshot is larger unless its range says so. Products of many such numbers are still finite.
    static constexpr double kLargest = 1000000000000000.0;
    static constexpr int kManyKeys = 2000;

    std::string problem_;

    /// The clips that its hashes stand for.
    Array<std::shared_ptr<const Clip>> clips_;

    /// The key of a snapshot's first fault, or "".
    std::string culprit_;

    /// The range of the numbers being read from a snapshot.
    double low_ = 0.0;
    double high_ = 0.0;

    /// A snapshot's keys, with "" for each that has been opened.
    Array<std::string> unread_;

    /// A hash table of places in `keys`, which is made if one of many must be searched for.
    Array<int> places_;
    int current_ = -1;
    int expected_ = 0;
    int next_number_ = 0;
    int next_text_ = 0;
    int opened_ = 0;
    int counted_ = 0;
    Status fault_ = Status::Ok;
    bool is_reading_ = false;

    /// Whether it is reading a snapshot, and has found no fault so far.
    bool is_judging_ = false;

    /// As `begin_reading`, and each number must be within its range.
    void begin_judging();

    /// As `open`, for numbers that have a range.
    bool within(std::string key, double least, double most);

    /// Sets the range of the next numbers. If it ends at `EventQueue.kNever`, a number beyond LARGEST must be that, or
    /// what its field starts with.
    void limit(double least = -1000000000000000.0, double most = 1000000000000000.0);

    /// Takes what the invariants of the object at `key` returned: the rest of the key at fault, or "".
    void blame(std::string key, std::string field);

    /// The length of a list of objects. Each has keys of its own, so all lists together hold no more than there are.
    int count(int value);

    /// A clip by its hash. One that is read must be among `clips`, or be a pose that is built in.
    std::shared_ptr<const Clip> clip(std::shared_ptr<const Clip> value);

    /// Reads a clip from the text of its file.
    std::shared_ptr<const Clip> clip_text();
    void close();

    /// The first such key's place, or -1. A long snapshot that lacks many keys would otherwise take its square.
    int find(const std::string& key);
    int slot_of(const std::string& key) const;
    bool is_in_range(double value, double starting) const;
    void fail(Status status);
    void fail_at(std::string key, Status status);
};

}  // namespace mien
MIEN_EXACT_END
