// The pickers of a whole sign. The YAML text is the only state: the form is made from it, and each choice changes it.

import { h } from '../player/dom.js';
import { Entry, readList, writeList } from './entry.js';
import { labelled, picker, remover } from './pickers.js';
import { postureCard } from './posture-card.js';
import { newPosture, readPostures, writePostures } from './posture.js';

/** @import { Posture } from './posture.js' */
/** @import { Notation } from './types.js' */

const SYMMETRIES = ['mirror', 'alternate', 'parallel'];
const OWN = 'its own postures', BASE_HAND = 'open_b forward-right/up at center';
export const PLAIN_HAND = 'open_b up/forward at front';

export class SignForm {
  #entry = new Entry('');

  /** @param {HTMLElement} element @param {Notation} notation @param {(text: string, path: string, typing?: boolean) => void} changed */
  constructor(element, notation, changed) {
    this.element = element;
    this.notation = notation;
    this.changed = changed;
  }

  /**
   * Takes note of a change that the form shows already.
   * @param {string} text
   */
  follow(text) {
    this.#entry = new Entry(text);
  }

  /** @param {string} text */
  show(text) {
    this.follow(text);
    const { parts } = this.#entry, { class: classes, ...manners } = this.notation.choices;
    const last = parts.findLast((path) => !path.includes('tome')) ?? '';
    keepingFocus(this.element, () => this.element.replaceChildren(
      h('div', { className: 'fields' }, this.#words(), this.#choice('Class', 'class', classes, 'any')),
      ...parts.map((path) => this.#part(path)),
      h('button', { className: 'link', name: 'compound', onclick: () => this.#set(within(last, 'then'), `\n  hand: ${PLAIN_HAND}`) }, '+ Another part, for a compound'),
      h('section', {}, h('h2', {}, 'Face and body'),
        h('div', { className: 'fields wrapping' }, ...Object.entries(manners).map(([field, choices]) => this.#choice(field, field, choices, 'usual'))))));
  }

  /** @param {string} path @param {string} value @param {boolean} [typing] */
  #set(path, value, typing) {
    this.changed(this.#entry.with(path, value), path, typing);
  }

  #words() {
    const value = this.#entry.get('words');
    const input = h('input', {
      name: 'words', placeholder: 'Separated by commas', value: readList(value ?? '').join(', '), disabled: value === undefined,
      oninput: () => this.#set('words', writeList(input.value.split(',').map((word) => word.trim()).filter(Boolean)), true),
    });
    return Object.assign(labelled('English words', input), { className: 'wide' });
  }

  /** @param {string} label @param {string} path @param {string[]} choices @param {string} none */
  #choice(label, path, choices, none) {
    const value = this.#entry.get(path);
    return value !== undefined && picker(label, value, choices, (choice) => this.#set(path, choice), none);
  }

  /** @param {string} path */
  #part(path) {
    const otherPath = within(path, 'other'), other = this.#entry.get(otherPath);
    const own = other === undefined || /\s/.test(other), named = path.split('.').map((key) => ({ then: 'Then', tome: 'Toward the signer' })[key]).join(', ');
    return h('section', { 'aria-label': named || 'Movement' },
      h('div', { className: 'heading' }, h('h2', {}, named ? `${named}: dominant hand` : 'Dominant hand'), path !== '' && remover('Remove this part', () => this.#set(path, ''))),
      this.#hand(within(path, 'hand'), 'Dominant hand'),
      h('div', { className: 'fields' },
        picker('Other hand', own ? OWN : other, [...SYMMETRIES, OWN], (choice) => this.#set(otherPath, choice === OWN ? BASE_HAND : choice), 'rests'),
        this.#choice('Times', within(path, 'repeat'), ['2', '3', '4'], '1')),
      own && this.#hand(otherPath, 'Other hand'));
  }

  /** @param {string} path @param {string} label */
  #hand(path, label) {
    const line = this.#entry.get(path);
    if (line === undefined) return h('p', { className: 'hint' }, 'This hand is written over several lines. Change it in the text below.');
    const postures = readPostures(line, this.notation);
    /** @param {Posture[]} changed */
    const change = (changed) => this.#set(path, writePostures(changed));
    const onward = newPosture({ moves: [{ kind: 'move', direction: 'forward', size: '10' }] });
    return h('div', { className: 'postures', role: 'group', 'aria-label': label },
      ...postures.map((_, i) => postureCard(this.notation, postures, i, change)),
      h('button', { className: 'add', name: 'Add a posture', onclick: () => change([...postures, onward]) }, '+ Next posture'));
  }
}

/** @param {string} path @param {string} key */
const within = (path, key) => (path ? `${path}.${key}` : key);

/**
 * Gives the focus back to the control that has taken the focused one's place.
 * @param {HTMLElement} element @param {() => void} rebuild
 */
function keepingFocus(element, rebuild) {
  const name = document.activeElement?.getAttribute('name');
  const namesakes = () => [...element.querySelectorAll('[name]')].filter((control) => control.getAttribute('name') === name);
  const index = namesakes().findIndex((control) => control === document.activeElement);
  rebuild();
  const successor = namesakes()[index];
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
