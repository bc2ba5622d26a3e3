// Generated from mien/generated/Snapshot.hx. Do not edit.
#include "mien/snapshot.hpp"

#include "mien/act/act_controller.hpp"
#include "mien/act/act_invariants.hpp"
#include "mien/act/brows.hpp"
#include "mien/act/deed.hpp"
#include "mien/act/director.hpp"
#include "mien/act/spot.hpp"
#include "mien/act/spots.hpp"
#include "mien/act/take.hpp"
#include "mien/audio/bands.hpp"
#include "mien/audio/frames.hpp"
#include "mien/audio/levels.hpp"
#include "mien/audio/network.hpp"
#include "mien/audio/shaper.hpp"
#include "mien/behaviour/accents.hpp"
#include "mien/behaviour/attention.hpp"
#include "mien/behaviour/aversion.hpp"
#include "mien/behaviour/behaviour_controller.hpp"
#include "mien/behaviour/behaviour_invariants.hpp"
#include "mien/behaviour/breath.hpp"
#include "mien/behaviour/confidence_controller.hpp"
#include "mien/behaviour/cues.hpp"
#include "mien/behaviour/delivery.hpp"
#include "mien/behaviour/feedback.hpp"
#include "mien/behaviour/history.hpp"
#include "mien/behaviour/interests.hpp"
#include "mien/behaviour/moment.hpp"
#include "mien/behaviour/role.hpp"
#include "mien/behaviour/stress.hpp"
#include "mien/behaviour/stresses.hpp"
#include "mien/bml/bml_behaviour.hpp"
#include "mien/bml/bml_block.hpp"
#include "mien/bml/bml_controller.hpp"
#include "mien/bml/bml_feedback.hpp"
#include "mien/bml/bml_invariants.hpp"
#include "mien/bml/bml_kind.hpp"
#include "mien/bml/bml_message.hpp"
#include "mien/bml/bml_plan.hpp"
#include "mien/bml/bml_player.hpp"
#include "mien/bml/bml_postures.hpp"
#include "mien/bml/bml_span.hpp"
#include "mien/bml/bml_voice.hpp"
#include "mien/bml/bml_warning.hpp"
#include "mien/body/arc.hpp"
#include "mien/body/body_invariants.hpp"
#include "mien/body/carriage.hpp"
#include "mien/body/climb.hpp"
#include "mien/body/flight.hpp"
#include "mien/body/foot.hpp"
#include "mien/body/footing.hpp"
#include "mien/body/gait.hpp"
#include "mien/body/ground.hpp"
#include "mien/body/height_grid.hpp"
#include "mien/body/host_controller.hpp"
#include "mien/body/idle_controller.hpp"
#include "mien/body/loan.hpp"
#include "mien/body/mover.hpp"
#include "mien/body/neighbours.hpp"
#include "mien/body/obstacle.hpp"
#include "mien/body/patch.hpp"
#include "mien/body/pathfinder.hpp"
#include "mien/body/pilot.hpp"
#include "mien/body/probes.hpp"
#include "mien/body/pursuit.hpp"
#include "mien/body/route.hpp"
#include "mien/body/steering.hpp"
#include "mien/body/walk_controller.hpp"
#include "mien/clips/clip.hpp"
#include "mien/clips/clips_controller.hpp"
#include "mien/clips/clips_invariants.hpp"
#include "mien/clips/deck.hpp"
#include "mien/clips/lanes.hpp"
#include "mien/clips/playing.hpp"
#include "mien/control/control_invariants.hpp"
#include "mien/control/controller.hpp"
#include "mien/control/event_queue.hpp"
#include "mien/control/lod_controller.hpp"
#include "mien/control/manner.hpp"
#include "mien/control/signal.hpp"
#include "mien/control/stage.hpp"
#include "mien/emotion/emotion_controller.hpp"
#include "mien/emotion/emotion_invariants.hpp"
#include "mien/emotion/posture.hpp"
#include "mien/face/blink_controller.hpp"
#include "mien/face/face_controller.hpp"
#include "mien/face/face_invariants.hpp"
#include "mien/face/feelings.hpp"
#include "mien/face/ingredient.hpp"
#include "mien/face/lid.hpp"
#include "mien/face/look.hpp"
#include "mien/face/mood_face.hpp"
#include "mien/gaze/angles.hpp"
#include "mien/gaze/gaze_controller.hpp"
#include "mien/gaze/gaze_reach.hpp"
#include "mien/gaze/head_turn.hpp"
#include "mien/gaze/saccade.hpp"
#include "mien/gaze/target.hpp"
#include "mien/values.hpp"
#include "mien/gesture/fingers.hpp"
#include "mien/gesture/gesture_arm.hpp"
#include "mien/gesture/gesture_controller.hpp"
#include "mien/gesture/gesture_invariants.hpp"
#include "mien/gesture/gesture_phase.hpp"
#include "mien/gesture/gesture_plan.hpp"
#include "mien/gesture/gesture_track.hpp"
#include "mien/gesture/glide.hpp"
#include "mien/gesture/hand.hpp"
#include "mien/gesture/hand_shape.hpp"
#include "mien/gesture/move.hpp"
#include "mien/gesture/point_controller.hpp"
#include "mien/gesture/point_plan.hpp"
#include "mien/gesture/pointing_arm.hpp"
#include "mien/markup/ending.hpp"
#include "mien/markup/lexicon.hpp"
#include "mien/markup/mark.hpp"
#include "mien/markup/mark_kind.hpp"
#include "mien/markup/pronunciation.hpp"
#include "mien/markup/script.hpp"
#include "mien/markup/script_word.hpp"
#include "mien/math/placement.hpp"
#include "mien/math/quat.hpp"
#include "mien/math/random_stream.hpp"
#include "mien/math/spring.hpp"
#include "mien/math/vec3.hpp"
#include "mien/pose/channel.hpp"
#include "mien/pose/figure.hpp"
#include "mien/pose/part.hpp"
#include "mien/script/number_text.hpp"
#include "mien/script/record.hpp"
#include "mien/speech/alphabet.hpp"
#include "mien/speech/cue.hpp"
#include "mien/speech/feed.hpp"
#include "mien/speech/hearing.hpp"
#include "mien/speech/line_queue.hpp"
#include "mien/speech/map_entry.hpp"
#include "mien/speech/mouth.hpp"
#include "mien/speech/outline.hpp"
#include "mien/speech/phone.hpp"
#include "mien/speech/phone_map.hpp"
#include "mien/speech/playhead.hpp"
#include "mien/speech/segment.hpp"
#include "mien/speech/speech_controller.hpp"
#include "mien/speech/speech_invariants.hpp"
#include "mien/speech/speech_source.hpp"
#include "mien/speech/track.hpp"
#include "mien/speech/utterance.hpp"
#include "mien/speech/vowel.hpp"
#include "mien/stride/cycle.hpp"
#include "mien/stride/excerpt.hpp"
#include "mien/stride/steps.hpp"
#include "mien/stride/stride_controller.hpp"
#include "mien/stride/stride_invariants.hpp"
#include "mien/stride/tread.hpp"

MIEN_EXACT_BEGIN
namespace mien {

void Snapshot::of_stage(Record& record, std::string key, Stage& it) {
    of_figure(record, key + ".figure", it.figure);
    of_manner(record, key + ".manner", it.manner);
    if (record.open(key + ".now"))
        it.now_ = record.number(it.now());
    if (record.within(key + ".ticks", 0.0, 2000000000.0))
        it.ticks_ = record.integer(it.ticks());
    if (record.open(key + ".tick_start"))
        it.tick_start_ = record.number(it.tick_start());
    if (record.open(key + ".tick_end"))
        it.tick_end_ = record.number(it.tick_end());
    if (record.within(key + ".blend", 0.0, 1.0))
        it.blend_ = record.number(it.blend());
    if (record.open(key + ".root"))
        it.root = Values::placement(record, it.root);
    if (record.open(key + ".host_owns_root"))
        it.host_owns_root = record.flag(it.host_owns_root);
    if (record.open(key + ".host_moved_root"))
        it.host_moved_root = record.flag(it.host_moved_root);
    if (record.open(key + ".head"))
        it.head = Values::placement(record, it.head);
    if (record.open(key + ".head_turn"))
        it.head_turn = Values::quat(record, it.head_turn);
    if (record.open(key + ".is_speaking"))
        it.is_speaking = record.flag(it.is_speaking);
    if (record.open(key + ".gaze_shift"))
        it.gaze_shift = record.number(it.gaze_shift);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::stage(it));
}

void Snapshot::of_figure(Record& record, std::string key, Figure& it) {
    if (record.open(key + ".offsets"))
        Values::list_of_vec3(record, it.offsets);
    if (record.within(key + ".size", 0.0001, 1000000000.0))
        it.size = record.number(it.size);
    if (record.within(key + ".eye_range", 0.0, 55.0))
        it.eye_range = record.number(it.eye_range);
    if (record.open(key + ".expressions"))
        Values::list_of_string(record, it.expressions);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::figure(it));
}

void Snapshot::of_manner(Record& record, std::string key, Manner& it) {
    if (record.open(key + ".blink_rate"))
        it.blink_rate = record.number(it.blink_rate);
    if (record.open(key + ".blink_length"))
        it.blink_length = record.number(it.blink_length);
    if (record.open(key + ".breath_rate"))
        it.breath_rate = record.number(it.breath_rate);
    if (record.open(key + ".breath_depth"))
        it.breath_depth = record.number(it.breath_depth);
    if (record.open(key + ".walk_speed"))
        it.walk_speed = record.number(it.walk_speed);
    if (record.open(key + ".energy"))
        it.energy = record.number(it.energy);
}

void Snapshot::of_act_controller(Record& record, std::string key, ActController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".lenient"))
        it.lenient_ = record.flag(it.lenient());
    if (record.open(key + ".is_performing"))
        it.is_performing_ = record.flag(it.is_performing());
    if (record.open(key + ".position"))
        it.position_ = record.number(it.position());
    if (record.open(key + ".prepared"))
        it.prepared_ = record.text(it.prepared());
    if (record.within(key + ".serial", 0.0, 2000000000.0))
        it.serial_ = record.integer(it.serial_);
    if (record.open(key + ".takes")) {
        const int count = record.count(it.takes_.size());
        while (it.takes_.size() > count)
            it.takes_.pop();
        while (it.takes_.size() < count)
            it.takes_.push(Take());
        for (int i = 0; i < count; i++)
            of_take(record, key + ".takes" + "." + NumberText::format(static_cast<double>(i)), it.takes_[i]);
    }
    if (record.within(key + ".playing", 0.0, 2000000000.0))
        it.playing_ = record.integer(it.playing_);
    if (record.open(key + ".last_line"))
        it.last_line_ = record.integer(it.last_line_);
    if (record.within(key + ".mark_count", 0.0, 1000000000.0))
        it.mark_count_ = record.integer(it.mark_count_);
    if (record.open(key + ".reached_mark"))
        it.reached_mark_ = record.integer(it.reached_mark_);
    of_spots(record, key + ".spots", it.spots_.write());
    of_lexicon(record, key + ".lexicon", it.lexicon_.write());
    if (record.open(key + ".context"))
        it.context_ = record.text(it.context_);
    if (record.open(key + ".day"))
        it.day_ = record.integer(it.day_);
    of_director(record, key + ".director", it.director_);
    of_brows(record, key + ".brows", it.brows_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 2));
}

