// Small helpers for the page's elements.

import { h } from '../player/dom.js';

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [type]
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {T} */ (element);
}

/**
 * Turns a name such as handCollision into words.
 * @param {string} name
 */
export const inWords = (name) => name.replace(/([a-z])([A-Z0-9])/g, '$1 $2').toLowerCase();

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/**
 * A line of a list of remarks.
 * @param {'good' | 'spelled' | 'guess' | 'bad' | 'plain'} kind @param {(Node | string | false | undefined)[]} content
 */
export const note = (kind, ...content) => h('li', { className: kind }, h('span', {}, ...content));
