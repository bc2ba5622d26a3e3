"""Code outside the subset gets its file, its line and advice. The line at fault ends in `// here`."""

import pytest

from codegen import metadata, transpile
from codegen.errors import CodegenError
from codegen.generate import ROOT
from codegen.render import Renderer
from codegen.state import check_poses_only_read

HELPERS = """
class Box {
    public var size = 0;
    public function new() {}
    public function next():Int { size++; return size; }
}
"""

STATEMENTS = {
    "final f = x -> x + 1; n = f(n);": "Write a method",
    "final f = run; f(1, '', []);": "Write a method",
    'final m = ["a" => 1]; n = m["a"];': "array of keys",
    "final d:Dynamic = 1; n = d;": "Name a type",
    "final p = {x: 1}; n = p.x;": "Declare a class",
    'throw "no";': "Return a Status",
    "try { n++; } catch (e) {}": "Return a Status",
    "final b:Box = null; n = b.size;": "keep a Bool",
    "n = Std.int(Math.sin(n));": "Use Trig.sin",
    "n = Std.int(Math.random());": "random.uniform",
    "n = Math.round(n / 2);": "Math.floor",
    "n = text.length;": "Native.codePoints",
    "text = text.toUpperCase();": "Native.codePoints",
    'text = "n is " + n;': "NumberText.format",
    'if (text < "b") n++;': "Compare Native.codePoints",
    "trace(n);": "plot it",
    "boxes.reverse();": "write a loop",
    "boxes.resize(3);": "Only resize(0)",
    "n = boxes.copy().length;": "Build new items",
    "n = Std.int(n % 1.5);": "Math.ffloor",
    "n = Std.int(n / 0);": "large finite number",
    "n = n * 31 + 1;": "Native.wrappingMul",
    "n = boxes.length * 1103515245;": "Native.wrappingMul",
    "boxes[n++].size = 1;": "statement of its own",
    "n = 1 + switch n { case 1: 2; case 2: 4; case _: 3; };": "local first",
    "final unused = n;": "Remove it",
    "n = cast 1.5;": "see also Std.int",
    "do { if (n > 1) continue; n++; } while (n < 1);": "while loop",
    "if (boxes[0] == boxes[1]) n++;": "Compare their fields",
    "n = boxes[0].next() - boxes[0].next();": "any order",
    "n = boxes[0].size + boxes[0].next();": "any order",
    "boxes[0].size += boxes[0].next();": "any order",
    "boxes.push(boxes[0]);": "second owner",
    "final b = new Box(); boxes.push(b); b.size = 1;": "second owner",
    "final b = new Box(); for (i in 0...n) boxes.push(b);": "second owner",
    "final b = boxes[0]; boxes.push(new Box()); b.size = 1;": "look it up again",
    "for (b in boxes) { boxes.push(new Box()); n += b.size; }": "look it up again",
    "var b = boxes[0]; b = boxes[1]; b.size = 1;": "second local",
    "final b = n > 0 ? boxes[0] : new Box(); b.size = 1;": "if statement",
    "final b = [new Box()][0]; b.size = 1;": "Keep that object in a local",
}

MEMBERS = {
    "static var count = 0;": "Make it a field",
    "var size:Int;": "no starting value",
    "static final BOX = new Box();": "not a plain constant",
    "static final A = [1]; function f() { A[0] = 2; }": "never changes",
    "static final A = [1]; function f():Array<Int> { return A; }": "Index it",
    "var size(get, set):Int; function get_size() return 1; function set_size(v:Int) return v;": "(get, never)",
    "function same<T>(x:T):T { return x; }": "one version for each type",
    "function f(?x:Int):Int { return x; }": "a default",
    "function f(x = 1, y:Int):Int { return x + y; }": "optional ones last",
    "var fooBar = 1; var foo_bar = 2;": "Rename one",
    "final box:Box; function new(box:Box) { this.box = box; }": "second owner",
    "function f(box:Box):Box { return box; }": "may not outlive",
    "final all = [new Box()]; function f() { g(all[0]); } function g(b:Box) { all.pop(); b.size++; }": "Pass an index",
}

