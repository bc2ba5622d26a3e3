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
