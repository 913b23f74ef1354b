// Making elements, and changing those on the screen no more than is needed.
import { say } from "./words.js";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

const HANDLERS = ["onclick", "oninput", "onfocus"];
const real = (children) => children.flat().filter((child) => child || child === 0);

// Strings among the children become text, never markup.
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...real(children));
  return element;
}

export const button = (label, onclick, attributes = {}) =>
  make("button", { type: "button", class: "quiet", onclick, ...attributes }, label);

// Makes `parent` hold what `children` show. Its own elements stay, and so do focus and scrolling.
export function patch(parent, ...children) {
  const wanted = real(children).map((child) => (child instanceof Node ? child : new Text(child)));
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Text) old.data === fresh.data || (old.data = fresh.data);
    else update(old, fresh);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const handler of HANDLERS) old[handler] = fresh[handler];
  const { value, checked } = fresh;
  patch(old, ...fresh.childNodes);
  const beingTyped = old === document.activeElement && old.matches("input:not([type=range], [readonly])");
  if (old.matches("input, select") && !beingTyped && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

export function stepper(label, count, least, most, set) {
  const step = (sign, word, by, atEnd) =>
    button(sign, () => atEnd || set(Math.min(most, count + by)), { "aria-label": say(word), "aria-disabled": String(atEnd) });
  const typed = ({ target }) => set(Math.max(0, parseInt(target.value) || 0));
  // What is typed replaces the number, wherever in the field the tap was.
  const selectAll = ({ target }) => target.select();
  return make("span", { class: "stepper", role: "group", "aria-label": label },
    step("−", "fewer", -1, count <= least),
    make("input", { inputmode: "numeric", maxlength: 9, value: count || "", placeholder: 0, "aria-label": label, oninput: typed, onfocus: selectAll, onclick: selectAll }),
    step("+", "more", 1, count >= most));
}

// The only markup from the server, the rulebook apart, is SVG. The library escapes every name in it.
export const markup = (svg) => Object.assign(document.createElement("template"), { innerHTML: svg }).content.firstElementChild;

// Shows a form's error, and marks the field that the server blames, or the nearest that there is.
export function markField(form, { error, field }) {
  form.querySelector(".refusal").textContent = error ?? "";
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
  const named = [...form.querySelectorAll("[name]")];
  const input = field && (named.find(({ name }) => name === field) ?? named.find(({ name }) => field !== "rules" && name.startsWith(`${field}.`)));
  if (field?.startsWith("rules")) form.querySelector("details").open = true;
  input?.setAttribute("aria-invalid", "true");
  input?.focus();
  if (error) (input || form.querySelector(".refusal")).scrollIntoView({ block: "center" });
}

export const linkTo = (token) => new URL(`./#${token}`, location).href;

export function linkRow(name, href) {
  function copy({ currentTarget: pressed }) {
    pressed.previousSibling.select();
    // Unlike navigator.clipboard, this also works over plain HTTP on a home network.
    if (document.execCommand("copy")) pressed.textContent = say("copied");
  }
  return make("li", {}, make("b", {}, name),
    make("input", { value: href, readonly: "", "aria-label": name }), button(say("copy"), copy));
}

// What is kept in the browser is a convenience, so storage that is turned off or full is no error.
export function recall(storage, name) {
  try { return JSON.parse(window[storage].getItem(name)); } catch { return null; }
}

export function remember(storage, name, value) {
  try { window[storage].setItem(name, JSON.stringify(value)); } catch {}
}
