// The form for an offer or a counter-offer. What the player has filled in changes only by their hand:
// if it no longer fits the table, the form says so and cannot be sent.
import { button, make, stepper } from "./elements.js";
import { moveButton, openSheet, play, seat } from "./seat.js";
import { list, say } from "./words.js";

// `deal` may name a partner, and something to give or to take. It adds to an offer only while that is in sight.
export function openTrade(deal = {}) {
  const { screen: { form, prompt }, draft } = seat, counter = Boolean(form?.terms);
  const inSight = draft.sheet === "trade" && draft.trade.counter === counter && (!counter || draft.trade.prompt === prompt);
  const terms = inSight ? draft.trade : { give: {}, take: {}, ...structuredClone(form?.terms), counter, prompt, rows: { give: [], take: [] }, partners: [] };
  if (deal.partner != null) choosePartner(terms, deal.partner);
  for (const side of ["give", "take"]) if (deal[side]) terms[side][deal[side]] ||= 1;
  openSheet("trade", { trade: terms });
}

export function holdings(number) {
  const { screen } = seat, name = number === screen.seat && !screen.shared ? say("youHave") : say("has", screen.seats[number]);
  return make("p", {}, make("b", {}, name), " ", screen.holdings[number].join(" · "));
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
  const { screen, draft } = seat, terms = draft.trade, { counter } = terms;
  if (!screen.resign) return null;
  const fits = counter ? screen.form?.terms && terms.prompt === screen.prompt : !screen.form?.terms;
  if (counter && !fits) return null;
  const form = fits ? screen.form : null;
  terms.partners = withNew(terms.partners, form?.partners ?? [], "seat");
  terms.partner ??= terms.partners[0]?.seat;
  const closed = screen.offer ? say("offerPauses") : screen.whyNoOffer;
  if (terms.partner == null) return { title: say("offerTrade"), body: make("p", {}, closed) };

  const { name } = screen.seats[terms.partner], partner = form?.partners.find((one) => one.seat === terms.partner);
  const give = side(terms, "give", form?.goods, say("youGive"), null);
  const take = side(terms, "take", partner?.goods, say("youGet"), name);
  const empty = !Object.keys({ ...give.counts, ...take.counts }).length;
  const trade = { partner: terms.partner, give: give.counts, take: take.counts };
  const preview = JSON.stringify(screen.preview?.tried) === JSON.stringify({ trade }) ? screen.preview : {};
  const why = !form ? closed : !partner ? say("noTradeWith", { name }) : empty ? screen.whyNoOffer : (give.shortfall ?? take.shortfall ?? preview.why);
  const sent = () => Object.assign(draft, { sheet: null, trade: null });
  const chip = ({ seat: number }) => button(screen.seats[number].name, () => edit(() => choosePartner(terms, number)),
    { class: "chip", "aria-pressed": String(number === terms.partner) });
  return {
    title: say(counter ? "counterTo" : "offerTo", { name }),
    figures: [holdings(screen.seat), holdings(terms.partner)],
    body: [make("div", { id: "partners", role: "group", "aria-label": say("tradeWith"), hidden: terms.partners.length < 2 && "" }, terms.partners.map(chip)),
      give.fields, take.fields],
    trial: { trade },
    foot: [
      make("div", { "aria-live": "polite" },
        make("p", { id: "terms", class: why && !empty && "warning" }, why || say("terms", { give: give.told, take: take.told })),
        make("small", {}, !why && preview.holdings && say("thenYouHave", { figures: preview.holdings.join(" · ") }))),
      moveButton({ label: say("send"), key: JSON.stringify(trade), why }, { main: true, onclick: () => play({ trade }, sent) }),
    ],
  };
}

// The `owner` is null for the player. `goods` are what the owner can give now, and are unknown while no offer can be made.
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
    counts: Object.fromEntries(picked.map((row) => [row.word, count(row)])),
    told: list(picked.map((row) => (row.piece && count(row) === 1 ? row.label : `${row.label} × ${count(row)}`))) || say("nothing"),
    shortfall: short && say(owner ? (most(short) ? "hasOnly" : "hasNone") : most(short) ? "youHaveOnly" : "youHaveNone", { name: owner, what: short.label, count: most(short) }),
  };
}
