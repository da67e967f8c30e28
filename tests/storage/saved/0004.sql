BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE "challenges" (
	token TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	day TEXT, 
	deal TEXT NOT NULL, 
	draw INTEGER NOT NULL, 
	passes INTEGER, 
	scoring TEXT NOT NULL, counts_draws BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (token), 
	CONSTRAINT fk_challenges_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "challenges" VALUES('b11dcdb21b0c0664',-5000000004,0,'2026-12-25','543913434',1,NULL,'none',0);
INSERT INTO "challenges" VALUES('a1aaab3fe5bbe55c',5000000002,0,NULL,'3',1,NULL,'none',0);
CREATE TABLE chats (
	id INTEGER NOT NULL, 
	former_id INTEGER, 
	settings JSON NOT NULL, 
	client_language TEXT, 
	forgotten BOOLEAN NOT NULL, 
	paced_until DOUBLE NOT NULL, 
	paused_until DOUBLE NOT NULL, paced_at DOUBLE, recent_sends JSON, lessons TEXT, state JSON, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-5000000004,NULL,'{"auto": "off"}','en',0,0.0,0.0,NULL,NULL,'finish king automatic home fetch pair turn-up draw draw-three out-of-reach run turn-over take-back','{}');
INSERT INTO "chats" VALUES(5000000001,NULL,'{"auto": "off"}','en',0,0.0,0.0,NULL,NULL,'finish king automatic strip fetch pair draw draw-three out-of-reach run turn-over take-back','{}');
INSERT INTO "chats" VALUES(5000000002,NULL,'{"auto": "off"}','en',0,0.0,0.0,NULL,NULL,'finish king automatic home strip fetch pair turn-up draw draw-three out-of-reach run turn-over take-back','{}');
INSERT INTO "chats" VALUES(5000000003,NULL,'{"language": "nb"}','en',0,0.0,0.0,NULL,NULL,'finish king automatic strip fetch pair turn-up draw draw-three out-of-reach run turn-over take-back','{"menu": 3592202821}');
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	draw INTEGER NOT NULL, 
	deal TEXT NOT NULL, 
	CONSTRAINT pk_daily_deals PRIMARY KEY (day, draw)
);
INSERT INTO "daily_deals" VALUES('2026-12-25',1,'543913434');
CREATE TABLE entrants (
	challenge_token TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_token, user_id), 
	CONSTRAINT fk_entrants_challenge_token FOREIGN KEY(challenge_token) REFERENCES challenges (token) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('a1aaab3fe5bbe55c',5000000002,'Bob');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	dealt_cards TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	origin INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	hint_line TEXT, 
	imported BOOLEAN NOT NULL, 
	was_left BOOLEAN NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	started_at DOUBLE, 
	played_at DOUBLE NOT NULL, 
	first_win_moves INTEGER, 
	fewest_moves INTEGER, 
	deal TEXT NOT NULL, 
	draw INTEGER NOT NULL, 
	passes INTEGER, 
	scoring TEXT NOT NULL, rules_carry_over BOOLEAN DEFAULT 0 NOT NULL, score INTEGER DEFAULT '0' NOT NULL, day TEXT, won_at DOUBLE, win_score INTEGER, card_moves INTEGER, on_time BOOLEAN DEFAULT 0 NOT NULL, is_retry BOOLEAN DEFAULT 0 NOT NULL, dealt_as_winnable BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_games_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "games" VALUES(1,5000000001,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,',5,3,6,7,NULL,0,0,1,1.79821424265820980071e+09,1.79821424301633667943e+09,NULL,NULL,'1',1,NULL,'none',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(2,-5000000004,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,','MeiKHfjdzlrFXBaqLP,uncDbG,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,',2,0,2,1,NULL,0,0,0,1.79821424346356105805e+09,1.79821424346356105805e+09,NULL,NULL,'2',3,3,'vegas',1,-52,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(3,5000000002,'cxlXwNekHZyiGgjobfQrEmqs,,:F/D:R/uJ:a/zPI:n/UBCT:d/hpSMt:A/YLOVKv:W,0000,0,0,',',,:/:/:/:/:/:/:,dddd,0,0,',99,0,99,1,NULL,0,0,0,1.79821424456821656228e+09,1.79821424456821656228e+09,99,99,'3',1,NULL,'none',0,0,NULL,1.79821424456821656228e+09,0,75,0,0,0);
INSERT INTO "games" VALUES(4,5000000003,'mjvMOdSbBVCtLaIzkPRuhwXK,,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,0,0,','jvMOdSbBVCtLaIzkPRuhwXK,m,:U/g:Y/ep:Z/syl:x/Nno:r/QJFqG:A/WifTDE:H,0010,0,0,',2,0,2,1,NULL,0,1,0,1.7982142450869960785e+09,1.7982142450869960785e+09,NULL,NULL,'99999999999999999999',1,NULL,'none',0,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "games" VALUES(5,5000000003,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:snk/QYX:o/HZU:W/hrdeV:b/RAqjJO:a,0000,0,0,',3,0,3,1,NULL,1,0,0,NULL,1.79821424531953024858e+09,NULL,NULL,'1',1,NULL,'none',0,0,NULL,NULL,NULL,NULL,0,0,0);
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	priority INTEGER NOT NULL, 
	due_at DOUBLE, 
	game_id INTEGER, 
	version INTEGER, 
	data JSON, 
	off_board BOOLEAN NOT NULL, 
	asker_id INTEGER, 
	asker_name TEXT, 
	CONSTRAINT fk_jobs_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "jobs" VALUES(1,5000000002,0,'show progress',4,1.7982145444363014698e+09,NULL,NULL,'{"game": 3}',1,NULL,NULL);
CREATE TABLE members (
	chat_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	topic_id INTEGER NOT NULL, 
	since TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	unaided_wins INTEGER NOT NULL, 
	card_moves INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (chat_id, user_id), 
	CONSTRAINT fk_members_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE movers (
	game_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_movers PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_movers_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "movers" VALUES(2,5000000001,'Ada');
CREATE TABLE named_posts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	data JSON NOT NULL, 
	user_ids JSON NOT NULL, 
	CONSTRAINT fk_named_posts_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "named_posts" VALUES(1,-5000000004,0,'challenge:b11dcdb21b0c0664','{"token": "b11dcdb21b0c0664"}','[]');
INSERT INTO "named_posts" VALUES(2,5000000002,0,'challenge:a1aaab3fe5bbe55c','{"token": "a1aaab3fe5bbe55c"}','[5000000002]');
CREATE TABLE paces (
	kind TEXT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	learnt_at DOUBLE NOT NULL, 
	CONSTRAINT pk_paces PRIMARY KEY (kind)
);
CREATE TABLE posts (
	chat_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	topic_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (chat_id, "key"), 
	CONSTRAINT fk_posts_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "posts" VALUES(-5000000004,'challenge:b11dcdb21b0c0664',0,8);
INSERT INTO "posts" VALUES(5000000002,'challenge:a1aaab3fe5bbe55c',0,6);
CREATE TABLE queued_messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	thread_id INTEGER, 
	content JSON, 
	message_id INTEGER, 
	post_key TEXT, 
	after_revision INTEGER NOT NULL, 
	priority INTEGER NOT NULL, 
	rings BOOLEAN NOT NULL, 
	held_until DOUBLE, 
	expires_at DOUBLE, 
	CONSTRAINT fk_queued_messages_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE seats (
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	game_id INTEGER, 
	note JSON, 
	page INTEGER NOT NULL, 
	mover_id INTEGER, 
	mover_name TEXT, 
	confirmation INTEGER, 
	message_id INTEGER, 
	message_is_text BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	picture_revision INTEGER NOT NULL, 
	message_revision INTEGER NOT NULL, 
	delivered_revision INTEGER NOT NULL, 
	owed_since DOUBLE, 
	due_at DOUBLE, 
	failures INTEGER NOT NULL, 
	sending BOOLEAN NOT NULL, 
	resend_at DOUBLE, 
	resend_as_new BOOLEAN NOT NULL, cut_paste_at DOUBLE, thread_id INTEGER, priority INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (chat_id, topic_id), 
	CONSTRAINT fk_seats_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE, 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(-5000000004,0,2,'{"event": "played", "before": "uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,", "moves": "D D", "lesson": "strip"}',0,5000000001,'Ada',NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5000000001,0,1,'{"event": "undone", "before": "cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,", "moves": "AH>F"}',0,NULL,NULL,NULL,13,0,8,8,8,8,NULL,NULL,0,0,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5000000002,0,3,'{"event": "played", "before": "cxlXwNekHZyiGgjobfQrEmqs,,:F/D:R/uJ:a/zPI:n/UBCT:d/hpSMt:A/YLOVKv:W,0000,0,0,", "moves": "AD>F D AC>F AS>F QH>7 8S>3 D D D D 6C>5 7C>1 5D>5 TC>2 JD>6 D D 2S>F D D D D 7S>2 D 3S>F 9D>6 D D D D D AH>F 4C>5 D 2H>F D JC>7 3H>F 2C>F D D D 4S>F D 5S>F 4H>F 6S>F KS>3 7S>F 8S>F 8C>6 8D>4 5H>F 9S>F KD>1 D 5C>7 QS>1 6H>4 4D>4 9H>7 2D>F 3C>F TD>3 KH>6 3D>F 4D>F 4C>F 5C>F 5D>F 6C>F 6H>F 7C>F 8C>F 6D>F 7D>F 8D>F 9C>F 9D>F TC>F TD>F JD>F JH>1 7H>F 8H>F 9H>F TS>F QD>F JS>F TH>F JC>F JH>F QH>F QC>F KH>F KC>F QS>F KD>F KS>F", "lesson": "auto-more"}',0,NULL,NULL,NULL,8,0,2,2,2,2,NULL,NULL,0,0,NULL,0,NULL,NULL,0);
INSERT INTO "seats" VALUES(5000000003,0,5,'{"event": "imported", "previous_game": 4}',0,NULL,NULL,NULL,7,0,3,3,3,3,NULL,NULL,0,0,NULL,0,NULL,NULL,0);
CREATE TABLE seen_updates (
	bot_id INTEGER NOT NULL, 
	update_id INTEGER NOT NULL, 
	fingerprint INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_updates PRIMARY KEY (bot_id, update_id, fingerprint)
)
 WITHOUT ROWID

;
INSERT INTO "seen_updates" VALUES(7000000001,700000001,14324759,1.7982142421842532158e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000002,2580792749,1.79821424255541324616e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000003,4006933819,1.7982142426573603153e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000004,1890607256,1.79821424272448086734e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000005,129454094,1.79821424285602617263e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000006,2663252404,1.79821424289046120645e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000007,3921228066,1.79821424293200588222e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000008,2030447795,1.79821424297844767569e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000009,234953765,1798214243.01555);
INSERT INTO "seen_updates" VALUES(7000000001,700000010,2263023002,1.7982142432323210239e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000011,535538720,1.79821424326483774187e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000012,1760337078,1.79821424328585600851e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000013,1870747823,1.79821424367438507082e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000014,43788878,1.79821424432417321208e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000015,2610265076,1.79821424434290981289e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000016,99741271,1.79821424443317103383e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000017,3959394171,1.79821424456735420231e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000018,56508537,1.79821424490386295317e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000019,2589397443,1.79821424497200393673e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000020,3981451605,1.79821424508619236949e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000021,2637878746,1.79821424527384400365e+09);
CREATE TABLE turns (
	game_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	origin INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	automatic INTEGER NOT NULL, 
	stepwise BOOLEAN NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (game_id, position), 
	CONSTRAINT fk_turns_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "turns" VALUES(1,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(1,1,0,'cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','4H>3',0,0);
INSERT INTO "turns" VALUES(1,2,0,'cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','',0,0);
INSERT INTO "turns" VALUES(1,3,3,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','AS>F',0,0);
INSERT INTO "turns" VALUES(1,4,3,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(1,5,3,'cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,','AH>F',0,0);
INSERT INTO "turns" VALUES(2,0,0,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,','D D',0,0);
INSERT INTO "turns" VALUES(3,0,0,'cxlXwNekHZyiGgjobfQrEmqs,,:F/D:R/uJ:a/zPI:n/UBCT:d/hpSMt:A/YLOVKv:W,0000,0,0,','AD>F D AC>F AS>F QH>7 8S>3 D D D D 6C>5 7C>1 5D>5 TC>2 JD>6 D D 2S>F D D D D 7S>2 D 3S>F 9D>6 D D D D D AH>F 4C>5 D 2H>F D JC>7 3H>F 2C>F D D D 4S>F D 5S>F 4H>F 6S>F KS>3 7S>F 8S>F 8C>6 8D>4 5H>F 9S>F KD>1 D 5C>7 QS>1 6H>4 4D>4 9H>7 2D>F 3C>F TD>3 KH>6 3D>F 4D>F 4C>F 5C>F 5D>F 6C>F 6H>F 7C>F 8C>F 6D>F 7D>F 8D>F 9C>F 9D>F TC>F TD>F JD>F JH>1 7H>F 8H>F 9H>F TS>F QD>F JS>F TH>F JC>F JH>F QH>F QC>F KH>F KC>F QS>F KD>F KS>F',0,0);
INSERT INTO "turns" VALUES(4,0,0,'mjvMOdSbBVCtLaIzkPRuhwXK,,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,0,0,','D AC>F',1,0);
INSERT INTO "turns" VALUES(5,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3',0,1);
CREATE TABLE waiting_updates (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	"update" JSON NOT NULL
);
CREATE INDEX ix_chats_former_id ON chats (former_id) WHERE former_id IS NOT NULL;
CREATE INDEX ix_seen_updates_seen_at ON seen_updates (seen_at);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_seats_due_at ON seats (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_seats_mover_id ON seats (mover_id) WHERE mover_id IS NOT NULL;
CREATE INDEX ix_queued_messages_chat_id ON queued_messages (chat_id, topic_id);
CREATE INDEX ix_queued_messages_held_until ON queued_messages (held_until) WHERE held_until IS NOT NULL;
CREATE INDEX ix_jobs_chat_id ON jobs (chat_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_challenges_deal ON challenges (deal);
CREATE INDEX ix_challenges_chat_id ON challenges (chat_id);
CREATE INDEX ix_waiting_updates_chat_id ON waiting_updates (chat_id);
CREATE INDEX ix_games_chat_id ON games (chat_id, deal);
CREATE INDEX ix_daily_deals_deal ON daily_deals (deal);
CREATE INDEX ix_games_day ON games (chat_id, day, on_time, is_retry, assisted, card_moves, won_at, started_at) WHERE day IS NOT NULL;
CREATE INDEX ix_games_started_at ON games (chat_id, draw, started_at, id, won_at, was_left, imported) WHERE started_at IS NOT NULL;
CREATE INDEX ix_movers_user_id ON movers (user_id);
CREATE INDEX ix_members_user_id ON members (user_id);
CREATE INDEX ix_named_posts_chat_id ON named_posts (chat_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',1);
INSERT INTO "sqlite_sequence" VALUES('queued_messages',13);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('waiting_updates',5);
INSERT INTO "sqlite_sequence" VALUES('named_posts',2);
COMMIT;
