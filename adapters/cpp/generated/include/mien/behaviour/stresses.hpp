// Generated from mien/behaviour/Stresses.hx. Do not edit.
#pragma once

#include "mien/behaviour/stress.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class ActController;
class Moment;
class SpeechController;

/// A timed line's stressed syllables, in order: its script's, or else those given for it, or else its long vowels.
class MIEN_CLASS_API Stresses {
public:
    /// Keeps the marked phones for the latest line, and forgets those of lines that are over.
    void add(const SpeechController& speech, const Array<Phone>& phones);

    /// Whether the playing line was given any, or none on purpose.
    bool covers(const SpeechController& speech) const;

    /// Whether they are known ahead, as those of audio are not.
    bool are_timed(const Moment& moment, const SpeechController& speech) const;
    int count(const Moment& moment, const ActController& act, const SpeechController& speech) const;
    Stress at(int i, const Moment& moment, const ActController& act, const SpeechController& speech) const;

    /// As IPA, SAMPA and ARPAbet mark a main stress.
    static bool is_marked(const std::string& symbol);

private:
    friend class BehaviourInvariants;
    friend class Snapshot;

    /// The lines that were given stresses, and how many each has in `given`.
    Array<int> lines_;
    Array<int> counts_;
    Array<Stress> given_;

    int given_for(int line) const;

    /// Of a phrase's new words, the last takes the main accent.
    static Stress of_word(const ActController& act, int i);

    /// A vowel counts with the one that it glides on to, and a weak one hardly at all.
    static Stress of_sound(const SpeechController& speech, int i);

    /// An accent lands early in its vowel.
    static double onset(double start, double end);
    static double weigh(double seconds);
};

}  // namespace mien
MIEN_EXACT_END
