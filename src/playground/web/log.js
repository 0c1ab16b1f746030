import { byId, el } from './dom.js';
import { keepFocus, latestControl } from './focus.js';
import { markdown } from './markdown.js';
import { messageView } from './message.js';
import { currentChannel, findById, isPrivate, state, subscribe, visibleMessages } from './state.js';

const PAGE = 100;
const NEAR_END_PX = 40;
const GROUP_MS = 7 * 60_000;

/** Shows the channel's messages, and stays at the newest unless the reader has scrolled up. */
export function startLog() {
  const log = byId('log');
  const list = el('div');
  const earlier = el('button', { type: 'button', class: 'button secondary earlier' }, 'Show earlier messages');
  let views = new WeakMap();
  let limit = PAGE;
  let following = true;
  let lastTop = 0;

  function viewOf(message, index, messages) {
    const thread = message.id === state.channelId ? undefined : findById(state.channels, message.id);
    // A thread is started a moment after its first message is posted.
    if (!views.has(message) || views.get(message).threadName !== thread?.name) {
      views.set(message, { node: messageView(message, thread), threadName: thread?.name });
    }
    const { node } = views.get(message);
    node.classList.toggle('continued', continues(messages[index - 1], message));
    return node;
  }

  function render() {
    const messages = visibleMessages();
    const nodes = messages.slice(-limit).map(viewOf);
    if (messages.length > limit) nodes.unshift(earlier);
    keepFocus(() => reconcile(list, nodes.length > 0 ? nodes : [emptyView()]));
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
  byId('skip').addEventListener('click', () => (latestControl() ?? byId('line')).focus());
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
    // A screen reader should read what arrives, and not the whole of a channel that has just been opened.
    log.setAttribute('aria-live', event === 'message' ? 'polite' : 'off');
    if (state.bot) render();
  });
}

/** Whether a message goes under the heading of the one before it. */
function continues(before, message) {
  if (!before || message.interaction_metadata || isPrivate(before)) return false;
  return before.author.id === message.author.id && new Date(message.timestamp) - new Date(before.timestamp) < GROUP_MS;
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
  const { name } = currentChannel();
  return el(
    'div',
    { class: 'empty' },
    el('h2', {}, `Welcome to #${name}`),
    markdown(state.welcome || 'Type / to see the commands.'),
  );
}