void Snapshot::of_controller(Record& record, std::string key, Controller& it) {
    if (record.open(key + ".enabled"))
        it.enabled_ = record.flag(it.enabled());
    if (record.within(key + ".weight", 0.0, 1.0))
        it.weight_ = record.number(it.weight());
    if (record.within(key + ".mask", 0.0, 511.0))
        it.mask_ = record.integer(it.mask());
    if (record.open(key + ".time"))
        it.time_ = record.number(it.time_);
    of_random_stream(record, key + ".random", it.random_);
    of_event_queue(record, key + ".events", it.events_);
    if (record.within(key + ".faded", 0.0, 1.0))
        it.faded_ = record.number(it.faded_);
    if (record.within(key + ".faded_before", 0.0, 1.0))
        it.faded_before_ = record.number(it.faded_before_);
}

void Snapshot::of_random_stream(Record& record, std::string key, RandomStream& it) {
    if (record.open(key + ".key"))
        it.key_ = record.integer(it.key_);
    if (record.open(key + ".drawn"))
        it.drawn_ = record.integer(it.drawn_);
}

void Snapshot::of_event_queue(Record& record, std::string key, EventQueue& it) {
    if (record.open(key + ".ring"))
        Values::list_of_signal(record, it.ring_);
    if (record.within(key + ".first", 0.0, static_cast<double>(EventQueue::kCapacity - 1)))
        it.first_ = record.integer(it.first_);
    if (record.within(key + ".count", 0.0, 2000000000.0))
        it.count_ = record.integer(it.count_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::queue(it));
}

void Snapshot::of_take(Record& record, std::string key, Take& it) {
    of_script(record, key + ".script", it.script);
    if (record.open(key + ".deeds")) {
        const int count = record.count(it.deeds.size());
        while (it.deeds.size() > count)
            it.deeds.pop();
        while (it.deeds.size() < count)
            it.deeds.push(Deed());
        for (int i = 0; i < count; i++)
            of_deed(record, key + ".deeds" + "." + NumberText::format(static_cast<double>(i)), it.deeds[i]);
    }
    if (record.open(key + ".line"))
        it.line = record.integer(it.line);
    if (record.within(key + ".first_mark", 0.0, 2000000000.0))
        it.first_mark = record.integer(it.first_mark);
    if (record.open(key + ".has_begun"))
        it.has_begun_ = record.flag(it.has_begun());
    if (record.open(key + ".reached"))
        it.reached_ = record.number(it.reached());
    if (record.within(key + ".first_word", 0.0, 2000000000.0))
        it.first_word_ = record.integer(it.first_word_);
    if (record.within(key + ".first_deed", 0.0, 2000000000.0))
        it.first_deed_ = record.integer(it.first_deed_);
    if (record.is_judging_)
        record.blame(key, ActInvariants::take(it));
}

void Snapshot::of_script(Record& record, std::string key, Script& it) {
    if (record.open(key + ".words")) {
        const int count = record.count(it.words.size());
        while (it.words.size() > count)
            it.words.pop();
        while (it.words.size() < count)
            it.words.push(ScriptWord());
        for (int i = 0; i < count; i++)
            of_script_word(record, key + ".words" + "." + NumberText::format(static_cast<double>(i)), it.words[i]);
    }
    if (record.open(key + ".marks")) {
        const int count = record.count(it.marks.size());
        while (it.marks.size() > count)
            it.marks.pop();
        while (it.marks.size() < count)
            it.marks.push(Mark());
        for (int i = 0; i < count; i++)
            of_mark(record, key + ".marks" + "." + NumberText::format(static_cast<double>(i)), it.marks[i]);
    }
    if (record.open(key + ".pause"))
        it.pause = record.number(it.pause);
    if (record.open(key + ".is_prepared"))
        it.is_prepared = record.flag(it.is_prepared);
    if (record.open(key + ".ignored"))
        Values::list_of_string(record, it.ignored);
    if (record.open(key + ".problem"))
        it.problem_ = record.text(it.problem());
    if (record.open(key + ".line"))
        it.line_ = record.integer(it.line());
    if (record.open(key + ".column"))
        it.column_ = record.integer(it.column());
}

void Snapshot::of_script_word(Record& record, std::string key, ScriptWord& it) {
    if (record.open(key + ".written"))
        it.written = record.text(it.written);
    if (record.open(key + ".spoken"))
        it.spoken = record.text(it.spoken);
    if (record.open(key + ".sentence"))
        it.sentence = record.integer(it.sentence);
    if (record.open(key + ".ending"))
        it.ending = static_cast<Ending>(record.choice(static_cast<int>(it.ending), 5));
    if (record.open(key + ".emphasis"))
        it.emphasis = record.number(it.emphasis);
    if (record.open(key + ".pause"))
        it.pause = record.number(it.pause);
    if (record.open(key + ".rate"))
        it.rate = record.number(it.rate);
    if (record.open(key + ".pitch"))
        it.pitch = record.number(it.pitch);
    if (record.open(key + ".volume"))
        it.volume = record.number(it.volume);
    if (record.open(key + ".confidence"))
        it.confidence = record.number(it.confidence);
    if (record.open(key + ".importance"))
        it.importance = record.number(it.importance);
    if (record.open(key + ".urgency"))
        it.urgency = record.number(it.urgency);
    if (record.open(key + ".is_filler"))
        it.is_filler = record.flag(it.is_filler);
    if (record.open(key + ".is_hesitation"))
        it.is_hesitation = record.flag(it.is_hesitation);
    if (record.open(key + ".start"))
        it.start = record.number(it.start);
    if (record.open(key + ".end"))
        it.end = record.number(it.end);
    if (record.open(key + ".stress"))
        it.stress = record.number(it.stress);
    if (record.open(key + ".novelty"))
        it.novelty = record.number(it.novelty);
}

void Snapshot::of_mark(Record& record, std::string key, Mark& it) {
    if (record.open(key + ".kind"))
        it.kind = static_cast<MarkKind>(record.choice(static_cast<int>(it.kind), 13));
    if (record.open(key + ".name"))
        it.name = record.text(it.name);
    if (record.open(key + ".word"))
        it.word = record.integer(it.word);
    if (record.open(key + ".words"))
        it.words = record.integer(it.words);
    if (record.open(key + ".early"))
        it.early = record.number(it.early);
    if (record.open(key + ".amount"))
        it.amount = record.number(it.amount);
    if (record.open(key + ".seconds"))
        it.seconds = record.number(it.seconds);
    if (record.open(key + ".part"))
        it.part = record.text(it.part);
    if (record.open(key + ".date"))
        it.date = record.text(it.date);
    if (record.open(key + ".line"))
        it.line = record.integer(it.line);
    if (record.open(key + ".column"))
        it.column = record.integer(it.column);
    if (record.open(key + ".time"))
        it.time = record.number(it.time);
}

void Snapshot::of_deed(Record& record, std::string key, Deed& it) {
    if (record.open(key + ".kind"))
        it.kind = static_cast<MarkKind>(record.choice(static_cast<int>(it.kind), 13));
    if (record.within(key + ".handle", 0.0, 2000000000.0))
        it.handle = record.integer(it.handle);
    if (record.within(key + ".detail", 0.0, 2000000000.0))
        it.detail_value = record.integer(it.detail_value);
    if (record.open(key + ".hand"))
        it.hand = static_cast<Hand>(record.choice(static_cast<int>(it.hand), 4));
    if (record.open(key + ".spot"))
        it.spot = Values::spot(record, it.spot);
    if (record.open(key + ".amount"))
        it.amount = record.number(it.amount);
    if (record.open(key + ".time"))
        it.time = record.number(it.time);
    if (record.open(key + ".lead"))
        it.lead = record.number(it.lead);
    if (record.open(key + ".seconds"))
        it.seconds = record.number(it.seconds);
    if (record.open(key + ".is_state"))
        it.is_state = record.flag(it.is_state);
    if (record.open(key + ".is_done"))
        it.is_done = record.flag(it.is_done);
}

void Snapshot::of_spots(Record& record, std::string key, Spots& it) {
    if (record.open(key + ".names"))
        Values::list_of_string(record, it.names_);
    if (record.open(key + ".points"))
        Values::list_of_vec3(record, it.points_);
    if (record.is_judging_)
        record.blame(key, ActInvariants::spots(it));
}

void Snapshot::of_lexicon(Record& record, std::string key, Lexicon& it) {
    if (record.open(key + ".contexts"))
        Values::list_of_string(record, it.contexts);
    if (record.open(key + ".entries"))
        Values::list_of_pronunciation(record, it.entries);
    if (record.open(key + ".heads"))
        Values::list_of_int(record, it.heads_);
    if (record.open(key + ".links"))
        Values::list_of_int(record, it.links_);
    if (record.is_judging_)
        record.blame(key, ActInvariants::lexicon(it));
}

void Snapshot::of_director(Record& record, std::string key, Director& it) {
    if (record.within(key + ".clip_ends", 0.0, EventQueue::kNever))
        Values::list_of_float(record, it.clip_ends_);
}

void Snapshot::of_brows(Record& record, std::string key, Brows& it) {
    if (record.open(key + ".from"))
        it.from_ = record.number(it.from_);
    if (record.open(key + ".amount"))
        it.amount_ = record.number(it.amount_);
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start_);
    if (record.open(key + ".release"))
        it.release_ = record.number(it.release_);
}

void Snapshot::of_host_controller(Record& record, std::string key, HostController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".rotations"))
        Values::list_of_quat(record, it.rotations_);
    if (record.open(key + ".is_given"))
        Values::list_of_bool(record, it.is_given_);
    if (record.open(key + ".face"))
        Values::buffer(record, it.face_);
    if (record.open(key + ".root"))
        it.root_ = Values::placement(record, it.root_);
    if (record.open(key + ".hips"))
        it.hips_ = Values::vec3(record, it.hips_);
    if (record.open(key + ".has_root"))
        it.has_root_ = record.flag(it.has_root_);
    if (record.open(key + ".has_face"))
        it.has_face_ = record.flag(it.has_face_);
    if (record.open(key + ".has_bones"))
        it.has_bones_ = record.flag(it.has_bones_);
    if (record.open(key + ".has_legs"))
        it.has_legs_ = record.flag(it.has_legs_);
    if (record.open(key + ".has_hips"))
        it.has_hips_ = record.flag(it.has_hips_);
    if (record.open(key + ".is_root_new"))
        it.is_root_new_ = record.flag(it.is_root_new_);
    if (record.open(key + ".is_spine_new"))
        it.is_spine_new_ = record.flag(it.is_spine_new_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::host(it));
}

void Snapshot::of_lod_controller(Record& record, std::string key, LodController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".level", 0.0, 3.0))
        it.level_ = record.integer(it.level());
    if (record.open(key + ".reached"))
        it.reached_ = record.number(it.reached_);
    if (record.open(key + ".reached_before"))
        it.reached_before_ = record.number(it.reached_before_);
}

