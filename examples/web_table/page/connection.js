// The WebSocket for one seat. It reconnects by itself, and no move is lost or made twice.
import { lang } from "./words.js";

const NO_SUCH_SEAT = 4404;

export function connect(token, { onScreen, onAnswer, onStatus }) {
  const address = new URL(`seats/${encodeURIComponent(token)}?lang=${lang}`, location);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, prompt, unanswered, failures = 0;

  function open() {
    let isFirst = true;
    socket = new WebSocket(address);
    socket.onopen = sendUnanswered;
    socket.onmessage = ({ data }) => {
      const screen = JSON.parse(data);
      [prompt, failures] = [screen.prompt, 0];
      onStatus(null);
      onScreen(screen, isFirst);
      isFirst = false;
      if (unanswered && screen.answer?.key === unanswered.key) {
        unanswered = null;
        onAnswer(screen.answer.refusal);
      }
    };
    socket.onclose = ({ code }) => {
      if (code === NO_SUCH_SEAT) return onStatus("noSuchSeat");
      onStatus("reconnecting");
      setTimeout(open, Math.min(250 * 2 ** failures++, 5000));
    };
  }

  // Sending again is safe: if the move did arrive, the match knows its key.
  function sendUnanswered() {
    if (unanswered && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(unanswered));
  }

  open();
  return function play(command) {
    if (unanswered) return;
    unanswered = { command, prompt, key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    sendUnanswered();
  };
}
