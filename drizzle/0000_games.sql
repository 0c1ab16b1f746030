CREATE TABLE `facts` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`rules` text NOT NULL,
	`setup` text NOT NULL,
	`seed` text NOT NULL,
	`draws` integer NOT NULL,
	`entries` integer NOT NULL,
	`state` text NOT NULL,
	`seating` text NOT NULL,
	`deadline_hours` integer,
	`commissioner_id` text,
	`undo_asked_by` text,
	`started_at` integer NOT NULL,
	`finished_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_game_a_channel` ON `games` (`channel_id`) WHERE "games"."finished_at" is null;--> statement-breakpoint
CREATE INDEX `games_by_channel` ON `games` (`channel_id`,`id`);--> statement-breakpoint
CREATE TABLE `log` (
	`game_id` integer NOT NULL,
	`number` integer NOT NULL,
	`version` integer NOT NULL,
	`at` integer NOT NULL,
	`cause` text NOT NULL,
	`side` text,
	`by` text,
	`act` text NOT NULL,
	`draws` text NOT NULL,
	`events` text NOT NULL,
	PRIMARY KEY(`game_id`, `number`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `managers` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`pace` text,
	`time_zone` text,
	`quiet_from` integer,
	`quiet_until` integer,
	`holiday_until` integer,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel_id` text NOT NULL,
	`nonce` text NOT NULL,
	`post` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`stalled` text
);
--> statement-breakpoint
CREATE INDEX `outbox_by_channel` ON `outbox` (`channel_id`,`id`);--> statement-breakpoint
CREATE TABLE `papers` (
	`hash` text PRIMARY KEY NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`game_id` integer NOT NULL,
	`side` text NOT NULL,
	`team` text NOT NULL,
	`manager_id` text,
	`pace` text NOT NULL,
	`absent` integer DEFAULT false NOT NULL,
	`orders` text DEFAULT '[]' NOT NULL,
	`draft` text,
	`seen_through` integer DEFAULT 0 NOT NULL,
	`asked_at` integer,
	`reminders` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`alarm_at` integer,
	`misses` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`game_id`, `side`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `seats_by_manager` ON `seats` (`manager_id`,`game_id`);--> statement-breakpoint
CREATE INDEX `seats_by_alarm` ON `seats` (`alarm_at`) WHERE "seats"."alarm_at" is not null;--> statement-breakpoint
CREATE TABLE `team_orders` (
	`team` text PRIMARY KEY NOT NULL,
	`orders` text DEFAULT '[]' NOT NULL,
	`last_starter` text
);
--> statement-breakpoint
CREATE TABLE `undo_points` (
	`game_id` integer NOT NULL,
	`side` text NOT NULL,
	`from` integer NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`game_id`, `side`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