void Snapshot::of_behaviour_controller(Record& record, std::string key, BehaviourController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".amount", 0.0, 2.0))
        it.amount_ = record.number(it.amount());
    if (record.within(key + ".nods", 0.0, 2.0))
        it.nods_ = record.number(it.nods());
    if (record.within(key + ".brows", 0.0, 2.0))
        it.brows_ = record.number(it.brows());
    if (record.within(key + ".beats", 0.0, 2.0))
        it.beats_ = record.number(it.beats());
    if (record.within(key + ".breaths", 0.0, 2.0))
        it.breaths_ = record.number(it.breaths());
    if (record.within(key + ".looking_away", 0.0, 2.0))
        it.looking_away_ = record.number(it.looking_away());
    if (record.within(key + ".listener_nods", 0.0, 2.0))
        it.listener_nods_ = record.number(it.listener_nods());
    if (record.within(key + ".glances", 0.0, 2.0))
        it.glances_ = record.number(it.glances());
    if (record.within(key + ".accent_gap", 0.4, 10.0))
        it.accent_gap_ = record.number(it.accent_gap());
    if (record.within(key + ".speaking_gaze", 0.0, 1.0))
        it.speaking_gaze_ = record.number(it.speaking_gaze());
    if (record.within(key + ".listening_gaze", 0.0, 1.0))
        it.listening_gaze_ = record.number(it.listening_gaze());
    if (record.within(key + ".thinking_gaze", 0.0, 1.0))
        it.thinking_gaze_ = record.number(it.thinking_gaze());
    if (record.open(key + ".follow_sound"))
        it.follow_sound_ = record.flag(it.follow_sound());
    if (record.open(key + ".role"))
        it.role_ = static_cast<Role>(record.choice(static_cast<int>(it.role()), 4));
    of_history(record, key + ".history", it.history_);
    of_moment(record, key + ".moment", it.moment_);
    of_accents(record, key + ".accents", it.accents_);
    of_delivery(record, key + ".delivery", it.delivery_);
    of_breath(record, key + ".breath", it.breath_);
    of_attention(record, key + ".attention", it.attention_);
    of_feedback(record, key + ".feedback", it.feedback_);
    if (record.open(key + ".silent_role"))
        it.silent_role_ = static_cast<Role>(record.choice(static_cast<int>(it.silent_role_), 4));
    if (record.open(key + ".spoke"))
        it.spoke_ = record.number(it.spoke_);
    if (record.open(key + ".busy"))
        it.busy_ = record.number(it.busy_);
    if (record.open(key + ".breath_held"))
        it.breath_held_ = record.number(it.breath_held_);
}

void Snapshot::of_history(Record& record, std::string key, History& it) {
    if (record.open(key + ".hashes"))
        Values::list_of_int(record, it.hashes_);
    if (record.within(key + ".oldest", 0.0, static_cast<double>(History::kMostWords - 1)))
        it.oldest_ = record.integer(it.oldest_);
}

void Snapshot::of_moment(Record& record, std::string key, Moment& it) {
    if (record.open(key + ".is_speaking"))
        it.is_speaking_ = record.flag(it.is_speaking());
    if (record.open(key + ".is_scripted"))
        it.is_scripted_ = record.flag(it.is_scripted());
    if (record.open(key + ".is_fresh"))
        it.is_fresh_ = record.flag(it.is_fresh());
    if (record.open(key + ".is_pausing"))
        it.is_pausing_ = record.flag(it.is_pausing());
    if (record.open(key + ".line"))
        it.line_ = record.integer(it.line());
    if (record.within(key + ".word", 0.0, 2000000000.0))
        it.word_ = record.integer(it.word());
    if (record.open(key + ".position"))
        it.position_ = record.number(it.position());
    if (record.open(key + ".pause_start"))
        it.pause_start_ = record.number(it.pause_start());
    if (record.open(key + ".pause_end"))
        it.pause_end_ = record.number(it.pause_end());
}

void Snapshot::of_accents(Record& record, std::string key, Accents& it) {
    of_stresses(record, key + ".stresses", it.stresses);
    if (record.open(key + ".chosen"))
        it.chosen_ = Values::stress(record, it.chosen());
    if (record.open(key + ".chosen_time"))
        it.chosen_time_ = record.number(it.chosen_time_);
    if (record.within(key + ".next", 0.0, 2000000000.0))
        it.next_ = record.integer(it.next_);
    if (record.within(key + ".searched", 0.0, 1000000000.0))
        it.searched_ = record.number(it.searched_);
}

void Snapshot::of_stresses(Record& record, std::string key, Stresses& it) {
    if (record.open(key + ".lines"))
        Values::list_of_int(record, it.lines_);
    if (record.within(key + ".counts", 0.0, 2000000000.0))
        Values::list_of_int(record, it.counts_);
    if (record.open(key + ".given"))
        Values::list_of_stress(record, it.given_);
    if (record.is_judging_)
        record.blame(key, BehaviourInvariants::stresses(it));
}

void Snapshot::of_delivery(Record& record, std::string key, Delivery& it) {
    of_spring(record, key + ".brow", it.brow_);
    of_spring(record, key + ".turn", it.turn_);
    of_spring(record, key + ".tilt", it.tilt_);
    if (record.open(key + ".nod"))
        it.nod_ = record.number(it.nod_);
    if (record.open(key + ".lift"))
        it.lift_ = record.number(it.lift_);
    if (record.open(key + ".brow_goal"))
        it.brow_goal_ = record.number(it.brow_goal_);
    if (record.open(key + ".brow_end"))
        it.brow_end_ = record.number(it.brow_end_);
    if (record.open(key + ".turn_goal"))
        it.turn_goal_ = record.number(it.turn_goal_);
    if (record.open(key + ".tilt_goal"))
        it.tilt_goal_ = record.number(it.tilt_goal_);
    if (record.open(key + ".shifted"))
        it.shifted_ = record.number(it.shifted_);
}

void Snapshot::of_spring(Record& record, std::string key, Spring& it) {
    if (record.open(key + ".value"))
        it.value_ = record.number(it.value());
    if (record.open(key + ".previous"))
        it.previous_ = record.number(it.previous_);
    if (record.open(key + ".velocity"))
        it.velocity_ = record.number(it.velocity_);
}

void Snapshot::of_breath(Record& record, std::string key, Breath& it) {
    of_spring(record, key + ".lungs", it.lungs_);
    if (record.open(key + ".air"))
        it.air_ = record.number(it.air_);
    if (record.open(key + ".drawn"))
        it.drawn_ = record.number(it.drawn_);
}

void Snapshot::of_attention(Record& record, std::string key, Attention& it) {
    of_aversion(record, key + ".aversion", it.aversion);
    of_interests(record, key + ".interests", it.interests);
    if (record.open(key + ".has_partner"))
        it.has_partner = record.flag(it.has_partner);
    if (record.open(key + ".partner"))
        it.partner = Values::vec3(record, it.partner);
    if (record.open(key + ".chosen_for"))
        it.chosen_for_ = record.integer(it.chosen_for_);
}

void Snapshot::of_aversion(Record& record, std::string key, Aversion& it) {
    if (record.open(key + ".is_away"))
        it.is_away_ = record.flag(it.is_away());
    if (record.within(key + ".count", 0.0, 2000000000.0))
        it.count_ = record.integer(it.count());
    if (record.open(key + ".left"))
        it.left_ = record.number(it.left_);
    if (record.open(key + ".changed"))
        it.changed_ = record.number(it.changed_);
    if (record.open(key + ".next_shift"))
        it.next_shift_ = record.number(it.next_shift_);
    if (record.open(key + ".across"))
        it.across_ = record.number(it.across_);
    if (record.open(key + ".up"))
        it.up_ = record.number(it.up_);
}

void Snapshot::of_interests(Record& record, std::string key, Interests& it) {
    if (record.open(key + ".names"))
        Values::list_of_string(record, it.names);
    if (record.open(key + ".points"))
        Values::list_of_vec3(record, it.points_);
    if (record.open(key + ".weights"))
        Values::list_of_float(record, it.weights_);
    if (record.open(key + ".chosen"))
        it.chosen_ = record.integer(it.chosen_);
    if (record.open(key + ".previous"))
        it.previous_ = record.integer(it.previous_);
    if (record.is_judging_)
        record.blame(key, BehaviourInvariants::interests(it));
}

void Snapshot::of_feedback(Record& record, std::string key, Feedback& it) {
    if (record.open(key + ".paused_at"))
        it.paused_at = record.number(it.paused_at);
    if (record.open(key + ".answered"))
        it.answered_ = record.number(it.answered_);
    if (record.open(key + ".next"))
        it.next_ = record.number(it.next_);
    if (record.open(key + ".echo"))
        it.echo_ = record.number(it.echo_);
}

void Snapshot::of_confidence_controller(Record& record, std::string key, ConfidenceController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".level", 0.0, 1.0))
        it.level_ = record.number(it.level());
    if (record.within(key + ".importance", 0.0, 1.0))
        it.importance_ = record.number(it.importance());
    if (record.within(key + ".urgency", 0.0, 1.0))
        it.urgency_ = record.number(it.urgency());
    if (record.within(key + ".at_start", 0.0, 1.0))
        it.at_start_ = record.number(it.at_start());
    if (record.within(key + ".before_prepositions", 0.0, 1.0))
        it.before_prepositions_ = record.number(it.before_prepositions());
    if (record.within(key + ".before_verbs", 0.0, 1.0))
        it.before_verbs_ = record.number(it.before_verbs());
    if (record.within(key + ".before_nouns", 0.0, 1.0))
        it.before_nouns_ = record.number(it.before_nouns());
    if (record.within(key + ".before_new_words", 0.0, 1.0))
        it.before_new_words_ = record.number(it.before_new_words());
    if (record.within(key + ".filler_share", 0.0, 1.0))
        it.filler_share_ = record.number(it.filler_share());
    if (record.within(key + ".hesitation", 0.0, 3.0))
        it.hesitation_ = record.number(it.hesitation());
    if (record.within(key + ".slowing", 0.0, 0.5))
        it.slowing_ = record.number(it.slowing());
    if (record.within(key + ".stumble_slowing", 0.0, 0.5))
        it.stumble_slowing_ = record.number(it.stumble_slowing());
    if (record.within(key + ".head_drop", 0.0, 25.0))
        it.head_drop_ = record.number(it.head_drop());
    if (record.within(key + ".head_tilt", 0.0, 20.0))
        it.head_tilt_ = record.number(it.head_tilt());
    if (record.within(key + ".nod_shrink", 0.0, 1.0))
        it.nod_shrink_ = record.number(it.nod_shrink());
    if (record.within(key + ".blink_rate", 0.25, 5.0))
        it.blink_rate_ = record.number(it.blink_rate());
    if (record.within(key + ".blink_length", 0.5, 3.0))
        it.blink_length_ = record.number(it.blink_length());
    if (record.within(key + ".frown", 0.0, 1.0))
        it.frown_ = record.number(it.frown());
    if (record.within(key + ".cheek_puff", 0.0, 1.0))
        it.cheek_puff_ = record.number(it.cheek_puff());
    if (record.within(key + ".anxiety", 0.0, 1.0))
        it.anxiety_ = record.number(it.anxiety());
    if (record.within(key + ".gaze_avoidance", 0.0, 1.0))
        it.gaze_avoidance_ = record.number(it.gaze_avoidance());
    if (record.open(key + ".doubt"))
        it.doubt_ = record.number(it.doubt_);
    if (record.open(key + ".gravity"))
        it.gravity_ = record.number(it.gravity_);
    if (record.open(key + ".haste"))
        it.haste_ = record.number(it.haste_);
    of_moment(record, key + ".moment", it.moment_);
    of_cues(record, key + ".cues", it.cues_);
    if (record.open(key + ".busy"))
        it.busy_ = record.number(it.busy_);
}

void Snapshot::of_cues(Record& record, std::string key, Cues& it) {
    of_spring(record, key + ".haste", it.haste);
    of_spring(record, key + ".doubt", it.doubt_);
    of_spring(record, key + ".gravity", it.gravity_);
    of_spring(record, key + ".frown", it.frown_);
    of_spring(record, key + ".tilt", it.tilt_);
    of_spring(record, key + ".cheeks", it.cheeks_);
    if (record.open(key + ".side"))
        it.side_ = record.number(it.side_);
    if (record.open(key + ".puffed"))
        it.puffed_ = record.number(it.puffed_);
}

