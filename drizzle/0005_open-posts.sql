CREATE TABLE `open_posts` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`control` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `open_posts_by_channel` ON `open_posts` (`channel_id`);