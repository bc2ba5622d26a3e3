// Generated from mien/speech/SpeechController.hx. Do not edit.
#pragma once

#include "mien/control/controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/line_queue.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/outline.hpp"
#include "mien/speech/phone_map.hpp"
#include "mien/speech/playhead.hpp"
#include "mien/speech/speech_source.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/viseme.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Mixer;
class Piece;
class Utterance;

/// Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio
/// with the line, and report its clock to `sync`.
///
/// Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts the
/// lines from 1, in the order in which they were given.
class MIEN_CLASS_API SpeechController final : public Controller {
public:
    /// How widely the mouth moves. The lips still meet for p, b and m at any value.
    double articulation() const { return articulation_; }
    Status set_articulation(double value) {
        return detail::set_within<Status, double>(articulation_, value, 0, 1.5);
    }

    /// How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long.
    double latency() const { return latency_; }
    Status set_latency(double value) {
        return detail::set_within<Status, double>(latency_, value, -0.25, 1);
    }

    /// True from a line's start event until its end event.
    bool is_speaking() const { return is_speaking_; }

    /// Whether the line is held by `pause`.
    bool is_paused() const { return is_paused_; }

    /// Whether someone is speaking in the audio that it listens to.
    bool is_voiced() const { return is_voiced_; }

    /// The symbols of the latest line or piece that the map lacks, each once.
    const Array<std::string>& unknown_phones() const { return unknown_phones_; }
    Array<std::string>& unknown_phones() { return unknown_phones_; }

    /// The alphabet that the latest line or piece was read in.
    Alphabet alphabet() const { return alphabet_; }

    /// What the mouth shapes of the latest line or piece came from.
    SpeechSource source() const { return source_; }

    /// Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones.
    Status say(const Utterance& utterance);

    /// As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0. `language`
    /// is a code such as "en".
    Status say_text(std::string text, double seconds = 0.0, std::string language = "");

    /// Starts a line when those before it have ended, or now if there are none. Up to 30 may wait.
    Status queue(const Utterance& utterance);

    /// Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least.
    Status begin();

    /// Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any order,
    /// and one that is late delays nothing. Once the line has been stopped, they are dropped.
    Status append(const Utterance& utterance);

    /// Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs dry.
    /// A `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least.
    Status listen(int sample_rate, bool microphone = false);

    /// Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
    /// microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate nothing.
    Status hear(const Array<double>& samples);

    /// Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played.
    Status finish();

    /// Ends the line now, and those in the queue. The mouth is at rest within 0.2 s.
    Status stop();

    /// Holds the line where it is, with the mouth at rest, until `resume`.
    Status pause();

    /// Goes on from where `pause` held the line.
    Status resume();

    /// Moves to a place in the line. Past its end, the line ends.
    Status seek(double seconds);

    /// Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands still,
    /// and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
    Status sync(double seconds);

    /// Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A `glide`
    /// other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
    Status map_phone(std::string phone, Viseme viseme, std::string language = "", double strength = 1.0,
        Viseme glide = Viseme::Sil);

    /// Forgets every `map_phone`.
    Status reset_map();

    /// Seconds into the current line, or 0 when there is none.
    double position() const;

private:
    friend class ActController;
    friend class WordTimes;
    friend class Accents;
    friend class Moment;
    friend class Stresses;
    friend class BmlSpeech;
    friend class Dispatcher;
    friend class Snapshot;

    /// A line has begun.
    static constexpr int kStart = 0;

    /// A line has finished, been stopped, or given way to another.
    static constexpr int kEnd = 1;

    /// What was just given has phones that the map lacks. They show as a slack mouth: see `unknown_phones`.
    static constexpr int kUnknownPhone = 2;

    /// What was just given is in a script or a language with no spelling rules here, so its mouth is a guess.
    static constexpr int kGuess = 3;

    /// Someone has begun to speak in the audio that it listens to.
    static constexpr int kVoiceStart = 4;

    /// They have fallen silent.
    static constexpr int kVoiceEnd = 5;

    /// A stressed syllable sounds in the audio that it listens to.
    static constexpr int kStress = 6;

    /// What was just given has phones that outlast its `audio_seconds`, and they were cut.
    static constexpr int kOverrun = 7;

    /// What was just given has phones that are not in order of their starts, and they were sorted.
    static constexpr int kUnordered = 8;

    /// Seconds to change over to a new line or a new place in it, and to come to rest.
    static constexpr double kChangeSeconds = 0.07;
    static constexpr double kStopSeconds = 0.18;

    /// The playhead may jump by about a frame, and the mouth by this much, with no cross-fade.
    static constexpr double kUnnoticedJump = 0.05;

    /// A playhead this many seconds past the audio so far has run dry, and goes back when more comes.
    static constexpr double kUnderrun = 0.1;

    /// The most audio that a line keeps, in seconds. A microphone keeps none, and has no limit.
    static constexpr double kLongestAudio = 3600.0;

    double articulation_ = 1.0;
    double latency_ = 0.0;
    Array<std::string> unknown_phones_;
    PhoneMap map_;
    Track track_;
    Feed feed_;
    LineQueue waiting_;
    Playhead playhead_;
    double last_command_time_ = 0.0;
    double paused_at_ = 0.0;

    /// Of the line that was given last, for its script.
    Outline outline_;
    double sought_ = 0.0;

    /// When audio last came; how much had been heard before that moment; and how far it has been told in events.
    double hearing_time_ = Stage::kLongAgo;
    double heard_before_ = 0.0;
    double told_ = 0.0;

    /// The mouth as it was when the line last changed, which the new one fades from.
    Mouth held_;
    double held_time_ = Stage::kLongAgo;
    double fade_seconds_ = kChangeSeconds;
    mutable Mouth mouth_;
    Alphabet alphabet_ = Alphabet::Ipa;
    SpeechSource source_ = SpeechSource::Phones;
    int lines_ = 0;

    /// The latest `seek`'s line, until its script has followed, and its place.
    int sought_line_ = 0;
    bool is_speaking_ = false;
    bool is_paused_ = false;
    bool is_voiced_ = false;

    /// The number of the line that is playing.
    int current() const;

    /// The place in the line that is heard at `now`.
    double heard_at(double now) const;
    double duration() const;
    void play(const Piece& piece);
    void announce(const Piece& piece, int line);
    void begin_line();
    void end_lines(double seconds);
    void jump(double seconds);

    /// Keeps the mouth as it looks at `now`, to fade from.
    void hold_mouth(double now, double seconds);
    void hold(const Mouth& shown, double now, double seconds);
    void shape(double now) const;
    void shape_at(double at, double now) const;
    void tell_voice(bool voiced, double now);
    void tick(Stage& stage) override;

    /// The line reached its end at `passed`, just before the tick. The next takes over from that very moment.
    void run_out(double now, double passed);
    void apply(const Stage& stage, Mixer& mixer) const override;

    friend struct detail::Prefetcher;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
