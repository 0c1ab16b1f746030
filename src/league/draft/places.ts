import type { PlayerId } from '../../baseball/positions.js';

/**
 * Gives each place one of its candidates, and nobody two places. Men are moved about to make room, so as many places
 * are filled as can be, the earlier before the later. Returns the places that stay open.
 */
export function openPlaces<Place>(places: readonly Place[], candidatesFor: (place: Place) => PlayerId[]): Place[] {
  const held = new Map<PlayerId, readonly PlayerId[]>();
  const fill = (candidates: readonly PlayerId[], tried: Set<PlayerId>): boolean => {
    const canMove = (player: PlayerId): boolean =>
      !tried.has(player) && fill(held.get(player) ?? [], tried.add(player));
    const taken = candidates.find((player) => !held.has(player)) ?? candidates.find(canMove);
    if (taken !== undefined) held.set(taken, candidates);
    return taken !== undefined;
  };
  return places.filter((place) => !fill(candidatesFor(place), new Set()));
}
