// Opening a table, and handing out its links.
import { $, linkRow, make, patch, recall, remember, stepper } from "./elements.js";
import { asTyped, changedCount, optionField } from "./house_rules.js";
import { showRules } from "./menu.js";
import { lang, list, say } from "./words.js";

const BOTS = ["random", "heuristic", "search"];
const CLOCKS = [0, 15, 30, 60, 120, 300];
const LINKS_KEPT = 8;
const FACES = { deck_board: ["7♠", "7♥", "8♠"], bid: ["5", "+2", "3"] };

// What is filled in outlasts a reload, and so a change of language.
const form = recall("sessionStorage", "form") ?? { game: "deck_board", seats: 3, names: [], bots: "heuristic", clock: 0, rules: {} };
let games;

export function rememberLink(token, names, you) {
  const others = (recall("localStorage", "links") ?? []).filter((link) => link.token !== token);
  remember("localStorage", "links", [{ token, names, you, at: Date.now() }, ...others].slice(0, LINKS_KEPT));
}

export async function showLobby() {
  $("#lobby").hidden = false;
  // The links are kept in the history, so that Back and Reload do not lose them.
  if (history.state) return showLinks(history.state);
  try {
    games = await (await fetch(`games?lang=${lang}`)).json();
  } catch {
    return ($("#connection").textContent = say("noAnswer"));
  }
  $("#new-table").hidden = false;
  $("#new-table").onsubmit = openTable;
  $("#read-rules").onclick = () => showRules(form.game);
  change({});
  showRecent();
}

const chosen = () => games.find(({ game }) => game === form.game);
const seatCount = () => Math.max(chosen().seats[0], Math.min(form.seats, chosen().seats.at(-1)));
const names = () => Array.from({ length: seatCount() }, (_, seat) => form.names[seat] ?? "");
const houseRules = () => (form.rules[form.game] ??= {});

function change(edits) {
  remember("sessionStorage", "form", Object.assign(form, edits));
  const { seats, options } = chosen(), changed = changedCount(options, houseRules());
  patch($("#games"), games.map(gameCard));
  patch($("#seat-count"), stepper(say("seats"), seatCount(), seats[0], seats.at(-1), (seats) => change({ seats })));
  patch($("#names"), names().map((value, seat) => make("input", {
    value, maxlength: 24, "aria-label": say("seat", seat + 1), placeholder: seat ? "Bot" : say("yourName"),
    oninput: ({ target }) => change({ names: Object.assign(form.names, { [seat]: target.value }) }),
  })));
  patch($("#settings"),
    select("bots", BOTS, say),
    select("clock", CLOCKS, (seconds) => (seconds ? say("perMove", seconds < 60 ? `${seconds} s` : `${seconds / 60} min`) : say("noClock"))));
  patch($("#options"), options.map((option) => optionField(option, houseRules(), () => change({}))));
  $("#changed").textContent = changed ? say("changed", changed) : "";
  $("#new-table .refusal").textContent = "";
}

function gameCard({ game, title, about }) {
  return make("label", { class: game },
    make("input", { type: "radio", name: "game", value: game, checked: game === form.game && "", oninput: () => change({ game }) }),
    make("span", { class: "fan", "aria-hidden": "true" }, FACES[game].map((face) => make("i", {}, face))),
    make("b", {}, title), make("span", {}, about));
}

function select(name, values, label) {
  const options = values.map((value) => make("option", { value, selected: value === form[name] && "" }, label(value)));
  const oninput = ({ target }) => change({ [name]: values[target.selectedIndex] });
  return make("label", {}, say(name), make("select", { name, oninput }, options));
}

async function openTable(event) {
  event.preventDefault();
  if ($("#start").disabled) return;
  $("#start").disabled = true; // Until it fails, so that a double click opens one table.
  const { game, bots, clock } = form, rules = asTyped(chosen().options, houseRules());
  const body = JSON.stringify({ game, names: names(), rules, bots, clock: clock || null });
  const answer = await fetch(`tables?lang=${lang}`, { method: "POST", headers: { "Content-Type": "application/json" }, body })
    .then((response) => response.json())
    .catch(() => ({ error: say("noAnswer") }));
  if (answer.error) {
    $("#new-table .refusal").textContent = answer.error;
    $("#start").disabled = false;
  } else if (answer.length === 1) {
    location.hash = answer[0].token;
  } else {
    history.pushState(answer, "");
    showLinks(answer);
  }
}

function showLinks(seats) {
  [$("#new-table").hidden, $("#recent").hidden, $("#invitations").hidden] = [true, true, false];
  patch($("#links"),
    seats.map(({ name, token }) => linkRow(name, token, say("sitDown"))),
    linkRow(say("spectatorLink"), seats[0].spectators, say("watch")));
  scrollTo(0, 0);
}

function showRecent() {
  const links = recall("localStorage", "links") ?? [];
  const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  $("#recent").hidden = !links.length;
  patch($("#recent ul"), links.map(({ token, names, you, at }) => make("li", {},
    make("a", { href: `#${token}` }, list(names)), make("small", {}, `${you ?? say("spectator")} · ${when.format(at)}`))));
}
