// Generated from the controllers' metadata. Do not edit.
#include "../../src/boundary.hpp"

namespace mien::c {
extern "C" {

mien_status mien_utterance_create(mien_utterance** made) {
    return call(__func__, check(made), [&] {
        *made = new mien_utterance;
    });
}

mien_status mien_utterance_destroy(mien_utterance* record) {
    return call(__func__, check(), [&] {
        delete record;
    });
}

mien_status mien_utterance_set_phones(mien_utterance* record, const mien_phone* phones, int32_t phones_count) {
    return call(__func__, check(record, list(phones, phones_count)), [&] {
        record->core.phones = to_core(list(phones, phones_count));
    });
}

mien_status mien_utterance_set_alphabet(mien_utterance* record, mien_alphabet alphabet) {
    return call(__func__, check(record, Choice{alphabet, 14}), [&] {
        record->core.alphabet = static_cast<Alphabet>(alphabet);
    });
}

mien_status mien_utterance_set_language(mien_utterance* record, const char* language) {
    return call(__func__, check(record, language), [&] {
        record->core.language = language;
    });
}

mien_status mien_utterance_set_audio_seconds(mien_utterance* record, double audio_seconds) {
    return call(__func__, check(record, audio_seconds), [&] {
        record->core.audio_seconds = audio_seconds;
    });
}

mien_status mien_act_set_lenient(mien_character* character, bool lenient) {
    return call(__func__, check(character, lenient), [&] {
        return character->core.act.set_lenient(lenient);
    });
}

mien_status mien_act_get_lenient(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.lenient());
    });
}

mien_status mien_act_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.act.set_enabled(enabled);
    });
}

mien_status mien_act_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.enabled());
    });
}

mien_status mien_act_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.act.set_weight(weight);
    });
}

mien_status mien_act_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.weight());
    });
}

mien_status mien_act_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.act.set_mask(mask);
    });
}

mien_status mien_act_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.mask());
    });
}

mien_status mien_act_prepare(mien_character* character, const char* text) {
    return call(__func__, check(character, text), [&] {
        return character->core.prepare(text);
    });
}

mien_status mien_act_perform(mien_character* character, const char* text,
    const mien_phone* words, int32_t words_count) {
    return call(__func__, check(character, text, list(words, words_count)), [&] {
        return character->core.perform(text, to_core(list(words, words_count)));
    });
}

mien_status mien_act_say(mien_character* character, const char* text, double seconds, const char* language) {
    return call(__func__, check(character, text, seconds, language), [&] {
        return character->core.say(text, seconds, language);
    });
}

mien_status mien_act_place(mien_character* character, const char* name, mien_vec3 point) {
    return call(__func__, check(character, name, point), [&] {
        return character->core.act.place(name, to_core(point));
    });
}

mien_status mien_act_pronounce(mien_character* character, const char* written, const char* spoken,
    const char* context, const char* since) {
    return call(__func__, check(character, written, spoken, context, since), [&] {
        return character->core.act.pronounce(written, spoken, context, since);
    });
}

mien_status mien_act_load_lexicon(mien_character* character, const char* text) {
    return call(__func__, check(character, text), [&] {
        return character->core.act.load_lexicon(text);
    });
}

mien_status mien_act_reset_lexicon(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.act.reset_lexicon();
    });
}

mien_status mien_act_use_context(mien_character* character, const char* name, const char* date) {
    return call(__func__, check(character, name, date), [&] {
        return character->core.act.use_context(name, date);
    });
}

mien_status mien_act_is_performing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.is_performing());
    });
}

mien_status mien_act_get_position(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.position());
    });
}

mien_status mien_act_get_prepared(const mien_character* character, const char** value) {
    return call(__func__, check(character, value), [&] {
        *value = character->keep(character->core.act.prepared());
    });
}

mien_status mien_act_get_latest_mark(const mien_character* character, const char** value) {
    return call(__func__, check(character, value), [&] {
        *value = character->keep(character->core.act.latest_mark());
    });
}

mien_status mien_act_get_problem(const mien_character* character, const char** value) {
    return call(__func__, check(character, value), [&] {
        *value = character->keep(character->core.act.problem());
    });
}

mien_status mien_act_get_problem_line(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.problem_line());
    });
}

mien_status mien_act_get_problem_column(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.act.problem_column());
    });
}

mien_status mien_host_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.host.set_enabled(enabled);
    });
}

mien_status mien_host_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.host.enabled());
    });
}

mien_status mien_host_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.host.set_weight(weight);
    });
}

mien_status mien_host_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.host.weight());
    });
}

mien_status mien_host_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.host.set_mask(mask);
    });
}

mien_status mien_host_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.host.mask());
    });
}

mien_status mien_host_set_root(mien_character* character, mien_vec3 position, mien_quat rotation) {
    return call(__func__, check(character, position, rotation), [&] {
        return character->core.host.set_root(to_core(position), to_core(rotation));
    });
}

mien_status mien_host_set_bone(mien_character* character, mien_bone bone, mien_quat rotation) {
    return call(__func__, check(character, Choice{bone, 55}, rotation), [&] {
        return character->core.host.set_bone(static_cast<Bone>(bone), to_core(rotation));
    });
}

mien_status mien_host_set_hips(mien_character* character, mien_vec3 position) {
    return call(__func__, check(character, position), [&] {
        return character->core.host.set_hips(to_core(position));
    });
}

mien_status mien_host_set_channel(mien_character* character, mien_channel channel, double value) {
    return call(__func__, check(character, Choice{channel, 67}, value), [&] {
        return character->core.host.set_channel(static_cast<Channel>(channel), value);
    });
}

mien_status mien_host_release(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.host.release();
    });
}

mien_status mien_lod_set_level(mien_character* character, int32_t level) {
    return call(__func__, check(character, level), [&] {
        return character->core.lod.set_level(level);
    });
}

mien_status mien_lod_get_level(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.lod.level());
    });
}

mien_status mien_lod_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.lod.set_enabled(enabled);
    });
}

mien_status mien_lod_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.lod.enabled());
    });
}

mien_status mien_lod_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.lod.set_weight(weight);
    });
}

mien_status mien_lod_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.lod.weight());
    });
}

