// Generated from the core's declarations. Do not edit.
#pragma once

#include "wire.hpp"

namespace mien::python {

inline void read(In& in, Tape& it) {
    read(in, it.codes_);
    read(in, it.settings_);
    read(in, it.start_);
    read(in, it.end_);
    read(in, it.kept_);
    read(in, it.first_command_);
}

inline void write(Out& out, const Tape& it) {
    write(out, it.codes_);
    write(out, it.settings_);
    write(out, it.start_);
    write(out, it.end_);
    write(out, it.kept_);
    write(out, it.first_command_);
}

inline void read(In& in, Vec3& it) {
    read(in, it.x);
    read(in, it.y);
    read(in, it.z);
}

inline void write(Out& out, const Vec3& it) {
    write(out, it.x);
    write(out, it.y);
    write(out, it.z);
}

inline void read(In& in, Figure& it) {
    read(in, it.offsets);
    read(in, it.size);
    read(in, it.eye_range);
    read(in, it.expressions);
}

inline void write(Out& out, const Figure& it) {
    write(out, it.offsets);
    write(out, it.size);
    write(out, it.eye_range);
    write(out, it.expressions);
}

inline void read(In& in, Quat& it) {
    read(in, it.x);
    read(in, it.y);
    read(in, it.z);
    read(in, it.w);
}

inline void write(Out& out, const Quat& it) {
    write(out, it.x);
    write(out, it.y);
    write(out, it.z);
    write(out, it.w);
}

inline void read(In& in, Placement& it) {
    read(in, it.position);
    read(in, it.rotation);
}

inline void write(Out& out, const Placement& it) {
    write(out, it.position);
    write(out, it.rotation);
}

inline void read(In& in, Joint& it) {
    read(in, it.bone);
    read(in, it.own);
    read(in, it.anchor);
    read(in, it.parent);
    read(in, it.scale);
    read(in, it.is_loose);
    read(in, it.depth);
    read(in, it.is_plain);
}

inline void write(Out& out, const Joint& it) {
    write(out, it.bone);
    write(out, it.own);
    write(out, it.anchor);
    write(out, it.parent);
    write(out, it.scale);
    write(out, it.is_loose);
    write(out, it.depth);
    write(out, it.is_plain);
}

inline void read(In& in, Drive& it) {
    read(in, it.source);
    read(in, it.shape);
    read(in, it.weight);
    read(in, it.yields_to_lips);
    read(in, it.yields_to_lids);
}

inline void write(Out& out, const Drive& it) {
    write(out, it.source);
    write(out, it.shape);
    write(out, it.weight);
    write(out, it.yields_to_lips);
    write(out, it.yields_to_lids);
}

inline void read(In& in, FaceRig& it) {
    read(in, it.speech_);
    read(in, it.channels_);
    read(in, it.expressions_);
    read(in, it.direct_);
    read(in, it.indirect_);
}

inline void write(Out& out, const FaceRig& it) {
    write(out, it.speech_);
    write(out, it.channels_);
    write(out, it.expressions_);
    write(out, it.direct_);
    write(out, it.indirect_);
}

inline void read(In& in, Node& it) {
    read(in, it.parent);
    read(in, it.translation);
    read(in, it.rotation);
    read(in, it.scale);
    read(in, it.is_joint);
}

inline void write(Out& out, const Node& it) {
    write(out, it.parent);
    write(out, it.translation);
    write(out, it.rotation);
    write(out, it.scale);
    write(out, it.is_joint);
}

inline void read(In& in, Avatar& it) {
    read(in, it.node_names);
    read(in, it.shape_names);
    read(in, it.eyes_are_shapes);
    read(in, it.nodes_);
    read(in, it.given_names_);
    read(in, it.assigned_);
    read(in, it.eye_range_);
    read(in, it.is_oversized_);
}

inline void write(Out& out, const Avatar& it) {
    write(out, it.node_names);
    write(out, it.shape_names);
    write(out, it.eyes_are_shapes);
    write(out, it.nodes_);
    write(out, it.given_names_);
    write(out, it.assigned_);
    write(out, it.eye_range_);
    write(out, it.is_oversized_);
}

inline void read(In& in, Link& it) {
    read(in, it.ours);
    read(in, it.theirs);
    read(in, it.weight);
}

inline void write(Out& out, const Link& it) {
    write(out, it.ours);
    write(out, it.theirs);
    write(out, it.weight);
}

inline void read(In& in, RigMap& it) {
    read(in, it.bones);
    read(in, it.face);
    read(in, it.approximated);
    read(in, it.expressions);
    read(in, it.speech);
    read(in, it.problem_);
}

inline void write(Out& out, const RigMap& it) {
    write(out, it.bones);
    write(out, it.face);
    write(out, it.approximated);
    write(out, it.expressions);
    write(out, it.speech);
    write(out, it.problem_);
}

template <>
inline Rig blank<Rig>() {
    auto a1 = blank<Avatar>();
    auto a2 = blank<RigMap>();
    return Rig(std::move(a1), std::move(a2));
}

inline void read(In& in, Rig& it) {
    read(in, it.problem_);
    read(in, it.metres_per_unit_);
    read(in, it.figure);
    read(in, it.nodes);
    read(in, it.missing_bones);
    read(in, it.dropped_channels);
    read(in, it.unused_shapes);
    read(in, it.notes);
    read(in, it.summary_);
    read(in, it.model_);
    read(in, it.joints_);
    read(in, it.face_);
    read(in, it.driven_shapes_);
}

inline void write(Out& out, const Rig& it) {
    write(out, it.problem_);
    write(out, it.metres_per_unit_);
    write(out, it.figure);
    write(out, it.nodes);
    write(out, it.missing_bones);
    write(out, it.dropped_channels);
    write(out, it.unused_shapes);
    write(out, it.notes);
    write(out, it.summary_);
    write(out, it.model_);
    write(out, it.joints_);
    write(out, it.face_);
    write(out, it.driven_shapes_);
}

inline void read(In& in, Phone& it) {
    read(in, it.symbol);
    read(in, it.start);
    read(in, it.end);
}

inline void write(Out& out, const Phone& it) {
    write(out, it.symbol);
    write(out, it.start);
    write(out, it.end);
}

inline void read(In& in, Pose& it) {
    read(in, it.figure);
    read(in, it.time_);
    read(in, it.root_);
    read(in, it.hips_position_);
    read(in, it.face);
    read(in, it.rotations);
    read(in, it.world);
    read(in, it.silent_face_);
    read(in, it.has_speech_);
    read(in, it.expression_keys_);
    read(in, it.expression_weights_);
    read(in, it.expression_count_);
    read(in, it.driven_first_);
    read(in, it.driven_second_);
    read(in, it.driven_third_);
    read(in, it.driven_body_);
    read(in, it.driven_fingers_);
    read(in, it.posed_);
    read(in, it.stale_);
}

inline void write(Out& out, const Pose& it) {
    write(out, it.figure);
    write(out, it.time_);
    write(out, it.root_);
    write(out, it.hips_position_);
    write(out, it.face);
    write(out, it.rotations);
    write(out, it.world);
    write(out, it.silent_face_);
    write(out, it.has_speech_);
    write(out, it.expression_keys_);
    write(out, it.expression_weights_);
    write(out, it.expression_count_);
    write(out, it.driven_first_);
    write(out, it.driven_second_);
    write(out, it.driven_third_);
    write(out, it.driven_body_);
    write(out, it.driven_fingers_);
    write(out, it.posed_);
    write(out, it.stale_);
}

inline void read(In& in, MotionEvent& it) {
    read(in, it.kind);
    read(in, it.time);
    read(in, it.value);
}

inline void write(Out& out, const MotionEvent& it) {
    write(out, it.kind);
    write(out, it.time);
    write(out, it.value);
}

inline void read(In& in, Problem& it) {
    read(in, it.cause_);
    read(in, it.line_);
    read(in, it.column_);
    read(in, it.count_);
}

inline void write(Out& out, const Problem& it) {
    write(out, it.cause_);
    write(out, it.line_);
    write(out, it.column_);
    write(out, it.count_);
}

inline void read(In& in, ClipDraft& it) {
    read(in, it.rate);
    read(in, it.curves_);
    read(in, it.problem_);
    read(in, it.lines_);
}

inline void write(Out& out, const ClipDraft& it) {
    write(out, it.rate);
    write(out, it.curves_);
    write(out, it.problem_);
    write(out, it.lines_);
}

template <>
inline Clip blank<Clip>() {
    auto a1 = blank<ClipDraft>();
    return Clip(std::move(a1));
}

inline void read(In& in, Clip& it) {
    read(in, it.problem_);
    read(in, it.rate_);
    read(in, it.frame_count_);
    read(in, it.duration_);
    read(in, it.hash_);
    read(in, it.moves_hips_);
    read(in, it.parts_);
    read(in, it.has_face_);
    read(in, it.values_);
    read(in, it.starts_);
    read(in, it.strides_);
}

inline void write(Out& out, const Clip& it) {
    write(out, it.problem_);
    write(out, it.rate_);
    write(out, it.frame_count_);
    write(out, it.duration_);
    write(out, it.hash_);
    write(out, it.moves_hips_);
    write(out, it.parts_);
    write(out, it.has_face_);
    write(out, it.values_);
    write(out, it.starts_);
    write(out, it.strides_);
}

inline void read(In& in, Mouth& it) {
    read(in, it.shapes);
    read(in, it.seal);
    read(in, it.tuck);
    read(in, it.clench);
    read(in, it.rounding);
}

inline void write(Out& out, const Mouth& it) {
    write(out, it.shapes);
    write(out, it.seal);
    write(out, it.tuck);
    write(out, it.clench);
    write(out, it.rounding);
}

inline void read(In& in, Utterance& it) {
    read(in, it.phones);
    read(in, it.alphabet);
    read(in, it.language);
    read(in, it.audio_seconds);
}

inline void write(Out& out, const Utterance& it) {
    write(out, it.phones);
    write(out, it.alphabet);
    write(out, it.language);
    write(out, it.audio_seconds);
}

inline void read(In& in, Entry& it) {
    read(in, it.numbers);
    read(in, it.texts);
}

inline void write(Out& out, const Entry& it) {
    write(out, it.numbers);
    write(out, it.texts);
}

inline void read(In& in, Record& it) {
    read(in, it.keys);
    read(in, it.entries);
    read(in, it.is_reading_);
    read(in, it.problem_);
    read(in, it.clips_);
    read(in, it.is_judging_);
    read(in, it.culprit_);
    read(in, it.low_);
    read(in, it.high_);
    read(in, it.unread_);
    read(in, it.places_);
    read(in, it.current_);
    read(in, it.expected_);
    read(in, it.next_number_);
    read(in, it.next_text_);
    read(in, it.opened_);
    read(in, it.counted_);
    read(in, it.fault_);
}

inline void write(Out& out, const Record& it) {
    write(out, it.keys);
    write(out, it.entries);
    write(out, it.is_reading_);
    write(out, it.problem_);
    write(out, it.clips_);
    write(out, it.is_judging_);
    write(out, it.culprit_);
    write(out, it.low_);
    write(out, it.high_);
    write(out, it.unread_);
    write(out, it.places_);
    write(out, it.current_);
    write(out, it.expected_);
    write(out, it.next_number_);
    write(out, it.next_text_);
    write(out, it.opened_);
    write(out, it.counted_);
    write(out, it.fault_);
}

inline void call_member(Character& character, int request, In& in, Out& out) {
    switch (request) {
    case 0: return write(out, character.is_recording_);
    case 1: return read(in, character.is_recording_);
    case 2: return write(out, character.refused_key_);
    case 3: return read(in, character.refused_key_);
    case 4: return write(out, character.fingerprint_);
    case 5: return read(in, character.fingerprint_);
    case 6: return write(out, character.tapes_);
    case 7: return read(in, character.tapes_);
    case 8: {
        auto a1 = next<double>(in);
        return write(out, character.advance_to(std::move(a1)));
    }
    case 9: {
        auto a1 = next<double>(in);
        return write(out, character.advance(std::move(a1)));
    }
    case 10: {
        auto a1 = next<Rig>(in);
        return write(out, character.fit(std::move(a1)));
    }
    case 11: {
        auto a1 = next<std::string>(in);
        return write(out, character.prepare(std::move(a1)));
    }
    case 12: {
        auto a1 = next<std::string>(in);
        auto a2 = next<Array<Phone>>(in);
        return write(out, character.perform(std::move(a1), std::move(a2)));
    }
    case 13: {
        auto a1 = next<std::string>(in);
        auto a2 = next<double>(in);
        auto a3 = next<std::string>(in);
        return write(out, character.say(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 14: {
        auto a1 = next<Array<Phone>>(in);
        return write(out, character.accompany(std::move(a1)));
    }
    case 15: {
        auto a1 = next<std::string>(in);
        auto a2 = next<std::string>(in);
        auto a3 = next<std::string>(in);
        return write(out, character.walk_with(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 16: {
        auto a1 = next<std::string>(in);
        return write(out, character.realize(std::move(a1)));
    }
    case 17: {
        return write(out, character.pose());
    }
    case 18: {
        return write(out, character.next_event());
    }
    case 19: {
        return write(out, character.snapshot());
    }
    case 20: {
        auto a1 = next<std::string>(in);
        return write(out, character.restore(std::move(a1)));
    }
    case 21: {
        return character.start_recording();
    }
    case 22: {
        return write(out, character.stop_recording());
    }
    case 23: {
        return write(out, character.time());
    }
    case 24: return write(out, character.act.enabled_);
    case 25: return read(in, character.act.enabled_);
    case 26: return write(out, character.act.weight_);
    case 27: return read(in, character.act.weight_);
    case 28: return write(out, character.act.mask_);
    case 29: return read(in, character.act.mask_);
    case 30: return write(out, character.act.is_taped_);
    case 31: return read(in, character.act.is_taped_);
    case 32: return write(out, character.act.tapes_);
    case 33: return read(in, character.act.tapes_);
    case 34: return write(out, character.act.lenient_);
    case 35: return read(in, character.act.lenient_);
    case 36: return write(out, character.act.is_performing_);
    case 37: return read(in, character.act.is_performing_);
    case 38: return write(out, character.act.position_);
    case 39: return read(in, character.act.position_);
    case 40: return write(out, character.act.prepared_);
    case 41: return read(in, character.act.prepared_);
    case 42: return write(out, character.act.refusal_);
    case 43: return read(in, character.act.refusal_);
    case 44: {
        auto a1 = next<std::string>(in);
        auto a2 = next<Vec3>(in);
        return write(out, character.act.place(std::move(a1), std::move(a2)));
    }
    case 45: {
        auto a1 = next<std::string>(in);
        auto a2 = next<std::string>(in);
        auto a3 = next<std::string>(in);
        auto a4 = next<std::string>(in);
        return write(out, character.act.pronounce(std::move(a1), std::move(a2), std::move(a3), std::move(a4)));
    }
    case 46: {
        auto a1 = next<std::string>(in);
        return write(out, character.act.load_lexicon(std::move(a1)));
    }
    case 47: {
        return write(out, character.act.reset_lexicon());
    }
    case 48: {
        auto a1 = next<std::string>(in);
        auto a2 = next<std::string>(in);
        return write(out, character.act.use_context(std::move(a1), std::move(a2)));
    }
    case 49: {
        auto a1 = next<int>(in);
        return write(out, character.act.mark_name(std::move(a1)));
    }
    case 50: {
        return write(out, character.act.latest_mark());
    }
    case 51: {
        return write(out, character.act.problem());
    }
    case 52: {
        return write(out, character.act.problem_line());
    }
    case 53: {
        return write(out, character.act.problem_column());
    }
    case 54: return write(out, character.host.enabled_);
    case 55: return read(in, character.host.enabled_);
    case 56: return write(out, character.host.weight_);
    case 57: return read(in, character.host.weight_);
    case 58: return write(out, character.host.mask_);
    case 59: return read(in, character.host.mask_);
    case 60: return write(out, character.host.is_taped_);
    case 61: return read(in, character.host.is_taped_);
    case 62: return write(out, character.host.tapes_);
    case 63: return read(in, character.host.tapes_);
    case 64: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Quat>(in);
        return write(out, character.host.set_root(std::move(a1), std::move(a2)));
    }
    case 65: {
        auto a1 = next<Bone>(in);
        auto a2 = next<Quat>(in);
        return write(out, character.host.set_bone(std::move(a1), std::move(a2)));
    }
    case 66: {
        auto a1 = next<Vec3>(in);
        return write(out, character.host.set_hips(std::move(a1)));
    }
    case 67: {
        auto a1 = next<Channel>(in);
        auto a2 = next<double>(in);
        return write(out, character.host.set_channel(std::move(a1), std::move(a2)));
    }
    case 68: {
        return write(out, character.host.release());
    }
    case 69: return write(out, character.lod.enabled_);
    case 70: return read(in, character.lod.enabled_);
    case 71: return write(out, character.lod.weight_);
    case 72: return read(in, character.lod.weight_);
    case 73: return write(out, character.lod.mask_);
    case 74: return read(in, character.lod.mask_);
    case 75: return write(out, character.lod.is_taped_);
    case 76: return read(in, character.lod.is_taped_);
    case 77: return write(out, character.lod.tapes_);
    case 78: return read(in, character.lod.tapes_);
    case 79: return write(out, character.lod.level_);
    case 80: return read(in, character.lod.level_);
    case 81: return write(out, character.behaviour.enabled_);
    case 82: return read(in, character.behaviour.enabled_);
    case 83: return write(out, character.behaviour.weight_);
    case 84: return read(in, character.behaviour.weight_);
    case 85: return write(out, character.behaviour.mask_);
    case 86: return read(in, character.behaviour.mask_);
    case 87: return write(out, character.behaviour.is_taped_);
    case 88: return read(in, character.behaviour.is_taped_);
    case 89: return write(out, character.behaviour.tapes_);
    case 90: return read(in, character.behaviour.tapes_);
    case 91: return write(out, character.behaviour.amount_);
    case 92: return read(in, character.behaviour.amount_);
    case 93: return write(out, character.behaviour.nods_);
    case 94: return read(in, character.behaviour.nods_);
    case 95: return write(out, character.behaviour.brows_);
    case 96: return read(in, character.behaviour.brows_);
    case 97: return write(out, character.behaviour.beats_);
    case 98: return read(in, character.behaviour.beats_);
    case 99: return write(out, character.behaviour.breaths_);
    case 100: return read(in, character.behaviour.breaths_);
    case 101: return write(out, character.behaviour.looking_away_);
    case 102: return read(in, character.behaviour.looking_away_);
    case 103: return write(out, character.behaviour.listener_nods_);
    case 104: return read(in, character.behaviour.listener_nods_);
    case 105: return write(out, character.behaviour.glances_);
    case 106: return read(in, character.behaviour.glances_);
    case 107: return write(out, character.behaviour.accent_gap_);
    case 108: return read(in, character.behaviour.accent_gap_);
    case 109: return write(out, character.behaviour.speaking_gaze_);
    case 110: return read(in, character.behaviour.speaking_gaze_);
    case 111: return write(out, character.behaviour.listening_gaze_);
    case 112: return read(in, character.behaviour.listening_gaze_);
    case 113: return write(out, character.behaviour.thinking_gaze_);
    case 114: return read(in, character.behaviour.thinking_gaze_);
    case 115: return write(out, character.behaviour.follow_sound_);
    case 116: return read(in, character.behaviour.follow_sound_);
    case 117: return write(out, character.behaviour.role_);
    case 118: return read(in, character.behaviour.role_);
    case 119: {
        auto a1 = next<Vec3>(in);
        return write(out, character.behaviour.address(std::move(a1)));
    }
    case 120: {
        return write(out, character.behaviour.listen());
    }
    case 121: {
        return write(out, character.behaviour.think());
    }
    case 122: {
        return write(out, character.behaviour.partner_pause());
    }
    case 123: {
        return write(out, character.behaviour.dismiss());
    }
    case 124: {
        auto a1 = next<std::string>(in);
        auto a2 = next<Vec3>(in);
        auto a3 = next<double>(in);
        return write(out, character.behaviour.notice(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 125: return write(out, character.confidence.enabled_);
    case 126: return read(in, character.confidence.enabled_);
    case 127: return write(out, character.confidence.weight_);
    case 128: return read(in, character.confidence.weight_);
    case 129: return write(out, character.confidence.mask_);
    case 130: return read(in, character.confidence.mask_);
    case 131: return write(out, character.confidence.is_taped_);
    case 132: return read(in, character.confidence.is_taped_);
    case 133: return write(out, character.confidence.tapes_);
    case 134: return read(in, character.confidence.tapes_);
    case 135: return write(out, character.confidence.level_);
    case 136: return read(in, character.confidence.level_);
    case 137: return write(out, character.confidence.importance_);
    case 138: return read(in, character.confidence.importance_);
    case 139: return write(out, character.confidence.urgency_);
    case 140: return read(in, character.confidence.urgency_);
    case 141: return write(out, character.confidence.at_start_);
    case 142: return read(in, character.confidence.at_start_);
    case 143: return write(out, character.confidence.before_prepositions_);
    case 144: return read(in, character.confidence.before_prepositions_);
    case 145: return write(out, character.confidence.before_verbs_);
    case 146: return read(in, character.confidence.before_verbs_);
    case 147: return write(out, character.confidence.before_nouns_);
    case 148: return read(in, character.confidence.before_nouns_);
    case 149: return write(out, character.confidence.before_new_words_);
    case 150: return read(in, character.confidence.before_new_words_);
    case 151: return write(out, character.confidence.filler_share_);
    case 152: return read(in, character.confidence.filler_share_);
    case 153: return write(out, character.confidence.hesitation_);
    case 154: return read(in, character.confidence.hesitation_);
    case 155: return write(out, character.confidence.slowing_);
    case 156: return read(in, character.confidence.slowing_);
    case 157: return write(out, character.confidence.stumble_slowing_);
    case 158: return read(in, character.confidence.stumble_slowing_);
    case 159: return write(out, character.confidence.head_drop_);
    case 160: return read(in, character.confidence.head_drop_);
    case 161: return write(out, character.confidence.head_tilt_);
    case 162: return read(in, character.confidence.head_tilt_);
    case 163: return write(out, character.confidence.nod_shrink_);
    case 164: return read(in, character.confidence.nod_shrink_);
    case 165: return write(out, character.confidence.blink_rate_);
    case 166: return read(in, character.confidence.blink_rate_);
    case 167: return write(out, character.confidence.blink_length_);
    case 168: return read(in, character.confidence.blink_length_);
    case 169: return write(out, character.confidence.frown_);
    case 170: return read(in, character.confidence.frown_);
    case 171: return write(out, character.confidence.cheek_puff_);
    case 172: return read(in, character.confidence.cheek_puff_);
    case 173: return write(out, character.confidence.anxiety_);
    case 174: return read(in, character.confidence.anxiety_);
    case 175: return write(out, character.confidence.gaze_avoidance_);
    case 176: return read(in, character.confidence.gaze_avoidance_);
    case 177: return write(out, character.idle.enabled_);
    case 178: return read(in, character.idle.enabled_);
    case 179: return write(out, character.idle.weight_);
    case 180: return read(in, character.idle.weight_);
    case 181: return write(out, character.idle.mask_);
    case 182: return read(in, character.idle.mask_);
    case 183: return write(out, character.idle.is_taped_);
    case 184: return read(in, character.idle.is_taped_);
    case 185: return write(out, character.idle.tapes_);
    case 186: return read(in, character.idle.tapes_);
    case 187: return write(out, character.idle.amount_);
    case 188: return read(in, character.idle.amount_);
    case 189: return write(out, character.idle.breaths_per_minute_);
    case 190: return read(in, character.idle.breaths_per_minute_);
    case 191: return write(out, character.clips.enabled_);
    case 192: return read(in, character.clips.enabled_);
    case 193: return write(out, character.clips.weight_);
    case 194: return read(in, character.clips.weight_);
    case 195: return write(out, character.clips.mask_);
    case 196: return read(in, character.clips.mask_);
    case 197: return write(out, character.clips.is_taped_);
    case 198: return read(in, character.clips.is_taped_);
    case 199: return write(out, character.clips.tapes_);
    case 200: return read(in, character.clips.tapes_);
    case 201: return write(out, character.clips.given_);
    case 202: return read(in, character.clips.given_);
    case 203: {
        auto a1 = next<std::string>(in);
        auto a2 = next<std::shared_ptr<const Clip>>(in);
        return write(out, character.clips.add(std::move(a1), std::move(a2)));
    }
    case 204: {
        auto a1 = next<std::string>(in);
        auto a2 = next<ClipTrack>(in);
        auto a3 = next<bool>(in);
        auto a4 = next<double>(in);
        auto a5 = next<double>(in);
        auto a6 = next<double>(in);
        auto a7 = next<bool>(in);
        return write(out, character.clips.play(std::move(a1), std::move(a2), std::move(a3), std::move(a4), std::move(a5), std::move(a6), std::move(a7)));
    }
    case 205: {
        auto a1 = next<ClipTrack>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        auto a4 = next<double>(in);
        return write(out, character.clips.adjust(std::move(a1), std::move(a2), std::move(a3), std::move(a4)));
    }
    case 206: {
        auto a1 = next<double>(in);
        return write(out, character.clips.stop(std::move(a1)));
    }
    case 207: {
        auto a1 = next<ClipTrack>(in);
        auto a2 = next<double>(in);
        return write(out, character.clips.stop_track(std::move(a1), std::move(a2)));
    }
    case 208: {
        return write(out, character.clips.names());
    }
    case 209: {
        return write(out, character.clips.is_playing());
    }
    case 210: return write(out, character.stride.enabled_);
    case 211: return read(in, character.stride.enabled_);
    case 212: return write(out, character.stride.weight_);
    case 213: return read(in, character.stride.weight_);
    case 214: return write(out, character.stride.mask_);
    case 215: return read(in, character.stride.mask_);
    case 216: return write(out, character.stride.is_taped_);
    case 217: return read(in, character.stride.is_taped_);
    case 218: return write(out, character.stride.tapes_);
    case 219: return read(in, character.stride.tapes_);
    case 220: {
        return write(out, character.stride.natural_speed());
    }
    case 221: return write(out, character.walk.enabled_);
    case 222: return read(in, character.walk.enabled_);
    case 223: return write(out, character.walk.weight_);
    case 224: return read(in, character.walk.weight_);
    case 225: return write(out, character.walk.mask_);
    case 226: return read(in, character.walk.mask_);
    case 227: return write(out, character.walk.is_taped_);
    case 228: return read(in, character.walk.is_taped_);
    case 229: return write(out, character.walk.tapes_);
    case 230: return read(in, character.walk.tapes_);
    case 231: return write(out, character.walk.speed_);
    case 232: return read(in, character.walk.speed_);
    case 233: {
        auto a1 = next<Vec3>(in);
        return write(out, character.walk.to(std::move(a1)));
    }
    case 234: {
        auto a1 = next<Array<Vec3>>(in);
        return write(out, character.walk.follow(std::move(a1)));
    }
    case 235: {
        auto a1 = next<Vec3>(in);
        return write(out, character.walk.face(std::move(a1)));
    }
    case 236: {
        auto a1 = next<double>(in);
        return write(out, character.walk.turn(std::move(a1)));
    }
    case 237: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<double>(in);
        return write(out, character.walk.pursue(std::move(a1), std::move(a2)));
    }
    case 238: {
        return write(out, character.walk.stop());
    }
    case 239: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<double>(in);
        return write(out, character.walk.place(std::move(a1), std::move(a2)));
    }
    case 240: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Vec3>(in);
        auto a3 = next<double>(in);
        return write(out, character.walk.add_ramp(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 241: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Vec3>(in);
        auto a3 = next<double>(in);
        auto a4 = next<int>(in);
        return write(out, character.walk.add_stairs(std::move(a1), std::move(a2), std::move(a3), std::move(a4)));
    }
    case 242: {
        auto a1 = next<Array<Vec3>>(in);
        auto a2 = next<int>(in);
        return write(out, character.walk.set_heights(std::move(a1), std::move(a2)));
    }
    case 243: {
        return write(out, character.walk.clear_ground());
    }
    case 244: {
        auto a1 = next<Vec3>(in);
        return write(out, character.walk.hit(std::move(a1)));
    }
    case 245: {
        return write(out, character.walk.miss());
    }
    case 246: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<double>(in);
        return write(out, character.walk.add_obstacle(std::move(a1), std::move(a2)));
    }
    case 247: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Vec3>(in);
        auto a3 = next<double>(in);
        return write(out, character.walk.add_wall(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 248: {
        return write(out, character.walk.clear_obstacles());
    }
    case 249: {
        auto a1 = next<int>(in);
        auto a2 = next<Vec3>(in);
        auto a3 = next<double>(in);
        return write(out, character.walk.avoid(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 250: {
        return write(out, character.walk.is_walking());
    }
    case 251: {
        return write(out, character.walk.is_probing());
    }
    case 252: {
        return write(out, character.walk.probe_start());
    }
    case 253: {
        return write(out, character.walk.probe_end());
    }
    case 254: return write(out, character.bml.enabled_);
    case 255: return read(in, character.bml.enabled_);
    case 256: return write(out, character.bml.weight_);
    case 257: return read(in, character.bml.weight_);
    case 258: return write(out, character.bml.mask_);
    case 259: return read(in, character.bml.mask_);
    case 260: return write(out, character.bml.is_taped_);
    case 261: return read(in, character.bml.is_taped_);
    case 262: return write(out, character.bml.tapes_);
    case 263: return read(in, character.bml.tapes_);
    case 264: return write(out, character.bml.speeches_);
    case 265: return read(in, character.bml.speeches_);
    case 266: return write(out, character.bml.feedback_);
    case 267: return read(in, character.bml.feedback_);
    case 268: {
        auto a1 = next<std::string>(in);
        return write(out, character.bml.read(std::move(a1)));
    }
    case 269: {
        auto a1 = next<int>(in);
        auto a2 = next<Array<Phone>>(in);
        auto a3 = next<Array<Phone>>(in);
        auto a4 = next<Alphabet>(in);
        auto a5 = next<std::string>(in);
        auto a6 = next<double>(in);
        return write(out, character.bml.voice(std::move(a1), std::move(a2), std::move(a3), std::move(a4), std::move(a5), std::move(a6)));
    }
    case 270: {
        return write(out, character.bml.collect());
    }
    case 271: {
        return write(out, character.bml.is_realizing());
    }
    case 272: {
        return write(out, character.bml.problem());
    }
    case 273: return write(out, character.emotion.enabled_);
    case 274: return read(in, character.emotion.enabled_);
    case 275: return write(out, character.emotion.weight_);
    case 276: return read(in, character.emotion.weight_);
    case 277: return write(out, character.emotion.mask_);
    case 278: return read(in, character.emotion.mask_);
    case 279: return write(out, character.emotion.is_taped_);
    case 280: return read(in, character.emotion.is_taped_);
    case 281: return write(out, character.emotion.tapes_);
    case 282: return read(in, character.emotion.tapes_);
    case 283: return write(out, character.emotion.mood_pleasure_);
    case 284: return read(in, character.emotion.mood_pleasure_);
    case 285: return write(out, character.emotion.mood_arousal_);
    case 286: return read(in, character.emotion.mood_arousal_);
    case 287: return write(out, character.emotion.mood_dominance_);
    case 288: return read(in, character.emotion.mood_dominance_);
    case 289: return write(out, character.emotion.sensitivity_);
    case 290: return read(in, character.emotion.sensitivity_);
    case 291: return write(out, character.emotion.tolerance_);
    case 292: return read(in, character.emotion.tolerance_);
    case 293: return write(out, character.emotion.threshold_);
    case 294: return read(in, character.emotion.threshold_);
    case 295: return write(out, character.emotion.fast_transition_);
    case 296: return read(in, character.emotion.fast_transition_);
    case 297: return write(out, character.emotion.slow_transition_);
    case 298: return read(in, character.emotion.slow_transition_);
    case 299: return write(out, character.emotion.sustain_);
    case 300: return read(in, character.emotion.sustain_);
    case 301: return write(out, character.emotion.decay_);
    case 302: return read(in, character.emotion.decay_);
    case 303: return write(out, character.emotion.face_amount_);
    case 304: return read(in, character.emotion.face_amount_);
    case 305: return write(out, character.emotion.posture_amount_);
    case 306: return read(in, character.emotion.posture_amount_);
    case 307: return write(out, character.emotion.manner_amount_);
    case 308: return read(in, character.emotion.manner_amount_);
    case 309: return write(out, character.emotion.voice_amount_);
    case 310: return read(in, character.emotion.voice_amount_);
    case 311: return write(out, character.emotion.pleasure_);
    case 312: return read(in, character.emotion.pleasure_);
    case 313: return write(out, character.emotion.arousal_);
    case 314: return read(in, character.emotion.arousal_);
    case 315: return write(out, character.emotion.dominance_);
    case 316: return read(in, character.emotion.dominance_);
    case 317: return write(out, character.emotion.bearing_);
    case 318: return read(in, character.emotion.bearing_);
    case 319: {
        auto a1 = next<std::string>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        return write(out, character.emotion.feel(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 320: {
        auto a1 = next<double>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        return write(out, character.emotion.impulse(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 321: {
        return write(out, character.emotion.calm());
    }
    case 322: {
        return write(out, character.emotion.emotions());
    }
    case 323: {
        return write(out, character.emotion.name());
    }
    case 324: {
        return write(out, character.emotion.voice_rate());
    }
    case 325: {
        return write(out, character.emotion.voice_pitch());
    }
    case 326: {
        return write(out, character.emotion.voice_volume());
    }
    case 327: return write(out, character.gesture.enabled_);
    case 328: return read(in, character.gesture.enabled_);
    case 329: return write(out, character.gesture.weight_);
    case 330: return read(in, character.gesture.weight_);
    case 331: return write(out, character.gesture.mask_);
    case 332: return read(in, character.gesture.mask_);
    case 333: return write(out, character.gesture.is_taped_);
    case 334: return read(in, character.gesture.is_taped_);
    case 335: return write(out, character.gesture.tapes_);
    case 336: return read(in, character.gesture.tapes_);
    case 337: return write(out, character.gesture.left_handed_);
    case 338: return read(in, character.gesture.left_handed_);
    case 339: return write(out, character.gesture.is_gesturing_);
    case 340: return read(in, character.gesture.is_gesturing_);
    case 341: {
        auto a1 = next<Hand>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        return write(out, character.gesture.wave(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 342: {
        auto a1 = next<Hand>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        return write(out, character.gesture.shrug(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 343: {
        auto a1 = next<Hand>(in);
        auto a2 = next<double>(in);
        return write(out, character.gesture.beat(std::move(a1), std::move(a2)));
    }
    case 344: {
        auto a1 = next<double>(in);
        auto a2 = next<double>(in);
        return write(out, character.gesture.nod(std::move(a1), std::move(a2)));
    }
    case 345: {
        auto a1 = next<double>(in);
        auto a2 = next<double>(in);
        return write(out, character.gesture.shake(std::move(a1), std::move(a2)));
    }
    case 346: {
        auto a1 = next<Hand>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        return write(out, character.gesture.tilt(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 347: {
        auto a1 = next<HandShape>(in);
        auto a2 = next<Hand>(in);
        auto a3 = next<double>(in);
        return write(out, character.gesture.sign(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 348: {
        auto a1 = next<HandShape>(in);
        auto a2 = next<Hand>(in);
        auto a3 = next<double>(in);
        return write(out, character.gesture.shape(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 349: {
        return write(out, character.gesture.stop());
    }
    case 350: return write(out, character.gaze.enabled_);
    case 351: return read(in, character.gaze.enabled_);
    case 352: return write(out, character.gaze.weight_);
    case 353: return read(in, character.gaze.weight_);
    case 354: return write(out, character.gaze.mask_);
    case 355: return read(in, character.gaze.mask_);
    case 356: return write(out, character.gaze.is_taped_);
    case 357: return read(in, character.gaze.is_taped_);
    case 358: return write(out, character.gaze.tapes_);
    case 359: return read(in, character.gaze.tapes_);
    case 360: return write(out, character.gaze.use_neck_);
    case 361: return read(in, character.gaze.use_neck_);
    case 362: return write(out, character.gaze.use_torso_);
    case 363: return read(in, character.gaze.use_torso_);
    case 364: return write(out, character.gaze.reaction_time_);
    case 365: return read(in, character.gaze.reaction_time_);
    case 366: return write(out, character.gaze.head_alignment_);
    case 367: return read(in, character.gaze.head_alignment_);
    case 368: return write(out, character.gaze.eye_range_);
    case 369: return read(in, character.gaze.eye_range_);
    case 370: return write(out, character.gaze.full_look_angle_);
    case 371: return read(in, character.gaze.full_look_angle_);
    case 372: return write(out, character.gaze.is_looking_);
    case 373: return read(in, character.gaze.is_looking_);
    case 374: {
        auto a1 = next<Vec3>(in);
        return write(out, character.gaze.look_at(std::move(a1)));
    }
    case 375: {
        auto a1 = next<Vec3>(in);
        return write(out, character.gaze.track(std::move(a1)));
    }
    case 376: {
        return write(out, character.gaze.stop());
    }
    case 377: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<double>(in);
        return write(out, character.gaze.glance(std::move(a1), std::move(a2)));
    }
    case 378: return write(out, character.point.enabled_);
    case 379: return read(in, character.point.enabled_);
    case 380: return write(out, character.point.weight_);
    case 381: return read(in, character.point.weight_);
    case 382: return write(out, character.point.mask_);
    case 383: return read(in, character.point.mask_);
    case 384: return write(out, character.point.is_taped_);
    case 385: return read(in, character.point.is_taped_);
    case 386: return write(out, character.point.tapes_);
    case 387: return read(in, character.point.tapes_);
    case 388: return write(out, character.point.glance_seconds_);
    case 389: return read(in, character.point.glance_seconds_);
    case 390: return write(out, character.point.is_pointing_);
    case 391: return read(in, character.point.is_pointing_);
    case 392: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Hand>(in);
        auto a3 = next<double>(in);
        return write(out, character.point.at(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 393: {
        auto a1 = next<Vec3>(in);
        auto a2 = next<Hand>(in);
        auto a3 = next<double>(in);
        return write(out, character.point.reach(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 394: {
        auto a1 = next<Hand>(in);
        return write(out, character.point.stop(std::move(a1)));
    }
    case 395: return write(out, character.face.enabled_);
    case 396: return read(in, character.face.enabled_);
    case 397: return write(out, character.face.weight_);
    case 398: return read(in, character.face.weight_);
    case 399: return write(out, character.face.mask_);
    case 400: return read(in, character.face.mask_);
    case 401: return write(out, character.face.is_taped_);
    case 402: return read(in, character.face.is_taped_);
    case 403: return write(out, character.face.tapes_);
    case 404: return read(in, character.face.tapes_);
    case 405: {
        auto a1 = next<std::string>(in);
        auto a2 = next<double>(in);
        auto a3 = next<double>(in);
        auto a4 = next<double>(in);
        auto a5 = next<double>(in);
        return write(out, character.face.express(std::move(a1), std::move(a2), std::move(a3), std::move(a4), std::move(a5)));
    }
    case 406: {
        auto a1 = next<double>(in);
        return write(out, character.face.relax(std::move(a1)));
    }
    case 407: {
        auto a1 = next<std::string>(in);
        auto a2 = next<Channel>(in);
        auto a3 = next<double>(in);
        return write(out, character.face.define(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 408: {
        return write(out, character.face.expressions());
    }
    case 409: return write(out, character.speech.enabled_);
    case 410: return read(in, character.speech.enabled_);
    case 411: return write(out, character.speech.weight_);
    case 412: return read(in, character.speech.weight_);
    case 413: return write(out, character.speech.mask_);
    case 414: return read(in, character.speech.mask_);
    case 415: return write(out, character.speech.is_taped_);
    case 416: return read(in, character.speech.is_taped_);
    case 417: return write(out, character.speech.tapes_);
    case 418: return read(in, character.speech.tapes_);
    case 419: return write(out, character.speech.articulation_);
    case 420: return read(in, character.speech.articulation_);
    case 421: return write(out, character.speech.latency_);
    case 422: return read(in, character.speech.latency_);
    case 423: return write(out, character.speech.is_speaking_);
    case 424: return read(in, character.speech.is_speaking_);
    case 425: return write(out, character.speech.is_paused_);
    case 426: return read(in, character.speech.is_paused_);
    case 427: return write(out, character.speech.is_voiced_);
    case 428: return read(in, character.speech.is_voiced_);
    case 429: return write(out, character.speech.unknown_phones_);
    case 430: return read(in, character.speech.unknown_phones_);
    case 431: return write(out, character.speech.alphabet_);
    case 432: return read(in, character.speech.alphabet_);
    case 433: return write(out, character.speech.source_);
    case 434: return read(in, character.speech.source_);
    case 435: return write(out, character.speech.mouth_);
    case 436: return read(in, character.speech.mouth_);
    case 437: {
        auto a1 = next<Utterance>(in);
        return write(out, character.speech.say(std::move(a1)));
    }
    case 438: {
        auto a1 = next<std::string>(in);
        auto a2 = next<double>(in);
        auto a3 = next<std::string>(in);
        return write(out, character.speech.say_text(std::move(a1), std::move(a2), std::move(a3)));
    }
    case 439: {
        auto a1 = next<Utterance>(in);
        return write(out, character.speech.queue(std::move(a1)));
    }
    case 440: {
        return write(out, character.speech.begin());
    }
    case 441: {
        auto a1 = next<Utterance>(in);
        return write(out, character.speech.append(std::move(a1)));
    }
    case 442: {
        auto a1 = next<int>(in);
        auto a2 = next<bool>(in);
        return write(out, character.speech.listen(std::move(a1), std::move(a2)));
    }
    case 443: {
        auto a1 = next<Array<double>>(in);
        return write(out, character.speech.hear(std::move(a1)));
    }
    case 444: {
        return write(out, character.speech.finish());
    }
    case 445: {
        return write(out, character.speech.stop());
    }
    case 446: {
        return write(out, character.speech.pause());
    }
    case 447: {
        return write(out, character.speech.resume());
    }
    case 448: {
        auto a1 = next<double>(in);
        return write(out, character.speech.seek(std::move(a1)));
    }
    case 449: {
        auto a1 = next<double>(in);
        return write(out, character.speech.sync(std::move(a1)));
    }
    case 450: {
        auto a1 = next<std::string>(in);
        auto a2 = next<Viseme>(in);
        auto a3 = next<std::string>(in);
        auto a4 = next<double>(in);
        auto a5 = next<Viseme>(in);
        return write(out, character.speech.map_phone(std::move(a1), std::move(a2), std::move(a3), std::move(a4), std::move(a5)));
    }
    case 451: {
        return write(out, character.speech.reset_map());
    }
    case 452: {
        return write(out, character.speech.position());
    }
    case 453: return write(out, character.blink.enabled_);
    case 454: return read(in, character.blink.enabled_);
    case 455: return write(out, character.blink.weight_);
    case 456: return read(in, character.blink.weight_);
    case 457: return write(out, character.blink.mask_);
    case 458: return read(in, character.blink.mask_);
    case 459: return write(out, character.blink.is_taped_);
    case 460: return read(in, character.blink.is_taped_);
    case 461: return write(out, character.blink.tapes_);
    case 462: return read(in, character.blink.tapes_);
    case 463: return write(out, character.blink.blinks_per_minute_);
    case 464: return read(in, character.blink.blinks_per_minute_);
    case 465: return write(out, character.blink.speaking_factor_);
    case 466: return read(in, character.blink.speaking_factor_);
    case 467: return write(out, character.blink.partial_share_);
    case 468: return read(in, character.blink.partial_share_);
    case 469: return write(out, character.blink.gaze_shift_chance_);
    case 470: return read(in, character.blink.gaze_shift_chance_);
    case 471: return write(out, character.blink.lid_follow_);
    case 472: return read(in, character.blink.lid_follow_);
    case 473: {
        return write(out, character.blink.now());
    }
    case 474: {
        auto a1 = next<Side>(in);
        auto a2 = next<double>(in);
        return write(out, character.blink.wink(std::move(a1), std::move(a2)));
    }
    case 475: {
        return write(out, character.blink.is_blinking());
    }
    default: throw std::out_of_range("no such request");
    }
}

}  // namespace mien::python
