package mien.bml;

/** Something in a request that cannot be done as asked, under one of the standard's types. */
@:struct
@:internal
class BmlWarning {
	public static final PARSING = "PARSING_FAILURE";
	public static final TARGET = "NO_SUCH_TARGET";
	public static final SCHEDULE = "IMPOSSIBLE_TO_SCHEDULE";
	public static final BEHAVIOUR = "BEHAVIOR_TYPE_NOT_SUPPORTED";
	public static final CUSTOM_BEHAVIOUR = "CUSTOM_BEHAVIOUR_NOT_SUPPORTED";
	public static final ATTRIBUTE = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED";
	public static final CREATION = "CANNOT_CREATE_BEHAVIOR";

	public final type:String;
	public final text:String;

	public function new(type:String, text:String) {
		this.type = type;
		this.text = text;
	}
}
