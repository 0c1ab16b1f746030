import { type Lineup, type Spot, slotOf } from '../../baseball/lineup.js';
import { type PlayerId, POSITION_NAMES, type Position } from '../../baseball/positions.js';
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
  return (
    (cause ? null : (refusePinch(scene, change) ?? refuseCrossing(scene.game, change))) ??
    refusePitchingChange(scene, side, change, cause !== null) ??
    refuseMovesOutOfPosition(scene, side, change)
  );
}

/** Sections H and I. An injured man may always be replaced (I.4), and is never asked about here. */
function refusePinch({ game, live }: JhmlScene, { substitutions: [first] }: Change): Refusal | null {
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

function isOutOfPosition(game: JhmlGame, player: PlayerId, position: Position): boolean {
  return position !== 'P' && position !== 'DH' && !(position in game.player(player).card.fielding);
}

/** Section J. The DH is in the lineup, so he never counts as a substitute; nor does a man who is nearly out of at-bats (C.2). */
function refuseOutOfPosition(game: JhmlGame, spots: readonly Spot[], bench: () => JhmlPlayer[]): Refusal | null {
  for (const { player, position } of spots) {
    if (!isOutOfPosition(game, player, position)) continue;
    const rated = bench().find(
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

function spotsChanged({ lineup, substitutions }: Change): Spot[] {
  return lineup.spots.filter((spot, slot) => !spot.pinch && substitutions.some((each) => each.slot === slot));
}

function refuseMovesOutOfPosition(scene: JhmlScene, side: Side, change: Change): Refusal | null {
  const bench = (): JhmlPlayer[] => benchOf(scene, side).filter(({ id }) => slotOf(change.lineup, id) < 0);
  return refuseOutOfPosition(scene.game, spotsChanged(change), bench);
}

/** Section J again: nothing forces a man out of position when trading places with a teammate would suit both. */
function refuseCrossing(game: JhmlGame, change: Change): Refusal | null {
  for (const { player, position } of spotsChanged(change)) {
    if (!isOutOfPosition(game, player, position)) continue;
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
  const bench = (): JhmlPlayer[] =>
    game.roster(side).filter(({ id }) => slotOf(lineup, id) < 0 && !game.condition(id).unavailable);
  return refuseOutOfPosition(game, lineup.spots, bench);
}
