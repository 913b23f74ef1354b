// What a friend sees who opens the invitation: type a name, and take a seat.
import { $, make, markField, patch, recall, remember } from "./elements.js";
import { rememberLink, summarized } from "./links.js";
import { request } from "./requests.js";
import { list, say } from "./words.js";

export async function showInvitation(invitation) {
  $("#lobby").hidden = false;
  const table = await request("invitation", { body: { invitation } });
  if (table.error) return showDeadEnd(table.error);
  const own = (await summarized(({ spectators, token }) => spectators === table.spectators && token !== spectators)).filter(({ summary }) => summary);
  const seats = table.seats.map((one, seat) => ({ ...one, seat })), free = seats.filter((one) => one.free);
  const seated = seats.filter((one) => !one.free && !one.bot).map(({ name }) => name);
  const quiet = own.length > 0 && "quiet";
  // A seat that was freed during the game has a hand and a name, so its player picks it.
  const takers = table.started
    ? free.map(({ name, seat }) => make("button", { value: seat, "data-name": name, class: quiet }, say("takeSeatOf", { name })))
    : free.length > 0 && [
      make("input", { name: "name", maxlength: 24, value: own.length ? "" : recall("localStorage", "name"), placeholder: say("yourName"), "aria-label": say("yourName"), autocomplete: "off" }),
      make("button", { class: quiet }, say("takeSeat")),
    ];
  patch($("#joining"),
    make("h1", {}, table.host ? say("invitedBy", { name: table.host, game: table.title }) : table.title),
    make("p", {}, seated.length > 0 && `${say("atTheTable", { names: list(seated) })} `, table.rules),
    own.map(({ token, summary }) => make("a", { href: `#${token}`, class: "button" }, say("backToSeat", { name: summary.you }))),
    takers,
    !free.length && !own.length && make("p", { class: "warning" }, say("noFreeSeat")),
    make("p", { class: "refusal", role: "alert" }),
    make("a", { href: `#${table.spectators}`, class: "button quiet" }, say("watch")));
  Object.assign($("#joining"), { hidden: false, onsubmit: (event) => takeSeat(event, invitation) });
}

let asking = false;
async function takeSeat(event, invitation) {
  event.preventDefault();
  if (asking) return;
  asking = true; // Until it fails, so that a double click takes one seat.
  const { value, dataset } = event.submitter ?? {};
  const who = value ? { name: dataset.name, seat: Number(value) } : { name: $("#joining input").value };
  const answer = await request("seats", { body: { invitation, ...who } });
  if (answer.error) {
    asking = false;
    return markField($("#joining"), answer);
  }
  remember("localStorage", "name", who.name);
  rememberLink(answer.token, { spectators: answer.spectators });
  location.replace(`#${answer.token}`);
}

export function showDeadEnd(text) {
  patch($("#connection"), text, make("a", { href: `./${location.search}`, class: "button" }, say("toStart")));
}
