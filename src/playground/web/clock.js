import { request } from './api.js';
import { byId, closeWhenLeft, el } from './dom.js';
import { inline } from './inline-markdown.js';
import { now, state, subscribe } from './state.js';
import { refreshTimes } from './times.js';

const REFRESH_MS = 15_000;
const MINUTE = 60_000;

/** Shows the playground's time, which may be ahead of the browser's, and lets the member move it on. */
export function startClock() {
  const panel = byId('clock-panel');
  for (const button of panel.querySelectorAll('button')) button.addEventListener('click', () => move(button));
  closeWhenLeft(panel, byId('clock'));
  panel.addEventListener('toggle', () => {
    byId('clock-news').textContent = 'Reminders, deadlines and the digest come as they fall due. There is no way back.';
  });
  subscribe(({ event }) => {
    if (event === 'switch') panel.togglePopover(false);
    showTime();
  });
  setInterval(showTime, REFRESH_MS);
}

function span(ms) {
  const minutes = Math.round(ms / MINUTE);
  if (minutes < 60) return `${minutes} min`;
  const hours = Math.round(minutes / 60);
  return [hours >= 24 && `${Math.floor(hours / 24)} d`, hours % 24 > 0 && `${hours % 24} h`].filter(Boolean).join(' ');
}

function showTime() {
  const { ahead } = state.clock;
  const time = new Date(now()).toLocaleString([], { weekday: 'short', hour: 'numeric', minute: '2-digit' });
  byId('clock').hidden = ahead === undefined;
  byId('clock').replaceChildren(
    el('span', { class: 'spoken' }, 'Clock: '),
    time,
    el('small', {}, ahead ? `${span(ahead)} ahead` : 'Move it on'),
  );
  refreshTimes();
}

async function move(button) {
  if (byId('clock-panel').querySelector('[aria-busy]')) return;
  button.setAttribute('aria-busy', 'true');
  byId('log').dispatchEvent(new Event('follow'));
  try {
    const { moved, postedIn } = await request('clock', { step: button.value });
    const news = postedIn.length > 0 ? `New in ${postedIn.map((id) => `<#${id}>`).join(' ')}` : 'Nothing was posted.';
    byId('clock-news').replaceChildren(...inline(`Moved on ${span(moved)}. ${news}`));
  } catch (error) {
    byId('clock-news').textContent = error.message;
  }
  button.removeAttribute('aria-busy');
}
