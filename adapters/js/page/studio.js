// The page that `mien studio` serves.
import { Character } from "../generated/index.js";
import { showCaption } from "./captions.js";
import { everyFrame } from "./clock.js";
import { download, find, make, offerShots, pageData, publish, showProblem } from "./dom.js";
import { Chat } from "./studio/chat.js";
import { Expressions } from "./studio/expressions.js";
import { Pointer } from "./studio/pointer.js";
import { Profiles } from "./studio/profiles.js";
import { ask } from "./studio/server.js";
import { Settings } from "./studio/settings.js";
import { Speaker } from "./studio/speaker.js";
import { View } from "./view.js";

/** @typedef {{key: string, name: string, rigMap: string, report: Record<string, unknown>}} Described */

/** Runs what the user asked for, showing any error. @param {() => Promise<unknown>} action @param {HTMLButtonElement} [button] Waits for it. */
async function attempt(action, button) {
  showProblem();
  if (button) button.disabled = true;
  await action().catch(showProblem);
  if (button) button.disabled = false;
}

/** @param {Described} avatar */
function showReport({ name, rigMap, report }) {
  const { bones, face, approximated, speech } = JSON.parse(rigMap);
  const count = (/** @type {object} */ table) => Object.keys(table ?? {}).length;
  const facts = { bones: count(bones), face_channels: count(face), speech, approximated: Object.keys(approximated ?? {}), ...report };
  find("name", HTMLElement).textContent = name;
  find("report", HTMLElement).replaceChildren(...Object.entries(facts).flatMap(([key, value]) => {
    const text = Array.isArray(value) ? value.join(key === "notes" ? " " : ", ") : String(value);
    return text && key !== "avatar" ? [make("dt", {}, key.replaceAll("_", " ")), make("dd", {}, text)] : [];
  }));
}

class Studio {
  character = new Character(0);
  speaker = new Speaker(find("sound", HTMLAudioElement));
  text = find("text", HTMLTextAreaElement);
  voice = find("voice", HTMLSelectElement);
  /** @private @type {Described | undefined} */
  avatar;
  /** The face that is shown, and the one that was asked for. They differ if the avatar cannot be shaped. @private */
  proportions = { shown: {}, asked: {} };
  /** The latest change of model. Each waits for the one before, so that the last one asked for stays. @private */
  loading = Promise.resolve();
  /** @private @type {import("../generated/index.js").Rig | undefined} */
  rig;

  /** @param {import("./load.js").Addon[]} addons @param {any} schema @param {import("./studio/chat.js").Offer} chat */
  constructor(addons, schema, chat) {
    this.view = new View(find("view", HTMLCanvasElement), addons);
    this.pointer = new Pointer(this.view, () => this.character);
    this.settings = new Settings(find("settings", HTMLElement), schema);
    this.profiles = new Profiles(this.settings, () => {
      this.renew();
      this.inTurn(() => this.reshape()).catch(showProblem);
    });
    this.expressions = new Expressions(find("expressions", HTMLElement), find("strength", HTMLInputElement),
      schema.face.commands.express.arguments.sustain.high);
    this.chat = new Chat(this, chat);
  }

  /** @param {Described} avatar */
  async cast(avatar) {
    await this.inTurn(() => this.load(avatar));
    showReport(avatar);
  }

  /** @private @param {() => Promise<void>} change */
  inTurn(change) {
    return (this.loading = this.loading.then(change, change));
  }

  /** @private */
  async reshape() {
    const isSame = JSON.stringify(this.profiles.chosen.proportions) === JSON.stringify(this.proportions.asked);
    if (this.avatar && !isSame) await this.load(this.avatar);
  }

  /** Shows an avatar with the profile's face; or says why it cannot have it, and shows it as it is. @private @param {Described} avatar */
  async load(avatar) {
    const asked = this.profiles.chosen.proportions;
    const shaped = Object.keys(asked).length > 0 && await ask("/shaped", { avatar: avatar.key, proportions: asked }).catch(showProblem);
    const model = shaped || await ask(`/avatars/${avatar.key}`);
    this.rig = await this.view.load(await model.arrayBuffer(), avatar.rigMap);
    this.avatar = avatar;
    this.proportions = { shown: shaped ? asked : {}, asked };
    this.renew();
  }

  /** Makes a new character, with the avatar, the settings and the profile of the page. @private */
  renew() {
    this.speaker.stop();
    this.character = new Character(0);
    if (this.rig) this.character.fit(this.rig);
    this.settings.attach(this.character);
    this.profiles.define(this.character);
    this.expressions.attach(this.character);
  }

