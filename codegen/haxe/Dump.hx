#if macro
import haxe.macro.Context;
import haxe.macro.Expr;
import haxe.macro.Type;

using haxe.macro.Tools;

/**
 * Writes Haxe's typed tree as JSON, judging nothing: the Python side decides what is in the subset.
 *
 * The tree is taken after typing and before Haxe's filters, which add temporaries and rename locals. It is printed
 * directly, because haxe.Json is slow in the interpreter.
 */
class Dump {
	static var hasBodies = true;

	/** Dumps the modules and whatever they use from the folders `roots`, but for those in `without`, to `output`. */
	public static function run(modules:Array<String>, roots:Array<String>, output:String, bodies:Bool,
			without:Array<String>):Void {
		hasBodies = bodies;
		final start = () -> for (name in modules) Context.getModule(name);
		#if (haxe_ver >= 4.3)
		Context.onAfterInitMacros(start);
		#else
		start();
		#end
		final declarations:Array<String> = [];
		Context.onAfterTyping(types -> {
			for (type in types) {
				final base = baseOf(type);
				final file = haxe.io.Path.normalize(Context.getPosInfos(base.pos).file);
				final isOurs = Lambda.exists(roots, root -> StringTools.startsWith(file, root + "/"));
				if (isOurs && !without.contains(base.module))
					declarations.push(declaration(type, base));
			}
			sys.io.File.saveContent(output, "[" + declarations.join(",") + "]");
			if (!bodies)
				Sys.exit(0); // Haxe's later checks are left to the pass that has them.
		});
	}

	static function baseOf(type:ModuleType):BaseType {
		return switch type {
			case TClassDecl(c): c.get();
			case TEnumDecl(e): e.get();
			case TTypeDecl(t): t.get();
			case TAbstract(a): a.get();
		}
	}

	static function declaration(type:ModuleType, base:BaseType):String {
		final own = switch type {
			case TClassDecl(_.get() => c):
				final interfaces = [for (i in c.interfaces) path(i.t.get())];
				',"classKind":"${c.kind.getName()}","isInterface":${c.isInterface},"isAbstract":${c.isAbstract}'
				+ ',"isExtern":${c.isExtern},"hasInit":${c.init != null},"interfaces":${texts(interfaces)}'
				+ ',"base":${quoted(c.superClass == null ? null : path(c.superClass.t.get()))}'
				+ ',"fields":${fields(c.fields.get())},"statics":${fields(c.statics.get())}'
				+ ',"constructor":${c.constructor == null ? "null" : field(c.constructor.get())}';
			case TAbstract(_.get() => a):
				',"underlying":${typeOf(a.type)},"statics":${fields(a.impl == null ? [] : a.impl.get().statics.get())}';
			case _: "";
		}
		return '{"kind":"${type.getName()}","name":"${base.name}","pack":${texts(base.pack)},"doc":${quoted(base.doc)}'
			+ ',"meta":${metadata(base.meta)},"generic":${base.params.length > 0},"at":${span(base.pos)}'
			+ ',"module":"${base.module}","file":${quoted(Context.getPosInfos(base.pos).file)}$own}';
	}

	static function fields(list:Array<ClassField>):String {
		return "[" + list.map(field).join(",") + "]";
	}

	static function field(f:ClassField):String {
		final access = switch f.kind {
			case FVar(read, write): [read.getName(), write.getName()];
			case FMethod(kind): [kind.getName()];
		}
		return '{"name":"${f.name}","doc":${quoted(f.doc)},"meta":${metadata(f.meta)},"at":${span(f.pos)}'
			+ ',"type":${typeOf(f.type)},"isPublic":${f.isPublic},"isFinal":${f.isFinal}'
			+ ',"generic":${f.params.length > 0},"access":${texts(access)},"expr":${text(valueOf(f))}}';
	}

	/** Without bodies, a method has at most its arguments. A constructor stays, for the fields' starting values. */
	static function valueOf(f:ClassField):Null<TypedExpr> {
		final isCommand = f.meta.has(":command") || f.meta.has(":directing") || f.meta.has(":unlisted");
		final isPlain = switch f.type.follow() {
			case TFun(args, _): f.name != "new" && !isCommand && !Lambda.exists(args, argument -> argument.opt);
			case _: false;
		}
		if (!hasBodies && isPlain)
			return null;
		final e = f.expr();
		if (hasBodies || e == null || f.name == "new")
			return e;
		return switch e.expr {
			case TFunction(given):
				final empty:TypedExpr = {expr: TBlock([]), pos: given.expr.pos, t: given.expr.t};
				{expr: TFunction({args: given.args, t: given.t, expr: empty}), pos: e.pos, t: e.t};
			case _: e;
		}
	}

	/** Control characters stay as they are, which the reader allows. */
	static function quoted(value:Null<String>):String {
		return value == null ? "null" : '"' + value.split("\\").join("\\\\").split('"').join('\\"') + '"';
	}

