/** How a refusal ends: with the first day on which the move would be legal. */
export function legalFrom(day: number | undefined): string {
  if (day === undefined || !Number.isFinite(day)) return 'It will not be legal again this regular season.';
  return `It is first legal on day ${day}.`;
}
