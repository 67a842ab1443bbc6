// The first page: English in, gloss to correct, and the signing of both.

import { h } from '../player/dom.js';
import { Latest, TYPING, call, callJSON, messageOf } from './api.js';
import { byId } from './page.js';
import { Quality } from './quality.js';
import { Words } from './words.js';

/** @import { Gloss, Setup } from './types.js' */
/** @import { Viewer } from './viewer.js' */

const EXAMPLES = ['Hi, my name is Ana.', 'Where is the bathroom?', 'If it rains tomorrow, we will stay home.', 'Do not drink the water!'];
const PACE_STEP = 0.25;
const STORED = 'signloop.sentence';

export class SentencePage {
  #english = byId('english', HTMLTextAreaElement);
  #gloss = byId('gloss', HTMLTextAreaElement);
  #tone = byId('tone', HTMLSelectElement);
  #pace = byId('pace', HTMLSelectElement);
  #hand = byId('hand', HTMLSelectElement);
  #latest = new Latest();
  /** The corrected gloss of each English text, so that a slip of a key in the English loses none. @type {Map<string, string>} */
  #corrections = new Map();
  /** The body of a request for what is on show, if anything is. @type {Record<string, unknown> | undefined} */
  request;

  /** @param {Setup} setup @param {Viewer} viewer @param {() => void} changed is told when request has */
  constructor(setup, viewer, changed) {
    this.viewer = viewer;
    this.changed = changed;
    this.words = new Words(viewer);
    this.quality = new Quality(setup, viewer, () => this.refresh({ compare: true }));
    this.#tone.append(...setup.tones.map((tone) => new Option(tone)));
    for (let pace = setup.speeds[0]; pace <= setup.speeds[1]; pace += PACE_STEP) this.#pace.add(new Option(`${pace}×`, String(pace), pace === 1, pace === 1));
    for (const select of [this.#tone, this.#pace, this.#hand]) select.onchange = () => this.refresh();

    this.#english.oninput = () => this.refresh({ delay: TYPING });
    this.#gloss.oninput = () => {
      this.#corrections.set(this.english, this.#gloss.value);
      this.refresh({ delay: TYPING });
    };
    byId('retranslate').onclick = () => {
      this.#corrections.delete(this.english);
      this.#gloss.focus();
      this.refresh();
    };
    byId('examples').append(...EXAMPLES.map((text) => h('button', {
      onclick: () => {
        this.#english.value = text;
        this.#english.focus();
        this.refresh();
      },
    }, text)));

    const { english = '', gloss } = JSON.parse(sessionStorage.getItem(STORED) ?? '{}');
    this.#english.value ||= english;
    if (gloss !== undefined) this.#corrections.set(english, gloss);
  }

  get english() { return this.#english.value.trim(); }

  get correction() { return this.#corrections.get(this.english); }

  leave() {
    this.#latest.cancel();
  }

  /** @param {{ delay?: number, compare?: boolean }} options */
  refresh({ delay = 0, compare = false } = {}) {
    const { english, correction } = this, edited = correction !== undefined;
    sessionStorage.setItem(STORED, JSON.stringify({ english, gloss: correction }));
    byId('examples').hidden = Boolean(english || edited);
    byId('edited').hidden = !edited;
    if (edited && this.#gloss.value !== correction) this.#gloss.value = correction;
    this.#setRequest(undefined);
    this.#report(edited, '');
    if (!(correction ?? english).trim()) {
      this.#latest.cancel();
      return this.#empty(edited);
    }
    byId('gloss-section').ariaBusy = 'true';
    this.quality.wait();
    this.#latest.run((signal) => this.#sign(english, correction, compare, signal), (error) => {
      this.#empty(edited);
      this.#report(edited, messageOf(error));
    }, delay);
  }

  /** @param {string} english @param {string | undefined} correction @param {boolean} compare @param {AbortSignal} signal */
  async #sign(english, correction, compare, signal) {
    const edited = correction !== undefined, tone = this.#tone.value || undefined;
    /** @type {Gloss} */
    const gloss = await callJSON('v1/gloss', { text: correction ?? english, gloss: edited }, signal);
    if (!edited) this.#gloss.value = gloss.fullGloss;
    const request = {
      ...(edited ? { script: { version: 1, lines: [{ english: english || undefined, gloss: correction }] } } : { text: english }),
      tone, speed: Number(this.#pace.value), leftHanded: this.#hand.value === 'left', disable: this.quality.disabled,
    };
    const [clip, { markers }] = await Promise.all([
      call('v1/export', { ...request, animationOnly: true }, signal).then((answer) => answer.arrayBuffer()),
      callJSON('v1/trace', { ...request, fps: 1 }, signal),
    ]);
    this.words.show(gloss, edited);
    byId('gloss-section').ariaBusy = 'false';
    this.viewer.show(clip, { markers, compare });
    this.#setRequest(request);
    await this.quality.measure(request, signal);
  }

  /** @param {Record<string, unknown> | undefined} request */
  #setRequest(request) {
    this.request = request;
    this.changed();
  }

  /** @param {boolean} edited */
  #empty(edited) {
    if (!edited) this.#gloss.value = '';
    byId('gloss-section').ariaBusy = 'false';
    this.words.clear();
    this.quality.clear();
    this.viewer.clear();
  }

  /** Puts a message under the field that was read. @param {boolean} edited @param {string} message */
  #report(edited, message) {
    for (const [field, read] of /** @type {const} */ ([[this.#english, !edited], [this.#gloss, edited]])) {
      byId(`${field.id}-error`).textContent = read ? message : '';
      field.ariaInvalid = String(read && message !== '');
    }
  }
}
