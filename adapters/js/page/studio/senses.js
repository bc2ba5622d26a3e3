// The microphone and the camera. Each streams to the studio's own server, and only while its button is down.
import { make, showProblem } from "../dom.js";

/**
 * @typedef {object} Source
 * @property {MediaStreamConstraints} wanted
 * @property {(stream: MediaStream, signal: AbortSignal) => Promise<WebSocket>} connect
 */

const SAMPLE_RATE = 16000;
const MOST_WAITING_BYTES = 2 ** 21;
const FRAME_WIDTH = 320;
const FRAME_GAP = 100; // ms

export class Sense {
  /** @private @type {AbortController | undefined} */
  running;

  /** @param {HTMLButtonElement} button @param {Source} source @param {(message: any) => void} told @param {() => void} [stopped] */
  constructor(button, source, told, stopped) {
    this.button = button;
    this.source = source;
    this.told = told;
    this.stopped = stopped;
    button.onclick = () => (this.running ? this.stop() : this.start());
  }

  stop() {
    this.running?.abort();
    this.running = undefined;
    this.button.ariaPressed = this.button.ariaBusy = "false";
    this.stopped?.();
  }

  restart() {
    if (!this.running) return;
    this.stop();
    this.start();
  }

  /** @private */
  async start() {
    const { signal } = (this.running = new AbortController());
    const fail = (/** @type {string} */ cause) => {
      if (signal.aborted) return;
      this.stop();
      showProblem(`${this.button.textContent}: ${cause}`);
    };
    showProblem();
    this.button.ariaPressed = this.button.ariaBusy = "true";
    try {
      const stream = await navigator.mediaDevices.getUserMedia(this.source.wanted);
      whenAborted(signal, () => stream.getTracks().forEach((track) => track.stop()));
      const socket = await this.source.connect(stream, signal);
      whenAborted(signal, () => socket.close());
      socket.onclose = () => fail("the studio's server hung up");
      socket.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        if (message.error) fail(message.error);
        else if (message.isReady) this.button.ariaBusy = "false";
        else if (!signal.aborted) this.told(message);
      });
    } catch (error) {
      fail(error instanceof Error ? error.message : String(error));
    }
  }
}

/** @param {() => string} language @returns {Source} */
export function microphone(language) {
  return {
    // Or the character would hear itself, and stop to listen.
    wanted: { audio: { echoCancellation: true } },
    async connect(stream, signal) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      whenAborted(signal, () => context.close());
      // A worklet is a second script, which the page's security policy forbids.
      const tap = context.createScriptProcessor(2048, 1, 1);
      context.createMediaStreamSource(stream).connect(tap).connect(context.destination);
      const socket = open("listen", { language: language(), rate: String(context.sampleRate) });
      // The first message says that the recogniser is ready.
      socket.onmessage = () => (tap.onaudioprocess ??= ({ inputBuffer }) => {
        const isFree = socket.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_WAITING_BYTES;
        if (isFree) socket.send(inputBuffer.getChannelData(0));
      });
      return socket;
    },
  };
}

/** @param {() => {x: number, y: number, z: number}} eye Where the camera is taken to be. @returns {Source} */
export function camera(eye) {
  return {
    wanted: { video: true },
    async connect(stream, signal) {
      const video = make("video", { srcObject: stream, muted: true, playsInline: true });
      await video.play();
      const [width, height] = [FRAME_WIDTH, Math.round((FRAME_WIDTH * video.videoHeight) / video.videoWidth)];
      const canvas = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d", { willReadFrequently: true }));
      const { x, y, z } = eye();
      const socket = open("watch", { width: String(width), x: String(x), y: String(y), z: String(z) });
      const send = () => {
        if (signal.aborted) return;
        canvas.drawImage(video, 0, 0, width, height);
        socket.send(canvas.getImageData(0, 0, width, height).data);
      };
      // A frame waits for the answer to the last, so a slow machine sees fewer, and never old ones.
      socket.onmessage = () => setTimeout(send, FRAME_GAP);
      return socket;
    },
  };
}

/** @param {string} sense @param {Record<string, string>} query */
function open(sense, query) {
  return new WebSocket(`ws://${location.host}/chat/${sense}?${new URLSearchParams(query)}`);
}

/** @param {AbortSignal} signal @param {() => unknown} action */
function whenAborted(signal, action) {
  if (signal.aborted) action();
  else signal.addEventListener("abort", action);
}
