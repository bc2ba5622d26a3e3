// Generated from mien/rig/FaceFinder.hx. Do not edit.
#include "mien/rig/face_finder.hpp"

#include "mien/names.hpp"
#include "mien/pose/pose.hpp"
#include "mien/rig/avatar.hpp"
#include "mien/rig/vocabulary.hpp"
#include "mien/rig/words.hpp"
#include "mien/script/number_text.hpp"

MIEN_EXACT_BEGIN
namespace mien {

FaceFinder::FaceFinder(const Avatar& avatar) {
    Array<std::string> noise = Words::split(Vocabulary::kNoise);
    for (const std::string& name : avatar.shape_names) {
        Words words = Words(name);
        Words scope = Words(words.scope());

        // Older VRoid models have a serial number in front of `Fcl`.
        const int start = words.all.contains("fcl") ? words.all.index_of("fcl") : 0;
        keys_.push(words.joined(noise, start));
        of_eyes_.push(scope.all.contains("eye") || scope.all.contains("eyes"));
        scopes_.push(words.scope());
    }

    // A shape for one side is better than a shape for both, whichever family it is from.
    for (int pass = 0; pass < 2; pass++) {
        match_arkit(avatar, pass == 1);
        for (int family = 0; family < Vocabulary::kFamilyCount; family++)
            match_family(avatar, family, pass == 1);
    }
    const bool has_own_looks = !(has(Channel::MouthSmileLeft) && has(Channel::BrowDownLeft));
    if (!has_own_looks)
        expressions.clear();
    const bool shows_emotions = expressions.size() > 0;
    find_own_expressions(avatar);
    choose_speech();
    find_stand_ins(shows_emotions);
    keys_.shrink();
    of_eyes_.shrink();
    scopes_.shrink();
}

bool FaceFinder::has(Channel channel) const {
    return is_in(links, Names::kChannel[static_cast<int>(channel)]);
}

bool FaceFinder::is_in(const Array<Link>& list, const std::string& ours) {
    for (const Link& link : list) {
        if (link.ours == ours)
            return true;
    }
    return false;
}

void FaceFinder::match_arkit(const Avatar& avatar, bool is_for_both_sides) {
    Array<std::string> sides = Words::split(std::string(kSides) + " 001 002 003");
    Array<Words> ours;
    for (int channel = 0; channel < static_cast<int>(Channel::VisemeSil) + 0; channel++)
        ours.push(Words(Names::kChannel[channel]));
    Array<std::string> stems;
    for (const Words& words : ours)
        stems.push(words.joined(sides));
    Array<Link> taken = links.copy();
    for (int shape = 0; shape < keys_.size(); shape++) {
        Words words = Words(avatar.shape_names[shape]);
        int first = 0;
        while (first < words.all.size() && !stems.contains(words.joined(sides, first)))
            first++;
        const std::string stem = words.joined(sides, first);

        // `mouthLeft` and `jawLeft` are too short to trust behind a prefix, or without their side.
        const bool is_vague = stem == "mouth" || stem == "jaw";
        if (stem == "" || (is_vague && (words.side() == ""
                || (first > 0 && keys_[shape] != words.joined(Array<std::string>{}, first))))) {
            continue;
        }
        for (int channel = 0; channel < ours.size(); channel++) {
            const bool is_for_both = words.side() == "" && ours[channel].side() != "";
            const bool fits = is_for_both || ours[channel].side() == "" || ours[channel].side() == words.side();
            if (stems[channel] == stem && fits && is_for_both == is_for_both_sides
                    && !is_in(taken, Names::kChannel[channel])) {
                add(links, avatar, Names::kChannel[channel], shape, is_for_both ? 0.5 : 1.0);
            }
        }
    }
}

void FaceFinder::match_family(const Avatar& avatar, int family, bool is_for_both_sides) {
    // Bare numbers are SAPI's visemes only if there are exactly its 22.
    if (family == Vocabulary::kSapi && (!keys_.contains("21") || !keys_.contains("1") || keys_.contains("22")))
        return;
    Array<Link> taken = links.copy();
    Array<Link> shown = expressions.copy();
    for (const std::string& entry : Words::split(Vocabulary::family(family))) {
        Array<std::string> parts = Words::split(entry, '=');
        Array<std::string> sources = Words::split(parts[1], '+');
        for (int shape = 0; shape < keys_.size(); shape++) {
            const bool is_vrm = scopes_[shape] == "vrm:";
            if (keys_[shape] != parts[0] || is_vrm != (family == Vocabulary::kVrm)
                    || (sources.size() > 1) != is_for_both_sides) {
                continue;
            }
            Array<std::string> emotion = Words::split(sources[0], '@');
            if (emotion.size() > 1 && !is_in(shown, emotion[1]))
                add(expressions, avatar, emotion[1], shape, 1.0);
            for (const std::string& source : sources) {
                const bool is_viseme = Names::kChannel.index_of(source) >= static_cast<int>(Channel::VisemeSil) + 0;
                if (emotion.size() == 1 && !is_in(taken, source) && !(is_viseme && of_eyes_[shape]))
                    add(links, avatar, source, shape, 1.0 / sources.size());
            }
        }
    }
}

void FaceFinder::add(Array<Link>& list, const Avatar& avatar, std::string ours, int shape, double weight) const {
    for (const Link& link : list) {
        const int other = avatar.shape_names.index_of(link.theirs);
        if (link.ours == ours && scopes_[other] == scopes_[shape] && keys_[other] == keys_[shape])
            return;
    }
    list.push(Link{ours, avatar.shape_names[shape], weight});
}

void FaceFinder::find_own_expressions(const Avatar& avatar) {
    Array<std::string> presets = Words::split(Vocabulary::family(Vocabulary::kVrm));
    Array<std::string> of_ours;
    for (const std::string& entry : presets) {
        if (Words::split(entry, '@').size() == 1)
            of_ours.push(Words::split(entry, '=')[0]);
    }
    for (int shape = 0; shape < keys_.size(); shape++) {
        const std::string name = avatar.shape_names[shape];
        Words words = Words(name);
        bool is_used = false;
        for (const Link& link : links)
            is_used = is_used || link.theirs == name;
        const bool is_custom = scopes_[shape] == "vrm:" && !is_used && !of_ours.contains(keys_[shape])
            && keys_[shape] != "neutral";
        if (is_custom || (words.all.size() > 1 && words.all[0] == "fe"))
            expressions.push(Link{words.unscoped(), name, 1.0});
    }
}

void FaceFinder::choose_speech() {
    int visemes = 0;
    for (int channel = static_cast<int>(Channel::VisemePP) + 0; channel < Pose::kChannelCount; channel++)
        visemes += has(static_cast<Channel>(channel)) ? 1 : 0;
    const bool speaks_arkit = has(Channel::JawOpen)
        && (visemes < 3 || (has(Channel::MouthClose) && has(Channel::MouthPucker)));
    if (visemes >= kRichInVisemes || (!speaks_arkit && (has(Channel::VisemeAa) || visemes >= 3)))
        speech_ = "visemes";
    else if (speaks_arkit)
        speech_ = "arkit";
}

void FaceFinder::find_stand_ins(bool shows_emotions) {
    for (const std::string& entry : Words::split(Vocabulary::kStandIns)) {
        Array<std::string> parts = Words::split(entry, '=');
        const bool is_viseme = Names::kChannel.index_of(parts[0]) >= static_cast<int>(Channel::VisemeSil) + 0;

        // Only speech through ARKit, and expressions with no shapes of their own, need the other channels.
        const bool is_needed = is_viseme ? speech_ == "visemes" : speech_ == "arkit" || !shows_emotions;
        if (!is_needed || is_in(links, parts[0]) || (parts[0] == "mouthClose" && speech_ != "arkit"))
            continue;
        for (const std::string& option : Words::split(parts[1], '+')) {
            Array<std::string> source = Words::split(option, '*');
            if (!is_in(stand_ins, parts[0]))
                borrow(parts[0], source[0], NumberText::parse(source[1], 0.0));
        }
    }
}

void FaceFinder::borrow(std::string ours, std::string source, double weight) {
    for (const Link& link : links) {
        if (link.ours == source)
            stand_ins.push(Link{ours, link.theirs, weight * link.weight});
    }
}

}  // namespace mien
MIEN_EXACT_END
