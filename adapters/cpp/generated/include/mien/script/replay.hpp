// Generated from mien/script/Replay.hx. Do not edit.
#pragma once

#include "mien/control/status.hpp"
#include "mien/character.hpp"
#include "mien/pose/pose.hpp"
#include "mien/pose/skeleton.hpp"
#include "mien/script/record.hpp"
#include "mien/script/replay_model.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
///
/// The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key" VALUES`,
/// an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the self-check. `json
/// "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the SelfTest's report. After
/// `start_recording`, `stop_recording` logs a scenario. `revive` restores a snapshot of this moment, `markup IS_LENIENT
/// "text"` logs what a Script makes of it, and `readouts` logs the character's texts.
///
/// ReplayModel has the steps for an avatar.
class MIEN_CLASS_API Replay {
public:
    explicit Replay(const std::string& script);

    /// The latest frame: its time, the face channels, then each bone in the world.
    Array<double> values = Array<double>::zeros(1 + Pose::kChannelCount + 7 * Skeleton::kBoneCount);

    /// Plays on to the next frame and puts it in `values`. False when there are no more.
    bool next_frame();

    /// The refusals, events and snapshots so far, as the text of a Record.
    std::string log() const;

private:
    Record steps_;
    Record output_;
    Character character_;
    Record pending_;
    ReplayModel model_;
    int next_ = 0;

    Status play(std::string name, const Array<double>& numbers, const Array<std::string>& texts);
    Status restore(std::string text);
    void read_markup(std::string text, bool is_lenient);

    /// The texts that commands leave for the host.
    void log_readouts();
    void note(std::string key, std::string text);
    void refuse(std::string name, Status status);
    void log_events();
    void capture(const Pose& pose);
};

}  // namespace mien
MIEN_EXACT_END
