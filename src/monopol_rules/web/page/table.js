// Draws each screen that the server sends. Neither this file nor any other knows a rule.
import { allowSound, callPlayer } from "./attention.js";
import { closeOnBack, keepHistory } from "./back.js";
import { connect } from "./connection.js";
import { drawDialog, openDialog, showRules } from "./dialogs.js";
import { $, $$, recall, remember } from "./elements.js";
import { showDeadEnd } from "./joining.js";
import { knownLink, rememberLink } from "./links.js";
import { askToUndo, leave, menu } from "./menu.js";
import { drawBar, fitTheBar } from "./moves.js";
import { drawWaitingRoom } from "./people.js";
import { drawPieces, listenForTaps } from "./pieces.js";
import { openReader } from "./reader.js";
import { rematchNote } from "./rematch.js";
import { change, changeForThisQuestion, openSheet, play, refuse, seat } from "./seat.js";
import { drawSheet } from "./sheets.js";
import { guardMoves, steadily, whenFingerIsUp } from "./steady.js";
import { narrate } from "./story.js";
import { openTrade } from "./trade.js";
import { list, say } from "./words.js";

let receivedAt = 0;

export function showTable(token) {
  const onScreen = (...news) => whenFingerIsUp(() => showScreen(...news));
  Object.assign(seat, { token, redraw, draft: recall("sessionStorage", `draft ${token}`) ?? {} });
  seat.line = connect(token, { onScreen, onStatus });
  guardMoves();
  listenForTaps();
  allowSound();
  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (width) seat.line.resize(Math.floor(width), Math.floor(height));
  }).observe($("#picture"));
  setInterval(drawClock, 250);

  $("#logo").onclick = () => openDialog(leave);
  $("#open-menu").onclick = () => openDialog(menu);
  $("#open-rules").onclick = () => showRules(seat.screen.spectators);
  $("#open-trade").onclick = () => openTrade();
  $("#open-sales").onclick = () => openSheet("sales");
  $("#undo").onclick = () => (seat.screen.undo ? askToUndo() : refuse(say("nothingToUndo")));
  $("#ask-hint").onclick = askForHint;
  $("#story").onclick = () => change({ wholeStory: !seat.draft.wholeStory });
  const uncover = () => openSheet(null, { wholeStory: false });
  closeOnBack(() => $$("#sheet, #about").some(({ hidden }) => !hidden) || getComputedStyle($("#story")).position === "absolute", uncover);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || $("#table").hidden || $("dialog[open]")) return;
    const tapped = $("#picture [aria-pressed=true]");
    uncover();
    tapped?.focus();
  });
}

function askForHint() {
  if (!seat.screen.asked) return refuse(say("hintWhenAsked"));
  changeForThisQuestion("tapped", { hint: true });
  if (!seat.screen.hint && !seat.whenGranted) play({ request: "hint" });
}

function onStatus(word, forGood) {
  $("#connection").textContent = word ? say(word) : "";
  if (!forGood) return;
  $("#table").hidden = $("#waiting").hidden = true;
  for (const dialog of $$("dialog")) dialog.close();
  showDeadEnd(say(word));
}

function showScreen(screen, answersMe) {
  const { number, over, answer, narration = [], afresh } = screen, before = seat.screen;
  // On a shared screen, what one person has half done must not become the next one's.
  if (seat.draft.number !== number || seat.draft.seat !== screen.seat) {
    seat.draft = { number, seat: screen.seat, allDetails: seat.draft.allDetails };
  }
  if (over && !before?.over) seat.draft.sheet = "result";
  [seat.screen, receivedAt] = [screen, performance.now()];
  if (afresh) $("#narration").replaceChildren();
  narrate($("#narration"), narration);
  const { whenGranted } = seat, notices = afresh ? [] : narration.filter(({ notice }) => ["timeout", "freed"].includes(notice));
  if (answersMe) seat.whenGranted = null;
  if (answersMe && !answer.refusal) whenGranted();
  redraw(answersMe && !over ? "answer" : "news");
  if (answersMe && answer.refusal) refuse(answer.refusal, answer.field);
  else if (notices.length && !$("#dialog").open) refuse(notices.at(-1).text);
  callPlayer(screen);
  if (number !== before?.number || over !== before.over) noteVisit(screen);
}

// A player who was away when the last game ended is shown how it did.
function noteVisit({ spectators, number, over, finished }) {
  const { unfinished } = knownLink(seat.token) ?? {};
  if (unfinished < number && finished.includes(unfinished)) openReader(unfinished);
  rememberLink(seat.token, { spectators, unfinished: over ? undefined : number });
}

function redraw(cause = "tap") {
  const { screen } = seat, waiting = screen.stage === "waiting";
  steadily(() => {
    [$("#lobby").hidden, $("#waiting").hidden, $("#table").hidden] = [!waiting, !waiting, waiting];
    if (waiting) drawWaitingRoom();
    else drawTable();
    drawDialog();
  }, cause);
  keepHistory();
  remember("sessionStorage", `draft ${seat.token}`, seat.draft);
}

function drawTable() {
  const { screen, draft } = seat;
  const states = {
    asked: screen.asked || screen.dice, over: screen.over, watching: !screen.resign, shared: screen.shared, [screen.game]: true,
    "with-hand": screen.hand, "with-dice": screen.realDice && screen.shared && !screen.over,
    "whole-story": draft.wholeStory, "all-details": draft.allDetails,
  };
  $("#table").className = Object.keys(states).filter((name) => states[name]).join(" ");
  drawQuestion();
  drawClock();
  drawSheet();
  drawBar();
  drawPieces();
}

function drawQuestion() {
  const { asked, question, choices, seats, clock, over, need, shared, you, dice } = seat.screen;
  const name = (one) => (one === me() ? say("youAsObject") : one.name);
  const named = (word, fits) => seats.some(fits) && say(word, { names: list(seats.filter(fits).map(name)) });
  const absent = (one) => !one.bot && !one.here && !one.away && !one.out && !over && !shared;
  // The reasons for the moves in a list are in that list.
  const greyed = choices.filter(({ why, sale, taps }) => why && !sale && (fitTheBar() || !taps.length));
  const notes = [
    ...(need ? [need.text] : greyed.map(({ why }) => why)),
    clock?.paused ? named("clockWaits", absent) : named("notHere", (one) => absent(one) && one.asked && !asked),
    named("botPlaysFor", (one) => one.away && !one.out && !over),
    rematchNote(),
  ];
  const texts = {
    "#whose-move": asked && !shared ? `${say("yourMove")}.` : "",
    "#question": shared && you && !over ? `${you}: ${dice ? say("whatDice") : question}` : question,
    "#notes": notes.filter(Boolean).join(" "),
  };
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
