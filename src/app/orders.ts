import { defaultOrders } from '../coach/orders/defaults.js';
import { type Order, subjectOf, withOrder } from '../coach/orders/order.js';
import { DEFAULT_PACE, fasterOf, type Pace } from '../coach/pace/seat.js';
import { latestGameOf, saveSeat } from '../store/games.js';
import { managerSettings, ordersOfTeam, saveManagerSettings, saveTeamOrders } from '../store/managers.js';
import { type App, type Caller, Refused, useCase } from './app.js';
import { loadMatch, matchById, matchHere, type Seated, type SeatKey, sideOf } from './match.js';
import { act, putOnAutopilot } from './moves.js';
import { instructionsFor, sit } from './sitting.js';

const MOST_ORDERS = 25;

export type Scope = 'team' | 'game';

export interface OrderBook extends Seated {
  pace: Pace;
  game: Order[];
  team: Order[];
  defaults: Order[];
}

/** The team whose orders he means: his side in this channel's game, or else in the last game he began. */
export function teamOf(app: App, caller: Caller, key?: SeatKey): Seated | null {
  if (key) {
    const match = matchById(app, caller, key.gameId);
    if (match.seats[key.side].managerId !== caller.userId) throw new Refused('Those orders are not yours.');
    return { match, side: key.side };
  }
  const here = matchHere(app, caller);
  const row = here && sideOf(here, caller.userId) ? null : latestGameOf(app.db, caller.guildId, caller.userId);
  const match = row ? loadMatch(app, row) : here;
  const side = match && sideOf(match, caller.userId);
  return match && side ? { match, side } : null;
}

function mustHaveTeam(app: App, caller: Caller, key?: SeatKey): Seated {
  const seated = teamOf(app, caller, key);
  if (!seated)
    throw new Refused('Orders belong to a team, and you have not managed one here yet. Start with /game start.');
  return seated;
}

function bookOf(app: App, seated: Seated): OrderBook {
  const { match, side } = seated;
  const seat = match.seats[side];
  const isOver = match.row.state.result !== null;
  const pace = isOver
    ? (managerSettings(app.db, match.row.guildId, seat.managerId ?? '').pace ?? DEFAULT_PACE)
    : fasterOf(seat.pace, seat.leastPace);
  const team = ordersOfTeam(app.db, seat.team).orders;
  const defaults = defaultOrders(pace, isOver ? team : instructionsFor(app, match, side).orders);
  return { match, side, pace, game: isOver ? [] : seat.orders, team, defaults };
}

export function readOrders(app: App, caller: Caller, key?: SeatKey): OrderBook {
  return bookOf(app, mustHaveTeam(app, caller, key));
}

function rewrite(app: App, seated: Seated, scope: Scope, change: (orders: Order[]) => Order[]): void {
  const seat = seated.match.seats[seated.side];
  const changed = (before: Order[]): Order[] => {
    const orders = change(before);
    if (orders.length > Math.max(MOST_ORDERS, before.length))
      throw new Refused(`You can keep ${MOST_ORDERS} orders. Remove one from /orders show first.`);
    return orders;
  };
  if (scope === 'game') {
    if (seated.match.row.state.result) throw new Refused('That game is over. Give the order for the team instead.');
    seat.orders = changed(seat.orders);
    saveSeat(app.db, seat);
  } else {
    const team = ordersOfTeam(app.db, seat.team);
    saveTeamOrders(app.db, { ...team, orders: changed(team.orders) });
  }
}

export const giveOrder = useCase(
  (app, caller: Caller, scope: Scope, write: (seated: Seated) => Order): [Order, OrderBook] => {
    const seated = mustHaveTeam(app, caller);
    if (scope === 'game' && seated.match.row.channelId !== caller.channelId)
      throw new Refused("You have no game in this channel. Give an order for one game in that game's own.");
    const order = write(seated);
    rewrite(app, seated, scope, (orders) => withOrder(orders, order));
    return [order, bookOf(app, seated)];
  },
);

/** The order that switches off, for one game, the team's order with this number in the book. */
export function settingAside(app: App, { match, side }: Seated, number: number): Order {
  const order = ordersOfTeam(app.db, match.seats[side].team).orders[number - 1];
  if (!order)
    throw new Refused(`You have no order ${number}. /orders show numbers those that you keep for every game.`);
  return { kind: 'set-aside', order };
}

export const dropOrder = useCase(
  (app, caller: Caller, key: SeatKey, scope: Scope, isIt: (subject: string) => boolean): OrderBook => {
    const seated = mustHaveTeam(app, caller, key);
    rewrite(app, seated, scope, (orders) => orders.filter((order) => !isIt(subjectOf(order))));
    return bookOf(app, seated);
  },
);

/** Sets his pace in his game in progress, if there is one; with the scope `team`, in all that he starts later too. */
export const setPace = useCase(
  (app, caller: Caller, key: SeatKey | undefined, pace: Pace, scope: Scope): OrderBook | null => {
    const seated = teamOf(app, caller, key);
    const isOn = seated && !seated.match.row.state.result && (key || seated.match.row.channelId === caller.channelId);
    if (scope === 'game' && !isOn)
      throw new Refused("You have no game in this channel. Use the command in the game's own, or set your usual pace.");
    if (scope === 'team')
      saveManagerSettings(app.db, { ...managerSettings(app.db, caller.guildId, caller.userId), pace });
    if (!seated || !isOn) return null;
    const seat = seated.match.seats[seated.side];
    if (fasterOf(pace, seat.leastPace) !== pace)
      throw new Refused(`Your team is behind, so the league requires ${seat.leastPace} or faster in this game.`);
    if (pace === 'autopilot' && seat.pace !== pace) putOnAutopilot(app, seated);
    seat.pace = pace;
    // Leaving a game to his orders is no sign that his holiday is over.
    if (pace === 'autopilot') sit(app, seated.match, caller.interactionId);
    else act(app, caller, seated);
    return bookOf(app, seated);
  },
);