void Snapshot::of_idle_controller(Record& record, std::string key, IdleController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".amount", 0.0, 3.0))
        it.amount_ = record.number(it.amount());
    if (record.within(key + ".breaths_per_minute", 0.0, 60.0))
        it.breaths_per_minute_ = record.number(it.breaths_per_minute());
    if (record.open(key + ".breaths"))
        it.breaths_ = record.number(it.breaths_);
    if (record.open(key + ".breaths_before"))
        it.breaths_before_ = record.number(it.breaths_before_);
}

void Snapshot::of_clips_controller(Record& record, std::string key, ClipsController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".labels"))
        Values::list_of_string(record, it.labels_);
    if (record.open(key + ".library"))
        Values::list_of_clip(record, it.library_);
    of_deck(record, key + ".deck", it.deck_);
    if (record.within(key + ".serial", 0.0, 2000000000.0))
        it.serial_ = record.integer(it.serial_);
    if (record.open(key + ".lag"))
        it.lag_ = record.number(it.lag_);
    if (record.open(key + ".lag_before"))
        it.lag_before_ = record.number(it.lag_before_);
    if (record.is_judging_)
        record.blame(key, ClipsInvariants::clips(it));
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 2));
}

void Snapshot::of_deck(Record& record, std::string key, Deck& it) {
    if (record.open(key + ".plays")) {
        const int count = record.count(it.plays_.size());
        while (it.plays_.size() > count)
            it.plays_.pop();
        while (it.plays_.size() < count)
            it.plays_.push(Playing());
        for (int i = 0; i < count; i++)
            of_playing(record, key + ".plays" + "." + NumberText::format(static_cast<double>(i)), it.plays_[i]);
    }
    if (record.within(key + ".count", 0.0, 2000000000.0))
        it.count_ = record.integer(it.count_);
}

void Snapshot::of_playing(Record& record, std::string key, Playing& it) {
    if (record.within(key + ".index", -1.0, 2000000000.0))
        it.index_ = record.integer(it.index_);
    if (record.within(key + ".lane", 0.0, static_cast<double>(Lanes::kCount - 1)))
        it.lane_ = record.integer(it.lane_);
    if (record.open(key + ".serial"))
        it.serial_ = record.integer(it.serial_);
    if (record.open(key + ".is_live"))
        it.is_live_ = record.flag(it.is_live_);
    if (record.open(key + ".loops"))
        it.loops_ = record.flag(it.loops_);
    if (record.open(key + ".speed"))
        it.speed_ = record.number(it.speed_);
    if (record.open(key + ".origin"))
        it.origin_ = record.number(it.origin_);
    if (record.open(key + ".since"))
        it.since_ = record.number(it.since_);
    if (record.open(key + ".source"))
        it.source_ = record.number(it.source_);
    if (record.open(key + ".goal"))
        it.goal_ = record.number(it.goal_);
    if (record.open(key + ".fade_start"))
        it.fade_start_ = record.number(it.fade_start_);
    if (record.open(key + ".fade_end"))
        it.fade_end_ = record.number(it.fade_end_);
    if (record.within(key + ".ends", -1000000000000000.0, EventQueue::kNever))
        it.ends_ = record.number(it.ends_);
    if (record.open(key + ".release"))
        it.release_ = record.number(it.release_);
}

void Snapshot::of_stride_controller(Record& record, std::string key, StrideController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".cycles")) {
        const int count = record.count(it.cycles_.size());
        while (it.cycles_.size() > count)
            it.cycles_.pop();
        while (it.cycles_.size() < count)
            it.cycles_.push(Cycle());
        for (int i = 0; i < count; i++)
            of_cycle(record, key + ".cycles" + "." + NumberText::format(static_cast<double>(i)), it.cycles_[i]);
    }
    if (record.within(key + ".shown", 0.0, 3.0))
        it.shown_ = record.integer(it.shown_);
    if (record.within(key + ".wanted", 0.0, 3.0))
        it.wanted_ = record.integer(it.wanted_);
    of_steps(record, key + ".steps", it.steps_.write());
    if (record.open(key + ".has_feet"))
        it.has_feet_ = record.flag(it.has_feet_);
    if (record.within(key + ".leading", 0.0, 2.0))
        it.leading_ = record.integer(it.leading_);
    if (record.open(key + ".activity"))
        it.activity_ = record.number(it.activity_);
    if (record.open(key + ".levels"))
        it.levels_ = Values::vec3(record, it.levels_);
    if (record.open(key + ".easing"))
        it.easing_ = Values::vec3(record, it.easing_);
    if (record.open(key + ".activity_before"))
        it.activity_before_ = record.number(it.activity_before_);
    if (record.open(key + ".levels_before"))
        it.levels_before_ = Values::vec3(record, it.levels_before_);
    if (record.open(key + ".count_before"))
        it.count_before_ = record.number(it.count_before_);
    if (record.open(key + ".feet_before"))
        Values::list_of_foot(record, it.feet_before_);
    if (record.open(key + ".slopes_before"))
        Values::list_of_vec3(record, it.slopes_before_);
}

void Snapshot::of_cycle(Record& record, std::string key, Cycle& it) {
    if (record.open(key + ".turn"))
        it.turn_ = record.number(it.turn());
    if (record.open(key + ".length"))
        it.length_ = record.number(it.length());
    of_excerpt(record, key + ".excerpt", it.excerpt);
    if (record.open(key + ".treads")) {
        const int count = record.count(it.treads.size());
        while (it.treads.size() > count)
            it.treads.pop();
        while (it.treads.size() < count)
            it.treads.push(Tread());
        for (int i = 0; i < count; i++)
            of_tread(record, key + ".treads" + "." + NumberText::format(static_cast<double>(i)), it.treads[i]);
    }
    if (record.open(key + ".hips"))
        Values::list_of_placement(record, it.hips_);
    if (record.is_judging_)
        record.blame(key, StrideInvariants::cycle(it));
}

void Snapshot::of_excerpt(Record& record, std::string key, Excerpt& it) {
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start());
    if (record.open(key + ".seconds"))
        it.seconds_ = record.number(it.seconds());
    if (record.open(key + ".clip"))
        it.clip_ = record.clip(it.clip_);
}

void Snapshot::of_tread(Record& record, std::string key, Tread& it) {
    if (record.open(key + ".lift"))
        it.lift_ = record.number(it.lift());
    if (record.open(key + ".swing"))
        it.swing_ = record.number(it.swing());
    if (record.open(key + ".length"))
        it.length_ = record.number(it.length());
    if (record.open(key + ".floor"))
        it.floor_ = record.number(it.floor());
    if (record.open(key + ".splay"))
        it.splay_ = record.number(it.splay());
    if (record.open(key + ".prints"))
        Values::list_of_vec3(record, it.prints_);
    if (record.open(key + ".pitches"))
        Values::list_of_float(record, it.pitches_);
    if (record.open(key + ".leads"))
        Values::list_of_float(record, it.leads_);
    if (record.open(key + ".pitch_bias"))
        it.pitch_bias_ = record.number(it.pitch_bias_);
    if (record.is_judging_)
        record.blame(key, StrideInvariants::tread(it));
}

void Snapshot::of_steps(Record& record, std::string key, Steps& it) {
    if (record.open(key + ".feet"))
        Values::list_of_foot(record, it.feet);
    if (record.open(key + ".slopes"))
        Values::list_of_vec3(record, it.slopes);
    if (record.within(key + ".count", -0.5, 2.0))
        it.count_ = record.number(it.count());
    if (record.open(key + ".is_stepping"))
        it.is_stepping_ = record.flag(it.is_stepping());
    if (record.open(key + ".prints"))
        Values::list_of_foot(record, it.prints_);
    if (record.open(key + ".landing"))
        it.landing_ = Values::foot(record, it.landing_);
    if (record.open(key + ".landing_slope"))
        it.landing_slope_ = Values::vec3(record, it.landing_slope_);
    if (record.open(key + ".is_swinging"))
        it.is_swinging_ = record.flag(it.is_swinging_);
    if (record.open(key + ".departure"))
        it.departure_ = Values::vec3(record, it.departure_);
    if (record.open(key + ".arrival"))
        it.arrival_ = Values::vec3(record, it.arrival_);
    if (record.open(key + ".stance"))
        it.stance_ = Values::vec3(record, it.stance_);
}

void Snapshot::of_walk_controller(Record& record, std::string key, WalkController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".speed", 0.1, 2.0))
        it.speed_ = record.number(it.speed());
    of_route(record, key + ".route", it.route_);
    of_gait(record, key + ".gait", it.gait_);
    of_ground(record, key + ".ground", it.ground_);
    of_climb(record, key + ".climb", it.climb_);
    of_pilot(record, key + ".pilot", it.pilot_);
    if (record.within(key + ".size", 0.0001, 1000000000.0))
        it.size_ = record.number(it.size_);
    if (record.open(key + ".loan"))
        it.loan_ = Values::loan(record, it.loan_);
    if (record.within(key + ".errands", 0.0, 2000000000.0))
        it.errands_ = record.integer(it.errands_);
    if (record.open(key + ".has_errand"))
        it.has_errand_ = record.flag(it.has_errand_);
    if (record.open(key + ".is_errand_new"))
        it.is_errand_new_ = record.flag(it.is_errand_new_);
    if (record.open(key + ".is_resting"))
        it.is_resting_ = record.flag(it.is_resting_);
    if (record.open(key + ".is_placed"))
        it.is_placed_ = record.flag(it.is_placed_);
    if (record.open(key + ".is_facing"))
        it.is_facing_ = record.flag(it.is_facing_);
    if (record.open(key + ".faced"))
        it.faced_ = Values::vec3(record, it.faced_);
    if (record.open(key + ".turning"))
        it.turning_ = record.number(it.turning_);
    if (record.open(key + ".moved_at"))
        it.moved_at_ = record.number(it.moved_at_);
    if (record.open(key + ".owns_root"))
        it.owns_root_ = record.flag(it.owns_root_);
    if (record.open(key + ".is_ground_new"))
        it.is_ground_new_ = record.flag(it.is_ground_new_);
    if (record.open(key + ".energy"))
        it.energy_ = record.number(it.energy_);
    if (record.open(key + ".activity"))
        it.activity_ = record.number(it.activity_);
    if (record.open(key + ".grounding"))
        it.grounding_ = record.number(it.grounding_);
    if (record.open(key + ".activity_before"))
        it.activity_before_ = record.number(it.activity_before_);
    if (record.open(key + ".position_before"))
        it.position_before_ = Values::vec3(record, it.position_before_);
    if (record.open(key + ".heading_before"))
        it.heading_before_ = record.number(it.heading_before_);
    if (record.open(key + ".left_before"))
        it.left_before_ = Values::foot(record, it.left_before_);
    if (record.open(key + ".right_before"))
        it.right_before_ = Values::foot(record, it.right_before_);
    if (record.open(key + ".left_slope_before"))
        it.left_slope_before_ = Values::vec3(record, it.left_slope_before_);
    if (record.open(key + ".right_slope_before"))
        it.right_slope_before_ = Values::vec3(record, it.right_slope_before_);
    if (record.open(key + ".carriage_before"))
        it.carriage_before_ = Values::carriage(record, it.carriage_before_);
    if (record.open(key + ".stoop_before"))
        it.stoop_before_ = record.number(it.stoop_before_);
    if (record.open(key + ".grounding_before"))
        it.grounding_before_ = record.number(it.grounding_before_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 3));
}

