import type { Match } from '../app/match.js';
import type { PlayerId } from '../baseball/positions.js';
import type { BoxScore } from '../baseball/scoring/lines.js';
import { opponent, SIDES } from '../baseball/situation.js';
import type { Result } from '../game/state.js';
import { boxEmbeds, lineScore } from './box-score.js';
import { COLORS, field, type Message } from './message.js';
import { nickname, spanWords } from './narration/events.js';
import { headline } from './situation.js';
import { mention, plain } from './words.js';

/** A game's last post: the result, the box score, who must rest, and the seed. */
export function finalView({ game, row, seats }: Match, result: Result, box: BoxScore): Message {
  const { live } = row.state;
  const name = (player: PlayerId): string => plain(game.nameOf(player));
  const { win, loss, save } = box.decisions ?? {};
  const decisions = [win && `**W** ${name(win)}`, loss && `**L** ${name(loss)}`, save && `**S** ${name(save)}`].filter(
    Boolean,
  );
  const hurt = (live?.absences ?? [])
    .filter(({ misses }) => misses.count > 0)
    .map(({ player, misses }) => `${name(player)}: ${spanWords(misses)}`);
  const resting = result.rest
    .filter(({ rest }) => rest.count > 0)
    .map(({ player, rest }) => `${name(player)}: ${spanWords(rest)}`);
  const managers = [...new Set(SIDES.flatMap((side) => seats[side].managerId ?? []))];
  const atTheTable = row.seating.lastActor && seats[row.seating.lastActor].managerId;
  const verdict = result.conceded
    ? `The ${nickname(game, opponent(result.winner))} concede, and the ${nickname(game, result.winner)} win.`
    : `The ${nickname(game, result.winner)} win.`;
  const fields = [
    ...(hurt.length > 0 ? [field('Hurt', hurt)] : []),
    ...(resting.length > 0 ? [field('Rest earned', [resting.join(' · ')])] : []),
  ];
  const dice = `-# The seed was \`${row.seed}\`. \`/game verify\` checks all ${row.draws} draws.`;
  const summary = {
    title: plain(headline(game, row.state)),
    description: `${live ? lineScore(game, box, !result.conceded) : ''}\n${decisions.join(' · ')}`.trim() || verdict,
    color: COLORS.final,
  };
  return {
    content: `**Final** · ${verdict} ${managers.map(mention).join(' ')}`.trim(),
    embeds: [summary, ...boxEmbeds(game, box), { description: dice, fields, color: COLORS.quiet }],
    pings: managers.filter((manager) => manager !== atTheTable),
  };
}
