"""A stand-in for UnrealBuildTool. As in the editor, each module is a shared library that hides what is not exported."""

import json
from pathlib import Path

from conformance_tests.toolchains import CPP_FLAGS, MCS, run

from . import header_tool

HERE = Path(__file__).parent
CLANG = ["clang++", *CPP_FLAGS, "-std=c++20", "-Wshadow-all", "-Wundef", "-Wno-shadow-uncaptured-local"]
THREADED = "-O0 -fsanitize=thread -fPIC -fvisibility=hidden -fvisibility-inlines-hidden".split()
# The editor finds a factory by reflection, which the stand-in lacks.
FACTORY = """DLLEXPORT UFactory* StandInMakeFactory() { return new UMienUtteranceFactory; }
DLLEXPORT UFactory* StandInMakeClipFactory() { return new UMienClipFactory; }
"""


class Plugin:
    def __init__(self, folder):
        self.folder, self.out = folder, folder.parent / "Intermediate"
        self.modules = [module["Name"] for module in json.loads((folder / "Mien.uplugin").read_text())["Modules"]]
        self.out.mkdir(exist_ok=True)

    def headers(self):
        return {path.name: path.read_text("utf-8") for path in self.folder.rglob("*.h")}

    def sources(self, module):
        return sorted((self.folder / "Source" / module).rglob("*.cpp"))

    def rules(self, *options):
        """The compiler's flags for each module, and for a game that depends on the first."""
        program, rules = self.out / "rules.exe", self.folder.rglob("*.Build.cs")
        run([*MCS, *options, f"-out:{program}", HERE / "stand_in" / "UnrealBuildTool.cs", *rules])
        for name, text in self.headers().items():
            (self.out / f"{name[:-2]}.generated.h").write_text(header_tool.generated_header(name[:-2], text))
        flags, public = {}, [f"-I{HERE / 'stand_in'}", f"-I{self.out}"]
        for module in self.modules:
            folder = self.folder / "Source" / module
            asked = [line.split(" ", 1) for line in run(["mono", program, module, folder]).splitlines()]
            public += [f"-I{folder / 'Public'}", f"-D{module.upper()}_API=DLLEXPORT"]
            public += [flag for scope, flag in asked if scope == "public"]
            flags[module] = [*public, f"-I{folder / 'Private'}", *(flag for scope, flag in asked if scope == "private")]
            flags.setdefault("game", list(public))
        return flags

    def unity_file(self, module):
        path = self.out / f"Module.{module}.cpp"
        includes = "".join(f'#include "{source}"\n' for source in self.sources(module))
        headers = "".join(f'#include "{header}"\n' for header in (self.folder / "Source" / module).glob("Public/*.h"))
        path.write_text(includes + headers + FACTORY * (module == "MienEditor"))
        return path

    def build_game(self):
        flags, libraries = self.rules(), []
        for module in self.modules:
            library = self.out / f"lib{module}.so"
            run([*CLANG, *THREADED, *flags[module], "-shared", self.unity_file(module), "-o", library])
            libraries.append(library)
        engine = self.out / "libEngine.so"
        run([*CLANG, *THREADED, *flags["game"], "-shared", HERE / "stand_in" / "Engine.cpp", "-o", engine])
        run([*CLANG, *THREADED, *flags["game"], HERE / "game.cpp", *libraries, engine, "-o", self.out / "game"])
