import { isPrivate, state } from './state.js';

/** The newest message that each member has seen in each channel. It lasts as long as the tab. */
const keyOf = (memberId, channelId) => `seen ${memberId} ${channelId}`;

function unseenBy(memberId, channelId) {
  const seen = BigInt(sessionStorage.getItem(keyOf(memberId, channelId)) ?? 0);
  return [...state.messages.values()].filter(
    (message) => message.channel_id === channelId && !isPrivate(message) && BigInt(message.id) > seen,
  );
}

export function noteSeen() {
  const newest = unseenBy(state.memberId, state.channelId).at(-1);
  if (newest) sessionStorage.setItem(keyOf(state.memberId, state.channelId), newest.id);
}

export const hasUnread = ({ id }) => unseenBy(state.memberId, id).length > 0;

export function pingsOf(memberId, channels) {
  return channels.flatMap(({ id }) => unseenBy(memberId, id)).filter(({ pinged }) => pinged.includes(memberId)).length;
}
