// Strings only ever become text nodes here, so nothing that a user types is read as markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== null && value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

const drawn = new WeakMap();

// Rebuilds a node's children only if `data` has changed, so that focus, selection and a press under way survive.
export function redraw(node, data, build) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  node.replaceChildren(...build().filter(Boolean));
}

export const tint = (id) => Math.abs(id) % 4;

export function avatar(who) {
  if (who.is_bot) return element("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  return element("span", { class: "avatar", "data-tint": tint(who.id), "aria-hidden": "true" }, [...who.name][0]);
}
