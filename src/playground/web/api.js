import { state } from './state.js';

/** Does something as the chosen member. It throws an error fit to show him if that fails. */
export async function request(action, details) {
  const response = await fetch('/page/action', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ action, memberId: state.memberId, channelId: state.channelId, ...details }),
  }).catch(() => {
    throw new Error('The playground is not running.');
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error ?? result.message);
  return result;
}

export function encodeFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(',')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