mien_status mien_lod_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.lod.set_mask(mask);
    });
}

mien_status mien_lod_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.lod.mask());
    });
}

mien_status mien_behaviour_set_amount(mien_character* character, double amount) {
    return call(__func__, check(character, amount), [&] {
        return character->core.behaviour.set_amount(amount);
    });
}

mien_status mien_behaviour_get_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.amount());
    });
}

mien_status mien_behaviour_set_nods(mien_character* character, double nods) {
    return call(__func__, check(character, nods), [&] {
        return character->core.behaviour.set_nods(nods);
    });
}

mien_status mien_behaviour_get_nods(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.nods());
    });
}

mien_status mien_behaviour_set_brows(mien_character* character, double brows) {
    return call(__func__, check(character, brows), [&] {
        return character->core.behaviour.set_brows(brows);
    });
}

mien_status mien_behaviour_get_brows(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.brows());
    });
}

mien_status mien_behaviour_set_beats(mien_character* character, double beats) {
    return call(__func__, check(character, beats), [&] {
        return character->core.behaviour.set_beats(beats);
    });
}

mien_status mien_behaviour_get_beats(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.beats());
    });
}

mien_status mien_behaviour_set_breaths(mien_character* character, double breaths) {
    return call(__func__, check(character, breaths), [&] {
        return character->core.behaviour.set_breaths(breaths);
    });
}

mien_status mien_behaviour_get_breaths(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.breaths());
    });
}

mien_status mien_behaviour_set_looking_away(mien_character* character, double looking_away) {
    return call(__func__, check(character, looking_away), [&] {
        return character->core.behaviour.set_looking_away(looking_away);
    });
}

mien_status mien_behaviour_get_looking_away(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.looking_away());
    });
}

mien_status mien_behaviour_set_listener_nods(mien_character* character, double listener_nods) {
    return call(__func__, check(character, listener_nods), [&] {
        return character->core.behaviour.set_listener_nods(listener_nods);
    });
}

mien_status mien_behaviour_get_listener_nods(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.listener_nods());
    });
}

mien_status mien_behaviour_set_glances(mien_character* character, double glances) {
    return call(__func__, check(character, glances), [&] {
        return character->core.behaviour.set_glances(glances);
    });
}

mien_status mien_behaviour_get_glances(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.glances());
    });
}

mien_status mien_behaviour_set_accent_gap(mien_character* character, double accent_gap) {
    return call(__func__, check(character, accent_gap), [&] {
        return character->core.behaviour.set_accent_gap(accent_gap);
    });
}

mien_status mien_behaviour_get_accent_gap(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.accent_gap());
    });
}

mien_status mien_behaviour_set_speaking_gaze(mien_character* character, double speaking_gaze) {
    return call(__func__, check(character, speaking_gaze), [&] {
        return character->core.behaviour.set_speaking_gaze(speaking_gaze);
    });
}

mien_status mien_behaviour_get_speaking_gaze(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.speaking_gaze());
    });
}

mien_status mien_behaviour_set_listening_gaze(mien_character* character, double listening_gaze) {
    return call(__func__, check(character, listening_gaze), [&] {
        return character->core.behaviour.set_listening_gaze(listening_gaze);
    });
}

mien_status mien_behaviour_get_listening_gaze(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.listening_gaze());
    });
}

mien_status mien_behaviour_set_thinking_gaze(mien_character* character, double thinking_gaze) {
    return call(__func__, check(character, thinking_gaze), [&] {
        return character->core.behaviour.set_thinking_gaze(thinking_gaze);
    });
}

mien_status mien_behaviour_get_thinking_gaze(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.thinking_gaze());
    });
}

mien_status mien_behaviour_set_follow_sound(mien_character* character, bool follow_sound) {
    return call(__func__, check(character, follow_sound), [&] {
        return character->core.behaviour.set_follow_sound(follow_sound);
    });
}

mien_status mien_behaviour_get_follow_sound(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.follow_sound());
    });
}

mien_status mien_behaviour_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.behaviour.set_enabled(enabled);
    });
}

mien_status mien_behaviour_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.enabled());
    });
}

mien_status mien_behaviour_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.behaviour.set_weight(weight);
    });
}

mien_status mien_behaviour_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.weight());
    });
}

mien_status mien_behaviour_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.behaviour.set_mask(mask);
    });
}

mien_status mien_behaviour_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.mask());
    });
}

mien_status mien_behaviour_address(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.behaviour.address(to_core(point));
    });
}

mien_status mien_behaviour_listen(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.behaviour.listen();
    });
}

mien_status mien_behaviour_think(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.behaviour.think();
    });
}

mien_status mien_behaviour_partner_pause(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.behaviour.partner_pause();
    });
}

mien_status mien_behaviour_dismiss(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.behaviour.dismiss();
    });
}

mien_status mien_behaviour_notice(mien_character* character, const char* name, mien_vec3 point, double weight) {
    return call(__func__, check(character, name, point, weight), [&] {
        return character->core.behaviour.notice(name, to_core(point), weight);
    });
}

mien_status mien_behaviour_accompany(mien_character* character, const mien_phone* phones, int32_t phones_count) {
    return call(__func__, check(character, list(phones, phones_count)), [&] {
        return character->core.accompany(to_core(list(phones, phones_count)));
    });
}

mien_status mien_behaviour_get_role(const mien_character* character, mien_role* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.behaviour.role());
    });
}

mien_status mien_confidence_set_level(mien_character* character, double level) {
    return call(__func__, check(character, level), [&] {
        return character->core.confidence.set_level(level);
    });
}

mien_status mien_confidence_get_level(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.level());
    });
}

mien_status mien_confidence_set_importance(mien_character* character, double importance) {
    return call(__func__, check(character, importance), [&] {
        return character->core.confidence.set_importance(importance);
    });
}

mien_status mien_confidence_get_importance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.importance());
    });
}

mien_status mien_confidence_set_urgency(mien_character* character, double urgency) {
    return call(__func__, check(character, urgency), [&] {
        return character->core.confidence.set_urgency(urgency);
    });
}

mien_status mien_confidence_get_urgency(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.urgency());
    });
}

