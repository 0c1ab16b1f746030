import { KINDS, type Kind, type Tally } from './tally.js';

/** How many numbers a card gives each result. */
export type Counts = Record<Kind, number>;

/** One card to be solved. All chances are for one turn at bat. */
export interface Problem {
  /** What should happen. */
  target: Tally;
  /** What happens whatever this card says: the other man's card, and the charts. */
  given: Tally;
  /** The chance of reading one of this card's first n numbers. */
  through: readonly number[];
  /** The results that it may have. */
  kinds: readonly Kind[];
  /** How many numbers they may take in all. */
  room: number;
  /** The share of the league's turns in which it is used, in any unit. */
  weight: number;
}

/** In the order of KINDS, since this is the card maker's inner loop. */
type Vector = number[];

const BASES = [1, 2, 3, 4, 0, 0, 0];
const REACHES = [1, 1, 1, 1, 0, 1, 1];
/** A miss in a rare result counts for more, or triples would be handed out just to make up total bases. */
const IMPORTANCE = [1, 1, 8, 2, 1, 1, 3];
/** How much a miss in on-base average, and in total bases, counts beside a miss in singles. */
const ON_BASE_WEIGHT = 2;
const BASES_WEIGHT = 0.25;
const ROUNDS = 8;
/** About a third of one percent in every common result, and three percent in triples. */
const CLOSE_ENOUGH = 1e-5;
const MOST_CORRECTION = 1.5;

/** What each result gets from the card alone. */
function chancesOf(counts: Vector, through: readonly number[]): Vector {
  let used = 0;
  return counts.map((count) => {
    used += count;
    return (through[used] ?? 0) - (through[used - count] ?? 0);
  });
}

function misfit(counts: Vector, wanted: Vector, through: readonly number[]): number {
  let used = 0;
  let each = 0;
  let onBase = 0;
  let bases = 0;
  for (let kind = 0; kind < counts.length; kind++) {
    const before = through[used] ?? 0;
    used += counts[kind] ?? 0;
    const miss = (through[used] ?? 0) - before - (wanted[kind] ?? 0);
    each += miss * miss * (IMPORTANCE[kind] ?? 0);
    onBase += miss * (REACHES[kind] ?? 0);
    bases += miss * (BASES[kind] ?? 0);
  }
  return each + ON_BASE_WEIGHT * onBase * onBase + BASES_WEIGHT * bases * bases;
}

/**
 * Adds, removes or trades one number at a time while that helps. So a man who walks less than the pitchers' cards
 * alone would have it gives up a single instead, and one whose homers were rounded down gains a double.
 */
function improve(counts: Vector, wanted: Vector, { through, kinds, room }: Problem): void {
  const free = kinds.map((kind) => KINDS.indexOf(kind));
  let used = counts.reduce((sum, count) => sum + count);
  let best = misfit(counts, wanted, through);
  const shift = (kind: number, by: number): void => {
    if (kind < 0) return;
    counts[kind] = (counts[kind] ?? 0) + by;
    used += by;
  };
  /** -1 stands for the card's outs. */
  const trade = (from: number, to: number): boolean => {
    if (from === to || (from < 0 ? used >= room : counts[from] === 0)) return false;
    shift(from, -1);
    shift(to, 1);
    const now = misfit(counts, wanted, through);
    if (now < best) {
      best = now;
      return true;
    }
    shift(from, 1);
    shift(to, -1);
    return false;
  };
  for (let improved = true; improved; ) {
    improved = false;
    for (const kind of free) {
      // Singles come first on either card, and are the small change in which the other results are traded.
      while (trade(-1, kind) || trade(kind, -1) || trade(0, kind) || trade(kind, 0)) improved = true;
    }
  }
}

function firstGuess(wanted: Vector, { through, kinds, room }: Problem): Vector {
  const oneNumber = (through.at(-1) ?? 0) / (through.length - 1);
  const exact = KINDS.map((kind, index) =>
    kinds.includes(kind) && oneNumber > 0 ? Math.max(0, wanted[index] ?? 0) / oneNumber : 0,
  );
  const rounded = exact.map(Math.round);
  const used = rounded.reduce((sum, count) => sum + count);
  return used > room ? rounded.map((count) => Math.floor((count * room) / used)) : rounded;
}

/**
 * Solves a league's cards together. Rounding, and results that cannot go below zero, leave the league's totals a
 * little off, so each round moves everyone's target by the share that the league missed in the last.
 */
export function solveLeague(problems: readonly Problem[]): Counts[] {
  const correction = KINDS.map(() => 1);
  const wantedBy = ({ target, given }: Problem): Vector =>
    KINDS.map((kind, index) => target[kind] * (correction[index] ?? 1) - given[kind]);
  const cards = problems.map((problem) => ({ problem, counts: firstGuess(wantedBy(problem), problem) }));
  const leagueTotal = (kind: Kind, part: 'target' | 'given'): number =>
    problems.reduce((sum, problem) => sum + problem[part][kind] * problem.weight, 0);
  const targets = KINDS.map((kind) => leagueTotal(kind, 'target'));
  const givens = KINDS.map((kind) => leagueTotal(kind, 'given'));

  const turns = problems.reduce((sum, { weight }) => sum + weight, 0);

  let best = { miss: Infinity, counts: [] as Vector[] };
  for (let round = 0; round < ROUNDS && best.miss > CLOSE_ENOUGH * turns; round++) {
    const totals = [...givens];
    for (const { problem, counts } of cards) {
      improve(counts, wantedBy(problem), problem);
      for (const [kind, chance] of chancesOf(counts, problem.through).entries())
        totals[kind] = (totals[kind] ?? 0) + chance * problem.weight;
    }
    let miss = 0;
    for (const [kind, target] of targets.entries()) {
      const total = totals[kind] ?? 0;
      if (total === 0 || target === 0) continue;
      miss += (total - target) ** 2 / target;
      const next = (correction[kind] ?? 1) * (target / total) ** 0.75;
      correction[kind] = Math.min(MOST_CORRECTION, Math.max(1 / MOST_CORRECTION, next));
    }
    if (miss < best.miss) best = { miss, counts: cards.map(({ counts }) => [...counts]) };
  }
  return best.counts.map(
    (counts) => Object.fromEntries(KINDS.map((kind, index) => [kind, counts[index] ?? 0])) as Counts,
  );
}
