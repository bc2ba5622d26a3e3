// Generated from mien/script/Record.hx. Do not edit.
#include "mien/script/record.hpp"

#include "mien/clips/poses.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/math/noise.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Record::begin_reading() {
    is_reading_ = true;
    places_.clear();
    current_ = -1;
    expected_ = 0;
    opened_ = 0;
    counted_ = 0;
    fault_ = Status::Ok;
}

void Record::begin_judging() {
    begin_reading();
    is_judging_ = true;
    culprit_ = "";
    unread_ = keys.copy();
}

bool Record::open(std::string key) {
    if (is_reading_) {
        close();
        // A snapshot is read in the order in which it was written, and searching a long one would take its square.
        current_ = expected_ < keys.size() && keys[expected_] == key ? expected_ : find(key);
        expected_ = current_ < 0 ? expected_ : current_ + 1;
        opened_ += current_ < 0 ? 0 : 1;
        if (is_judging_ && current_ >= 0)
            unread_[current_] = "";
        limit();
    } else {
        current_ = keys.size();
        keys.push(key);
        entries.push(Entry());
    }
    next_number_ = 0;
    next_text_ = 0;
    return current_ >= 0;
}

bool Record::within(std::string key, double least, double most) {
    const bool is_there = open(key);
    limit(least, most);
    return is_there;
}

void Record::limit(double least, double most) {
    low_ = least;
    high_ = most;
}

void Record::blame(std::string key, std::string field) {
    if (field != "") {
        close();
        fail_at(key + "." + field, Status::Damaged);
    }
}

void Record::require(std::string key) {
    if (!open(key))
        fail(Status::MissingArgument);
}

bool Record::has_more() const {
    if (current_ < 0 || fault_ != Status::Ok)
        return false;
    return next_number_ < entries[current_].numbers.size() || next_text_ < entries[current_].texts.size();
}

double Record::number(double value) {
    if (current_ >= 0 && !is_reading_) {
        entries[current_].numbers.push(value);
    } else if (current_ >= 0 && next_number_ < entries[current_].numbers.size()) {
        next_number_++;
        const double stored = entries[current_].numbers[next_number_ - 1];
        if (!is_judging_ || is_in_range(stored, value))
            return stored;
        fail(Status::OutOfRange);
    } else {
        fail(Status::Malformed);
    }
    return value;
}

std::string Record::text(std::string value) {
    if (current_ >= 0 && !is_reading_) {
        entries[current_].texts.push(value);
    } else if (current_ >= 0 && next_text_ < entries[current_].texts.size()) {
        next_text_++;
        return entries[current_].texts[next_text_ - 1];
    } else {
        fail(Status::Malformed);
    }
    return value;
}

int Record::integer(int value) {
    const double stored = number(static_cast<double>(value));
    if (std::fabs(stored) <= 2147483648.0 && detail::to_int(stored) == stored)
        return detail::to_int(stored);
    fail(Status::OutOfRange);
    return value;
}

int Record::choice(int value, int count) {
    const int stored = integer(value);
    if (stored >= 0 && stored < count)
        return stored;
    fail(Status::OutOfRange);
    return 0;
}

int Record::count(int value) {
    const int stored = is_reading_ ? choice(value, keys.size() - counted_ + 1) : integer(value);
    counted_ += stored;
    return stored;
}

bool Record::flag(bool value) {
    return choice(value ? 1 : 0, 2) == 1;
}

std::shared_ptr<const Clip> Record::clip(std::shared_ptr<const Clip> value) {
    const std::string hash = text(value->problem() == "" ? value->hash() : "");
    if (!is_reading_) {
        clips_.push(value);
        return value;
    }
    for (const std::shared_ptr<const Clip>& known : clips_) {
        if (known->hash() == hash)
            return known;
    }
    for (int index = 0; index < (hash == "" ? 0 : Poses::kNames.size()); index++) {
        const std::shared_ptr<const Clip> pose = Poses::make(index);
        if (pose->hash() == hash)
            return pose;
    }
    if (hash != "")
        fail(Status::MissingClip);
    return Clip::read("");
}

std::shared_ptr<const Clip> Record::clip_text() {
    const std::shared_ptr<const Clip> read = Clip::read(text(""));
    problem_ = read->problem();
    return read;
}

int Record::known(int index) {
    if (index < 0)
        fail(Status::UnknownName);
    return index < 0 ? 0 : index;
}

Status Record::finish() {
    close();
    for (int i = 0; i < unread_.size(); i++) {
        if (unread_[i] != "")
            fail_at(keys[i], Status::UnknownName);
    }
    if (opened_ < keys.size())
        fail(Status::UnknownName);
    return fault_;
}

void Record::close() {
    if (has_more())
        fail(Status::Malformed);
    current_ = -1;
}

int Record::find(const std::string& key) {
    if (keys.size() < kManyKeys)
        return keys.index_of(key);
    if (places_.size() == 0) {
        Array<int> items;
        for (int item = 0; item < 2 * keys.size(); item++)
            items.push(-1);
        places_ = std::move(items);
        for (int i = 0; i < keys.size(); i++) {
            const int slot = slot_of(keys[i]);
            places_[slot] = places_[slot] < 0 ? i : places_[slot];
        }
    }
    return places_[slot_of(key)];
}

int Record::slot_of(const std::string& key) const {
    int slot = detail::shift_right_unsigned(Noise::hash_text(0, key), 1) % places_.size();
    while (places_[slot] >= 0 && keys[places_[slot]] != key)
        slot = (slot + 1) % places_.size();
    return slot;
}

bool Record::is_in_range(double value, double starting) const {
    const bool is_usual = std::fabs(value) <= kLargest || std::fabs(value) == high_ || value == starting;
    return value >= low_ && value <= high_ && (is_usual || high_ != EventQueue::kNever);
}

void Record::fail(Status status) {
    fail_at(current_ < 0 ? "" : keys[current_], status);
}

void Record::fail_at(std::string key, Status status) {
    if (is_judging_)
        culprit_ = key;
    is_judging_ = false;
    if (fault_ == Status::Ok)
        fault_ = status;
}

}  // namespace mien
MIEN_EXACT_END
