"""A character laid over a model that its host moves and animates. SciPy works out where the nodes end up."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from skeletons import FAMILIES, node_rows, skeleton

from mien import CHANNELS, Quat, Status, Utterance, Vec3
from mien.generated.character import Character
from mien.generated.event_kind import EventKind
from mien.generated.face import flipbook
from mien.generated.rig import binder
from mien.generated.rig.avatar import Avatar
from mien.generated.rig.overlay import Overlay
from mien.generated.rig.rig import Rig
from mien.generated.speech.viseme import Viseme


class Scene:
    """A host with one object. Its animation is a turn for some bones' nodes, about their own axes."""

    def __init__(self, family="mixamo", turn=(0, 0, 0), scale=1.0, shapes=CHANNELS[:52]):
        self.rows, self.shapes = list(node_rows(skeleton(family)[0], 3, turn, scale)), list(shapes)
        avatar = Avatar()
        for name, parent, place, rotation in self.rows:
            avatar.add_node(name, parent, Vec3(*place), Quat(*rotation), Vec3(1, 1, 1), True)
        for shape in shapes:
            avatar.add_shape(shape)
        rig_map = binder.bind(avatar)
        self.rig, self.character = Rig(avatar, rig_map), Character(1)
        self.node_of = {link.ours: avatar.node_names.index(link.theirs) for link in rig_map.bones}
        self.character.fit(self.rig)
        self.overlay = Overlay(self.rig)
        self.position, self.rotation = np.zeros(3), Rotation.from_euler("xyz", turn, degrees=True).inv()

    def in_model(self, animation, solved=False):
        turns = {self.node_of[bone]: turn for bone, turn in animation.items()}
        placed = {-1: (np.zeros(3), Rotation.identity())}

        def place(node):
            if node not in placed:
                _, parent, offset, rotation = self.rows[node]
                base, above = place(parent)
                position, own = base + above.apply(offset), above * Rotation.from_quat(rotation)
                own = own * turns.get(node, Rotation.identity())
                if solved and node in self.rig.nodes:
                    k = self.rig.nodes.index(node)
                    own = Rotation.from_quat(self.overlay.rotation(k))
                    position = np.array(self.overlay.position(k)) if self.rig.moves_node(k) else position
                placed[node] = position, own
            return placed[node]

        return place

    def play(self, seconds, animation=None, shapes=()):
        animated = self.in_model(animation) if animation is not None else None
        for _ in range(round(seconds * 10)):
            self.character.advance(0.1)
            assert self.overlay.place(self.character, Vec3(*self.position), Quat(*self.rotation.as_quat())) == Status.OK
            for k, node in enumerate(self.rig.nodes if animated else []):
                self.overlay.set_node(k, Vec3(*animated(node)[0]), Quat(*animated(node)[1].as_quat()))
            for name, weight in shapes:
                self.overlay.set_shape(self.shapes.index(name), weight)
            self.overlay.solve(self.rig, self.character)
            if self.overlay.moves_object:  # Hosts keep single precision.
                self.position = np.float32(self.overlay.object.position).astype(float)
                self.rotation = Rotation.from_quat(np.float32(self.overlay.object.rotation))

    def weight(self, shape):
        return self.overlay.weights[self.shapes.index(shape)]

    def events(self):
        return list(iter(lambda: self.character.next_event().kind, EventKind.NOTHING))

    def put(self, position, heading):
        self.position, self.rotation = (
            np.array(position),
            Rotation.from_euler("y", heading, degrees=True) * self.rotation,
        )


BENT = {"spine": Rotation.from_rotvec([0.2, 0.1, -0.15]), "leftLowerArm": Rotation.from_rotvec([0.3, 0.6, 0.2])}


@pytest.mark.parametrize("family", FAMILIES)
def test_with_no_layer_the_hosts_animation_comes_back_as_it_was(family):
    scene = Scene(family, (-90, 0, 0), 100.0)
    scene.put((300, 20, -700), 130)
    scene.character.idle.enabled = False
    scene.play(0.2, BENT)
    given, solved = scene.in_model(BENT), scene.in_model(BENT, solved=True)
    for node in (scene.node_of[bone] for bone in ("hips", "head", "leftHand", "rightFoot")):
        # Rigify's limbs do not hang from its spine, so this animation tears them off, and they are put back.
        assert family == "rigify" or np.linalg.norm(given(node)[0] - solved(node)[0]) < 0.1  # Centimetres.
        assert (given(node)[1].inv() * solved(node)[1]).magnitude() < 1e-9
    assert not scene.overlay.moves_object


@pytest.mark.parametrize("animation", [None, BENT])
@pytest.mark.parametrize(("turn", "scale"), [((0, 0, 0), 1.0), ((0, 180, 0), 0.6), ((-90, 0, 0), 100.0)])
def test_moved_and_turned_anywhere_its_eyes_meet_a_point_of_the_world(turn, scale, animation):
    scene = Scene("mixamo", turn, scale)
    scene.put(np.array([40.0, 2.0, -15.0]) * scale, 200)
    target = scene.position + np.array([-1.5, 1.2, -2.0]) * scale
    scene.character.gaze.look_at(scene.overlay.point(Vec3(*target)))
    scene.play(2.0, animation)
    eye = scene.node_of["leftEye"]
    ahead = scene.in_model({})(eye)[1].inv().apply(Rotation.from_euler("xyz", turn, degrees=True).apply([0, 0, 1]))
    position, rotation = scene.in_model(animation or {}, solved=True)(eye)
    wanted = target - scene.position - scene.rotation.apply(position)
    assert (scene.rotation * rotation).apply(ahead) @ wanted / np.linalg.norm(wanted) > np.cos(np.radians(0.1))


