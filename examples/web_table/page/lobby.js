// Opening a table, and handing out its links.
import { $, make, stepper } from "./elements.js";
import { say } from "./words.js";

const form = $("#new-table");
const nameFields = () => [...$("#names").children];

export function showLobby() {
  $("#lobby").hidden = false;
  // The links are kept in the history, so that Back and Reload do not lose them.
  window.onpopstate = () => location.hash || location.reload();
  if (history.state) return showLinks(history.state);
  $(".games").onchange = offerSeats;
  form.onsubmit = openTable;
  offerSeats();
}

function offerSeats() {
  const most = Number($(".games :checked").dataset.seats);
  const start = Math.min(nameFields().length || 3, most);
  $("#seat-count").replaceChildren(stepper(say("seats"), 2, most, showNameFields, start));
}

function showNameFields(seats) {
  for (const field of nameFields().slice(seats)) field.remove();
  for (let seat = nameFields().length; seat < seats; seat++) {
    const [ariaLabel, placeholder] = [`${say("seat")} ${seat + 1}`, seat ? "Bot" : say("yourName")];
    $("#names").append(make("input", { ariaLabel, placeholder, maxLength: 24, required: !seat }));
  }
}

async function openTable(event) {
  event.preventDefault();
  const names = nameFields().map((field) => field.value);
  try {
    const response = await fetch("tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game: form.elements.game.value, names }),
    });
    const seats = await response.json();
    if (!response.ok) throw new Error(seats.error);
    if (seats.length === 1) return (location.hash = seats[0].token);
    history.pushState(seats, "");
    showLinks(seats);
  } catch (error) {
    form.querySelector(".refusal").textContent = `${say("notOpened")}: ${error.message}`;
  }
}

function showLinks(seats) {
  [form.hidden, $("#invitations").hidden] = [true, false];
  $("#links").replaceChildren(...seats.map(({ name, token }) => {
    const href = new URL(`#${token}`, location).href;
    const field = make("input", { value: href, readOnly: true, ariaLabel: name });
    const copy = make("button", { className: "quiet" }, say("copy"));
    copy.onclick = () => {
      field.select();
      // Unlike navigator.clipboard, this also works over plain HTTP on a home network.
      if (document.execCommand("copy")) copy.textContent = say("copied");
    };
    const open = make("a", { href, target: "_blank", className: "button" }, say("sitDown"));
    return make("li", {}, make("b", {}, name), field, copy, open);
  }));
}
