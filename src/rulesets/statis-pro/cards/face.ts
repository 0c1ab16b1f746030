import { FIELD_POSITIONS, type FieldPosition } from '../../../baseball/positions.js';
import type { CardFace, Club, Purpose } from '../../../game/cards.js';
import type { Bands, BatterCard, Card } from '../card.js';
import type { StatisPlayer, StatisPro } from '../parts.js';
import { ALL_NUMBERS } from '../random-number.js';
import { printedRanges } from './ranges.js';
import { hitsIn, runningTotals, tallyOfBands } from './tally.js';

const AUTOMATIC_STEALS = {
  second: 'Steals 2nd after 1B on own card',
  'second-and-third': 'Steals 2nd and 3rd after 1B on own card',
  next: 'Steals the next base after 1B or 2B on own card',
};
const COLUMN_WIDTH = 13;
const EVERY_NUMBER = runningTotals(ALL_NUMBERS.map(() => 1));

/** Two columns, read down the first and then the second. */
function table(title: string, bands: Bands<string>): CardFace['tables'] {
  const cells = printedRanges(bands).map(([result, range]) => `${result.padEnd(4)}${range}`);
  const height = Math.ceil(cells.length / 2);
  const lines = cells
    .slice(0, height)
    .map((cell, line) => (cell.padEnd(COLUMN_WIDTH) + (cells[height + line] ?? '')).trimEnd());
  return lines.length > 0 ? [{ title, lines }] : [];
}

function glove({ fielding, outfieldArm, catcherArm }: Card, position: FieldPosition): string | null {
  const ratings = fielding[position];
  const arm = position === 'C' ? catcherArm : position.endsWith('F') ? outfieldArm : null;
  return ratings ? `${position} E${ratings.e} CD${ratings.cd}${arm ? ` T${arm}` : ''}` : null;
}

function battingRatings({ cht, obr, sp, sac, hitAndRun }: BatterCard): string {
  return `CHT ${cht}, OBR ${obr}, SP ${sp}, SAC ${sac}, H&R ${hitAndRun}`;
}

export function face({ card }: StatisPlayer, club: Club<StatisPro>): CardFace {
  const { batter, pitcher } = card;
  const atBat = batter ?? club.card.pitchersBatting;
  const ratings = [
    pitcher && `PB ${pitcher.pb.join('-')}, SR ${pitcher.sr}, RR ${pitcher.rr}, INJ ${pitcher.inj}`,
    batter ? `${battingRatings(batter)}, INJ ${batter.inj}` : `At bat: ${battingRatings(atBat)}`,
    atBat.automaticSteal && AUTOMATIC_STEALS[atBat.automaticSteal],
    FIELD_POSITIONS.flatMap((position) => glove(card, position) ?? []).join(', '),
  ];
  return {
    ratings: ratings.flatMap((line) => line || []),
    tables: [
      ...table('Pitching', pitcher?.bands ?? []),
      ...table(batter ? 'Batting' : "Batting (the club's pitchers)", atBat.bands),
      ...table('BD, with men on', atBat.clutch),
    ],
  };
}

export function summary({ card }: StatisPlayer, purpose: Purpose): string {
  const { batter, pitcher } = card;
  if (purpose === 'pitch' || purpose === 'start' || purpose === 'relieve') {
    if (!pitcher) return 'no pitching card';
    const control = `PB ${pitcher.pb.join('-')}`;
    return purpose === 'pitch'
      ? control
      : `${control}, ${purpose === 'start' ? `SR ${pitcher.sr}` : `RR ${pitcher.rr}`}`;
  }
  if (purpose !== 'bat' && purpose !== 'run') return glove(card, purpose) ?? `${purpose} E10 CD1, out of position`;
  if (!batter) return "the pitchers' batting card";
  if (purpose === 'run') return `OBR ${batter.obr}, SP ${batter.sp}`;
  const numbers = tallyOfBands(batter.bands, EVERY_NUMBER);
  return `${batter.cht}, hit ${hitsIn(numbers)}, HR ${numbers.HR}, W ${numbers.W} of 64`;
}
