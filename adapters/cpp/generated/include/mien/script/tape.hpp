// Generated from mien/script/Tape.hx. Do not edit.
#pragma once

#include "mien/clips/clip.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Commands as the text of a scenario. While a character records, each controller has a tape, as it cannot reach the
/// character's. Commands to different controllers touch different state, so their order within a moment is free.
class MIEN_CLASS_API Tape {
public:
    /// Opens a scenario that starts from a snapshot, which needs the clips.
    void begin(double time, const std::string& snapshot, const Array<std::shared_ptr<const Clip>>& clips);

    /// Moves a controller's commands here.
    void take(Tape& other);

    /// Keeps all so far, as the whole of what happened through `time`. False if that would pass a limit.
    bool keep(double time);

    /// The scenario, as far as it was kept.
    std::string finish() const;

    /// Looks at the controller's `index`th setting, and says whether it has changed since the last look.
    bool is_new(int index, double value);
    void set_float(double time, const std::string& command, const std::string& key, double value);
    void set_int(double time, const std::string& command, const std::string& key, int value);
    void set_bool(double time, const std::string& command, const std::string& key, bool value);
    void open(double time, const std::string& command);
    void close();
    void add_float(const std::string& key, double value);
    void add_int(const std::string& key, int value);
    void add_bool(const std::string& key, bool value);
    void add_text(const std::string& key, const std::string& value);
    void add_clip(const std::string& key, const std::shared_ptr<const Clip>& value);
    void add_point(const std::string& key, Vec3 value);
    void add_rotation(const std::string& key, Quat value);
    void add_points(const std::string& key, const Array<Vec3>& values);
    void add_phones(const std::string& key, const Array<Phone>& values);
    void add_samples(const std::string& key, const Array<double>& values);

private:
    /// Under what `mien run` reads, with room for letters of several bytes.
    static constexpr int kMostCharacters = 30000000;
    static constexpr double kLongestSeconds = 14400.0;

    Array<int> codes_;

    /// The controller's settings when they were last looked at.
    Array<double> settings_;
    double start_ = 0.0;
    double end_ = 0.0;
    int kept_ = 0;
    int first_command_ = 0;

    static std::string coordinates(double x, double y, double z);

    void add(const std::string& key, const std::string& json);
    void write(const std::string& text);
};

}  // namespace mien
MIEN_EXACT_END