DECLARATIONS = {
    "enum Shape { Round(r:Float); }": "enum abstract",
    "abstract Metres(Float) {}": "@:struct",
    "enum abstract Flag(Int) { var A = 4; }": "count up from 0",
    "@:struct class P { public final x:Int; public function new(x:Int) { this.x = x; } "
    "public function f(h:H):Int { h.p = new P(2); return x; } } "
    "class H { public var p = new P(1); function g():Int { return p.f(this); } }": "after the call",
    "class Crate extends Box {}": "abstract class",
    "@:shared class S { var n = 0; public function new() {} public function f() { n++; } }": "in the constructor",
    "@:shared class S { @:allow(T) final a = [1]; public function new() {} } "
    "class T { static function f(s:S) { s.a[0] = 2; } }": "in the constructor",
    "@:shared class S { public final a = [1]; public function new() {} }": "private array",
    "@:shared class S { final box = new Box(); public function new() {} }": "private array",
    "@:shared class S { final a = [1]; public function new() {} function f():Array<Int> { return a; } }": "Give a copy",
    "@:shared class S { public function new() {} function f():S { return this; } }": "Give a copy",
    "class A { @:rare var box = new Box(); }": "private `final`",
    "class A { @:rare final b = new B(); } class B { @:transient var n = 0; public function new() {} "
    "public function f() { n++; } }": "drop @:rare",
    "class Pair<T> {}": "one version for each type",
    "@:struct class P { public var x:Int; public function new(x:Int) { this.x = x; } }": "public final",
    "@:struct class P { public final x:Int; public function new(x:Int) { this.x = 2 * x; } }": "only stores",
    "class A { static function f() B.g(); public static function h() {} } class B { public static function g() A.h(); }": "third class",  # noqa: E501
}

CONTROLLER_MEMBERS = {
    "@:setting public var speed = 1.0;": "has no range",
    "@:setting(0, 1) public var speed = 2.0;": "outside its range",
    '@:setting public var name = "";': "Float, Int or Bool",
    "@:command public function go(speed:Float):Status { return Ok; }": "Add @:range",
    "@:command public function go():Void {}": "returns Status",
    "@:command public function go(all:Array<Bool>):Status { return Ok; }": "a scenario cannot give",
    "@:event static final DONE = 3;": "Make this one 0",
    "final grid = [[1]];": "@:transient",
    "override function locate(stage:Stage, mixer:Mixer):Void { random.uniform(); }": "depend on the frame rate",
}


def refusal(folder, source, check=lambda program, effects: None):
    (folder / "Sample.hx").write_text(source + HELPERS, encoding="utf-8")
    with pytest.raises(CodegenError) as caught:
        check(*transpile.load([folder, ROOT / "core_hx"], ["Sample", "mien.control.Layer"]))
    line = next(number for number, text in enumerate(source.split("\n"), 1) if text.endswith("// here"))
    assert str(caught.value).startswith(f"{folder / 'Sample.hx'}:{line}:"), str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(("code", "advice"), STATEMENTS.items())
def test_a_statement_is_refused(tmp_path, code, advice):
    head = "// Ünïcödé 😀 must not shift the line.\r\nclass Sample {\r\n"
    source = f"{head}static function run(n:Int, text:String, boxes:Array<Box>) {{\n{code} // here\n}}\n}}"
    assert advice in refusal(tmp_path, source)


@pytest.mark.parametrize(("code", "advice"), MEMBERS.items())
def test_a_member_is_refused(tmp_path, code, advice):
    assert advice in refusal(tmp_path, f"class Sample {{\n{code} // here\n}}")


@pytest.mark.parametrize(("code", "advice"), DECLARATIONS.items())
def test_a_declaration_is_refused(tmp_path, code, advice):
    assert advice in refusal(tmp_path, f"class Sample {{}}\n{code} // here\n")


@pytest.mark.parametrize(("code", "advice"), CONTROLLER_MEMBERS.items())
def test_a_controllers_member_is_refused(tmp_path, code, advice):
    def check(program, effects):
        controllers = metadata.controllers(program)
        check_poses_only_read(controllers, effects)
        Renderer(program, controllers)

    source = f"""import mien.control.*; import mien.control.Status; import mien.pose.Mixer;
        @:controller("sample", Gesture) class Sample extends Controller {{
        function tick(stage:Stage) {{}} function apply(stage:Stage, mixer:Mixer) {{}}
        /** Documented. */
        {code} // here
        }}"""
    assert advice in refusal(tmp_path, source, check)


def test_an_error_of_haxes_own_is_passed_on(tmp_path):
    assert "Unknown identifier" in refusal(tmp_path, "class Sample {\nstatic function f() { g(); } // here\n}")
