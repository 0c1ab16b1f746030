import { giveOrder, readOrders, setPace, settingAside, teamOf } from '../src/app/orders.js';
import { opponent } from '../src/baseball/situation.js';
import { DEFAULT_PACE, PACES } from '../src/coach/pace/seat.js';
import { type Command, slash } from '../src/discord/command.js';
import { choice, flag, required, subcommand, suggestPlayers, whole } from '../src/discord/options.js';
import { ORDER_FORMS, readOrder } from '../src/discord/order-forms.js';
import { say } from '../src/views/message.js';
import { orderWords, PACE_WORDS } from '../src/views/order-words.js';
import { ordersView, paceNews } from '../src/views/orders.js';
import { plain } from '../src/views/words.js';

const thisGame = flag('this-game', 'For this game only');

const definition = slash('orders', 'Your pace, and what is done while you are away. All private')
  .addSubcommand(subcommand('show', 'Read your orders back, and remove any'))
  .addSubcommand(
    subcommand('pace', 'How often you are woken', required(choice('pace', 'Your pace', PACE_WORDS)), thisGame),
  )
  .addSubcommand(
    subcommand(
      'set-aside',
      'Switch one order off for this game',
      required(whole('number', 'Its number in /orders show', 1, 99)),
    ),
  );
for (const [name, { description, options }] of Object.entries(ORDER_FORMS))
  definition.addSubcommand(subcommand(name, description, ...options, thisGame));

export const orders: Command = {
  definition,

  run({ app, caller, options }) {
    const name = options.getSubcommand();
    const scope = options.getBoolean('this-game') ? 'game' : 'team';
    if (name === 'pace') {
      const pace = PACES.find((each) => each === options.getString('pace')) ?? DEFAULT_PACE;
      const book = setPace(app, caller, undefined, pace, scope);
      const news = `${paceNews(pace, book)}${scope === 'team' ? ' Your new games will start at this pace.' : ''}`;
      return book ? ordersView(book, news) : say(news);
    }
    const form = ORDER_FORMS[name];
    if (name === 'show') return ordersView(readOrders(app, caller));
    const [order, book] = form
      ? giveOrder(app, caller, scope, (seated) => readOrder(form, options, seated))
      : giveOrder(app, caller, 'game', (seated) => settingAside(app, seated, options.getInteger('number', true)));
    return ordersView(book, `✓ ${plain(orderWords(book.match.game, order))}`);
  },

  suggest({ app, caller, options, option, typed }) {
    const seated = teamOf(app, caller);
    if (!seated) return [];
    const { game } = seated.match;
    const purpose = ORDER_FORMS[options.getSubcommand()]?.purpose ?? 'bat';
    const roster = game.roster(option === 'batter' ? opponent(seated.side) : seated.side);
    return suggestPlayers(game, roster, typed, purpose, ({ id }) => {
      const { pitching, batting } = game.scouting(id);
      return Boolean(purpose === 'start' ? pitching?.starts : purpose === 'relieve' ? pitching?.relieves : batting);
    });
  },
};