	static function texts(values:Array<String>):String {
		return "[" + values.map(quoted).join(",") + "]";
	}

	static function metadata(access:MetaAccess):String {
		final rows = [
			for (entry in (access == null ? [] : access.get()))
				quoted(entry.name) + ":" + texts(entry.params == null ? [] : entry.params.map(p -> p.toString()))
		];
		return "{" + rows.join(",") + "}";
	}

	static function path(base:BaseType):String {
		return base.pack.concat([base.name]).join(".");
	}

	static function span(position:Position):String {
		final infos = Context.getPosInfos(position);
		return '[${infos.min},${infos.max}]';
	}

	static function typeOf(type:Type, isSignature = true):String {
		return switch type {
			case TAbstract(a, []): '{"name":"${a.toString()}"}';
			case TInst(c, []): '{"name":"${c.toString()}"}';
			case TAbstract(a, params): '{"name":"${a.toString()}","params":[${params.map(p -> typeOf(p)).join(",")}]}';
			case TInst(c, params): '{"name":"${c.toString()}","params":[${params.map(p -> typeOf(p)).join(",")}]}';
			case TFun(args, result) if (isSignature):
				final rows = [for (a in args) '{"name":"${a.name}","type":${typeOf(a.t)}}'];
				'{"name":"TFun","result":${typeOf(result)},"args":[${rows.join(",")}]}';
			case TMono(_.get() => t) if (t != null): typeOf(t);
			case TLazy(resolve): typeOf(resolve());
			case TType(_, _): typeOf(type.follow(true));
			case _: '{"name":"${type.getName()}"}';
		}
	}

	static function variable(v:TVar):String {
		return '{"id":${v.id},"name":"${v.name}","type":${typeOf(v.t, false)},"meta":${metadata(v.meta)}}';
	}

	static function constant(c:TConstant):String {
		final value = switch c {
			case TInt(whole): '$whole';
			case TBool(flag): '$flag';
			case TFloat(written) | TString(written): quoted(written);
			case _: "null";
		}
		return '{"kind":"${c.getName()}","value":$value}';
	}

	static function list(items:Array<TypedExpr>):String {
		return "[" + items.map(text).join(",") + "]";
	}

	static function text(e:Null<TypedExpr>):String {
		if (e == null)
			return "null";
		final own = switch e.expr {
			case TConst(c): ',"constant":${constant(c)}';
			case TLocal(v): ',"id":${v.id},"name":"${v.name}"';
			case TArray(array, index): ',"array":${text(array)},"index":${text(index)}';
			case TBinop(OpAssignOp(op), a, b): ',"op":"${op.getName()}","assigns":true,"a":${text(a)},"b":${text(b)}';
			case TBinop(op, a, b): ',"op":"${op.getName()}","assigns":${op == OpAssign},"a":${text(a)},"b":${text(b)}';
			case TField(a, FInstance(c, _, f)): ',"a":${text(a)},"owner":"${c.toString()}","name":"${f.toString()}"';
			case TField(_, FStatic(c, f)): ',"owner":"${c.toString()}","name":"${f.toString()}"';
			case TField(_, access): ',"access":"${access.getName()}"';
			case TParenthesis(a) | TCast(a, null) | TReturn(a): ',"a":${text(a)}';
			case TMeta(entry, a): ',"name":"${entry.name}","a":${text(a)}';
			case TArrayDecl(items) | TBlock(items): ',"items":${list(items)}';
			case TCall(callee, args): ',"a":${text(callee)},"args":${list(args)}';
			case TNew(c, _, args): ',"owner":"${c.toString()}","args":${list(args)}';
			case TUnop(op, _, a): ',"op":"${op.getName()}","a":${text(a)}';
			case TFunction(f):
				final args = [for (a in f.args) '{"variable":${variable(a.v)},"value":${text(a.value)}}'];
				',"args":[${args.join(",")}],"body":${text(f.expr)}';
			case TVar(v, a): ',"variable":${variable(v)},"a":${text(a)}';
			case TIf(test, a, b): ',"test":${text(test)},"a":${text(a)},"b":${text(b)}';
			case TWhile(test, body, testFirst): ',"test":${text(test)},"body":${text(body)},"testFirst":$testFirst';
			case TSwitch(subject, cases, otherwise):
				final rows = [for (c in cases) '{"values":${list(c.values)},"body":${text(c.expr)}}'];
				',"a":${text(subject)},"otherwise":${text(otherwise)},"cases":[${rows.join(",")}]';
			case _: "";
		}
		// The reader works out the types of the rest for itself.
		final type = switch e.expr {
			case TCast(_, _) | TArrayDecl(_) | TIf(_, _, _) | TNew(_, _, _): ',"type":${typeOf(e.t, false)}';
			case _: "";
		}
		return '{"kind":"${e.expr.getName()}","at":${span(e.pos)}$type$own}';
	}
}
#end
