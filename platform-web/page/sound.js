// Web Audio. Sharing memory with an audio thread would need special headers, so the mixer runs after each frame, and
// its pieces are scheduled end to end, to the sample.
import * as oxops from "./generated/oxops.js";
import { hasGesture } from "./page.js";

/** The least and the most seconds that are mixed ahead. Between them, it is enough for the slowest recent frames. */
const [MIN_LEAD, MAX_LEAD] = [0.05, 0.25];
/** The seconds within which the audio thread may already have passed a time. */
const MARGIN = 0.015;
const FADE = 0.005;

const audio = new AudioContext();
const volume = new GainNode(audio, { gain: 0 });
volume.connect(audio.destination);
for (const gesture of ["pointerup", "mousedown", "keydown"]) window.addEventListener(gesture, () => void audio.resume());

/** A pad's buttons send no event, though a browser may count them as gestures. */
export function wakeSound() {
  if (audio.state !== "running" && hasGesture()) void audio.resume();
}

/** The sample, on the context's clock, at which what is scheduled ends. */
let end = 0;
let lead = MIN_LEAD;
let lastCall = performance.now();

export const sampleRate = () => audio.sampleRate;

/** @param {(count: number) => Float32Array} mix */
export function playSound(mix = oxops.mix) {
  const [rate, now] = [audio.sampleRate, performance.now()];
  const passed = Math.min((now - lastCall) / 1000, MAX_LEAD);
  lastCall = now;
  // Until the first gesture, sounds go by unheard.
  if (audio.state !== "running") return void mix(Math.round(passed * rate));
  // The device takes a whole buffer at once, which on a phone or over Bluetooth can be longer than the least lead.
  const needed = 1.5 * passed + (audio.baseLatency || 0) + MARGIN + FADE;
  lead = Math.min(Math.max(MIN_LEAD, lead - passed / 100, needed), MAX_LEAD);

  // What is scheduled always ends in a fade, which more in time calls off. So a stall is a gap, and not a click.
  const soonest = audio.currentTime + MARGIN;
  const hasRunDry = end / rate - FADE <= soonest;
  const start = hasRunDry ? Math.max(end, Math.ceil(soonest * rate)) : end;
  const count = Math.ceil((audio.currentTime + lead) * rate) - start;
  if (count < 3 * FADE * rate) return;
  const [samples, buffer] = [mix(count), audio.createBuffer(2, count, rate)];
  for (const ear of [0, 1]) buffer.getChannelData(ear).set(samples.subarray(ear * count, (ear + 1) * count));

  if (hasRunDry) volume.gain.setValueAtTime(0, start / rate).linearRampToValueAtTime(1, start / rate + FADE);
  else volume.gain.cancelScheduledValues(start / rate - 1.5 * FADE);
  end = start + count;
  volume.gain.setValueAtTime(1, end / rate - FADE).linearRampToValueAtTime(0, end / rate);
  const piece = new AudioBufferSourceNode(audio, { buffer });
  piece.connect(volume);
  piece.start(start / rate);
}
