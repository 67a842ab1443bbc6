// <sign-loop>: the player. docs/web.md lists its attributes, members and events.

import { VIEWS } from './camera.js';
import { Captions } from './captions.js';
import { Controls, KEYS_HELP } from './controls.js';
import { h } from './dom.js';
import { clamp } from './math.js';
import { Playlist } from './playlist.js';
import { HOME, clipsIn, fetchAvatar, findClip, requestClips } from './source.js';
import { Stage } from './stage.js';

/** @import { Orbit } from './camera.js' */
/** @import { Mark, Sentence, Side, Sign } from './types.js' */

const MIN_RATE = 0.05, MAX_RATE = 4;
const LONGEST_FRAME = 0.25; // seconds; after a stall or a hidden tab, signing goes on from where it was
const SLOW_FRAME = 0.045, SLOW_FRAMES = 3; // so many such in a row, and the picture is drawn coarsely while it moves

/** Changing one of these signs afresh. */
const CONTENT = ['text', 'gloss', 'tone', 'pace', 'left-handed', 'service', 'src', 'clip'];

const sheet = new CSSStyleSheet();
sheet.replaceSync(FILES['player.css']);

export class SignLoop extends HTMLElement {
  static observedAttributes = [...CONTENT, 'speed', 'loop', 'view'];

  #list = new Playlist((event, detail) => this.#tell(event, detail));
  #stage = new Stage(h('canvas'), () => this.#invalidate(), () => this.dispatchEvent(new CustomEvent('viewchange')));
  #captions = new Captions();
  #controls = new Controls(this);
  #message = h('p', { className: 'message', part: 'message', role: 'alert' });
  #spinner = h('div', { className: 'spinner', role: 'progressbar', 'aria-label': 'Loading' });
  #internals = this.attachInternals();
  /** @type {Promise<import('./avatar.js').Avatar> | undefined} */
  #avatar;
  /** @type {Sign | undefined} */
  #sign;
  #stale = true;
  #frame = 0;
  #lastTick = 0;
  #slowFrames = 0;

