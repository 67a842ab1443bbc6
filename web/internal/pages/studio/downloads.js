// The menu that saves the sentence as a file, or copies the lines that put it in a page.

import { h } from '../player/dom.js';
import { call, messageOf } from './api.js';
import { byId } from './page.js';

/** @import { SentencePage } from './sentence.js' */

const FORMS = [
  { name: 'Script', about: 'The English and its gloss, to review', path: 'script', extension: 'yaml', options: {} },
  { name: 'Filmstrip', about: 'Each sign from the front and the side', path: 'filmstrip', extension: 'png', options: { view: ['front', 'side'] } },
  { name: 'Video', about: '1280 × 720, with captions', path: 'video', extension: 'mp4', options: { captions: true } },
  { name: 'GLB', about: 'The animated avatar, for 3D tools', path: 'export', extension: 'glb', options: {} },
];

/** @param {SentencePage} sentence */
export function offerDownloads(sentence) {
  const status = h('p', { className: 'error', role: 'alert' });
  const buttons = FORMS.map(({ name, about, path, extension, options }) => {
    const button = h('button', {
      async onclick() {
        const { request = {}, english } = sentence, { text, script, tone } = request; // a script says nothing of motion
        if (button.ariaBusy === 'true') return;
        button.ariaBusy = 'true';
        status.textContent = '';
        try {
          const answer = await call(`v1/${path}`, path === 'script' ? { text, script, tone } : { ...request, ...options });
          saveAs(await answer.blob(), `${slug(english)}.${extension}`);
        } catch (error) {
          status.textContent = `${name}: ${messageOf(error)}`;
          byId('downloads').showPopover();
        }
        button.ariaBusy = 'false';
      },
    }, h('b', {}, name), h('span', { className: 'badge' }, `.${extension}`), h('small', {}, about));
    return button;
  });
  const snippet = h('textarea', { className: 'code', readOnly: true, 'aria-label': 'HTML for your page', onfocus: () => snippet.select() });
  byId('downloads').append(...buttons, status, h('h2', {}, 'Or put it in a page'), snippet,
    h('p', { className: 'hint' }, 'Name that page’s origin with ', h('code', {}, '--allow-origin'), '.'));
  byId('downloads').addEventListener('beforetoggle', () => { snippet.value = embedding(sentence); });
}

/** @param {SentencePage} sentence */
function embedding({ english, correction, request = {} }) {
  const attributes = { text: english, gloss: correction, tone: request.tone, pace: request.speed !== 1 && request.speed };
  const escaped = (/** @type {unknown} */ value) => String(value).replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const written = Object.entries(attributes).flatMap(([name, value]) => (value ? [` ${name}="${escaped(value)}"`] : []));
  return `<script src="${new URL('signloop.js', location.href)}"></script>\n<sign-loop${written.join('')}${request.leftHanded ? ' left-handed' : ''}></sign-loop>`;
}

/** @param {string} text */
const slug = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 6).join('-').slice(0, 60) ?? 'signing';

/** @param {Blob} blob @param {string} name */
function saveAs(blob, name) {
  const href = URL.createObjectURL(blob), minute = 60_000;
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), minute);
}
