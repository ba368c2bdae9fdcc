// One person's open Mini App: its window, and the client's end of the bridge, as in Telegram's web client.

import { copyOf, find } from "./dom.js";
import { isDark, onThemeChange, switchTheme, theme } from "./theme.js";
import { words } from "./words.js";

const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

/** @typedef {{open(url: string): void, changed(): void}} Host */
/** @typedef {{is_visible?: boolean, need_confirmation?: boolean, path_full?: string, url?: string, color?: string}} Details */

export class AppWindow {
  root = copyOf("#app");
  #frame = /** @type {HTMLIFrameElement} */ (find("iframe", this.root));
  #closing = new AbortController();
  #sizes = new ResizeObserver(() => this.#resized());
  #isVisible = true;
  #asksBeforeClosing = false;
  /** @type {string | undefined} */
  #headerColor;
  #origin;
  #host;

  /** @param {string} address @param {string} title @param {string} owner @param {Host} host */
  constructor(address, title, owner, host) {
    this.#origin = new URL(address).origin;
    this.#host = host;
    this.root.dataset.app = find("small", this.root).textContent = owner;
    find("h2", this.root).textContent = title;
    this.root.ariaLabel = this.#frame.title = `${title} · ${owner}`;
    this.#frame.src = address;

    this.#button("back").onclick = () => this.#tell("back_button_pressed");
    this.#button("theme").onclick = switchTheme;
    this.#button("minimise").onclick = () => this.minimise(true);
    this.#button("close").onclick = () => (!this.#asksBeforeClosing || confirm(words.reallyClose)) && this.close();
    const { signal } = this.#closing;
    window.addEventListener("message", (event) => this.#receive(event), { signal });
    onThemeChange(() => {
      this.#paint();
      this.#tellTheme();
    }, signal);
    this.#sizes.observe(this.#frame);
    this.#paint();
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  get isMinimised() {
    return Boolean(this.root.hidden);
  }

  /** @param {boolean} wanted */
  minimise(wanted) {
    this.root.hidden = wanted;
    this.#host.changed();
    this.root.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  close() {
    this.#closing.abort();
    this.#sizes.disconnect();
    this.root.remove();
    this.#host.changed();
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    let request;
    try {
      request = JSON.parse(data);
    } catch {
      return;
    }
    this.#answer(request?.eventType, request?.eventData || {});
  }

  /**
   * Other requests, such as those for haptics and swipes, mean nothing in a browser.
   * @param {unknown} request @param {Details} details
   */
  #answer(request, details) {
    switch (request) {
      case "iframe_ready":
        // It may have been put away while it was loading.
        if (!this.#isVisible) this.#tell("visibility_changed", { is_visible: false });
        break;
      case "web_app_request_theme":
        return this.#tellTheme();
      case "web_app_expand":
      case "web_app_request_viewport":
        return this.#tellViewport();
      case "web_app_request_safe_area":
        return this.#tell("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#tell("content_safe_area_changed", NO_INSETS);
      case "web_app_setup_back_button":
        this.#button("back").hidden = !details.is_visible;
        break;
      case "web_app_setup_closing_behavior":
        this.#asksBeforeClosing = Boolean(details.need_confirmation);
        break;
      case "web_app_set_header_color":
        this.#headerColor = String(details.color).match(/^#[0-9a-f]{6}$/i)?.[0];
        return this.#paint();
      case "web_app_open_tg_link":
        this.minimise(true);
        return this.#host.open(`https://t.me${details.path_full}`);
      case "web_app_open_link":
        return this.#host.open(String(details.url));
      case "web_app_close":
        return this.close();
    }
  }

  // A window that is minimised, or is another person's on a narrow screen, has no size.
  #resized() {
    const wasVisible = this.#isVisible;
    this.#isVisible = this.#frame.clientHeight > 0;
    this.#tellViewport();
    if (this.#isVisible !== wasVisible) this.#tell("visibility_changed", { is_visible: this.#isVisible });
  }

  #tellViewport() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    if (height) this.#tell("viewport_changed", { width, height, is_state_stable: true, is_expanded: true });
  }

  #tellTheme() {
    this.#tell("theme_changed", { theme_params: theme() });
  }

  /** @param {string} eventType @param {object} [eventData] */
  #tell(eventType, eventData) {
    this.#frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }

  #paint() {
    const background = this.#headerColor ?? theme().header_bg_color;
    const green = Number.parseInt(background.slice(3, 5), 16); // most of a colour's brightness
    Object.assign(this.root.style, { background, color: green > 140 ? "#000" : "#fff" });
    this.#button("theme").ariaPressed = String(isDark());
  }

  /** @param {string} name */
  #button(name) {
    return find(`[data-label=${name}]`, this.root);
  }
}
