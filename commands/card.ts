import { cardKey, describeCard, findCard, searchCards } from '../src/app/cards.js';
import { type Command, slash } from '../src/discord/command.js';
import { lookup, required, rulesOption, withOptions } from '../src/discord/options.js';
import { cardView } from '../src/views/card.js';
import { MOST_CHOICES } from '../src/views/message.js';

export const card: Command = {
  definition: withOptions(
    slash('card', "Show a player's card"),
    required(lookup('player', 'His name')),
    rulesOption("By default, those of this channel's game"),
  ),

  run: ({ app, caller, options }) =>
    cardView(findCard(app, caller, options.getString('player', true), options.getString('rules') ?? undefined)),

  suggest: ({ app, caller, options, typed }) =>
    searchCards(app, caller, typed, options.getString('rules') ?? undefined, MOST_CHOICES).map((found) => ({
      name: describeCard(found),
      value: cardKey(found),
    })),
};
