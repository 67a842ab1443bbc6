// Usage: node play.js CHROMIUM < jobs.json
// Plays GLB files in three.js, in a headless browser, and prints what player.html measured.
// A job is {file, screenshot, ...} and the rest of it goes to that page's play().
import { readFileSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const jobs = await json(process.stdin);
const browser = await chromium.launch({
  executablePath: process.argv[2],
  args: ['--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage();
  // Every request is answered from this folder, so the test needs neither a server nor a network.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: fileURLToPath(new URL(`.${pathname}`, import.meta.url)) });
  });
  await page.goto('http://localhost/player.html');
  const results = [];
  for (const { file, screenshot, ...job } of jobs) {
    const glb = readFileSync(file).toString('base64');
    const { picture, ...result } = await page.evaluate((args) => window.play(args), { glb, ...job });
    writeFileSync(screenshot, Buffer.from(picture.split(',')[1], 'base64'));
    results.push(result);
  }
  console.log(JSON.stringify(results));
} finally {
  await browser.close();
}
