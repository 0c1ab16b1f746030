import { Command } from 'commander';
import { writeCardSet } from '../formats/card-set/index.js';
import { readLahmanSeason } from '../formats/lahman/index.js';
import { RULESETS } from '../rulesets/index.js';
import { hostLibrary, rulesFor, rulesOption, wholeNumber } from './arguments.js';

interface Options {
  lahman: string;
  season: number;
  rules: string;
  out?: string;
}

export function cardsCommand(): Command {
  return new Command('cards')
    .description('Make a card for everyone in a real season')
    .requiredOption('--lahman <folder or zip>', 'your download of the Lahman database')
    .requiredOption('--season <year>', 'such as 2005', wholeNumber(1871, 9999))
    .addOption(rulesOption('the game that the cards are for').default(RULESETS[0].id))
    .option('--out <folder>', 'where to write the set; without it, the set is installed for the bot')
    .action((options: Options): void => {
      const library = hostLibrary();
      const { ruleset, charts, houseRules } = rulesFor(library, options.rules);
      const set = ruleset.makeCards(readLahmanSeason(options.lahman, options.season), charts, houseRules);
      const folder = options.out ?? library.placeFor(set);
      writeCardSet(folder, set, ruleset);
      const players = set.clubs.reduce((sum, club) => sum + club.players.length, 0);
      process.stdout.write(
        `${set.name}: ${players} ${ruleset.name} cards for ${set.clubs.length} clubs are in ${folder}\n`,
      );
      if (!options.out) process.stderr.write('They are installed: /game start can use them now.\n');
    });
}
