// Starts the studio, and shows the page that the address names: #sentence, #lexicon, #sign/GLOSS or #new/WORDS.

import { callJSON, messageOf } from './api.js';
import { offerDownloads } from './downloads.js';
import { LexiconPage } from './lexicon.js';
import { byId } from './page.js';
import { SentencePage } from './sentence.js';
import { Viewer } from './viewer.js';

/** @import { Setup } from './types.js' */

/** @param {unknown} trouble */
function announce(trouble) {
  byId('trouble').textContent = messageOf(trouble);
}

/** @returns {Promise<Setup>} */
async function readSetup() {
  const setup = await callJSON('studio/setup');
  announce(setup.problem && `Until this is mended, the signs stay as they last were: ${setup.problem}`);
  return setup;
}

async function start() {
  const viewer = new Viewer(), setup = await readSetup(), share = byId('share', HTMLButtonElement);
  const sentence = new SentencePage(setup, viewer, () => { share.disabled = !sentence.request; });
  const lexicon = new LexiconPage(setup, viewer, route);
  offerDownloads(sentence);

  async function route() {
    const [kind, name = ''] = location.hash.slice(1).split('/'), page = ['lexicon', 'sign', 'new'].includes(kind) ? 'lexicon' : 'sentence';
    document.body.dataset.page = page;
    for (const tab of ['sentence', 'lexicon']) byId(`tab-${tab}`).ariaCurrent = tab === page ? 'page' : null;
    sentence.leave();
    lexicon.editor.leave();
    try {
      if (page === 'sentence') sentence.refresh();
      else await lexicon.open(kind, decodeURIComponent(name));
    } catch (error) {
      announce(error);
    }
  }

  addEventListener('hashchange', route);
  addEventListener('focus', () => readSetup().catch(announce)); // the user may be back from editing a sign file
  await route();
}

start().catch(announce);