mien_status mien_confidence_set_at_start(mien_character* character, double at_start) {
    return call(__func__, check(character, at_start), [&] {
        return character->core.confidence.set_at_start(at_start);
    });
}

mien_status mien_confidence_get_at_start(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.at_start());
    });
}

mien_status mien_confidence_set_before_prepositions(mien_character* character, double before_prepositions) {
    return call(__func__, check(character, before_prepositions), [&] {
        return character->core.confidence.set_before_prepositions(before_prepositions);
    });
}

mien_status mien_confidence_get_before_prepositions(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.before_prepositions());
    });
}

mien_status mien_confidence_set_before_verbs(mien_character* character, double before_verbs) {
    return call(__func__, check(character, before_verbs), [&] {
        return character->core.confidence.set_before_verbs(before_verbs);
    });
}

mien_status mien_confidence_get_before_verbs(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.before_verbs());
    });
}

mien_status mien_confidence_set_before_nouns(mien_character* character, double before_nouns) {
    return call(__func__, check(character, before_nouns), [&] {
        return character->core.confidence.set_before_nouns(before_nouns);
    });
}

mien_status mien_confidence_get_before_nouns(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.before_nouns());
    });
}

mien_status mien_confidence_set_before_new_words(mien_character* character, double before_new_words) {
    return call(__func__, check(character, before_new_words), [&] {
        return character->core.confidence.set_before_new_words(before_new_words);
    });
}

mien_status mien_confidence_get_before_new_words(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.before_new_words());
    });
}

mien_status mien_confidence_set_filler_share(mien_character* character, double filler_share) {
    return call(__func__, check(character, filler_share), [&] {
        return character->core.confidence.set_filler_share(filler_share);
    });
}

mien_status mien_confidence_get_filler_share(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.filler_share());
    });
}

mien_status mien_confidence_set_hesitation(mien_character* character, double hesitation) {
    return call(__func__, check(character, hesitation), [&] {
        return character->core.confidence.set_hesitation(hesitation);
    });
}

mien_status mien_confidence_get_hesitation(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.hesitation());
    });
}

mien_status mien_confidence_set_slowing(mien_character* character, double slowing) {
    return call(__func__, check(character, slowing), [&] {
        return character->core.confidence.set_slowing(slowing);
    });
}

mien_status mien_confidence_get_slowing(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.slowing());
    });
}

mien_status mien_confidence_set_stumble_slowing(mien_character* character, double stumble_slowing) {
    return call(__func__, check(character, stumble_slowing), [&] {
        return character->core.confidence.set_stumble_slowing(stumble_slowing);
    });
}

mien_status mien_confidence_get_stumble_slowing(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.stumble_slowing());
    });
}

mien_status mien_confidence_set_head_drop(mien_character* character, double head_drop) {
    return call(__func__, check(character, head_drop), [&] {
        return character->core.confidence.set_head_drop(head_drop);
    });
}

mien_status mien_confidence_get_head_drop(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.head_drop());
    });
}

mien_status mien_confidence_set_head_tilt(mien_character* character, double head_tilt) {
    return call(__func__, check(character, head_tilt), [&] {
        return character->core.confidence.set_head_tilt(head_tilt);
    });
}

mien_status mien_confidence_get_head_tilt(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.head_tilt());
    });
}

mien_status mien_confidence_set_nod_shrink(mien_character* character, double nod_shrink) {
    return call(__func__, check(character, nod_shrink), [&] {
        return character->core.confidence.set_nod_shrink(nod_shrink);
    });
}

mien_status mien_confidence_get_nod_shrink(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.nod_shrink());
    });
}

mien_status mien_confidence_set_blink_rate(mien_character* character, double blink_rate) {
    return call(__func__, check(character, blink_rate), [&] {
        return character->core.confidence.set_blink_rate(blink_rate);
    });
}

mien_status mien_confidence_get_blink_rate(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.blink_rate());
    });
}

mien_status mien_confidence_set_blink_length(mien_character* character, double blink_length) {
    return call(__func__, check(character, blink_length), [&] {
        return character->core.confidence.set_blink_length(blink_length);
    });
}

mien_status mien_confidence_get_blink_length(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.blink_length());
    });
}

mien_status mien_confidence_set_frown(mien_character* character, double frown) {
    return call(__func__, check(character, frown), [&] {
        return character->core.confidence.set_frown(frown);
    });
}

mien_status mien_confidence_get_frown(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.frown());
    });
}

mien_status mien_confidence_set_cheek_puff(mien_character* character, double cheek_puff) {
    return call(__func__, check(character, cheek_puff), [&] {
        return character->core.confidence.set_cheek_puff(cheek_puff);
    });
}

mien_status mien_confidence_get_cheek_puff(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.cheek_puff());
    });
}

mien_status mien_confidence_set_anxiety(mien_character* character, double anxiety) {
    return call(__func__, check(character, anxiety), [&] {
        return character->core.confidence.set_anxiety(anxiety);
    });
}

mien_status mien_confidence_get_anxiety(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.anxiety());
    });
}

mien_status mien_confidence_set_gaze_avoidance(mien_character* character, double gaze_avoidance) {
    return call(__func__, check(character, gaze_avoidance), [&] {
        return character->core.confidence.set_gaze_avoidance(gaze_avoidance);
    });
}

mien_status mien_confidence_get_gaze_avoidance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.gaze_avoidance());
    });
}

mien_status mien_confidence_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.confidence.set_enabled(enabled);
    });
}

mien_status mien_confidence_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.enabled());
    });
}

mien_status mien_confidence_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.confidence.set_weight(weight);
    });
}

mien_status mien_confidence_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.weight());
    });
}

mien_status mien_confidence_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.confidence.set_mask(mask);
    });
}

mien_status mien_confidence_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.confidence.mask());
    });
}

mien_status mien_idle_set_amount(mien_character* character, double amount) {
    return call(__func__, check(character, amount), [&] {
        return character->core.idle.set_amount(amount);
    });
}

mien_status mien_idle_get_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.idle.amount());
    });
}

mien_status mien_idle_set_breaths_per_minute(mien_character* character, double breaths_per_minute) {
    return call(__func__, check(character, breaths_per_minute), [&] {
        return character->core.idle.set_breaths_per_minute(breaths_per_minute);
    });
}

