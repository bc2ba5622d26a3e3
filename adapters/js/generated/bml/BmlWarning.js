// Generated from mien/bml/BmlWarning.hx. Do not edit.

/** Something in a request that cannot be done as asked, under one of the standard's types. */
export class BmlWarning {
  static PARSING = "PARSING_FAILURE";
  static TARGET = "NO_SUCH_TARGET";
  static SCHEDULE = "IMPOSSIBLE_TO_SCHEDULE";
  static BEHAVIOUR = "BEHAVIOR_TYPE_NOT_SUPPORTED";
  static CUSTOM_BEHAVIOUR = "CUSTOM_BEHAVIOUR_NOT_SUPPORTED";
  static ATTRIBUTE = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED";
  static CREATION = "CANNOT_CREATE_BEHAVIOR";

  constructor(type, text) {
    this.type = type;
    this.text = text;
  }
}
