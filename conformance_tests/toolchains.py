"""How each target is compiled and started."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock

from codegen.front.haxe import MACROS, class_path
from codegen.generate import FOLDERS, ROOT, haxe_roots

RUNNERS = Path(__file__).parent / "runners"
BUILD = ROOT / "build" / "conformance"

CPP_FLAGS = "-std=c++17 -Wall -Wextra -Wshadow -Wconversion -Werror -fno-exceptions -fno-rtti".split()
SANITIZERS = (
    "-O1 -fsanitize=address,undefined,float-divide-by-zero,float-cast-overflow -fno-sanitize-recover=all"
    " -fsanitize-coverage=inline-8bit-counters,pc-table"  # What libFuzzer steers by, so that it shares this build.
)
MCS = "mcs -langversion:7.2 -warn:4 -warnaserror -optimize+ -codepage:utf8".split()

_PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <LangVersion>7.2</LangVersion>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <CheckForOverflowUnderflow>{checks_overflow}</CheckForOverflowUnderflow>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup>{items}</ItemGroup>
</Project>
"""
_NO_PACKAGE_SOURCES = "<configuration><packageSources><clear /></packageSources></configuration>\n"


class ToolchainError(Exception):
    """A target could not be built or run."""


@dataclass(frozen=True)
class Sources:
    """One program in every language. It holds a class mien.script.Replay, which the runners drive."""

    haxe: Sequence[Path] = tuple(haxe_roots())
    cpp: Path = ROOT / FOLDERS["cpp"]
    csharp: Path = ROOT / FOLDERS["csharp"]
    python: Path = ROOT / FOLDERS["python"]
    js: Path = ROOT / FOLDERS["js"]


