// The <mien-avatar> element, which `mien serve` hands to any page.
import { Link } from "./avatar/link.js";
import { Mirror } from "./avatar/mirror.js";
import { Sound } from "./avatar/sound.js";
import { showCaption } from "./captions.js";
import { make } from "./dom.js";
import { SHOTS } from "./shots.js";
import { View } from "./view.js";

const STYLE = `
:host { display: block; position: relative; width: 360px; max-width: 100%; height: 420px; overflow: hidden;
  container-type: size; background: #cbd9e1; font: 14px/1.4 system-ui, sans-serif; }
:host([hidden]), [hidden], p:empty { display: none; }
canvas { position: absolute; width: 100%; height: 100%; }
p { position: absolute; left: 50%; transform: translateX(-50%); width: max-content; max-width: 88%; margin: 0;
  padding: 0.2em 0.65em; border-radius: 0.4em; text-align: center; overflow-wrap: anywhere; }
[part=caption] { bottom: 4%; background: #16202cc8; color: #fff; font-size: clamp(14px, 4cqmin, 32px);
  font-weight: 500; }
[part=status] { top: 42%; background: #fffffff0; color: #1d2a38; }
button { position: absolute; top: 10px; right: 10px; padding: 6px 12px; border: 0; border-radius: 8px;
  background: #1f6f78; color: #fff; font: inherit; cursor: pointer; }`;

/** @param {import("./load.js").Addon[]} addons */
export function start(addons) {
  if (customElements.get("mien-avatar")) return;
  const { currentScript } = document;
  const home = currentScript instanceof HTMLScriptElement && currentScript.src ? currentScript.src : location.href;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  customElements.define("mien-avatar", class extends HTMLElement {
    static observedAttributes = ["character", "server", "token"];

    #root = Object.assign(this.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] });
    #caption = part(make("p"), "caption");
    #status = part(make("p", { role: "status" }), "status");
    #unmute = part(make("button", {}, "Turn sound on"), "unmute");
    #sound = new Sound();
    /** @type {Link | undefined} */
    #link;
    /** @type {View | undefined} */
    #view;
    /** @type {Mirror | undefined} */
    #mirror;
    #frame = 0;
    #shownTime = 0;

    /** The page's own copy of the character, to read; or nothing until it has arrived. */
    get core() {
      return this.#mirror?.character;
    }

    /** Sends a request, and gives the server's reply or throws its error. @param {string | object} request */
    async send(request) {
      if (!this.#link) throw new Error("this mien-avatar is not in a page");
      return this.#link.ask(request);
    }

    connectedCallback() {
      const canvas = make("canvas", { role: "img" });
      this.#root.replaceChildren(canvas, this.#caption, this.#status, this.#unmute);
      try {
        this.#view = new View(canvas, addons);
        this.#connect();
      } catch (error) {
        this.#report("failed", error);
      }
      this.#draw();
    }

    disconnectedCallback() {
      cancelAnimationFrame(this.#frame);
      this.#hangUp();
      this.#view?.renderer.dispose();
      this.#view?.renderer.forceContextLoss();
      this.#view = undefined;
    }

    attributeChangedCallback() {
      if (this.#view) this.#connect();
    }

    #connect() {
      this.#hangUp();
      this.#report("connecting");
      const [server, name, token] = ["server", "character", "token"].map((key) => this.getAttribute(key) ?? "");
      const link = new Link(new URL(server || "./", server ? location.href : home), name, token, {
        hear: (message) => this.#hear(link, message),
        lost: (cause) => {
          this.#mirror = undefined;
          this.#report("connecting", cause);
        },
      });
      this.#link = link;
    }

    #hangUp() {
      this.#link?.close();
      this.#link = this.#mirror = undefined;
      this.#sound.follow(undefined, 0);
    }

    /** @param {Link} link @param {any} message */
    #hear(link, message) {
      if (message.type === "event" && message.who === link.name)
        this.dispatchEvent(new CustomEvent(message.name, { detail: message }));
      if (message.type === "snapshot") this.#cast(link, message).catch((error) => link.restart(error));
      if (message.type !== "step") return;
      this.#mirror?.take(message);
      // A hidden tab draws no frames, and should still be heard.
      if (document.hidden) this.#advance();
    }

    /** @param {Link} link @param {any} message */
    async #cast(link, message) {
      const mirror = (this.#mirror = new Mirror(message));
      const glb = await link.avatar();
      if (mirror !== this.#mirror || !this.#view) return;
      mirror.begin(await this.#view.load(glb, message.rigMap));
      if (mirror !== this.#mirror) return;
      this.#view.renderer.domElement.ariaLabel = link.name;
      this.#shownTime = mirror.character?.time ?? 0;
      this.#report("live");
    }

    #advance() {
      const mirror = this.#mirror;
      try {
        mirror?.advance();
      } catch (error) {
        this.#link?.restart(error);
      }
      const speech = mirror?.character?.speech;
      const isHeard = speech && !speech.isPaused && !this.hasAttribute("muted");
      this.#sound.follow(isHeard ? mirror.line : undefined, speech?.position ?? 0);
    }

    #draw() {
      this.#frame = requestAnimationFrame(() => this.#draw());
      this.#advance();
      const [view, character] = [this.#view, this.core];
      const cues = this.getAttribute("captions") === "off" ? [] : this.#mirror?.line?.cues;
      showCaption(this.#caption, cues ?? [], character?.speech.position ?? 0);
      this.#unmute.hidden = !character || this.hasAttribute("muted") || !Sound.isBlocked;
      if (!view || !character || this.clientWidth === 0) return;
      const shot = this.getAttribute("shot") ?? "";
      view.shot = Object.hasOwn(SHOTS, shot) ? /** @type {import("./shots.js").Shot} */ (shot) : "medium";
      view.fill();
      view.show(character.pose(), character.time - this.#shownTime);
      this.#shownTime = character.time;
      view.draw();
    }

    /** @param {"connecting" | "live" | "failed"} state @param {unknown} [cause] */
    #report(state, cause = "") {
      this.setAttribute("state", state);
      this.#status.textContent = cause instanceof Error ? cause.message : String(cause);
    }
  });
}

/** @template {HTMLElement} T @param {T} element @param {string} name */
function part(element, name) {
  element.part.add(name);
  return element;
}
