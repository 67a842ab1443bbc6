// The signer, with the buttons and the timeline under it. Both pages show their signing here.

import { h, icon } from '../player/dom.js';
import { byId, inWords } from './page.js';
import { Timeline } from './timeline.js';

/** @import { SignLoop } from '../player/element.js' */
/** @import { Artifact, Stretch } from './types.js' */

const PLAY = 'M8 5.5v13l10.5-6.5z', PAUSE = 'M8.5 6v12M15.5 6v12';

export class Viewer {
  player = /** @type {SignLoop} */ (byId('player'));
  #timeline = new Timeline(this.player);
  #play = byId('play', HTMLButtonElement);
  #clock = byId('clock');
  /** Where to stay when the next clip starts. @type {number | undefined} */
  #keptTime;
  /** Whether the pause is the user's own, and not one made to look at an instant. */
  #held = matchMedia('(prefers-reduced-motion: reduce)').matches;

  constructor() {
    const { player } = this, loop = byId('loop', HTMLInputElement), rate = byId('rate', HTMLSelectElement);
    this.#play.onclick = () => {
      this.#held = player.playing;
      if (player.playing) player.pause();
      else player.play();
    };
    loop.onchange = () => player.toggleAttribute('loop', loop.checked);
    rate.onchange = () => { player.playbackRate = Number(rate.value); };
    const views = ['front', 'angle', 'side', 'close'].map((name) => h('button', { name, onclick: () => { player.view = name; } }, name));
    byId('views').append(...views);
    player.addEventListener('viewchange', () => views.forEach((view) => { view.ariaPressed = String(view.name === player.view); }));
    player.view = 'front';
    player.paused = this.#held;
    player.addEventListener('start', () => {
      if (this.#keptTime !== undefined) player.currentTime = this.#keptTime;
      else if (this.#held) player.currentTime = player.signs[0]?.start ?? 0;
      this.#keptTime = undefined;
      this.#timeline.showSigns();
    });
    player.addEventListener('timeupdate', () => this.#update());
    this.#update();
  }

  /**
   * Plays a clip from its start. To compare, it stays at the instant at which the last one was paused.
   * @param {ArrayBuffer} clip @param {{ markers?: Stretch[], compare?: boolean }} options
   */
  show(clip, { markers = [], compare = false }) {
    const { player } = this;
    this.#keptTime = compare && player.paused ? player.currentTime : undefined;
    this.#timeline.showMarkers(markers);
    this.mark([]);
    void player.load(clip);
    if (this.#keptTime === undefined && !this.#held) player.play();
  }

  clear() {
    this.player.clear();
    this.#timeline.showMarkers([]);
    this.#timeline.showSigns();
    this.mark([]);
  }

  /** @param {Artifact[]} artifacts */
  mark(artifacts) {
    this.player.marks = artifacts.map(({ at, start, end, kind }) => ({ at, start, end, label: inWords(kind) }));
    this.#timeline.showArtifacts(artifacts);
  }

  /** @param {number} time */
  pauseAt(time) {
    this.player.pause();
    this.player.currentTime = time;
  }

  #update() {
    const { playing, currentTime, duration } = this.player, action = playing ? 'Pause' : 'Play';
    if (this.#play.name !== action) {
      Object.assign(this.#play, { name: action, ariaLabel: action }).replaceChildren(icon(playing ? PAUSE : PLAY));
    }
    this.#play.disabled = !duration;
    this.#clock.textContent = `${currentTime.toFixed(2)} / ${duration.toFixed(2)} s`;
  }
}
