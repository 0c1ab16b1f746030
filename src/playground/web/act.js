import { request } from './api.js';
import { byId, el } from './dom.js';
import { openModal } from './modal.js';

export function clearNotice() {
  byId('notice').replaceChildren();
}

export function showNotice(text) {
  const close = el('button', { type: 'button', class: 'plain', onclick: clearNotice }, 'Dismiss');
  byId('notice').replaceChildren(el('span', {}, text), close);
}

/** Acts as the member, and shows the modal or the failure that comes of it. Returns whether it worked. */
export async function act(action, details) {
  clearNotice();
  // Whoever acts wants to see what comes of it, even if he had scrolled away.
  if (action !== 'dismiss') byId('log').dispatchEvent(new Event('follow'));
  try {
    const { modal } = await request(action, details);
    if (modal) openModal(modal);
    return true;
  } catch (error) {
    showNotice(error.message);
    return false;
  }
}
