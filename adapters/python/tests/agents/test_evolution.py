import json
import random
import re
import subprocess
import sys

import numpy as np
import pytest

import mien
from codegen.generate import ROOT
from examples.evolution import friendly, manners
from mien.agents.evolution import GENES, Behaviour, Genome, Population, evolve_behaviour
from mien.avatars.accessors import read_numbers
from mien.avatars.container import split
from mien.cli import main
from mien.generated.script.json_command import JsonCommand
from mien.performance import Performance
from mien.profiles.inheritance import PROPORTIONS
from mien.web.browser import chromium


def family(seed):
    population = Population(seed=seed)
    population.breed([1, 4])
    return [member.profile().to_json() for member in population.members]


def test_a_seed_decides_the_family():
    assert family(1) == family(1) != family(2) and len(set(family(1))) == 6


def test_a_child_has_genes_of_both_parents_and_mutation_stays_in_range():
    _, mother, father, *_ = Population(seed=5).members
    child = mother.crossed(father, random.Random(1))
    sources = [(value == mother.genes[name], value == father.genes[name]) for name, value in child.genes.items()]
    assert all(map(any, sources)) and sources.count((True, False)) > 10 and sources.count((False, True)) > 10
    draws = random.Random(2)
    for _ in range(50):
        child = child.mutated(draws, 1.0, 0.5)
    assert all(GENES[name][0] <= value <= GENES[name][1] for name, value in child.genes.items())


def test_the_founder_is_its_profile_and_a_gain_changes_only_its_region():
    def happy(profile):
        anna = mien.Character(profile=profile)
        anna.emotion.enabled = False
        anna.face.express("happy", 1, 0)
        return anna.pose().face

    founder = Genome.of("nervous")
    assert founder.profile().settings.items() >= mien.Profile.load("nervous").settings.items()
    before, after = (
        happy(founder.profile()),
        happy(Genome({**founder.genes, "happy.mouth": 0.5}, founder.ancestor).profile()),
    )
    assert after["mouthSmileLeft"] == pytest.approx(before["mouthSmileLeft"] / 2, abs=0.001)
    assert (
        after["cheekSquintLeft"] == pytest.approx(before["cheekSquintLeft"], abs=0.001) and after["cheekSquintLeft"] > 0
    )


def points(avatar):
    model = split(avatar.glb)
    parts = [part["attributes"]["POSITION"] for mesh in model.gltf["meshes"] for part in mesh["primitives"]]
    return np.concatenate([read_numbers(model, index) for index in parts]).reshape(-1, 3)


@pytest.mark.parametrize("name", PROPORTIONS)
def test_each_proportion_moves_the_head_and_leaves_the_body(name):
    plain = mien.Avatar.default()
    before = points(plain)
    moved = np.linalg.norm(points(mien.Avatar.from_bytes(plain.shaped({name: 1}).glb)) - before, axis=1)
    assert 0.004 < moved.max() < 0.06 and not moved[before[:, 1] < 1.25].any()


def test_a_fitness_function_breeds_a_winner_that_every_output_shows(tmp_path, capsys):
    profile, model = tmp_path / "won.json", tmp_path / "won.glb"
    options = ["--generations", "4", "--size", "10", "-o", str(profile), "-o", str(model)]
    assert main(["evolve", "--fitness", friendly.__file__, *options]) == 0
    winner = mien.Profile.load(profile)
    assert f"is {friendly.fitness(winner):g}." in capsys.readouterr().out
    assert friendly.fitness(winner) > friendly.fitness(mien.Profile({})) + 0.3
    shown = Performance(mien.Scenario({"duration": 0, "profile": str(profile)})).model()
    assert shown.glb == model.read_bytes() != mien.Avatar.default().glb
    assert JsonCommand(profile.read_text()).problem == ""


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def fitness(p):\n    return 1 / 0", "mine.py: line 2: ZeroDivisionError"),
        ("def fitness(p):\n    return None", "must return a number"),
        ("def other(): pass", 'no function "fitness"'),
        ("def (", "mine.py: SyntaxError"),
    ],
)
def test_a_bad_fitness_file_is_named_and_nothing_is_saved(tmp_path, capsys, code, cause):
    (tmp_path / "mine.py").write_text(code)
    assert main(["evolve", "--fitness", str(tmp_path / "mine.py"), "-o", str(tmp_path / "out.json")]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out.json").exists()


def test_in_a_browser_the_chosen_parents_breed_and_the_winner_is_saved(tmp_path):
    command = [sys.executable, "-m", "mien", "evolve", "--size", "3", "--no-browser", "-o", tmp_path / "won.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server, chromium() as browser:
        try:
            page = browser.new_page(viewport={"width": 480, "height": 260})
            page.set_default_timeout(120_000)
            page.add_init_script("window.requestAnimationFrame = (frame) => { window.frame = frame; return 1; }")
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            draw = "mien.then((it) => it.members.map((one) => (one.frame(0.1), one.canvas.toDataURL())))"
            assert len(set(page.evaluate(draw))) == 3
            for target in ("#members > :nth-child(2)", "#members > :nth-child(3)", "#breed"):
                page.dispatch_event(target, "click")
            page.wait_for_function("() => !members.inert && title.textContent === 'Generation 2'", polling=50)
            for target in ("#members > :nth-child(3)", "#save"):
                page.dispatch_event(target, "click")
            page.wait_for_function("() => document.body.textContent.includes('Saved as')", polling=50)
        finally:
            server.terminate()
    same = Population(size=3)
    same.breed([1, 2])
    assert (tmp_path / "won.json").read_text() == same.members[2].profile().to_json()


def test_genetic_programming_finds_manners_and_leaves_the_shared_generator_alone(tmp_path):
    state = random.getstate()
    found, score = evolve_behaviour(manners.fitness, ["kindness"], seed=1)
    assert score == 1 and random.getstate() == state
    found.save(tmp_path / "manners.json")
    anna, loaded = mien.Character(), Behaviour.load(tmp_path / "manners.json")
    assert str(loaded) == str(found) and loaded.act(anna, kindness=0.9) == ["nod"]
    anna.advance(0.1)
    assert anna.gesture.is_gesturing
    first, second = (str(evolve_behaviour(manners.fitness, ["kindness"], size=30, generations=3)[0]) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("__import__", "unknown action"),
        (["if>", "mood", 0, "nod", "nod"], "unknown sense"),
        (["+", 1, 2], "is no action"),
        (json.loads('["both", "nod", ' * 9 + '"nod"' + "]" * 9), "deeper"),
    ],
)
def test_a_stored_program_is_checked(tmp_path, program, cause):
    (tmp_path / "b.json").write_text(json.dumps({"version": 1, "program": program}))
    with pytest.raises(mien.MienError, match=f"b.json: .*{cause}"):
        Behaviour.load(tmp_path / "b.json")
