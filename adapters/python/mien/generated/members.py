# Generated from the core's declarations. Do not edit.
"""What the native library can be asked for, by number, and how each type is sent."""

from ..native import wire
from ..native.wire import Field, Members, Method
from .act.act_controller import ActController
from .behaviour.behaviour_controller import BehaviourController
from .behaviour.confidence_controller import ConfidenceController
from .behaviour.role import Role
from .bml.bml_controller import BmlController
from .body.host_controller import HostController
from .body.idle_controller import IdleController
from .body.walk_controller import WalkController
from .clips.clip import Clip
from .clips.clip_draft import ClipDraft
from .clips.clip_track import ClipTrack
from .clips.clips_controller import ClipsController
from .control.lod_controller import LodController
from .control.status import Status
from .emotion.emotion_controller import EmotionController
from .face.blink_controller import BlinkController
from .face.face_controller import FaceController
from .gaze.gaze_controller import GazeController
from .character import Character
from .event_kind import EventKind
from .motion_event import MotionEvent
from .gesture.gesture_controller import GestureController
from .gesture.hand import Hand
from .gesture.hand_shape import HandShape
from .gesture.point_controller import PointController
from .markup.problem import Problem
from .math.placement import Placement
from .math.quat import Quat
from .math.vec3 import Vec3
from .pose.bone import Bone
from .pose.channel import Channel
from .pose.figure import Figure
from .pose.pose import Pose
from .pose.side import Side
from .rig.avatar import Avatar
from .rig.drive import Drive
from .rig.face_rig import FaceRig
from .rig.joint import Joint
from .rig.link import Link
from .rig.node import Node
from .rig.rig import Rig
from .rig.rig_map import RigMap
from .script.entry import Entry
from .script.record import Record
from .script.tape import Tape
from .speech.alphabet import Alphabet
from .speech.mouth import Mouth
from .speech.phone import Phone
from .speech.speech_controller import SpeechController
from .speech.speech_source import SpeechSource
from .speech.utterance import Utterance
from .speech.viseme import Viseme
from .stride.stride_controller import StrideController

