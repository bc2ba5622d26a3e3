// The personality profiles: choosing one, its sliders, and saving what they were moved to.
import { run } from "../commands.js";
import { download, find, make } from "../dom.js";
import { ask } from "./server.js";

/** @import { Character } from "../../generated/index.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {{name: string, about: string, settings: Record<string, number | boolean>, expressions: Record<string, Record<string, number>>, proportions: Record<string, number>}} Profile */

/** @type {Profile} */
const NONE = { name: "No profile", about: "", settings: {}, expressions: {}, proportions: {} };

export class Profiles {
  chosen = NONE;
  /** @private */
  offered = [NONE];
  /** @private */
  select = find("profile", HTMLSelectElement);

  /** @param {Settings} settings @param {() => void} renew Makes a new character, since none can forget a definition. */
  constructor(settings, renew) {
    this.settings = settings;
    this.renew = renew;
    this.select.onchange = () => this.choose(this.offered[this.select.selectedIndex]);
  }

  /** @param {Profile[]} builtIn @param {Profile | null} first */
  offer(builtIn, first) {
    this.offered.push(...builtIn);
    this.choose(first ?? NONE);
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (file) this.choose(await (await ask(`/profile?${new URLSearchParams({ name: file.name })}`, file)).json());
  }

  save() {
    const { about, expressions, proportions } = this.chosen;
    const text = JSON.stringify({ version: 1, about, settings: this.settings.changed, expressions, proportions }, undefined, 2);
    download(new Blob([`${text}\n`], { type: "application/json" }), "profile.json");
  }

  /** @param {Character} character */
  define(character) {
    for (const [name, weights] of Object.entries(this.chosen.expressions)) {
      for (const [channel, weight] of Object.entries(weights)) {
        run(character, ["face.define", [["name", [], [name]], ["channel", [], [channel]], ["weight", [weight], []]]]);
      }
    }
  }

  /** It takes the place of every earlier change, and of any profile that had its name. @private @param {Profile} profile */
  choose(profile) {
    const known = this.offered.findIndex(({ name }) => name === profile.name);
    this.offered[known < 0 ? this.offered.length : known] = this.chosen = profile;
    this.select.replaceChildren(...this.offered.map(({ name }) => make("option", { selected: name === profile.name }, name)));
    find("about", HTMLElement).textContent = profile.about;
    const rows = Object.keys(profile.settings).map((name) => this.settings.row(name, name, `profile.${name}`));
    const scaled = Object.keys(profile.settings).filter((name) => this.settings.spec(name).kind === "float");
    find("traits", HTMLElement).replaceChildren(...(scaled.length > 1 ? [this.together(scaled)] : []), ...rows);
    this.settings.changed = { ...profile.settings };
    this.renew();
  }

  /** One slider for them all: 0 is Mien's defaults, 1 the profile, and 2 a caricature. @private @param {string[]} names */
  together(names) {
    const input = make("input", { id: "together", type: "range", min: "0", max: "2", step: "0.01", value: "1" });
    input.oninput = () => this.settings.change(Object.fromEntries(names.map((name) => {
      const { low = 0, high = 1, default: plain } = this.settings.spec(name);
      const value = Number(plain) + input.valueAsNumber * (Number(this.chosen.settings[name]) - Number(plain));
      return [name, Math.min(Math.max(Number(value.toFixed(4)), low), high)];
    })));
    return make("label", { className: "setting", title: "From Mien's defaults, through the profile, to a caricature" }, "All together", input);
  }
}
