// The player's buttons, slider and keys. They use only what any page can: the element's public members.

import { h, icon } from './dom.js';

/** @import { SignLoop } from './element.js' */

const ICONS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  replay: 'M5 12a7 7 0 1 0 2.3-5.2M5 4.5V9h4.5',
  turn: 'M12 15.5c-5 0-9-1.8-9-4s4-4 9-4 9 1.8 9 4c0 1.5-1.8 2.8-4.5 3.5M9.5 12.5l3 3-3 3',
};

const RATES = [0.25, 0.5, 0.75, 1, 1.25, 1.5];
const TURN = Math.PI / 18, ZOOM = 1.15; // for each press of a key
const FRAME = 1 / 60;

export const KEYS_HELP = 'Space plays or pauses. Left and right arrows go from sign to sign, and with Shift any arrow turns the signer. ' +
  'Comma and full stop step a frame. Plus and minus zoom, and 0 faces the front.';

export class Controls {
  /** @param {SignLoop} player */
  constructor(player) {
    this.player = player;
    this.play = h('button', { type: 'button', onclick: () => this.#toggle() });
    this.slider = h('input', {
      type: 'range', min: '0', step: '0.001', 'aria-label': 'Position',
      oninput: () => this.#goTo(this.slider.valueAsNumber),
    });
    this.rate = h('select', { 'aria-label': 'Speed', title: 'Speed', onchange: () => { player.playbackRate = Number(this.rate.value); } },
      ...RATES.map((rate) => h('option', { value: String(rate) }, `${rate}×`)));
    const views = ['front', 'angle', 'side', 'close'];
    const turn = h('button', {
      type: 'button', 'aria-label': 'Change the view', title: 'Change the view, or drag the signer',
      onclick: () => { player.view = views[(views.indexOf(player.view) + 1) % views.length]; },
    }, icon(ICONS.turn));
    this.element = h('div', { className: 'controls', part: 'controls' }, this.play, this.slider, this.rate, turn);
  }

  update() {
    const { player, play, slider, rate } = this, { currentTime, duration, playbackRate } = player;
    const resting = duration && currentTime >= duration ? 'replay' : 'play', action = player.playing ? 'pause' : resting;
    if (play.name !== action) {
      const label = { play: 'Play', pause: 'Pause', replay: 'Sign again' }[action];
      Object.assign(play, { name: action, ariaLabel: label, title: label }).replaceChildren(icon(ICONS[action]));
    }
    play.disabled = slider.disabled = !duration;
    slider.max = String(duration || 1);
    slider.value = String(currentTime);
    slider.style.setProperty('--played', `${100 * currentTime / (duration || 1)}%`);
    // A value that changed on every frame would be read aloud without end.
    if (!player.playing) slider.ariaValueText = `${currentTime.toFixed(1)} of ${duration.toFixed(1)} seconds. ${player.sign?.gloss ?? ''}`;
    if (![...rate.options].some(({ value }) => Number(value) === playbackRate)) rate.add(new Option(`${playbackRate}×`, String(playbackRate)));
    if (Number(rate.value) !== playbackRate) rate.value = String(playbackRate);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { player } = this, { key, shiftKey, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target === this.rate || (key === ' ' && target instanceof HTMLButtonElement)) return;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ' ': () => this.#toggle(),
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      'Shift ArrowLeft': () => player.turn({ yaw: TURN }),
      'Shift ArrowRight': () => player.turn({ yaw: -TURN }),
      'Shift ArrowUp': () => player.turn({ pitch: TURN }),
      'Shift ArrowDown': () => player.turn({ pitch: -TURN }),
      ',': () => this.#goTo(player.currentTime - FRAME),
      '.': () => this.#goTo(player.currentTime + FRAME),
      Home: () => this.#goTo(0),
      End: () => this.#goTo(player.duration),
      '+': () => player.turn({ zoom: ZOOM }),
      '=': () => player.turn({ zoom: ZOOM }),
      '-': () => player.turn({ zoom: 1 / ZOOM }),
      0: () => { player.view = 'front'; },
    };
    const action = (shiftKey && actions[`Shift ${key}`]) || actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #toggle() {
    if (this.player.playing) this.player.pause();
    else this.player.play();
  }

  /** @param {number} time */
  #goTo(time) {
    this.player.pause();
    this.player.currentTime = time;
  }

  /** @param {1 | -1} way */
  #step(way) {
    const { signs, currentTime, duration } = this.player, stops = [0, ...signs.map(({ start }) => start), duration];
    const beyond = stops.filter((time) => (time - currentTime) * way > FRAME / 2);
    this.#goTo(beyond.at(way > 0 ? 0 : -1) ?? currentTime);
  }
}