STATUS = wire.choice(Status)
BONE = wire.choice(Bone)
EVENT_KIND = wire.choice(EventKind)
CHANNEL = wire.choice(Channel)
ROLE = wire.choice(Role)
CLIP_TRACK = wire.choice(ClipTrack)
ALPHABET = wire.choice(Alphabet)
HAND = wire.choice(Hand)
HAND_SHAPE = wire.choice(HandShape)
SPEECH_SOURCE = wire.choice(SpeechSource)
VISEME = wire.choice(Viseme)
SIDE = wire.choice(Side)
TAPE = wire.record(Tape, {
    "_codes": wire.items(wire.INT),
    "_settings": wire.FLOATS,
    "_start": wire.FLOAT,
    "_end": wire.FLOAT,
    "_kept": wire.INT,
    "_first_command": wire.INT,
})
VEC3 = wire.value(Vec3, {
    "x": wire.FLOAT,
    "y": wire.FLOAT,
    "z": wire.FLOAT,
})
FIGURE = wire.record(Figure, {
    "offsets": wire.items(VEC3),
    "size": wire.FLOAT,
    "eye_range": wire.FLOAT,
    "expressions": wire.items(wire.STRING),
})
QUAT = wire.value(Quat, {
    "x": wire.FLOAT,
    "y": wire.FLOAT,
    "z": wire.FLOAT,
    "w": wire.FLOAT,
})
PLACEMENT = wire.value(Placement, {
    "position": VEC3,
    "rotation": QUAT,
})
JOINT = wire.value(Joint, {
    "bone": BONE,
    "own": PLACEMENT,
    "anchor": wire.INT,
    "parent": PLACEMENT,
    "scale": wire.FLOAT,
    "is_loose": wire.BOOL,
    "depth": wire.INT,
    "is_plain": wire.BOOL,
})
DRIVE = wire.value(Drive, {
    "source": wire.INT,
    "shape": wire.INT,
    "weight": wire.FLOAT,
    "yields_to_lips": wire.BOOL,
    "yields_to_lids": wire.BOOL,
})
FACE_RIG = wire.record(FaceRig, {
    "speech": wire.STRING,
    "_channels": wire.items(DRIVE),
    "_expressions": wire.items(DRIVE),
    "_direct": wire.items(DRIVE),
    "_indirect": wire.items(DRIVE),
})
NODE = wire.value(Node, {
    "parent": wire.INT,
    "translation": VEC3,
    "rotation": QUAT,
    "scale": VEC3,
    "is_joint": wire.BOOL,
})
AVATAR = wire.record(Avatar, {
    "node_names": wire.items(wire.STRING),
    "shape_names": wire.items(wire.STRING),
    "eyes_are_shapes": wire.BOOL,
    "_nodes": wire.items(NODE),
    "_given_names": wire.items(wire.STRING),
    "_assigned": wire.items(wire.INT),
    "_eye_range": wire.FLOAT,
    "_is_oversized": wire.BOOL,
})
LINK = wire.value(Link, {
    "ours": wire.STRING,
    "theirs": wire.STRING,
    "weight": wire.FLOAT,
})
RIG_MAP = wire.record(RigMap, {
    "bones": wire.items(LINK),
    "face": wire.items(LINK),
    "approximated": wire.items(LINK),
    "expressions": wire.items(LINK),
    "speech": wire.STRING,
    "problem": wire.STRING,
})
RIG = wire.record(Rig, {
    "problem": wire.STRING,
    "metres_per_unit": wire.FLOAT,
    "figure": FIGURE,
    "nodes": wire.items(wire.INT),
    "missing_bones": wire.items(wire.STRING),
    "dropped_channels": wire.items(wire.STRING),
    "unused_shapes": wire.items(wire.STRING),
    "notes": wire.items(wire.STRING),
    "summary": wire.STRING,
    "_model": PLACEMENT,
    "_joints": wire.items(JOINT),
    "_face": FACE_RIG,
    "_driven_shapes": wire.items(wire.BOOL),
})
PHONE = wire.value(Phone, {
    "symbol": wire.STRING,
    "start": wire.FLOAT,
    "end": wire.FLOAT,
})
POSE = wire.record(Pose, {
    "figure": FIGURE,
    "time": wire.FLOAT,
    "root": PLACEMENT,
    "hips_position": VEC3,
    "face": wire.FLOATS,
    "rotations": wire.FLOATS,
    "world": wire.FLOATS,
    "_silent_face": wire.FLOATS,
    "_has_speech": wire.BOOL,
    "_expression_keys": wire.items(wire.INT),
    "_expression_weights": wire.FLOATS,
    "_expression_count": wire.INT,
    "_driven_first": wire.INT,
    "_driven_second": wire.INT,
    "_driven_third": wire.INT,
    "_driven_body": wire.INT,
    "_driven_fingers": wire.INT,
    "_posed": wire.INT,
    "_stale": wire.INT,
})
MOTION_EVENT = wire.value(MotionEvent, {
    "kind": EVENT_KIND,
    "time": wire.FLOAT,
    "value": wire.INT,
})
PROBLEM = wire.record(Problem, {
    "cause": wire.STRING,
    "line": wire.INT,
    "column": wire.INT,
    "count": wire.INT,
})
CLIP_DRAFT = wire.record(ClipDraft, {
    "rate": wire.FLOAT,
    "_curves": wire.items(wire.FLOATS),
    "_problem": wire.STRING,
    "_lines": wire.items(wire.INT),
})
CLIP = wire.record(Clip, {
    "problem": wire.STRING,
    "rate": wire.FLOAT,
    "frame_count": wire.INT,
    "duration": wire.FLOAT,
    "hash": wire.STRING,
    "moves_hips": wire.BOOL,
    "_parts": wire.INT,
    "_has_face": wire.BOOL,
    "_values": wire.FLOATS,
    "_starts": wire.items(wire.INT),
    "_strides": wire.items(wire.INT),
})
MOUTH = wire.record(Mouth, {
    "shapes": wire.FLOATS,
    "seal": wire.FLOAT,
    "tuck": wire.FLOAT,
    "clench": wire.FLOAT,
    "rounding": wire.FLOAT,
})
UTTERANCE = wire.record(Utterance, {
    "phones": wire.items(PHONE),
    "alphabet": ALPHABET,
    "language": wire.STRING,
    "audio_seconds": wire.FLOAT,
})
ENTRY = wire.record(Entry, {
    "numbers": wire.FLOATS,
    "texts": wire.items(wire.STRING),
})
RECORD = wire.record(Record, {
    "keys": wire.items(wire.STRING),
    "entries": wire.items(ENTRY),
    "is_reading": wire.BOOL,
    "problem": wire.STRING,
    "_clips": wire.items(CLIP),
    "_is_judging": wire.BOOL,
    "_culprit": wire.STRING,
    "_low": wire.FLOAT,
    "_high": wire.FLOAT,
    "_unread": wire.items(wire.STRING),
    "_places": wire.items(wire.INT),
    "_current": wire.INT,
    "_expected": wire.INT,
    "_next_number": wire.INT,
    "_next_text": wire.INT,
    "_opened": wire.INT,
    "_counted": wire.INT,
    "_fault": STATUS,
})

