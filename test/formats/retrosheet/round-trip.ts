import { expect } from 'vitest';
import { SIDES } from '../../../src/baseball/situation.js';
import { retrosheetFiles } from '../../../src/formats/retrosheet/export.js';
import { readEventFile } from '../../../src/formats/retrosheet/read.js';
import { scoreGame } from '../../../src/formats/retrosheet/read-game.js';
import { boxScoreOf } from '../../../src/game/events.js';

/** The order of fielding lines follows the order of `sub` records, and means nothing. */
export function comparable(box) {
  const sorted = (team) => ({
    ...team,
    fielding: team.fielding.toSorted((a, b) => (a.player + a.position < b.player + b.position ? -1 : 1)),
  });
  return { away: sorted(box.away), home: sorted(box.home), decisions: box.decisions };
}

/** Exports one game, and holds its event file to the game's own box score. Returns the file's text. */
export function expectRoundTrip(game, label, box = boxScoreOf(game.events)) {
  const file = retrosheetFiles([game], 2006).at(-1);
  const [read] = readEventFile(file.text, `${label} ${file.name}`);
  const [got, wanted] = [scoreGame(read), box].map(comparable);
  if (JSON.stringify(got) !== JSON.stringify(wanted)) expect(got, label).toEqual(wanted);

  // Readers that count (UR) notes and readers that trust data,er must get the same earned runs.
  const sum = (lines, stat) => lines.reduce((total, line) => total + line[stat], 0);
  const pitching = SIDES.flatMap((side) => box[side].pitching);
  expect(file.text.match(/\(UR\)/g)?.length ?? 0, label).toBe(sum(pitching, 'R') - sum(pitching, 'ER'));
  expect(file.text.match(/^data,.*/gm), label).toEqual(pitching.map(({ player, ER }) => `data,er,${player},${ER}`));
  return file.text;
}
