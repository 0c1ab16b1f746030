import { describe, expect, it } from 'vitest';
import { benchOf } from '../../src/game/bench.js';
import { eligibleStarters } from '../../src/game/opening.js';
import { RULESETS } from '../../src/rulesets/index.js';
import { controlsOf, openClubhouse, playUntil } from '../support/clubhouse.js';

const LOOK_UPS = ['game status', 'game log', 'game box', 'game verify', 'lineup', 'orders show'];
const LISTS = [
  ['starter', 'player'],
  ['sub pitcher', 'player'],
  ['sub hitter', 'player'],
  ['bullpen warm', 'player'],
  ['orders rotation', 'first'],
  ['orders bullpen', 'player'],
  ['orders pinch-hit', 'for'],
  ['orders walk', 'batter'],
];
const shown = (message) => [message?.content, message?.embeds, message?.components];

/** All that the opponent and a spectator can get the bot to show them, button ids and all. */
async function seenByOthers({ alice, carol }) {
  const seen = [];
  for (const member of [alice, carol]) {
    for (const name of LOOK_UPS) seen.push(shown((await member.command(name)).message));
    for (const [name, option] of LISTS) seen.push(await member.suggest(name, {}, option));
  }
  return [...seen, carol.posts().map(shown)];
}

describe.each(RULESETS)('secrets in $name', (ruleset) => {
  async function start() {
    const house = await openClubhouse();
    await house.alice.command('game start', { opponent: house.bob.id, rules: ruleset.id, dh: true });
    return house;
  }

  it('shows others the same whatever his orders, pace and waiting moves', async () => {
    const house = await start();
    const { bob } = house;
    const { game, row } = await playUntil(house, ({ live }) => live?.defense);
    const bench = benchOf({ game, live: row.state.live }, 'home');
    const reliever = bench.find(({ id }) => game.scouting(id).pitching?.relieves).id;
    const reserve = bench.find(({ id }) => game.scouting(id).batting).id;
    const before = await seenByOthers(house);
    await bob.command('orders pace', { pace: 'key-moments' });
    await bob.command('orders bullpen', { player: reliever, from: 9, 'at-once': true });
    await bob.command('orders pinch-hit', { player: reserve, 'this-game': true });
    await bob.command('orders walk', { batter: row.state.live.lineups.away.spots[3].player });
    await bob.command('lineup', { save: 'LR' });
    expect((await bob.command('sub fielder', { player: reserve, position: 'LF' })).text).toMatch(/waits/);
    expect((await bob.command('pitch', { walk: true })).text).toMatch(/waits/);
    expect(await seenByOthers(house)).toEqual(before);
  });

  it('shows in the log that an order named a starter, but only after the reveal', async () => {
    const house = await openClubhouse();
    const { alice, bob } = house;
    const start = () => alice.command('game start', { opponent: bob.id, away: 'Stokers', home: 'Sawyers' });
    await start();
    await bob.command('orders rotation', { first: (await bob.suggest('starter', { player: '' }, 'player'))[0].value });
    await alice.tap((await alice.command('game concede')).message, 'Yes');
    await start();
    expect((await alice.command('game log')).text).not.toMatch(/standing order/);
    await alice.ordinary();
    expect((await alice.command('game log')).text).toMatch(/By standing order: the Sawyers starter/);
  });

  it('names no sealed starter or lineup, and no rotation, until both are in', async () => {
    const house = await start();
    const { alice, bob } = house;
    const { game } = house.match();
    const lists = () => Promise.all(LISTS.map(([name, option]) => alice.suggest(name, {}, option)));
    const told = async () => {
      const replies = [];
      for (const name of LOOK_UPS) replies.push((await alice.command(name)).message);
      return JSON.stringify([...replies, ...alice.posts()].map(shown));
    };
    const namedIn = (text, players) =>
      players.filter(({ id, name }) => [id, name, `${game.nameOf(id)} `].some((word) => text.includes(word)));
    const starter = eligibleStarters(game, 'home').at(-1);
    const [listsBefore, toldBefore] = [await lists(), await told()];
    await bob.command('orders rotation', { first: starter.id });
    await house.wait(12);
    expect(controlsOf(bob.prompt())[0]).toMatchObject({ label: 'Start my usual', custom_id: 'usual:1:home:1:' });
    await bob.ordinary();
    expect(house.match().row.state.starters.home).toBe(starter.id);
    expect(namedIn(await told(), [starter])).toEqual(namedIn(toldBefore, [starter]));
    expect(await lists()).toEqual(listsBefore);

    await alice.ordinary();
    const hitters = game.roster('home').filter(({ id }) => game.scouting(id).batting);
    const [listsOpen, toldOpen] = [await lists(), await told()];
    await bob.ordinary();
    expect(house.match().row.state.cards.home).not.toBeNull();
    expect(namedIn(await told(), hitters)).toEqual(namedIn(toldOpen, hitters));
    expect(await lists()).toEqual(listsOpen);
    await alice.ordinary();
    expect(namedIn(await told(), hitters).length).toBeGreaterThanOrEqual(9);
  });

  it("opens nothing of his to another member who taps his prompt's buttons", async () => {
    const { alice, bob, carol } = await start();
    for (const { custom_id: id } of controlsOf(bob.prompt())) {
      expect((await alice.click(bob.prompt(), id)).text).toMatch(/for the other manager/);
      expect((await carol.click(bob.prompt(), id)).text).toMatch(/not managing/);
    }
  });
});
