// A WebSocket to `mien serve` that comes back by itself.

const VERSION = 1;
const [SOONEST, LATEST] = [500, 8000];
/** A viewer hears from the server many times a second, so after this many milliseconds it has gone. */
const SILENCE = 15_000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #delay = SOONEST;
  #sent = 0;
  /** By their numbers. @type {Map<number, {resolve: (reply: object) => void, reject: (error: Error) => void}>} */
  #asked = new Map();
  #server;
  #token;
  #owner;

  /**
   * @param {URL} server @param {string} name Empty for the server's first character. @param {string} token
   * @param {{hear: (message: any) => void, lost: (cause: unknown) => void}} owner
   */
  constructor(server, name, token, owner) {
    this.#server = new URL(server.pathname.replace(/\/?$/, "/"), server.origin);
    this.name = name;
    this.#token = token;
    this.#owner = owner;
    this.#open();
  }

  async avatar() {
    const response = await fetch(this.#address(`avatars/${encodeURIComponent(this.name)}`));
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  }

  /** @param {string | object} request @returns {Promise<object>} */
  ask(request) {
    const text = typeof request === "string" ? request : JSON.stringify(request);
    if (!text?.trim()) throw new Error("there is nothing to send");
    if (this.#socket?.readyState !== WebSocket.OPEN) throw new Error("the server is not connected");
    this.#socket.send(text);
    return new Promise((resolve, reject) => this.#asked.set(++this.#sent, { resolve, reject }));
  }

  /** @param {unknown} cause */
  restart(cause) {
    if (!this.#socket) return;
    this.close();
    this.#owner.lost(cause);
    this.#timer = setTimeout(() => this.#open(), this.#delay * (1 + Math.random() / 2));
    this.#delay = Math.min(2 * this.#delay, LATEST);
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    for (const { reject } of this.#asked.values()) reject(new Error("the connection has closed"));
    this.#asked.clear();
    this.#sent = 0;
  }

  #open() {
    const address = this.#address("ws");
    address.protocol = address.protocol.replace("http", "ws");
    address.searchParams.set("watch", this.name);
    const lose = () => this.restart(`${this.#server.host} does not answer, or refuses this page's origin or token.`);
    const opened = performance.now();
    this.#timer = setTimeout(lose, SILENCE);
    this.#socket = new WebSocket(address);
    this.#socket.onclose = lose;
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(lose, SILENCE);
      if (performance.now() - opened > LATEST) this.#delay = SOONEST;
      this.#hear(JSON.parse(data));
    };
  }

  /** @param {any} message */
  #hear(message) {
    const asked = this.#asked.get(message.line);
    this.#asked.delete(message.line);
    if (message.type === "hello") this.name ||= message.characters[0];
    if (message.type === "hello" && message.version !== VERSION)
      this.restart("The server has changed: reload this page.");
    else if (message.type === "ok") asked?.resolve(message);
    else if (message.type !== "error") this.#owner.hear(message);
    else if (message.line) asked?.reject(new Error(message.message));
    else this.restart(message.message);
  }

  /** @param {string} path */
  #address(path) {
    const address = new URL(path, this.#server);
    if (this.#token) address.searchParams.set("token", this.#token);
    return address;
  }
}
