// Generated from mien/bml/BmlOutline.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlWarning } from "./BmlWarning.js";
import { Problem } from "../markup/Problem.js";
import { Words } from "../rig/Words.js";
import { NumberText } from "../script/NumberText.js";

const MOST_BEHAVIOURS = 256;
const MOST_SYNCS = 1024;
const MOST_WALKS = 16;
const COMPOSITIONS = "MERGE APPEND REPLACE";

/** Which elements of a block are its behaviours and its constraints, and how it joins earlier blocks. */
export class BmlOutline {
  behaviours = [];

  /** One for each behaviour. One that has none is given its element's name and its number. */
  ids = [];

  /** The `synchronize`, `_before` and `_after` elements. */
  constraints = [];

  /** Those of both that lie in a `required`. */
  required = [];
  warnings = [];
  hasFailed = false;
  appends = false;
  replaces = false;

  read(document, index) {
    const block = document.elements[index];
    const composition = block.value("composition", "MERGE");
    const chosen = BmlAttributes.find(composition, Words.split(COMPOSITIONS));
    this.appends = chosen === 1;
    this.replaces = chosen === 2;
    if (chosen < 0)
      this._fail(block, Problem.unknown("composition", composition, Words.split(COMPOSITIONS)));
    const bare = new BmlBehaviour();
    BmlAttributes.expect(bare, block, "characterId composition");
    for (const warning of bare.warnings)
      this.warnings.push(warning);

    let syncs = 0;
    let walks = 0;
    for (let i = index; i < block.after; i++) {
      syncs += document.elements[i].name === "sync" ? 1 : 0;
      walks += document.elements[i].name === "locomotion" ? 1 : 0;
    }
    this._gather(document, index, false);
    if (this.behaviours.length > MOST_BEHAVIOURS || syncs > MOST_SYNCS || walks > MOST_WALKS)
      this._fail(block, "a block may have 256 behaviours, 16 of them walks, and 1024 <sync> elements at most");
    const end = this.hasFailed ? 0 : this.behaviours.length;
    for (let i = 0; i < end; i++) {
      const element = document.elements[this.behaviours[i]];
      const id = element.value("id", element.name + "." + NumberText.format(i + 1.0));
      if (this.ids.includes(id))
        this._fail(element, "the id " + Problem.quote(id) + " is used twice");
      this.ids.push(id);
    }
  }

  _gather(document, parent, isRequired) {
    for (const index of document.children(parent)) {
      const element = document.elements[index];
      if (element.name === "required") {
        this._gather(document, index, true);
      } else if (element.name === "constraint") {
        for (const child of document.children(index)) {
          if (["synchronize", "before", "after"].includes(document.elements[child].name))
            this._add(child, true, isRequired);
          else
            this._reject(document.elements[child], "expected <synchronize>, <before> or <after>", isRequired);
        }
      } else if (element.name === "") {
        this._reject(element, "text to be spoken belongs in <speech><text>", false);
      } else {
        this._add(index, false, isRequired);
      }
    }
  }

  _add(index, isConstraint, isRequired) {
    if (isConstraint)
      this.constraints.push(index);
    else
      this.behaviours.push(index);
    if (isRequired)
      this.required.push(index);
  }

  _reject(element, cause, isFatal) {
    if (isFatal)
      this._fail(element, cause);
    else
      this.warnings.push(new BmlWarning(BmlWarning.CUSTOM_BEHAVIOUR, element.located(cause)));
  }

  _fail(element, cause) {
    this.warnings.push(new BmlWarning(BmlWarning.PARSING, element.located(cause)));
    this.hasFailed = true;
  }
}
