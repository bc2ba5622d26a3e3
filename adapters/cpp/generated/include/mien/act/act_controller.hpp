// Generated from mien/act/ActController.hx. Do not edit.
#pragma once

#include "mien/act/brows.hpp"
#include "mien/act/director.hpp"
#include "mien/act/spots.hpp"
#include "mien/act/take.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/status.hpp"
#include "mien/markup/lexicon.hpp"
#include "mien/markup/problem.hpp"
#include "mien/math/vec3.hpp"
#include "mien/speech/phone.hpp"
#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

class Repertoire;
class BehaviourController;
class ConfidenceController;
class WalkController;
class ClipsController;
class Stage;
class EmotionController;
class FaceController;
class GazeController;
class GestureController;
class PointController;
class Script;
class Mixer;
class SpeechController;

/// Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
///
/// It keeps the places and the pronunciations that markup may name. When it refuses a command, `problem` says why.
class MIEN_CLASS_API ActController final : public Controller {
public:
    /// Whether bad tags are dropped instead of refused, as suits a language model's output.
    bool lenient() const { return lenient_; }
    void set_lenient(bool value) { lenient_ = value; }

    /// True while a line that has a script plays.
    bool is_performing() const { return is_performing_; }

    /// Seconds into that line, as it is heard.
    double position() const { return position_; }

    /// The markup that `prepare` left.
    const std::string& prepared() const { return prepared_; }

    /// Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience.
    Status place(std::string name, Vec3 point);

    /// Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from the
    /// day `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day.
    Status pronounce(std::string written, std::string spoken, std::string context = "", std::string since = "");

    /// Adds the pronunciations of a lexicon file, given its contents.
    Status load_lexicon(std::string text);

    /// Forgets every pronunciation, and returns to the root context.
    Status reset_lexicon();

    /// Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest revisions.
    Status use_context(std::string name = "", std::string date = "");

    /// The name of the mark tag that an event's value stands for; or "" once a later line has taken its place.
    std::string mark_name(int value) const;

    /// The name of the latest mark tag that was reached.
    std::string latest_mark() const;

    /// The place and cause of its latest command's refusal, or of the first tag that was dropped; or "".
    std::string problem() const;

    /// The line of the text that the problem is in, counted from 1; or 0.
    int problem_line() const;

    /// Its column, in characters.
    int problem_column() const;

private:
    friend class ActInvariants;
    friend class BehaviourController;
    friend class ConfidenceController;
    friend class Moment;
    friend class Stresses;
    friend class BmlInvariants;
    friend class BmlPlayer;
    friend class BmlReader;
    friend class Character;
    friend class Dispatcher;
    friend class Snapshot;

    /// A word has begun. The value is its index in the script's words.
    static constexpr int kWord = 0;

    /// A mark tag has been reached. `mark_name` gives its name from the value.
    static constexpr int kMark = 1;

    /// The seconds that a tag lasts when nothing says how long.
    static constexpr double kExpressionSeconds = 2.0;
    static constexpr double kGazeSeconds = 1.2;
    static constexpr double kBrowsSeconds = 0.5;

    double position_ = 0.0;
    std::string prepared_;

    /// Those of lines that are over give their places to new ones.
    Array<Take> takes_;
    detail::Rare<Spots> spots_;
    detail::Rare<Lexicon> lexicon_;
    std::string context_;
    Director director_;
    Brows brows_;
    mutable detail::Rare<Problem> refusal_;

    /// Counts the scripts that have begun to play.
    int serial_ = 0;
    int playing_ = 0;

    /// The latest line that has a script; how many marks all scripts have had; and the latest to be reached.
    int last_line_ = 0;
    int mark_count_ = 0;
    int reached_mark_ = -1;
    int day_ = Lexicon::kLatest;
    bool lenient_ = false;
    bool is_performing_ = false;

    /// Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
    /// tone of its emotion. Preparing that again changes nothing.
    Status prepare(const FaceController& face, const EmotionController& emotion, const ClipsController& clips,
        const ConfidenceController& confidence, std::string text);

    /// Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
    /// voice or aligner. With none, the times are estimated.
    Status perform(const SpeechController& speech, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk, BehaviourController& behaviour, std::string text,
        const Array<Phone>& words);

    /// Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
    /// `language` is a code such as "en".
    Status say(SpeechController& speech, FaceController& face, const EmotionController& emotion, ClipsController& clips,
        WalkController& walk, BehaviourController& behaviour, const ConfidenceController& confidence, std::string text,
        double seconds = 0.0, std::string language = "");

    /// The playing line's script. Read it only while `is_performing`.
    const Script& script() const;
    void make_room();
    Status refuse(Status status, std::string cause) const;
    Status learn(const Lexicon& more);

    /// Reads markup, checks its names, and applies the lexicon.
    Status read(std::string text, Script& given, const Repertoire& repertoire) const;
    Status voice(Script& given, const EmotionController& emotion, const ConfidenceController& confidence) const;

    /// Puts a take whose words are timed on the line that was given last.
    void begin(Take take, const SpeechController& speech, FaceController& face, const EmotionController& emotion,
        ClipsController& clips, WalkController& walk, BehaviourController& behaviour);
    int take_of(int line) const;
    void locate_line(const SpeechController& speech);
    void direct(const Stage& stage, SpeechController& speech, FaceController& face, EmotionController& emotion,
        ClipsController& clips, WalkController& walk, const BehaviourController& behaviour, GazeController& gaze,
        GestureController& gesture, PointController& point);

    /// The character's time for what is that far ahead in a line which has `limit` seconds left.
    double moment(double ahead, double limit) const;
    void fire(int index, int due, double at, double limit, Vec3 place, FaceController& face, EmotionController& emotion,
        ClipsController& clips, WalkController& walk, GazeController& gaze, GestureController& gesture,
        PointController& point);
    void tick(Stage& stage) override;
    double visibility(const Stage& stage) const override;
    void apply(const Stage& stage, Mixer& mixer) const override;

    // Copies of Controller's, in which no call is virtual.
    friend class Character;
    void step(Stage& stage);
    void mix(const Stage& stage, Mixer& mixer) const;
};

}  // namespace mien
MIEN_EXACT_END
