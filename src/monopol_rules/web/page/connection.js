// The WebSocket for one link. It reconnects by itself, and no move is lost or made twice.
import { lang } from "./words.js";

const NO_SUCH_SEAT = 4404;

export function connect(token, { onScreen, onStatus }) {
  const address = new URL(`seats/${encodeURIComponent(token)}?lang=${lang}`, location);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, size, unanswered, failures = 0;

  function open() {
    socket = new WebSocket(address);
    // Sending again is safe: if the move did arrive, the match knows its key.
    socket.onopen = () => [size, unanswered].forEach(send);
    socket.onmessage = ({ data }) => {
      const screen = JSON.parse(data);
      const answers = Boolean(unanswered) && screen.answer?.key === unanswered.key;
      if (answers) unanswered = null;
      failures = 0;
      onStatus(null);
      onScreen(screen, answers);
    };
    socket.onclose = ({ code }) => {
      if (code === NO_SUCH_SEAT) return onStatus("noSuchSeat");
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
    send: (wish) => send((unanswered = { ...wish, key: crypto.getRandomValues(new Uint32Array(3)).join("-") })),
  };
}
