// Calling a player who is in another tab: the title, and a sound.
import { recall, remember } from "./elements.js";
import { say } from "./words.js";

let audio, wasAsked = null, sound = recall("localStorage", "sound") ?? true;
export const soundIsOn = () => sound;

export function switchSound() {
  remember("localStorage", "sound", (sound = !sound));
  chime();
}

// A browser plays sound only after the player has touched the page.
export function allowSound() {
  for (const touch of ["click", "keydown"]) addEventListener(touch, () => sound && (audio ??= new AudioContext()), { once: true, capture: true });
}

export function callPlayer({ asked, over }) {
  document.title = asked ? `● ${say("yourMove")} · Monopol` : over ? `${say("gameOver")} · Monopol` : "Monopol";
  if (asked && wasAsked === false && document.hidden) chime();
  wasAsked = Boolean(asked);
}

function chime() {
  if (!sound) return;
  audio ??= new AudioContext();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.14, tone = new OscillatorNode(audio, { frequency }), volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}
