// The start screen: opening a table.
import { showRules } from "./dialogs.js";
import { $, make, markField, patch, recall, remember, stepper } from "./elements.js";
import { houseRules } from "./house_rules.js";
import { rememberLink, showRecent } from "./links.js";
import { request } from "./requests.js";
import { say } from "./words.js";

const CLOCKS = [0, 15, 30, 60, 120, 300];
const FACES = { deck_board: ["7♠", "7♥", "8♠"], bid: ["5", "+2", "3"] };

// What is filled in outlasts a reload, and so a change of language.
const form = recall("sessionStorage", "start") ?? {
  game: "deck_board", way: "alone", seats: 3, names: [recall("localStorage", "name") ?? ""], bots: "heuristic", clock: 0, rules: {},
};
let games;

export async function showLobby() {
  $("#lobby").hidden = false;
  [games] = await Promise.all([request("games"), showRecent()]);
  if (games.error) return ($("#connection").textContent = games.error);
  $("#new-table").hidden = false;
  $("#new-table").onsubmit = openTable;
  $("#read-rules").onclick = () => showRules(form.game);
  change({});
}

const chosen = () => games.find(({ game }) => game === form.game);
const ways = () => ["alone", "friends", chosen().shared && "shared"].filter(Boolean);
const way = () => (ways().includes(form.way) ? form.way : "friends");
const seatCount = () => Math.max(chosen().seats[0], Math.min(form.seats, chosen().seats.at(-1)));
const names = () => Array.from({ length: seatCount() }, (_, seat) => (seat && way() !== "shared" ? "" : (form.names[seat] ?? "")));
const rules = () => (form.rules[form.game] ??= {});

function change(edits) {
  remember("sessionStorage", "start", Object.assign(form, edits));
  const { seats, options, bots } = chosen(), shared = way() === "shared";
  const length = (seconds) => (seconds < 60 ? `${seconds} s` : `${seconds / 60} min`);
  patch($("#games"), games.map(gameCard));
  patch($("#seat-count"), stepper(say("seats"), seatCount(), seats[0], seats.at(-1), (seats) => change({ seats })));
  patch($("#ways"), ways().map((one) => make("label", {}, radio("way", one, way()), say(one))));
  $("#about-way").textContent = say(`${way()}About`);
  patch($("#names"), names().slice(0, shared ? undefined : 1).map((value, seat) => make("input", {
    value, name: `names.${seat}`, maxlength: 24, "aria-label": shared ? say("seat", { number: seat + 1 }) : say("yourName"),
    placeholder: seat ? say("isBot") : say("yourName"), autocomplete: "off",
    oninput: ({ target }) => change({ names: Object.assign(form.names, { [seat]: target.value }) }),
  })));
  patch($("#settings"),
    select("bots", bots.map(({ kind, label }) => [kind, label])),
    shared ? tick("dice") : select("clock", CLOCKS.map((seconds) => [seconds, seconds ? say("perMove", { time: length(seconds) }) : say("noClock")])),
    way() !== "alone" && tick("hints"));
  patch($("#options"), houseRules(options, rules(), () => change({}), { open: $("#options details")?.open && "" }));
  $("#start").textContent = say(way() === "friends" ? "invite" : "start");
  markField($("#new-table"), {});
}

const radio = (name, value, current) =>
  make("input", { type: "radio", name, value, checked: value === current && "", oninput: () => change({ [name]: value }) });

const tick = (name) => make("label", { class: "tick" },
  make("input", { type: "checkbox", name, checked: form[name] ? "" : null, oninput: ({ target }) => change({ [name]: target.checked }) }), say(name));

function gameCard({ game, title, about }) {
  return make("label", { class: game }, radio("game", game, form.game),
    make("span", { class: "fan", "aria-hidden": "true" }, FACES[game].map((face) => make("i", {}, face))),
    make("b", {}, title), make("span", {}, about));
}

function select(name, entries) {
  const options = entries.map(([value, label]) => make("option", { value, selected: value === form[name] && "" }, label));
  const oninput = ({ target }) => change({ [name]: entries[target.selectedIndex][0] });
  return make("label", {}, say(name), make("select", { name, oninput }, options));
}

async function openTable(event) {
  event.preventDefault();
  if ($("#start").disabled) return;
  $("#start").disabled = true; // Until it fails, so that a double click opens one table.
  const shared = way() === "shared";
  const answer = await request("tables", { body: {
    game: form.game, names: names(), rules: rules(), bots: form.bots, invite: way() === "friends", shared,
    clock: (!shared && form.clock) || null, dice: Boolean(shared && form.dice), hints: Boolean(form.hints),
  } });
  if (answer.error) {
    $("#start").disabled = false;
    return markField($("#new-table"), answer);
  }
  const [{ token, spectators }] = answer;
  remember("localStorage", "name", names()[0]);
  rememberLink(token, { spectators });
  location.hash = token;
}
