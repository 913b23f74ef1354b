// The log: all that has happened in a game.
import { make } from "./elements.js";

export function narrate(log, lines) {
  let last = log.lastElementChild;
  while (last?.matches(".detail")) last = last.previousElementSibling;
  for (const { text, heading, detail, notice } of lines) {
    // Five houses built are one line, with a count.
    if (!detail && last?.textContent === text) {
      last.dataset.times = Number(last.dataset.times ?? 1) + 1;
      continue;
    }
    log.append(make("li", { class: notice ? "notice" : heading ? "heading" : detail && "detail" }, text));
    if (!detail) last = log.lastElementChild;
  }
  return log;
}

export const story = (lines) => narrate(make("ol", { class: "story" }), lines);
