import { spotOf } from '../baseball/lineup.js';
import { FIELD_POSITIONS } from '../baseball/positions.js';
import { matchNames } from '../formats/names.js';
import type { Player, Purpose } from '../game/cards.js';
import { dueUp } from '../game/scene.js';
import { Refused } from './app.js';
import type { Seated } from './match.js';
import { benchFor, purposeOf, sceneOf, wouldAllow } from './options.js';
import { namesOfPlayer, usualPosition } from './players.js';
import { changeFor, type SubWish } from './substitutions.js';

type Blank = 'player' | 'pitcher' | 'leaving';

/** Who might fill a blank in a substitution, best first. */
export interface SubChoices {
  players: Player[];
  purpose(player: Player): Purpose;
  /** Whether he makes it legal, with some way of filling in what is still unsaid. */
  isLegal(player: Player): boolean;
}

function isAllowed(seated: Seated, wish: SubWish): boolean {
  try {
    return wouldAllow(sceneOf(seated), seated.match.row.state, seated.side, changeFor(seated, wish));
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

export function subChoices(seated: Seated, wish: SubWish, blank: Blank): SubChoices {
  const scene = sceneOf(seated);
  const { game, live } = scene;
  const { side } = seated;
  const { kind, position } = wish;
  const playing = live.lineups[side].spots.map(({ player }) => game.player(player));
  const job = kind === 'pitcher' ? 'P' : kind === 'runner' ? 'PR' : (position ?? 'PH');
  const pools: Record<Blank, Player[]> = {
    player: kind === 'move' ? playing : benchFor(scene, side, job),
    pitcher: kind === 'double-switch' ? benchFor(scene, side, 'P') : [],
    leaving: playing.toSorted((a, b) => Number(b.id === dueUp(live, side)) - Number(a.id === dueUp(live, side))),
  };
  /** What has been said of a blank, if it names anybody; or else everyone who might be named there. */
  const tries = (other: Blank): (string | null)[] => {
    const said = wish[other];
    const pool = pools[other];
    const meant = said ? [...pool.filter(({ id }) => id === said), ...matchNames(said, pool, namesOfPlayer)] : [];
    const isNeeded = other === 'player' || kind === 'double-switch' || (kind === 'runner' && other === 'leaving');
    return meant.length > 0 || isNeeded ? (meant.length > 0 ? meant : pool).map(({ id }) => id) : [null];
  };
  const positions = position || (kind !== 'fielder' && kind !== 'move') ? [position] : FIELD_POSITIONS;
  const [players, pitchers, leavers] = [tries('player'), tries('pitcher'), tries('leaving')];
  const isLegal = ({ id }: Player): boolean =>
    (blank === 'pitcher' ? [id] : pitchers).some(
      (pitcher) =>
        // A double switch has thousands of forms, and most that fail do so for the pitcher alone.
        (!pitcher || isAllowed(seated, { ...wish, kind: 'pitcher', player: pitcher, leaving: null })) &&
        (blank === 'leaving' ? [id] : leavers).some((leaving) =>
          (blank === 'player' ? [id] : players).some((player) =>
            positions.some((to) => isAllowed(seated, { kind, player: player ?? '', pitcher, leaving, position: to })),
          ),
        ),
    );
  const purpose = (player: Player): Purpose => {
    if (blank === 'pitcher') return 'relieve';
    if (kind === 'pitcher' || kind === 'hitter' || kind === 'runner') return purposeOf(job);
    const own = spotOf(live.lineups[side], player.id)?.position ?? usualPosition(player, game.scouting(player.id));
    return purposeOf(blank === 'player' ? (position ?? own) : own);
  };
  return { players: pools[blank], purpose, isLegal };
}
