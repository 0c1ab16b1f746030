import type { App } from '../../app/app.js';
import { leagueFactsFor } from '../../app/league/posts.js';
import { factsFor } from '../../app/posts.js';
import { nextPost } from '../../store/outbox.js';
import type { Post } from '../../store/post.js';
import { leaguePostView } from '../../views/league/posts.js';
import type { Message } from '../../views/message.js';
import { noticeView } from '../../views/notices.js';
import { gamePostView } from '../../views/posts.js';
import { sharedPostView } from '../sharing.js';

/** A post as the messages to send. */
export function messagesOf(app: App, post: Post): Message[] {
  if (post.type === 'notice') return noticeView(post, (channelId) => nextPost(app.db, channelId)?.stalled);
  if (post.type === 'shared') return sharedPostView(app, post);
  if ('seasonId' in post) return [leaguePostView(leagueFactsFor(app, post)) ?? []].flat();
  return gamePostView(factsFor(app, post));
}

/** Whose post it is, for its footer. */
export function labelOf(post: Post): string {
  if (post.type === 'notice') return post.game ? `Game ${post.game}` : 'Dugout';
  if (post.type === 'shared') return 'Shared';
  return 'seasonId' in post ? 'League office' : `Game ${post.gameId}`;
}
