// All that the table is drawn from: the server's latest screen, and what the player has half done.
import { askFirst } from "./dialogs.js";
import { $, button, make, markField } from "./elements.js";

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
export const play = (move, whenGranted) => wish({ ...move, prompt: seat.screen.prompt }, whenGranted);

// What tells one move from another, on the page.
export const keyOf = ({ key, action }) => key ?? Object.values({ ...action, format: [], version: [], game: [] }).flat().map((part) => JSON.stringify(part).replaceAll('"', "")).join(" ");
export const findChoice = (choice) => seat.screen.choices.find((one) => keyOf(one) === keyOf(choice));

// Every choice is made through here, so one with a `warning` asks first wherever it is offered.
export function choose(choice, whenGranted) {
  const { warning, label } = findChoice(choice) ?? {}, { prompt } = seat.screen;
  const run = () => play({ action: choice.action }, whenGranted);
  if (!warning) return run();
  const text = [warning, !findChoice(choice).sale && seat.screen.need?.text].filter(Boolean).join(" ");
  askFirst({ label, text, run, holds: () => seat.screen.prompt === prompt && findChoice(choice)?.warning === warning });
}

let fading;
export function refuse(error, field) {
  if ($("#dialog").open) return markField($("#dialog"), { error, field });
  $("#refusal").textContent = error ?? "";
  clearTimeout(fading);
  if (error) fading = setTimeout(() => ($("#refusal").textContent = ""), 6000);
}

// Whatever can send something has a `data-move`, which steady.js guards. With a `why` it is greyed.
export function moveButton(choice, { main, grave, explained, onclick = () => choose(choice) } = {}) {
  const { label, why } = choice, words = [make("span", {}, label), explained && why && make("small", {}, why)];
  return button(words, onclick, { class: grave ? "grave" : main ? "" : "quiet", "data-move": keyOf(choice), "data-why": why, title: why });
}

export const requestButton = (label, message, main) =>
  moveButton({ label, key: Object.values(message).join(" ") }, { main, onclick: () => wish(message) });

// An offer lives only as long as its sheet. A sheet for raising coins remembers what they are for.
export function openSheet(sheet, edits) {
  change({ sheet, rows: [], tapped: null, trade: null, need: seat.screen.need?.key, ...edits });
  $(sheet ? "#sheet" : "#question").focus({ preventScroll: true });
}
