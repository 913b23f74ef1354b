import { say } from "./words.js";

export const $ = (selector) => document.querySelector(selector);

// Strings among the children become text, never markup.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Redraws only when `data` has changed, so another player's move spoils no half-made choice.
export function fill(element, data, draw) {
  const json = JSON.stringify(data);
  if (element.drawn === json) return;
  element.drawn = json;
  element.replaceChildren(...draw(data));
}

export function toggle(label, className, changed = () => {}) {
  const button = make("button", { type: "button", className, ariaPressed: "false", count: 0 }, label);
  button.onclick = () => {
    button.count = 1 - button.count;
    button.ariaPressed = String(button.count === 1);
    changed();
  };
  return button;
}

export function stepper(label, least, most, changed = () => {}, start = least) {
  const step = (sign, word, by) =>
    make("button", { type: "button", ariaLabel: say(word), onclick: () => set(box.count + by) }, sign);
  const [fewer, shown, more] = [step("−", "fewer", -1), make("output"), step("+", "more", 1)];
  const box = make("span", { className: "stepper", role: "group", ariaLabel: label }, fewer, shown, more);
  function set(count) {
    box.count = count;
    shown.replaceChildren(`${label} `, make("b", {}, count));
    [fewer.disabled, more.disabled] = [count <= least, count >= most];
    changed(count);
  }
  set(start);
  return box;
}