mien_status mien_idle_get_breaths_per_minute(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.idle.breaths_per_minute());
    });
}

mien_status mien_idle_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.idle.set_enabled(enabled);
    });
}

mien_status mien_idle_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.idle.enabled());
    });
}

mien_status mien_idle_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.idle.set_weight(weight);
    });
}

mien_status mien_idle_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.idle.weight());
    });
}

mien_status mien_idle_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.idle.set_mask(mask);
    });
}

mien_status mien_idle_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.idle.mask());
    });
}

mien_status mien_clips_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.clips.set_enabled(enabled);
    });
}

mien_status mien_clips_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.clips.enabled());
    });
}

mien_status mien_clips_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.clips.set_weight(weight);
    });
}

mien_status mien_clips_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.clips.weight());
    });
}

mien_status mien_clips_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.clips.set_mask(mask);
    });
}

mien_status mien_clips_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.clips.mask());
    });
}

mien_status mien_clips_add(mien_character* character, const char* name, const mien_clip* clip) {
    return call(__func__, check(character, name, clip), [&] {
        return character->core.clips.add(name, clip->core);
    });
}

mien_status mien_clips_play(mien_character* character, const char* name, mien_clip_track track, bool loop,
    double speed, double weight, double fade, bool additive) {
    return call(__func__, check(character, name, Choice{track, 6}, loop, speed, weight, fade, additive), [&] {
        return character->core.clips.play(name, static_cast<ClipTrack>(track), loop, speed, weight, fade, additive);
    });
}

mien_status mien_clips_adjust(mien_character* character, mien_clip_track track, double speed, double weight,
    double fade) {
    return call(__func__, check(character, Choice{track, 6}, speed, weight, fade), [&] {
        return character->core.clips.adjust(static_cast<ClipTrack>(track), speed, weight, fade);
    });
}

mien_status mien_clips_stop(mien_character* character, double fade) {
    return call(__func__, check(character, fade), [&] {
        return character->core.clips.stop(fade);
    });
}

mien_status mien_clips_stop_track(mien_character* character, mien_clip_track track, double fade) {
    return call(__func__, check(character, Choice{track, 6}, fade), [&] {
        return character->core.clips.stop_track(static_cast<ClipTrack>(track), fade);
    });
}

mien_status mien_clips_is_playing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.clips.is_playing());
    });
}

mien_status mien_stride_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.stride.set_enabled(enabled);
    });
}

mien_status mien_stride_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.stride.enabled());
    });
}

mien_status mien_stride_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.stride.set_weight(weight);
    });
}

mien_status mien_stride_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.stride.weight());
    });
}

mien_status mien_stride_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.stride.set_mask(mask);
    });
}

mien_status mien_stride_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.stride.mask());
    });
}

mien_status mien_stride_walk_with(mien_character* character, const char* walk, const char* left, const char* right) {
    return call(__func__, check(character, walk, left, right), [&] {
        return character->core.walk_with(walk, left, right);
    });
}

mien_status mien_stride_get_natural_speed(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.stride.natural_speed());
    });
}

mien_status mien_walk_set_speed(mien_character* character, double speed) {
    return call(__func__, check(character, speed), [&] {
        return character->core.walk.set_speed(speed);
    });
}

mien_status mien_walk_get_speed(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.speed());
    });
}

mien_status mien_walk_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.walk.set_enabled(enabled);
    });
}

mien_status mien_walk_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.enabled());
    });
}

mien_status mien_walk_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.walk.set_weight(weight);
    });
}

mien_status mien_walk_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.weight());
    });
}

mien_status mien_walk_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.walk.set_mask(mask);
    });
}

mien_status mien_walk_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.mask());
    });
}

mien_status mien_walk_to(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.walk.to(to_core(point));
    });
}

mien_status mien_walk_follow(mien_character* character, const mien_vec3* points, int32_t points_count) {
    return call(__func__, check(character, list(points, points_count)), [&] {
        return character->core.walk.follow(to_core(list(points, points_count)));
    });
}

mien_status mien_walk_face(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.walk.face(to_core(point));
    });
}

mien_status mien_walk_turn(mien_character* character, double angle) {
    return call(__func__, check(character, angle), [&] {
        return character->core.walk.turn(angle);
    });
}

mien_status mien_walk_pursue(mien_character* character, mien_vec3 point, double distance) {
    return call(__func__, check(character, point, distance), [&] {
        return character->core.walk.pursue(to_core(point), distance);
    });
}

mien_status mien_walk_stop(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.walk.stop();
    });
}

mien_status mien_walk_place(mien_character* character, mien_vec3 point, double heading) {
    return call(__func__, check(character, point, heading), [&] {
        return character->core.walk.place(to_core(point), heading);
    });
}

mien_status mien_walk_add_ramp(mien_character* character, mien_vec3 start, mien_vec3 end, double width) {
    return call(__func__, check(character, start, end, width), [&] {
        return character->core.walk.add_ramp(to_core(start), to_core(end), width);
    });
}

mien_status mien_walk_add_stairs(mien_character* character, mien_vec3 start, mien_vec3 end, double width,
    int32_t steps) {
    return call(__func__, check(character, start, end, width, steps), [&] {
        return character->core.walk.add_stairs(to_core(start), to_core(end), width, steps);
    });
}

mien_status mien_walk_set_heights(mien_character* character, const mien_vec3* points, int32_t points_count,
    int32_t columns) {
    return call(__func__, check(character, list(points, points_count), columns), [&] {
        return character->core.walk.set_heights(to_core(list(points, points_count)), columns);
    });
}

mien_status mien_walk_clear_ground(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.walk.clear_ground();
    });
}

mien_status mien_walk_hit(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.walk.hit(to_core(point));
    });
}

mien_status mien_walk_miss(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.walk.miss();
    });
}

mien_status mien_walk_add_obstacle(mien_character* character, mien_vec3 point, double radius) {
    return call(__func__, check(character, point, radius), [&] {
        return character->core.walk.add_obstacle(to_core(point), radius);
    });
}

mien_status mien_walk_add_wall(mien_character* character, mien_vec3 start, mien_vec3 end, double thickness) {
    return call(__func__, check(character, start, end, thickness), [&] {
        return character->core.walk.add_wall(to_core(start), to_core(end), thickness);
    });
}

