// libFuzzer's way into each parser of the core. The variable MIEN_FUZZ names one; core.py has its seeds.
// What a parser accepts is then used, since a value that slips through does its harm later.
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <random>
#include <string>

#include "../invariants.hpp"
#include "mien/markup/xml_tokens.hpp"
#include "mien/script/json.hpp"
#include "mien/script/number_text.hpp"
#include "mien/script/record_text.hpp"

using namespace mien;
using Text = const std::string&;

namespace {

Character actor() {
    static const Character made = [] {
        Character character(1);
        character.act.place("chart", {-1, 1.5, 1});
        character.act.place("door", {2, 1.4, 2});
        return character;
    }();
    return made;
}

void play_frames(Character& character, void (*check)(const Pose&)) {
    for (double seconds : {0.0, 0.01, 0.3, 0.7, 1.5})
        check_frame(character, seconds, check);
}

// Restoring takes longer than all the rest, so it is tried on the first input and then on every fourth.
void play(Character& character) {
    static int played = 0;
    if (played++ % 4 == 0)
        check_snapshot(character);
    play_frames(character, check_pose);
}

// Splits off the first line, for a target that takes two texts.
std::pair<std::string, std::string> head_and_rest(Text text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    return {text.substr(0, end), text.substr(end)};
}

void json(Text text) { Json().read(text); }

void command(Text text) {
    Character character = actor();
    for (std::string rest = text; !rest.empty(); rest.erase(0, 1)) {
        const auto parts = head_and_rest(rest);
        JsonCommand(parts.first).run(character);
        character.advance(0.1);
        rest = parts.second;
    }
    play(character);
}

// The checksum is made anew, or no mutation would get past it.
bool restore(Character& character, Text text) {
    Record record;
    character.restore(text);
    return RecordText::parse(text, record) && character.restore(RecordText::seal(record)) == Status::Ok;
}

void snapshot(Text text) {
    Character character;
    restore(character, text);
}

void forged_state(Text text) {
    Character character;
    if (!restore(character, text))
        return;
    play_frames(character, check_finite);
    character.say("<wave/>Hi <point at='left'/>there <clip name='hands_on_hips'/>");
    character.realize("<bml id='b'><head id='h' lexeme='NOD'/><speech id='s'><text>Yes</text></speech></bml>");
    character.walk.to({1, 0, 1});
    play_frames(character, check_finite);
}

// Each line is the name of a shape, or of a node whose parent its first byte picks.
Avatar avatar_of(Text text) {
    Avatar avatar;
    for (std::string rest = text; !rest.empty(); rest.erase(0, 1)) {
        const auto [line, more] = head_and_rest(rest);
        const int back = line.empty() ? 0 : line[0] - '0';
        const double side = line.find("eft") == std::string::npos ? -0.1 : 0.1;
        const double up = line.find("Leg") == std::string::npos && line.find("Foot") == std::string::npos ? 0.2 : -0.4;
        if (back > 0)
            avatar.add_node(line.substr(1), avatar.node_names.size() - back, {side, up, 0}, {0, 0, 0, 1}, {1, 1, 1},
                            true);
        else
            avatar.add_shape(line.substr(line.empty() ? 0 : 1));
        rest = more;
    }
    return avatar;
}

void rig(Text text) {
    const std::size_t brace = std::min(text.find('{'), text.size());
    const Avatar avatar = avatar_of(text.substr(0, brace));
    RigMap map = Binder::bind(avatar);
    if (brace < text.size())
        map.read(text.substr(brace));
    map.write();
    const Rig made(avatar, map);
    Character character = actor();
    if (character.fit(made) != Status::Ok)
        return;
    character.say("<wave/>Hi <walk to='door'/>");
    character.advance(0.6);
    check_snapshot(character);
    RigPose pose(made);
    made.apply(character.pose(), pose);
    for (const auto* values : {&pose.transforms, &pose.weights}) {
        for (double value : *values)
            require(std::isfinite(value), "an avatar's pose is finite");
    }
}

void utterance(Text text) {
    const UtteranceFile file(text);
    Character character = actor();
    if (file.problem().empty() && character.speech.say(file.utterance) == Status::Ok) {
        character.perform(file.markup(), file.spoken);
        play(character);
    }
}

void clip(Text text) {
    const auto read = Clip::read(text);
    if (!read->problem().empty())
        return;
    require(Clip::read(read->write())->hash() == read->hash(), "a clip that is written reads back the same");
    Character character = actor();
    character.clips.add("clip", read);
    character.clips.play("clip");
    character.walk_with("clip");
    character.walk.to({1, 0, 2});
    play(character);
}

void markup(Text text) {
    Character character = actor();
    character.act.set_lenient(text.size() % 2 == 1);
    if (character.prepare(text) != Status::Ok)
        return;
    const std::string prepared = character.act.prepared();
    require(character.prepare(prepared) == Status::Ok, "prepared markup can be read");
    require(character.act.prepared() == prepared, "preparing twice changes nothing");
    character.say(text);
    play(character);
}

void xml(Text text) {
    XmlTokens tokens(text);
    XmlToken token = XmlToken::Text;
    for (std::size_t count = 0; token != XmlToken::End; count++) {
        require(count <= text.size(), "each token takes some text");
        token = tokens.next();
        if (token == XmlToken::Fault && tokens.may_be_prose())
            tokens.take_as_text();
    }
}

void lexicon(Text text) {
    Character character = actor();
    if (character.act.load_lexicon(text) == Status::Ok) {
        character.act.use_context("gov.navy", "2005-06-30");
        character.prepare("Dr. Who of the RAAF's <context name='gov'>RAAF</context>");
    }
}

void bml(Text text) {
    Character character = actor();
    character.bml.read(text);
    if (character.realize(text) == Status::Ok)
        play(character);
    character.bml.collect();
}

void spelling(Text text) {
    const auto [language, words] = head_and_rest(text);
    Character character = actor();
    if (character.speech.say_text(words, 0, language) == Status::Ok)
        play(character);
}

void number(Text text) {
    for (double value : {NumberText::parse(text, 0), NumberText::parse_decimal(text, 0)}) {
        if (std::isfinite(value))
            require(NumberText::parse(NumberText::format(value), 0.5) == value, "a number reads back the same");
    }
}

const std::map<std::string, void (*)(Text)> kTargets = {
    {"json", json}, {"command", command}, {"snapshot", snapshot}, {"forged_state", forged_state},
    {"rig", rig}, {"utterance", utterance}, {"clip", clip}, {"markup", markup}, {"xml", xml},
    {"lexicon", lexicon}, {"bml", bml}, {"spelling", spelling}, {"number", number},
};

const char* const kAwkwardNumbers[] = {"0", "-1", "1", "2", "0.5", "1e-320", "1e-9", "1e6", "1e300", "-1e300", "1e999",
                                       "nan", "inf", "255", "14400", "2147483647", "-2147483648", "4294967296"};

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// Changing bytes seldom turns one number into an awkward other, so a third of the mutations do that.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
    if (digit == std::string::npos || random() % 3 != 0)
        return LLVMFuzzerMutate(data, size, room);
    const char* inside = "0123456789abcdefxp.-";
    const std::size_t start = text.find_last_not_of(inside, digit) + 1;
    const std::size_t end = std::min(text.find_first_not_of(inside, digit), size);
    text.replace(start, end - start, kAwkwardNumbers[random() % std::size(kAwkwardNumbers)]);
    return text.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto target = kTargets.at(std::getenv("MIEN_FUZZ"));
    target(std::string(data, data + size));
    return 0;
}
