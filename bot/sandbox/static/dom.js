// Strings only ever become text nodes here, so nothing that a user types is read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(node, { [name]: value });
    else if (value !== null && value !== undefined && value !== false) node.setAttribute(name, String(value));
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/** Finds an element that must be there. @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector */
export const findAll = (selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

/** @param {string} template */
export function copyOf(template) {
  return find("*", document.importNode(/** @type {HTMLTemplateElement} */ (find(template)).content, true));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds a node's children only if `data` has changed, so that focus, selection and a press under way survive.
 * @param {Element} node @param {unknown} data @param {() => Child[]} build
 */
export function redraw(node, data, build) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  node.replaceChildren(...present(build()));
}

/** @param {number} id */
export const tint = (id) => Math.abs(id) % 4;

/** @param {{id?: number, name: string, is_bot?: boolean}} who */
export function avatar(who) {
  if (who.is_bot) return element("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  return element("span", { class: "avatar", "data-tint": tint(who.id ?? 0), "aria-hidden": "true" }, [...who.name][0]);
}
