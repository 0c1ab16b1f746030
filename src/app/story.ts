import { type Feat, FeatWatch } from '../baseball/scoring/feats.js';
import { entriesOf, standingEntries } from '../store/log.js';
import type { Stretch } from '../store/post.js';
import type { LogEntry } from '../store/schema.js';
import type { App } from './app.js';
import type { Match } from './match.js';

/** A log entry with the feats of each of its events, in the same order. */
export interface StoryEntry extends LogEntry {
  feats?: Feat[][];
}

/** The log, or a stretch of it, as it stood at its end. Nothing later is read, so it is always told the same way. */
export function storyOf({ db }: App, { row }: Match, stretch?: Stretch): StoryEntry[] {
  if (stretch && stretch.from > stretch.through) return [];
  const watch = new FeatWatch();
  return standingEntries(entriesOf(db, row.id, stretch && { from: 1, through: stretch.through }))
    .map((entry) => ({
      ...entry,
      feats: entry.events.map((event) => (event.type === 'play' ? watch.enter(event) : [])),
    }))
    .filter(({ number }) => number >= (stretch?.from ?? 1));
}
