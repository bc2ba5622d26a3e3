// The page that `mien evolve` serves: a generation side by side, from which the user chooses the parents.
import { Character } from "../generated/index.js";
import { everyFrame } from "./clock.js";
import { run } from "./commands.js";
import { find, make, pageData, publish, showProblem } from "./dom.js";
import { ask } from "./studio/server.js";
import { View } from "./view.js";

/** @import { Addon } from "./load.js" */

const LINE = "Hello! I think that we could make a really good team. Will you choose me?";
const MOOD = "their own moods";
const FOR_GOOD = 86400;

class Member {
  character = new Character();
  canvas = make("canvas");

  /** @param {number} place @param {Addon[]} addons */
  constructor(place, addons) {
    this.view = new View(this.canvas, addons);
    this.button = make("button", { ariaPressed: "false", ariaLabel: `Character ${place + 1}` }, this.canvas);
  }

  get isChosen() {
    return this.button.ariaPressed === "true";
  }

  /** @param {number} seconds */
  frame(seconds) {
    this.view.fill();
    this.view.show(this.character.advance(Math.min(seconds, 1)), seconds);
    this.view.draw();
  }
}

class Evolution {
  generation = 0;
  feeling = find("feeling", HTMLSelectElement);
  breed = find("breed", HTMLButtonElement);
  save = find("save", HTMLButtonElement);

  /** @param {Addon[]} addons */
  constructor(addons) {
    this.data = pageData();
    this.members = Array.from({ length: this.data.size }, (_, place) => new Member(place, addons));
    const grid = find("members", HTMLElement);
    grid.style.setProperty("--columns", String(this.members.length > 9 ? 4 : this.members.length === 4 ? 2 : 3));
    for (const member of this.members) {
      grid.append(member.button);
      member.button.onclick = () => {
        member.button.ariaPressed = String(!member.isChosen);
        this.offer();
      };
    }
    const names = new Character().emotion.emotions().slice(0, 12);
    this.feeling.append(...[MOOD, ...names].map((name) => make("option", {}, name)));
    this.feeling.onchange = () => this.feel();
    find("speak", HTMLButtonElement).onclick = () => this.members.forEach(({ character }) => character.say(LINE));
    this.breed.onclick = () => this.attempt(async () => this.show(await this.post("/breed", { parents: this.chosen() })));
    this.save.onclick = () => this.attempt(async () => {
      find("status", HTMLElement).textContent = await (await this.post("/save", { winner: this.chosen()[0] })).text();
    });
  }

  chosen() {
    return this.members.flatMap((member, place) => (member.isChosen ? [place] : []));
  }

  offer() {
    const count = this.chosen().length;
    this.breed.disabled = count === 0 || count === this.members.length;
    this.save.disabled = count !== 1;
  }

  feel() {
    for (const { character } of this.members) {
      if (this.feeling.value === MOOD) character.emotion.calm();
      else character.emotion.feel(this.feeling.value, 1, FOR_GOOD);
    }
  }

  /** @param {string} path @param {object} fields */
  post(path, fields) {
    return ask(path, { generation: this.generation, ...fields });
  }

  /** @param {() => Promise<unknown>} action */
  async attempt(action) {
    showProblem();
    this.breed.disabled = this.save.disabled = find("members", HTMLElement).inert = true;
    await action().catch(showProblem);
    find("members", HTMLElement).inert = false;
    this.offer();
  }

  /** @param {Response} answer */
  async show(answer) {
    const { generation, members } = await answer.json();
    for (const [place, member] of this.members.entries()) {
      const rig = await member.view.load(await (await ask(`/models/${place}`)).arrayBuffer(), this.data.rigMap);
      member.character = new Character(place);
      member.character.fit(rig);
      for (const command of members[place]) run(member.character, command);
      member.character.behaviour.address(this.data.viewer);
      member.button.ariaPressed = "false";
    }
    this.generation = generation;
    this.feel();
    find("title", HTMLElement).textContent = `Generation ${generation}`;
    find("status", HTMLElement).textContent = generation > 1 ? "The parents come first. Choose again." : "Choose the parents.";
  }
}

/** @param {Addon[]} addons */
async function open(addons) {
  const evolution = new Evolution(addons);
  await evolution.show(await ask("/generation"));
  document.body.dataset.state = "ready";
  everyFrame((seconds) => evolution.members.forEach((member) => member.frame(seconds)), showProblem);
  return evolution;
}

/** `window.mien` is a promise of the page. @param {Addon[]} addons */
export function start(addons) {
  publish(open(addons));
}
