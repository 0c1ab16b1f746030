import { applyPlay, settle } from '../../../src/baseball/apply-play.js';
import { endsTurn } from '../../../src/baseball/play.js';
import { Scorer } from '../../../src/baseball/scoring/scorer.js';
import { bothSides, FIRST_PITCH, nextHalf, opponent } from '../../../src/baseball/situation.js';
import { drawUp } from '../../../src/baseball/sketch.js';

const ORDER = ['DH', 'C', '1B', '2B', '3B', 'SS', 'LF', 'CF', 'RF'];

export const ball = (path, fielder) => ({ path, fielder });
export const OUT = { kind: 'strikeout' };
export const WALK = { kind: 'walk' };
export const SINGLE = { kind: 'single' };
export const DOUBLE = { kind: 'double' };
export const TRIPLE = { kind: 'triple' };
export const HOMER = { kind: 'home-run' };
export const ERROR = { kind: 'error', ball: ball('ground', 6), errors: [6], runners: 1 };
export const FORCE = { kind: 'fielders-choice', ball: ball('ground', 6), retired: [{ from: 1, to: 2, by: [6, 4] }] };
export const DOUBLE_PLAY = { ...FORCE, kind: 'out', batterOut: [4, 3], runners: 1 };

/** A made-up game. Batters are `away1` to `away9`, each but the DH at the position of his number; `awayP` starts. */
export class Scorebook {
  scorer = new Scorer();
  entries = [];
  situation = FIRST_PITCH;
  turns = { away: 0, home: 0 };

  constructor(idOf = (side, mark) => `${side}${mark}`) {
    this.pitchers = bothSides((side) => idOf(side, 'P'));
    this.order = bothSides((side) => ORDER.map((_, slot) => idOf(side, slot + 1)));
    const spots = bothSides((side) => [
      ...ORDER.map((position, slot) => ({ player: this.order[side][slot], position })),
      { player: this.pitchers[side], position: 'P' },
    ]);
    this.#enter({ type: 'lineups', spots });
  }

  play(...sketches) {
    for (const sketch of sketches) {
      const before = this.situation;
      const { batting } = before;
      const play = settle(before, drawUp(before.bases, sketch));
      const batter = this.order[batting][this.turns[batting] % 9];
      this.#enter({ type: 'play', play, batter, pitcher: this.pitchers[opponent(batting)], before });
      if (endsTurn(play.kind)) this.turns[batting]++;
      const after = applyPlay(before, play, batter);
      this.situation = after.outs === 3 ? nextHalf(after) : after;
    }
    return this;
  }

  /** Strikes everyone out until the given half-inning begins. */
  until(inning, batting) {
    while (this.situation.inning < inning || this.situation.batting !== batting) this.play(OUT);
    return this;
  }

  relieve(player, count = undefined) {
    const side = opponent(this.situation.batting);
    this.#substitute(side, { player, slot: 9, role: 'P', replaces: this.pitchers[side] }, count);
    this.pitchers[side] = player;
    return this;
  }

  pinchHit(player, count = undefined) {
    const side = this.situation.batting;
    const slot = this.turns[side] % 9;
    this.#substitute(side, { player, slot, role: 'PH', replaces: this.order[side][slot] }, count);
    this.order[side][slot] = player;
    return this;
  }

  get box() {
    return this.scorer.boxScore();
  }

  line(page, player) {
    return [...this.box.away[page], ...this.box.home[page]].find((line) => line.player === player);
  }

  #enter(entry) {
    this.entries.push(entry);
    this.scorer.enter(entry);
  }

  #substitute(side, substitution, count) {
    this.#enter({ type: 'substitution', side, substitutions: [substitution], before: this.situation, count });
  }
}
