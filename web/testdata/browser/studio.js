// The studio's first page: translating, correcting, finding artifacts and downloading.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { given, holdBack, newPage, screenshot, until, untilValue, withPlayer } from './harness.js';

export const WIDE = { viewport: { width: 1280, height: 800 } }, NARROW = { viewport: { width: 390, height: 780 } };

test('studio: it translates, marks a spelled word, and signs a corrected gloss', async (t) => {
  const page = await newPage(t, WIDE), english = page.getByLabel('English', { exact: true }), gloss = page.getByLabel('ASL gloss');
  await page.goto(given.service);
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  await screenshot(page, 'studio-empty');
  const release = await holdBack(page, '/v1/export');
  await english.fill('Where is the blorp?');
  await untilValue(gloss, /fs-BLORP/);
  await screenshot(page, 'studio-loading');
  release();
  await page.locator('#words .spelled').getByText('fs-BLORP').click();
  assert.equal(await withPlayer(page, (player) => player.sign?.gloss), 'B');
  await page.getByRole('link', { name: 'blorp' }).waitFor();
  await page.locator('#verdict').getByText('found').waitFor();
  await screenshot(page, 'studio-translated');

  await gloss.fill('wh(BATHROM WHERE)');
  await page.getByRole('alert').getByText('BATHROOM').waitFor();
  await screenshot(page, 'studio-error');
  await gloss.fill('wh(BATHROOM WHERE)');
  await until(page, (player) => player.signs.map((sign) => sign.gloss).join() === 'BATHROOM,WHERE');
  assert.equal(await page.locator('.captions').textContent(), 'Where is the blorp?');
  assert.equal(await page.locator('.markers').textContent(), 'wh');

  await page.reload();
  await untilValue(gloss, /BATHROOM/);
  await page.getByRole('button', { name: 'Translate again' }).click();
  await untilValue(gloss, /fs-BLORP/);

  await english.fill('<img src=x onerror=alert(1)> 你好');
  await page.locator('#doubts .bad').waitFor();
  assert.equal(await page.locator('main img').count(), 0);
});

test('studio: with planning off it finds an artifact, and steps to it', async (t) => {
  const page = await newPage(t, WIDE), verdict = page.locator('#verdict');
  await page.goto(given.service);
  await page.getByLabel('English', { exact: true }).fill('Nice to meet you. Please help me at school.');
  await verdict.getByText('found').waitFor();
  const planned = await page.locator('#artifacts li').count();
  await page.getByRole('switch', { name: 'planning' }).uncheck();
  await verdict.getByText(/\d found/).waitFor();
  assert.ok(await page.locator('#artifacts li').count() > planned);
  await page.getByRole('button', { name: 'Next artifact' }).click();
  const { marks, time } = await withPlayer(page, (player) => ({ marks: player.marks, time: player.currentTime }));
  assert.ok(marks[0].start <= time && time <= marks[0].end);
  assert.equal(await page.locator('.flaws span').count(), marks.length);
  await until(page, (player) => { // the ring's red is in no avatar
    const canvas = player.shadowRoot?.querySelector('canvas'), pixels = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels?.some((red, i) => i % 4 === 0 && red === 0xf0 && pixels[i + 1] === 0x2a);
  });
  await screenshot(page, 'studio-artifact');

  const swept = page.waitForRequest('**/v1/sweep');
  await page.getByRole('checkbox', { name: 'handHand' }).uncheck();
  assert.ok((await swept).postDataJSON().disable.includes('handHand'));
  assert.equal(await withPlayer(page, (player) => player.currentTime), time);
});

test('studio: in a narrow window it fits, and downloads each form', async (t) => {
  const page = await newPage(t, { ...NARROW, colorScheme: 'dark' });
  // A smaller video is the same request, and far less work.
  await page.route('**/v1/video', (route) => route.continue({ postData: { ...route.request().postDataJSON(), size: '160x120', fps: 5 } }));
  await page.goto(given.service);
  await page.getByLabel('English', { exact: true }).fill('Thank you');
  await page.locator('#verdict').getByText('found').waitFor();
  assert.equal(await page.evaluate(() => Math.max(...[...document.querySelectorAll('html, .panel')].map((e) => e.scrollWidth - e.clientWidth))), 0);
  await screenshot(page, 'studio-narrow');
  await page.getByRole('button', { name: 'Download' }).click();
  await untilValue(page.getByLabel('HTML for your page'), /<sign-loop text="Thank you"><\/sign-loop>/);
  await screenshot(page, 'studio-downloads');
  for (const [form, name, start] of [['Script', 'yaml', 'THANK-YOU'], ['Filmstrip', 'png', 'PNG'], ['Video', 'mp4', 'ftyp'], ['GLB', 'glb', 'glTF']]) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: new RegExp(`^${form}`) }).click()]);
    assert.equal(download.suggestedFilename(), `thank-you.${name}`);
    assert.ok(readFileSync(await download.path()).subarray(0, 1000).includes(start), form);
  }
});

test('studio: it says so when the service has gone', async (t) => {
  const page = await newPage(t, NARROW);
  await page.goto(given.service);
  await page.route('**/v1/gloss', (route) => route.abort());
  await page.getByRole('button', { name: 'Where is the bathroom?' }).click();
  await page.getByRole('alert').getByText('does not answer').waitFor();
});
