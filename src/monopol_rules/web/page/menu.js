// The table's menu, and the questions before leaving, resigning or taking a move back.
import { soundIsOn, switchSound } from "./attention.js";
import { askFirst, closeDialog, openDialog, showRules } from "./dialogs.js";
import { button, linkRow, linkTo, make } from "./elements.js";
import { invitationDialog, people } from "./people.js";
import { openReader } from "./reader.js";
import { change, moveButton, play, seat, wish } from "./seat.js";
import { otherLanguage, say, switchLanguage } from "./words.js";

const toggle = (word, on, flip) => button(say(word), flip, { "aria-pressed": String(Boolean(on)) });

export function menu() {
  const { screen, draft } = seat, plays = screen.you || screen.shared;
  return [
    screen.title,
    people(),
    make("div", { class: "row wrap" },
      screen.invitation && button(say("invitationDots"), () => openDialog(invitationDialog)),
      screen.finished.map((number) => button(say("readGame", { number }), () => (closeDialog(), openReader(number))))),
    make("ul", { class: "links" }, plays && linkRow(say("yourLink"), linkTo(seat.token)), linkRow(say("spectatorLink"), linkTo(screen.spectators))),
    make("div", { class: "row wrap" },
      button(say("rules"), () => showRules(screen.spectators)),
      button(otherLanguage, switchLanguage),
      toggle("allDetails", draft.allDetails, () => change({ allDetails: !draft.allDetails })),
      toggle("sound", soundIsOn(), () => (switchSound(), seat.redraw())),
      button(say("leaveDots"), () => openDialog(leave)),
      screen.resign && button(say("resignDots"), askToResign)),
  ];
}

export function leave() {
  const { seats, resign, shared } = seat.screen, me = seats[seat.screen.seat], plays = resign && !shared;
  const standIn = () => wish({ request: "stand_in", seat: seat.screen.seat }, closeDialog);
  return [
    say("leaveTitle"),
    make("p", {}, say(plays ? "leaveAbout" : "linkKeeps")),
    button(say("stay"), closeDialog, { class: null }),
    plays && !me.away && moveButton({ label: say("standInForMe"), key: "stand in" }, { onclick: standIn }),
    startLink(say("toStart")),
  ];
}

export const startLink = (label, main) => make("a", { href: `./${location.search}`, class: main ? "button" : "button quiet", "data-move": "leave" }, label);

function askToResign() {
  const { resign, shared, you } = seat.screen;
  askFirst({
    label: say("resign"), text: shared ? say("resignAboutName", { name: you }) : say("resignAbout"),
    run: () => play({ action: resign }), holds: () => seat.screen.resign?.player === resign.player,
  });
}

export function askToUndo() {
  const { undo, prompt } = seat.screen;
  askFirst({ label: say("undo"), text: say("takesBack", { move: undo }), run: () => play({ request: "undo" }), holds: () => seat.screen.prompt === prompt });
}
