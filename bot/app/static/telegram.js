// The bridge to Telegram's client: a native one injects a proxy, and a web one holds the page in a frame.

/** @typedef {Record<string, any>} EventData */

const host = /** @type {Record<string, any>} */ (window);
const root = document.documentElement;
const isFramed = window.parent !== window;
/** @type {Record<string, number>} */
const SINCE = {
  set_header_color: 6.09,
  set_background_color: 6.01,
  set_bottom_bar_color: 7.1,
  setup_back_button: 6.01,
  setup_swipe_behavior: 7.07,
  trigger_haptic_feedback: 6.01,
  open_tg_link: 6.01,
  request_safe_area: 8,
  request_content_safe_area: 8,
};

/** Keeps a value through a reload, where the client allows storage. @param {string} key @param {string} value */
function remember(key, value) {
  try {
    sessionStorage.setItem(key, value);
  } catch {}
}

/** @param {string} key */
function recall(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

// Some clients drop the fragment when they reload.
if (location.hash.includes("tgWebAppData=")) remember("launch", location.hash);
const launch = new URLSearchParams((recall("launch") ?? location.hash).slice(1));
const [major = 6, minor = 0] = (launch.get("tgWebAppVersion") ?? "6.0").split(".").map(Number);

export const initData = launch.get("tgWebAppData") ?? "";
const signed = new URLSearchParams(initData);
const query = new URLSearchParams(location.search);
export const firstTable = query.get("table") ?? signed.get("start_param") ?? query.get("tgWebAppStartParam");
/** @type {string} */
export const clientLanguage = JSON.parse(signed.get("user") ?? "{}").language_code ?? navigator.language;

/** @param {string} eventType @param {EventData} eventData */
function send(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (isFramed) window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** Asks the client for something, if its version has it. @param {string} name @param {EventData} [data] */
function request(name, data) {
  if (major * 100 + minor >= Math.round((SINCE[name] ?? 0) * 100)) send(`web_app_${name}`, data);
}

/** @type {Map<string, (data: EventData) => void>} */
const handlers = new Map();

/** @param {string} type @param {EventData | null} [data] */
function receiveEvent(type, data) {
  handlers.get(type)?.(data ?? {});
}

host.Telegram = { WebView: { receiveEvent } };
host.TelegramGameProxy = { receiveEvent };
addEventListener("message", ({ source, data }) => {
  if (!isFramed || source !== window.parent) return;
  let event;
  try {
    event = JSON.parse(data);
  } catch {
    return;
  }
  receiveEvent(event?.eventType, event?.eventData);
});

let painted = "";

/** Gives the client's bars the colour of the page's edge. */
export function paintBars() {
  const color = getComputedStyle(root).getPropertyValue("--edge").trim();
  if (color === painted || !color.startsWith("#")) return; // a forced colour has only a name
  painted = color;
  for (const part of ["header", "background", "bottom_bar"]) request(`set_${part}_color`, { color });
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  for (const name of [...root.style].filter((each) => each.startsWith("--tg-"))) root.style.removeProperty(name);
  for (const [name, color] of Object.entries(theme)) root.style.setProperty(`--tg-${name.replace(/_/g, "-")}`, color);
  const [red = 0, green = 0, blue = 0] = (theme.bg_color?.match(/\w\w/g) ?? []).map((each) => parseInt(each, 16));
  const isDark = theme.bg_color
    ? 0.3 * red + 0.59 * green + 0.11 * blue < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "dark" : "light";
  paintBars();
}

/** @param {string} kind @returns {(insets: EventData) => void} */
const applyInsets = (kind) => (insets) => {
  for (const side of ["top", "bottom", "left", "right"]) {
    root.style.setProperty(`--${kind}-${side}`, `${Number(insets[side]) || 0}px`);
  }
};

let isMinimised = false;

export const isVisible = () => !isMinimised && document.visibilityState === "visible";

/** @param {{onBack: () => void, onVisibility: () => void}} listeners */
export function startBridge({ onBack, onVisibility }) {
  handlers.set("theme_changed", (data) => applyTheme(data.theme_params ?? {}));
  handlers.set("viewport_changed", ({ height, is_state_stable }) => {
    // A keyboard can collapse the view to a pixel on iOS.
    if (is_state_stable && height > 200) root.style.setProperty("--stable-height", `${height}px`);
  });
  handlers.set("safe_area_changed", applyInsets("device"));
  handlers.set("content_safe_area_changed", applyInsets("content"));
  handlers.set("back_button_pressed", onBack);
  handlers.set("visibility_changed", ({ is_visible }) => {
    isMinimised = !is_visible;
    onVisibility();
  });
  handlers.set("reload_iframe", () => {
    send("iframe_will_reload");
    location.reload();
  });
  document.addEventListener("visibilitychange", onVisibility);
  if (isFramed) send("iframe_ready", { reload_supported: true });
  applyTheme(JSON.parse(launch.get("tgWebAppThemeParams") || "{}"));
  request("setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const name of ["theme", "viewport", "safe_area", "content_safe_area"]) request(`request_${name}`);
  request("expand");
  request("ready");
}

/** @type {boolean | undefined} */
let hasBackButton;

/** @param {boolean} isShown */
export function showBackButton(isShown) {
  if (isShown !== hasBackButton) request("setup_back_button", { is_visible: isShown });
  hasBackButton = isShown;
}

/** @param {"select" | "light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  const feedback = ["light", "medium", "heavy"].includes(kind)
    ? { type: "impact", impact_style: kind }
    : { type: "notification", notification_type: kind };
  request("trigger_haptic_feedback", kind === "select" ? { type: "selection_change" } : feedback);
}

/** @param {string} address */
export function openLink(address) {
  const { hostname, pathname, search } = new URL(address);
  if (hostname === "t.me") request("open_tg_link", { path_full: pathname + search });
  else request("open_link", { url: address });
}
