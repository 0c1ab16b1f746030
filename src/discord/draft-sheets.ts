import type { App } from '../app/app.js';
import { roomOf } from '../app/draft/room.js';
import type { Office } from '../app/league/office.js';
import type { Job } from '../league/computer/depth-chart.js';
import { bestSheet, JOB_NAMES, roundsSheet, statusSheet, teamPicksSheet } from '../views/draft/sheets.js';
import type { Sheet, SheetKey } from '../views/league/sheet.js';

type Reading = (reader: { app: App; office: Office; viewer: string | null }, key: SheetKey) => Sheet;

const best =
  (job?: Job): Reading =>
  ({ app, office }, { team }) =>
    bestSheet(roomOf(app, office), team, job);

/** A draft's look-ups, by the names that their buttons carry. None of them reads a queue. */
export const DRAFT_SHEETS: Record<string, Reading> = {
  draft: ({ app, office, viewer }) => statusSheet(roomOf(app, office), viewer),
  'draft-board': ({ app, office }, { team }) =>
    team ? teamPicksSheet(roomOf(app, office), team) : roundsSheet(roomOf(app, office)),
  'draft-best': best(),
  ...Object.fromEntries(Object.keys(JOB_NAMES).map((job) => [`draft-best-${job}`, best(job as Job)])),
};
