import { el } from './dom.js';
import { now } from './state.js';

const TIME_STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** The styles whose words change as the clock moves. */
const PASSING = {
  R(date) {
    const seconds = (date - now()) / 1000;
    const [unit, size] = Object.entries(SECONDS_IN).find(([, it]) => Math.abs(seconds) >= it) ?? ['second', 1];
    return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
  },
  sent(date) {
    const today = date.toDateString() === new Date(now()).toDateString();
    return date.toLocaleString([], TIME_STYLES[today ? 't' : 's']);
  },
};

function timeView(date, style, look) {
  const words = PASSING[style]?.(date) ?? date.toLocaleString([], TIME_STYLES[style]);
  return el('time', { class: look, datetime: date.toISOString(), 'data-passing': style in PASSING && style }, words);
}

/** Discord's `<t:seconds:style>`. */
export const timestamp = (seconds, style = 'f') => timeView(new Date(seconds * 1000), style, 'stamp');

export const sentAt = (time) => timeView(new Date(time), 'sent');

export function refreshTimes() {
  for (const node of document.querySelectorAll('[data-passing]')) {
    const words = PASSING[node.dataset.passing](new Date(node.dateTime));
    // Only the text is changed, since a screen reader would read out a new node in the log.
    if (node.firstChild.data !== words) node.firstChild.data = words;
  }
}
