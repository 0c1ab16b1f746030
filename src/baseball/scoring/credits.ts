import { endsTurn, hitBases, outsOn, type Play, scores } from '../play.js';
import type { BattingLine, PitchingLine } from './lines.js';
import type { TeamSheet } from './team-sheet.js';

/** 9.02(a)(17): a force double play on a ground ball. Bunts do not count. */
export function isGroundedIntoDoublePlay(play: Play): boolean {
  return (
    play.ball?.path === 'ground' && outsOn(play) === 2 && play.advances.some(({ from, force }) => from > 0 && force)
  );
}

/** 9.04: no run is batted in on a force double play, a strikeout, or a base owed to an error. */
export function runsBattedIn(play: Play): number {
  if (!endsTurn(play.kind) || play.kind === 'strikeout') return 0;
  if (isGroundedIntoDoublePlay(play)) return 0;
  let runs = 0;
  for (const advance of play.advances) if (scores(advance) && !advance.gift && !advance.reprieved) runs++;
  return runs;
}

/** Credits the batter and charges the pitcher for a finished turn at bat. */
export function creditTurn(play: Play, batter: BattingLine, pitcher: PitchingLine): void {
  const { kind } = play;
  batter.PA++;
  pitcher.BF++;
  batter.RBI += runsBattedIn(play);
  if (kind === 'walk' || kind === 'intentional-walk') {
    batter.BB++;
    pitcher.BB++;
    if (kind === 'intentional-walk') batter.IBB++;
  } else if (kind === 'hit-by-pitch') {
    batter.HBP++;
    pitcher.HBP++;
  } else if (kind === 'interference') batter.CI++;
  else if (play.sacrifice) batter[play.sacrifice === 'bunt' ? 'SH' : 'SF']++;
  else batter.AB++;

  if (hitBases(kind) > 0) {
    batter.H++;
    pitcher.H++;
    if (kind === 'double') batter['2B']++;
    else if (kind === 'triple') batter['3B']++;
    else if (kind === 'home-run') {
      batter.HR++;
      pitcher.HR++;
    }
  } else if (kind === 'strikeout') {
    batter.SO++;
    pitcher.SO++;
  } else if (isGroundedIntoDoublePlay(play)) batter.GIDP++;
}

/** Credits the side in the field with a play's outs, and charges it with the misplays. */
export function creditDefense(play: Play, sheet: TeamSheet): void {
  for (const { out } of play.advances) {
    if (!out) continue;
    sheet.pitcher.outs++;
    for (const [index, fielder] of out.entries()) {
      if (index === out.length - 1) sheet.fielder(fielder).PO++;
      // 9.10(a)(1): one assist to a man, however often he throws in a rundown.
      else if (out.indexOf(fielder) === index) sheet.fielder(fielder).A++;
    }
  }
  if (outsOn(play) >= 2) sheet.box.doublePlays++;
  for (const fielder of play.errors ?? []) sheet.fielder(fielder).E++;
  const pitch = play.also ?? play.kind;
  if (pitch === 'wild-pitch') sheet.pitcher.WP++;
  else if (pitch === 'passed-ball') sheet.fielder(2).PB++;
  else if (pitch === 'balk') sheet.pitcher.BK++;
}
