// Generated from mien/behaviour/Role.hx. Do not edit.

/** A character's part in a conversation. */
export const Role = Object.freeze({
  Idle: 0,
  Listening: 1,
  Thinking: 2,
  Speaking: 3,
});
