// The WebSocket for one link. It reconnects by itself, and no move is lost or made twice.
import { address } from "./requests.js";

const DEAD_ENDS = { 4403: "seatFreed", 4404: "noSuchSeat" };

export function connect(token, { onScreen, onStatus }) {
  if (!/^[\w-]+$/.test(token)) return void onStatus("noSuchSeat", true);
  const url = new URL(address("seats", { page: new URL("./", location).href }), location);
  url.protocol = url.protocol.replace("http", "ws");
  let socket, size, trial, unanswered, failures = 0;

  function open() {
    socket = new WebSocket(url, ["monopol", token]); // Not in the URL, which proxies log.
    // Sending again is safe: if the move did arrive, the match knows its key.
    socket.onopen = () => [size, trial, unanswered].forEach(send);
    socket.onmessage = ({ data }) => {
      const screen = JSON.parse(data);
      const answers = Boolean(unanswered) && screen.answer?.key === unanswered.key;
      if (answers) unanswered = trial = null; // The server forgets the trial at a move.
      failures = 0;
      onStatus(null);
      onScreen(screen, answers);
    };
    socket.onclose = ({ code }) => {
      if (code in DEAD_ENDS) return onStatus(DEAD_ENDS[code], true);
      onStatus("reconnecting");
      setTimeout(open, Math.min(250 * 2 ** failures++, 5000));
    };
  }

  function send(message) {
    if (message && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  open();
  return {
    resize: (width, height) => send((size = { size: [width, height] })),
    // The screens that follow have a `preview` of this move.
    tryOut: (move) => JSON.stringify(move) === JSON.stringify(trial?.try ?? null) || send((trial = { try: move })),
    actFor: (seat) => send({ as: seat }),
    send: (wish) => send((unanswered = { ...wish, key: crypto.getRandomValues(new Uint32Array(3)).join("-") })),
  };
}
