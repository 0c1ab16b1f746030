import { menOnAfter } from '../apply-play.js';
import { endsTurn, outsOn, runsOn, scores } from '../play.js';
import type { PlayerId } from '../positions.js';
import {
  bothSides,
  FIRST_PITCH,
  leadOf,
  opponent,
  runsToWalkOff,
  SIDES,
  type Side,
  type Sides,
  winnerOf,
} from '../situation.js';
import { creditDefense, creditTurn } from './credits.js';
import { decide, type LeadTaken } from './decisions.js';
import { HalfInningLedger } from './earned-runs.js';
import type { BoxScore, PlayEntry, ScorebookEntry } from './lines.js';
import { TeamSheet } from './team-sheet.js';

/** The official scorer: turns a game's lineups, substitutions and plays into a box score. */
export class Scorer {
  readonly #sheets: Sides<TeamSheet> = bothSides(() => new TeamSheet());
  #ledger = new HalfInningLedger();
  #lead: LeadTaken | null = null;
  #winner: Side | null = null;

  enter(entry: ScorebookEntry): void {
    if (entry.type === 'play') this.#score(entry);
    else if (entry.type === 'substitution') {
      for (const substitution of entry.substitutions) this.#sheets[entry.side].enter(substitution, entry.before, false);
    } else {
      for (const side of SIDES) {
        for (const [slot, { player, position }] of entry.spots[side].entries()) {
          this.#sheets[side].enter({ player, slot, role: position }, FIRST_PITCH, true);
        }
      }
    }
  }

  boxScore(): BoxScore {
    const winners = this.#winner && this.#sheets[this.#winner];
    const decisions =
      this.#winner && winners && this.#lead
        ? decide(this.#winner, winners.box.pitching, winners.pitcher, this.#lead)
        : null;
    return { away: this.#sheets.away.box, home: this.#sheets.home.box, decisions };
  }

  #score(entry: PlayEntry): void {
    const { play, batter, before } = entry;
    const offense = this.#sheets[before.batting];
    const defense = this.#sheets[opponent(before.batting)];
    if (endsTurn(play.kind)) creditTurn(play, offense.batter(batter), defense.pitcher);
    creditDefense(play, defense);
    this.#creditRunners(entry, offense);

    const charged = this.#ledger.enter(play, defense.pitcher);
    const behind = -leadOf(before, before.batting);
    const goAhead = charged[behind];
    if (goAhead) this.#lead = { leader: offense.pitcher, charged: goAhead };

    const runs = runsOn(play);
    const outs = before.outs + outsOn(play);
    const { innings } = offense.box;
    innings[before.inning - 1] = (innings[before.inning - 1] ?? 0) + runs;
    if (outs < 3 && runs < runsToWalkOff(before)) return;
    offense.box.leftOnBase += menOnAfter(before, play);
    this.#ledger = new HalfInningLedger();
    const score = { ...before.score, [before.batting]: before.score[before.batting] + runs };
    this.#winner = winnerOf({ ...before, outs, score });
  }

  #creditRunners({ play, batter, before }: PlayEntry, offense: TeamSheet): void {
    // 9.07(d): when one man is thrown out on a double steal, the other has stolen nothing.
    const anyCaught = play.advances.some(({ steal, out }) => steal && out);
    for (const advance of play.advances) {
      if (!advance.steal && !scores(advance)) continue;
      const line = offense.batter(advance.from === 0 ? batter : (before.bases[advance.from - 1] as PlayerId));
      if (scores(advance)) line.R++;
      if (advance.steal && (advance.out || advance.reprieved)) line.CS++;
      else if (advance.steal && !anyCaught) line.SB++;
    }
  }
}
