// The browser, and what TestInABrowser has set up. Every wait is for a condition, so a busy machine only makes a test slow.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';

/** @import { TestContext } from 'node:test' */
/** @import { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core' */
/** @import { SignLoop } from '../../internal/pages/player/element.js' */

/** @type {{ chromium: string, service: string, site: string, siteDir: string, lexiconDir: string, rigs: string[], screenshots: string }} */
export const given = JSON.parse(process.env.SIGNLOOP_TEST ?? '{}');

const PATIENCE = 120_000; // milliseconds, after which a wait has failed

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * Opens a page that lasts as long as the test. The test fails if the page throws, or asks anything of another machine.
 * Reduced motion keeps the signer still until told to play, which spares a software renderer.
 * @param {TestContext} t @param {BrowserContextOptions} options
 */
export async function newPage(t, options = {}) {
  browser ??= chromium.launch({
    executablePath: given.chromium,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  });
  const page = await (await browser).newPage({ viewport: { width: 420, height: 480 }, reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (message) => /WebGL|GL_INVALID|Content.Security/.test(message.text()) && !/Performance/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => /^(blob:)?http:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || faults.push(`it fetched ${request.url()}`));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  return page;
}

let pages = 0;

/**
 * Puts some HTML on the static site, and returns its path.
 * @param {string} html
 */
export function publish(html) {
  const name = `page${++pages}.html`;
  writeFileSync(join(given.siteDir, name), `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A site</title>${html}`);
  return `/${name}`;
}

/**
 * Runs a function in the page, on its first player.
 * @template T, [A=undefined]
 * @param {Page} page @param {(player: SignLoop, argument: A) => T} action @param {A} [argument]
 * @returns {Promise<Awaited<T>>}
 */
export const withPlayer = (page, action, argument) => page.locator('sign-loop').first().evaluate(/** @type {never} */ (action), argument);

/**
 * Waits until the page's first player is as wanted.
 * @param {Page} page @param {(player: SignLoop) => unknown} condition
 */
export async function until(page, condition) {
  await page.locator('sign-loop:defined').first().waitFor({ state: 'attached' });
  await page.waitForFunction(/** @type {never} */ (condition), await page.locator('sign-loop').first().elementHandle());
}

/** @param {Locator} field @param {RegExp} wanted */
export async function untilValue(field, wanted) {
  await field.page().waitForFunction(([element, pattern]) => pattern.test(/** @type {HTMLInputElement} */ (element).value),
    /** @type {const} */ ([await field.elementHandle(), wanted]));
}

/**
 * Holds back the requests for a path until the function that it returns is called.
 * @param {Page} page @param {string} path
 */
export async function holdBack(page, path) {
  let release = () => {};
  const released = new Promise((resolve) => { release = () => resolve(undefined); });
  await page.route(`**${path}`, (route) => released.then(() => route.continue()).catch(() => {})); // the page may have given up on it
  return release;
}

/** @param {Page} page @param {string} name */
export async function screenshot(page, name) {
  if (given.screenshots) await page.screenshot({ path: join(given.screenshots, `${name}.png`), animations: 'disabled' });
}
