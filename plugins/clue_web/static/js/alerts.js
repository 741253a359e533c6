// A chime and a buzz when the table comes to wait for someone who is looking elsewhere.

import { settings } from "./memory.js";

const IDLE_MS = 10000;
const NOTES = [659, 880];

let audio;
let lastTouched = Date.now();

export const isOn = (alert) => settings.get(alert) !== false;

export function turn(alert, on) {
  settings.set(alert, on);
  if (on) ALERTS[alert]();
}

export function alertToTurn() {
  const isAway = document.hidden || !document.hasFocus() || Date.now() - lastTouched > IDLE_MS;
  for (const alert of Object.keys(ALERTS)) if (audio && isAway && isOn(alert)) ALERTS[alert]();
}

const ALERTS = {
  sound() {
    audio.resume();
    NOTES.forEach((frequency, index) => {
      const start = audio.currentTime + 0.16 * index;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.2, start + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.7);
    });
  },
  vibration: () => navigator.vibrate?.([120, 80, 120]),
};

// A browser lets a page sound or buzz only once it has been touched.
function touched({ isTrusted }) {
  lastTouched = Date.now();
  if (isTrusted) audio ??= new AudioContext();
}

addEventListener("click", touched, { capture: true });
addEventListener("keydown", touched, { capture: true });
