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
    "_current": wire.INT,
    "_expected": wire.INT,
    "_next_number": wire.INT,
    "_next_text": wire.INT,
    "_opened": wire.INT,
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
        "try_advance_to": Method(0, STATUS, [wire.FLOAT]),
        "try_advance": Method(1, STATUS, [wire.FLOAT]),
        "try_fit": Method(2, STATUS, [RIG]),
        "try_prepare": Method(3, STATUS, [wire.STRING]),
        "try_perform": Method(4, STATUS, [wire.STRING, wire.items(PHONE)]),
        "try_say": Method(5, STATUS, [wire.STRING, wire.FLOAT, wire.STRING]),
        "try_accompany": Method(6, STATUS, [wire.items(PHONE)]),
        "try_walk_with": Method(7, STATUS, [wire.STRING, wire.STRING, wire.STRING]),
        "try_realize": Method(8, STATUS, [wire.STRING]),
        "pose": Method(9, POSE, []),
        "next_event": Method(10, MOTION_EVENT, []),
        "snapshot": Method(11, wire.STRING, []),
        "try_restore": Method(12, STATUS, [wire.STRING]),
        "time": Method(13, wire.FLOAT, []),
    },
    ActController: {
        "_enabled": Field(14, wire.BOOL),
        "_weight": Field(16, wire.FLOAT),
        "_mask": Field(18, wire.INT),
        "_lenient": Field(20, wire.BOOL),
        "is_performing": Field(22, wire.BOOL),
        "position": Field(24, wire.FLOAT),
        "prepared": Field(26, wire.STRING),
        "_refusal": Field(28, PROBLEM, is_transient=True),
        "try_place": Method(30, STATUS, [wire.STRING, VEC3]),
        "try_pronounce": Method(31, STATUS, [wire.STRING, wire.STRING, wire.STRING, wire.STRING]),
        "try_load_lexicon": Method(32, STATUS, [wire.STRING]),
        "try_reset_lexicon": Method(33, STATUS, []),
        "try_use_context": Method(34, STATUS, [wire.STRING, wire.STRING]),
        "mark_name": Method(35, wire.STRING, [wire.INT]),
        "latest_mark": Method(36, wire.STRING, []),
        "problem": Method(37, wire.STRING, []),
        "problem_line": Method(38, wire.INT, []),
        "problem_column": Method(39, wire.INT, []),
    },
    HostController: {
        "_enabled": Field(40, wire.BOOL),
        "_weight": Field(42, wire.FLOAT),
        "_mask": Field(44, wire.INT),
        "try_set_root": Method(46, STATUS, [VEC3, QUAT]),
        "try_set_bone": Method(47, STATUS, [BONE, QUAT]),
        "try_set_hips": Method(48, STATUS, [VEC3]),
        "try_set_channel": Method(49, STATUS, [CHANNEL, wire.FLOAT]),
        "try_release": Method(50, STATUS, []),
    },
    LodController: {
        "_enabled": Field(51, wire.BOOL),
        "_weight": Field(53, wire.FLOAT),
        "_mask": Field(55, wire.INT),
        "_level": Field(57, wire.INT),
    },
    BehaviourController: {
        "_enabled": Field(59, wire.BOOL),
        "_weight": Field(61, wire.FLOAT),
        "_mask": Field(63, wire.INT),
        "_amount": Field(65, wire.FLOAT),
        "_nods": Field(67, wire.FLOAT),
        "_brows": Field(69, wire.FLOAT),
        "_beats": Field(71, wire.FLOAT),
        "_breaths": Field(73, wire.FLOAT),
        "_looking_away": Field(75, wire.FLOAT),
        "_listener_nods": Field(77, wire.FLOAT),
        "_glances": Field(79, wire.FLOAT),
        "_accent_gap": Field(81, wire.FLOAT),
        "_speaking_gaze": Field(83, wire.FLOAT),
        "_listening_gaze": Field(85, wire.FLOAT),
        "_thinking_gaze": Field(87, wire.FLOAT),
        "_follow_sound": Field(89, wire.BOOL),
        "role": Field(91, ROLE),
        "try_address": Method(93, STATUS, [VEC3]),
        "try_listen": Method(94, STATUS, []),
        "try_think": Method(95, STATUS, []),
        "try_partner_pause": Method(96, STATUS, []),
        "try_dismiss": Method(97, STATUS, []),
        "try_notice": Method(98, STATUS, [wire.STRING, VEC3, wire.FLOAT]),
    },
    ConfidenceController: {
        "_enabled": Field(99, wire.BOOL),
        "_weight": Field(101, wire.FLOAT),
        "_mask": Field(103, wire.INT),
        "_level": Field(105, wire.FLOAT),
        "_importance": Field(107, wire.FLOAT),
        "_urgency": Field(109, wire.FLOAT),
        "_at_start": Field(111, wire.FLOAT),
        "_before_prepositions": Field(113, wire.FLOAT),
        "_before_verbs": Field(115, wire.FLOAT),
        "_before_nouns": Field(117, wire.FLOAT),
        "_before_new_words": Field(119, wire.FLOAT),
        "_filler_share": Field(121, wire.FLOAT),
        "_hesitation": Field(123, wire.FLOAT),
        "_slowing": Field(125, wire.FLOAT),
        "_stumble_slowing": Field(127, wire.FLOAT),
        "_head_drop": Field(129, wire.FLOAT),
        "_head_tilt": Field(131, wire.FLOAT),
        "_nod_shrink": Field(133, wire.FLOAT),
        "_blink_rate": Field(135, wire.FLOAT),
        "_blink_length": Field(137, wire.FLOAT),
        "_frown": Field(139, wire.FLOAT),
        "_cheek_puff": Field(141, wire.FLOAT),
        "_anxiety": Field(143, wire.FLOAT),
        "_gaze_avoidance": Field(145, wire.FLOAT),
    },
    IdleController: {
        "_enabled": Field(147, wire.BOOL),
        "_weight": Field(149, wire.FLOAT),
        "_mask": Field(151, wire.INT),
        "_amount": Field(153, wire.FLOAT),
        "_breaths_per_minute": Field(155, wire.FLOAT),
    },
    ClipsController: {
        "_enabled": Field(157, wire.BOOL),
        "_weight": Field(159, wire.FLOAT),
        "_mask": Field(161, wire.INT),
        "_given": Field(163, wire.items(CLIP), is_transient=True),
        "try_add": Method(165, STATUS, [wire.STRING, CLIP]),
        "try_play": Method(166, STATUS, [wire.STRING, CLIP_TRACK, wire.BOOL, wire.FLOAT, wire.FLOAT, wire.FLOAT,
            wire.BOOL]),
        "try_adjust": Method(167, STATUS, [CLIP_TRACK, wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_stop": Method(168, STATUS, [wire.FLOAT]),
        "try_stop_track": Method(169, STATUS, [CLIP_TRACK, wire.FLOAT]),
        "names": Method(170, wire.items(wire.STRING), []),
        "is_playing": Method(171, wire.BOOL, []),
    },
    StrideController: {
        "_enabled": Field(172, wire.BOOL),
        "_weight": Field(174, wire.FLOAT),
        "_mask": Field(176, wire.INT),
        "natural_speed": Method(178, wire.FLOAT, []),
    },
    WalkController: {
        "_enabled": Field(179, wire.BOOL),
        "_weight": Field(181, wire.FLOAT),
        "_mask": Field(183, wire.INT),
        "_speed": Field(185, wire.FLOAT),
        "try_to": Method(187, STATUS, [VEC3]),
        "try_follow": Method(188, STATUS, [wire.items(VEC3)]),
        "try_face": Method(189, STATUS, [VEC3]),
        "try_turn": Method(190, STATUS, [wire.FLOAT]),
        "try_pursue": Method(191, STATUS, [VEC3, wire.FLOAT]),
        "try_stop": Method(192, STATUS, []),
        "try_place": Method(193, STATUS, [VEC3, wire.FLOAT]),
        "try_add_ramp": Method(194, STATUS, [VEC3, VEC3, wire.FLOAT]),
        "try_add_stairs": Method(195, STATUS, [VEC3, VEC3, wire.FLOAT, wire.INT]),
        "try_set_heights": Method(196, STATUS, [wire.items(VEC3), wire.INT]),
        "try_clear_ground": Method(197, STATUS, []),
        "try_hit": Method(198, STATUS, [VEC3]),
        "try_miss": Method(199, STATUS, []),
        "try_add_obstacle": Method(200, STATUS, [VEC3, wire.FLOAT]),
        "try_add_wall": Method(201, STATUS, [VEC3, VEC3, wire.FLOAT]),
        "try_clear_obstacles": Method(202, STATUS, []),
        "try_avoid": Method(203, STATUS, [wire.INT, VEC3, wire.FLOAT]),
        "is_walking": Method(204, wire.BOOL, []),
        "is_probing": Method(205, wire.BOOL, []),
        "probe_start": Method(206, VEC3, []),
        "probe_end": Method(207, VEC3, []),
    },
    BmlController: {
        "_enabled": Field(208, wire.BOOL),
        "_weight": Field(210, wire.FLOAT),
        "_mask": Field(212, wire.INT),
        "speeches": Field(214, wire.items(wire.STRING)),
        "feedback": Field(216, wire.items(wire.STRING)),
        "try_read": Method(218, STATUS, [wire.STRING]),
        "try_voice": Method(219, STATUS, [wire.INT, wire.items(PHONE), wire.items(PHONE), ALPHABET, wire.STRING,
            wire.FLOAT]),
        "try_collect": Method(220, STATUS, []),
        "is_realizing": Method(221, wire.BOOL, []),
        "problem": Method(222, wire.STRING, []),
    },
    EmotionController: {
        "_enabled": Field(223, wire.BOOL),
        "_weight": Field(225, wire.FLOAT),
        "_mask": Field(227, wire.INT),
        "_mood_pleasure": Field(229, wire.FLOAT),
        "_mood_arousal": Field(231, wire.FLOAT),
        "_mood_dominance": Field(233, wire.FLOAT),
        "_sensitivity": Field(235, wire.FLOAT),
        "_tolerance": Field(237, wire.FLOAT),
        "_threshold": Field(239, wire.FLOAT),
        "_fast_transition": Field(241, wire.FLOAT),
        "_slow_transition": Field(243, wire.FLOAT),
        "_sustain": Field(245, wire.FLOAT),
        "_decay": Field(247, wire.FLOAT),
        "_face_amount": Field(249, wire.FLOAT),
        "_posture_amount": Field(251, wire.FLOAT),
        "_manner_amount": Field(253, wire.FLOAT),
        "_voice_amount": Field(255, wire.FLOAT),
        "pleasure": Field(257, wire.FLOAT),
        "arousal": Field(259, wire.FLOAT),
        "dominance": Field(261, wire.FLOAT),
        "_bearing": Field(263, wire.FLOATS, is_transient=True),
        "try_feel": Method(265, STATUS, [wire.STRING, wire.FLOAT, wire.FLOAT]),
        "try_impulse": Method(266, STATUS, [wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_calm": Method(267, STATUS, []),
        "emotions": Method(268, wire.items(wire.STRING), []),
        "name": Method(269, wire.STRING, []),
        "voice_rate": Method(270, wire.FLOAT, []),
        "voice_pitch": Method(271, wire.FLOAT, []),
        "voice_volume": Method(272, wire.FLOAT, []),
    },
    GestureController: {
        "_enabled": Field(273, wire.BOOL),
        "_weight": Field(275, wire.FLOAT),
        "_mask": Field(277, wire.INT),
        "_left_handed": Field(279, wire.BOOL),
        "is_gesturing": Field(281, wire.BOOL),
        "try_wave": Method(283, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_shrug": Method(284, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_beat": Method(285, STATUS, [HAND, wire.FLOAT]),
        "try_nod": Method(286, STATUS, [wire.FLOAT, wire.FLOAT]),
        "try_shake": Method(287, STATUS, [wire.FLOAT, wire.FLOAT]),
        "try_tilt": Method(288, STATUS, [HAND, wire.FLOAT, wire.FLOAT]),
        "try_sign": Method(289, STATUS, [HAND_SHAPE, HAND, wire.FLOAT]),
        "try_shape": Method(290, STATUS, [HAND_SHAPE, HAND, wire.FLOAT]),
        "try_stop": Method(291, STATUS, []),
    },
    GazeController: {
        "_enabled": Field(292, wire.BOOL),
        "_weight": Field(294, wire.FLOAT),
        "_mask": Field(296, wire.INT),
        "_use_neck": Field(298, wire.BOOL),
        "_use_torso": Field(300, wire.BOOL),
        "_reaction_time": Field(302, wire.FLOAT),
        "_head_alignment": Field(304, wire.FLOAT),
        "_eye_range": Field(306, wire.FLOAT),
        "_full_look_angle": Field(308, wire.FLOAT),
        "is_looking": Field(310, wire.BOOL),
        "try_look_at": Method(312, STATUS, [VEC3]),
        "try_track": Method(313, STATUS, [VEC3]),
        "try_stop": Method(314, STATUS, []),
        "try_glance": Method(315, STATUS, [VEC3, wire.FLOAT]),
    },
    PointController: {
        "_enabled": Field(316, wire.BOOL),
        "_weight": Field(318, wire.FLOAT),
        "_mask": Field(320, wire.INT),
        "_glance_seconds": Field(322, wire.FLOAT),
        "is_pointing": Field(324, wire.BOOL),
        "try_at": Method(326, STATUS, [VEC3, HAND, wire.FLOAT]),
        "try_reach": Method(327, STATUS, [VEC3, HAND, wire.FLOAT]),
        "try_stop": Method(328, STATUS, [HAND]),
    },
    FaceController: {
        "_enabled": Field(329, wire.BOOL),
        "_weight": Field(331, wire.FLOAT),
        "_mask": Field(333, wire.INT),
        "try_express": Method(335, STATUS, [wire.STRING, wire.FLOAT, wire.FLOAT, wire.FLOAT, wire.FLOAT]),
        "try_relax": Method(336, STATUS, [wire.FLOAT]),
        "try_define": Method(337, STATUS, [wire.STRING, CHANNEL, wire.FLOAT]),
        "expressions": Method(338, wire.items(wire.STRING), []),
    },
    SpeechController: {
        "_enabled": Field(339, wire.BOOL),
        "_weight": Field(341, wire.FLOAT),
        "_mask": Field(343, wire.INT),
        "_articulation": Field(345, wire.FLOAT),
        "_latency": Field(347, wire.FLOAT),
        "is_speaking": Field(349, wire.BOOL),
        "is_paused": Field(351, wire.BOOL),
        "is_voiced": Field(353, wire.BOOL),
        "unknown_phones": Field(355, wire.items(wire.STRING)),
        "alphabet": Field(357, ALPHABET),
        "source": Field(359, SPEECH_SOURCE),
        "_mouth": Field(361, MOUTH, is_transient=True),
        "try_say": Method(363, STATUS, [UTTERANCE]),
        "try_say_text": Method(364, STATUS, [wire.STRING, wire.FLOAT, wire.STRING]),
        "try_queue": Method(365, STATUS, [UTTERANCE]),
        "try_begin": Method(366, STATUS, []),
        "try_append": Method(367, STATUS, [UTTERANCE]),
        "try_listen": Method(368, STATUS, [wire.INT, wire.BOOL]),
        "try_hear": Method(369, STATUS, [wire.FLOATS]),
        "try_finish": Method(370, STATUS, []),
        "try_stop": Method(371, STATUS, []),
        "try_pause": Method(372, STATUS, []),
        "try_resume": Method(373, STATUS, []),
        "try_seek": Method(374, STATUS, [wire.FLOAT]),
        "try_sync": Method(375, STATUS, [wire.FLOAT]),
        "try_map_phone": Method(376, STATUS, [wire.STRING, VISEME, wire.STRING, wire.FLOAT, VISEME]),
        "try_reset_map": Method(377, STATUS, []),
        "position": Method(378, wire.FLOAT, []),
    },
    BlinkController: {
        "_enabled": Field(379, wire.BOOL),
        "_weight": Field(381, wire.FLOAT),
        "_mask": Field(383, wire.INT),
        "_blinks_per_minute": Field(385, wire.FLOAT),
        "_speaking_factor": Field(387, wire.FLOAT),
        "_partial_share": Field(389, wire.FLOAT),
        "_gaze_shift_chance": Field(391, wire.FLOAT),
        "_lid_follow": Field(393, wire.FLOAT),
        "try_now": Method(395, STATUS, []),
        "try_wink": Method(396, STATUS, [SIDE, wire.FLOAT]),
        "is_blinking": Method(397, wire.BOOL, []),
    },
}
