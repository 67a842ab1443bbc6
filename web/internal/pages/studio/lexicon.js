// The second page: the list of signs, and which of them the editor has open.

import { h } from '../player/dom.js';
import { callJSON } from './api.js';
import { Editor, glossOf } from './editor.js';
import { writeList } from './entry.js';
import { byId, counted } from './page.js';
import { PLAIN_HAND } from './sign-form.js';

/** @import { Draft } from './editor.js' */
/** @import { ListedSign, Setup } from './types.js' */
/** @import { Viewer } from './viewer.js' */

const MOST_LISTED = 200;

export class LexiconPage {
  #search = byId('search', HTMLInputElement);
  /** @type {ListedSign[]} */
  #signs = [];
  /** Changes that are not saved, by the address that opens them, so that looking at another sign loses none. @type {Map<string, Draft>} */
  #drafts = new Map();
  #address = '';

  /** @param {Setup} setup @param {Viewer} viewer @param {() => Promise<void>} reopen shows the page's address afresh */
  constructor(setup, viewer, reopen) {
    this.viewer = viewer;
    this.editor = new Editor(setup, viewer, {
      saved: (draft, gloss) => {
        const address = addressOf(gloss);
        for (const [key, kept] of this.#drafts) if (kept === draft) this.#drafts.delete(key);
        if (draft.text !== draft.opened) { // it was changed again while it was being saved
          this.#drafts.set(address, { ...draft, sign: { gloss, words: [], file: 'your folder', source: draft.opened } });
        }
        if (location.hash === this.#address) history.replaceState(null, '', address);
        return reopen();
      },
      reverted: () => {
        this.#drafts.delete(this.#address);
        void reopen();
      },
    });
    this.#search.oninput = () => this.#list();
    addEventListener('beforeunload', (event) => {
      if ([...this.#drafts.values()].some(({ text, opened }) => text !== opened)) event.preventDefault();
    });
  }

  /** @param {string} kind "lexicon", "sign" or "new" @param {string} name a gloss, or the words of a new sign */
  async open(kind, name) {
    const address = this.#address = location.hash;
    ({ signs: this.#signs } = await callJSON('v1/signs')); // afresh, since the folder may have changed
    if (address !== location.hash) return;
    const sign = kind === 'sign' ? this.#signs.find(({ gloss }) => gloss === name) : undefined, kept = this.#drafts.get(address);
    const text = sign?.source ?? (kind === 'new' ? newSign(name) : '');
    const draft = kept && kept.text !== kept.opened ? kept : { text, opened: text, sign };
    byId('editor').hidden = !draft.text;
    byId('no-sign').hidden = Boolean(draft.text);
    this.#list();
    if (!draft.text) return this.viewer.clear();
    this.#drafts.set(address, draft);
    this.editor.open(draft);
  }

  #list() {
    const query = this.#search.value.trim().toLowerCase(), wanted = query.replaceAll('-', ' ');
    const found = this.#signs.map((sign) => ({ sign, rank: rank(sign, wanted) })).filter((match) => match.rank >= 0)
      .sort((a, b) => a.rank - b.rank || Number(!a.sign.file) - Number(!b.sign.file));
    byId('new-sign', HTMLAnchorElement).href = `#new/${encodeURIComponent(query)}`;
    byId('found').textContent = found.length
      ? counted(found.length, 'sign') + (found.length > MOST_LISTED ? `, the first ${MOST_LISTED} shown` : '')
      : `No sign for “${query}”. New writes one.`;
    const focused = document.activeElement?.closest('#signs a')?.getAttribute('href');
    const links = found.slice(0, MOST_LISTED).map(({ sign: { gloss, words, file } }) => h('a', {
      href: addressOf(gloss), 'aria-current': String(addressOf(gloss) === location.hash),
    }, h('b', {}, gloss), file !== undefined && h('span', { className: 'badge good' }, 'yours'), h('small', {}, words.join(', '))));
    byId('signs').replaceChildren(...links.map((link) => h('li', {}, link)));
    links.find(({ hash }) => hash === focused)?.focus();
  }
}

/** @param {string} gloss */
const addressOf = (gloss) => `#sign/${encodeURIComponent(gloss)}`;

/**
 * Returns 0 for a sign whose gloss or word is the query, 1 if one starts with it, 2 if one holds it, and otherwise -1.
 * @param {ListedSign} sign @param {string} query
 */
function rank({ gloss, words }, query) {
  const names = [gloss, ...words].map((name) => name.toLowerCase().replaceAll('-', ' '));
  return [names.includes(query), names.some((name) => name.startsWith(query)), names.some((name) => name.includes(query))].indexOf(true);
}

/** @param {string} words */
const newSign = (words) => `${glossOf(words) || 'NEW-SIGN'}:\n${words ? `  words: ${writeList([words.toLowerCase()])}\n` : ''}  hand: ${PLAIN_HAND}\n`;
