// Shows a sentence's text, with the word that is being signed marked.

import { cutAt, h } from './dom.js';

/** @import { Sign } from './types.js' */

export class Captions {
  element = h('p', { className: 'captions', part: 'captions', 'aria-hidden': 'true' });
  /** Screen readers hear each sentence once, and not every change of the mark. */
  spoken = h('p', { className: 'unseen', 'aria-live': 'polite' });
  #shown = '';

  /** @param {string} text @param {Sign | undefined} sign */
  show(text, sign) {
    const source = sign?.source ?? [0, 0], key = `${source.join()} ${text}`;
    if (key === this.#shown) return;
    this.#shown = key;
    if (this.spoken.textContent !== text) {
      this.spoken.textContent = text;
      this.element.scrollTop = 0;
    }
    const [before, word, after] = cutAt(text, source), mark = h('mark', { part: 'word' }, word);
    this.element.replaceChildren(before, word && mark, after);
    if (word) this.element.scrollTop = mark.offsetTop - (this.element.clientHeight - mark.offsetHeight) / 2;
  }
}