  constructor() {
    super();
    const picture = h('div', {
      className: 'picture', part: 'picture', tabIndex: 0, role: 'application', 'aria-roledescription': 'signer',
      'aria-label': 'An avatar signing in American Sign Language', 'aria-describedby': 'keys',
    }, this.#stage.canvas, this.#spinner, this.#message);
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(picture, this.#captions.element, this.#captions.spoken, this.#controls.element, h('p', { id: 'keys', hidden: true }, KEYS_HELP));
    root.addEventListener('keydown', (event) => this.#controls.press(/** @type {KeyboardEvent} */ (event)));
    Object.assign(this.#internals, { role: 'group', ariaLabel: 'Sign language player' });
  }

  connectedCallback() {
    // A visitor who asks for less motion starts the signer, wherever there is a button for that.
    const asked = matchMedia('(prefers-reduced-motion: reduce)').matches && !this.hasAttribute('no-controls');
    if (this.#stale && (asked || this.hasAttribute('paused'))) this.#list.paused = true;
    this.#refresh();
    this.#invalidate();
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (value === before) return;
    if (name === 'speed') this.playbackRate = Number(value ?? 1);
    else if (name === 'loop') this.#list.loop = value !== null;
    else if (name === 'view') this.view = value ?? 'front';
    else {
      this.#stale = true;
      queueMicrotask(() => this.#refresh()); // once, however many change together
    }
  }

  get text() { return this.getAttribute('text') ?? ''; }
  set text(text) { this.setAttribute('text', text); }

  get currentTime() { return this.#list.time; }
  set currentTime(seconds) {
    this.#list.seek(seconds);
    this.#follow();
  }

  get playbackRate() { return this.#list.rate; }
  set playbackRate(rate) {
    this.#list.rate = clamp(rate || 1, MIN_RATE, MAX_RATE);
    this.#invalidate();
  }

  /** The name of the camera's place, or nothing once the viewer has orbited away. */
  get view() { return Object.keys(VIEWS).find((name) => VIEWS[name] === this.#stage.orbit) ?? ''; }
  set view(name) { this.#stage.look(Object.hasOwn(VIEWS, name) ? VIEWS[name] : VIEWS.front); }

  get marks() { return this.#stage.marks; }
  /** @param {Mark[]} marks */
  set marks(marks) {
    this.#stage.marks = marks;
    this.#invalidate();
  }

  get paused() { return this.#list.paused; }
  set paused(paused) {
    if (paused) this.pause();
    else this.play();
  }

  get duration() { return this.#list.duration; }
  get playing() { return this.#list.playing; }
  /** How many sentences wait their turn. */
  get queued() { return this.#list.length; }
  get signs() { return this.#list.clip?.signs ?? []; }
  get sign() { return this.#sign; }
  /** The names of the clips in the file at src. */
  get clips() { return this.hasAttribute('src') ? this.#stage.cast?.avatar.clips.map(({ name }) => name) ?? [] : []; }

  play() {
    if (this.playing) return;
    this.#list.resume();
    this.#tell('play');
  }

  pause() {
    if (this.paused) return;
    this.#list.paused = true;
    this.#tell('pause');
  }

  /**
   * Signs a sentence after those that are waiting. The promise says whether it was signed to its end.
   * @param {Sentence} sentence
   */
  say(sentence) {
    this.#refresh();
    return this.#list.add(async (signal) => {
      const [, clips] = await Promise.all([this.#loadAvatar(), this.#clipsOf(sentence, signal)]);
      return clips;
    });
  }

  /**
   * Signs a sentence now, in place of everything else.
   * @param {Sentence} sentence
   */
  load(sentence) {
    this.#refresh();
    this.#list.stop();
    return this.say(sentence);
  }

  /** Drops the queue, and returns the signer to rest. */
  clear() {
    this.#list.clear();
    this.#message.textContent = '';
    this.#follow();
  }

  /** @param {Partial<Orbit>} by radians to add, and a factor to zoom by */
  turn(by) { this.#stage.turn(by); }

  /**
   * Returns a hand's 21 points at the present time, in the space and order of `signloop trace`.
   * @param {Side} side
   */
  landmarks(side) { return this.#stage.pose(this.#list.clip, this.currentTime)?.landmarks(side); }

  get #service() { return new URL(this.getAttribute('service')?.replace(/\/?$/, '/') ?? HOME, document.baseURI).href; }

  /** Starts on what the attributes ask for, if they have changed. */
  #refresh() {
    if (!this.#stale || !this.isConnected) return;
    this.#stale = false;
    this.#avatar = undefined;
    const { text } = this, gloss = this.getAttribute('gloss'), clip = this.getAttribute('clip');
    if (this.hasAttribute('src')) void this.load(clip ?? text);
    else if (gloss?.trim()) void this.load(text.trim() ? { script: { version: 1, lines: [{ english: text, gloss }] } } : { text: gloss, gloss: true });
    else if (text.trim()) void this.load(text);
    else {
      this.clear();
      this.#loadAvatar().catch((error) => this.#tell('error', error));
    }
  }

  #loadAvatar() {
    const src = this.getAttribute('src');
    const loading = this.#avatar ??= fetchAvatar(src === null ? `${this.#service}v1/avatar` : new URL(src, document.baseURI).href).then((avatar) => {
      if (this.#avatar === loading && avatar !== this.#stage.cast?.avatar) {
        this.#stage.show(avatar);
        this.#tell('ready');
      }
      return avatar;
    }).catch((error) => {
      if (this.#avatar === loading) this.#avatar = undefined; // so that the next sentence tries again
      throw error;
    });
    return loading;
  }

  /** @param {Sentence} sentence @param {AbortSignal} signal */
  async #clipsOf(sentence, signal) {
    if (sentence instanceof ArrayBuffer) return clipsIn(sentence);
    if (this.hasAttribute('src') && typeof sentence === 'string') {
      const { clips } = await this.#loadAvatar();
      if (!clips.length) throw new Error('The file holds no signing.');
      return sentence ? [findClip(clips, sentence)] : clips;
    }
    const pace = this.getAttribute('pace');
    return requestClips(this.#service, sentence, {
      tone: this.getAttribute('tone') ?? undefined,
      speed: pace === null ? undefined : Number(pace),
      leftHanded: this.hasAttribute('left-handed') || undefined,
    }, signal);
  }

  /** @param {string} event @param {unknown} [detail] */
  #tell(event, detail) {
    if (event === 'error') {
      const message = detail instanceof Error ? detail.message : String(detail);
      this.#message.textContent = message;
      detail = { message };
    } else if (event === 'start' || event === 'waiting') {
      this.#message.textContent = '';
    }
    this.dispatchEvent(new CustomEvent(event, { detail }));
    this.#follow();
  }

  /** Brings everything but the picture up to the present instant, and asks for that. */
  #follow() {
    const { clip, time, waiting } = this.#list, index = clip?.signAt(time) ?? -1, sign = clip?.signs[index];
    const failed = Boolean(this.#message.textContent), loading = !failed && (waiting || !this.#stage.cast);
    this.#internals.ariaBusy = String(loading);
    this.#spinner.hidden = !loading;
    this.#captions.show(clip?.text ?? '', sign);
    if (sign !== this.#sign) {
      this.#sign = sign;
      if (sign) this.dispatchEvent(new CustomEvent('sign', { detail: { ...sign, index } }));
    }
    this.#controls.update();
    this.#invalidate();
    this.dispatchEvent(new CustomEvent('timeupdate'));
  }

  #invalidate() {
    if (!this.#frame) this.#frame = requestAnimationFrame((now) => this.#tick(now / 1000));
  }

  /** @param {number} now in seconds */
  #tick(now) {
    const elapsed = this.#lastTick ? now - this.#lastTick : 0;
    if (this.playing && this.isConnected) {
      if (this.#slowFrames < SLOW_FRAMES && elapsed) this.#slowFrames = elapsed > SLOW_FRAME ? this.#slowFrames + 1 : 0;
      this.#list.advance(Math.min(elapsed, LONGEST_FRAME));
      this.#follow();
    }
    const moving = this.playing && this.isConnected;
    this.#frame = 0;
    this.#lastTick = moving ? now : 0;
    if (moving) this.#invalidate();
    else this.#slowFrames = 0;
    this.#controls.update();
    try {
      this.#stage.draw(this.#list.clip, this.currentTime, this.#slowFrames >= SLOW_FRAMES);
    } catch (error) { // WebGL has failed, or the clip is another avatar's
      this.#list.clear();
      this.#stage.show(this.#avatar = undefined);
      this.#tell('error', error);
    }
  }
}

if (!customElements.get('sign-loop')) customElements.define('sign-loop', SignLoop);
