// The player in a page of another origin, as a site's author and its visitors use it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { worstMiss } from './drawing.js';
import { given, holdBack, newPage, publish, screenshot, until, withPlayer } from './harness.js';

/** @param {string} attributes */
const embedding = (attributes) => publish(`<script src="${given.service}/signloop.js"></script><sign-loop ${attributes}></sign-loop>`);

const SMALL = 'style="width: 100px"';

test('player: one script and one element sign a sentence, as the trace has it', async (t) => {
  const page = await newPage(t), text = 'Café? Nice to meet you';
  /** @type {string[]} */
  const asked = [];
  page.on('request', (request) => request.url().startsWith(given.service) && asked.push(new URL(request.url()).pathname));
  const release = await holdBack(page, '/v1/export');
  await page.goto(given.site + embedding(`text="${text}"`));
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
  await screenshot(page, 'player-loading');
  release();
  await until(page, (player) => player.duration);

  const trace = await (await fetch(`${given.service}/v1/trace`, { method: 'POST', body: JSON.stringify({ text, fps: 50 }) })).json();
  const miss = await withPlayer(page, worstMiss, trace);
  t.diagnostic(`${miss.toFixed(2)} mm at worst`);
  assert.ok(miss < 1);
  await withPlayer(page, (player) => { player.currentTime = player.signs.find(({ gloss }) => gloss === 'NICE')?.start ?? 0; });
  assert.equal(await page.locator('mark').textContent(), 'Nice'); // after a letter of two bytes
  await screenshot(page, 'player');

  await withPlayer(page, (player) => { player.text = 'Yes'; });
  await until(page, (player) => player.signs.length === 1);
  assert.deepEqual(asked.sort(), ['/signloop.js', '/v1/avatar', '/v1/export', '/v1/export']);
});

test('player: it signs by itself, and then its queue in order, past a sentence that fails', async (t) => {
  const page = await newPage(t, { reducedMotion: 'no-preference' }), release = await holdBack(page, '/v1/avatar');
  await page.goto(given.site + embedding(`text="Yes" speed="2" ${SMALL}`));
  const heard = await withPlayer(page, (player) => {
    const events = Object.assign(/** @type {string[]} */ ([]), { results: Promise.all(['...', 'No'].map((text) => player.say(text))) });
    for (const name of ['start', 'end', 'error', 'idle']) {
      player.addEventListener(name, (event) => events.push(`${name} ${/** @type {CustomEvent} */ (event).detail?.text ?? ''}`.trim()));
    }
    Object.assign(player, { events });
  }).then(release).then(() => withPlayer(page, async (player) => {
    const events = Reflect.get(player, 'events');
    return { results: await events.results, events: [...events] };
  }));
  assert.deepEqual(heard, { results: [false, true], events: ['start Yes', 'end Yes', 'error', 'start No', 'end No', 'idle'] });

  const replaced = await withPlayer(page, (player) => Promise.all([player.say('Hello'), player.say('Goodbye'), player.load('Thank you')]));
  assert.deepEqual(replaced, [false, false, true]);
  await page.getByRole('button', { name: 'Sign again' }).waitFor();
});

test('player: the keyboard and the pointer play, step, scrub and orbit', async (t) => {
  const page = await newPage(t);
  await page.goto(given.site + embedding('text="Good night" gloss="GOOD NIGHT" loop style="width: 220px"'));
  await until(page, (player) => player.duration);
  assert.equal(await page.locator('[aria-live]').textContent(), 'Good night');
  await withPlayer(page, (player) => player.addEventListener('sign', (event) => { player.title += /** @type {CustomEvent} */ (event).detail.gloss; }));
  await page.keyboard.press('Tab');
  for (const gloss of ['GOOD', 'NIGHT']) {
    await page.keyboard.press('ArrowRight');
    assert.match(await page.getByRole('slider', { name: 'Position' }).getAttribute('aria-valuetext') ?? '', new RegExp(`seconds. ${gloss}$`));
  }
  assert.equal(await withPlayer(page, (player) => player.title), 'GOODNIGHT');
  await page.keyboard.press('Shift+ArrowLeft');
  assert.equal(await withPlayer(page, (player) => player.view), '');
  await page.keyboard.press('0');
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Pause' }).click();

  await page.getByRole('slider', { name: 'Position' }).fill('0.5');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('0.5');
  assert.deepEqual(await withPlayer(page, ({ currentTime, playbackRate, playing, view }) => [currentTime, playbackRate, playing, view]), [0.5, 0.5, false, 'front']);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(160, 100);
  assert.equal(await withPlayer(page, (player) => player.view), '');
});

test('player: a text stays text, and an error says what to do', async (t) => {
  const page = await newPage(t), path = embedding('text="Hi &lt;img src=x onerror=alert(1)&gt;"');
  await page.goto(given.site + path);
  await until(page, (player) => player.duration);
  assert.equal(await page.locator('.captions').textContent(), 'Hi <img src=x onerror=alert(1)>');
  await withPlayer(page, (player) => player.load({ text: 'HELO', gloss: true }));
  await page.getByRole('alert').getByText('unknown sign "HELO"').waitFor();
  await withPlayer(page, (player) => player.load(new ArrayBuffer(64)));
  await page.getByRole('alert').getByText('not a GLB').waitFor();
  assert.equal(await page.locator('img').count(), 0);

  await page.goto(given.site.replace('127.0.0.1', 'localhost') + path); // an origin that the service was not told of
  await page.getByRole('alert').getByText('--allow-origin http://localhost:').waitFor();
  await screenshot(page, 'player-error');
});

test('player: it asks again when the service is busy', async (t) => {
  const page = await newPage(t), headers = { 'Access-Control-Allow-Origin': '*' };
  await page.route('**/v1/export', (route) => route.fulfill({ status: 503, headers, json: { error: 'busy' } }), { times: 1 });
  await page.goto(given.site + embedding(`text="Yes" ${SMALL}`));
  await until(page, (player) => player.duration);
});
