// Playing again on the same links, perhaps with other house rules.
import { askFirst, closeDialog, openDialog } from "./dialogs.js";
import { $, make } from "./elements.js";
import { houseRules } from "./house_rules.js";
import { request } from "./requests.js";
import { moveButton, refuse, seat, wish } from "./seat.js";
import { list, say } from "./words.js";

const wantsOne = () => seat.screen.seats[seat.screen.seat]?.rematch;

export function rematchNote() {
  const { rematch, rules } = seat.screen;
  if (!rematch?.proposal) return null;
  return [
    rematch.by === seat.screen.you ? say("youWantRematch") : say("wantsRematch", { name: rematch.by }),
    rematch.rules.text !== rules.text && say("newRules", { rules: rematch.rules.text }),
    rematch.awaited.length > 0 && say("waitingFor", { names: list(rematch.awaited.map((name) => (name === seat.screen.you ? say("youAsObject") : name))) }),
  ].filter(Boolean).join(" ");
}

export async function openRematch() {
  const games = await request("games"), { game, number } = seat.screen;
  if (games.error) return refuse(games.error);
  const { options } = games.find((one) => one.game === game);
  let edited = null; // Until the player changes something, the form follows the proposal.
  openDialog(() => {
    const { rematch } = seat.screen;
    if (!rematch || seat.screen.number !== number) return null;
    const values = edited ?? structuredClone(rematch.rules.values), { proposal, awaited } = rematch;
    const changed = () => ((edited = values), seat.redraw());
    const agree = () => wish({ request: "rematch", ...(edited ? { rules: edited } : { proposal }) }, () => (edited = null));
    const label = say(edited ? "rematchWithRules" : proposal ? "agree" : "rematch");
    return [
      say("rematch"),
      make("p", { "aria-live": "polite" }, rematchNote() ?? rematch.rules.text),
      houseRules(options, values, changed, { open: $("#dialog details")?.open && "" }),
      make("footer", { class: "row wrap" },
        proposal > 0 && moveButton({ label: say("noRematch"), key: "no rematch" }, { onclick: () => wish({ request: "no_rematch" }, closeDialog) }),
        (edited || !wantsOne()) && moveButton({ label, key: `rematch ${edited ? "edited" : proposal}` }, { main: true, onclick: agree }),
        !edited && wantsOne() && awaited.length > 0 && moveButton({ label: say("startWithoutDots"), key: "without" }, { onclick: askToStartWithout })),
    ];
  });
}

function askToStartWithout() {
  const { number, rematch: { awaited, proposal } } = seat.screen, names = list(awaited);
  askFirst({
    label: say("startWithout", { names }), text: say("botsStandIn", { names }), run: () => wish({ request: "rematch_now" }),
    holds: () => seat.screen.number === number && seat.screen.rematch?.proposal === proposal,
  });
}
