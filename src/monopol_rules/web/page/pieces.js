// The picture and the hand. A tap explains a piece, and a piece and then its target make a move.
import { header } from "./dialogs.js";
import { $, $$, button, make, markup, patch } from "./elements.js";
import { diceRows } from "./moves.js";
import { actForButton, canActFor } from "./people.js";
import { changeForThisQuestion, choose, forThisQuestion, keyOf, moveButton, seat } from "./seat.js";
import { openTrade } from "./trade.js";
import { say } from "./words.js";

const tapped = () => forThisQuestion("tapped").path ?? [];
const select = (path, pile) => changeForThisQuestion("tapped", { path, pile });
const begins = (taps, path) => path.every((piece, index) => taps[index] === piece);
const choicesFrom = (path) => seat.screen.choices.filter(({ taps }) => taps.some((way) => begins(way, path)));
const endsAt = (path) => ({ taps }) => taps.some((way) => way.length === path.length && begins(way, path));
const leadsOn = (path) => choicesFrom(path).some(({ why }) => !why);

// The move that a target makes at once. A first tap never makes one, as it may only ask what a piece is.
function moveAt(path) {
  const [only, ...others] = choicesFrom(path);
  return path.length > 1 && only && !others.length && !only.why && endsAt(path)(only) ? only : null;
}

// A lot or a set that is picked, and then a player, begins an offer.
function dealAt([piece, target]) {
  const { form } = seat.screen;
  if (!form || form.terms) return null;
  const own = form.goods.find((good) => good.piece === piece);
  for (const { seat: partner, name, goods } of form.partners) {
    const theirs = goods.find((good) => good.piece === piece);
    if (own && target === `seat-${partner}`) return { name, partner, give: own.word };
    if (!target && (theirs || piece === `seat-${partner}`)) return { name, partner, take: theirs?.word };
  }
  return own && !target ? { give: own.word } : null;
}

function tap(piece, pile) {
  const path = [...tapped(), piece], deal = path.length === 2 && dealAt(path);
  if (moveAt(path)) choose(moveAt(path), () => (seat.draft.tapped = null));
  else if (deal) openTrade(deal);
  else if (path.length > 1 && leadsOn(path)) select(path, forThisQuestion("tapped").pile);
  else select(tapped().at(-1) === piece ? [] : [piece], pile);
}

export function listenForTaps() {
  $("#picture").onclick = ({ target }) => {
    const piece = target.closest("[data-piece]");
    if (piece) tap(piece.dataset.piece);
    else select([]);
  };
  $("#picture").onkeydown = (event) => {
    const pieces = $$("#picture [data-piece]"), here = pieces.indexOf(event.target);
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (step) pieces.at((here + step) % pieces.length).focus();
    else if ([" ", "Enter"].includes(event.key) && !event.repeat) {
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      if (!$("#about").hidden) $("#about").focus();
    } else return;
    event.preventDefault();
  };
}

export function drawPieces() {
  drawPicture();
  const { hand, realDice, hint } = seat.screen;
  patch($("#hand"), realDice ? diceRows() : hand?.length ? hand.map(card) : make("p", {}, say("noCards")));
  $("#hand").setAttribute("aria-label", say(realDice ? "dice" : "yourHand"));
  if (hint && forThisQuestion("tapped").hint) drawHint(hint);
  else drawAbout();
}

function drawPicture() {
  if (!seat.screen.picture) return;
  const picture = markup(seat.screen.picture), path = tapped();
  picture.setAttribute("role", "group");
  picture.setAttribute("aria-label", picture.querySelector("title").textContent);
  for (const unwanted of picture.querySelectorAll("title")) unwanted.remove(); // It would be a tooltip.
  picture.removeAttribute("style");
  picture.querySelectorAll("[data-piece]").forEach((element, index) => {
    const { piece, name } = element.dataset, next = [...path, piece];
    const isTarget = path.length ? leadsOn(next) || dealAt(next.length === 2 ? next : []) : choicesFrom(next).some(({ why, sale }) => !why && !sale);
    const attributes = { role: "button", "aria-label": name, tabindex: index ? -1 : 0, "aria-pressed": path.includes(piece) };
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    element.classList.toggle("target", Boolean(isTarget));
    if (moveAt(next)) element.dataset.move = keyOf(moveAt(next));
  });
  patch($("#picture"), picture);
}

function card({ piece, name, money, count, sealed }, pile) {
  const { picked = {} } = forThisQuestion("bid"), inBid = sealed || (picked[pile] ?? 0);
  const pickable = money && seat.screen.picker?.cards;
  const pick = () => changeForThisQuestion("bid", { picked: { ...picked, [pile]: (inBid + 1) % (count + 1) } });
  const isTapped = tapped()[0] === piece && forThisQuestion("tapped").pile === pile;
  const badge = count > 1 && (inBid ? `${inBid}/${count}` : `×${count}`);
  return button([make("b", {}, money || name), badge && make("small", {}, badge)], pickable ? pick : () => tap(piece, pile), {
    class: `card ${piece}${money ? " money" : ""}${leadsOn([piece]) ? " playable" : ""}`,
    "aria-label": [name, badge].filter(Boolean).join(" "),
    "aria-pressed": String(inBid > 0 || isTapped),
  });
}

function drawHint({ ready, label, reason, action }) {
  $("#about").hidden = false;
  patch($("#about"),
    header(say("hint"), () => select([])),
    make("p", {}, ready ? reason : say("thinking")),
    make("div", { class: "row" }, action && moveButton({ label, action }, { main: true, onclick: () => choose({ action }, () => (seat.draft.tapped = null)) })));
}

function drawAbout() {
  const path = tapped(), [first] = path;
  const drawn = $$("#picture [data-piece]").find(({ dataset }) => dataset.piece === path.at(-1))?.dataset;
  const inHand = seat.screen.hand?.find(({ piece }) => piece === first);
  const { name, about, explain } = inHand ?? drawn ?? {};
  $("#about").hidden = !name;
  if (!name) return patch($("#about"));
  const onward = choicesFrom(path).filter((choice) => !endsAt(path)(choice)), deal = path.length === 1 && dealAt(path);
  const here = choicesFrom(path).filter((choice) => path.length > 1 || endsAt(path)(choice));
  const person = path.length === 1 && first.startsWith("seat-") ? Number(first.slice("seat-".length)) : null;
  const done = (choice) => () => choose(choice, () => (seat.draft.tapped = null));
  patch($("#about"),
    header(name, () => select([])),
    path.length === 1 && make("p", {}, about ?? explain),
    onward.length > 0 && !here.length && make("p", { class: "hint" }, say("tapTarget")),
    make("div", { class: "row" },
      here.map((choice) => moveButton(choice, { main: !choice.sale, explained: true, onclick: done(choice) })),
      deal && button(deal.name ? say("tradeWithName", deal) : say("tradeAway"), () => openTrade(deal)),
      person !== null && canActFor(person) && actForButton(person)));
}