mien_status mien_walk_clear_obstacles(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.walk.clear_obstacles();
    });
}

mien_status mien_walk_avoid(mien_character* character, int32_t id, mien_vec3 point, double radius) {
    return call(__func__, check(character, id, point, radius), [&] {
        return character->core.walk.avoid(id, to_core(point), radius);
    });
}

mien_status mien_walk_is_walking(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.is_walking());
    });
}

mien_status mien_walk_is_probing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.is_probing());
    });
}

mien_status mien_walk_get_probe_start(const mien_character* character, mien_vec3* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.probe_start());
    });
}

mien_status mien_walk_get_probe_end(const mien_character* character, mien_vec3* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.walk.probe_end());
    });
}

mien_status mien_bml_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.bml.set_enabled(enabled);
    });
}

mien_status mien_bml_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.enabled());
    });
}

mien_status mien_bml_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.bml.set_weight(weight);
    });
}

mien_status mien_bml_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.weight());
    });
}

mien_status mien_bml_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.bml.set_mask(mask);
    });
}

mien_status mien_bml_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.mask());
    });
}

mien_status mien_bml_realize(mien_character* character, const char* text) {
    return call(__func__, check(character, text), [&] {
        return character->core.realize(text);
    });
}

mien_status mien_bml_read(mien_character* character, const char* text) {
    return call(__func__, check(character, text), [&] {
        return character->core.bml.read(text);
    });
}

mien_status mien_bml_voice(mien_character* character, int32_t index, const mien_phone* phones, int32_t phones_count,
    const mien_phone* words, int32_t words_count, mien_alphabet alphabet, const char* language, double seconds) {
    return call(__func__, check(character, index, list(phones, phones_count), list(words, words_count), Choice{alphabet, 14}, language, seconds), [&] {
        return character->core.bml.voice(index, to_core(list(phones, phones_count)), to_core(list(words, words_count)), static_cast<Alphabet>(alphabet), language, seconds);
    });
}

mien_status mien_bml_collect(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.bml.collect();
    });
}

mien_status mien_bml_get_speeches_count(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.speeches().size());
    });
}

mien_status mien_bml_get_speeches_at(const mien_character* character, int32_t index, const char** value) {
    return call(__func__, check(character, index, value), [&] {
        const auto& items = character->core.bml.speeches();
        if (index < 0 || index >= items.size())
            return Status::OutOfRange;
        *value = character->keep(items[index]);
        return Status::Ok;
    });
}

mien_status mien_bml_get_feedback_count(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.feedback().size());
    });
}

mien_status mien_bml_get_feedback_at(const mien_character* character, int32_t index, const char** value) {
    return call(__func__, check(character, index, value), [&] {
        const auto& items = character->core.bml.feedback();
        if (index < 0 || index >= items.size())
            return Status::OutOfRange;
        *value = character->keep(items[index]);
        return Status::Ok;
    });
}

mien_status mien_bml_is_realizing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.bml.is_realizing());
    });
}

mien_status mien_bml_get_problem(const mien_character* character, const char** value) {
    return call(__func__, check(character, value), [&] {
        *value = character->keep(character->core.bml.problem());
    });
}

mien_status mien_emotion_set_mood_pleasure(mien_character* character, double mood_pleasure) {
    return call(__func__, check(character, mood_pleasure), [&] {
        return character->core.emotion.set_mood_pleasure(mood_pleasure);
    });
}

mien_status mien_emotion_get_mood_pleasure(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.mood_pleasure());
    });
}

mien_status mien_emotion_set_mood_arousal(mien_character* character, double mood_arousal) {
    return call(__func__, check(character, mood_arousal), [&] {
        return character->core.emotion.set_mood_arousal(mood_arousal);
    });
}

mien_status mien_emotion_get_mood_arousal(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.mood_arousal());
    });
}

mien_status mien_emotion_set_mood_dominance(mien_character* character, double mood_dominance) {
    return call(__func__, check(character, mood_dominance), [&] {
        return character->core.emotion.set_mood_dominance(mood_dominance);
    });
}

mien_status mien_emotion_get_mood_dominance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.mood_dominance());
    });
}

mien_status mien_emotion_set_sensitivity(mien_character* character, double sensitivity) {
    return call(__func__, check(character, sensitivity), [&] {
        return character->core.emotion.set_sensitivity(sensitivity);
    });
}

mien_status mien_emotion_get_sensitivity(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.sensitivity());
    });
}

mien_status mien_emotion_set_tolerance(mien_character* character, double tolerance) {
    return call(__func__, check(character, tolerance), [&] {
        return character->core.emotion.set_tolerance(tolerance);
    });
}

mien_status mien_emotion_get_tolerance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.tolerance());
    });
}

mien_status mien_emotion_set_threshold(mien_character* character, double threshold) {
    return call(__func__, check(character, threshold), [&] {
        return character->core.emotion.set_threshold(threshold);
    });
}

mien_status mien_emotion_get_threshold(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.threshold());
    });
}

mien_status mien_emotion_set_fast_transition(mien_character* character, double fast_transition) {
    return call(__func__, check(character, fast_transition), [&] {
        return character->core.emotion.set_fast_transition(fast_transition);
    });
}

mien_status mien_emotion_get_fast_transition(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.fast_transition());
    });
}

mien_status mien_emotion_set_slow_transition(mien_character* character, double slow_transition) {
    return call(__func__, check(character, slow_transition), [&] {
        return character->core.emotion.set_slow_transition(slow_transition);
    });
}

mien_status mien_emotion_get_slow_transition(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.slow_transition());
    });
}

mien_status mien_emotion_set_sustain(mien_character* character, double sustain) {
    return call(__func__, check(character, sustain), [&] {
        return character->core.emotion.set_sustain(sustain);
    });
}

mien_status mien_emotion_get_sustain(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.sustain());
    });
}

mien_status mien_emotion_set_decay(mien_character* character, double decay) {
    return call(__func__, check(character, decay), [&] {
        return character->core.emotion.set_decay(decay);
    });
}

mien_status mien_emotion_get_decay(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.decay());
    });
}

