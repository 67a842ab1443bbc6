// A sentence's signs as a row of words, with those that were spelled or guessed marked and explained.

import { cutAt, h } from '../player/dom.js';
import { byId, note } from './page.js';

/** @import { Gloss } from './types.js' */
/** @import { Viewer } from './viewer.js' */

export class Words {
  #list = byId('words');
  #doubts = byId('doubts');

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.player.addEventListener('timeupdate', () => {
      const now = viewer.player.sign?.word;
      [...this.#list.children].forEach((item, i) => item.classList.toggle('now', i === now));
    });
  }

  clear() {
    this.#list.replaceChildren();
    this.#doubts.replaceChildren();
  }

  /** @param {Gloss} gloss @param {boolean} edited whether its text is gloss, and not English */
  show({ text, words, guesses, warnings }, edited) {
    this.#list.replaceChildren(...words.map((word, i) => {
      const guessed = guesses.some(({ source: [from, to] }) => from < word.source[1] && word.source[0] < to);
      const kinds = [word.spelled && 'spelled', guessed && 'guess'].filter(Boolean).join(' ');
      return h('li', { className: kinds }, h('button', { title: kinds.replace(' ', ', '), onclick: () => this.#goTo(i) },
        h('b', {}, word.gloss), !edited && h('small', {}, cutAt(text, word.source)[1])));
    }));
    const spelled = new Set(words.filter(({ gloss }) => /^fs-\p{L}+$/u.test(gloss)).map(({ source }) => cutAt(text, source)[1].replace(/^fs-/i, '')));
    const offers = [...spelled].flatMap((word) => [', ', h('a', { href: `#new/${encodeURIComponent(word)}` }, word)]).slice(1);
    this.#doubts.replaceChildren(
      ...(offers.length ? [note('spelled', 'Spelled letter by letter. Write a sign for ', ...offers, '.')] : []),
      ...guesses.map((doubt) => note('guess', h('q', {}, doubt.text), ` is taken as ${doubt.reading}.`)),
      ...warnings.map((warning) => note('bad', warning)));
  }

  /** @param {number} index */
  #goTo(index) {
    const sign = this.viewer.player.signs.find(({ word }) => word === index);
    if (sign) this.viewer.pauseAt(sign.start);
  }
}