void Snapshot::of_route(Record& record, std::string key, Route& it) {
    if (record.open(key + ".position"))
        it.position_ = Values::vec3(record, it.position());
    if (record.within(key + ".velocity", -5.0, 5.0))
        it.velocity_ = Values::vec3(record, it.velocity());
    if (record.open(key + ".heading"))
        it.heading_ = record.number(it.heading());
    if (record.open(key + ".turn_rate"))
        it.turn_rate_ = record.number(it.turn_rate());
    if (record.open(key + ".travelled"))
        it.travelled_ = record.number(it.travelled());
    if (record.within(key + ".interval", 1e-7, 2.0))
        it.interval = record.number(it.interval);
    if (record.open(key + ".waypoints"))
        Values::list_of_vec3(record, it.waypoints_);
    if (record.within(key + ".next", 0.0, 2000000000.0))
        it.next_ = record.integer(it.next_);
    if (record.within(key + ".wanted_velocity", -5.0, 5.0))
        it.wanted_velocity_ = Values::vec3(record, it.wanted_velocity_);
    if (record.open(key + ".wanted_heading"))
        it.wanted_heading_ = record.number(it.wanted_heading_);
    if (record.open(key + ".diversion"))
        it.diversion_ = Values::vec3(record, it.diversion_);
    if (record.open(key + ".is_held"))
        it.is_held_ = record.flag(it.is_held_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::route(it));
}

void Snapshot::of_gait(Record& record, std::string key, Gait& it) {
    if (record.open(key + ".left"))
        it.left_ = Values::foot(record, it.left());
    if (record.open(key + ".right"))
        it.right_ = Values::foot(record, it.right());
    if (record.open(key + ".left_footing"))
        it.left_footing_ = Values::footing(record, it.left_footing());
    if (record.open(key + ".right_footing"))
        it.right_footing_ = Values::footing(record, it.right_footing());
    if (record.open(key + ".carriage"))
        it.carriage_ = Values::carriage(record, it.carriage());
    if (record.open(key + ".is_stepping"))
        it.is_stepping_ = record.flag(it.is_stepping());
    if (record.open(key + ".stance"))
        it.stance = Values::vec3(record, it.stance);
    if (record.within(key + ".side", -1.0, 1.0))
        it.side_ = record.number(it.side_);
    if (record.within(key + ".progress", -0.5, 1000000000000000.0))
        it.progress_ = record.number(it.progress_);
    if (record.within(key + ".swing_share", 0.0, 2.0))
        it.swing_share_ = record.number(it.swing_share_);
    if (record.open(key + ".lifted"))
        it.lifted_ = Values::foot(record, it.lifted_);
    if (record.open(key + ".landing"))
        it.landing_ = Values::foot(record, it.landing_);
    if (record.open(key + ".lifted_footing"))
        it.lifted_footing_ = Values::footing(record, it.lifted_footing_);
    if (record.open(key + ".landing_footing"))
        it.landing_footing_ = Values::footing(record, it.landing_footing_);
    if (record.open(key + ".arc"))
        it.arc_ = Values::arc(record, it.arc_);
    if (record.within(key + ".owed", 0.0, 2.0))
        it.owed_ = record.integer(it.owed_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::gait(it));
}

void Snapshot::of_ground(Record& record, std::string key, Ground& it) {
    if (record.open(key + ".flights"))
        Values::list_of_flight(record, it.flights);
    of_height_grid(record, key + ".grid", it.grid.write());
    of_probes(record, key + ".probes", it.probes);
    if (record.open(key + ".floor"))
        it.floor = record.number(it.floor);
    if (record.within(key + ".size", 0.0001, 1000000000.0))
        it.size = record.number(it.size);
    if (record.within(key + ".feet", 0.7, 1.4))
        it.feet = record.number(it.feet);
    if (record.open(key + ".is_in_use"))
        it.is_in_use_ = record.flag(it.is_in_use());
    if (record.is_judging_)
        record.blame(key, BodyInvariants::ground(it));
}

void Snapshot::of_height_grid(Record& record, std::string key, HeightGrid& it) {
    if (record.open(key + ".heights"))
        Values::list_of_float(record, it.heights_);
    if (record.within(key + ".columns", 0.0, 2000000000.0))
        it.columns_ = record.integer(it.columns_);
    if (record.open(key + ".corner"))
        it.corner_ = Values::vec3(record, it.corner_);
    if (record.open(key + ".to_column"))
        it.to_column_ = Values::vec3(record, it.to_column_);
    if (record.open(key + ".to_row"))
        it.to_row_ = Values::vec3(record, it.to_row_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::grid(it));
}

void Snapshot::of_probes(Record& record, std::string key, Probes& it) {
    if (record.open(key + ".is_on"))
        it.is_on_ = record.flag(it.is_on());
    if (record.open(key + ".is_asking"))
        it.is_asking_ = record.flag(it.is_asking());
    of_patch(record, key + ".patch", it.patch_);
    if (record.open(key + ".frame"))
        it.frame_ = Values::placement(record, it.frame_);
    if (record.within(key + ".size", 0.0001, 1000000000.0))
        it.size_ = record.number(it.size_);
    if (record.open(key + ".centre"))
        it.centre_ = Values::vec3(record, it.centre_);
    if (record.open(key + ".way"))
        it.way_ = Values::vec3(record, it.way_);
    if (record.within(key + ".cursor", 0.0, 2000000000.0))
        it.cursor_ = record.integer(it.cursor_);
    if (record.within(key + ".waited", 0.0, 2000000000.0))
        it.waited_ = record.integer(it.waited_);
    if (record.open(key + ".node"))
        it.node_ = Values::vec3(record, it.node_);
    if (record.within(key + ".link", -1.0, 3.0))
        it.link_ = record.integer(it.link_);
    if (record.open(key + ".near"))
        it.near_ = Values::vec3(record, it.near_);
    if (record.open(key + ".far"))
        it.far_ = Values::vec3(record, it.far_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::probes(it));
}

void Snapshot::of_patch(Record& record, std::string key, Patch& it) {
    if (record.open(key + ".nodes"))
        Values::list_of_vec3(record, it.nodes_);
    if (record.open(key + ".crossings"))
        Values::list_of_float(record, it.crossings_);
}

void Snapshot::of_climb(Record& record, std::string key, Climb& it) {
    if (record.open(key + ".stoop"))
        it.stoop_ = record.number(it.stoop());
    if (record.open(key + ".rate"))
        it.rate_ = record.number(it.rate_);
}

void Snapshot::of_pilot(Record& record, std::string key, Pilot& it) {
    of_steering(record, key + ".steering", it.steering);
    of_pursuit(record, key + ".pursuit", it.pursuit);
    if (record.open(key + ".balked"))
        it.balked_ = record.number(it.balked_);
}

void Snapshot::of_steering(Record& record, std::string key, Steering& it) {
    of_pathfinder(record, key + ".pathfinder", it.pathfinder);
    of_neighbours(record, key + ".neighbours", it.neighbours);
    if (record.open(key + ".remaining"))
        it.remaining_ = record.number(it.remaining());
    if (record.open(key + ".nearest"))
        it.nearest_ = record.number(it.nearest_);
    if (record.open(key + ".stalled"))
        it.stalled_ = record.number(it.stalled_);
    if (record.open(key + ".waypoint"))
        it.waypoint_ = Values::vec3(record, it.waypoint_);
    if (record.open(key + ".swerve"))
        it.swerve_ = record.number(it.swerve_);
    if (record.open(key + ".jammed"))
        it.jammed_ = record.number(it.jammed_);
    if (record.open(key + ".yielding"))
        it.yielding_ = record.number(it.yielding_);
    if (record.open(key + ".escape"))
        it.escape_ = Values::vec3(record, it.escape_);
}

void Snapshot::of_pathfinder(Record& record, std::string key, Pathfinder& it) {
    if (record.open(key + ".obstacles"))
        Values::list_of_obstacle(record, it.obstacles);
    if (record.within(key + ".size", 0.0001, 1000000000.0))
        it.size = record.number(it.size);
    if (record.open(key + ".is_lost"))
        it.is_lost_ = record.flag(it.is_lost());
    if (record.open(key + ".corners"))
        Values::list_of_vec3(record, it.corners_);
    if (record.open(key + ".costs"))
        Values::list_of_float(record, it.costs_);
    if (record.open(key + ".onward"))
        Values::list_of_int(record, it.onward_);
    if (record.open(key + ".is_closed"))
        Values::list_of_bool(record, it.is_closed_);
    if (record.open(key + ".has_plan"))
        it.has_plan_ = record.flag(it.has_plan_);
    if (record.open(key + ".goal"))
        it.goal_ = Values::vec3(record, it.goal_);
    if (record.open(key + ".aimed"))
        it.aimed_ = record.integer(it.aimed_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::pathfinder(it));
}

void Snapshot::of_neighbours(Record& record, std::string key, Neighbours& it) {
    if (record.open(key + ".movers"))
        Values::list_of_mover(record, it.movers);
    if (record.open(key + ".radii"))
        Values::list_of_float(record, it.radii);
    if (record.open(key + ".ids"))
        Values::list_of_int(record, it.ids_);
    if (record.is_judging_)
        record.blame(key, BodyInvariants::neighbours(it));
}

void Snapshot::of_pursuit(Record& record, std::string key, Pursuit& it) {
    if (record.open(key + ".is_on"))
        it.is_on = record.flag(it.is_on);
    if (record.open(key + ".is_waiting"))
        it.is_waiting_ = record.flag(it.is_waiting());
    if (record.open(key + ".distance"))
        it.distance_ = record.number(it.distance());
    if (record.open(key + ".target"))
        it.target_ = Values::mover(record, it.target_);
    if (record.open(key + ".drift"))
        it.drift_ = Values::vec3(record, it.drift_);
}

void Snapshot::of_bml_controller(Record& record, std::string key, BmlController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".speeches"))
        Values::list_of_string(record, it.speeches());
    if (record.open(key + ".feedback"))
        Values::list_of_string(record, it.feedback());
    of_bml_plan(record, key + ".plan", it.plan_.write());
    of_bml_player(record, key + ".player", it.player_.write());
    if (record.open(key + ".voices")) {
        const int count = record.count(it.voices_.size());
        while (it.voices_.size() > count)
            it.voices_.pop();
        while (it.voices_.size() < count)
            it.voices_.push(BmlVoice());
        for (int i = 0; i < count; i++)
            of_bml_voice(record, key + ".voices" + "." + NumberText::format(static_cast<double>(i)), it.voices_[i]);
    }
    if (record.within(key + ".voice_count", 0.0, 2000000000.0))
        it.voice_count_ = record.integer(it.voice_count_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 6));
}

void Snapshot::of_bml_plan(Record& record, std::string key, BmlPlan& it) {
    if (record.open(key + ".blocks")) {
        const int count = record.count(it.blocks.size());
        while (it.blocks.size() > count)
            it.blocks.pop();
        while (it.blocks.size() < count)
            it.blocks.push(BmlBlock());
        for (int i = 0; i < count; i++)
            of_bml_block(record, key + ".blocks" + "." + NumberText::format(static_cast<double>(i)), it.blocks[i]);
    }
    of_bml_feedback(record, key + ".feedback", it.feedback);
    if (record.open(key + ".end"))
        it.end_ = record.number(it.end());
    if (record.within(key + ".gone", -1000000000000000.0, EventQueue::kNever))
        it.gone_ = record.number(it.gone());
    if (record.within(key + ".count", 0.0, 2000000000.0))
        it.count_ = record.integer(it.count_);
}

