import type { PlayerId } from '../../baseball/positions.js';
import { leadOf, opponent, type Side } from '../../baseball/situation.js';
import type { Move } from '../../baseball/substitution.js';
import type { Player } from '../../game/cards.js';
import type { ChangeDecision } from '../../game/changes.js';
import { benchOf, outingOf, type Scene } from '../../game/scene.js';
import type { Vacancy } from '../../game/state.js';
import { replacementsFor } from '../../game/vacancies.js';
import { batValue } from './values.js';

/** How well a pitcher suits the moment: the best late in a close game, the others before. */
function reliefMerit({ game, live }: Scene, side: Side, id: PlayerId): number {
  const { pitching } = game.scouting(id);
  if (!pitching) return -3;
  const { situation } = live;
  const matters = situation.inning >= 8 && Math.abs(leadOf(situation, side)) <= 3;
  const regular = Math.min(game.player(id).time.reliefs, 30) / 600;
  return (pitching.relieves ? 0 : -1) + regular - (matters ? pitching.allowed : Math.abs(pitching.allowed - 0.33));
}

/** The bullpen, most suitable first. Whether each may come in right now is for the rules to say. */
export function rankRelievers(scene: Scene, side: Side): Player[] {
  return benchOf(scene, side)
    .filter(({ id }) => scene.game.scouting(id).pitching?.relieves)
    .sort((a, b) => reliefMerit(scene, side, b.id) - reliefMerit(scene, side, a.id));
}

/** The bench's bats against the man on the mound, best first. */
export function rankPinchHitters(scene: Scene, side: Side): Player[] {
  const { game, live } = scene;
  const arm = game.player(outingOf(live, opponent(side)).player).throws;
  const merit = ({ id, time }: Player): number => batValue(game, id, arm) + Math.min(time.plateAppearances, 200) / 5000;
  return benchOf(scene, side).sort((a, b) => merit(b) - merit(a));
}

/** The legal ways to fill a vacancy, best first. */
export function rankReplacements(scene: Scene, vacancy: Vacancy): ChangeDecision[] {
  const { game } = scene;
  const moveMerit = ({ player, position }: Move): number => {
    if (position === 'P') return reliefMerit(scene, vacancy.side, player);
    const glove = position === 'DH' ? 0 : game.scouting(player).fielding[position];
    return (glove === undefined ? -1 : glove / 25) + batValue(game, player, 'R');
  };
  const merit = (decision: ChangeDecision): number =>
    decision.type === 'pinch'
      ? batValue(game, decision.player, 'R')
      : decision.moves.reduce((sum, move) => sum + moveMerit(move), 0);
  return replacementsFor(scene, vacancy).sort((a, b) => merit(b) - merit(a));
}
