import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { withFile } from '../formats/input-error.js';
import { boxText } from '../formats/retrosheet/box-text.js';
import { playerGames } from '../formats/retrosheet/player-games.js';
import { readEventFile } from '../formats/retrosheet/read.js';
import { type RecordedGame, scoreGame } from '../formats/retrosheet/read-game.js';

export function boxCommand(): Command {
  return new Command('box')
    .description('Print box scores of Retrosheet event files, made by the scorer that live games use')
    .argument('<event files...>', 'such as 2005BOS.EVA')
    .option('--csv', "a row for each player and game, under Chadwick's column names")
    .action((files: string[], { csv }: { csv?: boolean }): void => {
      // Nothing is printed until every file has been read, so that a fault cannot leave half a table.
      const pages = files.map((file, index) => {
        const bytes = withFile(file, 'read', () => readFileSync(file));
        const games = readEventFile(bytes, file);
        return csv ? asCsv(games, index === 0) : asText(games);
      });
      process.stdout.write(pages.join(csv ? '' : '\n'));
    });
}

function asCsv(games: readonly RecordedGame[], header: boolean): string {
  const rows = games.flatMap((game) => playerGames(game, scoreGame(game)));
  return stringify(rows, { header, escape_formulas: true });
}

function asText(games: readonly RecordedGame[]): string {
  return games.map((game) => boxText(game, scoreGame(game))).join('\n');
}