void Snapshot::of_bml_block(Record& record, std::string key, BmlBlock& it) {
    if (record.open(key + ".id"))
        it.id = record.text(it.id);
    if (record.open(key + ".character_id"))
        it.character_id = record.text(it.character_id);
    if (record.open(key + ".number"))
        it.number = record.integer(it.number);
    if (record.open(key + ".start"))
        it.start = record.number(it.start);
    if (record.open(key + ".end"))
        it.end = record.number(it.end);
    if (record.open(key + ".behaviours")) {
        const int count = record.count(it.behaviours.size());
        while (it.behaviours.size() > count)
            it.behaviours.pop();
        while (it.behaviours.size() < count)
            it.behaviours.push(BmlBehaviour());
        for (int i = 0; i < count; i++)
            of_bml_behaviour(record, key + ".behaviours" + "." + NumberText::format(static_cast<double>(i)),
                it.behaviours[i]);
    }
    if (record.open(key + ".is_replaced"))
        it.is_replaced = record.flag(it.is_replaced);
}

void Snapshot::of_bml_behaviour(Record& record, std::string key, BmlBehaviour& it) {
    if (record.open(key + ".id"))
        it.id = record.text(it.id);
    if (record.open(key + ".tag"))
        it.tag = record.text(it.tag);
    if (record.open(key + ".element"))
        it.element = record.integer(it.element);
    if (record.open(key + ".kind"))
        it.kind = static_cast<BmlKind>(record.choice(static_cast<int>(it.kind), 10));
    if (record.open(key + ".echo"))
        it.echo = record.text(it.echo);
    if (record.open(key + ".is_shift"))
        it.is_shift = record.flag(it.is_shift);
    if (record.open(key + ".is_required"))
        it.is_required = record.flag(it.is_required);
    if (record.open(key + ".has_failed"))
        it.has_failed = record.flag(it.has_failed);
    if (record.open(key + ".failure"))
        it.failure = record.text(it.failure);
    if (record.open(key + ".warnings"))
        Values::list_of_bml_warning(record, it.warnings);
    if (record.open(key + ".syncs"))
        Values::list_of_string(record, it.syncs);
    if (record.open(key + ".spans"))
        Values::list_of_bml_span(record, it.spans);
    if (record.open(key + ".hold"))
        it.hold = record.integer(it.hold);
    if (record.within(key + ".parts", 0.0, 2000000000.0))
        it.parts = record.integer(it.parts);
    if (record.open(key + ".point"))
        it.point = record.integer(it.point);
    if (record.open(key + ".times"))
        Values::list_of_float(record, it.times);
    if (record.within(key + ".reached", 0.0, 2000000000.0))
        it.reached = record.integer(it.reached);
    if (record.within(key + ".cut_start", -1000000000000000.0, EventQueue::kNever))
        it.cut_start = record.number(it.cut_start);
    if (record.within(key + ".cut_end", -1000000000000000.0, EventQueue::kNever))
        it.cut_end = record.number(it.cut_end);
    if (record.open(key + ".ticket"))
        it.ticket = record.integer(it.ticket);
    if (record.open(key + ".amount"))
        it.amount = record.number(it.amount);
    if (record.open(key + ".pace"))
        it.pace = record.number(it.pace);
    if (record.open(key + ".move"))
        it.move = static_cast<Move>(record.choice(static_cast<int>(it.move), 7));
    if (record.open(key + ".hand"))
        it.hand = static_cast<Hand>(record.choice(static_cast<int>(it.hand), 4));
    if (record.open(key + ".shape"))
        it.shape = static_cast<HandShape>(record.choice(static_cast<int>(it.shape), 9));
    if (record.open(key + ".looks")) {
        const int count = record.count(it.looks.size());
        while (it.looks.size() > count)
            it.looks.pop();
        while (it.looks.size() < count)
            it.looks.push(Look());
        for (int i = 0; i < count; i++)
            of_look(record, key + ".looks" + "." + NumberText::format(static_cast<double>(i)), it.looks[i]);
    }
    if (record.open(key + ".strengths"))
        Values::list_of_float(record, it.strengths);
    if (record.open(key + ".clips"))
        Values::list_of_int(record, it.clips);
    if (record.open(key + ".loops"))
        it.loops = record.flag(it.loops);
    if (record.open(key + ".spot"))
        it.spot = Values::spot(record, it.spot);
    if (record.open(key + ".target"))
        it.target = Values::vec3(record, it.target);
    if (record.open(key + ".yaw"))
        it.yaw = record.number(it.yaw);
    if (record.open(key + ".pitch"))
        it.pitch = record.number(it.pitch);
    if (record.open(key + ".reach"))
        it.reach = static_cast<GazeReach>(record.choice(static_cast<int>(it.reach), 4));
    if (record.open(key + ".origin"))
        it.origin = Values::vec3(record, it.origin);
    if (record.open(key + ".cues"))
        Values::list_of_cue(record, it.cues);
    if (record.open(key + ".runs"))
        Values::list_of_string(record, it.runs);
    if (record.open(key + ".voice"))
        it.voice = record.integer(it.voice);
    if (record.open(key + ".serial"))
        it.serial = record.integer(it.serial);
    if (record.is_judging_)
        record.blame(key, BmlInvariants::behaviour(it));
}

void Snapshot::of_look(Record& record, std::string key, Look& it) {
    if (record.open(key + ".name"))
        it.name_ = record.text(it.name());
    if (record.open(key + ".end"))
        it.end_ = record.number(it.end());
    if (record.within(key + ".feeling", -1.0, static_cast<double>(Feelings::kCount - 1)))
        it.feeling_ = record.integer(it.feeling());
    if (record.open(key + ".channels"))
        Values::list_of_channel(record, it.channels_);
    if (record.open(key + ".weights"))
        Values::list_of_float(record, it.weights_);
    if (record.open(key + ".key"))
        it.key_ = record.integer(it.key_);
    if (record.open(key + ".initial"))
        it.initial_ = record.number(it.initial_);
    if (record.open(key + ".strength"))
        it.strength_ = record.number(it.strength_);
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start_);
    if (record.open(key + ".peak"))
        it.peak_ = record.number(it.peak_);
    if (record.open(key + ".release"))
        it.release_ = record.number(it.release_);
    if (record.is_judging_)
        record.blame(key, FaceInvariants::look(it));
}

void Snapshot::of_bml_feedback(Record& record, std::string key, BmlFeedback& it) {
    if (record.open(key + ".problem"))
        it.problem = record.text(it.problem);
    if (record.open(key + ".messages"))
        Values::list_of_bml_message(record, it.messages_);
    if (record.open(key + ".open"))
        Values::list_of_int(record, it.open_);
    if (record.within(key + ".told", 0.0, 2000000000.0))
        it.told_ = record.integer(it.told_);
    if (record.within(key + ".tickets", 0.0, 2000000000.0))
        it.tickets_ = record.integer(it.tickets_);
    if (record.is_judging_)
        record.blame(key, BmlInvariants::feedback(it));
}

void Snapshot::of_bml_player(Record& record, std::string key, BmlPlayer& it) {
    of_bml_postures(record, key + ".postures", it.postures);
    if (record.open(key + ".is_head_turned"))
        it.is_head_turned_ = record.flag(it.is_head_turned());
    if (record.open(key + ".unturned_head"))
        it.unturned_head_ = Values::placement(record, it.unturned_head_);
    if (record.is_judging_)
        record.blame(key, BmlInvariants::player(it));
}

void Snapshot::of_bml_postures(Record& record, std::string key, BmlPostures& it) {
    if (record.open(key + ".shown"))
        Values::list_of_int(record, it.shown_);
    if (record.within(key + ".ranks", -EventQueue::kNever, EventQueue::kNever))
        Values::list_of_float(record, it.ranks_);
}

void Snapshot::of_bml_voice(Record& record, std::string key, BmlVoice& it) {
    if (record.open(key + ".index"))
        it.index = record.integer(it.index);
    if (record.open(key + ".number"))
        it.number = record.integer(it.number);
    of_utterance(record, key + ".line", it.line);
    of_utterance(record, key + ".words", it.words);
    if (record.is_judging_)
        record.blame(key, BmlInvariants::voice(it));
}

void Snapshot::of_utterance(Record& record, std::string key, Utterance& it) {
    if (record.open(key + ".phones"))
        Values::list_of_phone(record, it.phones);
    if (record.open(key + ".alphabet"))
        it.alphabet = static_cast<Alphabet>(record.choice(static_cast<int>(it.alphabet), 14));
    if (record.open(key + ".language"))
        it.language = record.text(it.language);
    if (record.within(key + ".audio_seconds", 0.0, 14400.0))
        it.audio_seconds = record.number(it.audio_seconds);
}

void Snapshot::of_emotion_controller(Record& record, std::string key, EmotionController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".mood_pleasure", -1.0, 1.0))
        it.mood_pleasure_ = record.number(it.mood_pleasure());
    if (record.within(key + ".mood_arousal", -1.0, 1.0))
        it.mood_arousal_ = record.number(it.mood_arousal());
    if (record.within(key + ".mood_dominance", -1.0, 1.0))
        it.mood_dominance_ = record.number(it.mood_dominance());
    if (record.within(key + ".sensitivity", 0.0, 3.0))
        it.sensitivity_ = record.number(it.sensitivity());
    if (record.within(key + ".tolerance", 0.0, 1.0))
        it.tolerance_ = record.number(it.tolerance());
    if (record.within(key + ".threshold", 0.0, 0.9))
        it.threshold_ = record.number(it.threshold());
    if (record.within(key + ".fast_transition", 0.1, 10.0))
        it.fast_transition_ = record.number(it.fast_transition());
    if (record.within(key + ".slow_transition", 0.1, 10.0))
        it.slow_transition_ = record.number(it.slow_transition());
    if (record.within(key + ".sustain", 0.0, 120.0))
        it.sustain_ = record.number(it.sustain());
    if (record.within(key + ".decay", 0.0, 120.0))
        it.decay_ = record.number(it.decay());
    if (record.within(key + ".face_amount", 0.0, 1.0))
        it.face_amount_ = record.number(it.face_amount());
    if (record.within(key + ".posture_amount", 0.0, 1.5))
        it.posture_amount_ = record.number(it.posture_amount());
    if (record.within(key + ".manner_amount", 0.0, 1.0))
        it.manner_amount_ = record.number(it.manner_amount());
    if (record.within(key + ".voice_amount", 0.0, 2.0))
        it.voice_amount_ = record.number(it.voice_amount());
    if (record.open(key + ".pleasure"))
        it.pleasure_ = record.number(it.pleasure());
    if (record.open(key + ".arousal"))
        it.arousal_ = record.number(it.arousal());
    if (record.open(key + ".dominance"))
        it.dominance_ = record.number(it.dominance());
    if (record.open(key + ".stirred"))
        it.stirred_ = Values::vec3(record, it.stirred_);
    if (record.open(key + ".release"))
        it.release_ = record.number(it.release_);
    if (record.open(key + ".end"))
        it.end_ = record.number(it.end_);
    if (record.open(key + ".is_quick"))
        it.is_quick_ = record.flag(it.is_quick_);
    if (record.within(key + ".named", -1.0, static_cast<double>(Feelings::kCount - 1)))
        it.named_ = record.integer(it.named_);
    if (record.open(key + ".shares"))
        Values::buffer(record, it.shares_);
    if (record.open(key + ".yielded"))
        it.yielded_ = record.number(it.yielded_);
    if (record.open(key + ".is_at_rest"))
        it.is_at_rest_ = record.flag(it.is_at_rest_);
    of_posture(record, key + ".posture", it.posture_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 1));
}

