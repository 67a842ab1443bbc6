// The labelled controls of which the sign form is made.

import { h } from '../player/dom.js';
import { inWords } from './page.js';

/**
 * A list to choose from. A value that it lacks, written by hand, is added to it.
 * @param {string} label @param {string} value @param {string[] | Record<string, string[]>} choices alone, or under headings
 * @param {(value: string) => void} change @param {string} [none] names the empty choice, if there is one
 */
export function picker(label, value, choices, change, none) {
  /** @param {string} name */
  const option = (name) => new Option(inWords(name).replace(/^(far|other)\./, '$1 '), name);
  const select = h('select', { name: label, onchange: () => change(select.value) },
    none !== undefined && new Option(none, ''),
    ...(Array.isArray(choices)
      ? choices.map(option)
      : Object.entries(choices).map(([heading, names]) => h('optgroup', { label: heading }, ...names.map(option)))));
  if (![...select.options].some((known) => known.value === value)) select.add(option(value), 0);
  select.value = value;
  select.classList.toggle('unset', !value);
  return labelled(label, select);
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h('label', {}, h('span', {}, label), control);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  const box = h('input', { type: 'checkbox', name: label, checked, onchange: () => change(box.checked) });
  return h('label', { className: 'check' }, box, label);
}

/** @param {string} label @param {() => void} onclick */
export const remover = (label, onclick) => h('button', { className: 'remove', name: label, 'aria-label': label, title: label, onclick }, '×');
