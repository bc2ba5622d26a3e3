// The chat tab: the messages, and whose turn it is.
import { run } from "../commands.js";
import { find, make, showProblem } from "../dom.js";
import { Sense, camera, microphone } from "./senses.js";

/** @import { Character } from "../../generated/index.js" */
/** @typedef {{isFirst: boolean, languages: Record<string, string>, language: string, mostCharacters: number, settings: Record<string, number>}} Offer */
/** @typedef {{name: string, language: string, note: string}} Voice */
/**
 * @typedef {object} Host
 * @property {Character} character
 * @property {import("./speaker.js").Speaker} speaker
 * @property {import("./settings.js").Settings} settings
 * @property {import("./profiles.js").Profiles} profiles
 * @property {import("../view.js").View} view
 */

const MOST_MESSAGES = 200;
/** @type {Record<string, string>} */
const INVITATIONS = { en: "Say hello…", es: "Di hola…" };

export class Chat {
  isShown = false;
  isViewerSeen = false;
  /** @private */
  key = crypto.randomUUID();
  /** Of the latest reply's sentences, those that have begun. @private */
  heard = 0;
  /** The user's, as the camera last saw it. @private */
  expression = "neutral";
  /** @private @type {Voice[]} */
  voices = [];
  /** @private @type {HTMLElement | undefined} */
  reply;
  text = find("chat-text", HTMLInputElement);
  language = find("chat-language", HTMLSelectElement);
  voice = find("chat-voice", HTMLSelectElement);
  log = find("chat-log", HTMLElement);
  status = find("chat-status", HTMLElement);

  /** @param {Host} host @param {Offer} offer */
  constructor(host, offer) {
    this.host = host;
    this.lasting = offer.settings;
    this.microphone = new Sense(find("chat-microphone", HTMLButtonElement), microphone(() => this.language.value),
      (heard) => this.hear(heard));
    this.camera = new Sense(find("chat-camera", HTMLButtonElement), camera(() => host.view.camera.subject),
      (seen) => this.see(seen), () => this.see({}));
    this.language.append(...Object.entries(offer.languages).map(([value, name]) => make("option", { value }, name)));
    this.language.value = offer.language;
    this.language.onchange = () => {
      this.offerVoices(this.voices);
      this.microphone.restart();
    };
    this.offerVoices([]);
    this.text.maxLength = offer.mostCharacters;
    this.text.oninput = () => this.interrupt();
    this.text.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.sendTyped();
      if (event.key === "Escape") this.interrupt();
    };
    find("chat-send", HTMLElement).onclick = () => this.sendTyped();
    find("chat-stop", HTMLElement).onclick = () => this.interrupt();
    find("tab-chat", HTMLElement).onclick = () => this.show(true);
    find("tab-stage", HTMLElement).onclick = () => this.show(false);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    for (const [name, isOn] of Object.entries({ chat: isShown, stage: !isShown })) {
      find(name, HTMLElement).hidden = !isOn;
      find(`tab-${name}`, HTMLElement).ariaPressed = String(isOn);
    }
    this.interrupt();
    if (isShown) {
      if (this.host.view.shot === "full-body") find("shot", HTMLSelectElement).value = this.host.view.shot = "medium";
      this.text.focus();
    } else {
      // Neither may go on where its button cannot be seen.
      this.microphone.stop();
      this.camera.stop();
      this.host.character.behaviour.dismiss();
    }
  }

  /** Those of the chosen language. @param {Voice[]} voices */
  offerVoices(voices) {
    this.voices = voices;
    const own = voices.filter(({ language }) => language.split("-")[0] === this.language.value);
    this.voice.replaceChildren(make("option", { value: "" }, "Default voice"),
      ...own.map(({ name, note }) => make("option", { value: name, title: note }, name)));
    this.text.placeholder = INVITATIONS[this.language.value];
  }

  /** Call it each frame. @param {Character} character */
  steer({ behaviour, emotion }) {
    if (!this.isShown) return;
    const { sentence, isFetching } = this.host.speaker;
    if (!sentence && isFetching) behaviour.think();
    else behaviour.listen();
    const doing = sentence ? "Speaking" : isFetching ? "Thinking…" : "Listening";
    const seen = this.isViewerSeen ? [`sees ${this.expression === "neutral" ? "you" : this.expression}`] : [];
    const status = [doing, ...(emotion.name === "neutral" ? [] : [`feels ${emotion.name}`]), ...seen].join(" · ");
    if (this.status.textContent !== status) this.status.textContent = status;
  }

  /** Ends the sound and the mouth, and hangs up, at which the server ends the brain and the voice. @private */
  interrupt() {
    const { speaker } = this.host;
    if (speaker.sentence || speaker.isFetching) this.reply?.classList.add("cut");
    this.reply = undefined;
    speaker.stop();
  }

  /** @private */
  sendTyped() {
    if (this.text.value.trim()) this.send(this.text.value);
    this.text.value = "";
    this.text.focus();
  }

  /** @private @param {string} text */
  send(text) {
    const { character, speaker, settings, profiles } = this.host;
    const { key, heard, expression } = this;
    this.interrupt();
    showProblem();
    this.write("user").append(text);
    this.log.scrollTop = this.log.scrollHeight;
    settings.change({ ...this.lasting, ...settings.changed });
    character.behaviour.partnerPause();
    this.heard = 0;
    const request = { chat: key, text, heard, expression, language: this.language.value, voice: this.voice.value };
    speaker.say({ ...request, settings: settings.changed, defined: profiles.chosen.expressions }, "/chat", (sentence) => {
      this.heard++;
      if (sentence.text) (this.reply ??= this.write("character")).append(`${sentence.text} `);
      this.log.scrollTop = this.log.scrollHeight;
    }).catch(showProblem);
  }

  /** @private @param {"user" | "character"} className */
  write(className) {
    if (this.log.childElementCount >= MOST_MESSAGES) this.log.firstElementChild?.remove();
    return this.log.appendChild(make("p", { className, dir: "auto" }));
  }

  /** @private @param {{kind: string, text: string}} heard */
  hear({ kind, text }) {
    if (kind === "start") this.interrupt();
    else if (kind === "pause") this.host.character.behaviour.partnerPause();
    else if (text.trim()) this.send(text);
  }

  /** @private @param {{expression?: string, commands?: import("../commands.js").Command[]}} seen */
  see({ expression, commands = [] }) {
    this.isViewerSeen = expression !== undefined;
    this.expression = expression ?? "neutral";
    for (const command of commands) run(this.host.character, command);
  }
}
