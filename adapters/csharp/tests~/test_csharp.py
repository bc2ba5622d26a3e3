from pathlib import Path

import dnfile

from conformance_tests.toolchains import Sources, compile_csharp, run

HERE = Path(__file__).parent
LIBRARY = Sources().csharp

# All that the library may use from outside itself. Each has been in .NET Standard since 2.0 or before.
ALLOWED = {
    "ArgumentException": ".ctor",
    "Array": "IndexOf",
    "Attribute": ".ctor",
    "Char": "ConvertFromUtf32 ConvertToUtf32 IsSurrogate IsSurrogatePair",
    "IDisposable": "Dispose",
    "Math": "Abs Floor Sqrt",
    "Object": ".ctor ToString",
    "RuntimeCompatibilityAttribute": ".ctor",
    "RuntimeHelpers": "InitializeArray",
    "CompilerGeneratedAttribute": ".ctor",
    "DebuggerBrowsableAttribute": ".ctor",
    "IsReadOnlyAttribute": ".ctor",
    "String": "Concat Empty get_Chars get_Length op_Equality op_Inequality",
    "StringBuilder": ".ctor Append",
    # List<T>, and the Dictionary that a switch on strings compiles to.
    "generic": ".ctor Add Clear Contains GetEnumerator IndexOf MoveNext RemoveAt TryGetValue get_Count get_Current "
    "get_Item set_Item",
}


def test_a_frame_and_its_host_samples_allocate_nothing():
    in_set_up, in_frames, events = map(int, run(["mono", compile_csharp(LIBRARY, HERE / "Allocations.cs")]).split())
    assert in_set_up > 0 and (in_frames, events) == (0, 5)


def test_a_crowd_gives_each_character_its_own_bits_and_allocates_nothing():
    program = compile_csharp(LIBRARY, HERE / "Crowds.cs", HERE.parent / "crowd" / "Crowd.cs")
    found = {key: int(value) for key, value in map(str.split, run(["mono", program]).splitlines())}
    assert found["same"] == found["characters"] == found["distinct"]
    assert found["threads"] > 1 and found["bytes"] == 0
    assert (found["refusal"], found["moved"]) == (1, found["characters"] - 1)


def test_it_calls_only_a_short_list_of_standard_members():
    assembly = dnfile.dnPE(str(compile_csharp(LIBRARY, HERE / "Allocations.cs").with_name("Mien.dll")))
    used = {
        (str(getattr(row.Class.row, "TypeName", "generic")), str(row.Name)) for row in assembly.net.mdtables.MemberRef
    }
    assert ("Math", "Sqrt") in used
    assert used - {(owner, name) for owner, names in ALLOWED.items() for name in names.split()} == set()
