import { Refused } from '../src/app/app.js';
import { matchHere } from '../src/app/match.js';
import { type Command, slash } from '../src/discord/command.js';
import { lookup, withOptions } from '../src/discord/options.js';
import { quoted } from '../src/formats/input-error.js';
import { matchNames, searchNames } from '../src/formats/names.js';
import { RULESETS } from '../src/rulesets/index.js';
import { helpView, type Term, termsView } from '../src/views/help.js';

const TERMS: Term[] = RULESETS.flatMap((ruleset) =>
  ruleset.glossary.map(([term, meaning]) => ({ ruleset, term, meaning })),
);

function namesOf({ term }: Term): string[] {
  return [term, ...term.split(/,\s*/)];
}

export const help: Command = {
  definition: withOptions(
    slash('help', 'What you can do now, or what a rating means'),
    lookup('term', 'A rating or result code, such as OBR'),
  ),

  run({ app, caller, options }) {
    const typed = options.getString('term');
    if (!typed) return helpView(matchHere(app, caller), caller.userId);
    const exact = TERMS.filter(({ term }) => term === typed);
    const terms = exact.length > 0 ? exact : matchNames(typed, TERMS, namesOf);
    if (terms.length === 0)
      throw new Refused(`${quoted(typed)} is not a rating or result code. Pick one from the list as you type.`);
    return termsView(terms);
  },

  suggest: ({ typed }) =>
    searchNames(typed, TERMS, namesOf).map(({ ruleset, term }) => ({ name: `${term} (${ruleset.name})`, value: term })),
};
