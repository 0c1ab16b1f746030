import { FIELD_POSITIONS } from '../../../baseball/positions.js';
import type { CardFace, Hand, Purpose } from '../../../game/cards.js';
import { type Card, type Columns, HANDS, type PitchingCard, ROWS } from '../card.js';
import { cellOf, writeCell } from '../cell.js';
import type { JhmlPlayer } from '../parts.js';
import { signed, writeGlove, writeSteal } from './printed-ratings.js';
import { hitsIn } from './rates.js';
import { NEUTRAL_PARK, planOf, worthIn } from './worth.js';

const WIDEST_LINE = 32;

/** A roll and its cell. A split too wide for a phone puts its second result on a line of its own. */
function linesFor(roll: string, text: string): string[] {
  const line = `${roll.padEnd(5)}${writeCell(cellOf(text))}`;
  return line.length > WIDEST_LINE ? line.replace(' / ', '\n   / ').split('\n') : [line];
}

function tables(
  what: string,
  against: Record<Hand, Columns>,
  firstColumn: number,
  note: (hand: Hand) => string,
): CardFace['tables'] {
  return HANDS.map((hand) => ({
    title: `${what} vs ${hand === 'L' ? 'lefties' : 'righties'}${note(hand)}`,
    lines: against[hand].flatMap((text, index) =>
      linesFor(`${firstColumn + Math.floor(index / ROWS)}-${(index % ROWS) + 2}`, text),
    ),
  }));
}

function starting({ starter, starred }: PitchingCard): string | null {
  return starter === null ? null : `starter(${starter})${starred ? '*' : ''}`;
}

function relieving({ relief, closer }: PitchingCard): string | null {
  return relief === null ? null : `relief(${relief})/${closer ?? 'N'}`;
}

function running(card: Card): string {
  return `running 1-${card.running}, ${writeSteal(card.steal)}`;
}

export function face({ card }: JhmlPlayer): CardFace {
  const { hitting, pitching } = card;
  const ratings = [
    pitching && [starting(pitching), relieving(pitching)].filter(Boolean).join(', '),
    pitching && `hold ${signed(pitching.hold)}, wp-${pitching.wp}, bk-${pitching.bk}`,
    FIELD_POSITIONS.flatMap((position) => writeGlove(card, position) ?? []).join(', '),
    running(card),
    `bunting ${card.bunt}, hit and run ${card.hitAndRun}`,
    hitting
      ? hitting.iron && 'iron hitter'
      : pitching && `hitting card ${pitching.hitting.card}${pitching.hitting.power}`,
  ];
  return {
    ratings: ratings.flatMap((line) => line || []),
    tables: [
      ...(pitching ? tables('Pitching', pitching.against, 4, () => '') : []),
      ...(hitting ? tables('Hitting', hitting.against, 1, (arm) => ` (power ${hitting.power[arm]})`) : []),
    ],
  };
}

/** The chances of reaching base on each side of a card, in a neutral park. */
function onBase(against: Record<Hand, Columns>): string {
  const chances = HANDS.map((hand) => {
    const rates = worthIn(NEUTRAL_PARK, planOf(against[hand]));
    return `${Math.round(hitsIn(rates) + rates.walk + rates.hbp)} v ${hand}`;
  });
  return `on base ${chances.join(', ')}`;
}

export function summary({ card }: JhmlPlayer, purpose: Purpose): string {
  const { hitting, pitching } = card;
  if (purpose === 'pitch' || purpose === 'start' || purpose === 'relieve') {
    if (!pitching) return 'the generic pitching card';
    if (purpose === 'pitch') return onBase(pitching.against);
    const role =
      purpose === 'start' ? (starting(pitching) ?? 'reliever only') : (relieving(pitching) ?? 'starter only');
    return `${role}, ${onBase(pitching.against)}`;
  }
  if (purpose === 'run') return running(card);
  if (purpose !== 'bat') return writeGlove(card, purpose) ?? `${purpose.toLowerCase()}-5, out of position`;
  if (hitting) return `${onBase(hitting.against)}, power ${hitting.power.L}/${hitting.power.R}, bunt ${card.bunt}`;
  return `hitting card ${pitching?.hitting.card ?? 1}${pitching?.hitting.power ?? 'W'}, bunt ${card.bunt}`;
}
