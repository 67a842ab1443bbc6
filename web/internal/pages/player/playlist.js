// The queue of sentences and the clock. It knows nothing of pictures or pages.

import { clamp } from './math.js';

/** @import { Clip } from './clip.js' */

/**
 * @typedef {object} Entry A sentence that was asked for.
 * @property {(signal: AbortSignal) => Promise<Clip[]>} fetch
 * @property {Promise<Clip[]>} [clips] once fetching has begun
 * @property {(signed: boolean) => void} settle
 */

/** Sentences fetched before their turn. More would only crowd the service. */
const AHEAD = 2;

export class Playlist {
  /** @type {Clip | undefined} */
  clip;
  time = 0;
  rate = 1;
  paused = false;
  loop = false;
  /** Whether the sentence whose turn it is has yet to arrive. */
  waiting = false;

  /** @type {Entry[]} */
  #queue = [];
  /** The sentence on show, and whether it is still to be signed to its end. A script is several clips. */
  #current = { clips: /** @type {Clip[]} */ ([]), settle: (/** @type {boolean} */ _signed) => {}, open: false };
  #abort = new AbortController();

  /** @param {(event: string, detail?: unknown) => void} tell */
  constructor(tell) {
    this.tell = tell;
  }

  get duration() { return this.clip?.duration ?? 0; }

  get length() { return this.#queue.length; }

  get playing() { return this.#current.open && !this.paused; }

  /**
   * Queues a sentence. The promise says whether it was signed to its end.
   * @param {Entry['fetch']} fetch
   * @returns {Promise<boolean>}
   */
  add(fetch) {
    return new Promise((settle) => {
      this.#queue.push({ fetch, settle });
      this.#fetchAhead();
      if (!this.#current.open && !this.waiting) void this.#next();
    });
  }

  /** Drops the queue and stops. The last picture stays, so that replacing a sentence does not flicker. */
  stop() {
    this.#abort.abort();
    this.#abort = new AbortController();
    for (const { settle } of [this.#current, ...this.#queue.splice(0)]) settle(false);
    this.#current.open = this.waiting = false;
  }

  /** Stops, and forgets the sentence on show too. */
  clear() {
    this.stop();
    this.#current.clips = [];
    this.clip = undefined;
    this.time = 0;
  }

  /** Plays on, or from the start if the sentence is over. */
  resume() {
    this.paused = false;
    if (!this.clip || this.waiting) return;
    const over = !this.#current.open && this.time >= this.duration;
    this.#current.open = true;
    if (over) this.#start(this.#current.clips[0]);
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time || 0, 0, this.duration);
  }

  /** @param {number} seconds of the clock */
  advance(seconds) {
    if (!this.clip || !this.playing) return;
    this.seek(this.time + seconds * this.rate);
    if (this.time < this.duration) return;
    const { clip } = this, current = this.#current, following = current.clips[current.clips.indexOf(clip) + 1];
    const again = following ?? (this.loop && !this.#queue.length ? current.clips[0] : undefined), { signal } = this.#abort;
    if (!following) current.settle(true);
    this.tell('end', { text: clip.text });
    if (signal.aborted) return; // a listener replaced the sentence
    if (again) return this.#start(again);
    current.open = false;
    void this.#next();
  }

  #fetchAhead() {
    for (const entry of this.#queue.slice(0, AHEAD)) {
      entry.clips ??= entry.fetch(this.#abort.signal);
      entry.clips.catch(() => {}); // it is reported when its turn comes
    }
  }

  async #next() {
    const [entry] = this.#queue, { signal } = this.#abort;
    if (!entry) return this.tell('idle');
    this.#fetchAhead();
    this.waiting = true;
    this.tell('waiting');
    const [result] = await Promise.allSettled([entry.clips ?? []]);
    if (signal.aborted) return;
    this.#queue.shift();
    this.waiting = false;
    if (result.status === 'fulfilled') {
      this.#current = { clips: result.value, settle: entry.settle, open: true };
      this.#fetchAhead();
      return this.#start(result.value[0]);
    }
    this.#current.clips = [];
    this.clip = undefined;
    this.time = 0;
    entry.settle(false);
    this.tell('error', result.reason);
    if (!this.waiting) void this.#next();
  }

  /** @param {Clip} clip */
  #start(clip) {
    this.clip = clip;
    this.time = 0;
    this.tell('start', { text: clip.text, duration: clip.duration, warnings: clip.warnings });
  }
}
