// The bar with the main move, and the sheets that list the others.
import { $, button, make, patch } from "./elements.js";
import { changeForThisQuestion, forThisQuestion, moveButton, openSheet, requestButton, seat } from "./seat.js";
import { openTrade, tradeSheet } from "./trade.js";
import { say } from "./words.js";

// Sales, and moves that can also be made by tapping the table, would crowd the bar.
const sales = () => seat.screen.choices.filter(({ sale }) => sale);
const onTheTable = () => seat.screen.choices.filter(({ sale, taps }) => !sale && taps.length);
const plain = () => seat.screen.choices.filter(({ sale, taps }) => !sale && !taps.length);

const listName = () => say(plain().length ? `${seat.screen.game}Moves` : "choose");

export function drawBar() {
  patch($("#moves"), betweenGames() ?? answers());
  $("#open-trade").classList.toggle("idle", !seat.screen.form);
  $("#open-sales").classList.toggle("idle", !sales().length);
}

function betweenGames() {
  const { seats, over, rematch } = seat.screen, me = seats[seat.screen.seat];
  if (over || me?.out) {
    return [
      make("a", { href: `./${location.search}`, class: rematch ? "button quiet" : "button" }, say("again")),
      rematch && requestButton(say("rematch"), { request: "rematch" }, !me.rematch),
    ];
  }
  return me?.away ? [requestButton(say("comeBack"), { request: "come_back" }, true)] : null;
}

// The usual move comes last, under the thumb. An offer comes unbidden, so there it is the refusal.
function answers() {
  const { asked, offer, picker, form } = seat.screen;
  if (picker) return picker.cards ? cardBid(picker) : coinBid(picker);
  if (offer && asked) {
    const [accept, reject] = plain();
    return [moveButton(accept, { main: true }), form && button(say("counter"), () => openTrade()), moveButton(reject)];
  }
  const fit = onTheTable().length + plain().length <= 2;
  const choices = [...(fit ? onTheTable() : []), ...plain().reverse()];
  const inDebt = sales().some((sale) => sale.default);
  const main = inDebt ? null : choices.findLast(({ why }) => !why);
  const buttons = [
    !fit && button(listName(), () => openSheet("answers"), { class: onTheTable().every(({ why }) => why) ? "quiet idle" : main && "quiet" }),
    choices.map((choice) => moveButton(choice, { main: choice === main })),
    inDebt && button(say("sell"), () => openSheet("sales"), { class: null }),
  ].flat();
  return buttons.some(Boolean) ? buttons : standIns();
}

function standIns() {
  const { seats, clock } = seat.screen;
  const awaited = seats.findIndex((one) => canGetStandIn(one) && (one.asked || clock?.paused));
  return awaited >= 0 && standInButton(awaited);
}

export const canGetStandIn = (one) => seat.screen.seat !== null && !seat.screen.over && !(one.bot || one.here || one.away || one.out);
export const standInButton = (number) =>
  requestButton(say("standInFor", seat.screen.seats[number].name), { request: "stand_in", seat: number });

function cardBid({ adds }) {
  const { picked = {} } = forThisQuestion("bid");
  const values = seat.screen.hand.flatMap(({ money }, pile) => Array(picked[pile] ?? 0).fill(money));
  const total = values.reduce((sum, value) => sum + value, 0);
  const bid = total
    ? { label: say(adds ? "add" : "bid", total), command: `bid ${values.join(" ")}` }
    : { label: say("tapCards"), command: "bid", why: say("tapCardsFirst") };
  return [moveButton(plain()[0]), moveButton(bid, { main: true })];
}

function coinBid({ least, most }) {
  const { coins = least } = forThisQuestion("bid");
  const why = coins > most && say("atMost", most);
  const step = (sign, word, to) => button(sign, () => changeForThisQuestion("bid", { coins: Math.max(least, Math.min(most, to)) }),
    { class: "quiet step", "aria-label": say(word), "aria-disabled": String(to < least || (to > most && to > coins)) });
  return [
    moveButton(plain()[0]), step("−", "fewer", coins - 1), step("+", "more", coins + 1),
    moveButton({ label: say("bid", coins), command: `bid ${coins}`, why }, { main: true }),
  ];
}

export function drawSheet() {
  const { draft } = seat;
  if (draft.sheet === "answers" && !onTheTable().length) draft.sheet = null;
  const sheets = {
    trade: tradeSheet,
    sales: () => listSheet(say("sellToBank"), sales()),
    answers: () => listSheet(listName(), onTheTable()),
  };
  const { title, body, foot } = sheets[draft.sheet]?.() ?? {};
  $("#sheet").hidden = !title;
  patch($("#sheet"), title && [
    make("header", {}, make("h2", { id: "sheet-title" }, title), button("✕", () => openSheet(null), { "aria-label": say("close") })),
    make("div", { class: "body" }, body),
    foot && make("footer", {}, foot),
  ]);
}

// While a list is open its rows keep their places: one that is gone is greyed, and a new one goes last.
function listSheet(title, choices) {
  const { draft } = seat;
  const find = (among, { command }) => among.find((one) => one.command === command);
  draft.rows = [...draft.rows, ...choices.filter((choice) => !find(draft.rows, choice))];
  const gone = say(seat.screen.offer ? "offerPauses" : "notNow");
  const rows = draft.rows.map((row) => moveButton(find(choices, row) ?? { ...row, why: gone }, { explained: true }));
  return { title, body: rows.length ? rows : make("p", {}, seat.screen.offer ? gone : say("nothingToSell")) };
}
