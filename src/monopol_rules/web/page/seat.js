// All that the table is drawn from: the server's latest screen, and what the player has half done.
import { $, button, make } from "./elements.js";

export const seat = {
  token: null,
  screen: null,
  // Only the player changes the draft, never a new screen. It outlasts a reload.
  draft: {},
  // Set from when a wish is sent until it is answered: what to do if it is granted.
  whenGranted: null,
  line: null,
  redraw: null,
};

export function change(edits) {
  Object.assign(seat.draft, edits);
  seat.redraw();
}

// A part of the draft that belongs to one question, such as picked cards.
export const forThisQuestion = (name) => (seat.draft[name]?.prompt === seat.screen.prompt ? seat.draft[name] : {});
export const changeForThisQuestion = (name, value) => change({ [name]: { ...value, prompt: seat.screen.prompt } });

export function wish(message, whenGranted = () => {}) {
  seat.whenGranted = whenGranted;
  seat.line.send(message);
  seat.redraw();
}

// The prompt is that of the screen that the player saw, so the server refuses a late move.
export const play = (command, whenGranted) => wish({ command, prompt: seat.screen.prompt }, whenGranted);

let fading;
export function refuse(text) {
  $("#refusal").textContent = text ?? "";
  clearTimeout(fading);
  if (text) fading = setTimeout(refuse, 6000);
}

// Whatever can send something has a `data-move`, which steady.js guards. With a `why` it is greyed.
export function moveButton({ label, command, why }, { main, explained, onclick = () => play(command) } = {}) {
  const words = [make("span", {}, label), explained && why && make("small", {}, why)];
  return button(words, onclick, { class: main ? "" : "quiet", "data-move": command, "data-why": why });
}

export const requestButton = (label, message, main) =>
  moveButton({ label, command: JSON.stringify(message) }, { main, onclick: () => wish(message) });

export function openSheet(sheet, edits) {
  change({ sheet, rows: [], tapped: null, ...edits });
  $(sheet ? "#sheet" : "#question").focus({ preventScroll: true });
}
