import { avatar, byId, el, refill } from './dom.js';
import { findById, state, subscribe, switchTo } from './state.js';

/** Shows the channels and members to switch between, who has been pinged where, and whether the bot is there. */
export function startSidebar() {
  let unseen = [];

  function tab(words, current, pings, choice) {
    const badge = pings.length > 0 && el('span', { class: 'badge', title: 'Unseen pings' }, String(pings.length));
    return el(
      'button',
      { type: 'button', 'aria-current': current && 'true', onclick: () => switchTo(choice) },
      words,
      badge,
    );
  }

  function channelTab({ id, name, parentId }) {
    const pings = unseen.filter((ping) => ping.channelId === id && ping.memberId === state.memberId);
    return tab(el('span', { class: 'name' }, `${parentId ? '↳' : '#'} ${name}`), id === state.channelId, pings, {
      channelId: id,
    });
  }

  function memberTab({ id, name }, place) {
    const pings = unseen.filter((ping) => ping.memberId === id);
    return tab([avatar(place, name), el('span', { class: 'name' }, name)], id === state.memberId, pings, {
      memberId: id,
    });
  }

  subscribe(({ posted }) => {
    byId('status').textContent = trouble();
    if (!state.bot) return;
    for (const memberId of posted?.pinged ?? []) unseen.push({ memberId, channelId: posted.channel_id });
    unseen = unseen.filter((ping) => ping.memberId !== state.memberId || ping.channelId !== state.channelId);
    refill(byId('channels'), state.channels.map(channelTab));
    refill(byId('members'), state.members.map(memberTab));
    byId('channel-name').textContent = `# ${findById(state.channels, state.channelId).name}`;
  });
}

function trouble() {
  if (!state.connected) return 'The playground is not running. Trying to reconnect…';
  return state.online ? '' : 'The bot is offline. Commands and buttons will fail until it is back.';
}