void Snapshot::of_posture(Record& record, std::string key, Posture& it) {
    if (record.open(key + ".is_plain"))
        it.is_plain_ = record.flag(it.is_plain());
    if (record.open(key + ".angles")) {
        const int count = record.count(it.angles_.size());
        while (it.angles_.size() > count)
            it.angles_.pop();
        while (it.angles_.size() < count)
            it.angles_.push(Spring());
        for (int i = 0; i < count; i++)
            of_spring(record, key + ".angles" + "." + NumberText::format(static_cast<double>(i)), it.angles_[i]);
    }
    if (record.within(key + ".eye_range", 0.0, 1.0))
        it.eye_range_ = record.number(it.eye_range_);
    if (record.within(key + ".full_look", 0.01, 2.0))
        it.full_look_ = record.number(it.full_look_);
    if (record.is_judging_)
        record.blame(key, EmotionInvariants::posture(it));
}

void Snapshot::of_gesture_controller(Record& record, std::string key, GestureController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".left_handed"))
        it.left_handed_ = record.flag(it.left_handed());
    if (record.open(key + ".is_gesturing"))
        it.is_gesturing_ = record.flag(it.is_gesturing());
    of_gesture_arm(record, key + ".left", it.left_);
    of_gesture_arm(record, key + ".right", it.right_);
    if (record.open(key + ".head")) {
        const int count = record.count(it.head_.size());
        while (it.head_.size() > count)
            it.head_.pop();
        while (it.head_.size() < count)
            it.head_.push(GestureTrack());
        for (int i = 0; i < count; i++)
            of_gesture_track(record, key + ".head" + "." + NumberText::format(static_cast<double>(i)), it.head_[i]);
    }
    if (record.open(key + ".waiting"))
        Values::list_of_gesture_plan(record, it.waiting_);
    if (record.within(key + ".waiting_count", 0.0, 2000000000.0))
        it.waiting_count_ = record.integer(it.waiting_count_);
    if (record.open(key + ".look"))
        it.look_ = Values::angles(record, it.look_);
    if (record.open(key + ".look_before"))
        it.look_before_ = Values::angles(record, it.look_before_);
    if (record.is_judging_)
        record.blame(key, GestureInvariants::gesture(it));
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 2));
}

void Snapshot::of_gesture_arm(Record& record, std::string key, GestureArm& it) {
    of_gesture_track(record, key + ".track", it.track);
    if (record.open(key + ".is_pointing"))
        it.is_pointing = record.flag(it.is_pointing);
    if (record.open(key + ".is_in_clip"))
        it.is_in_clip = record.flag(it.is_in_clip);
    of_fingers(record, key + ".fingers", it.fingers_);
    if (record.open(key + ".kept"))
        it.kept_ = static_cast<HandShape>(record.choice(static_cast<int>(it.kept_), 9));
    if (record.within(key + ".kept_until", -1000000000000000.0, EventQueue::kNever))
        it.kept_until_ = record.number(it.kept_until_);
}

void Snapshot::of_gesture_track(Record& record, std::string key, GestureTrack& it) {
    of_glide(record, key + ".glide", it.glide);
    if (record.open(key + ".plan"))
        it.plan_ = Values::gesture_plan(record, it.plan());
    if (record.open(key + ".phase"))
        it.phase_ = static_cast<GesturePhase>(record.choice(static_cast<int>(it.phase()), 5));
    if (record.within(key + ".form", 0.0, 2000000000.0))
        it.form_ = record.integer(it.form());
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start());
    if (record.open(key + ".stroke"))
        it.stroke_ = record.number(it.stroke());
    if (record.open(key + ".size"))
        it.size_ = record.number(it.size_);
    if (record.within(key + ".pace", 1e-6, 1e30))
        it.pace_ = record.number(it.pace_);
    if (record.within(key + ".swings", 0.0, 2000000000.0))
        it.swings_ = record.integer(it.swings_);
    if (record.open(key + ".departure"))
        it.departure_ = record.number(it.departure_);
    if (record.open(key + ".reports"))
        it.reports_ = record.flag(it.reports_);
    if (record.is_judging_)
        record.blame(key, GestureInvariants::track(it));
}

void Snapshot::of_glide(Record& record, std::string key, Glide& it) {
    if (record.open(key + ".arrival"))
        it.arrival = record.number(it.arrival);
    if (record.open(key + ".state"))
        Values::buffer(record, it.state_);
}

void Snapshot::of_fingers(Record& record, std::string key, Fingers& it) {
    of_glide(record, key + ".glide", it.glide_);
    if (record.open(key + ".shape"))
        it.shape_ = static_cast<HandShape>(record.choice(static_cast<int>(it.shape_), 9));
    if (record.open(key + ".is_shaped"))
        it.is_shaped_ = record.flag(it.is_shaped_);
}

void Snapshot::of_gaze_controller(Record& record, std::string key, GazeController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".use_neck"))
        it.use_neck_ = record.flag(it.use_neck());
    if (record.open(key + ".use_torso"))
        it.use_torso_ = record.flag(it.use_torso());
    if (record.within(key + ".reaction_time", 0.0, 1.0))
        it.reaction_time_ = record.number(it.reaction_time());
    if (record.within(key + ".head_alignment", 0.0, 1.0))
        it.head_alignment_ = record.number(it.head_alignment());
    if (record.within(key + ".eye_range", 5.0, 55.0))
        it.eye_range_ = record.number(it.eye_range());
    if (record.within(key + ".full_look_angle", 5.0, 90.0))
        it.full_look_angle_ = record.number(it.full_look_angle());
    if (record.open(key + ".is_looking"))
        it.is_looking_ = record.flag(it.is_looking());
    if (record.open(key + ".is_glancing"))
        it.is_glancing_ = record.flag(it.is_glancing_);
    if (record.open(key + ".glanced"))
        it.glanced_ = Values::vec3(record, it.glanced_);
    if (record.open(key + ".glance_end"))
        it.glance_end_ = record.number(it.glance_end_);
    if (record.open(key + ".is_suggested"))
        it.is_suggested_ = record.flag(it.is_suggested_);
    if (record.open(key + ".suggested"))
        it.suggested_ = Values::vec3(record, it.suggested_);
    if (record.open(key + ".glance_reach"))
        it.glance_reach_ = static_cast<GazeReach>(record.choice(static_cast<int>(it.glance_reach_), 4));
    if (record.open(key + ".target_reach"))
        it.target_reach_ = static_cast<GazeReach>(record.choice(static_cast<int>(it.target_reach_), 4));
    if (record.open(key + ".head_goal"))
        it.head_goal_ = Values::angles(record, it.head_goal_);
    of_target(record, key + ".target", it.target_);
    of_head_turn(record, key + ".head", it.head_);
    if (record.open(key + ".saccade"))
        it.saccade_ = Values::saccade(record, it.saccade_);
    if (record.open(key + ".is_jump_due"))
        it.is_jump_due_ = record.flag(it.is_jump_due_);
    if (record.open(key + ".jump_time"))
        it.jump_time_ = record.number(it.jump_time_);
    if (record.open(key + ".is_on_target"))
        it.is_on_target_ = record.flag(it.is_on_target_);
    if (record.open(key + ".fixation"))
        it.fixation_ = Values::vec3(record, it.fixation_);
    if (record.open(key + ".fixation_before"))
        it.fixation_before_ = Values::vec3(record, it.fixation_before_);
    if (record.open(key + ".side"))
        it.side_ = record.number(it.side_);
    if (record.open(key + ".hold"))
        it.hold_ = record.number(it.hold_);
    if (record.open(key + ".hold_before"))
        it.hold_before_ = record.number(it.hold_before_);
    if (record.open(key + ".viewpoint"))
        it.viewpoint_ = Values::vec3(record, it.viewpoint_);
    if (record.open(key + ".centre"))
        it.centre_ = Values::vec3(record, it.centre_);
    if (record.within(key + ".figure_range", 0.0, 55.0))
        it.figure_range_ = record.number(it.figure_range_);
}

void Snapshot::of_target(Record& record, std::string key, Target& it) {
    if (record.open(key + ".position"))
        it.position_ = Values::vec3(record, it.position_);
    if (record.open(key + ".velocity"))
        it.velocity_ = Values::vec3(record, it.velocity_);
    if (record.open(key + ".sampled"))
        it.sampled_ = record.number(it.sampled_);
    if (record.open(key + ".gap"))
        it.gap_ = record.number(it.gap_);
}

void Snapshot::of_head_turn(Record& record, std::string key, HeadTurn& it) {
    of_spring(record, key + ".neck_yaw", it.neck_yaw_);
    of_spring(record, key + ".neck_pitch", it.neck_pitch_);
    of_spring(record, key + ".torso_yaw", it.torso_yaw_);
    of_spring(record, key + ".torso_pitch", it.torso_pitch_);
    if (record.open(key + ".goal"))
        it.goal_ = Values::angles(record, it.goal_);
    if (record.open(key + ".torso_goal"))
        it.torso_goal_ = Values::angles(record, it.torso_goal_);
    if (record.open(key + ".neck_start"))
        it.neck_start_ = record.number(it.neck_start_);
    if (record.open(key + ".torso_start"))
        it.torso_start_ = record.number(it.torso_start_);
}

void Snapshot::of_point_controller(Record& record, std::string key, PointController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".glance_seconds", 0.0, 60.0))
        it.glance_seconds_ = record.number(it.glance_seconds());
    if (record.open(key + ".is_pointing"))
        it.is_pointing_ = record.flag(it.is_pointing());
    of_pointing_arm(record, key + ".left", it.left_.write());
    of_pointing_arm(record, key + ".right", it.right_.write());
    if (record.open(key + ".waiting"))
        Values::list_of_point_plan(record, it.waiting_);
    if (record.within(key + ".waiting_count", 0.0, 2000000000.0))
        it.waiting_count_ = record.integer(it.waiting_count_);
    if (record.open(key + ".glance_end"))
        it.glance_end_ = record.number(it.glance_end_);
    if (record.is_judging_)
        record.blame(key, GestureInvariants::point(it));
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 2));
}

void Snapshot::of_pointing_arm(Record& record, std::string key, PointingArm& it) {
    if (record.open(key + ".plan"))
        it.plan_ = Values::point_plan(record, it.plan());
    if (record.open(key + ".phase"))
        it.phase_ = static_cast<GesturePhase>(record.choice(static_cast<int>(it.phase()), 5));
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start());
    of_fingers(record, key + ".fingers", it.fingers_);
    of_glide(record, key + ".glide", it.glide_);
    of_glide(record, key + ".lag", it.lag_);
    if (record.open(key + ".bearing"))
        it.bearing_ = Values::vec3(record, it.bearing_);
    if (record.open(key + ".shown"))
        it.shown_ = Values::vec3(record, it.shown_);
    if (record.open(key + ".shown_before"))
        it.shown_before_ = Values::vec3(record, it.shown_before_);
    if (record.open(key + ".centre"))
        it.centre_ = Values::vec3(record, it.centre_);
    if (record.open(key + ".range"))
        it.range_ = record.number(it.range_);
    if (record.open(key + ".is_new"))
        it.is_new_ = record.flag(it.is_new_);
    if (record.within(key + ".pace", 0.5, 2.0))
        it.pace_ = record.number(it.pace_);
}

void Snapshot::of_face_controller(Record& record, std::string key, FaceController& it) {
    of_controller(record, key, it);
    if (record.open(key + ".looks")) {
        const int count = record.count(it.looks_.size());
        while (it.looks_.size() > count)
            it.looks_.pop();
        while (it.looks_.size() < count)
            it.looks_.push(Look());
        for (int i = 0; i < count; i++)
            of_look(record, key + ".looks" + "." + NumberText::format(static_cast<double>(i)), it.looks_[i]);
    }
    if (record.open(key + ".ingredients"))
        Values::list_of_ingredient(record, it.ingredients_);
    if (record.open(key + ".avatars_own"))
        Values::list_of_string(record, it.avatars_own_);
    of_mood_face(record, key + ".mood", it.mood_);
    if (record.open(key + ".feelings_end"))
        it.feelings_end_ = record.number(it.feelings_end_);
}

