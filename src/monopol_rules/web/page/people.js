// Who is at the table: the waiting room, the invitation, and what can be done about each seat.
import { askFirst, openDialog, showRules } from "./dialogs.js";
import { $, button, linkRow, make, markup, patch } from "./elements.js";
import { moveButton, requestButton, seat, wish } from "./seat.js";
import { list, say } from "./words.js";

export function drawWaitingRoom() {
  const { title, host, seats, rules, spectators } = seat.screen, free = seats.filter((one) => one.free).length;
  const start = () => wish({ request: "start" });
  const ask = () => askFirst({ label: say("start"), text: say("botsTakeSeats", { count: free }), run: start, holds: () => seat.screen.seats.filter((one) => one.free).length === free });
  patch($("#waiting"),
    make("h1", {}, title),
    make("p", { "aria-live": "polite" },
      make("b", {}, say("atTheTable", { names: list(seats.filter((one) => !one.free).map(({ name }) => name)) })), " ",
      host ? say(free ? "showInvitation" : "allSeated") : say("hostStarts", { name: seats.find((one) => one.host)?.name ?? "" })),
    make("div", {}, invitation()),
    people(),
    make("p", {}, rules.text),
    make("div", { class: "row" },
      button(say("rules"), () => showRules(spectators)),
      host && moveButton({ label: say(free ? "startWithBots" : "start"), key: `start ${free}` }, { main: true, onclick: free ? ask : start })));
}

export function invitation() {
  const { url, qr, warning } = seat.screen.invitation ?? {};
  return url && make("div", { class: "invitation" },
    warning && make("p", { class: "warning" }, warning),
    make("div", { class: "qr", role: "img", "aria-label": say("qrCode") }, markup(qr)),
    make("ul", { class: "links" }, linkRow(say("invitation"), url)));
}

export const invitationDialog = () => seat.screen.invitation && [say("invitation"), make("p", {}, say("seatIsFree")), invitation()];

export const people = () => make("ul", { class: "people" }, seat.screen.seats.map(person));

function person(one, number) {
  const { screen } = seat, waiting = screen.stage === "waiting", mine = number === screen.seat;
  const status = one.free ? "isFree" : one.out ? "isOut" : one.bot ? "isBot" : one.away ? "isAway" : one.here ? "isHere" : "isNotHere";
  const canFree = !screen.shared && !one.free && !one.bot && (screen.host ? !mine : waiting && mine);
  return make("li", {},
    make("b", {}, one.name || say("seat", { number: number + 1 })),
    make("span", {}, [mine && !screen.shared && say("isYou"), one.host && !screen.shared && say("isHost"), say(status)].filter(Boolean).join(" · ")),
    canFree && button(say(mine ? "giveUpSeat" : "freeSeat"), () => askToFree(number), { "aria-label": mine ? null : say("freeSeatOf", one) }),
    !waiting && canGetStandIn(one) && standInButton(number),
    canActFor(number) && actForButton(number));
}

function askToFree(number) {
  const one = seat.screen.seats[number], mine = number === seat.screen.seat;
  const invite = () => seat.screen.stage !== "waiting" && openDialog(invitationDialog);
  askFirst({
    label: mine ? say("giveUpSeatNow") : say("freeSeatOf", one), text: say(mine ? "giveUpAbout" : "freeAbout", one),
    run: () => wish({ request: "free", seat: number }, invite), holds: () => seat.screen.seats[number].name === one.name,
  });
}

export function canGetStandIn(one) {
  const { screen } = seat;
  return screen.seat !== null && !screen.over && !screen.shared && !(one.bot || one.here || one.away || one.out);
}

export const standInButton = (number) => requestButton(say("standInFor", seat.screen.seats[number]), { request: "stand_in", seat: number });

export function canActFor(number) {
  const { shared, over, seats } = seat.screen;
  return shared && !over && number !== seat.screen.seat && !seats[number].bot && !seats[number].out;
}

// On a shared screen, anyone may sell or trade out of turn.
export function actForButton(number, label = say("actFor", seat.screen.seats[number])) {
  return button(label, () => {
    $("#dialog").close();
    Object.assign(seat.draft, { tapped: null, sheet: null, trade: null });
    seat.line.actFor(number);
  });
}
