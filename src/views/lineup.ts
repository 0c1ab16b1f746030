import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import type { Draft } from '../app/lineups.js';
import type { PromptKey, Seated } from '../app/match.js';
import { purposeOf } from '../app/options.js';
import type { Spot } from '../baseball/lineup.js';
import { POSITION_NAMES } from '../baseball/positions.js';
import { opposingArm } from '../coach/orders/pregame.js';
import type { Hand, Player } from '../game/cards.js';
import { decisionWords } from './calls.js';
import { tapId } from './ids.js';
import { lineupFields } from './lineups-in-play.js';
import { ratingsFor } from './menus.js';
import { button, buttonRows, COLORS, type Message, menuRows, type Row, say } from './message.js';
import { clip, ordinal, plain } from './words.js';

const LINEUP_FIELD = 'lineup';

function keyOf({ match, side }: Draft): PromptKey {
  return { gameId: match.row.id, side, number: 0 };
}

function isRated({ match: { game } }: Draft, { player, position }: Spot): boolean {
  return position === 'DH' || position === 'P' || position in game.scouting(player).fielding;
}

/** The private lineup card. With `slot`, it offers the changes that can be made to that batter. */
export function draftView(draft: Draft, slot?: number): Message {
  const { match, side, order, fault, text } = draft;
  const { game, row } = match;
  const key = keyOf(draft);
  const arm = opposingArm(game, row.state, side);
  const lines = order?.map((spot, index) => {
    const player = game.player(spot.player);
    const ratings = isRated(draft, spot) ? game.ruleset.summary(player, 'bat') : '⚠ out of position';
    return `\`${index + 1} ${spot.position.padEnd(2)}\` **${plain(player.name)}** (${player.bats})\n-# ${plain(ratings)}`;
  });
  const edit = button('Edit as text…', tapId('lineup', key, 'edit'), fault ? 'usual' : 'other');
  const handIn = [
    button('Hand it in', tapId('lineup', key, 'hand-in'), 'usual'),
    ...(row.state.starters.away && row.state.starters.home
      ? [button(`Hand in, and save vs ${arm}HP`, tapId('lineup', key, `hand-in.${arm}`))]
      : []),
    button('Hand in, and save vs both', tapId('lineup', key, 'hand-in.LR')),
  ];
  return {
    content: fault ? clip(`That lineup has not been handed in. ${plain(fault)}`, 2000) : '',
    embeds: [
      { title: 'Your lineup card', description: clip(lines?.join('\n') ?? plain(text), 4000), color: COLORS.prompt },
    ],
    components: [...(order ? editRows(draft, order, slot) : []), ...buttonRows(fault ? [edit] : [...handIn, edit])],
  };
}

function editRows(draft: Draft, order: readonly Spot[], slot?: number): Row[] {
  const { game, row } = draft.match;
  const key = keyOf(draft);
  const batters = order.map(({ player, position }, index) => ({
    label: `${index + 1}. ${game.player(player).name} ${position}`,
    value: String(index),
    default: index === slot,
  }));
  const pick = menuRows(tapId('lineup', key, 'pick'), 'Change a batter…', batters);
  const spot = slot === undefined ? undefined : order[slot];
  if (!spot) return pick;
  const roster = game.roster(draft.side);
  const merit = ({ id }: Player): number =>
    Number(game.scouting(id).batting !== null) + Number(isRated(draft, { player: id, position: spot.position }));
  const bench = roster
    .filter(
      ({ id }) =>
        id !== row.state.starters[draft.side] &&
        !game.condition(id).unavailable &&
        !order.some(({ player }) => player === id),
    )
    .sort((a, b) => merit(b) - merit(a) || b.time.plateAppearances - a.time.plateAppearances)
    .map((player) => ({
      label: player.name,
      description: ratingsFor(game, player, purposeOf(spot.position)),
      value: String(roster.indexOf(player)),
    }));
  const others = order.flatMap((other, index) => (index === slot ? [] : { other, index }));
  const slots = others.map(({ index }) => ({ label: `Bat ${ordinal(index + 1)}`, value: String(index) }));
  const positions = others
    .filter(({ other }) => other.position !== 'P')
    .map(({ other, index }) => ({
      label: `Play ${POSITION_NAMES[other.position]}`,
      description: `Trades with ${game.nameOf(other.player)}`,
      value: String(index),
    }));
  const isPitcher = spot.position === 'P';
  return [
    ...pick,
    ...menuRows(tapId('lineup', key, `replace.${slot}`), 'Replace him with…', isPitcher ? [] : bench),
    ...menuRows(tapId('lineup', key, `bat.${slot}`), 'Move him in the order…', slots),
    ...menuRows(tapId('lineup', key, `play.${slot}`), 'Move him in the field…', isPitcher ? [] : positions),
  ];
}

export function lineupForm(draft: Draft): APIModalInteractionResponseCallbackData {
  const input = {
    type: ComponentType.TextInput,
    custom_id: LINEUP_FIELD,
    style: TextInputStyle.Paragraph,
    value: clip(draft.text, 2000),
    max_length: 2000,
  } as const;
  return {
    custom_id: tapId('lineup', keyOf(draft), 'typed'),
    title: 'Your lineup card',
    components: [
      {
        type: ComponentType.Label,
        label: 'Batting order',
        description: 'One batter to a line, with his position. Surnames will do.',
        component: input,
      },
    ],
  };
}

/** Once his card is in: both lineups as they stand, or his own while it is sealed. */
export function lineupsView({ match, side }: Seated): Message {
  const { live, cards } = match.row.state;
  if (live) return { embeds: [{ title: 'The lineups', fields: lineupFields(match), color: COLORS.play }] };
  return say(
    `Your card is in, and sealed. ${plain(decisionWords(match.game, { type: 'lineup', order: cards[side]?.spots ?? [] }))}`,
  );
}

export function savedView({ match }: Seated, order: readonly Spot[], arms: readonly Hand[]): Message {
  const against = arms.map((arm) => `${arm}HP`).join(' and ');
  return say(
    `✓ Saved for later games against ${against}. ${plain(decisionWords(match.game, { type: 'lineup', order }))}`,
  );
}
