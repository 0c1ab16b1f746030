CREATE TABLE `calls` (
	`season_id` integer NOT NULL,
	`game` integer NOT NULL,
	`ready` text NOT NULL,
	`opens_at` integer NOT NULL,
	PRIMARY KEY(`season_id`, `game`),
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `franchises` (
	`league_id` integer NOT NULL,
	`team` text NOT NULL,
	`manager_id` text,
	`absent` integer DEFAULT false NOT NULL,
	`handed_over` integer,
	`kept` text DEFAULT '[]' NOT NULL,
	PRIMARY KEY(`league_id`, `team`),
	FOREIGN KEY (`league_id`) REFERENCES `leagues`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `franchises_by_manager` ON `franchises` (`manager_id`);--> statement-breakpoint
CREATE TABLE `leagues` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`name` text NOT NULL,
	`rules` text NOT NULL,
	`commissioners` text NOT NULL,
	`anchor_day` integer DEFAULT 1 NOT NULL,
	`anchor_at` integer,
	`alarm_at` integer,
	`digest_at` integer,
	`digested_on` text,
	`closed_at` integer
);
--> statement-breakpoint
CREATE INDEX `leagues_by_guild` ON `leagues` (`guild_id`);--> statement-breakpoint
CREATE INDEX `leagues_by_alarm` ON `leagues` (`alarm_at`) WHERE "leagues"."alarm_at" is not null;--> statement-breakpoint
CREATE INDEX `leagues_by_digest` ON `leagues` (`digest_at`) WHERE "leagues"."digest_at" is not null;--> statement-breakpoint
CREATE TABLE `ledger` (
	`season_id` integer NOT NULL,
	`number` integer NOT NULL,
	`version` integer NOT NULL,
	`at` integer NOT NULL,
	`entry` text NOT NULL,
	PRIMARY KEY(`season_id`, `number`),
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `requests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer NOT NULL,
	`asked_by` text NOT NULL,
	`petition` text NOT NULL,
	`status` text NOT NULL,
	`entry` integer,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `requests_by_status` ON `requests` (`season_id`,`status`);--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`league_id` integer NOT NULL,
	`number` integer NOT NULL,
	`cards` text NOT NULL,
	`charts` text NOT NULL,
	`house_rules` text NOT NULL,
	`settings` text NOT NULL,
	`teams` text NOT NULL,
	`digested` text NOT NULL,
	`revision` text NOT NULL,
	FOREIGN KEY (`league_id`) REFERENCES `leagues`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `seasons_by_league` ON `seasons` (`league_id`,`number`);--> statement-breakpoint
ALTER TABLE `games` ADD `season_id` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `scheduled` integer;--> statement-breakpoint
CREATE UNIQUE INDEX `games_by_schedule` ON `games` (`season_id`,`scheduled`) WHERE "games"."season_id" is not null;--> statement-breakpoint
CREATE INDEX `open_games_by_season` ON `games` (`season_id`) WHERE "games"."finished_at" is null;--> statement-breakpoint
ALTER TABLE `seats` ADD `least_pace` text;