// A finished game: its result and log, its review, and each step of it.
import { keepHistory } from "./back.js";
import { header } from "./dialogs.js";
import { $, button, make, markup, patch } from "./elements.js";
import { address, request } from "./requests.js";
import { seat } from "./seat.js";
import { story } from "./story.js";
import { lang, say } from "./words.js";

const ASK_AGAIN_AFTER = 400;
let open = null; // The game's `number`, the `tab` and the `step` that are chosen, and what has been fetched.

export const placings = (rows) =>
  make("ol", { class: "placings" }, rows.map(({ place, text }) => make("li", { class: place === 1 && "winner" }, make("b", { "aria-hidden": "true" }, place), text)));

const route = (number, more = "") => `tables/${encodeURIComponent(seat.screen.spectators)}/games/${number}${more}`;
const asViewer = () => (seat.screen.seat === null || seat.screen.shared ? {} : { seat: seat.screen.seat });
export const downloadLink = (number) => make("a", { href: address(route(number, "/download")), download: "", class: "button quiet" }, say("download"));

export async function openReader(number, tab = "result") {
  const reading = (open = { number, tab, step: 0 });
  if (!$("#reader").open) $("#reader").showModal();
  keepHistory();
  draw();
  $("#reader header button").focus();
  reading.result = await request(route(number), { query: asViewer() });
  if (open === reading) show(reading.tab);
}

function show(tab, step = open.step) {
  open.tab = tab;
  draw();
  if (tab === "review" && !open.reviewing) fetchReview(open);
  if (tab === "steps") goTo(step);
}

async function fetchReview(reading) {
  reading.reviewing = true;
  while (open === reading && $("#reader").open) {
    reading.review = await request(route(reading.number, "/review"));
    draw();
    if (reading.review.svg || reading.review.error) break;
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_AFTER));
  }
  reading.reviewing = Boolean(reading.review.svg);
}

// One request at a time, so that dragging the slider asks only for where it has got to.
async function goTo(step) {
  const reading = open;
  reading.step = Math.max(0, Math.min(step, reading.result?.steps ?? 0));
  draw();
  if (reading.fetching) return;
  reading.fetching = true;
  for (let asked; asked !== reading.step && open === reading; draw()) {
    const { clientWidth: width, clientHeight: height } = $("#reader .board") ?? {};
    asked = reading.step;
    reading.position = await request(route(reading.number, `/steps/${asked}`), { query: { ...asViewer(), ...(width && height && { width, height }) } });
  }
  reading.fetching = false;
}

function draw() {
  const { number, tab, result } = open, tabs = { result: resultTab, review: reviewTab, steps: stepsTab };
  patch($("#reader"),
    header(say("gameNumber", { number }), () => $("#reader").close(), "reader-title"),
    make("nav", { class: "row" }, Object.keys(tabs).map((name) => button(say(name), () => show(name), { class: "chip", "aria-pressed": String(name === tab) }))),
    make("div", { class: `body ${tab}`, tabindex: tab === "steps" ? null : 0 }, result && (result.error ? problem(result) : tabs[tab]())));
}

const problem = ({ error }) => make("p", { class: "refusal", role: "alert" }, error);

function resultTab() {
  const { number, result } = open;
  return [make("h3", {}, result.question), placings(result.placings), make("p", {}, result.rules.text), downloadLink(number), make("h3", {}, say("story")), story(result.narration)];
}

function reviewTab() {
  const { svg, error, done = 0, total, seats, mistakes } = open.review ?? {};
  if (error) return problem(open.review);
  if (!svg) return [make("p", { role: "status" }, say("reviewing")), make("progress", { value: done, max: total || 1, "aria-label": say("review") })];
  const points = (share, signDisplay = "exceptZero") => new Intl.NumberFormat(lang, { maximumFractionDigits: 1, signDisplay }).format(100 * share);
  const row = (tag, first, ...cells) => make("tr", {}, make("th", {}, first), cells.map((cell) => make(tag, {}, cell)));
  return [
    make("figure", {}, markup(svg)),
    make("h3", {}, say("luckAndPlay")), make("p", {}, say("aboutLuck")),
    make("table", {}, row("th", "", say("luck"), say("mistakes")), seats.map(({ name, luck, lost }) => row("td", name, points(luck), points(-lost)))),
    make("h3", {}, say("mistakes")), make("p", {}, say(mistakes.length ? "aboutMistakes" : "noMistakes")),
    ...mistakes.map(({ name, round, loss, played, better, reason, step }, index) => make("article", {},
      make("b", {}, `${index + 1}. ${say("mistake", { name, round, loss: points(loss, "never") })}`),
      make("p", {}, say("played", { move: played })), make("p", {}, say("better", { move: better ?? say("doNothing") })), make("p", {}, reason),
      button(say("showPosition"), () => show("steps", step - 1)))),
  ];
}

function stepsTab() {
  const { step, result: { steps }, position = {} } = open;
  const stepBy = (sign, word, by) => button(sign, () => goTo(open.step + by), { "aria-label": say(word), "aria-disabled": String(step + by < 0 || step + by > steps) });
  return [
    make("div", { class: "board" }, position.picture && markup(position.picture)),
    make("div", { class: "told", "aria-live": "polite" }, position.error ? problem(position) : [story(position.narration ?? []), make("b", {}, position.question)]),
    make("div", { class: "row" },
      stepBy("◀", "previous", -1),
      make("label", {}, make("small", {}, say("stepOf", { step, steps })),
        make("input", { type: "range", min: 0, max: steps, value: step, oninput: ({ target }) => goTo(Number(target.value)) })),
      stepBy("▶", "next", 1)),
  ];
}
