// Generated from mien/bml/BmlPostures.hx. Do not edit.
#include "mien/bml/bml_postures.hpp"

#include "mien/bml/bml_attributes.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_document.hpp"
#include "mien/bml/bml_element.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/control/stage.hpp"
#include "mien/control/status.hpp"
#include "mien/markup/problem.hpp"
#include "mien/rig/words.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void BmlPostures::read_posture(BmlBehaviour& behaviour, const BmlDocument& document, ClipsController& clips) {
    behaviour.add_envelope("ready", 0.7, 2.0, 0.7, 0.1);
    behaviour.loops = true;
    BmlAttributes::expect(behaviour, document.elements[behaviour.element], "");
    put(behaviour, 0, kAny);
    for (const int index : document.children(behaviour.element)) {
        const BmlElement& child = document.elements[index];
        if (child.name != "stance" && child.name != "pose") {
            BmlAttributes::leave_out(behaviour, child);
            continue;
        }
        const bool is_stance = child.name == "stance";
        BmlAttributes::expect(behaviour, child, is_stance ? "type" : "part lexeme");
        const int part = is_stance ? 0 : BmlAttributes::choice(behaviour, child, "part", Words::split(kParts), 0);
        const std::string given = child.value(is_stance ? "type" : "lexeme", "");
        Array<std::string> names = clips.names();
        const int known = BmlAttributes::find(given, names);
        const bool is_akimbo = BmlAttributes::find(given, Array<std::string>{"ARMS_AKIMBO"}) == 0;
        const int named = known < 0 && is_akimbo ? names.index_of("hands_on_hips") : known;
        if (named >= 0)
            put(behaviour, kPartTracks[part], clips.index_of(names[named]));
        else if (BmlAttributes::find(given, Words::split(kNeutrals)) >= 0)
            put(behaviour, kPartTracks[part], kNeutral);
        else
            behaviour.fail(BmlWarning::kCreation, child,
                Problem::quote(given) + " needs a clip or a pose of that name");
    }
}

void BmlPostures::read_clip(BmlBehaviour& behaviour, const BmlElement& element, std::string name,
        ClipsController& clips) {
    const int clip = clips.index_of(name);
    const double length = clips.length_of(clip) > 0.0 ? detail::minimum(clips.length_of(clip), 3600.0) : 3.0;
    const double fade = detail::minimum(0.3, 0.25 * length);
    const double half = 0.5 * length - fade;
    behaviour.kind = BmlKind::Clips;
    behaviour.add_sync("ready", 0.25 * fade, fade);
    behaviour.add_sync("strokeStart", 0.0, 0.0);
    behaviour.add_sync("stroke", 0.25 * half, half);
    behaviour.add_sync("strokeEnd", 0.25 * half, half);
    behaviour.add_sync("relax", 0.0, 0.0);
    behaviour.add_sync("end", 0.25 * fade, fade);
    put(behaviour, kModeTracks[BmlAttributes::choice(behaviour, element, "mode", Words::split(kModes), 0)], clip);
    BmlAttributes::expect(behaviour, element, "lexeme mode");
}

void BmlPostures::put(BmlBehaviour& behaviour, int tracks, int clip) {
    while (behaviour.clips.size() < kTracks.size())
        behaviour.clips.push(kAny);
    for (int track = 0; track < kTracks.size(); track++) {
        if ((detail::shift_right(tracks, track) & 1) == 1)
            behaviour.clips[track] = clip;
    }
}

void BmlPostures::open() {
    while (shown_.size() < kTracks.size()) {
        shown_.push(kNeutral);
        ranks_.push(0.0);
    }
}

void BmlPostures::assume(const Array<BmlBlock>& blocks, double fade, ClipsController& clips) {
    const int end = shown_.size();
    for (int track = 0; track < end; track++) {
        int clip = kNeutral;
        double rank = -1e300;
        bool loops = true;
        double seconds = 0.0;
        for (const BmlBlock& block : blocks) {
            for (const BmlBehaviour& behaviour : block.behaviours) {
                const double own = behaviour.start() - (behaviour.is_shift ? Stage::kLongestLife : 0.0);
                if (behaviour.kind == BmlKind::Clips && behaviour.is_held() && behaviour.clips[track] != kAny
                        && own >= rank) {
                    clip = behaviour.clips[track];
                    rank = own;
                    loops = behaviour.loops;
                    seconds = detail::maximum(behaviour.end() - behaviour.start(), Stage::kTick);
                }
            }
        }
        if (clip >= 0 && (clip != shown_[track] || (!loops && rank != ranks_[track])))
            clips.start(clip, kTracks[track], loops, loops ? 1.0 : clips.length_of(clip) / seconds, 1.0, fade, false);
        else if (clip != shown_[track])
            clips.stop_track(kTracks[track], detail::minimum(fade, 10.0));
        shown_[track] = clip;
        ranks_[track] = rank;
    }
}

}  // namespace mien
MIEN_EXACT_END
