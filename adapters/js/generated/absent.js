// Generated from the controllers' metadata. Do not edit.
// Lets a character that lacks a part restore a snapshot in which that part's controllers were never used.
import { Noise } from "./math/Noise.js";
import { missing } from "./parts.js";
import { RecordText } from "./script/RecordText.js";

/** For each part: its keys in a snapshot, those that tell of use, and the hash of the latter's lines when new. */
const PARTS = {
  acting: [
    /^(act|behaviour|confidence|clips|stride|bml|emotion|gesture|point)\./,
    /^(act|behaviour|confidence|clips|stride|bml|emotion|gesture|point)\.(?!(time|random|faded|faded_before)\b)/,
    1529203121,
  ],
};

/** Reads past the part's keys. Throws if going on without them would change the motion. */
export function passOver(record, part) {
  const [keys, telling, unused] = PARTS[part];
  const theirs = record.isReading ? record.keys.filter((key) => keys.test(key)) : [];
  if (theirs.length === 0)
    return;
  const lines = RecordText.format(record).split("\n").filter((line) => telling.test(line));
  if (Noise.hashText(0, lines.join("\n")) !== unused)
    missing(part);
  for (const key of theirs) {
    const { numbers, texts } = record.entries[record.keys.indexOf(key)];
    record.open(key);
    numbers.forEach(() => record.number(0));
    texts.forEach(() => record.text(""));
  }
}
