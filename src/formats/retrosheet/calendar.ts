import type { Sides } from '../../baseball/situation.js';
import { DAY } from '../table/dates.js';

/** The date, as yyyy-mm-dd, of a numbered league day. Day 1 is the first of April. */
export function leagueDate(year: number, day: number): string {
  return new Date(Date.UTC(year, 3, day)).toISOString().slice(0, 10);
}

/** A game's place in the calendar. Its number changes from 0 to 1 if a second game is booked that day. */
export interface Booking {
  date: string;
  number: 0 | 1 | 2;
}

/** Gives each game a date and a number that no other game in its park has. */
export class Calendar {
  readonly #booked = new Map<string, Booking[]>();
  readonly #lastPlayed = new Map<string, string>();

  constructor(private readonly year: number) {}

  book(teams: Sides<string>, wanted: string | undefined): Booking {
    if (wanted !== undefined && !isDate(wanted)) throw new Error(`${wanted} is not a date in the form yyyy-mm-dd.`);
    let date = wanted ?? this.#firstFreeDate(teams);
    // An id has room for a doubleheader and no more.
    while (this.#booked.get(teams.home + date)?.length === 2) date = dayAfter(date);
    const [opener] = this.#booked.get(teams.home + date) ?? [];
    if (opener) opener.number = 1;
    const booking: Booking = { date, number: opener ? 2 : 0 };
    this.#booked.set(teams.home + date, opener ? [opener, booking] : [booking]);
    for (const team of [teams.away, teams.home]) {
      if (date > (this.#lastPlayed.get(team) ?? '')) this.#lastPlayed.set(team, date);
    }
    return booking;
  }

  #firstFreeDate(teams: Sides<string>): string {
    const [latest] = [teams.away, teams.home]
      .flatMap((team) => this.#lastPlayed.get(team) ?? [])
      .sort()
      .reverse();
    return latest ? dayAfter(latest) : leagueDate(this.year, 1);
  }
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

function dayAfter(date: string): string {
  return new Date(Date.parse(date) + DAY).toISOString().slice(0, 10);
}
