// The studio's second page: searching the lexicon, and writing and saving a sign.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { given, newPage, screenshot, until, untilValue } from './harness.js';
import { NARROW, WIDE } from './studio.js';

test('editor: a spelled word gets a sign, written with the pickers and saved', async (t) => {
  const page = await newPage(t, WIDE), source = page.getByLabel('The sign as YAML');
  await page.goto(given.service);
  await page.getByLabel('English', { exact: true }).fill('I like zorble');
  await page.getByRole('link', { name: 'zorble' }).click();

  const first = page.getByRole('group', { name: 'Posture 1' }), second = page.getByRole('group', { name: 'Posture 2' });
  await first.getByRole('button', { name: 'Handshape' }).click();
  await page.evaluate(() => Object.assign(new Image(), { src: 'studio/handshapes.jpg' }).decode());
  await screenshot(page, 'editor-handshapes');
  await page.getByRole('dialog').getByRole('button', { name: /^v\b/ }).click();
  await first.getByLabel('Palm faces').selectOption('left');
  await first.getByLabel('Part of hand').selectOption('indexSide');
  await first.getByLabel(/^Is/).selectOption('near');
  await page.getByRole('button', { name: 'Next posture' }).click();
  await second.getByRole('button', { name: 'Remove this movement' }).click();
  await second.getByLabel(/^Is/).selectOption('on');
  await page.getByLabel('Times').selectOption('2');
  const written = 'ZORBLE:\n  words: [zorble]\n  hand: v up/left indexSide near chin > on chin\n  repeat: 2\n';
  assert.equal(await source.inputValue(), written);
  await page.locator('#findings[aria-busy=false]').getByText('finds no artifact').waitFor();
  await until(page, (player) => player.signs[0]?.gloss === 'ZORBLE');
  await screenshot(page, 'editor');

  await source.fill(written.replace('on chin', 'on chni'));
  await page.getByText('unknown site "chni"').waitFor();
  await source.fill('ZORBLE:\n  tolerance: 10\n  hand: open_b up-right/back at center # mine\n'); // no wrist bends so
  await page.getByRole('button', { name: 'Find the nearest form' }).waitFor();
  await screenshot(page, 'editor-findings');
  await page.getByRole('button', { name: 'Find the nearest form' }).click();
  await untilValue(source, /hand: open_b (?!up-right\/back at center #).* # mine/);
  await source.fill(written);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Saved in studio.yaml').waitFor();
  assert.ok(readFileSync(join(given.lexiconDir, 'studio.yaml'), 'utf8').includes(written.replace(/^(?=.)/gm, '  ')));
  await page.getByRole('link', { name: 'Translate' }).click();
  await untilValue(page.getByLabel('ASL gloss'), /LIKE ZORBLE/);
});

test('editor: saving keeps the comments, and refuses to undo a change made elsewhere', async (t) => {
  const page = await newPage(t, NARROW), path = join(given.lexiconDir, 'mine.yaml');
  const file = '# My signs\nversion: 1\nsigns:\n  QUUX: # a test\n    words: [quux]\n    hand: a up/left at front # so far\n  # next\n  QUUY:\n    hand: b up/left at front\n';
  writeFileSync(path, file);
  await page.goto(`${given.service}/#lexicon`);
  await page.getByRole('searchbox', { name: 'Search signs' }).fill('quu');
  await page.getByText('2 signs').waitFor();
  await page.getByRole('link', { name: 'QUUX' }).click();
  await page.getByLabel('Palm faces').selectOption('forward');
  await page.getByRole('link', { name: 'All signs' }).click(); // the change outlasts a look at the list
  await page.getByRole('link', { name: 'QUUX' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Saved in mine.yaml').waitFor();
  assert.equal(readFileSync(path, 'utf8'), file.replace('a up/left', 'a up/forward'));

  const elsewhere = file.replace('a up/left', 's up/left');
  writeFileSync(path, elsewhere);
  await page.getByLabel('Times').selectOption('3');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('changed in mine.yaml after you opened it').waitFor();
  assert.equal(readFileSync(path, 'utf8'), elsewhere);
  await screenshot(page, 'editor-conflict');
  await page.getByRole('button', { name: 'Revert' }).click();
  await untilValue(page.getByLabel('The sign as YAML'), /hand: s up\/left/);
});
