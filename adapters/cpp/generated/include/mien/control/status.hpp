// Generated from mien/control/Status.hx. Do not edit.
#pragma once

namespace mien {

/// How a command ended. Unless it is Ok, the command changed nothing.
enum class Status {
    /// Done.
    Ok,
    /// A number is not finite, or lies outside its range.
    OutOfRange,
    /// Time cannot run backwards.
    TimeReversed,
    /// A name is not known.
    UnknownName,
    /// A required argument is missing.
    MissingArgument,
    /// An argument has the wrong kind or number of values.
    Malformed,
    /// A list is empty, or longer than its limit.
    WrongLength,
    /// A phone ends before it starts.
    OutOfOrder,
    /// This is not a snapshot, or it has been cut short or altered.
    Damaged,
    /// It was saved by a newer Mien.
    NewerVersion,
    /// No line is open to add this to. Call `begin` first for timings, or `listen` for audio.
    NotOpen,
    /// The snapshot needs a clip that this character has not been given. Add it first.
    MissingClip,
    /// A clip has no left and right step that walk forward, or that turn the way it is meant to.
    NoSteps,
};

}  // namespace mien
