import { readEventFile } from '../../../src/formats/retrosheet/read.js';
import { scoreGame } from '../../../src/formats/retrosheet/read-game.js';

const HEADING = ['id,ELK200605020', 'version,2', 'info,visteam,RAM', 'info,hometeam,ELK', 'info,date,2006/05/02'];

/** Batters are `a1` to `a9` and `h1` to `h9`, each but the DH at the position of his number; `ap` and `hp` pitch. */
const STARTERS = ['a', 'h'].flatMap((team, side) => [
  ...[10, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (at, slot) => `start,${team}${slot + 1},"Man ${team}${slot + 1}",${side},${slot + 1},${at}`,
  ),
  `start,${team}p,"Arm, Jr.",${side},0,1`,
]);

/** The line of the first record that is passed to `eventFile`. */
export const FIRST_LINE = HEADING.length + STARTERS.length + 1;

export function eventFile(...records) {
  return `${[...HEADING, ...STARTERS, ...records.flat(2)].join('\r\n')}\r\n`;
}

/** A play record for each event, with the batters coming up in order from the given slot. */
export function half(inning, side, events, slot = 1) {
  let due = slot - 1;
  return events.split(' ').map((event) => {
    const record = `play,${inning},${side},${'ah'[side]}${(due % 9) + 1},??,,${event}`;
    if (!/^(SB|CS|PO|WP|PB|BK|DI|OA|FLE|NP)/.test(event)) due++;
    return record;
  });
}

/** Whole innings in which everyone strikes out. */
export function quiet(first, last, sides = [0, 1]) {
  return Array.from({ length: last - first + 1 }, (_, at) => sides.flatMap((side) => half(first + at, side, 'K K K')));
}

export function boxOf(content) {
  return scoreGame(readEventFile(content, 'test.EVA')[0]);
}

export function lineOf(box, page, player) {
  return [...box.away[page], ...box.home[page]].find((line) => line.player === player);
}
