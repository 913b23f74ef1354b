// The bar with the main move, and the dice of a real table.
import { $, button, make, patch } from "./elements.js";
import { startLink } from "./menu.js";
import { actForButton, canGetStandIn, standInButton } from "./people.js";
import { openRematch } from "./rematch.js";
import { changeForThisQuestion, forThisQuestion, moveButton, openSheet, play, requestButton, seat } from "./seat.js";
import { openTrade } from "./trade.js";
import { say } from "./words.js";

// Sales, and moves that can also be made by tapping the table, would crowd the bar.
export const sales = () => seat.screen.choices.filter(({ sale }) => sale);
export const onTheTable = () => seat.screen.choices.filter(({ sale, taps }) => !sale && taps.length);
const plain = () => seat.screen.choices.filter(({ sale, taps }) => !sale && !taps.length);
export const fitTheBar = () => onTheTable().length + plain().length <= 2;

export const listName = () => say(plain().length ? `${seat.screen.game}Moves` : "choose");

export function drawBar() {
  const { form, hints, asked, shared, undo } = seat.screen;
  patch($("#moves"), betweenGames() ?? answers());
  $("#open-trade").classList.toggle("idle", !form);
  $("#open-sales").classList.toggle("idle", !sales().length);
  for (const [tool, shown, usable] of [["#ask-hint", hints && !seat.screen.over, asked], ["#undo", shared, undo]]) {
    $(tool).hidden = !shown;
    $(tool).classList.toggle("idle", !usable);
  }
}

function betweenGames() {
  const { seats, over, rematch } = seat.screen, me = seats[seat.screen.seat];
  if (over || me?.out || rematch) {
    return [
      over && moveButton({ label: say("result"), key: "result" }, { onclick: () => openSheet("result") }),
      startLink(say("again"), !rematch),
      rematch && moveButton({ label: say("rematchDots"), key: "rematch" }, { main: true, onclick: openRematch }),
    ];
  }
  return me?.away ? [requestButton(say("comeBack"), { request: "come_back" }, true)] : null;
}

// The usual move comes last, under the thumb. An offer comes unbidden, so there it is the refusal.
function answers() {
  const { asked, offer, picker, form, dice, need } = seat.screen;
  if (dice) return [diceButton()];
  if (picker) return picker.cards ? cardBid(picker) : coinBid(picker);
  if (offer && asked) {
    const [accept, reject] = plain(), countering = seat.draft.sheet === "trade" && seat.draft.trade.counter;
    return [
      moveButton({ ...accept, why: countering ? say("closeCounterFirst") : accept.why }, { main: true }),
      form && button(say("counter"), () => openTrade()), moveButton(reject),
    ];
  }
  const choices = [...(fitTheBar() ? onTheTable() : []), ...plain().reverse()];
  const open = choices.filter(({ why }) => !why), mustSell = need && open.every(({ warning }) => warning);
  // A move that asks first is never the main one.
  const main = open.findLast(({ warning }) => !warning);
  const buttons = [
    !fitTheBar() && button(listName(), () => openSheet("answers"), { class: onTheTable().every(({ why }) => why) ? "quiet idle" : main && "quiet" }),
    choices.map((choice) => moveButton(choice, { main: choice === main })),
    mustSell && button(say("sell"), () => openSheet("sales"), { class: null }),
  ].flat();
  return buttons.some(Boolean) ? buttons : whileWaiting();
}

function whileWaiting() {
  const { seats, clock, shared } = seat.screen;
  const next = seats.findIndex((one) => one.asked && !one.bot);
  if (shared) return next >= 0 && actForButton(next, say("backTo", seats[next]));
  const awaited = seats.findIndex((one) => canGetStandIn(one) && (one.asked || clock?.paused));
  return awaited >= 0 && standInButton(awaited);
}

const pickButton = (label, pick, why) => moveButton({ label, key: `bid ${pick}`, why }, { main: true, onclick: () => play({ pick }) });

function cardBid({ adds }) {
  const { picked = {} } = forThisQuestion("bid");
  const values = seat.screen.hand.flatMap(({ money }, pile) => Array(picked[pile] ?? 0).fill(money));
  const amount = values.reduce((sum, value) => sum + value, 0);
  return [moveButton(plain()[0]), pickButton(say(!amount ? "tapCards" : adds ? "add" : "bid", { amount }), values, !amount && say("tapCardsFirst"))];
}

function coinBid({ least, most }) {
  const { coins = least } = forThisQuestion("bid");
  const step = (sign, word, to) => button(sign, () => changeForThisQuestion("bid", { coins: Math.max(least, Math.min(most, to)) }),
    { class: "quiet step", "aria-label": say(word), "aria-disabled": String(to < least || (to > most && to > coins)) });
  return [
    moveButton(plain()[0]), step("−", "fewer", coins - 1), step("+", "more", coins + 1),
    pickButton(say("bid", { amount: coins }), coins, coins > most && say("atMost", { most })),
  ];
}

const pickedDice = () => (seat.screen.dice && forThisQuestion("dice").faces) || [null, null];

function diceButton() {
  const dice = pickedDice(), [first, second] = dice, why = !(first && second) && say("tapDiceFirst");
  const label = why ? say("tapDice") : say("diceShow", { first, second });
  return moveButton({ label, key: `dice ${dice}`, why }, { main: true, onclick: () => play({ dice }, () => (seat.draft.dice = null)) });
}

export const diceRows = () => ["firstDie", "secondDie"].map((word, die) =>
  make("div", { class: "die", role: "group", "aria-label": say(word) }, [1, 2, 3, 4, 5, 6].map((face) =>
    button(face, () => changeForThisQuestion("dice", { faces: Object.assign(pickedDice(), { [die]: face }) }),
      { class: "chip", "aria-pressed": String(pickedDice()[die] === face), disabled: !seat.screen.dice && "" }))));
