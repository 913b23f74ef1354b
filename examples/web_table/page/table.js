// Draws each screen that the server sends. It knows no rule of either game.
import { connect } from "./connection.js";
import { $, fill, make, stepper, toggle } from "./elements.js";
import { say } from "./words.js";

let play, latest;

export function showTable(token) {
  play = connect(token, { onScreen, onAnswer, onStatus });
  $("#open-trade").onclick = () => openDialog($("#trade"));
  $("#open-sales").onclick = () => openDialog($("#selling"));
  $("#partner").onchange = () => showTrade(latest.trade);
  $("#offer").onsubmit = sendOffer;
  $("#offer").onclick = () => ($("#offer .refusal").textContent = "");
  for (const button of document.querySelectorAll(".close")) {
    button.onclick = () => button.closest("dialog").close();
  }
}

function onStatus(word) {
  $("#connection").textContent = word ? say(word) : "";
  if (word === "noSuchSeat") {
    $("#table").hidden = true;
    $("#connection").append($("#again"));
  }
}

function onAnswer(refusal) {
  ($("dialog[open] .refusal") ?? $("#refusal")).textContent = refusal;
}

function onScreen(screen, isFirst) {
  const hadFocus = $("#controls").contains(document.activeElement);
  latest = screen;
  document.title = screen.asked ? `● ${say("yourMove")} · Monopol` : "Monopol";
  $("#table").hidden = false;
  $("#table").className = screen.game;
  $("#you").textContent = screen.you;
  // The only markup from the server: the library escapes every name in it.
  $("#picture").innerHTML = screen.pictures.join("");
  $("#controls").className = screen.asked ? "asked" : screen.over ? "over" : "";
  fill($("#question"), screen.question, (text) => [text]);
  showPicker(screen);
  fill($("#moves"), screen.moves, moveButtons);
  fill($("#sales"), screen.sales, moveButtons);
  [$("#open-trade").disabled, $("#open-sales").disabled] = [!screen.trade, !screen.sales.length];
  if (screen.trade) showTrade(screen.trade);
  else $("#trade").close();
  if (!screen.sales.length) $("#selling").close();
  narrate(screen.narration, isFirst);
  // Keep the keyboard's place when the button that had it is gone.
  if (hadFocus && document.activeElement === document.body) $("#question").focus({ preventScroll: true });
}

function narrate(lines, fromStart) {
  const log = $("#narration");
  if (fromStart) log.replaceChildren();
  log.append(...lines.map((line) => make("li", { className: line.heading ? "heading" : "" }, line.text)));
}

function moveButton(label, command, quiet = false) {
  const button = make("button", { value: command, className: quiet ? "quiet" : "" }, label);
  // The second half of a double click would land on the next question's button.
  button.onclick = (event) => event.detail === 2 || play(button.value);
  return button;
}

const moveButtons = (moves) => moves.map((move) => moveButton(move.label, move.command, move.quiet));

// While an offer pauses the game the picker is only hidden, and what was picked is kept.
function showPicker({ money, raise, prompt }) {
  $("#picker").hidden = !money && !raise;
  if (money) fill($("#picker"), [money, prompt], () => cardPicker(money));
  if (raise) fill($("#picker"), [raise, prompt], () => coinPicker(raise));
}

function cardPicker(values) {
  const confirm = moveButton();
  const cards = values.map((value) => toggle(value, `money money-${value}`, update));
  function update() {
    const picked = values.filter((_, index) => cards[index].count);
    const total = picked.reduce((sum, value) => sum + value, 0);
    confirm.textContent = total ? `${say("bid")} ${total}` : say("bidNothing");
    confirm.className = total ? "" : "quiet";
    confirm.value = `bid ${picked.join(" ") || "nothing"}`;
  }
  update();
  return [make("div", { className: "hand" }, ...cards), confirm];
}

function coinPicker({ least, most }) {
  const confirm = moveButton();
  const update = (coins) => ([confirm.textContent, confirm.value] = [`${say("bid")} ${coins}`, `bid ${coins}`]);
  return [stepper(say("coins"), least, most, update), confirm];
}

function openDialog(dialog) {
  dialog.querySelector(".refusal").textContent = "";
  for (const side of [$("#give"), $("#take")]) side.drawn = null;
  if (latest.trade) showTrade(latest.trade);
  dialog.showModal();
}

function showTrade({ goods, partners }) {
  const partner = partners.find(({ seat }) => String(seat) === $("#partner").value) ?? partners[0];
  const choices = partners.map(({ name, seat }) => [name, seat]);
  fill($("#partner"), choices, () => choices.map((choice) => new Option(...choice)));
  $("#partner").value = partner.seat;
  fill($("#give"), goods, goodsPickers);
  fill($("#take"), partner, () => goodsPickers(partner.goods));
}

function goodsPickers(goods) {
  if (!goods.length) return [say("nothing")];
  return goods.map(({ word, label = say(word), most }) => {
    const picker = most ? stepper(label, 0, most) : toggle(label, "chip");
    picker.dataset.goods = word;
    return picker;
  });
}

function sendOffer(event) {
  event.preventDefault();
  const item = (it) => (it.matches(".stepper") ? `${it.count} ${it.dataset.goods}` : it.dataset.goods);
  const words = (side) => [...$(side).children].filter((it) => it.count).map(item).join(", ") || "nothing";
  play(`trade ${words("#give")} for ${words("#take")} with #${$("#partner").value}`);
}
