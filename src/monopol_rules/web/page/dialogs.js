// What lies over the whole page: the rulebook, and one dialog for the menu and for asking first.
import { keepHistory } from "./back.js";
import { $, button, make, patch } from "./elements.js";
import { address } from "./requests.js";
import { moveButton, seat } from "./seat.js";
import { say } from "./words.js";

// `name` is a game's, or the spectators' token.
export async function showRules(name) {
  const page = $("#rulebook article");
  $("#rulebook").showModal();
  keepHistory();
  try {
    const response = await fetch(address(`rules/${encodeURIComponent(name)}`));
    if (!response.ok) throw new Error(response.statusText);
    page.innerHTML = await response.text(); // The library's own text, with nothing typed by a player.
  } catch {
    page.textContent = say("noAnswer");
  }
}

let content;
export const closeDialog = () => $("#dialog").close();
export const header = (title, close, id) => make("header", {}, make("h2", { id }, title), button("✕", close, { "aria-label": say("close") }));

// `draw` gives the title and the body for the latest screen, or nothing once the dialog has no point.
export function openDialog(draw) {
  content = draw;
  $("#dialog .refusal").textContent = "";
  patch($("#dialog > div"));
  if (!$("#dialog").open) $("#dialog").showModal();
  seat.redraw();
  $("#dialog header button")?.focus();
}

export function drawDialog() {
  const [title, ...body] = ($("#dialog").open && content()) || [];
  if (!title) closeDialog();
  patch($("#dialog > div"), title && [header(title, closeDialog, "dialog-title"), ...body.flat()]);
}

// For whatever cannot be undone. The question goes away when it no longer `holds`.
export function askFirst({ label, text, run, holds = () => true }) {
  openDialog(() => holds() && [
    say("sure", { move: label }),
    make("p", {}, text),
    moveButton({ label, key: "confirm" }, { grave: true, onclick: () => (closeDialog(), run()) }),
    button(say("cancel"), closeDialog, { class: null }),
  ]);
}
