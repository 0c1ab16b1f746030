export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** Outs as a box score writes innings: 6.2. */
export function innings(outs: number): string {
  const whole = Math.abs(outs);
  return `${outs < 0 ? '-' : ''}${Math.floor(whole / 3)}.${whole % 3}`;
}

/** How a refusal ends: with the first day on which the move would be legal. */
export function legalFrom(day: number | undefined): string {
  if (day === undefined || !Number.isFinite(day)) return 'It will not be legal again this regular season.';
  return `It is first legal on day ${day}.`;
}
