import { expect, it } from 'vitest';
import { folderWith } from '../formats/scratch.js';
import { dugout } from './program.js';

it('prints a file in clean form, or else its faults', async () => {
  const folder = folderWith({
    'good.csv': 'Our league\r\nPlayer;Club\r\n"LACHAPELLE, EMILE";Herons\r\n',
    'bad.csv': 'team,player\nHerrons,Emile Lachapele\n',
  });
  const [good, bad] = await Promise.all(
    ['good.csv', 'bad.csv'].map((file) => dugout(folder, ['check', file, '--as', 'rosters'])),
  );
  expect(good).toEqual({ code: 0, stdout: 'team,player,level\nBRK,Émile Lachapelle,\n', stderr: '' });
  expect(bad).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^bad.csv, row 2, column team: .*BRK.*\n.*column player: .*Émile Lachapelle\?\n$/),
  });
});
