CREATE TABLE `draft_queues` (
	`season_id` integer NOT NULL,
	`team` text NOT NULL,
	`manager_id` text NOT NULL,
	`players` text NOT NULL,
	`mode` text NOT NULL,
	PRIMARY KEY(`season_id`, `team`, `manager_id`),
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer NOT NULL,
	`status` text NOT NULL,
	`terms` text NOT NULL,
	`deadline_hours` integer,
	`after` integer DEFAULT 0 NOT NULL,
	`told_through` integer DEFAULT 0 NOT NULL,
	`step` integer DEFAULT 0 NOT NULL,
	`asked_of` text,
	`asked_at` integer,
	`reminders` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`misses` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `drafts_by_season` ON `drafts` (`season_id`);