// The player against signloop's own poses and pictures, on many-clip exports from a static host.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { given, newPage, publish, screenshot, until, withPlayer } from './harness.js';

/** @import { SignLoop } from '../../internal/pages/player/element.js' */
/** @typedef {{ signs: { end: number }[], frames: { t: number, right: number[][], left: number[][] }[] }} Trace */

/**
 * Returns the millimetres by which the worst of the hands' 42 points misses a trace. It runs in the page.
 * @param {SignLoop} player @param {Trace} trace
 */
export function worstMiss(player, { frames }) {
  return 1000 * Math.max(...frames.flatMap((frame) => {
    player.currentTime = frame.t;
    return /** @type {const} */ (['right', 'left']).flatMap((side) =>
      frame[side].map((point, i) => Math.hypot(...point.map((x, axis) => x - (player.landmarks(side)?.[i][axis] ?? NaN)))));
  }));
}

/**
 * Compares the player's picture at an instant with a PNG, in levels of 255. It runs in the page.
 * @param {SignLoop} player @param {{ url: string, time: number }} reference
 */
async function difference(player, { url, time }) {
  player.currentTime = time;
  const reference = await createImageBitmap(await (await fetch(url)).blob());
  await new Promise(requestAnimationFrame);
  const [ours, theirs] = [player.shadowRoot?.querySelector('canvas') ?? reference, reference].map((picture) => {
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(reference.width, reference.height).getContext('2d'));
    context.fillStyle = getComputedStyle(player).backgroundColor;
    context.fillRect(0, 0, reference.width, reference.height);
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, reference.width, reference.height).data;
  });
  const misses = Array.from(ours, (level, i) => Math.abs(level - theirs[i])).filter((_, i) => i % 4 < 3);
  return { mean: misses.reduce((a, b) => a + b) / misses.length, far: misses.filter((miss) => miss > 32).length / misses.length };
}

for (const rig of given.rigs) {
  test(`drawing: a static export of ${rig} has the trace's hands and the renderer's look`, async (t) => {
    const page = await newPage(t);
    page.on('request', (request) => assert.ok(!request.url().startsWith(given.service), 'it asked the service'));
    await page.goto(given.site + publish(`<script type="module" src="signloop.js"></script>
      <sign-loop src="${rig}.glb" clip="what is your NAME?" style="width: 240px"></sign-loop>`));
    await until(page, (player) => player.duration);
    assert.equal(await withPlayer(page, (player) => player.clips.length), 3);

    /** @type {Trace} */
    const trace = await (await fetch(`${given.site}/${rig}.json`)).json();
    const miss = await withPlayer(page, worstMiss, trace);
    const { mean, far } = await withPlayer(page, difference, { url: `${rig}.png`, time: trace.signs[0].end });
    t.diagnostic(`${miss.toFixed(2)} mm at worst; pictures differ by ${mean.toFixed(2)} of 255, and ${(100 * far).toFixed(2)}% by over 32`);
    await screenshot(page, `static-${rig}`);
    assert.ok(miss < 1 && trace.frames.length > 50);
    assert.ok(mean < 1 && far < 0.005);
  });
}

test('drawing: more players than a page has WebGL contexts all show their signer', async (t) => {
  const page = await newPage(t), count = 20;
  await page.goto(given.site + publish(`<script src="signloop.js"></script>
    ${'<sign-loop src="built-in.glb" clip="3" no-controls no-captions style="width: 64px"></sign-loop>'.repeat(count)}`));
  await page.waitForFunction((wanted) => [...document.querySelectorAll('sign-loop')].filter(({ shadowRoot }) =>
    shadowRoot?.querySelector('canvas')?.getContext('2d')?.getImageData(32, 40, 1, 1).data[3]).length === wanted, count);
});
