import { setImmediate as breathe } from 'node:timers/promises';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import type { App } from '../app/app.js';
import { HOUR } from '../app/clocks.js';
import { tickLeagues } from '../app/league/progress.js';
import { resumeClocks, tick } from '../app/timers.js';
import { forgetDoneBefore } from '../store/interactions.js';
import { stopsAllWrites } from '../store/storage-fault.js';
import type { Courier } from './courier.js';

/** Timers run each minute. A longer silence than this means that the machine was asleep. */
const LONGEST_SILENCE = 150_000;

/** Runs the reminders, the deadlines and the leagues, and stops their clocks while nobody can make a move. */
export class Clockwork {
  readonly #cron: Cron;
  #leagues: Promise<void> | undefined;
  #lastRun = Date.now();
  #isInterrupted = false;

  constructor(
    private readonly app: App,
    private readonly log: Logger,
    private readonly courier: Courier,
    isConnected: () => boolean,
    eachMinute: () => void,
  ) {
    this.#cron = new Cron('* * * * *', { catch: (error) => this.#report(error, 'The timers failed') }, () => {
      if (isConnected()) eachMinute();
      else this.interrupt();
      app.library.readAhead();
    });
  }

  /** Moves cannot be made. The time from the last tick until they can is given back. */
  interrupt(): void {
    this.#isInterrupted = true;
  }

  tick(): void {
    const { app } = this;
    try {
      this.#catchUp();
      this.#lastRun = Date.now();
      tick(app, this.#onFault('A timer failed'));
      forgetDoneBefore(app.db, app.now() - HOUR);
      this.wakeLeagues();
    } catch (error) {
      this.#report(error, 'The timers failed');
    }
  }

  wakeLeagues(): void {
    this.#leagues ??= this.#runLeagues()
      .catch((error: unknown) => this.#report(error, "The leagues' timers failed"))
      .finally(() => {
        this.#leagues = undefined;
      });
  }

  async idle(): Promise<void> {
    await this.#leagues;
  }

  stop(): void {
    this.#cron.stop();
  }

  /** A league that is catching up plays a few games at a time, with commands answered in between. */
  async #runLeagues(): Promise<void> {
    // Until the next tick has given back the time lost, a league's deadlines would seem to have passed.
    const mayRun = (): boolean => !this.#cron.isStopped() && !this.#hasLostTime();
    while (mayRun() && tickLeagues(this.app, this.#onFault("A league's timer failed"))) {
      this.courier.deliver();
      await breathe();
    }
    this.courier.deliver();
  }

  #hasLostTime(): boolean {
    return this.#isInterrupted || Date.now() - this.#lastRun > LONGEST_SILENCE;
  }

  #catchUp(): void {
    if (this.#hasLostTime()) resumeClocks(this.app);
    this.#isInterrupted = false;
  }

  /** One game's fault holds up no other, but there is no use in going on when nothing can be saved. */
  #onFault(words: string): (error: unknown) => void {
    return (error) => {
      if (stopsAllWrites(error)) throw error;
      this.log.error({ err: error }, words);
    };
  }

  #report(error: unknown, words: string): void {
    if (stopsAllWrites(error)) this.interrupt();
    this.log.error({ err: error }, words);
  }
}
