// A slider or a box for every setting in the core's metadata, with each controller's commands beneath.
import { run } from "../commands.js";
import { make } from "../dom.js";
import { commandForms } from "./forms.js";

/** @import { Character } from "../../generated/index.js" */
/** @typedef {{kind: string, doc: string, low?: number, high?: number, unit?: string, default: number | boolean}} Spec */
/** @typedef {Record<string, {doc: string, settings: Record<string, Spec>, commands: Record<string, import("./forms.js").Described>}>} Schema */

const camel = (/** @type {string} */ name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

export class Settings {
  /** Those that the user or a profile has moved, as a scenario's "settings". @type {Record<string, number | boolean>} */
  changed = {};
  /** What shows the character's value in each control, by the control's id. @private @type {Map<string, (character: Character) => void>} */
  refreshers = new Map();
  /** @private @type {Character | undefined} */
  character;

  /** @param {HTMLElement} parent @param {Schema} schema */
  constructor(parent, schema) {
    this.schema = schema;
    for (const [controller, { doc, settings, commands }] of Object.entries(schema)) {
      const rows = Object.keys(settings).map((key) => this.row(`${controller}.${key}`, key));
      const forms = commandForms(controller, commands, () => this.character);
      parent.append(make("details", {}, make("summary", { title: doc }, controller.replaceAll("_", " ")), ...rows, ...forms));
    }
  }

  /** Gives a new character the changed settings, and shows its own values for the rest. @param {Character} character */
  attach(character) {
    this.character = character;
    this.change(this.changed);
  }

  /** @param {Record<string, number | boolean>} values */
  change(values) {
    Object.assign(this.changed, values);
    if (!this.character) return;
    for (const [name, value] of Object.entries(values)) {
      const [controller, key] = name.split(".");
      run(this.character, [`${controller}.set`, [[key, [Number(value)], []]]]);
    }
    for (const refresh of this.refreshers.values()) refresh(this.character);
  }

  /** @param {string} name */
  spec(name) {
    const [controller, key] = name.split(".");
    return this.schema[controller].settings[key];
  }

  /** A setting's control. One setting may have several, and they move together. @param {string} name @param {string} title @returns {HTMLElement} */
  row(name, title, id = name) {
    const [controller, key] = name.split(".");
    const { kind, doc, low = 0, high = 1, unit = "" } = this.spec(name);
    const step = kind === "int" ? 1 : high - low > 10 ? 0.1 : 0.01;
    const input = make("input", kind === "bool" ? { name, type: "checkbox" }
      : { name, type: "range", min: String(low), max: String(high), step: String(step) });
    const output = make("output");
    input.id = id;
    input.oninput = () => this.change({ [name]: kind === "bool" ? input.checked : input.valueAsNumber });
    this.refreshers.set(id, (/** @type {any} */ character) => {
      const value = character[camel(controller)][camel(key)];
      Object.assign(input, kind === "bool" ? { checked: value } : { value });
      output.value = kind === "bool" ? "" : `${input.value} ${unit}`;
    });
    return make("label", { className: "setting", htmlFor: id, title: doc }, title.replaceAll(/[_.]/g, " "), output, input);
  }
}
