import { type App, type Caller, Refused } from '../src/app/app.js';
import { bearingsOf } from '../src/app/bearings.js';
import { startLeagueGame } from '../src/app/league/start.js';
import { matchHere } from '../src/app/match.js';
import { startExhibition } from '../src/app/start-game.js';
import { type Command, slash } from '../src/discord/command.js';
import { lookup, withOptions } from '../src/discord/options.js';
import { showStart } from '../src/discord/taps/league.js';
import { quoted } from '../src/formats/input-error.js';
import { RULESETS } from '../src/rulesets/index.js';
import { helpView, START } from '../src/views/help/now.js';
import { TOPIC_MENU, topicView } from '../src/views/help/topics.js';
import type { Message } from '../src/views/message.js';
import { startedView } from '../src/views/status.js';
import { findTerms, type Glossary, glossaries, searchTerms, termsView } from '../src/views/terms.js';

/** The rules of this channel's game come first. */
function booksFor(app: App, caller: Caller): Glossary[] {
  const inPlay = matchHere(app, caller)?.game.ruleset;
  return glossaries(RULESETS.toSorted((a, b) => Number(b === inPlay) - Number(a === inPlay)));
}

function start(app: App, caller: Caller, rules: string): Message {
  if (rules)
    return startedView(
      startExhibition(app, caller, { rules, clubs: { away: undefined, home: undefined } }),
      caller.userId,
    );
  const scheduled = startLeagueGame(app, caller);
  if (!scheduled) throw new Refused('You have no league game to play now. /help says what you can do.');
  return showStart(app, scheduled);
}

export const help: Command = {
  definition: withOptions(
    slash('help', 'What you can do now, or what a rating means'),
    lookup('term', 'A rating or result code, such as OBR'),
  ),

  run({ app, caller, options }) {
    const typed = options.getString('term');
    if (!typed) return helpView(bearingsOf(app, caller), RULESETS);
    const terms = findTerms(booksFor(app, caller), typed);
    if (terms.length === 0)
      throw new Refused(`${quoted(typed)} is not a rating or result code. Pick one from the list as you type.`);
    return termsView(terms);
  },

  suggest: ({ app, caller, typed }) =>
    searchTerms(booksFor(app, caller), typed).map(({ book, term, meaning }) => ({
      name: `${term} (${book}): ${meaning}`,
      value: term,
    })),

  answer({ app, caller, id, value = '' }) {
    if (id === TOPIC_MENU) return { panel: topicView(value) ?? helpView(bearingsOf(app, caller), RULESETS) };
    return id.startsWith(START) ? { spent: start(app, caller, id.slice(START.length)) } : null;
  },
};
