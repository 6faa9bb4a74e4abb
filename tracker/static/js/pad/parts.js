// Drawing from the server's templates, and saying its sentences. What people typed only ever becomes text.
import * as copies from "./copies.js";

let site = null;
/** Held for the page's life, since signing out in another tab clears the copies. */
export const theSite = () => (site ??= copies.site());

export const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** Replaces each `__name__` in the texts and attributes below `root` for which there is a value. */
function filled(root, values) {
  const replace = (text) => text.replace(/__([a-zA-Z]+)__/g, (whole, name) => (name in values ? values[name] : whole));
  const walker = document.createTreeWalker(root);
  for (let node = root; node; node = walker.nextNode()) {
    if (node.nodeType === Node.TEXT_NODE) node.data = replace(node.data);
    for (const attribute of node.attributes ?? []) attribute.value = replace(attribute.value);
  }
  return root;
}

let parts = null;
/** A copy of one of `parts.html`'s templates. Its `slots` are its elements with a `data-slot`. */
export function part(name, values = {}) {
  parts ??= parse(theSite().parts);
  const copy = filled(document.importNode(parts.querySelector(`[data-part="${name}"]`).content, true), values);
  const slots = Object.fromEntries([...copy.querySelectorAll("[data-slot]")].map((each) => [each.dataset.slot, each]));
  return Object.assign(copy, { slots });
}

/** Puts a filled-in copy of `model` in its place for each of `rows`, and gives the copies. */
export function repeat(model, rows) {
  const made = rows.map((values) => filled(model.cloneNode(true), values));
  model.replaceWith(...made);
  return made;
}

export function say(key, values = {}) {
  const text = theSite().texts[key];
  const form = Array.isArray(text) ? text[Object.values(values)[0] === 1 ? 0 : 1] : text;
  return form.replace(/%\((\w+)\)[sd]/g, (whole, name) => values[name] ?? whole);
}

export const sayRefusal = (refusal) => `${refusal.player ? `${refusal.player}: ` : ""}${say(refusal.key, refusal.values)}`;
export const points = (number) => (number === null ? "?" : String(number).replace("-", "−"));
export const locale = () => ({ en: "en-GB" })[theSite().language] ?? theSite().language;

/** `looks` are a player's name, colour and initials. */
export const avatar = ({ colour, initials }) => part("avatar", { colour, initials }).firstElementChild;

/** For someone whom the server has yet to meet: the first colour and initials that nobody at the table has. */
export function newLooks(name, others) {
  const [first, ...rest] = [...name.replace(/[\s\p{M}]/gu, "")];
  const wishes = [...rest.map((letter) => first.toUpperCase() + letter.toLowerCase()), first?.toUpperCase() ?? "?"];
  const initials = wishes.find((wish) => others.every((other) => other.initials !== wish)) ?? wishes[0];
  const colour = [0, 1, 2, 3, 4, 5, 6, 7].find((each) => others.every((other) => other.colour !== each)) ?? others.length % 8;
  return { name, colour, initials };
}
