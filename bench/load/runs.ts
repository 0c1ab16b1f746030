import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR } from '../../dist/src/app/clocks.js';
import { officeOf } from '../../dist/src/app/league/office.js';
import { firstDayLeft } from '../../dist/src/league/calendar.js';
import { leaguesIn, updateLeague } from '../../dist/src/store/leagues.js';
import { startBot } from './bot.js';
import { moveOnSchedule } from './moves.js';
import { leagueHome } from './servers.js';

/** Seconds of moves that are reported apart, as the program is still being loaded and compiled. */
export const WARM_UP = 10;

/** What else the bot has to do while the moves come in. */
export interface Chores {
  /** The two leagues in mid-season each have so many days' games to play, and a digest to post. */
  leagueDays?: number;
  /** So many reminders fall due together, as when a night's quiet hours end. */
  reminders?: number;
  backsUp?: boolean;
}

function callLeagues({ app }, days: number, first: number, apart: number): void {
  for (const server of [0, 1]) {
    const [league] = leaguesIn(app.db, leagueHome(server).guildId);
    const at = first + server * apart;
    const anchorDay = firstDayLeft(officeOf(app, league).books) + days - 1;
    updateLeague(app.db, league, { anchorDay, anchorAt: Date.now(), alarmAt: at, digestAt: at, digestedOn: null });
  }
}

async function bunchReminders(stage, count: number): Promise<void> {
  const sqlite = stage.app.db.$client;
  const bring = sqlite.prepare(
    'update seats set asked_at = ?, alarm_at = ? where game_id = ? and asked_at is not null',
  );
  const prompts = await stage.takeGames(count);
  sqlite.transaction(() => {
    for (const { gameId } of prompts) bring.run(Date.now() - 12 * HOUR, Date.now(), gameId);
  })();
}

/** Starts the bot with nothing in memory, and sends it moves from its first answer on. */
export async function runMoves(stage, perSecond: number, seconds: number, chores: Chores = {}) {
  const { app, playground } = stage;
  const count = (query: string): number => app.db.$client.prepare(`select count(*) from ${query}`).pluck().get();
  const tally = () => ({
    reminders: count('seats where reminders > 0'),
    leagueGames: count('games where season_id is not null and finished_at is not null'),
    digests: count('leagues where digested_on is not null'),
  });
  const prompts = await stage.takeGames(perSecond * (WARM_UP + seconds));
  if (chores.reminders) {
    await bunchReminders(stage, chores.reminders);
    // The timers run on the minute.
    await sleep((100_000 - (Date.now() % 60_000)) % 60_000);
  }
  const isCold = stage.chill();
  if (chores.leagueDays)
    callLeagues(stage, chores.leagueDays, Date.now() + WARM_UP * 1000 + seconds * 300, seconds * 300);
  const before = tally();
  const refusedBefore = playground.refusals.length;
  const bot = await startBot(stage, chores);
  try {
    const lastRequest = playground.requests.at(-1);
    const warm = sleep(WARM_UP * 1000).then(() => [bot.processorSeconds(), process.cpuUsage()]);
    const times = await moveOnSchedule(prompts, perSecond);
    const [processor, own] = await warm;
    const { user, system } = process.cpuUsage(own);
    const after = tally();
    return {
      early: times.slice(0, WARM_UP * perSecond),
      times: times.slice(WARM_UP * perSecond),
      isCold,
      readySeconds: bot.readySeconds,
      peakMegabytes: bot.peakMegabytes(),
      cores: (bot.processorSeconds() - processor) / seconds,
      standInCores: (user + system) / 1e6 / seconds,
      isBackedUp: bot.isBackedUp(),
      done: Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]])),
      requests: playground.requests.slice(playground.requests.indexOf(lastRequest) + 1),
      faults: [...playground.refusals.slice(refusedBefore).map(({ reason }) => reason), ...(await bot.stop())],
    };
  } finally {
    await bot.stop();
  }
}
