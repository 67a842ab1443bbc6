// The editor's reading and writing of signs, which needs no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Entry, readList, writeList } from '../../internal/pages/studio/entry.js';
import { readPostures, writePostures } from '../../internal/pages/studio/posture.js';
import { given } from './harness.js';

/** @param {string} path */
const get = async (path) => (await fetch(given.service + path)).json();

test('notation: the pickers understand every word of every built-in sign, and lose none', async () => {
  const [{ notation }, { signs }] = await Promise.all([get('/studio/setup'), get('/v1/signs')]);
  // A slide covers the distances after it, which the pickers write with a word each.
  const words = (/** @type {string} */ line) => line.toLowerCase().split('>').map((posture) => posture.split(' ').filter((word) => word && word !== 'slide').sort());
  let lines = 0;
  for (const { source } of signs) {
    const entry = new Entry(source);
    for (const { path, value } of entry.fields.filter((field) => /(^|\.)(hand|other)$/.test(field.path) && field.value.includes(' '))) {
      const postures = readPostures(entry.get(path) ?? '', notation), written = writePostures(postures);
      assert.deepEqual(words(written), words(value), source);
      assert.ok(postures.every(({ others }) => others.every((word, i) => i % 2 || word === 'from' || word === 'elbow')), source);
      assert.equal(entry.with(path, value), source);
      lines++;
    }
  }
  assert.ok(lines > 1000);
  const line = 'a up/left on chest forward 2 slide down 8 left 3';
  assert.equal(writePostures(readPostures(line, notation)), line.replace('left 3', 'slide left 3'));
});

test('notation: a change to one field leaves the other lines and comments', () => {
  const text = 'GIVE: # a verb\n  words:\n  - give\n  hand: "a up/left at front" # why\n  # next\n  toMe:\n    hand: b up/left at side\n';
  const entry = new Entry(text);
  assert.deepEqual([entry.gloss, entry.parts, entry.get('words'), entry.get('hand')], ['GIVE', ['', 'tome'], undefined, 'a up/left at front']);
  assert.equal(entry.with('hand', 'c'), text.replace('"a up/left at front"', 'c'));
  assert.equal(entry.with('tome.repeat', '2'), `${text}    repeat: 2\n`);
  assert.equal(entry.with('tome', ''), text.slice(0, text.indexOf('  toMe')));
  assert.equal(entry.with('then', '\n  hand: c'), `${text}  then:\n    hand: c\n`);
  assert.equal(entry.renamed('TAKE'), text.replace('GIVE', 'TAKE'));
  const awkward = ["don't", 'a: b', '#1', '[x]'];
  assert.deepEqual(readList(new Entry(`A:\n  words: ${writeList(awkward)} # c`).get('words') ?? ''), awkward);
});
