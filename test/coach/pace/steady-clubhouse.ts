import { openClubhouse } from '../../support/clubhouse.js';

/** Draws depend on interaction ids, and those on Discord's clock. With it stopped, a test plays the same game each time. */
export function openSteadyClubhouse() {
  return openClubhouse({ clock: { now: () => Date.UTC(2026, 5, 1), after: () => () => {} } });
}
