CREATE TABLE `card_sets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`rules` text NOT NULL,
	`name` text NOT NULL,
	`paper` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `card_sets_by_guild` ON `card_sets` (`guild_id`,`rules`);--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`season_id` integer,
	`asked_by` text NOT NULL,
	`asked_at` integer NOT NULL,
	`status` text NOT NULL,
	`shown` text NOT NULL,
	`upload` text
);
--> statement-breakpoint
CREATE INDEX `imports_by_guild` ON `imports` (`guild_id`,`status`);