// The sheets that lie over the picture. Each shows the figures that it changes, and closes when its job is done.
import { header } from "./dialogs.js";
import { $, button, make, patch } from "./elements.js";
import { listName, onTheTable, sales } from "./moves.js";
import { downloadLink, openReader, placings } from "./reader.js";
import { choose, findChoice, keyOf, moveButton, openSheet, seat } from "./seat.js";
import { holdings, tradeSheet } from "./trade.js";
import { say } from "./words.js";

export function drawSheet() {
  const sheets = { trade: tradeSheet, sales: salesSheet, answers: answersSheet, result: resultSheet };
  const { draft, screen } = seat, open = screen.over === (draft.sheet === "result");
  const { title, figures, body, foot, trial = null } = (open && sheets[draft.sheet]?.()) || {};
  if (!title) Object.assign(draft, { sheet: null, trade: null });
  seat.line.tryOut(trial);
  $("#sheet").hidden = !title;
  patch($("#sheet"), title && [
    header(title, () => openSheet(null), "sheet-title"),
    make("div", { id: "figures", "aria-live": "polite" }, figures),
    make("div", { class: "body" }, body),
    foot && make("footer", {}, foot),
  ]);
}

// The rows that a screen allows decide whether the sheet has more to do after the player's move.
const closeUnless = (choices) => () => choices().some(({ why }) => !why) || (seat.draft.sheet = null);

function salesSheet() {
  const { draft, screen: { need, offer, resign } } = seat;
  if (!resign || (draft.need && draft.need !== need?.key && !offer)) return null;
  draft.need ??= need?.key;
  return {
    title: say("sellToBank"),
    figures: [holdings(seat.screen.seat), need && make("p", { class: "warning" }, need.text)],
    body: rows(sales, "nothingToSell"),
  };
}

function answersSheet() {
  const { seats, seat: me } = seat.screen;
  if (!onTheTable().length) return null;
  // The pieces that a move is tapped on name the seats that it concerns.
  const concerns = (other) => onTheTable().some(({ taps }) => taps.flat().some((piece) => piece.match(/^(?:set|seat)-(\d+)/)?.[1] === String(other)));
  return { title: listName(), figures: [me, ...[...seats.keys()].filter((other) => other !== me && concerns(other))].map(holdings), body: rows(onTheTable) };
}

// While a list is open its rows keep their places: one that is gone is greyed, and a new one goes last.
function rows(choices, ifNone) {
  const { draft, screen } = seat, gone = say(screen.offer ? "offerPauses" : "notNow");
  draft.rows = [...draft.rows, ...choices().filter((choice) => !draft.rows.some((row) => keyOf(row) === keyOf(choice)))];
  if (!draft.rows.length) return make("p", {}, screen.offer ? gone : say(ifNone));
  return draft.rows.map((row) => moveButton(findChoice(row) ?? { ...row, why: gone }, { explained: true, onclick: () => choose(row, closeUnless(choices)) }));
}

function resultSheet() {
  const { number } = seat.screen;
  return {
    title: say("result"),
    body: [
      placings(seat.screen.placings),
      make("div", { class: "row wrap" },
        button(say("review"), () => openReader(number, "review")), button(say("steps"), () => openReader(number, "steps")), downloadLink(number)),
    ],
  };
}
