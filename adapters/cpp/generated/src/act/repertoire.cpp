// Generated from mien/act/Repertoire.hx. Do not edit.
#include "mien/act/repertoire.hpp"

#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/names.hpp"
#include "mien/markup/lexicon.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/mark_tags.hpp"
#include "mien/markup/problem.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/writing.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

Repertoire::Repertoire(const FaceController& face, const EmotionController& emotion, const ClipsController& clips)
    : expressions_(face.expressions()), emotions_(emotion.emotions()), clip_names_(clips.names()) {}

Array<std::string> Repertoire::gestures() {
    Array<std::string> names = Words::split(MarkTags::kMoves);
    for (const std::string& shape : shapes())
        names.push(shape);
    return names;
}

Array<std::string> Repertoire::shapes() {
    Array<std::string> items;
    for (const std::string name : Names::kHandShape)
        items.push(name);
    return items;
}

Array<std::string> Repertoire::tracks() {
    Array<std::string> items;
    for (const std::string name : Names::kClipTrack)
        items.push(name);
    return items;
}

int Repertoire::index_in(const Array<std::string>& names, const std::string& name) {
    Array<std::string> folded;
    for (const std::string& each : names)
        folded.push(Writing::folded(each));
    return folded.index_of(Writing::folded(name));
}

void Repertoire::check_value(Script& script, const Spots& spots, const Lexicon& lexicon, Problem& problem) const {
    Array<bool> are_known;
    for (const Mark& mark : script.marks) {
        const int before = problem.count();
        judge(mark, spots, lexicon, problem);
        are_known.push(problem.count() == before);
    }
    script.keep_marks(are_known);
}

void Repertoire::judge(const Mark& mark, const Spots& spots, const Lexicon& lexicon, Problem& problem) const {
    switch (mark.kind) {
        case MarkKind::Expression: expect(mark, "expression", expressions_, problem); break;
        case MarkKind::Emotion: expect(mark, "emotion", emotions_, problem); break;
        case MarkKind::Gesture:
            if (index_in(gestures(), mark.name) < 0)
                expect(mark, "gesture", gestures(), problem);
            break;
        case MarkKind::Shape:
            if (index_in(shapes(), mark.name) < 0)
                expect(mark, "shape", shapes(), problem);
            break;
        case MarkKind::Clip:
            expect(mark, "clip", clip_names_, problem);
            if (mark.part != "" && index_in(tracks(), mark.part) < 0)
                problem.add_unknown(mark.line, mark.column, "track", mark.part, tracks());
            break;
        case MarkKind::Signal: case MarkKind::Brows: break;
        case MarkKind::Context:
            if (mark.name != "")
                expect(mark, "context", lexicon.contexts, problem);
            break;
        default:
            if (!spots.find(mark).is_known())
                spots.explain(mark, problem);
            break;
    }
}

void Repertoire::expect(const Mark& mark, std::string what, const Array<std::string>& known, Problem& problem) {
    if (!known.contains(mark.name))
        problem.add_unknown(mark.line, mark.column, what, mark.name, known);
}

}  // namespace mien
MIEN_EXACT_END
