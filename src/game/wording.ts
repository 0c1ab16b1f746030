export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** Outs as a box score writes innings: 6.2. */
export function innings(outs: number): string {
  const whole = Math.abs(outs);
  return `${outs < 0 ? '-' : ''}${Math.floor(whole / 3)}.${whole % 3}`;
}
