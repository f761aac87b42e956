// The big screen's sounds, made on the spot. A browser plays none until someone has clicked.

import { recall, remember } from "../shell/storage.js";

let speaker = null;

export const isMuted = () => !speaker || Boolean(recall("muted"));

export function toggleSound() {
  remember("muted", isMuted() ? null : true);
  wake();
  tone(660);
}

/** Safari stops the speaker when the screen sleeps, and never starts it again by itself. */
function wake() {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

// Any click will do, such as the one on Full screen.
document.addEventListener("click", () => recall("muted") || wake());
document.addEventListener("visibilitychange", () => speaker && !document.hidden && wake());

function tone(pitch, { after = 0, length = 0.12, shape = "triangle" } = {}) {
  if (isMuted()) return;
  const start = speaker.currentTime + after;
  const source = new OscillatorNode(speaker, { frequency: pitch, type: shape });
  const volume = new GainNode(speaker, { gain: 0 });
  volume.gain.setValueAtTime(0.25, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  source.connect(volume).connect(speaker.destination);
  source.start(start);
  source.stop(start + length);
}

export const tick = () => tone(880, { length: 0.08 });

export const buzzer = () => tone(140, { length: 0.7, shape: "sawtooth" });

/** A note for each of so many things, rising, `gap` seconds apart. */
export function climb(steps, gap) {
  for (let n = 0; n < steps; n++)
    tone(330 * 2 ** (n / 7), { after: n * gap, length: n === steps - 1 ? 0.8 : 0.25 });
}
