// Gets avatars and clips, from a signloop service or from exported files.

import { Avatar } from './avatar.js';
import { Clip } from './clip.js';
import { Glb } from './glb.js';

/** @import { Sentence } from './types.js' */

/** A module has no currentScript. */
const SCRIPT = document.currentScript ?? document.querySelector('script[src*="signloop.js"]');

/** The service is where this script came from, unless an element names another. */
export const HOME = new URL('.', SCRIPT instanceof HTMLScriptElement && SCRIPT.src || location.href).href;

const BUSY = 503, TRIES = 4;

/** Every player on a page shares each avatar. @type {Map<string, Promise<Avatar>>} */
const avatars = new Map();

/** @param {string} url */
export function fetchAvatar(url) {
  let avatar = avatars.get(url);
  if (!avatar) {
    avatars.set(url, avatar = download(url, {}).then((buffer) => Avatar.read(new Glb(buffer))));
    avatar.catch(() => avatars.delete(url));
  }
  return avatar;
}

/** @param {ArrayBuffer} buffer */
export function clipsIn(buffer) {
  const glb = new Glb(buffer), { animations = [] } = glb.json;
  if (!animations.length) throw new Error('The file holds no signing.');
  return animations.map((animation) => new Clip(glb, animation));
}

/**
 * Has a service sign a text, or each line of a script.
 * @param {string} service @param {Exclude<Sentence, ArrayBuffer>} sentence @param {Record<string, unknown>} options @param {AbortSignal} signal
 */
export async function requestClips(service, sentence, options, signal) {
  const body = JSON.stringify({ ...options, ...(typeof sentence === 'string' ? { text: sentence } : sentence), animationOnly: true });
  return clipsIn(await download(`${service}v1/export`, { method: 'POST', body, signal })); // sent as plain text, it needs no preflight
}

/**
 * Finds an export's clip by its name or its text, in any letter case, or by its number from 1.
 * @param {Clip[]} clips @param {string} wanted
 */
export function findClip(clips, wanted) {
  const plain = (/** @type {string} */ text) => text.trim().toLowerCase();
  const clip = clips.find(({ name }) => name === wanted) ??
    clips.find(({ name, text }) => [name, text].map(plain).includes(plain(wanted))) ?? clips[Number(wanted) - 1];
  if (!clip) throw new Error(`The file has no clip “${wanted}”.`);
  return clip;
}

/** @param {string} url @param {RequestInit} request */
async function download(url, request) {
  for (let attempt = 1; ; attempt++) {
    const answer = await fetch(url, request).catch((error) => {
      request.signal?.throwIfAborted();
      const { origin } = new URL(url); // a browser does not say whether it was refused or not answered
      const advice = origin === location.origin ? '' : ` A signloop service there must run with --allow-origin ${location.origin}`;
      throw new Error(`There is no answer from ${origin}.${advice}`, { cause: error });
    });
    if (answer.ok) return answer.arrayBuffer();
    if (answer.status !== BUSY || attempt === TRIES) {
      const { error } = await answer.json().catch(() => ({}));
      throw new Error(error ?? `${url} answered ${answer.status}.`);
    }
    // Spread out, so that the players that were turned away together do not come back together.
    const seconds = (Number(answer.headers.get('Retry-After')) || 1) * attempt * (0.5 + Math.random());
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}
