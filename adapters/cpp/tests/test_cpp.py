import platform
from pathlib import Path

import pytest

from conformance_tests.toolchains import CPP_FLAGS, Sources, compile_cpp, run

HERE = Path(__file__).parent
LIBRARY = Sources().cpp
HAS_FMA = platform.machine() == "aarch64" or " fma " in Path("/proc/cpuinfo").read_text()


def test_a_frame_and_its_host_samples_allocate_nothing():
    in_set_up, in_frames, events = map(int, run([compile_cpp("g++", "-O0", LIBRARY, HERE / "allocations.cpp")]).split())
    assert in_set_up > 0 and (in_frames, events) == (0, 6)


@pytest.fixture(scope="module")
def crowd():
    headers = HERE.parent / "include"
    program = compile_cpp("g++", "-O0", LIBRARY, HERE / "crowd.cpp", f"-pthread -I{headers}", [*headers.rglob("*.hpp")])
    return {key: int(value) for key, value in map(str.split, run([program]).splitlines())}


def test_a_crowd_gives_each_character_its_own_bits_and_allocates_nothing(crowd):
    assert crowd["same"] == crowd["characters"] == crowd["distinct"]
    assert crowd["threads"] > 1 and crowd["allocations"] == 0


def test_a_crowd_reports_a_refusal_and_moves_the_others(crowd):
    assert (crowd["refusal"], crowd["moved"]) == (1, crowd["characters"] - 1)


def test_a_poser_gives_each_character_its_own_bits_and_allocates_nothing(crowd):
    assert (crowd["poser_differing"], crowd["poser_allocations"]) == (0, 0)


def test_a_character_keeps_within_its_memory(crowd):
    """Its own size and its heap, less the mixer that holds its pose. See docs/speed.md."""
    assert 8_000 < crowd["new_bytes"] - crowd["pose_bytes"] <= crowd["busy_bytes"] - crowd["pose_bytes"] < 16_000
    assert crowd["pose_bytes"] < 8_000
    assert crowd["fitted_bytes"] - crowd["busy_bytes"] < 4_000, "A clip of 8 kB is shared, not copied."


def exactness(folder, compiler, *flags):
    """The standard headers come first, as they do before an engine's macros."""
    standard = [f"-include{name}" for name in ("cmath", "cstdio", "memory", "string", "vector")]
    command = [compiler, *CPP_FLAGS, *standard, "-O2", *flags, "-I", LIBRARY / "include", HERE / "exactness.cpp"]
    run([*command, "-o", folder / "program"])
    return run(["qemu-aarch64"] * ("-static" in flags) + [folder / "program"]).split()


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_our_pragmas_defend_our_code_and_leave_the_hosts_alone(tmp_path, compiler):
    assert exactness(tmp_path, compiler, "-march=native") == ["1", "1" if HAS_FMA else "0"]


def test_clang_is_exact_on_arm_too(tmp_path):
    assert exactness(tmp_path, "clang++", "--target=aarch64-linux-gnu", "-static") == ["1", "1"]


def test_the_self_check_notices_fast_math(tmp_path):
    assert exactness(tmp_path, "clang++", "-march=native", "-ffast-math")[0] == "0"
