import { Dispatcher, Names, Record, Status } from "../generated/index.js";

/** @typedef {[name: string, values: [key: string, numbers: number[], texts: string[]][]]} Command */

/** Runs a command as Python's `mien` package wrote it. @param {import("../generated/index.js").Character} character @param {Command} command */
export function run(character, [name, values]) {
  const record = new Record();
  for (const [key, numbers, texts] of values) {
    record.open(key);
    for (const number of numbers) record.number(number);
    for (const text of texts) record.text(text);
  }
  const status = Dispatcher.run(character, name, record);
  if (status !== Status.Ok) throw new Error(`${name}: ${record.problem || Names.STATUS[status]}`);
}