CONTROLLERS: dict[str, type] = {
    "act": ActController,
    "host": HostController,
    "lod": LodController,
    "behaviour": BehaviourController,
    "confidence": ConfidenceController,
    "idle": IdleController,
    "clips": ClipsController,
    "stride": StrideController,
    "walk": WalkController,
    "bml": BmlController,
    "emotion": EmotionController,
    "gesture": GestureController,
    "gaze": GazeController,
    "point": PointController,
    "face": FaceController,
    "speech": SpeechController,
    "blink": BlinkController,
}

MEMBERS: dict[type, Members] = {
    Character: {
        "is_recording": Field(0, wire.BOOL, is_transient=True),
        "refused_key": Field(2, wire.STRING, is_transient=True),
        "_fingerprint": Field(4, wire.FLOAT, is_transient=True),
        "_tapes": Field(6, wire.items(TAPE), is_transient=True),
        "try_advance_to": Method(8, STATUS, [wire.FLOAT]),
        "try_advance": Method(9, STATUS, [wire.FLOAT]),
        "try_fit": Method(10, STATUS, [RIG]),
        "try_prepare": Method(11, STATUS, [wire.STRING]),
        "try_perform": Method(12, STATUS, [wire.STRING, wire.items(PHONE)]),
        "try_say": Method(13, STATUS, [wire.STRING, wire.FLOAT, wire.STRING]),
        "try_accompany": Method(14, STATUS, [wire.items(PHONE)]),
        "try_walk_with": Method(15, STATUS, [wire.STRING, wire.STRING, wire.STRING]),
        "try_realize": Method(16, STATUS, [wire.STRING]),
        "pose": Method(17, POSE, []),
        "next_event": Method(18, MOTION_EVENT, []),
        "snapshot": Method(19, wire.STRING, []),
        "try_restore": Method(20, STATUS, [wire.STRING]),
        "start_recording": Method(21, wire.VOID, []),
        "stop_recording": Method(22, wire.STRING, []),
        "time": Method(23, wire.FLOAT, []),
    },
    ActController: {
        "_enabled": Field(24, wire.BOOL),
        "_weight": Field(26, wire.FLOAT),
        "_mask": Field(28, wire.INT),
        "_is_taped": Field(30, wire.BOOL, is_transient=True),
        "_tapes": Field(32, wire.items(TAPE), is_transient=True),
        "_lenient": Field(34, wire.BOOL),
        "is_performing": Field(36, wire.BOOL),
        "position": Field(38, wire.FLOAT),
        "prepared": Field(40, wire.STRING),
        "_refusal": Field(42, PROBLEM, is_transient=True),
        "try_place": Method(44, STATUS, [wire.STRING, VEC3]),
        "try_pronounce": Method(45, STATUS, [wire.STRING, wire.STRING, wire.STRING, wire.STRING]),
        "try_load_lexicon": Method(46, STATUS, [wire.STRING]),
        "try_reset_lexicon": Method(47, STATUS, []),
        "try_use_context": Method(48, STATUS, [wire.STRING, wire.STRING]),
        "mark_name": Method(49, wire.STRING, [wire.INT]),
        "latest_mark": Method(50, wire.STRING, []),
        "problem": Method(51, wire.STRING, []),
        "problem_line": Method(52, wire.INT, []),
        "problem_column": Method(53, wire.INT, []),
    },
    HostController: {
        "_enabled": Field(54, wire.BOOL),
        "_weight": Field(56, wire.FLOAT),
        "_mask": Field(58, wire.INT),
        "_is_taped": Field(60, wire.BOOL, is_transient=True),
        "_tapes": Field(62, wire.items(TAPE), is_transient=True),
        "try_set_root": Method(64, STATUS, [VEC3, QUAT]),
        "try_set_bone": Method(65, STATUS, [BONE, QUAT]),
        "try_set_hips": Method(66, STATUS, [VEC3]),
        "try_set_channel": Method(67, STATUS, [CHANNEL, wire.FLOAT]),
        "try_release": Method(68, STATUS, []),
    },
    LodController: {
        "_enabled": Field(69, wire.BOOL),
        "_weight": Field(71, wire.FLOAT),
        "_mask": Field(73, wire.INT),
        "_is_taped": Field(75, wire.BOOL, is_transient=True),
        "_tapes": Field(77, wire.items(TAPE), is_transient=True),
        "_level": Field(79, wire.INT),
    },
    BehaviourController: {
        "_enabled": Field(81, wire.BOOL),
        "_weight": Field(83, wire.FLOAT),
        "_mask": Field(85, wire.INT),
        "_is_taped": Field(87, wire.BOOL, is_transient=True),
        "_tapes": Field(89, wire.items(TAPE), is_transient=True),
        "_amount": Field(91, wire.FLOAT),
        "_nods": Field(93, wire.FLOAT),
        "_brows": Field(95, wire.FLOAT),
        "_beats": Field(97, wire.FLOAT),
        "_breaths": Field(99, wire.FLOAT),
        "_looking_away": Field(101, wire.FLOAT),
        "_listener_nods": Field(103, wire.FLOAT),
        "_glances": Field(105, wire.FLOAT),
        "_accent_gap": Field(107, wire.FLOAT),
        "_speaking_gaze": Field(109, wire.FLOAT),
        "_listening_gaze": Field(111, wire.FLOAT),
        "_thinking_gaze": Field(113, wire.FLOAT),
        "_follow_sound": Field(115, wire.BOOL),
        "role": Field(117, ROLE),
        "try_address": Method(119, STATUS, [VEC3]),
        "try_listen": Method(120, STATUS, []),
        "try_think": Method(121, STATUS, []),
        "try_partner_pause": Method(122, STATUS, []),
        "try_dismiss": Method(123, STATUS, []),
        "try_notice": Method(124, STATUS, [wire.STRING, VEC3, wire.FLOAT]),
    },
    ConfidenceController: {
        "_enabled": Field(125, wire.BOOL),
        "_weight": Field(127, wire.FLOAT),
        "_mask": Field(129, wire.INT),
        "_is_taped": Field(131, wire.BOOL, is_transient=True),
        "_tapes": Field(133, wire.items(TAPE), is_transient=True),
        "_level": Field(135, wire.FLOAT),
        "_importance": Field(137, wire.FLOAT),
        "_urgency": Field(139, wire.FLOAT),
        "_at_start": Field(141, wire.FLOAT),
        "_before_prepositions": Field(143, wire.FLOAT),
        "_before_verbs": Field(145, wire.FLOAT),
        "_before_nouns": Field(147, wire.FLOAT),
        "_before_new_words": Field(149, wire.FLOAT),
        "_filler_share": Field(151, wire.FLOAT),
        "_hesitation": Field(153, wire.FLOAT),
        "_slowing": Field(155, wire.FLOAT),
        "_stumble_slowing": Field(157, wire.FLOAT),
        "_head_drop": Field(159, wire.FLOAT),
        "_head_tilt": Field(161, wire.FLOAT),
        "_nod_shrink": Field(163, wire.FLOAT),
        "_blink_rate": Field(165, wire.FLOAT),
        "_blink_length": Field(167, wire.FLOAT),
        "_frown": Field(169, wire.FLOAT),
        "_cheek_puff": Field(171, wire.FLOAT),
        "_anxiety": Field(173, wire.FLOAT),
        "_gaze_avoidance": Field(175, wire.FLOAT),
    },
    IdleController: {
        "_enabled": Field(177, wire.BOOL),
        "_weight": Field(179, wire.FLOAT),
        "_mask": Field(181, wire.INT),
        "_is_taped": Field(183, wire.BOOL, is_transient=True),
        "_tapes": Field(185, wire.items(TAPE), is_transient=True),
        "_amount": Field(187, wire.FLOAT),
        "_breaths_per_minute": Field(189, wire.FLOAT),
    },
    ClipsController: {
        "_enabled": Field(191, wire.BOOL),
        "_weight": Field(193, wire.FLOAT),
        "_mask": Field(195, wire.INT),
        "_is_taped": Field(197, wire.BOOL, is_transient=True),
        "_tapes": Field(199, wire.items(TAPE), is_transient=True),
        "_given": Field(201, wire.items(CLIP), is_transient=True),
        "try_add": Method(203, STATUS, [wire.STRING, CLIP]),
        "try_play": Method(204, STATUS, [wire.STRING, CLIP_TRACK, wire.BOOL, wire.FLOAT, wire.FLOAT, wire.FLOAT,
            wire.BOOL]),
        "try_adjust": Method(205, STATUS, [CLIP_TRACK, wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_stop": Method(206, STATUS, [wire.FLOAT]),
        "try_stop_track": Method(207, STATUS, [CLIP_TRACK, wire.FLOAT]),
        "names": Method(208, wire.items(wire.STRING), []),
        "is_playing": Method(209, wire.BOOL, []),
    },
    StrideController: {
        "_enabled": Field(210, wire.BOOL),
        "_weight": Field(212, wire.FLOAT),
        "_mask": Field(214, wire.INT),
        "_is_taped": Field(216, wire.BOOL, is_transient=True),
        "_tapes": Field(218, wire.items(TAPE), is_transient=True),
        "natural_speed": Method(220, wire.FLOAT, []),
    },
    WalkController: {
        "_enabled": Field(221, wire.BOOL),
        "_weight": Field(223, wire.FLOAT),
        "_mask": Field(225, wire.INT),
        "_is_taped": Field(227, wire.BOOL, is_transient=True),
        "_tapes": Field(229, wire.items(TAPE), is_transient=True),
        "_speed": Field(231, wire.FLOAT),
        "try_to": Method(233, STATUS, [VEC3]),
        "try_follow": Method(234, STATUS, [wire.items(VEC3)]),
        "try_face": Method(235, STATUS, [VEC3]),
        "try_turn": Method(236, STATUS, [wire.FLOAT]),
        "try_pursue": Method(237, STATUS, [VEC3, wire.FLOAT]),
        "try_stop": Method(238, STATUS, []),
        "try_place": Method(239, STATUS, [VEC3, wire.FLOAT]),
        "try_add_ramp": Method(240, STATUS, [VEC3, VEC3, wire.FLOAT]),
        "try_add_stairs": Method(241, STATUS, [VEC3, VEC3, wire.FLOAT, wire.INT]),
        "try_set_heights": Method(242, STATUS, [wire.items(VEC3), wire.INT]),
        "try_clear_ground": Method(243, STATUS, []),
        "try_hit": Method(244, STATUS, [VEC3]),
        "try_miss": Method(245, STATUS, []),
        "try_add_obstacle": Method(246, STATUS, [VEC3, wire.FLOAT]),
        "try_add_wall": Method(247, STATUS, [VEC3, VEC3, wire.FLOAT]),
        "try_clear_obstacles": Method(248, STATUS, []),
        "try_avoid": Method(249, STATUS, [wire.INT, VEC3, wire.FLOAT]),
        "is_walking": Method(250, wire.BOOL, []),
        "is_probing": Method(251, wire.BOOL, []),
        "probe_start": Method(252, VEC3, []),
        "probe_end": Method(253, VEC3, []),
    },
    BmlController: {
        "_enabled": Field(254, wire.BOOL),
        "_weight": Field(256, wire.FLOAT),
        "_mask": Field(258, wire.INT),
        "_is_taped": Field(260, wire.BOOL, is_transient=True),
        "_tapes": Field(262, wire.items(TAPE), is_transient=True),
        "speeches": Field(264, wire.items(wire.STRING)),
        "feedback": Field(266, wire.items(wire.STRING)),
        "try_read": Method(268, STATUS, [wire.STRING]),
        "try_voice": Method(269, STATUS, [wire.INT, wire.items(PHONE), wire.items(PHONE), ALPHABET, wire.STRING,
            wire.FLOAT]),
        "try_collect": Method(270, STATUS, []),
        "is_realizing": Method(271, wire.BOOL, []),
        "problem": Method(272, wire.STRING, []),
    },
    EmotionController: {
        "_enabled": Field(273, wire.BOOL),
        "_weight": Field(275, wire.FLOAT),
        "_mask": Field(277, wire.INT),
        "_is_taped": Field(279, wire.BOOL, is_transient=True),
        "_tapes": Field(281, wire.items(TAPE), is_transient=True),
        "_mood_pleasure": Field(283, wire.FLOAT),
        "_mood_arousal": Field(285, wire.FLOAT),
        "_mood_dominance": Field(287, wire.FLOAT),
        "_sensitivity": Field(289, wire.FLOAT),
        "_tolerance": Field(291, wire.FLOAT),
        "_threshold": Field(293, wire.FLOAT),
        "_fast_transition": Field(295, wire.FLOAT),
        "_slow_transition": Field(297, wire.FLOAT),
        "_sustain": Field(299, wire.FLOAT),
        "_decay": Field(301, wire.FLOAT),
        "_face_amount": Field(303, wire.FLOAT),
        "_posture_amount": Field(305, wire.FLOAT),
        "_manner_amount": Field(307, wire.FLOAT),
        "_voice_amount": Field(309, wire.FLOAT),
        "pleasure": Field(311, wire.FLOAT),
        "arousal": Field(313, wire.FLOAT),
        "dominance": Field(315, wire.FLOAT),
        "_bearing": Field(317, wire.FLOATS, is_transient=True),
        "try_feel": Method(319, STATUS, [wire.STRING, wire.FLOAT, wire.FLOAT]),
        "try_impulse": Method(320, STATUS, [wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_calm": Method(321, STATUS, []),
        "emotions": Method(322, wire.items(wire.STRING), []),
        "name": Method(323, wire.STRING, []),
        "voice_rate": Method(324, wire.FLOAT, []),
        "voice_pitch": Method(325, wire.FLOAT, []),
        "voice_volume": Method(326, wire.FLOAT, []),
    },
    GestureController: {
        "_enabled": Field(327, wire.BOOL),
        "_weight": Field(329, wire.FLOAT),
        "_mask": Field(331, wire.INT),
        "_is_taped": Field(333, wire.BOOL, is_transient=True),
        "_tapes": Field(335, wire.items(TAPE), is_transient=True),
        "_left_handed": Field(337, wire.BOOL),
        "is_gesturing": Field(339, wire.BOOL),
        "try_wave": Method(341, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_shrug": Method(342, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_beat": Method(343, STATUS, [HAND, wire.FLOAT]),
        "try_nod": Method(344, STATUS, [wire.FLOAT, wire.FLOAT]),
        "try_shake": Method(345, STATUS, [wire.FLOAT, wire.FLOAT]),
        "try_tilt": Method(346, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_sign": Method(347, STATUS, [HAND_SHAPE, HAND, wire.FLOAT]),
        "try_shape": Method(348, STATUS, [HAND_SHAPE, HAND, wire.FLOAT]),
        "try_stop": Method(349, STATUS, []),
    },
    GazeController: {
        "_enabled": Field(350, wire.BOOL),
        "_weight": Field(352, wire.FLOAT),
        "_mask": Field(354, wire.INT),
        "_is_taped": Field(356, wire.BOOL, is_transient=True),
        "_tapes": Field(358, wire.items(TAPE), is_transient=True),
        "_use_neck": Field(360, wire.BOOL),
        "_use_torso": Field(362, wire.BOOL),
        "_reaction_time": Field(364, wire.FLOAT),
        "_head_alignment": Field(366, wire.FLOAT),
        "_eye_range": Field(368, wire.FLOAT),
        "_full_look_angle": Field(370, wire.FLOAT),
        "is_looking": Field(372, wire.BOOL),
        "try_look_at": Method(374, STATUS, [VEC3]),
        "try_track": Method(375, STATUS, [VEC3]),
        "try_stop": Method(376, STATUS, []),
        "try_glance": Method(377, STATUS, [VEC3, wire.FLOAT]),
    },
    PointController: {
        "_enabled": Field(378, wire.BOOL),
        "_weight": Field(380, wire.FLOAT),
        "_mask": Field(382, wire.INT),
        "_is_taped": Field(384, wire.BOOL, is_transient=True),
        "_tapes": Field(386, wire.items(TAPE), is_transient=True),
        "_glance_seconds": Field(388, wire.FLOAT),
        "is_pointing": Field(390, wire.BOOL),
        "try_at": Method(392, STATUS, [VEC3, HAND, wire.FLOAT]),
        "try_reach": Method(393, STATUS, [VEC3, HAND, wire.FLOAT]),
        "try_stop": Method(394, STATUS, [HAND]),
    },
    FaceController: {
        "_enabled": Field(395, wire.BOOL),
        "_weight": Field(397, wire.FLOAT),
        "_mask": Field(399, wire.INT),
        "_is_taped": Field(401, wire.BOOL, is_transient=True),
        "_tapes": Field(403, wire.items(TAPE), is_transient=True),
        "try_express": Method(405, STATUS, [wire.STRING, wire.FLOAT, wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_relax": Method(406, STATUS, [wire.FLOAT]),
        "try_define": Method(407, STATUS, [wire.STRING, CHANNEL, wire.FLOAT]),
        "expressions": Method(408, wire.items(wire.STRING), []),
    },
    SpeechController: {
        "_enabled": Field(409, wire.BOOL),
        "_weight": Field(411, wire.FLOAT),
        "_mask": Field(413, wire.INT),
        "_is_taped": Field(415, wire.BOOL, is_transient=True),
        "_tapes": Field(417, wire.items(TAPE), is_transient=True),
        "_articulation": Field(419, wire.FLOAT),
        "_latency": Field(421, wire.FLOAT),
        "is_speaking": Field(423, wire.BOOL),
        "is_paused": Field(425, wire.BOOL),
        "is_voiced": Field(427, wire.BOOL),
        "unknown_phones": Field(429, wire.items(wire.STRING)),
        "alphabet": Field(431, ALPHABET),
        "source": Field(433, SPEECH_SOURCE),
        "_mouth": Field(435, MOUTH, is_transient=True),
        "try_say": Method(437, STATUS, [UTTERANCE]),
        "try_say_text": Method(438, STATUS, [wire.STRING, wire.FLOAT, wire.STRING]),
        "try_queue": Method(439, STATUS, [UTTERANCE]),
        "try_begin": Method(440, STATUS, []),
        "try_append": Method(441, STATUS, [UTTERANCE]),
        "try_listen": Method(442, STATUS, [wire.INT, wire.BOOL]),
        "try_hear": Method(443, STATUS, [wire.FLOATS]),
        "try_finish": Method(444, STATUS, []),
        "try_stop": Method(445, STATUS, []),
        "try_pause": Method(446, STATUS, []),
        "try_resume": Method(447, STATUS, []),
        "try_seek": Method(448, STATUS, [wire.FLOAT]),
        "try_sync": Method(449, STATUS, [wire.FLOAT]),
        "try_map_phone": Method(450, STATUS, [wire.STRING, VISEME, wire.STRING, wire.FLOAT, VISEME]),
        "try_reset_map": Method(451, STATUS, []),
        "position": Method(452, wire.FLOAT, []),
    },
    BlinkController: {
        "_enabled": Field(453, wire.BOOL),
        "_weight": Field(455, wire.FLOAT),
        "_mask": Field(457, wire.INT),
        "_is_taped": Field(459, wire.BOOL, is_transient=True),
        "_tapes": Field(461, wire.items(TAPE), is_transient=True),
        "_blinks_per_minute": Field(463, wire.FLOAT),
        "_speaking_factor": Field(465, wire.FLOAT),
        "_partial_share": Field(467, wire.FLOAT),
        "_gaze_shift_chance": Field(469, wire.FLOAT),
        "_lid_follow": Field(471, wire.FLOAT),
        "try_now": Method(473, STATUS, []),
        "try_wink": Method(474, STATUS, [SIDE, wire.FLOAT]),
        "is_blinking": Method(475, wire.BOOL, []),
    },
}
