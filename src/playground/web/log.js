import { byId, el } from './dom.js';
import { markdown } from './markdown.js';
import { messageView } from './message.js';
import { findById, state, subscribe, visibleMessages } from './state.js';

const PAGE = 100;
const NEAR_END_PX = 40;

/** Shows the channel's messages, and stays at the newest unless the reader has scrolled up. */
export function startLog() {
  const log = byId('log');
  const list = el('div');
  const earlier = el('button', { type: 'button', class: 'button secondary earlier' }, 'Show earlier messages');
  let views = new WeakMap();
  let limit = PAGE;
  let following = true;
  let lastTop = 0;

  function render() {
    const messages = visibleMessages();
    const nodes = messages.slice(-limit).map((message) => {
      if (!views.has(message)) views.set(message, messageView(message));
      return views.get(message);
    });
    if (messages.length > limit) nodes.unshift(earlier);
    const hadFocus = log.contains(document.activeElement);
    reconcile(list, nodes.length > 0 ? nodes : [emptyView()]);
    // A pressed button often goes away, which must not send the keyboard back to the top of the page.
    if (hadFocus && !log.contains(document.activeElement)) log.focus();
    keepAtEnd();
  }

  function keepAtEnd() {
    if (following) log.scrollTop = log.scrollHeight;
    lastTop = log.scrollTop;
  }

  earlier.addEventListener('click', () => {
    limit += PAGE;
    render();
  });
  log.addEventListener('follow', () => {
    following = true;
  });
  log.addEventListener('scroll', () => {
    if (log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX) following = true;
    else if (log.scrollTop < lastTop) following = false;
    lastTop = log.scrollTop;
  });
  log.append(list);
  // Pictures load late, and a phone's keyboard shrinks the page.
  const sizes = new ResizeObserver(keepAtEnd);
  sizes.observe(list);
  sizes.observe(log);

  subscribe(({ event }) => {
    if (event === 'switch') {
      views = new WeakMap();
      limit = PAGE;
      following = true;
    }
    if (event !== 'status') render();
  });
}

/** Makes `nodes` the children, leaving alone those already in place, with their focus and open menus. */
function reconcile(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  for (const [index, node] of nodes.entries()) {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  }
}

function emptyView() {
  const { name } = findById(state.channels, state.channelId);
  return el(
    'div',
    { class: 'empty' },
    el('h2', {}, `Welcome to #${name}`),
    markdown(state.welcome || 'Type / to see the commands.'),
  );
}