mien_status mien_emotion_set_face_amount(mien_character* character, double face_amount) {
    return call(__func__, check(character, face_amount), [&] {
        return character->core.emotion.set_face_amount(face_amount);
    });
}

mien_status mien_emotion_get_face_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.face_amount());
    });
}

mien_status mien_emotion_set_posture_amount(mien_character* character, double posture_amount) {
    return call(__func__, check(character, posture_amount), [&] {
        return character->core.emotion.set_posture_amount(posture_amount);
    });
}

mien_status mien_emotion_get_posture_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.posture_amount());
    });
}

mien_status mien_emotion_set_manner_amount(mien_character* character, double manner_amount) {
    return call(__func__, check(character, manner_amount), [&] {
        return character->core.emotion.set_manner_amount(manner_amount);
    });
}

mien_status mien_emotion_get_manner_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.manner_amount());
    });
}

mien_status mien_emotion_set_voice_amount(mien_character* character, double voice_amount) {
    return call(__func__, check(character, voice_amount), [&] {
        return character->core.emotion.set_voice_amount(voice_amount);
    });
}

mien_status mien_emotion_get_voice_amount(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.voice_amount());
    });
}

mien_status mien_emotion_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.emotion.set_enabled(enabled);
    });
}

mien_status mien_emotion_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.enabled());
    });
}

mien_status mien_emotion_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.emotion.set_weight(weight);
    });
}

mien_status mien_emotion_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.weight());
    });
}

mien_status mien_emotion_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.emotion.set_mask(mask);
    });
}

mien_status mien_emotion_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.mask());
    });
}

mien_status mien_emotion_feel(mien_character* character, const char* name, double strength, double seconds) {
    return call(__func__, check(character, name, strength, seconds), [&] {
        return character->core.emotion.feel(name, strength, seconds);
    });
}

mien_status mien_emotion_impulse(mien_character* character, double pleasure, double arousal, double dominance) {
    return call(__func__, check(character, pleasure, arousal, dominance), [&] {
        return character->core.emotion.impulse(pleasure, arousal, dominance);
    });
}

mien_status mien_emotion_calm(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.emotion.calm();
    });
}

mien_status mien_emotion_get_pleasure(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.pleasure());
    });
}

mien_status mien_emotion_get_arousal(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.arousal());
    });
}

mien_status mien_emotion_get_dominance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.dominance());
    });
}

mien_status mien_emotion_get_name(const mien_character* character, const char** value) {
    return call(__func__, check(character, value), [&] {
        *value = character->keep(character->core.emotion.name());
    });
}

mien_status mien_emotion_get_voice_rate(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.voice_rate());
    });
}

mien_status mien_emotion_get_voice_pitch(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.voice_pitch());
    });
}

mien_status mien_emotion_get_voice_volume(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.emotion.voice_volume());
    });
}

mien_status mien_gesture_set_left_handed(mien_character* character, bool left_handed) {
    return call(__func__, check(character, left_handed), [&] {
        return character->core.gesture.set_left_handed(left_handed);
    });
}

mien_status mien_gesture_get_left_handed(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gesture.left_handed());
    });
}

mien_status mien_gesture_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.gesture.set_enabled(enabled);
    });
}

mien_status mien_gesture_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gesture.enabled());
    });
}

mien_status mien_gesture_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.gesture.set_weight(weight);
    });
}

mien_status mien_gesture_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gesture.weight());
    });
}

mien_status mien_gesture_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.gesture.set_mask(mask);
    });
}

mien_status mien_gesture_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gesture.mask());
    });
}

mien_status mien_gesture_wave(mien_character* character, mien_hand hand, double amount, double seconds) {
    return call(__func__, check(character, Choice{hand, 4}, amount, seconds), [&] {
        return character->core.gesture.wave(static_cast<Hand>(hand), amount, seconds);
    });
}

mien_status mien_gesture_shrug(mien_character* character, mien_hand hand, double amount, double seconds) {
    return call(__func__, check(character, Choice{hand, 4}, amount, seconds), [&] {
        return character->core.gesture.shrug(static_cast<Hand>(hand), amount, seconds);
    });
}

mien_status mien_gesture_beat(mien_character* character, mien_hand hand, double amount) {
    return call(__func__, check(character, Choice{hand, 4}, amount), [&] {
        return character->core.gesture.beat(static_cast<Hand>(hand), amount);
    });
}

mien_status mien_gesture_nod(mien_character* character, double amount, double seconds) {
    return call(__func__, check(character, amount, seconds), [&] {
        return character->core.gesture.nod(amount, seconds);
    });
}

mien_status mien_gesture_shake(mien_character* character, double amount, double seconds) {
    return call(__func__, check(character, amount, seconds), [&] {
        return character->core.gesture.shake(amount, seconds);
    });
}

mien_status mien_gesture_tilt(mien_character* character, mien_hand side, double amount, double seconds) {
    return call(__func__, check(character, Choice{side, 4}, amount, seconds), [&] {
        return character->core.gesture.tilt(static_cast<Hand>(side), amount, seconds);
    });
}

mien_status mien_gesture_sign(mien_character* character, mien_hand_shape shape, mien_hand hand, double seconds) {
    return call(__func__, check(character, Choice{shape, 9}, Choice{hand, 4}, seconds), [&] {
        return character->core.gesture.sign(static_cast<HandShape>(shape), static_cast<Hand>(hand), seconds);
    });
}

mien_status mien_gesture_shape(mien_character* character, mien_hand_shape shape, mien_hand hand, double seconds) {
    return call(__func__, check(character, Choice{shape, 9}, Choice{hand, 4}, seconds), [&] {
        return character->core.gesture.shape(static_cast<HandShape>(shape), static_cast<Hand>(hand), seconds);
    });
}

mien_status mien_gesture_stop(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.gesture.stop();
    });
}

mien_status mien_gesture_is_gesturing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gesture.is_gesturing());
    });
}

mien_status mien_gaze_set_use_neck(mien_character* character, bool use_neck) {
    return call(__func__, check(character, use_neck), [&] {
        return character->core.gaze.set_use_neck(use_neck);
    });
}

mien_status mien_gaze_get_use_neck(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.use_neck());
    });
}

