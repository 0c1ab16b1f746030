import { type Ball, batterAdvance, isOnGround, outsOn, type Play, runsOn } from '../../baseball/play.js';
import type { Fielder } from '../../baseball/positions.js';

const PLACES = ['', 'the mound', 'the catcher', 'first', 'second', 'third', 'short', 'left', 'center', 'right'];
const FIELDERS = [
  '',
  'pitcher',
  'catcher',
  'first baseman',
  'second baseman',
  'third baseman',
  'shortstop',
  'left fielder',
  'center fielder',
  'right fielder',
];

export function fielderName(fielder: Fielder): string {
  return `the ${FIELDERS[fielder]}`;
}

function toward(ball: Ball | undefined): string {
  return ball ? ` to ${ball.deep ? 'deep ' : ''}${PLACES[ball.fielder]}` : '';
}

/** Every fielder who handled a play's outs, as a scorer writes it: 6-4-3. */
function relayOf(play: Play): string {
  const fielders = play.advances.flatMap(({ out }) => out ?? []);
  return fielders.filter((fielder, index) => fielder !== fielders[index - 1]).join('-');
}

function single({ ball }: Play): string[] {
  if (ball?.path === 'bunt') return ['drops down a bunt and beats it out for a single'];
  if (!ball || ball.fielder >= 7)
    return [`lines a single${toward(ball)}`, `singles${toward(ball)}`, `drops a single in${toward(ball)}`];
  return ball.fielder <= 2
    ? ['beats out an infield single', 'legs out a dribbler for a single']
    : [`singles past ${fielderName(ball.fielder)}`];
}

function homeRun(play: Play): string[] {
  const runs = runsOn(play);
  if (play.insideThePark) return ['races all the way around for an inside-the-park home run'];
  if (runs === 4) return ['clears the bases with a grand slam'];
  const kind = ['', 'solo', 'two-run', 'three-run'][runs];
  return [
    `drives one out of the park, a ${kind} home run`,
    `gets all of it: a ${kind} home run`,
    `launches a ${kind} home run`,
  ];
}

function out(play: Play): string[] {
  const { ball } = play;
  const outs = outsOn(play);
  if (play.sacrifice === 'bunt') return [`lays down the sacrifice, ${relayOf(play)}`];
  if (play.sacrifice === 'fly') return [`lifts a sacrifice fly${toward(ball)}`];
  if (isOnGround(ball)) {
    const verb = ball?.path === 'bunt' ? 'bunts' : 'grounds';
    if (outs > 1) return [`${verb} into a ${outs === 2 ? 'double' : 'triple'} play, ${relayOf(play)}`];
    return ball?.path === 'bunt'
      ? [`bunts, and is thrown out, ${relayOf(play)}`]
      : [`grounds out${toward(ball)}`, `bounces out${toward(ball)}`];
  }
  if (ball?.path === 'line')
    return [`lines out${toward(ball)}`, `hits it on the screws, but right at ${fielderName(ball.fielder)}`];
  if (ball?.path === 'foul-pop') return [`fouls out${toward(ball)}`];
  if (ball?.path === 'pop') return [`pops out${toward(ball)}`, `pops it up, and ${fielderName(ball.fielder)} has it`];
  return ball ? [`flies out${toward(ball)}`, `lifts a fly${toward(ball)}, and it is caught`] : ['is out'];
}

function onError({ ball, errors = [], sacrifice }: Play): string[] {
  const [fielder] = errors;
  const who = fielder ? fielderName(fielder) : 'the defense';
  const hit =
    ball?.path === 'bunt'
      ? sacrifice
        ? 'lays down a sacrifice'
        : 'bunts'
      : isOnGround(ball)
        ? 'hits a grounder'
        : 'hits one in the air';
  return [`${hit}, and ${who} ${isOnGround(ball) ? 'boots' : 'drops'} it (E${fielder ?? ''})`];
}

/** The ways to say what the batter did, each to follow his name. */
export function batterPhrases(play: Play): string[] {
  const { ball } = play;
  switch (play.kind) {
    case 'single':
      return single(play);
    case 'double':
      return ball ? [`doubles${toward(ball)}`, `rips a double${toward(ball)}`] : ['splits the gap for a double'];
    case 'triple':
      return [`legs out a triple${toward(ball)}`, `triples${toward(ball)}`];
    case 'home-run':
      return homeRun(play);
    case 'walk':
      return ['walks', 'works a walk', 'takes ball four'];
    case 'intentional-walk':
      return ['is walked intentionally'];
    case 'hit-by-pitch':
      return ['is hit by a pitch'];
    case 'strikeout':
      if (!batterAdvance(play)?.out) return ['strikes out, but the ball gets away and he reaches first'];
      return ['strikes out', 'goes down on strikes', 'is set down on strikes'];
    case 'fielders-choice':
      return [`${ball?.path === 'bunt' ? 'bunts' : 'grounds'}${toward(ball)}, a fielder's choice`];
    case 'error':
      return onError(play);
    case 'interference':
      return ["is given first on catcher's interference"];
    default:
      return out(play);
  }
}
