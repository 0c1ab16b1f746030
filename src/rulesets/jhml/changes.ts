import { type Lineup, type Spot, slotOf } from '../../baseball/lineup.js';
import { POSITION_NAMES } from '../../baseball/positions.js';
import { type Refusal, refuse } from '../../baseball/refusal.js';
import { BASE_NAMES, type Base, type Side } from '../../baseball/situation.js';
import type { Change } from '../../baseball/substitution.js';
import { AT_BATS_FOR_A_GAME } from '../../game/ballgame.js';
import { benchOf } from '../../game/bench.js';
import type { Vacancy } from '../../game/state.js';
import type { JhmlGame, JhmlPlayer, JhmlScene } from './parts.js';
import { refusePitchingChange } from './pitching/hook.js';

export function refuseChange(
  scene: JhmlScene,
  side: Side,
  change: Change,
  cause: Vacancy['cause'] | null,
): Refusal | null {
  const misplaced = misplacedBy(scene.game, change);
  return (
    (cause ? null : (refusePinch(scene, change) ?? refuseCrossing(scene.game, change, misplaced))) ??
    refusePitchingChange(scene, side, change, cause !== null) ??
    (misplaced.length > 0 ? refuseOutOfPosition(scene.game, misplaced, benchAfter(scene, side, change)) : null)
  );
}

/** Sections H and I. An injured man may always be replaced (I.4), and is never asked about here. */
function refusePinch({ game, live }: JhmlScene, { substitutions }: Change): Refusal | null {
  const first = substitutions[0];
  if (!first?.replaces) return null;
  if (first.role === 'PH' && live.table.playOn) {
    return refuse(
      `A play has been put on and the runners have not changed, so ${game.nameOf(first.replaces)} must bat (H.1). You can pinch hit once a runner moves or is out.`,
    );
  }
  const base = (live.situation.bases.indexOf(first.replaces) + 1) as Base;
  if (first.role !== 'PR' || !live.table.leadsTried.includes(base) || !game.player(first.replaces).card.steal)
    return null;
  return refuse(
    `${game.nameOf(first.replaces)} has tried for a lead off ${BASE_NAMES[base]}, so nobody may run for him there (section I). Wait until he reaches another base.`,
  );
}

function isOutOfPosition(game: JhmlGame, { player, position }: Spot): boolean {
  return position !== 'P' && position !== 'DH' && !(position in game.player(player).card.fielding);
}

/** Section J. The DH is in the lineup, so he never counts as a substitute; nor does a man who is nearly out of at-bats (C.2). */
function refuseOutOfPosition(game: JhmlGame, misplaced: readonly Spot[], bench: readonly JhmlPlayer[]): Refusal | null {
  for (const { player, position } of misplaced) {
    const rated = bench.find(
      ({ id, card }) =>
        position in card.fielding && (game.condition(id).atBatsLeft ?? AT_BATS_FOR_A_GAME) >= AT_BATS_FOR_A_GAME,
    );
    if (!rated) continue;
    return refuse(
      `${game.nameOf(player)} is not rated at ${POSITION_NAMES[position]}, and may play there only when no substitute is (section J). Use ${game.nameOf(rated.id)}.`,
    );
  }
  return null;
}

/** The men whom a change puts at a position that is not on their cards. */
function misplacedBy(game: JhmlGame, { lineup, substitutions }: Change): Spot[] {
  const misplaced: Spot[] = [];
  for (const { slot } of substitutions) {
    const spot = lineup.spots[slot] as Spot;
    if (!spot.pinch && isOutOfPosition(game, spot)) misplaced.push(spot);
  }
  return misplaced;
}

function benchAfter(scene: JhmlScene, side: Side, { lineup }: Change): JhmlPlayer[] {
  return benchOf(scene, side).filter(({ id }) => slotOf(lineup, id) < 0);
}

/** Section J again: nothing forces a man out of position when trading places with a teammate would suit both. */
function refuseCrossing(game: JhmlGame, change: Change, misplaced: readonly Spot[]): Refusal | null {
  for (const { player, position } of misplaced) {
    const partner = change.lineup.spots.find(
      (other) =>
        other.position !== 'P' &&
        other.position in game.player(player).card.fielding &&
        position in game.player(other.player).card.fielding,
    );
    if (!partner) continue;
    return refuse(
      `${game.nameOf(player)} is not rated at ${POSITION_NAMES[position]} (section J). Play him at ${POSITION_NAMES[partner.position]}, and ${game.nameOf(partner.player)} there.`,
    );
  }
  return null;
}

export function refuseLineup(game: JhmlGame, side: Side, lineup: Lineup): Refusal | null {
  const misplaced = lineup.spots.filter((spot) => isOutOfPosition(game, spot));
  if (misplaced.length === 0) return null;
  const bench = game.roster(side).filter(({ id }) => slotOf(lineup, id) < 0 && !game.condition(id).unavailable);
  return refuseOutOfPosition(game, misplaced, bench);
}
