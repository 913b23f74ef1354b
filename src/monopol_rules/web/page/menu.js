// The dialogs: the rulebook, the table's menu, and the questions before leaving or resigning.
import { $, button, linkRow, make, patch } from "./elements.js";
import { canGetStandIn, standInButton } from "./moves.js";
import { change, moveButton, play, seat, wish } from "./seat.js";
import { lang, say, switchLanguage } from "./words.js";

// `name` is a game's, or a link's token.
export async function showRules(name) {
  const page = $("#rulebook article");
  $("#rulebook").showModal();
  try {
    const response = await fetch(`rules/${encodeURIComponent(name)}?lang=${lang}`);
    if (!response.ok) throw new Error(response.statusText);
    page.innerHTML = await response.text(); // The library's own text, with nothing typed by a player.
  } catch {
    page.textContent = say("noAnswer");
  }
}

let shown;
const close = () => $("#menu").close();

export function openMenu(which) {
  shown = which;
  if (!$("#menu").open) $("#menu").showModal();
  seat.redraw();
  $("#menu header button").focus();
}

export function drawMenu() {
  if (!$("#menu").open) return patch($("#menu"));
  const [title, ...body] = { menu, leave, resign }[shown]();
  patch($("#menu"), make("header", {}, make("h2", {}, title), button("✕", close, { "aria-label": say("close") })), ...body);
}

function menu() {
  const { screen, draft } = seat;
  return [
    screen.you ?? say("spectator"),
    make("ul", { id: "people" }, screen.seats.map(person)),
    make("ul", { class: "links" }, screen.you && linkRow(say("yourLink"), seat.token), linkRow(say("spectatorLink"), screen.spectators)),
    make("div", { class: "row" },
      button(say("otherLanguage"), switchLanguage),
      button(say("allDetails"), () => change({ allDetails: !draft.allDetails }), { "aria-pressed": String(Boolean(draft.allDetails)) })),
    make("div", { class: "row" },
      button(say("leaveDots"), () => openMenu("leave")),
      screen.resign && button(say("resignDots"), () => openMenu("resign"))),
  ];
}

function person(one, number) {
  const status = one.out ? "isOut" : one.bot ? "isBot" : one.away ? "isAway" : one.here ? "isHere" : "isNotHere";
  return make("li", {}, make("b", {}, one.name), make("span", {}, say(status)), canGetStandIn(one) && standInButton(number));
}

function leave() {
  const { seats, resign } = seat.screen, me = seats[seat.screen.seat];
  const standIn = () => wish({ request: "stand_in", seat: seat.screen.seat }, close);
  return [
    say("leaveTitle"),
    make("p", {}, say(resign ? "leaveAbout" : "linkKeeps")),
    button(say("stay"), close, { class: null }),
    resign && !me.away && moveButton({ label: say("standInForMe"), command: "stand in" }, { onclick: standIn }),
    make("a", { href: `./${location.search}`, class: "button quiet" }, say("toStart")),
  ];
}

function resign() {
  const command = seat.screen.resign;
  return [
    say("resignTitle"),
    make("p", {}, say("resignAbout")),
    make("div", { class: "row" },
      command && moveButton({ label: say("resign"), command }, { onclick: () => (close(), play(command)) }),
      button(say("playOn"), close, { class: null })),
  ];
}
