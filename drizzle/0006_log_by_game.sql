-- Keeps each game's entries together in the file. Drizzle's schema cannot say WITHOUT ROWID.
CREATE TABLE `log_by_game` (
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
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `log_by_game` SELECT * FROM `log` ORDER BY `game_id`, `number`;
--> statement-breakpoint
DROP TABLE `log`;
--> statement-breakpoint
ALTER TABLE `log_by_game` RENAME TO `log`;
