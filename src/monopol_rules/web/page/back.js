// Back closes what lies over the page. While anything does, the history has one entry more.
import { $, $$ } from "./elements.js";

const address = location.href;
let layer = { isOpen: () => false }, goingBack = false;

// `isOpen` and `close` are for what is not a dialog.
export const closeOnBack = (isOpen, close) => (layer = { isOpen, close });

export function keepHistory() {
  const covered = Boolean($("dialog[open]") || layer.isOpen());
  if (goingBack || covered === Boolean(history.state?.covered)) return;
  if (covered) return history.pushState({ covered }, "");
  goingBack = true;
  history.back();
}

addEventListener("popstate", () => {
  if (location.hash !== new URL(address).hash) return;
  history.replaceState(history.state, "", address); // The language may have changed since.
  const byPlayer = !goingBack && !history.state?.covered;
  goingBack = false;
  if (byPlayer && $("dialog[open]")) $$("dialog[open]").at(-1).close();
  else if (byPlayer && layer.isOpen()) layer.close();
  keepHistory();
});

for (const dialog of $$("dialog")) dialog.addEventListener("close", keepHistory);
