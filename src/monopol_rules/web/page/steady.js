// No redraw may put a move under the player's hand. Three rules see to that, for every control:
//  - Nothing is redrawn while a finger is down, so a tap answers the screen on which it began.
//  - A control whose move, question or place has changed is asleep until it can have been seen.
//  - So is the control under a finger that has just made a move, so that a second tap makes no other.
import { $, $$ } from "./elements.js";
import { refuse, seat } from "./seat.js";
import { say } from "./words.js";

// In milliseconds. The player expects what their own tap brings, so it can be quick to wake if it is elsewhere.
export const sleeps = { afterOwnTap: 200, afterNews: 600 };
const LONGEST_PRESS = 10_000, UNTIL_THE_CLICK = 50;
const WOBBLE = 8; // The pixels between two taps on what feels like one spot.

const controls = () => $$("[data-move]");
const asleep = (control) => performance.now() < control.wakesAt;
let held = null, releasing, lastClick = {};

function meaning(control) {
  const { move, why } = control.dataset;
  return JSON.stringify([seat.screen.prompt, move, Boolean(why)]);
}

function place(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x, y, width, height].map(Math.round).join();
}

function isUnder({ clientX, clientY }, control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left - WOBBLE <= clientX && clientX <= right + WOBBLE && top - WOBBLE <= clientY && clientY <= bottom + WOBBLE;
}

// The `cause` is "news", the "answer" to the player's own move, or a "tap" that sent nothing.
export function steadily(draw, cause) {
  const focused = document.activeElement, focusMeant = focused.dataset?.move, isNews = cause === "news";
  const places = new Map(controls().map((control) => [control, place(control)]));
  draw();
  for (const control of controls()) {
    const underFinger = lastClick.byPointer ? isUnder(lastClick, control) : control === focused;
    const unchanged = control.meant === meaning(control) && places.get(control) === place(control);
    if (unchanged && !(underFinger && cause === "answer")) continue;
    const wakesAt = performance.now() + (isNews || underFinger ? sleeps.afterNews : sleeps.afterOwnTap);
    control.meant = meaning(control);
    if (!(control.wakesAt > wakesAt)) Object.assign(control, { wakesAt, sleptForNews: isNews });
  }
  showWhoIsAwake();
  // The keyboard must neither lose its place nor be left on another move.
  const lost = focused !== document.body && !focused.getClientRects().length;
  if (lost || (isNews && focusMeant !== focused.dataset?.move)) $("#question").focus({ preventScroll: true });
}

let waking;
function showWhoIsAwake() {
  const sleepers = controls().filter(asleep);
  for (const control of controls()) {
    control.setAttribute("aria-disabled", Boolean(sleepers.includes(control) || control.dataset.why || seat.whenGranted));
  }
  clearTimeout(waking);
  if (sleepers.length) waking = setTimeout(showWhoIsAwake, Math.min(...sleepers.map((one) => one.wakesAt)) - performance.now());
}

export function whenFingerIsUp(show) {
  if (held) held.push(show);
  else show();
}

function release(after) {
  clearTimeout(releasing);
  releasing = setTimeout(() => {
    const waiting = held ?? [];
    held = null;
    for (const show of waiting) show();
  }, after);
}

export function guardMoves() {
  let pressedAt = 0;
  addEventListener("pointerdown", ({ button }) => {
    if (button !== 0) return;
    [held, pressedAt] = [held ?? [], performance.now()];
    release(LONGEST_PRESS);
  }, true);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => release(UNTIL_THE_CLICK), true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key !== "Tab" && event.target.closest("[data-move]")) event.preventDefault();
  }, true);
  addEventListener("click", (event) => {
    const control = event.target.closest("[data-move]"), before = lastClick, at = event.detail ? pressedAt : performance.now();
    lastClick = { clientX: event.clientX, clientY: event.clientY, byPointer: event.detail > 0, at, control };
    release(0);
    refuse(null);
    if (!control) return;
    // The first of two taps may have closed a dialog, and uncovered this.
    const uncovered = before.byPointer && before.control !== control && isUnder(before, control) && at - before.at < sleeps.afterNews;
    const tooSoon = at < control.wakesAt;
    if (tooSoon || uncovered || control.dataset.why || seat.whenGranted) {
      event.stopPropagation();
      event.preventDefault();
      refuse(control.dataset.why ?? (tooSoon && control.sleptForNews ? say("tooLate") : null));
    }
  }, true);
}
