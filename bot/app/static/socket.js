// The connection to the server. It outlives any one socket, and asks again for whatever has not been answered.

/** @import { AnswerFrame, Frame, Message, Request } from "./wire.js" */

const UNHEARD_MS = 10_000; // a socket that has brought nothing for so long is tested with a ping
const UNUSED_MS = 20_000; // and so is one that has carried nothing out, before the server gives it up
const PATIENCE_MS = 4000; // for an answer or a pong. It grows with each failure, for the sake of slow networks
const RESEND_MS = 300_000; // well within the time for which the server knows an id again
const RETRY_MS = [0, 250, 500, 1000, 2000, 3000];

let clockOffset = 0;

/** The server's time, in seconds. */
export const serverNow = () => Date.now() / 1000 + clockOffset;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {message: Message, at: number, resolve: (answer: AnswerFrame) => void}>} */
  #unanswered = new Map();
  #failures = 0;
  #isEnded = false;
  #pingedAt = 0;
  #sentAt = 0;
  #pongsDue = 0;
  #retry = 0;
  #ping = 0;
  #watchdog = 0;
  #initData;
  #listeners;
  isUp = false;

  /**
   * @param {string} initData
   * @param {{onOpen: () => void, onFrame: (frame: Frame) => void, onState: () => void}} listeners
   */
  constructor(initData, listeners) {
    this.#initData = initData;
    this.#listeners = listeners;
  }

  /** Connects at once, or tests the socket that there is. For the start, and for any sign of a return. */
  wake() {
    if (this.#isEnded) return;
    if (!this.#socket) this.#connect();
    else if (!this.#pongsDue) this.send({ type: "ping" });
  }

  /** Sends a message now, or never. @param {Message} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "ping" || message.type === "hello") {
      this.#pingedAt = Date.now();
      this.#pongsDue++;
    }
    this.#sentAt = Date.now();
    this.#planPing();
    this.#watch();
  }

  /** Sends a move or a tap until it is answered. @param {Request} request @returns {Promise<AnswerFrame>} */
  ask(request) {
    const message = { ...request, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    return new Promise((resolve) => {
      this.#unanswered.set(message.id, { message, at: Date.now(), resolve });
      if (this.#socket) this.send(message);
      else this.wake();
    });
  }

  #connect() {
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => {
      this.send({ type: "hello", init_data: this.#initData });
      this.#listeners.onOpen();
      for (const [id, { message, at }] of this.#unanswered) {
        if (Date.now() - at < RESEND_MS) this.send(message);
        else
          this.#settle({ type: "answer", id, ok: false, text: "", alert: false, url: null, sheet: null, table: null });
      }
    };
    this.#socket.onmessage = ({ data }) => this.#take(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
    this.#watch();
  }

  #planPing() {
    clearTimeout(this.#ping);
    const wait = Math.min(UNHEARD_MS, this.#sentAt + UNUSED_MS - Date.now());
    this.#ping = setTimeout(() => this.send({ type: "ping" }), wait);
  }

  /** Gives the socket up unless it is heard from in time, whenever something is due from it. */
  #watch() {
    const isDue = !this.isUp || this.#pongsDue || this.#unanswered.size;
    if (isDue) this.#watchdog ||= setTimeout(() => this.#drop(), PATIENCE_MS * Math.min(1 + this.#failures, 3));
  }

  /** @param {Frame} frame */
  #take(frame) {
    if (frame.type === "time") {
      const offset = frame.now - (this.#pingedAt + Date.now()) / 2000;
      if (Math.abs(offset - clockOffset) > 0.3) clockOffset = offset;
      this.#pongsDue = Math.max(0, this.#pongsDue - 1);
    } else if (frame.type === "answer") {
      this.#settle(frame);
    } else if (frame.type === "refused" && frame.final) {
      this.#isEnded = true;
    } else {
      // A server that greets and then fails is not tried again at full speed.
      this.#failures = 0;
    }
    this.#listeners.onFrame(frame);
    this.#setUp(true);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#planPing();
    this.#watch();
  }

  /** @param {AnswerFrame} answer */
  #settle(answer) {
    this.#unanswered.get(answer.id)?.resolve(answer);
    this.#unanswered.delete(answer.id);
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    clearTimeout(this.#watchdog);
    this.#socket = null;
    this.#watchdog = this.#pongsDue = 0;
    if (this.#isEnded) return;
    // Chance spreads out the pages that a restart has dropped together.
    const wait = (RETRY_MS[this.#failures++] ?? 4000) * (0.5 + Math.random()) + 200 * Math.random();
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.#setUp(false);
  }

  /** @param {boolean} isUp */
  #setUp(isUp) {
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.#listeners.onState();
  }
}
