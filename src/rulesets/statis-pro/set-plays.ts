import { hitBases } from '../../baseball/play.js';
import { batterOf, fieldingSide, pitcherOf } from '../../game/scene.js';
import type { BatterCard } from './card.js';
import { rowAt } from './charts/lookup.js';
import { flipNumber } from './deck.js';
import { carryOut } from './outcomes.js';
import type { StatisUmpire } from './parts.js';
import { pointsLeft } from './pitching.js';
import { countThrough, type RandomNumber } from './random-number.js';
import { battingCard } from './ratings.js';

const ACE_CONTROL = 7;
const NUMBERS_SHORT = 2;

/** H.b and H.d */
export function bunt(umpire: StatisUmpire, chart: 'sacrifice' | 'squeeze'): void {
  const { sac } = battingCard(umpire, 0);
  const number = flipNumber(umpire);
  umpire.dice.explain?.(`${chart} chart, SAC ${sac}`);
  carryOut(umpire, rowAt(umpire.game.setup.charts.bunts[chart][sac], number));
}

/** H.h: the try uses up his one bunt of the game, even if it goes foul. */
export function buntForHit(umpire: StatisUmpire): void {
  umpire.live.table.buntedForHit.push(batterOf(umpire).id);
  const number = flipNumber(umpire);
  umpire.dice.explain?.('bunting chart');
  carryOut(umpire, rowAt(umpire.game.setup.charts.bunts.forHit, number));
}

/** H.g: the chart takes the place of the PB flip. */
export function hitAndRun(umpire: StatisUmpire): void {
  const chart = umpire.game.setup.charts['hit-and-run'];
  const card = battingCard(umpire, 0);
  const number = flipNumber(umpire);
  const row = rowAt(chart.rows[`${card.hitAndRun}`], number);
  const brake = row.play ? brakeOn(umpire, card, hitBases(row.play), number) : null;
  umpire.dice.explain?.(`H&R ${card.hitAndRun}${brake ? `: no hit ${brake} (house rule)` : ''}`);
  carryOut(umpire, brake ? chart.braked : row);
}

/** The chart ignores both men's cards, so two house rules rein it in. Returns why a hit is lost, if it is. */
function brakeOn(umpire: StatisUmpire, card: BatterCard, bases: number, number: RandomNumber): string | null {
  if (bases === 0) return null;
  const { hitAndRunAgainstAces, hitAndRunByOwnCard } = umpire.game.setup.houseRules;
  const control = pitcherOf(umpire).card.pitcher?.pb[1] ?? 0;
  const isAce = control >= ACE_CONTROL && pointsLeft(umpire, fieldingSide(umpire.live)) > 0;
  if (hitAndRunAgainstAces && bases > 1 && isAce) return 'for extra bases off this pitcher';
  const lastHit = card.bands.findLast(([result]) => /^(\dB|HR)/.test(result))?.[1];
  const reach = lastHit ? countThrough(lastHit) - NUMBERS_SHORT : 0;
  return hitAndRunByOwnCard && countThrough(number) > reach ? 'this far down his own card' : null;
}
