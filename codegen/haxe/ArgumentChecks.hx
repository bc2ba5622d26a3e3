#if macro
import haxe.macro.Context;
import haxe.macro.Expr;

using haxe.macro.Tools;

/**
 * Opens each `@:command` with a detour for when it is recorded, and with checks of its arguments, so that a bad one is
 * refused before anything changes.
 */
class ArgumentChecks {
	public static function build():Array<Field> {
		final fields = Context.getBuildFields();
		for (field in fields) {
			switch field.kind {
				case FFun(f) if (f.expr != null && Lambda.exists(field.meta, entry -> [":command", ":directing", ":unlisted"].contains(entry.name))):
					final start = Context.getPosInfos(f.expr.pos);
					final position = Context.makePosition({file: start.file, min: start.min, max: start.min});
					final checks = [detour(field, f)].concat([for (argument in f.args) check(argument, field.pos)]).filter(e -> e != null);
					f.expr = {expr: EBlock([for (e in checks) moved(e, position)].concat([f.expr])), pos: f.expr.pos};
				case _:
			}
		}
		return fields;
	}

	/** The Recorder is rendered from the controllers' declarations, so it is not there yet when those are read. */
	static function detour(field:Field, f:Function):Null<Expr> {
		final isDirecting = Lambda.exists(field.meta, entry -> entry.name == ":directing");
		if (isDirecting || Context.defined("mien_unrecorded"))
			return null;
		return switch Context.getLocalClass().get().meta.extract(":controller") {
			case [{params: [{expr: EConst(CString(controller))}, _]}]:
				final words = controller.split("_").concat([field.name]);
				final name = words.shift() + words.map(word -> word.charAt(0).toUpperCase() + word.substr(1)).join("");
				final arguments = [macro this].concat([for (argument in f.args) macro $i{argument.name}]);
				macro if (this.isTaped) return mien.generated.Recorder.$name($a{arguments});
			case _:
				null;
		}
	}

	static function moved(e:Expr, position:Position):Expr {
		return {expr: e.map(inner -> moved(inner, position)).expr, pos: position};
	}

	static function check(argument:FunctionArg, position:Position):Null<Expr> {
		if (argument.type == null)
			Context.error('the command argument `${argument.name}` has no type. Write it out.', position);
		final value = macro $i{argument.name};
		final refuse = macro return mien.control.Status.OutOfRange;
		final range = argument.meta == null ? null : Lambda.find(argument.meta, entry -> entry.name == ":range");
		final type = Context.resolveType(argument.type, position);
		switch type.toString() {
			case "Float" | "Int":
				if (range == null || range.params.length < 2)
					Context.error('the command argument `${argument.name}` has no range. Add @:range(low, high, "unit").', position);
				return macro if (!($value >= ${range.params[0]} && $value <= ${range.params[1]})) $refuse;
			case "mien.math.Vec3":
				return macro if (!$value.isPlace()) $refuse;
			case "mien.math.Quat":
				return macro if (!$value.isRotation()) $refuse;
			case "mien.clips.Clip":
				return macro if ($value.problem != "") return mien.control.Status.Malformed;
			case "Array<mien.math.Vec3>":
				return macro for (item in $value) if (!item.isPlace()) $refuse;
			case "Array<Float>":
				// Audio, which may clip a little. Whole numbers that were never scaled to 1 are refused.
				return macro for (item in $value) if (!(Math.abs(item) <= 4.0)) $refuse;
			case _:
		}
		switch type {
			case TAbstract(_.get() => declared, _) if (declared.meta.has(":enum")):
				// C++ and C# let a caller cast any number to an enum.
				final count = declared.impl.get().statics.get().length;
				return macro if ((cast $value : Int) < 0 || (cast $value : Int) >= $v{count}) $refuse;
			case _:
				return null;
		}
	}
}
#end
