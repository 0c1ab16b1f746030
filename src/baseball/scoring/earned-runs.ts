import { type Advance, endsTurn, hitBases, outsOn, type Play, scores } from '../play.js';
import type { PitchingLine } from './lines.js';

interface Runner {
  /** The pitcher who answers for him. */
  pitcher: PitchingLine;
  /** His real base; 4 once he has scored. */
  base: number;
  /** Where he would be with no errors or passed balls; null if he would not have reached, or that run came too late. */
  cleanBase: number | null;
}

/** Charges a half-inning's runs, and plays it a second time without its errors to find the earned ones (9.16). */
export class HalfInningLedger {
  /** Lead runner first. A man who has really scored stays until the clean inning brings him in. */
  #runners: Runner[] = [];
  #outs = 0;
  #outsMissed = 0;
  /** 9.16(i): a reliever gets no benefit from the chances missed before he came in. */
  readonly #missedBefore = new Map<PitchingLine, number>();
  #foulDropped = false;

  /** Enters a play, and returns the pitcher charged with each of its runs, in order. */
  enter(play: Play, pitcher: PitchingLine): PitchingLine[] {
    if (!this.#missedBefore.has(pitcher)) this.#missedBefore.set(pitcher, this.#outsMissed);
    const batterSpared = this.#countMissedOuts(play);
    if (endsTurn(play.kind)) {
      this.#runners.push({ pitcher, base: 0, cleanBase: batterSpared || play.kind === 'interference' ? null : 0 });
    }
    const moves = new Map<Runner, Advance>();
    for (const advance of play.advances) {
      const runner = this.#runners.find(({ base }) => base === advance.from);
      if (runner) moves.set(runner, advance);
    }
    this.#retire(play, moves);
    this.#moveCleanly(play, moves);
    const charged = this.#charge(play, moves);
    this.#outs += outsOn(play);
    return charged;
  }

  /** Returns whether the batter's turn outlived a dropped foul. */
  #countMissedOuts(play: Play): boolean {
    const spared = this.#foulDropped;
    if (play.kind === 'dropped-foul' && !spared) {
      this.#foulDropped = true;
      this.#outsMissed++;
    }
    for (const { from, out, reprieved } of play.advances) {
      // A batter can be out only once, however many chances he gives.
      if (from === 0 && spared) this.#outsMissed -= out ? 1 : 0;
      else if (reprieved) this.#outsMissed++;
    }
    if (endsTurn(play.kind)) this.#foulDropped = false;
    return spared;
  }

  #retire(play: Play, moves: Map<Runner, Advance>): void {
    for (const [runner, advance] of moves) {
      if (!advance.out) continue;
      const index = this.#runners.indexOf(runner);
      if (play.kind === 'fielders-choice' || (play.kind === 'out' && advance.force)) {
        // 9.16(g): the man who takes a retired runner's place on a fielder's choice stays with the same pitcher.
        for (let behind = this.#runners.length - 1; behind > index; behind--) {
          (this.#runners[behind] as Runner).pitcher = (this.#runners[behind - 1] as Runner).pitcher;
        }
        const batter = this.#runners.at(-1) as Runner;
        // 9.16(b)(2): nor is he earned if he replaced a man who was on by an error.
        if (runner.cleanBase === null && play.kind === 'fielders-choice') batter.cleanBase = null;
      }
      this.#runners.splice(index, 1);
    }
  }

  #moveCleanly(play: Play, moves: Map<Runner, Advance>): void {
    const hit = hitBases(play.kind);
    const everyone = hit || (play.kind === 'wild-pitch' || play.kind === 'balk' || play.sacrifice ? 1 : 0);
    const award = play.kind === 'walk' || play.kind === 'intentional-walk' || play.kind === 'hit-by-pitch';
    let behind = -1;
    for (let index = this.#runners.length - 1; index >= 0; index--) {
      const runner = this.#runners[index] as Runner;
      const advance = moves.get(runner);
      if (advance?.reprieved) runner.cleanBase = null;
      if (runner.cleanBase === null) continue;
      const ownBases = advance && !(award && advance.from > 0) ? advance.to - advance.from - (advance.gift ?? 0) : 0;
      const lagging = runner.cleanBase < runner.base;
      runner.cleanBase = Math.max(runner.cleanBase + Math.max(ownBases, lagging ? everyone : 0), behind + 1);
      behind = runner.cleanBase;
    }
  }

  #charge(play: Play, moves: Map<Runner, Advance>): PitchingLine[] {
    const charged: PitchingLine[] = [];
    for (const [runner, advance] of moves) {
      runner.base = advance.to;
      if (!scores(advance)) continue;
      runner.pitcher.R++;
      charged.push(runner.pitcher);
    }
    let outs = this.#outs;
    for (const { force } of play.advances) if (force) outs++;
    for (const runner of this.#runners) {
      if (runner.base < 4 || runner.cleanBase === null || runner.cleanBase < 4) continue;
      const missed = this.#outsMissed - (this.#missedBefore.get(runner.pitcher) ?? 0);
      if (outs + missed < 3) runner.pitcher.ER++;
      runner.cleanBase = null;
    }
    this.#runners = this.#runners.filter((runner) => runner.base < 4 || runner.cleanBase !== null);
    return charged;
  }
}
