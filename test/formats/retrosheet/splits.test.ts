import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readLahmanSeason } from '../../../src/formats/lahman/index.js';
import { readSplits } from '../../../src/formats/retrosheet/splits.js';
import { sumOf } from '../../../src/game/grading.js';
import { RETROSHEET_NOTICE } from '../../../src/game/season.js';
import { referenceData } from '../../support/reference-data.js';
import { complaint, folderWith } from '../scratch.js';
import { eventFile, half } from './sample.js';

const man = (id, bats, throws = 'R') => ({ id, bats, throws });
const season = {
  name: '2006',
  year: 2006,
  credit: 'Invented.',
  clubs: [],
  players: [man('a1', 'L'), man('a2', 'S'), man('a3', 'R'), man('a4', 'R'), man('hp', 'R', 'L'), man('pen', 'R', 'R')],
};
const game = eventFile(
  half(1, 0, 'HR W 13/SH.1-2 IW K'),
  'play,1,0,a1,??,,NP',
  'sub,pen,"Pen",1,0,1',
  half(1, 0, 'WP.2-3;1-2 D7.3-H;2-H K'),
);
const counted = (line) => Object.fromEntries(Object.entries(line).filter(([, count]) => count > 0));

describe('left/right splits', () => {
  const read = (files) => readSplits(folderWith(files), season);
  const splitOf = (id, key) => {
    const { L, R } = read({ '2006ELK.EVA': game }).season.players.find((player) => player.id === id)[key];
    return { L: counted(L), R: counted(R) };
  };

  it("put a batter's turns under the pitcher's arm", () => {
    expect(splitOf('a1', 'battingSplit')).toEqual({ L: { PA: 1, HR: 1 }, R: { PA: 1, '2B': 1 } });
  });

  it('turn a switch hitter around, and leave out bunts, intentional walks and unknown men', () => {
    expect(splitOf('hp', 'pitchingSplit')).toEqual({ L: { PA: 1, HR: 1 }, R: { PA: 1, BB: 1 } });
    expect(splitOf('pen', 'pitchingSplit')).toEqual({ L: { PA: 2, '2B': 1, SO: 1 }, R: {} });
  });

  it("count a game once, and only in the season's year", () => {
    const earlier = game.replaceAll('2006', '2005');
    const files = { '2006ELK.EVA': game, 'copy.eva': game, 'old.EVN': earlier, '2005ELK.EVA': 'unread', TEAM2006: '' };
    expect(read(files)).toEqual(read({ '2006ELK.EVA': game }));
    expect(read(files).games).toBe(1);
  });

  it("add Retrosheet's notice to the credit", () => {
    expect(read({ '2006ELK.EVA': game }).season.credit).toBe(`Invented. Left/right splits: ${RETROSHEET_NOTICE}`);
  });

  it.each([
    ['no event files', { 'ELK2006.ROS': '' }, /has no Retrosheet event files/],
    ["another year's files", { '2005ELK.EVA': '', 'x.EVN': game.replaceAll('2006', '1999') }, /1999, 2005, not 2006/],
    ['a malformed file', { '2006ELK.EVA': game.replace('D7', 'Q7') }, /2006ELK.EVA, line \d+: The play/],
    ['none of the players', { '2006ELK.EVA': game.replace(/\ba(\d)/g, 'z$1') }, /matched by the retroID column/],
  ])('refuse a folder with %s', (_, files, message) => {
    expect(complaint(() => read(files))).toMatch(message);
  });

  it('refuse what is not a folder', () => {
    const folder = folderWith({ '2006eve.zip': 'PK' });
    expect(complaint(() => readSplits(join(folder, 'missing'), season))).toMatch(/missing: it does not exist/);
    expect(complaint(() => readSplits(join(folder, '2006eve.zip'), season))).toMatch(/not a folder.*unpack it/);
  });

  const [lahman, events] = [referenceData('lahman/2005'), referenceData('retrosheet/2005')];
  it.skipIf(!lahman || !events)("match real players, and stay within each man's season", () => {
    const { season: real, games } = readSplits(events, readLahmanSeason(lahman, 2005));
    const sum = (split, stat) => (split ? split.L[stat] + split.R[stat] : 0);
    const turns = (key) => sumOf(real.players, (player) => sum(player[key], 'PA'));
    expect(games).toBe(244);
    expect(turns('battingSplit') / games).toBeGreaterThan(74);
    expect(turns('pitchingSplit')).toBe(turns('battingSplit'));
    expect(real.players.filter(({ battingSplit, batting }) => sum(battingSplit, 'HR') > batting.HR)).toEqual([]);
  });
});