mien_status mien_gaze_set_use_torso(mien_character* character, bool use_torso) {
    return call(__func__, check(character, use_torso), [&] {
        return character->core.gaze.set_use_torso(use_torso);
    });
}

mien_status mien_gaze_get_use_torso(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.use_torso());
    });
}

mien_status mien_gaze_set_reaction_time(mien_character* character, double reaction_time) {
    return call(__func__, check(character, reaction_time), [&] {
        return character->core.gaze.set_reaction_time(reaction_time);
    });
}

mien_status mien_gaze_get_reaction_time(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.reaction_time());
    });
}

mien_status mien_gaze_set_head_alignment(mien_character* character, double head_alignment) {
    return call(__func__, check(character, head_alignment), [&] {
        return character->core.gaze.set_head_alignment(head_alignment);
    });
}

mien_status mien_gaze_get_head_alignment(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.head_alignment());
    });
}

mien_status mien_gaze_set_eye_range(mien_character* character, double eye_range) {
    return call(__func__, check(character, eye_range), [&] {
        return character->core.gaze.set_eye_range(eye_range);
    });
}

mien_status mien_gaze_get_eye_range(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.eye_range());
    });
}

mien_status mien_gaze_set_full_look_angle(mien_character* character, double full_look_angle) {
    return call(__func__, check(character, full_look_angle), [&] {
        return character->core.gaze.set_full_look_angle(full_look_angle);
    });
}

mien_status mien_gaze_get_full_look_angle(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.full_look_angle());
    });
}

mien_status mien_gaze_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.gaze.set_enabled(enabled);
    });
}

mien_status mien_gaze_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.enabled());
    });
}

mien_status mien_gaze_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.gaze.set_weight(weight);
    });
}

mien_status mien_gaze_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.weight());
    });
}

mien_status mien_gaze_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.gaze.set_mask(mask);
    });
}

mien_status mien_gaze_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.mask());
    });
}

mien_status mien_gaze_look_at(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.gaze.look_at(to_core(point));
    });
}

mien_status mien_gaze_track(mien_character* character, mien_vec3 point) {
    return call(__func__, check(character, point), [&] {
        return character->core.gaze.track(to_core(point));
    });
}

mien_status mien_gaze_stop(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.gaze.stop();
    });
}

mien_status mien_gaze_glance(mien_character* character, mien_vec3 point, double seconds) {
    return call(__func__, check(character, point, seconds), [&] {
        return character->core.gaze.glance(to_core(point), seconds);
    });
}

mien_status mien_gaze_is_looking(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.gaze.is_looking());
    });
}

mien_status mien_point_set_glance_seconds(mien_character* character, double glance_seconds) {
    return call(__func__, check(character, glance_seconds), [&] {
        return character->core.point.set_glance_seconds(glance_seconds);
    });
}

mien_status mien_point_get_glance_seconds(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.point.glance_seconds());
    });
}

mien_status mien_point_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.point.set_enabled(enabled);
    });
}

mien_status mien_point_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.point.enabled());
    });
}

mien_status mien_point_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.point.set_weight(weight);
    });
}

mien_status mien_point_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.point.weight());
    });
}

mien_status mien_point_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.point.set_mask(mask);
    });
}

mien_status mien_point_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.point.mask());
    });
}

mien_status mien_point_at(mien_character* character, mien_vec3 point, mien_hand hand, double seconds) {
    return call(__func__, check(character, point, Choice{hand, 4}, seconds), [&] {
        return character->core.point.at(to_core(point), static_cast<Hand>(hand), seconds);
    });
}

mien_status mien_point_reach(mien_character* character, mien_vec3 point, mien_hand hand, double seconds) {
    return call(__func__, check(character, point, Choice{hand, 4}, seconds), [&] {
        return character->core.point.reach(to_core(point), static_cast<Hand>(hand), seconds);
    });
}

mien_status mien_point_stop(mien_character* character, mien_hand hand) {
    return call(__func__, check(character, Choice{hand, 4}), [&] {
        return character->core.point.stop(static_cast<Hand>(hand));
    });
}

mien_status mien_point_is_pointing(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.point.is_pointing());
    });
}

mien_status mien_face_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.face.set_enabled(enabled);
    });
}

mien_status mien_face_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.face.enabled());
    });
}

mien_status mien_face_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.face.set_weight(weight);
    });
}

mien_status mien_face_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.face.weight());
    });
}

mien_status mien_face_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.face.set_mask(mask);
    });
}

mien_status mien_face_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.face.mask());
    });
}

mien_status mien_face_express(mien_character* character, const char* name, double strength, double rise,
    double sustain, double decay) {
    return call(__func__, check(character, name, strength, rise, sustain, decay), [&] {
        return character->core.face.express(name, strength, rise, sustain, decay);
    });
}

mien_status mien_face_relax(mien_character* character, double seconds) {
    return call(__func__, check(character, seconds), [&] {
        return character->core.face.relax(seconds);
    });
}

mien_status mien_face_define(mien_character* character, const char* name, mien_channel channel, double weight) {
    return call(__func__, check(character, name, Choice{channel, 67}, weight), [&] {
        return character->core.face.define(name, static_cast<Channel>(channel), weight);
    });
}

mien_status mien_speech_set_articulation(mien_character* character, double articulation) {
    return call(__func__, check(character, articulation), [&] {
        return character->core.speech.set_articulation(articulation);
    });
}

mien_status mien_speech_get_articulation(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.articulation());
    });
}

mien_status mien_speech_set_latency(mien_character* character, double latency) {
    return call(__func__, check(character, latency), [&] {
        return character->core.speech.set_latency(latency);
    });
}

mien_status mien_speech_get_latency(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.latency());
    });
}

mien_status mien_speech_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.speech.set_enabled(enabled);
    });
}

mien_status mien_speech_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.enabled());
    });
}

mien_status mien_speech_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.speech.set_weight(weight);
    });
}

mien_status mien_speech_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.weight());
    });
}

mien_status mien_speech_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.speech.set_mask(mask);
    });
}

mien_status mien_speech_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.mask());
    });
}

mien_status mien_speech_say(mien_character* character, const mien_utterance* record) {
    return call(__func__, check(character, record), [&] {
        return character->core.speech.say(record->core);
    });
}

