// A form for each command in the core's metadata whose arguments can be typed in.
import { run } from "../commands.js";
import { make, showProblem } from "../dom.js";

/** @import { Character } from "../../generated/index.js" */
/** @typedef {{kind: string, default?: number | string | boolean, low?: number, high?: number, unit?: string, choices?: string[]}} Argument */
/** @typedef {{doc: string, is_sample: boolean, arguments: Record<string, Argument>}} Described */

const TYPED = ["bool", "int", "float", "text", "choice", "point", "clip"];

/** @param {string} controller @param {Record<string, Described>} commands @param {() => Character | undefined} character */
export function commandForms(controller, commands, character) {
  const offered = Object.entries(commands).filter(([, { is_sample, arguments: given }]) =>
    !is_sample && Object.values(given).every(({ kind }) => TYPED.includes(kind)));
  return offered.map(([verb, { doc, arguments: given }]) => {
    const fields = Object.entries(given).map(([key, spec]) => ({ key, spec, inputs: inputsFor(spec) }));
    const labels = fields.map(({ key, spec, inputs }) => make("label", { title: spec.unit ?? "" }, key.replaceAll("_", " "), ...inputs));
    const name = `${controller}.${verb}`;
    const button = make("button", { type: "button", value: name, title: doc }, verb.replaceAll("_", " "));
    button.onclick = async () => {
      showProblem();
      try {
        const values = fields.map(({ key, spec, inputs }) => valuesOf(key, spec, inputs));
        for (const [index, { spec, inputs }] of fields.entries()) {
          if (spec.kind === "clip") values[index][2] = [await chosenText(inputs[0])];
        }
        const target = character();
        if (target) run(target, [name, values]);
      } catch (error) {
        showProblem(error);
      }
    };
    return make("div", { className: "command" }, button, ...labels);
  });
}

/** @param {Argument} spec @returns {(HTMLInputElement | HTMLSelectElement)[]} */
function inputsFor({ kind, default: preset, low, high, choices = [] }) {
  if (kind === "choice") return [make("select", {}, ...choices.map((value) => make("option", { value, selected: value === preset }, value)))];
  if (kind === "bool") return [make("input", { type: "checkbox", checked: preset === true })];
  if (kind === "text") return [make("input", { type: "text", value: String(preset ?? "") })];
  if (kind === "clip") return [make("input", { type: "file", accept: ".clip" })];
  if (kind === "point") return ["0", "1.6", "2"].map((value) => make("input", { type: "number", step: "any", value }));
  return [make("input", { type: "number", step: kind === "int" ? "1" : "any", min: String(low), max: String(high), value: String(preset ?? low) })];
}

/** @param {string} key @param {Argument} spec @param {(HTMLInputElement | HTMLSelectElement)[]} inputs @returns {[string, number[], string[]]} */
function valuesOf(key, { kind }, inputs) {
  if (kind === "text" || kind === "choice" || kind === "clip") return [key, [], [inputs[0].value]];
  return [key, inputs.map((input) => ("checked" in input && kind === "bool" ? Number(input.checked) : parseFloat(input.value))), []];
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function chosenText(input) {
  const file = "files" in input ? input.files?.[0] : undefined;
  if (!file) throw new Error("Choose a .clip file first.");
  if (file.size > 64 * 2 ** 20) throw new Error(`${file.name}: it is larger than the limit of 64 MB`);
  return file.text();
}
