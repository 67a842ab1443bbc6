// What the service answers, as far as the studio reads it.

import type { Vec3 } from '../player/types.js';

export interface Setup {
  /** Why signs cannot be saved; empty if they can. */
  readOnly: string;
  /** What is wrong in the sign folder now, if anything. */
  problem: string;
  tones: string[];
  speeds: [number, number];
  switches: string[];
  switchGroups: Record<string, string[]>;
  notation: Notation;
}

export interface Notation {
  /** In the order of their picture. */
  handshapes: string[];
  /** The other names of some of them. */
  aliases: Record<string, string>;
  spacePlaces: string[];
  bodySites: string[];
  handSites: string[];
  armSites: string[];
  /** The fields of a sign that take one of a list of words. */
  choices: Record<string, string[]>;
}

export interface Doubt {
  text: string;
  reading?: string;
  source: [number, number];
}

export interface Gloss {
  text: string;
  fullGloss: string;
  words: { gloss: string; source: [number, number]; spelled: boolean }[];
  guesses: Doubt[];
  warnings: string[];
}

export interface Stretch {
  kind: string;
  start: number;
  end: number;
}

export interface Artifact extends Stretch {
  peak: number;
  gloss: string;
  parts: string[];
  size: number;
  unit: string;
  at: Vec3;
}

export interface ListedSign {
  gloss: string;
  words: string[];
  /** The name of its file in the user's folder; absent for a built-in sign. */
  file?: string;
  source: string;
}

export interface Preview {
  /** A GLB, in base 64. */
  clip: string;
  artifacts: Artifact[];
  problems: string[];
  fits: string[];
}