mien_status mien_speech_say_text(mien_character* character, const char* text, double seconds, const char* language) {
    return call(__func__, check(character, text, seconds, language), [&] {
        return character->core.speech.say_text(text, seconds, language);
    });
}

mien_status mien_speech_queue(mien_character* character, const mien_utterance* record) {
    return call(__func__, check(character, record), [&] {
        return character->core.speech.queue(record->core);
    });
}

mien_status mien_speech_begin(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.begin();
    });
}

mien_status mien_speech_append(mien_character* character, const mien_utterance* record) {
    return call(__func__, check(character, record), [&] {
        return character->core.speech.append(record->core);
    });
}

mien_status mien_speech_listen(mien_character* character, int32_t sample_rate, bool microphone) {
    return call(__func__, check(character, sample_rate, microphone), [&] {
        return character->core.speech.listen(sample_rate, microphone);
    });
}

mien_status mien_speech_hear(mien_character* character, const double* samples, int32_t samples_count) {
    return call(__func__, check(character, list(samples, samples_count)), [&] {
        return character->core.speech.hear(Copy(character->numbers, list(samples, samples_count)).items);
    });
}

mien_status mien_speech_finish(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.finish();
    });
}

mien_status mien_speech_stop(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.stop();
    });
}

mien_status mien_speech_pause(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.pause();
    });
}

mien_status mien_speech_resume(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.resume();
    });
}

mien_status mien_speech_seek(mien_character* character, double seconds) {
    return call(__func__, check(character, seconds), [&] {
        return character->core.speech.seek(seconds);
    });
}

mien_status mien_speech_sync(mien_character* character, double seconds) {
    return call(__func__, check(character, seconds), [&] {
        return character->core.speech.sync(seconds);
    });
}

mien_status mien_speech_map_phone(mien_character* character, const char* phone, mien_viseme viseme,
    const char* language, double strength, mien_viseme glide) {
    return call(__func__, check(character, phone, Choice{viseme, 15}, language, strength, Choice{glide, 15}), [&] {
        return character->core.speech.map_phone(phone, static_cast<Viseme>(viseme), language, strength, static_cast<Viseme>(glide));
    });
}

mien_status mien_speech_reset_map(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.speech.reset_map();
    });
}

mien_status mien_speech_is_speaking(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.is_speaking());
    });
}

mien_status mien_speech_is_paused(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.is_paused());
    });
}

mien_status mien_speech_is_voiced(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.is_voiced());
    });
}

mien_status mien_speech_get_unknown_phones_count(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.unknown_phones().size());
    });
}

mien_status mien_speech_get_unknown_phones_at(const mien_character* character, int32_t index, const char** value) {
    return call(__func__, check(character, index, value), [&] {
        const auto& items = character->core.speech.unknown_phones();
        if (index < 0 || index >= items.size())
            return Status::OutOfRange;
        *value = character->keep(items[index]);
        return Status::Ok;
    });
}

mien_status mien_speech_get_alphabet(const mien_character* character, mien_alphabet* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.alphabet());
    });
}

mien_status mien_speech_get_source(const mien_character* character, mien_speech_source* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.source());
    });
}

mien_status mien_speech_get_position(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.speech.position());
    });
}

mien_status mien_blink_set_blinks_per_minute(mien_character* character, double blinks_per_minute) {
    return call(__func__, check(character, blinks_per_minute), [&] {
        return character->core.blink.set_blinks_per_minute(blinks_per_minute);
    });
}

mien_status mien_blink_get_blinks_per_minute(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.blinks_per_minute());
    });
}

mien_status mien_blink_set_speaking_factor(mien_character* character, double speaking_factor) {
    return call(__func__, check(character, speaking_factor), [&] {
        return character->core.blink.set_speaking_factor(speaking_factor);
    });
}

mien_status mien_blink_get_speaking_factor(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.speaking_factor());
    });
}

mien_status mien_blink_set_partial_share(mien_character* character, double partial_share) {
    return call(__func__, check(character, partial_share), [&] {
        return character->core.blink.set_partial_share(partial_share);
    });
}

mien_status mien_blink_get_partial_share(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.partial_share());
    });
}

mien_status mien_blink_set_gaze_shift_chance(mien_character* character, double gaze_shift_chance) {
    return call(__func__, check(character, gaze_shift_chance), [&] {
        return character->core.blink.set_gaze_shift_chance(gaze_shift_chance);
    });
}

mien_status mien_blink_get_gaze_shift_chance(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.gaze_shift_chance());
    });
}

mien_status mien_blink_set_lid_follow(mien_character* character, double lid_follow) {
    return call(__func__, check(character, lid_follow), [&] {
        return character->core.blink.set_lid_follow(lid_follow);
    });
}

mien_status mien_blink_get_lid_follow(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.lid_follow());
    });
}

mien_status mien_blink_set_enabled(mien_character* character, bool enabled) {
    return call(__func__, check(character, enabled), [&] {
        return character->core.blink.set_enabled(enabled);
    });
}

mien_status mien_blink_get_enabled(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.enabled());
    });
}

mien_status mien_blink_set_weight(mien_character* character, double weight) {
    return call(__func__, check(character, weight), [&] {
        return character->core.blink.set_weight(weight);
    });
}

mien_status mien_blink_get_weight(const mien_character* character, double* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.weight());
    });
}

mien_status mien_blink_set_mask(mien_character* character, int32_t mask) {
    return call(__func__, check(character, mask), [&] {
        return character->core.blink.set_mask(mask);
    });
}

mien_status mien_blink_get_mask(const mien_character* character, int32_t* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.mask());
    });
}

mien_status mien_blink_now(mien_character* character) {
    return call(__func__, check(character), [&] {
        return character->core.blink.now();
    });
}

mien_status mien_blink_wink(mien_character* character, mien_side side, double seconds) {
    return call(__func__, check(character, Choice{side, 2}, seconds), [&] {
        return character->core.blink.wink(static_cast<Side>(side), seconds);
    });
}

mien_status mien_blink_is_blinking(const mien_character* character, bool* value) {
    return call(__func__, check(character, value), [&] {
        *value = to_c(character->core.blink.is_blinking());
    });
}

}  // extern "C"
}  // namespace mien::c