  /** @param {File | undefined} file */
  async upload(file) {
    if (file) await this.cast(await (await ask(`/avatars?${new URLSearchParams({ name: file.name })}`, file)).json());
  }

  /** The text, and who says it. */
  line() {
    return {
      text: this.text.value,
      voice: this.voice.value,
      avatar: this.avatar?.key,
      settings: this.settings.changed,
      defined: this.profiles.chosen.expressions,
    };
  }

  /** @param {string} format */
  async download(format) {
    const status = find("making", HTMLElement);
    status.textContent = format === ".mp4" ? "Drawing the video. This can take a few minutes." : "";
    try {
      const response = await ask("/download", {
        ...this.line(),
        format,
        shot: this.view.shot,
        proportions: this.proportions.shown,
        expression: this.expressions.held,
      });
      download(await response.blob(), `mien${format}`);
    } finally {
      status.textContent = "";
    }
  }

  async listVoices() {
    /** @type {{name: string, engine: string, language: string, note: string}[]} */
    const voices = await (await ask("/voices")).json();
    for (const label of new Set(voices.map(({ engine }) => engine))) {
      const options = voices.filter(({ engine }) => engine === label);
      this.voice.append(make("optgroup", { label }, ...options.map(({ name, note }) => make("option", { value: name, title: note }, name))));
    }
    this.chat.offerVoices(voices);
  }

  /** @param {number} seconds */
  frame(seconds) {
    const { character, view, speaker } = this;
    const before = character.time;
    speaker.advance(character, seconds);
    view.fill();
    view.show(character.pose(), character.time - before);
    view.draw();
    this.pointer.steer(character, this.chat.isViewerSeen);
    this.chat.steer(character);
    showCaption(find("caption", HTMLElement), speaker.sentence?.cues ?? [], speaker.audio.currentTime);
    const hint = !view.cast?.build.hasLegs || this.chat.isShown ? "" : view.shot === "full-body" ? "Click the floor to walk." : "To walk, choose Full body and click the floor.";
    if (find("hint", HTMLElement).textContent !== hint) find("hint", HTMLElement).textContent = hint;
  }
}

/** @param {Studio} studio */
function wire(studio) {
  const [say, choose] = ["say", "choose"].map((id) => find(id, HTMLButtonElement));
  const file = find("file", HTMLInputElement);
  say.onclick = () => attempt(() => studio.speaker.say(studio.line()), say);
  studio.text.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && say.click());
  find("stop", HTMLButtonElement).onclick = () => studio.speaker.stop();
  find("home", HTMLButtonElement).onclick = () => studio.character.walk.place([0, 0, 0]);
  choose.onclick = () => file.click();
  file.onchange = () => attempt(() => studio.upload(file.files?.[0]), choose).then(() => (file.value = ""));
  const profile = find("profile-file", HTMLInputElement);
  find("open-profile", HTMLButtonElement).onclick = () => profile.click();
  profile.onchange = () => attempt(() => studio.profiles.open(profile.files?.[0])).then(() => (profile.value = ""));
  find("save-profile", HTMLButtonElement).onclick = () => studio.profiles.save();
  document.ondragover = document.ondragleave = document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.toggleAttribute("data-dropping", event.type === "dragover");
    const dropped = event.dataTransfer.files[0];
    if (event.type === "drop") attempt(() => studio.upload(dropped), choose);
  };
  for (const button of find("downloads", HTMLElement).querySelectorAll("button")) {
    button.onclick = () => attempt(() => studio.download(button.value), button);
  }
  offerShots(studio.view);
}

/** @param {import("./load.js").Addon[]} addons */
async function open(addons) {
  const { schema, avatar, mostCharacters, profiles, profile, chat } = pageData();
  const studio = new Studio(addons, schema, chat);
  studio.text.maxLength = mostCharacters;
  studio.view.shot = "full-body";
  wire(studio);
  studio.profiles.offer(profiles, profile);
  if (chat.isFirst) studio.chat.show(true);
  await studio.cast(avatar);
  document.body.dataset.state = "ready";
  everyFrame((seconds) => studio.frame(seconds), showProblem);
  await studio.listVoices().catch(showProblem);
  return studio;
}

/** `window.mien` is a promise of the studio. @param {import("./load.js").Addon[]} addons */
export function start(addons) {
  publish(open(addons));
}
