// Generated from mien/script/Tape.hx. Do not edit.
#include "mien/script/tape.hpp"

#include "mien/script/decimal.hpp"
#include "mien/script/json.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Tape::begin(double time, const std::string& snapshot, const Array<std::shared_ptr<const Clip>>& clips) {
    Array<std::string> hashes{""};
    write("{\"version\": 2,\n\"clips\": [");
    for (const std::shared_ptr<const Clip>& clip : clips) {
        if (clip->problem() == "" && !hashes.contains(clip->hash())) {
            write((hashes.size() > 1 ? ",\n" : "") + Json::quoted(clip->write()));
            hashes.push(clip->hash());
        }
    }
    write("],\n\"snapshot\": " + Json::quoted(snapshot) + ",\n\"commands\": [");
    first_command_ = codes_.size();
    kept_ = codes_.size();
    start_ = time;
    end_ = time;
}

void Tape::take(Tape& other) {
    for (const int code : other.codes_.copy())
        codes_.push(code);
    other.codes_.clear();
}

bool Tape::keep(double time) {
    if (codes_.size() > kMostCharacters || time - start_ > kLongestSeconds)
        return false;
    kept_ = codes_.size();
    end_ = time;
    return true;
}

std::string Tape::finish() const {
    Array<int> text;
    for (int i = 0; i < kept_; i++) {
        // Each command starts with a comma.
        if (i != first_command_)
            text.push(codes_[i]);
    }
    return detail::from_code_points(text) + "\n],\n\"duration\": " + Decimal::of(end_ - start_) + "}\n";
}

bool Tape::is_new(int index, double value) {
    if (index == settings_.size())
        settings_.push(value);
    const double before = settings_[index];
    settings_[index] = value;
    return before != value;
}

void Tape::set_float(double time, const std::string& command, const std::string& key, double value) {
    open(time, command);
    add_float(key, value);
    close();
}

void Tape::set_int(double time, const std::string& command, const std::string& key, int value) {
    set_float(time, command, key, value + 0.0);
}

void Tape::set_bool(double time, const std::string& command, const std::string& key, bool value) {
    open(time, command);
    add_bool(key, value);
    close();
}

void Tape::open(double time, const std::string& command) {
    write(",\n{\"at\": " + Decimal::of(time) + ", \"do\": \"" + command + "\"");
}

void Tape::close() {
    write("}");
}

void Tape::add_float(const std::string& key, double value) {
    add(key, Decimal::of(value));
}

void Tape::add_int(const std::string& key, int value) {
    add_float(key, value + 0.0);
}

void Tape::add_bool(const std::string& key, bool value) {
    add(key, value ? "true" : "false");
}

void Tape::add_text(const std::string& key, const std::string& value) {
    add(key, Json::quoted(value));
}

void Tape::add_clip(const std::string& key, const std::shared_ptr<const Clip>& value) {
    add_text(key, value->write());
}

void Tape::add_point(const std::string& key, Vec3 value) {
    add(key, "[" + coordinates(value.x, value.y, value.z) + "]");
}

void Tape::add_rotation(const std::string& key, Quat value) {
    add(key, "[" + coordinates(value.x, value.y, value.z) + ", " + Decimal::of(value.w) + "]");
}

void Tape::add_points(const std::string& key, const Array<Vec3>& values) {
    add(key, "[");
    for (int i = 0; i < values.size(); i++)
        write((i > 0 ? ", [" : "[") + coordinates(values[i].x, values[i].y, values[i].z) + "]");
    write("]");
}

void Tape::add_phones(const std::string& key, const Array<Phone>& values) {
    add(key, "[");
    for (int i = 0; i < values.size(); i++) {
        const std::string span = Decimal::of(values[i].start) + ", " + Decimal::of(values[i].end);
        write((i > 0 ? ", [" : "[") + Json::quoted(values[i].symbol) + ", " + span + "]");
    }
    write("]");
}

void Tape::add_samples(const std::string& key, const Array<double>& values) {
    add(key, "[");
    for (int i = 0; i < values.size(); i++)
        write((i > 0 ? ", " : "") + Decimal::of(values[i]));
    write("]");
}

std::string Tape::coordinates(double x, double y, double z) {
    return Decimal::of(x) + ", " + Decimal::of(y) + ", " + Decimal::of(z);
}

void Tape::add(const std::string& key, const std::string& json) {
    write(", \"" + key + "\": " + json);
}

void Tape::write(const std::string& text) {
    for (const int code : detail::code_points(text))
        codes_.push(code);
}

}  // namespace mien
MIEN_EXACT_END
