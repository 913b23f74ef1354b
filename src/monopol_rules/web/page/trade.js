// The form for an offer or a counter-offer. What the player has filled in changes only by their hand:
// if it no longer fits the table, the form says so and cannot be sent.
import { button, make, stepper } from "./elements.js";
import { moveButton, openSheet, play, seat } from "./seat.js";
import { list, say } from "./words.js";

// `deal` may name a partner, and something to give or to take.
export function openTrade(deal = {}) {
  const { screen: { form, prompt }, draft } = seat;
  const kind = form?.terms ? "counter" : "offer", old = draft[kind];
  const terms = old && (kind === "offer" || old.prompt === prompt) ? old : { give: {}, take: {}, ...structuredClone(form?.terms), prompt };
  // Rows are kept only for what is filled in, so that the form does not grow with the game.
  const filled = (side) => (terms.rows?.[side] ?? []).filter(({ word }) => terms[side][word]);
  const empty = !filled("give").length && !filled("take").length;
  terms.rows = { give: filled("give"), take: filled("take") };
  terms.partners = (terms.partners ?? []).filter((one) => !empty && one.seat === terms.partner);
  if (empty && kind === "offer") terms.partner = null;
  if (deal.partner != null) choosePartner(terms, deal.partner);
  for (const side of ["give", "take"]) if (deal[side]) terms[side][deal[side]] ||= 1;
  openSheet("trade", { [kind]: terms, trading: kind });
}

function choosePartner(terms, partner) {
  if (terms.partner != null && terms.partner !== partner) [terms.take, terms.rows.take] = [{}, []];
  terms.partner = partner;
}

function edit(how) {
  how();
  seat.redraw();
}

const withNew = (shown, now, key) => [...shown, ...now.filter((one) => !shown.some((old) => old[key] === one[key]))];

export function tradeSheet() {
  const { screen, draft } = seat, terms = draft[draft.trading], counter = draft.trading === "counter";
  const fits = counter ? screen.form?.terms && terms.prompt === screen.prompt : !screen.form?.terms;
  const form = fits ? screen.form : null;
  terms.partners = withNew(terms.partners, form?.partners ?? [], "seat");
  terms.partner ??= terms.partners[0]?.seat;
  const closed = say(counter ? "offerGone" : screen.offer ? "offerPauses" : "noTradeNow");
  if (terms.partner == null) return { title: say("offerTrade"), body: make("p", {}, closed) };

  const { name } = screen.seats[terms.partner], partner = form?.partners.find((one) => one.seat === terms.partner);
  const give = side(terms, "give", form?.goods, say("youGive"), screen.you);
  const take = side(terms, "take", partner?.goods, say("youGet"), name);
  const why = !form ? closed : !partner ? say("noTradeWith", name) : (give.shortfall ?? take.shortfall);
  const command = counter ? `counter ${give.words} for ${take.words}` : `trade ${give.words} for ${take.words} with #${terms.partner}`;
  const sent = () => Object.assign(draft, { sheet: null, [draft.trading]: null });
  const chip = ({ seat: number }) => button(screen.seats[number].name, () => edit(() => choosePartner(terms, number)),
    { class: "chip", "aria-pressed": String(number === terms.partner) });
  return {
    title: say(counter ? "counterTo" : "offerTo", name),
    body: [make("div", { id: "partners", role: "group", "aria-label": say("tradeWith"), hidden: terms.partners.length < 2 && "" }, terms.partners.map(chip)),
      give.fields, take.fields],
    foot: [
      make("p", { id: "terms", class: why && "warning", "aria-live": "polite" }, why || say("terms", give.told, take.told)),
      moveButton({ label: say("send"), command, why }, { main: true, onclick: () => play(command, sent) }),
    ],
  };
}

// `goods` are what the owner can give now, and are unknown while no offer can be made.
function side(terms, name, goods, legend, owner) {
  const rows = (terms.rows[name] = withNew(terms.rows[name], goods ?? [], "word"));
  for (const row of rows) row.label = goods?.find(({ word }) => word === row.word)?.label ?? row.label;
  const count = ({ word }) => terms[name][word] ?? 0;
  const most = (row) => (goods ? (goods.find(({ word }) => word === row.word)?.most ?? 0) : Math.max(row.most, count(row)));
  const set = (row) => (number) => edit(() => (terms[name][row.word] = number));
  function field(row) {
    const marks = { "data-goods": row.word, "data-short": count(row) > most(row) && "" };
    // Whether it has a number was settled when the row was first shown, so it keeps its size.
    if (row.most > 1 || !row.piece) {
      return make("span", { class: "counted", ...marks }, make("span", {}, row.label), stepper(row.label, count(row), 0, most(row), set(row)));
    }
    const usable = count(row) || most(row);
    return button(row.label, () => usable && set(row)(count(row) ? 0 : 1),
      { class: "chip", "aria-pressed": String(count(row) > 0), "aria-disabled": String(!usable), ...marks });
  }
  const picked = rows.filter(count), short = picked.find((row) => count(row) > most(row));
  return {
    fields: make("fieldset", { id: name }, make("legend", {}, legend), rows.length ? rows.map(field) : say("nothingToTrade")),
    words: picked.map((row) => (row.counted ? `${count(row)} ${row.word}` : row.word)).join(", ") || "nothing",
    told: list(picked.map((row) => (row.piece && count(row) === 1 ? row.label : `${row.label} × ${count(row)}`))) || say("nothing"),
    shortfall: short && (most(short) ? say("hasOnly", owner, short.label, most(short)) : say("hasNone", owner, short.label)),
  };
}