def run(command: Sequence[str | Path], folder: Path | None = None) -> str:
    """Its output; or ToolchainError, with all that it printed."""
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        raise ToolchainError(f"{command[0]} is not installed; `python build.py test` sets it up") from None
    if result.returncode != 0:
        raise ToolchainError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def _cached(recipe: Sequence[str], inputs: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """A folder filled by `make`, which runs again only if the tool, the recipe or an input has changed."""
    digest = hashlib.sha256(repr([recipe, run([recipe[0], "--version"])]).encode())
    for path in sorted(file for root in inputs for file in [root, *root.rglob("*")] if file.is_file()):
        digest.update(path.name.encode() + path.read_bytes())
    folder = BUILD / digest.hexdigest()[:16]
    BUILD.mkdir(parents=True, exist_ok=True)
    # Tests run in several processes, and each would otherwise build the same thing.
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            unfinished = folder.with_suffix(".part")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            make(unfinished)
            unfinished.rename(folder)
    return folder


def cpp_library(compiler: str, flags: str, library: Path) -> Path:
    """One object from one translation unit, as in Unreal's unity builds. No flag here forbids fused multiply-add."""
    recipe = _cpp_recipe(compiler, flags)

    def make(folder: Path) -> None:
        sources = sorted(library.rglob("*.cpp"))
        (folder / "all.cpp").write_text("".join(f'#include "{path}"\n' for path in sources), encoding="utf-8")
        run([*recipe, "-I", library / "include", "-c", "all.cpp", "-o", "mien.o"], folder)

    return _cached(recipe, [library], make) / "mien.o"


def compile_cpp(
    compiler: str, flags: str, library: Path, main: Path, own_flags: str = "", headers: Iterable[Path] = ()
) -> Path:
    """A program. Those with the same compiler and `flags` share one build of the library."""
    recipe, built = _cpp_recipe(compiler, flags), cpp_library(compiler, flags, library)
    recipe += own_flags.split()
    command: list[str | Path] = [*recipe, "-I", library / "include", main, built, "-o", "program"]
    return _cached([*recipe, built.parent.name], [main, *headers], partial(run, command)) / "program"


def _cpp_recipe(compiler: str, flags: str) -> list[str]:
    """An unoptimised build always traps bad indices, so that every test can share the conformance suite's."""
    return list(dict.fromkeys([compiler, *CPP_FLAGS, *flags.split(), *["-DMIEN_CHECKED"] * ("-O0" in flags)]))


def compile_csharp(library: Path, *sources: Path) -> Path:
    command: list[str | Path] = [*MCS, "-target:library", "-out:Mien.dll", *sorted(library.rglob("*.cs"))]
    built = _cached(MCS, [library], partial(run, command))

    def make(folder: Path) -> None:
        shutil.copy(built / "Mien.dll", folder)
        run([*MCS, "-r:Mien.dll", "-out:program.exe", *sources], folder)

    return _cached([*MCS, built.name], sources, make) / "program.exe"


def _cpp(compiler: str, flags: str, sources: Sources, launcher: Sequence[str] = ()) -> list[str]:
    return [*launcher, str(compile_cpp(compiler, f"{flags} -DMIEN_CHECKED", sources.cpp, RUNNERS / "runner.cpp"))]


def _mono(sources: Sources) -> list[str]:
    return ["mono", str(compile_csharp(sources.csharp, RUNNERS / "Runner.cs"))]


def _dotnet(sources: Sources) -> list[str]:
    return dotnet_program([*sorted(sources.csharp.rglob("*.cs")), RUNNERS / "Runner.cs"], checks_overflow=True)


def mono_program(files: Sequence[Path]) -> list[str]:
    """The command that starts them, built as one assembly."""
    command: list[str | Path] = [*MCS, "-out:program.exe", *files]
    return ["mono", str(_cached(MCS, files, partial(run, command)) / "program.exe")]


def dotnet_program(files: Sequence[Path], checks_overflow: bool) -> list[str]:
    """The same on .NET."""

    def make(folder: Path) -> None:
        items = "".join(f'<Compile Include="{path}" />' for path in files)
        project = _PROJECT.format(items=items, checks_overflow=checks_overflow)
        (folder / "runner.csproj").write_text(project, encoding="utf-8")
        (folder / "nuget.config").write_text(_NO_PACKAGE_SOURCES, encoding="utf-8")
        run(["dotnet", "build", "--configuration", "Release", "--output", "out", "--disable-build-servers"], folder)

    os.environ.update(DOTNET_CLI_TELEMETRY_OPTOUT="1", DOTNET_NOLOGO="1", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT="1")
    os.environ.update(DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE="1", DOTNET_GENERATE_ASPNET_CERTIFICATE="false")
    built = _cached(["dotnet", _PROJECT, str(checks_overflow)], files, make)
    return ["dotnet", str(built / "out" / "runner.dll")]


def _haxe(sources: Sources) -> list[str]:
    return ["haxe", *class_path([*sources.haxe, RUNNERS]), "-main", "Runner"]


def _haxe_js(sources: Sources) -> list[str]:
    def make(folder: Path) -> None:
        run([*_haxe(sources), "--js", folder / "runner.cjs"])

    return ["node", str(_cached(["haxe"], [*sources.haxe, MACROS, RUNNERS / "Runner.hx"], make) / "runner.cjs")]


# For each target, what builds it and returns the command that starts its runner. The first is the reference.
TOOLCHAINS: dict[str, Callable[[Sources], list[str]]] = {
    "haxe-interp": lambda sources: [*_haxe(sources), "--interp"],
    "haxe-js": _haxe_js,
    "python": lambda sources: [sys.executable, str(RUNNERS / "runner.py"), str(sources.python)],
    "javascript": lambda sources: ["node", str(RUNNERS / "runner.mjs"), str(sources.js)],
    "csharp-mono": _mono,
    "csharp-dotnet": _dotnet,
    "cpp-gcc-O0": partial(_cpp, "g++", "-O0"),
    "cpp-gcc-O3-native": partial(_cpp, "g++", "-O3 -march=native"),
    "cpp-clang-O0": partial(_cpp, "clang++", "-O0"),
    "cpp-clang-O3-native": partial(_cpp, "clang++", "-O3 -march=native"),
    "cpp-clang-sanitized": partial(_cpp, "clang++", SANITIZERS),
    "cpp-aarch64-qemu": partial(_cpp, "aarch64-linux-gnu-g++", "-O3 -static", launcher=["qemu-aarch64"]),
}


def target_names() -> list[str]:
    """Every target. .NET is one only where it is installed, or in CI, where its absence must fail."""
    has_dotnet = shutil.which("dotnet") or os.environ.get("CI")
    return [name for name in TOOLCHAINS if name != "csharp-dotnet" or has_dotnet]
