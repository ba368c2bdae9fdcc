// The colours that Telegram hands to an app.

const LIGHT = {
  bg_color: "#ffffff",
  secondary_bg_color: "#f4f4f5",
  section_bg_color: "#ffffff",
  header_bg_color: "#ffffff",
  text_color: "#000000",
  hint_color: "#707579",
  subtitle_text_color: "#707579",
  section_header_text_color: "#3390ec",
  accent_text_color: "#3390ec",
  link_color: "#00488f",
  button_color: "#3390ec",
  button_text_color: "#ffffff",
  destructive_text_color: "#df3f40",
};

/** @type {typeof LIGHT} */
const DARK = {
  bg_color: "#212121",
  secondary_bg_color: "#181818",
  section_bg_color: "#212121",
  header_bg_color: "#212121",
  text_color: "#ffffff",
  hint_color: "#aaaaaa",
  subtitle_text_color: "#aaaaaa",
  section_header_text_color: "#8774e1",
  accent_text_color: "#8774e1",
  link_color: "#8774e1",
  button_color: "#8774e1",
  button_text_color: "#ffffff",
  destructive_text_color: "#ff595a",
};

const system = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
system.onchange = () => changes.dispatchEvent(new Event("change"));

/** The browser's own choice holds until one is made in this tab. */
export const isDark = () => (sessionStorage.getItem("dark") ?? String(system.matches)) === "true";
export const theme = () => (isDark() ? DARK : LIGHT);

export function switchTheme() {
  sessionStorage.setItem("dark", String(!isDark()));
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener @param {AbortSignal} signal */
export function onThemeChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
