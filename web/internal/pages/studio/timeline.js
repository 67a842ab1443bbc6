// Lanes of facial grammar, signs and artifacts against time, which a pointer or the keys scrub.

import { h } from '../player/dom.js';
import { byId, inWords } from './page.js';

/** @import { SignLoop } from '../player/element.js' */
/** @import { Artifact, Stretch } from './types.js' */

const STEP = 1 / 60; // seconds for an arrow key

export class Timeline {
  #element = byId('timeline');
  #markers = h('div', { className: 'lane markers' });
  #signs = h('div', { className: 'lane strokes' });
  #artifacts = h('div', { className: 'lane flaws' });
  #playhead = h('div', { className: 'playhead' });

  /** @param {SignLoop} player */
  constructor(player) {
    const element = this.#element;
    this.player = player;
    element.append(this.#markers, this.#signs, this.#artifacts, this.#playhead);
    /** @param {number} time */
    const goTo = (time) => {
      player.pause();
      player.currentTime = time;
    };
    /** @param {PointerEvent} event */
    const scrub = ({ x }) => {
      const { left, width } = element.getBoundingClientRect();
      goTo((x - left) / width * player.duration);
    };
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      scrub(event);
    };
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && scrub(event);
    element.onkeydown = (event) => {
      const now = player.currentTime;
      const time = { ArrowLeft: now - STEP, ArrowRight: now + STEP, PageDown: now - 1, PageUp: now + 1, Home: 0, End: player.duration }[event.key];
      if (time === undefined) return;
      event.preventDefault();
      goTo(time);
    };
    player.addEventListener('timeupdate', () => this.#follow());
  }

  /** @param {Stretch[]} markers */
  showMarkers(markers) {
    /** When each row is free again. Markers nest, so one may need a row of its own. @type {number[]} */
    const rows = [];
    this.#markers.replaceChildren(...markers.toSorted((a, b) => a.start - b.start).map((marker) => {
      const element = block(marker, marker.kind), free = rows.findIndex((end) => end <= marker.start + 0.2);
      const row = free < 0 ? rows.length : free;
      rows[row] = marker.end;
      element.style.setProperty('--row', String(row));
      return element;
    }));
    this.#markers.style.setProperty('--rows', String(Math.max(rows.length, 1)));
  }

  /** Each sign fills the time up to halfway to its neighbours, with its stroke drawn darker. */
  showSigns() {
    const { signs, duration } = this.player, lead = 0.15;
    this.#element.style.setProperty('--duration', String(duration || 1));
    this.#element.ariaValueMax = duration.toFixed(2);
    this.#signs.replaceChildren(...signs.map((sign, i) => {
      const start = i ? (signs[i - 1].end + sign.start) / 2 : Math.max(0, sign.start - lead);
      const end = signs[i + 1] ? (sign.end + signs[i + 1].start) / 2 : Math.min(duration, sign.end + lead);
      const element = block({ start, end }, sign.gloss);
      element.classList.toggle('letter', sign.kind === 'letter');
      element.style.setProperty('--from', `${100 * (sign.start - start) / (end - start)}%`);
      element.style.setProperty('--to', `${100 * (sign.end - start) / (end - start)}%`);
      return element;
    }));
    this.#follow();
  }

  /** @param {Artifact[]} artifacts */
  showArtifacts(artifacts) {
    this.#artifacts.replaceChildren(...artifacts.map((artifact) => Object.assign(block(artifact, ''), { title: inWords(artifact.kind) })));
  }

  #follow() {
    const { currentTime, duration, signs, sign, playing } = this.player, element = this.#element, scroller = element.parentElement;
    this.#playhead.style.setProperty('--start', String(currentTime));
    this.#playhead.hidden = !duration;
    [...this.#signs.children].forEach((child, i) => child.classList.toggle('now', signs[i] === sign));
    if (!playing) Object.assign(element, { ariaValueNow: currentTime.toFixed(2), ariaValueText: `${currentTime.toFixed(2)} s ${sign?.gloss ?? ''}` });
    const x = this.#playhead.offsetLeft;
    if (scroller && (x < scroller.scrollLeft || x > scroller.scrollLeft + scroller.clientWidth)) scroller.scrollLeft = x - scroller.clientWidth / 4;
  }
}

/** @param {{ start: number, end: number }} stretch @param {string} label */
function block({ start, end }, label) {
  const element = h('span', { title: label }, label);
  element.style.setProperty('--start', String(start));
  element.style.setProperty('--end', String(end));
  return element;
}
