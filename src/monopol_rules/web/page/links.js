// The links that this device has opened, and "Go back to a game".
import { $, make, patch, recall, remember } from "./elements.js";
import { request } from "./requests.js";
import { lang, list, say } from "./words.js";

const FINISHED_KEPT = 8, ASKED_AT_ONCE = 100;
// A link that fails may only be to a server that was started with another file.
const DEAD_LINK_KEPT = 90 * 24 * 60 * 60 * 1000;

const links = () => recall("localStorage", "links") ?? [];
export const knownLink = (token) => links().find((link) => link.token === token);

export function rememberLink(token, facts) {
  const others = links().filter((link) => link.token !== token);
  remember("localStorage", "links", [{ ...knownLink(token), ...facts, token, at: Date.now() }, ...others]);
}

// Each link that `fits`, with its `summary`: null if it has stopped working, undefined if unknown.
export async function summarized(fits = () => true) {
  const asked = links().filter(fits), answers = [];
  for (let from = 0; from < asked.length; from += ASKED_AT_ONCE) {
    const tokens = asked.slice(from, from + ASKED_AT_ONCE).map(({ token }) => token);
    const answer = await request("summaries", { body: { tokens } });
    answers.push(...tokens.map((_, index) => answer[index]));
  }
  return asked.map((link, index) => ({ ...link, summary: answers[index] }));
}

export async function showRecent() {
  const all = await summarized(), working = all.filter(({ summary }) => summary);
  const finished = working.filter(({ summary }) => summary.stage === "over");
  const dropped = [...finished.slice(FINISHED_KEPT), ...all.filter(({ summary, at }) => summary === null && Date.now() - at > DEAD_LINK_KEPT)];
  remember("localStorage", "links", links().filter(({ token }) => !dropped.some((link) => link.token === token)));
  const unfinished = working.filter((link) => !finished.includes(link)).sort((one, other) => other.summary.asked - one.summary.asked);
  for (const [where, shown] of [["#recent", unfinished], ["#finished", finished.slice(0, FINISHED_KEPT)]]) {
    $(where).hidden = !shown.length;
    patch($(`${where} ul`), shown.map(row));
  }
}

function row({ token, at, summary: { title, names, you, status, asked } }) {
  const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" }).format(at);
  return make("li", {}, make("a", { href: `#${token}`, class: asked && "asked" },
    make("b", {}, say("gameOf", { game: title, names: list(names.filter(Boolean)) })),
    make("span", {}, status), make("small", {}, [you, when].filter(Boolean).join(" · "))));
}
