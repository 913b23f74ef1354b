// Draws each screen that the server sends. Neither this file nor any other knows a rule.
import { connect } from "./connection.js";
import { $, make, recall, remember } from "./elements.js";
import { rememberLink } from "./lobby.js";
import { drawMenu, openMenu, showRules } from "./menu.js";
import { drawBar, drawSheet } from "./moves.js";
import { drawPieces, listenForTaps } from "./pieces.js";
import { change, openSheet, refuse, seat } from "./seat.js";
import { guardMoves, steadily, whenFingerIsUp } from "./steady.js";
import { openTrade } from "./trade.js";
import { list, say } from "./words.js";

const LINES_KEPT = 400;
let receivedAt = 0;

export function showTable(token) {
  const onScreen = (...news) => whenFingerIsUp(() => showScreen(...news));
  Object.assign(seat, { token, redraw, draft: recall("sessionStorage", token) ?? {} });
  seat.line = connect(token, { onScreen, onStatus });
  guardMoves();
  listenForTaps();
  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (width) seat.line.resize(Math.floor(width), Math.floor(height));
  }).observe($("#picture"));
  setInterval(drawClock, 250);

  $("#logo").onclick = () => openMenu("leave");
  $("#open-menu").onclick = () => openMenu("menu");
  $("#open-rules").onclick = () => showRules(token);
  $("#open-trade").onclick = () => openTrade();
  $("#open-sales").onclick = () => openSheet("sales");
  $("#story").onclick = () => change({ wholeStory: !seat.draft.wholeStory });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !seat.screen || $("dialog[open]")) return;
    const tapped = $("#picture [aria-pressed=true]");
    openSheet(null, { wholeStory: false });
    tapped?.focus();
  });
}

function onStatus(word) {
  $("#connection").textContent = word ? say(word) : "";
  if (word === "noSuchSeat") {
    $("#table").hidden = true;
    $("#connection").append(make("a", { href: `./${location.search}`, class: "button" }, say("again")));
  }
}

function showScreen(screen, answersMe) {
  if (seat.draft.number !== screen.number) seat.draft = { number: screen.number };
  if (screen.afresh) rememberLink(seat.token, screen.seats.map(({ name }) => name), screen.you);
  const timedOut = secondsLeft(me()) < 0.5 && screen.prompt !== seat.screen.prompt;
  if (timedOut) refuse(say("timeWasUp"));
  [seat.screen, receivedAt] = [screen, performance.now()];
  if (answersMe) {
    refuse(screen.answer.refusal);
    if (!screen.answer.refusal) seat.whenGranted();
    seat.whenGranted = null;
  }
  narrate(screen);
  redraw(answersMe && !screen.over ? "answer" : "news");
}

function redraw(cause = "tap") {
  const { screen, draft } = seat;
  steadily(() => {
    document.title = screen.asked ? `● ${say("yourMove")} · Monopol` : "Monopol";
    const states = { asked: screen.asked, over: screen.over, watching: screen.seat === null, "with-hand": screen.hand,
      "whole-story": draft.wholeStory, "all-details": draft.allDetails, [screen.game]: true };
    $("#table").className = Object.keys(states).filter((name) => states[name]).join(" ");
    $("#table").hidden = false;
    drawQuestion();
    drawClock();
    drawBar();
    drawSheet();
    drawPieces();
    drawMenu();
  }, cause);
  remember("sessionStorage", seat.token, draft);
}

function drawQuestion() {
  const { asked, question, choices, seats, clock, over } = seat.screen;
  const named = (word, fits) => seats.some(fits) && say(word, list(seats.filter(fits).map(({ name }) => name)));
  const absent = (one) => !one.bot && !one.here && !one.away && !one.out && !over;
  const greyed = choices.filter(({ why, sale }) => why && !sale);
  const notes = [
    greyed.length === 1 && greyed[0].why,
    clock?.paused ? named("clockWaits", absent) : named("notHere", (one) => absent(one) && one.asked && !asked),
    named("botPlaysFor", (one) => one.away && !one.out && !over),
    named("wantRematch", (one) => one.rematch),
  ];
  const texts = { "#whose-move": asked ? `${say("yourMove")}.` : "", "#question": question, "#notes": notes.filter(Boolean).join(" ") };
  // A screen reader speaks at each change, so the same words are left alone.
  for (const [where, text] of Object.entries(texts)) if ($(where).textContent !== text) $(where).textContent = text;
}

const me = () => seat.screen?.seats[seat.screen.seat];
const secondsLeft = (one) => Math.max(0, (one?.seconds ?? Infinity) - (performance.now() - receivedAt) / 1000);

function drawClock() {
  if (!seat.screen?.clock) return;
  const { seats, clock } = seat.screen, timed = [me(), ...seats].find((one) => one?.seconds != null);
  const left = timed ? secondsLeft(timed) : 0;
  $("#clock").hidden = false;
  $("#clock").className = !timed ? "still" : timed === me() && left < 10 ? "urgent" : "";
  $("#clock span").textContent = `${Math.ceil(left)} s`;
  $("#clock progress").value = left / clock.seconds;
}

function narrate({ narration, afresh }) {
  const log = $("#narration");
  if (afresh) log.replaceChildren();
  for (const { text, heading, detail } of narration) {
    // Five houses built are one line, with a count.
    const last = [...log.children].findLast((line) => !line.matches(".detail"));
    if (!detail && last?.textContent === text) last.dataset.times = Number(last.dataset.times ?? 1) + 1;
    else log.append(make("li", { class: heading ? "heading" : detail && "detail" }, text));
  }
  while (log.children.length > LINES_KEPT) log.firstChild.remove();
}