def test_walking_carries_the_object_to_the_mark_though_the_host_rounds_it():
    scene = Scene(turn=(0, 180, 0))
    scene.put((900.0, 3.0, -500.0), 75)
    scene.character.walk.to((898.0, 0.0, -501.0))
    scene.play(6.0, BENT)
    assert scene.events() == [EventKind.WALK_ARRIVAL]
    assert np.abs(scene.position - [898.0, 3.0, -501.0]).max() < 0.01


@pytest.mark.parametrize(("push", "event"), [((0, 0.02, 0), "ARRIVAL"), ((0.02, 0, 0), "INTERRUPTION")])
def test_a_push_interrupts_a_walk_but_settling_on_the_floor_does_not(push, event):
    scene = Scene()
    scene.character.walk.to((0, 0, 2))
    scene.play(1.0)
    scene.position += push
    scene.play(4.0)
    assert scene.events() == [EventKind[f"WALK_{event}"]]


def test_a_walk_goes_on_at_the_height_to_which_the_host_lifts_it():
    scene = Scene()
    scene.character.walk.to((0, 0, 2))
    scene.play(1.0)
    scene.position += (0, 0.2, 0)
    scene.play(3.0)
    assert scene.events() == [EventKind.WALK_ARRIVAL] and scene.position == pytest.approx([0, 0.2, 2], abs=0.01)


def test_on_its_own_ground_it_carries_the_object_up_whatever_the_hosts_physics_does():
    scene = Scene()
    scene.character.walk.add_stairs(Vec3(0, 0, 0.6), Vec3(0, 0.3, 2.6), 2, 2)
    scene.character.walk.to((0, 0, 2))
    for _ in range(20):
        scene.play(0.1)
        scene.position += (0, 0.1, 0)
    scene.play(4.0)
    assert scene.events() == [EventKind.WALK_ARRIVAL] and scene.position == pytest.approx([0, 0.3, 2], abs=0.01)


def test_a_walk_rides_on_a_parent_that_moves_and_turns():
    scene, step = Scene(), Rotation.from_euler("y", 1, degrees=True)
    place, turn = np.zeros(3), Rotation.identity()
    scene.character.walk.to((1, 0, 2))
    for _ in range(40):
        scene.play(0.1)
        scene.put(place + (0.1, 0.03, 0) + step.apply(scene.position - place), 1)
        place, turn = place + (0.1, 0.03, 0), step * turn
        scene.overlay.set_parent(Vec3(*place), Quat(*turn.as_quat()))
    assert scene.events() == [EventKind.WALK_ARRIVAL]
    assert turn.inv().apply(scene.position - place) == pytest.approx([1, 0, 2], abs=0.01)


def test_when_the_animation_stops_it_stands_relaxed_where_it_is():
    scene, plain = Scene(), Scene()
    for each, animation in ((scene, BENT), (plain, None)):
        each.put((3.0, 0.0, 1.0), 40)
        each.play(0.5, animation)
        each.play(0.5)
    assert np.allclose(scene.character.pose().world, plain.character.pose().world, atol=1e-9)


def test_the_hosts_own_shapes_stay_but_give_way_to_sealed_lips():
    scene = Scene(shapes=[*CHANNELS[:52], "vrm:happy"])
    shapes = [("mouthSmileLeft", 0.6), ("jawOpen", 0.7), ("vrm:happy", 0.4)]
    scene.play(0.2, shapes=shapes)
    assert [scene.weight(name) for name, _ in shapes] == [0.6, 0.7, 0.4]
    scene.character.speech.say(Utterance([("m", 0.0, 0.5)]))
    scene.play(0.2, shapes=shapes)
    assert scene.weight("jawOpen") == scene.weight("mouthClose") and scene.weight("vrm:happy") == 0
    assert scene.weight("mouthSmileLeft") == 0.6 and scene.overlay.viseme == Viseme.PP
    scene.play(1.0)
    assert [scene.weight(name) for name, _ in shapes] == [0, 0, 0]


def test_what_is_not_finite_is_left_out():
    scene, nowhere = Scene(), Vec3(float("nan"), 0, 0)
    assert scene.overlay.place(scene.character, nowhere, Quat(0, 0, 0, 1)) == Status.OUT_OF_RANGE
    scene.overlay.set_node(0, nowhere, Quat(0, 0, 0, 1))
    scene.overlay.set_node(999, Vec3(0, 0, 0), Quat(0, 0, 0, 1))
    scene.play(0.1, shapes=[("jawOpen", float("nan"))])
    assert np.isfinite([*scene.overlay.weights, *scene.overlay.position(0)]).all()


def test_the_summary_tells_what_was_bound_and_dropped():
    summary = Scene(shapes=["jawOpen", "horns"]).rig.summary
    assert "1 face channels" in summary and "Shapes unused: horns" in summary and "cannot blink" in summary


def test_a_flipbook_shows_each_sound_and_then_rest():
    character, shown = Character(), []
    character.speech.say(Utterance([(symbol, 0.2 * i, 0.2 * i + 0.2) for i, symbol in enumerate("mafusi")]))
    for time in (0.1, 0.3, 0.5, 0.7, 0.9, 1.1, 1.6):
        shown.append(flipbook.viseme(character.advance_to(time)).name)
    assert shown == ["PP", "AA", "FF", "U", "SS", "I", "SIL"]


def test_with_three_drawings_every_vowel_opens_and_every_seal_shuts():
    drawn = 1 << Viseme.SIL | 1 << Viseme.AA | 1 << Viseme.O
    chosen = [flipbook.nearest(Viseme[name], drawn).name for name in ("PP", "I", "E", "U", "O")]
    assert chosen == ["SIL", "AA", "AA", "O", "O"]
    assert all(flipbook.nearest(viseme, 2**15 - 1) == viseme for viseme in Viseme)
