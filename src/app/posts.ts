import type { BoxScore } from '../baseball/scoring/lines.js';
import { gameById } from '../store/games.js';
import type { GamePost } from '../store/post.js';
import type { LogEntry } from '../store/schema.js';
import type { App } from './app.js';
import { loadMatch, type Match } from './match.js';
import { boxOf, logOf } from './records.js';

/** A post with everything that it tells of. */
export interface PostFacts {
  post: GamePost;
  match: Match;
  entries: LogEntry[];
  /** For a manager who is being woken: what earlier posts have told since he last acted. */
  unseen: LogEntry[];
  box: BoxScore | null;
}

export function factsFor(app: App, post: GamePost): PostFacts {
  const row = gameById(app.db, post.gameId);
  if (!row) throw new Error(`Game ${post.gameId} is missing from the database.`);
  const match = loadMatch(app, row);
  const stretch = post.type === 'opening' ? { from: 1, through: 1 } : 'plays' in post ? post.plays : null;
  return {
    post,
    match,
    entries: stretch ? logOf(app, match, stretch) : [],
    unseen: post.type === 'plays' && post.unseen ? logOf(app, match, post.unseen) : [],
    box: post.type === 'final' ? boxOf(app, match) : null,
  };
}