void Snapshot::of_mood_face(Record& record, std::string key, MoodFace& it) {
    if (record.open(key + ".is_showing"))
        it.is_showing_ = record.flag(it.is_showing());
    if (record.within(key + ".mask", 0.0, static_cast<double>(Part::kAll)))
        it.mask_ = record.integer(it.mask());
    if (record.open(key + ".levels"))
        Values::buffer(record, it.levels_);
    if (record.open(key + ".levels_before"))
        Values::buffer(record, it.levels_before_);
    if (record.open(key + ".replacements")) {
        const int count = record.count(it.replacements_.size());
        while (it.replacements_.size() > count)
            it.replacements_.pop();
        while (it.replacements_.size() < count)
            it.replacements_.push(Look());
        for (int i = 0; i < count; i++)
            of_look(record, key + ".replacements" + "." + NumberText::format(static_cast<double>(i)),
                it.replacements_[i]);
    }
    if (record.open(key + ".replaced"))
        Values::list_of_int(record, it.replaced_);
    if (record.is_judging_)
        record.blame(key, FaceInvariants::mood(it));
}

void Snapshot::of_speech_controller(Record& record, std::string key, SpeechController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".articulation", 0.0, 1.5))
        it.articulation_ = record.number(it.articulation());
    if (record.within(key + ".latency", -0.25, 1.0))
        it.latency_ = record.number(it.latency());
    if (record.open(key + ".is_speaking"))
        it.is_speaking_ = record.flag(it.is_speaking());
    if (record.open(key + ".is_paused"))
        it.is_paused_ = record.flag(it.is_paused());
    if (record.open(key + ".is_voiced"))
        it.is_voiced_ = record.flag(it.is_voiced());
    if (record.open(key + ".unknown_phones"))
        Values::list_of_string(record, it.unknown_phones());
    if (record.open(key + ".alphabet"))
        it.alphabet_ = static_cast<Alphabet>(record.choice(static_cast<int>(it.alphabet()), 14));
    if (record.open(key + ".source"))
        it.source_ = static_cast<SpeechSource>(record.choice(static_cast<int>(it.source()), 5));
    of_phone_map(record, key + ".map", it.map_);
    of_track(record, key + ".track", it.track_);
    of_feed(record, key + ".feed", it.feed_);
    of_line_queue(record, key + ".waiting", it.waiting_);
    of_playhead(record, key + ".playhead", it.playhead_);
    if (record.within(key + ".lines", 0.0, 2000000000.0))
        it.lines_ = record.integer(it.lines_);
    if (record.open(key + ".last_command_time"))
        it.last_command_time_ = record.number(it.last_command_time_);
    if (record.open(key + ".paused_at"))
        it.paused_at_ = record.number(it.paused_at_);
    of_outline(record, key + ".outline", it.outline_);
    if (record.open(key + ".sought_line"))
        it.sought_line_ = record.integer(it.sought_line_);
    if (record.open(key + ".sought"))
        it.sought_ = record.number(it.sought_);
    if (record.open(key + ".hearing_time"))
        it.hearing_time_ = record.number(it.hearing_time_);
    if (record.open(key + ".heard_before"))
        it.heard_before_ = record.number(it.heard_before_);
    if (record.open(key + ".told"))
        it.told_ = record.number(it.told_);
    of_mouth(record, key + ".held", it.held_);
    if (record.open(key + ".held_time"))
        it.held_time_ = record.number(it.held_time_);
    if (record.open(key + ".fade_seconds"))
        it.fade_seconds_ = record.number(it.fade_seconds_);
    if (record.is_judging_)
        record.blame(key, ControlInvariants::codes(it.events_, 9));
}

void Snapshot::of_phone_map(Record& record, std::string key, PhoneMap& it) {
    if (record.open(key + ".entries"))
        Values::list_of_map_entry(record, it.entries_);
}

void Snapshot::of_track(Record& record, std::string key, Track& it) {
    if (record.open(key + ".duration"))
        it.duration_ = record.number(it.duration());
    if (record.open(key + ".segments"))
        Values::list_of_segment(record, it.segments_);
}

void Snapshot::of_feed(Record& record, std::string key, Feed& it) {
    if (record.open(key + ".is_open"))
        it.is_open_ = record.flag(it.is_open());
    if (record.open(key + ".is_cut"))
        it.is_cut_ = record.flag(it.is_cut());
    if (record.open(key + ".is_audio"))
        it.is_audio_ = record.flag(it.is_audio());
    if (record.open(key + ".is_microphone"))
        it.is_microphone_ = record.flag(it.is_microphone());
    of_hearing(record, key + ".hearing", it.hearing.write());
    if (record.open(key + ".cues"))
        Values::list_of_cue(record, it.cues_);
    if (record.is_judging_)
        record.blame(key, SpeechInvariants::feed(it));
}

void Snapshot::of_hearing(Record& record, std::string key, Hearing& it) {
    if (record.within(key + ".duration", 0.0, 1000000000.0))
        it.duration_ = record.number(it.duration());
    of_bands(record, key + ".bands", it.bands_);
    of_levels(record, key + ".levels", it.levels_);
    of_network(record, key + ".network", it.network_);
    of_shaper(record, key + ".shaper", it.shaper_);
    of_frames(record, key + ".frames", it.frames_);
}

void Snapshot::of_bands(Record& record, std::string key, Bands& it) {
    if (record.within(key + ".rate", 0.0, 48000.0))
        it.rate_ = record.integer(it.rate());
    if (record.within(key + ".progress", 0.0, 48000.0))
        it.progress_ = record.integer(it.progress());
    if (record.open(key + ".last"))
        it.last_ = record.number(it.last());
    if (record.open(key + ".ring"))
        Values::list_of_float(record, it.ring_);
    if (record.within(key + ".oldest", 0.0, 2000000000.0))
        it.oldest_ = record.integer(it.oldest_);
    if (record.open(key + ".is_empty"))
        it.is_empty_ = record.flag(it.is_empty_);
    if (record.is_judging_)
        record.blame(key, SpeechInvariants::bands(it));
}

void Snapshot::of_levels(Record& record, std::string key, Levels& it) {
    if (record.within(key + ".means", 0.0, 1000000000000000.0))
        Values::buffer(record, it.means_);
    if (record.within(key + ".peak", 0.0, 1000000000000000.0))
        it.peak_ = record.number(it.peak_);
    if (record.within(key + ".frames", 0.0, Levels::kMeanFrames))
        it.frames_ = record.number(it.frames_);
}

void Snapshot::of_network(Record& record, std::string key, Network& it) {
    if (record.open(key + ".memory"))
        Values::buffer(record, it.memory_);
}

void Snapshot::of_shaper(Record& record, std::string key, Shaper& it) {
    if (record.open(key + ".shapes"))
        Values::buffer(record, it.shapes_);
    if (record.open(key + ".seal"))
        it.seal_ = record.number(it.seal_);
    if (record.open(key + ".speech"))
        it.speech_ = record.number(it.speech_);
    if (record.open(key + ".stress"))
        it.stress_ = record.number(it.stress_);
    if (record.open(key + ".is_stressed"))
        it.is_stressed_ = record.flag(it.is_stressed_);
    if (record.within(key + ".seal_left", 0.0, 2000000000.0))
        it.seal_left_ = record.integer(it.seal_left_);
    if (record.within(key + ".voice_left", 0.0, 2000000000.0))
        it.voice_left_ = record.integer(it.voice_left_);
    if (record.within(key + ".stress_left", 0.0, 2000000000.0))
        it.stress_left_ = record.integer(it.stress_left_);
}

void Snapshot::of_frames(Record& record, std::string key, Frames& it) {
    if (record.within(key + ".count", 0.0, 100000000000.0))
        it.count_ = record.number(it.count());
    if (record.open(key + ".packed"))
        Values::list_of_int(record, it.packed_);
    if (record.open(key + ".keeps_all"))
        it.keeps_all_ = record.flag(it.keeps_all_);
    if (record.is_judging_)
        record.blame(key, SpeechInvariants::frames(it));
}

void Snapshot::of_line_queue(Record& record, std::string key, LineQueue& it) {
    if (record.open(key + ".cues"))
        Values::list_of_cue(record, it.cues_);
    if (record.within(key + ".counts", 0.0, 2000000000.0))
        Values::list_of_int(record, it.counts_);
    if (record.is_judging_)
        record.blame(key, SpeechInvariants::queue(it));
}

void Snapshot::of_playhead(Record& record, std::string key, Playhead& it) {
    if (record.open(key + ".anchor"))
        it.anchor_ = record.number(it.anchor_);
    if (record.open(key + ".anchor_time"))
        it.anchor_time_ = record.number(it.anchor_time_);
    if (record.open(key + ".correction"))
        it.correction_ = record.number(it.correction_);
    if (record.open(key + ".reported"))
        it.reported_ = record.number(it.reported_);
    if (record.open(key + ".report_time"))
        it.report_time_ = record.number(it.report_time_);
    if (record.open(key + ".change_time"))
        it.change_time_ = record.number(it.change_time_);
    if (record.open(key + ".block"))
        it.block_ = record.number(it.block_);
    if (record.open(key + ".is_repeating"))
        it.is_repeating_ = record.flag(it.is_repeating_);
    if (record.open(key + ".lateness"))
        it.lateness_ = record.number(it.lateness_);
}

void Snapshot::of_outline(Record& record, std::string key, Outline& it) {
    if (record.open(key + ".vowels"))
        Values::list_of_vowel(record, it.vowels);
    if (record.open(key + ".start"))
        it.start_ = record.number(it.start());
    if (record.open(key + ".end"))
        it.end_ = record.number(it.end());
}

void Snapshot::of_mouth(Record& record, std::string key, Mouth& it) {
    if (record.open(key + ".shapes"))
        Values::buffer(record, it.shapes);
    if (record.open(key + ".seal"))
        it.seal = record.number(it.seal);
    if (record.open(key + ".tuck"))
        it.tuck = record.number(it.tuck);
    if (record.open(key + ".clench"))
        it.clench = record.number(it.clench);
    if (record.open(key + ".rounding"))
        it.rounding = record.number(it.rounding);
}

void Snapshot::of_blink_controller(Record& record, std::string key, BlinkController& it) {
    of_controller(record, key, it);
    if (record.within(key + ".blinks_per_minute", 0.0, 60.0))
        it.blinks_per_minute_ = record.number(it.blinks_per_minute());
    if (record.within(key + ".speaking_factor", 0.0, 3.0))
        it.speaking_factor_ = record.number(it.speaking_factor());
    if (record.within(key + ".partial_share", 0.0, 1.0))
        it.partial_share_ = record.number(it.partial_share());
    if (record.within(key + ".gaze_shift_chance", 0.0, 1.0))
        it.gaze_shift_chance_ = record.number(it.gaze_shift_chance());
    if (record.within(key + ".lid_follow", 0.0, 1.0))
        it.lid_follow_ = record.number(it.lid_follow());
    if (record.open(key + ".left"))
        it.left_ = Values::lid(record, it.left_);
    if (record.open(key + ".right"))
        it.right_ = Values::lid(record, it.right_);
    if (record.open(key + ".is_still"))
        it.is_still_ = record.flag(it.is_still_);
    if (record.open(key + ".wait"))
        it.wait_ = record.number(it.wait_);
}

}  // namespace mien
MIEN_EXACT_END
