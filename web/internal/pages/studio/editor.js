// One sign being written: its form and its text, a live preview with the check's findings, and saving.

import { h } from '../player/dom.js';
import { Latest, ServiceError, TYPING, callJSON, messageOf } from './api.js';
import { Entry } from './entry.js';
import { byId, note } from './page.js';
import { SignForm } from './sign-form.js';

/** @import { ListedSign, Preview, Setup } from './types.js' */
/** @import { Viewer } from './viewer.js' */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} opened the text before any change
 * @property {ListedSign} [sign] what was opened, unless the sign is new
 */

const CONFLICT = 409;

export class Editor {
  #gloss = byId('sign-gloss', HTMLInputElement);
  #source = byId('source', HTMLTextAreaElement);
  #save = byId('save', HTMLButtonElement);
  #findings = byId('findings');
  #latest = new Latest();
  /** Whether the form on show is the one toward the signer, as it is when that was changed last. */
  #toMe = false;
  /** @type {Draft} */
  #draft = { text: '', opened: '' };

  /** @param {Setup} setup @param {Viewer} viewer @param {{ saved: (draft: Draft, gloss: string) => Promise<void>, reverted: () => void }} tell */
  constructor(setup, viewer, tell) {
    this.setup = setup;
    this.viewer = viewer;
    this.tell = tell;
    this.form = new SignForm(byId('form'), setup.notation, (text, path, typing) => {
      this.#toMe = path.startsWith('tome');
      this.#change(text, typing ? this.form : undefined);
    });
    this.#source.oninput = () => this.#change(this.#source.value, this.#source);
    this.#gloss.oninput = () => this.#change(new Entry(this.#draft.text).renamed(glossOf(this.#gloss.value) || 'NEW-SIGN'), this.#gloss);
    this.#save.onclick = () => this.#store();
    byId('revert').onclick = tell.reverted;
  }

  /** @param {Draft} draft */
  open(draft) {
    this.#draft = draft;
    this.#toMe = false;
    this.#findings.replaceChildren();
    this.#change(draft.text);
  }

  leave() {
    this.#latest.cancel();
  }

  /** @param {string} text @param {object} [typedIn] what shows the change already, and must keep its caret */
  #change(text, typedIn) {
    const { sign, opened } = Object.assign(this.#draft, { text }), changed = text !== opened;
    if (typedIn !== this.#source) this.#source.value = text;
    if (typedIn !== this.#gloss) this.#gloss.value = new Entry(text).gloss;
    if (typedIn === this.form) this.form.follow(text);
    else this.form.show(text);
    byId('revert').hidden = !changed;
    this.#save.disabled = Boolean(this.setup.readOnly) || (sign !== undefined && !changed);
    const whence = sign && (sign.file ? `Saved in ${sign.file}` : 'Built in. Your changes are saved as a sign of your own, which takes its place.');
    this.#say(this.setup.readOnly || (whence && !changed ? whence : 'Not saved yet'), false);
    this.#findings.ariaBusy = 'true';
    this.#latest.run((signal) => this.#preview(text, signal), (error) => this.#showError(error), typedIn ? TYPING : 0);
  }

  /** @param {string} source @param {AbortSignal} signal */
  async #preview(source, signal) {
    /** @type {Preview} */
    const { clip, artifacts, problems, fits } = await callJSON('studio/preview', { source, toMe: this.#toMe }, signal);
    this.viewer.show(Uint8Array.from(atob(clip), (byte) => byte.charCodeAt(0)).buffer, {});
    this.viewer.mark(artifacts);
    const notes = problems.map((problem) => note(problem.startsWith('strained') ? 'spelled' : 'bad', problem));
    const mend = h('button', { className: 'link', onclick: () => this.#mend(source, mend) }, 'Find the nearest form that works');
    this.#showFindings(
      h('ul', { className: 'notes' }, ...(notes.length ? notes : [note('good', 'The check finds no artifact, missed contact or strain.')])),
      notes.length > 0 && mend,
      notes.length > 0 && h('details', { className: 'help' }, h('summary', {}, 'What became of each posture'), h('pre', {}, fits.join('\n'))));
  }

  /** @param {string} source @param {HTMLButtonElement} button */
  #mend(source, button) {
    Object.assign(button, { disabled: true, textContent: 'Trying small turns and moves…' });
    this.#latest.run(async (signal) => {
      /** @type {{ lines: Record<string, string> }} */
      const { lines } = await callJSON('studio/mend', { source }, signal), changes = Object.entries(lines);
      if (changes.length) this.#change(changes.reduce((text, [path, line]) => new Entry(text).with(path, line), source));
      else button.textContent = 'Nothing near it works. Try another place, or turn the hand another way.';
    }, (error) => this.#showError(error));
  }

  /** @param {unknown} error */
  #showError(error) {
    this.#showFindings(h('ul', { className: 'notes' }, ...messageOf(error).split('\n').map((line) => note('bad', line))));
  }

  /** @param {(Node | false)[]} content */
  #showFindings(...content) {
    this.#findings.ariaBusy = 'false';
    this.#findings.replaceChildren(...content.filter((node) => node !== false));
  }

  async #store() {
    const draft = this.#draft, { text, sign } = draft;
    const replacing = sign?.file && sign.gloss.toUpperCase() === new Entry(text).gloss.toUpperCase();
    this.#save.disabled = true;
    try {
      const { gloss } = await callJSON('studio/save', { source: text, was: replacing ? sign.source : '' });
      draft.opened = text;
      await this.tell.saved(draft, gloss);
    } catch (error) {
      const conflict = error instanceof ServiceError && error.status === CONFLICT;
      this.#say(`Not saved: ${messageOf(error)}${conflict ? '. Copy what you need from your text, then Revert to see theirs.' : ''}`, true);
      if (conflict) byId('revert').hidden = false;
      this.#save.disabled = false;
    }
  }

  /** @param {string} message @param {boolean} failed */
  #say(message, failed) {
    Object.assign(byId('saved'), { textContent: message, className: failed ? 'error' : 'hint' });
  }
}

/**
 * Returns the gloss that some words would have.
 * @param {string} words
 */
export const glossOf = (words) => (words.normalize('NFKD').toUpperCase().replace(/\p{M}/gu, '').match(/[A-Z0-9][A-Z0-9'_]*/g) ?? []).join('-').replace(/^FS-/, 'fs-');
