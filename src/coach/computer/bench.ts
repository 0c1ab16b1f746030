import { spotOf } from '../../baseball/lineup.js';
import type { PlayerId, Position } from '../../baseball/positions.js';
import { isRefusal } from '../../baseball/refusal.js';
import type { Side } from '../../baseball/situation.js';
import type { Move } from '../../baseball/substitution.js';
import type { Ballgame } from '../../game/ballgame.js';
import type { Player } from '../../game/cards.js';
import { type ChangeDecision, checkChange } from '../../game/changes.js';
import { benchOf, isOnBench, type Scene } from '../../game/scene.js';
import type { Vacancy } from '../../game/state.js';
import { replacementsFor } from '../../game/vacancies.js';
import { freshArms, penOf, reliefMerit } from './bullpen.js';
import { ranked } from './ranking.js';
import { hasAtBatLeft } from './usage.js';
import { armAgainst, batValue } from './values.js';

/** The best glove over the worst, in weighted on-base average. */
export const GLOVE = 0.04;
const ALREADY_UP = 0.5;

export function toMound(player: PlayerId): ChangeDecision {
  return { type: 'realign', moves: [{ player, position: 'P' }] };
}

export function isLegal(scene: Scene, side: Side, change: ChangeDecision): boolean {
  return !isRefusal(checkChange(scene, side, change));
}

/** From 0 to 1, or undefined if the position is not on his card. Any hitter can be the DH. */
export function gloveAt(game: Ballgame, player: PlayerId, position: Position): number | undefined {
  const { batting, fielding } = game.scouting(player);
  if (position === 'DH') return batting ? 0 : undefined;
  return fielding[position];
}

/** The position players on the bench who can bat within their allowances. */
export function reserves(scene: Scene, side: Side): Player[] {
  const { game } = scene;
  return game
    .roster(side)
    .filter(({ id }) => game.scouting(id).batting && isOnBench(scene, side, id) && hasAtBatLeft(scene, side, id));
}

/** The bullpen, most suitable first. Whether each may come in right now is for the rules to say. */
export function rankRelievers(scene: Scene, side: Side): Player[] {
  const unused = penOf(scene.game, side).filter(({ id }) => isOnBench(scene, side, id));
  return ranked(unused, (player) => reliefMerit(scene, side, player));
}

/** A bench player's bat against the man on the mound, marked down if his card comes from few turns. */
export function benchBat(scene: Scene, side: Side, { id, time }: Player): number {
  const unproven = (200 - Math.min(time.plateAppearances, 200)) / 10_000;
  return batValue(scene.game, id, armAgainst(scene, side)) - unproven - (hasAtBatLeft(scene, side, id) ? 0 : 2);
}

/** The bench's bats against the man on the mound, best first. */
export function rankPinchHitters(scene: Scene, side: Side): Player[] {
  return ranked(benchOf(scene, side), (player) => benchBat(scene, side, player));
}

/** The first of `rankReplacements`. A new pitcher is wanted so often that he is found without listing the rest. */
export function bestReplacement(scene: Scene, vacancy: Vacancy): ChangeDecision {
  const { side, player } = vacancy;
  const { situation, lineups } = scene.live;
  if (side !== situation.batting && spotOf(lineups[side], player)?.position === 'P') {
    const fresh = ranked(freshArms(scene, side), (arm) => moundMerit(scene, side, arm));
    const reliever = fresh.find(({ id }) => isLegal(scene, side, toMound(id)));
    if (reliever) return toMound(reliever.id);
  }
  return rankReplacements(scene, vacancy)[0] as ChangeDecision;
}

function moundMerit(scene: Scene, side: Side, player: Player): number {
  const up = scene.game.ruleset.bullpen?.report(scene, side).find((entry) => entry.player === player.id);
  return reliefMerit(scene, side, player) + (up ? ALREADY_UP : 0);
}

/** The legal ways to fill a vacancy, best first. */
export function rankReplacements(scene: Scene, vacancy: Vacancy): ChangeDecision[] {
  const { game, live } = scene;
  const { side } = vacancy;
  const suits = (player: PlayerId, position: Position): number => {
    const glove = gloveAt(game, player, position);
    return benchBat(scene, side, game.player(player)) + (glove === undefined ? -0.5 : glove * GLOVE);
  };
  const moveMerit = ({ player, position }: Move): number =>
    position === 'P' ? moundMerit(scene, side, game.player(player)) : suits(player, position);
  const position = spotOf(live.lineups[side], vacancy.player)?.position ?? 'DH';
  return ranked(replacementsFor(scene, vacancy), (decision) =>
    decision.type === 'pinch'
      ? suits(decision.player, position === 'P' ? 'DH' : position)
      : decision.moves.reduce((sum, move) => sum + moveMerit(move), 0),
  );
}
