BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE challenges (
	token TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	day TEXT, 
	message_id INTEGER, 
	deal TEXT NOT NULL, 
	draw INTEGER NOT NULL, 
	passes INTEGER, 
	scoring TEXT NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (token), 
	CONSTRAINT fk_challenges_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "challenges" VALUES('922a055a3a8073f5',-5000000004,0,'2026-12-25',6,'543913434',1,NULL,'none');
INSERT INTO "challenges" VALUES('b177d2cd742314dd',-5000000004,0,NULL,8,'1',1,NULL,'none');
INSERT INTO "challenges" VALUES('a1f86a9e0bddd077',5000000037,0,NULL,8,'1',1,NULL,'none');
INSERT INTO "challenges" VALUES('da78b594bc82ad52',5000000076,0,NULL,NULL,'1',1,NULL,'none');
CREATE TABLE chats (
	id INTEGER NOT NULL, 
	former_id INTEGER, 
	settings JSON NOT NULL, 
	client_language TEXT, 
	forgotten BOOLEAN NOT NULL, 
	paced_until DOUBLE NOT NULL, 
	paused_until DOUBLE NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1005000000003,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000067,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000066,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000065,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000064,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000063,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000062,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(-5000000004,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000001,NULL,'{"auto": "on", "draw": "3", "scoring": "vegas", "deck": "fourcolour"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000002,NULL,'{"auto": "off", "language": "nb", "view": "text"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000005,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000006,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000007,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000008,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000009,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000010,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000011,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000012,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000013,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000014,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000015,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000016,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000017,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000018,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000019,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000020,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000021,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000022,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000023,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000024,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000025,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000026,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000027,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000028,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000029,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000030,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000031,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000032,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000033,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000034,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000035,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000036,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000037,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000038,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000039,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000040,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000041,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000042,NULL,'{"auto": "off", "language": "nb"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000043,NULL,'{"auto": "off", "language": "en"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000044,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000045,NULL,'{"auto": "on"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000046,NULL,'{"auto": "off", "deck": "fourcolour"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000047,NULL,'{"auto": "off", "deck": "classic"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000048,NULL,'{"auto": "off", "view": "text"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000049,NULL,'{"auto": "off", "view": "picture"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000050,NULL,'{"auto": "off", "draw": "3"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000051,NULL,'{"auto": "off", "draw": "1"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000052,NULL,'{"auto": "off", "passes": "1"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000053,NULL,'{"auto": "off", "passes": "unlimited"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000054,NULL,'{"auto": "off", "passes": "3"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000055,NULL,'{"auto": "off", "scoring": "vegas"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000056,NULL,'{"auto": "off", "scoring": "none"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000057,NULL,'{"auto": "off", "scoring": "standard"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000058,NULL,'{"auto": "off", "deals": "hard"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000059,NULL,'{"auto": "off", "deals": "random"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000060,NULL,'{"auto": "off", "deals": "winnable"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000061,NULL,'{"auto": "off", "deals": "easy"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000068,NULL,'{"auto": "off"}','en',0,0.0,1.79820069978361153605e+09);
INSERT INTO "chats" VALUES(5000000069,NULL,'{"auto": "off"}','en',0,0.0,1.79820069988451361657e+09);
INSERT INTO "chats" VALUES(5000000070,NULL,'{"auto": "off"}','en',0,0.0,1.79820069979703140265e+09);
INSERT INTO "chats" VALUES(5000000071,NULL,'{"auto": "off"}','en',0,0.0,1.79820070001718688014e+09);
INSERT INTO "chats" VALUES(5000000072,NULL,'{"auto": "off"}','en',0,0.0,1.7982006998822855949e+09);
INSERT INTO "chats" VALUES(5000000073,NULL,'{"auto": "off"}','en',0,0.0,1.79820069988593530651e+09);
INSERT INTO "chats" VALUES(5000000074,NULL,'{"auto": "off"}','en',0,0.0,1.79820069991089200979e+09);
INSERT INTO "chats" VALUES(5000000075,NULL,'{"auto": "off"}','en',0,0.0,1.79820069991349101067e+09);
INSERT INTO "chats" VALUES(5000000076,NULL,'{"auto": "off"}','en',0,0.0,1.79820069991405725477e+09);
INSERT INTO "chats" VALUES(5000000077,NULL,'{"auto": "off"}','en',0,0.0,0.0);
INSERT INTO "chats" VALUES(5000000078,NULL,'{"auto": "off"}','en',0,0.0,0.0);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	CONSTRAINT pk_daily_deals PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES('2026-12-25','543913434');
CREATE TABLE entrants (
	challenge_token TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (challenge_token, user_id), 
	CONSTRAINT fk_entrants_challenge_token FOREIGN KEY(challenge_token) REFERENCES challenges (token) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('922a055a3a8073f5',5000000005,'Dag');
INSERT INTO "entrants" VALUES('b177d2cd742314dd',5000000006,'Bob');
INSERT INTO "entrants" VALUES('b177d2cd742314dd',5000000007,'Cyd');
INSERT INTO "entrants" VALUES('a1f86a9e0bddd077',5000000037,'Button 29');
INSERT INTO "entrants" VALUES('da78b594bc82ad52',5000000076,'Post');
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
	scoring TEXT NOT NULL, 
	CONSTRAINT fk_games_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "games" VALUES(1,5000000001,'cxlXwNekHZyiGgjobfQrEmqs,,:F/D:R/uJ:a/zPI:n/UBCT:d/hpSMt:A/YLOVKv:W,0000,0,0,',',,:/:/:/:/:/:/:,dddd,0,0,',99,0,99,1,NULL,0,1,0,1.79820038368706631654e+09,1.79820038368706631654e+09,99,99,'3',1,NULL,'none');
INSERT INTO "games" VALUES(2,5000000001,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,',5,3,6,6,NULL,0,1,1,1.79820038430467844014e+09,1.7982003847065191269e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(3,5000000001,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,','KHfjdzlrFXBaqLP,uncDbGMei,:A/g:WTQ/oO:J/kRh:y/Yp:x/UsSNw:t/VZvIEC:m,0000,0,-52,',5,0,5,3,NULL,0,1,0,1.79820038486645627021e+09,1.79820038504687356945e+09,NULL,NULL,'2',3,3,'vegas');
INSERT INTO "games" VALUES(4,5000000001,'mjvMOdSbBVCtLaIzkPRuhwXK,,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,0,0,','jvMOdSbBVCtLaIzkPRuhwXK,m,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,1,0,',26,0,27,3,NULL,0,1,1,1.79820038525059485434e+09,1.79820038538234806065e+09,NULL,NULL,'99999999999999999999',1,3,'standard');
INSERT INTO "games" VALUES(5,5000000001,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','EPfhkHZtCMeJamulyYdsi,NDg,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,',3,0,3,1,NULL,1,1,0,NULL,1.79820038547390174867e+09,NULL,NULL,'610',1,NULL,'none');
INSERT INTO "games" VALUES(6,5000000001,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','yiNmLDgPBxCFSwlEMuIfv,nc,:T/z:K/tG:sp/QYX:o/HZUW:k/hrde:V/RAqjJ:O,1100,0,35,',4,0,4,2,NULL,0,0,0,1.79820038570973753924e+09,1.79820038579325199132e+09,NULL,NULL,'1',3,1,'standard');
INSERT INTO "games" VALUES(7,5000000002,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820038627425885196e+09,1.79820038627425885196e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(8,-1005000000003,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,3,3,NULL,0,0,1,1.79820038645449519158e+09,1.79820038659454321857e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(9,-1005000000003,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','MeiKHfjdzlrFXBaqLP,uncDbG,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,',2,0,2,2,NULL,0,0,0,1.79820038670933628078e+09,1.79820038677027869231e+09,NULL,NULL,'2',3,NULL,'none');
INSERT INTO "games" VALUES(10,-5000000004,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820038689047479634e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(11,5000000005,'UtoLkGuqpMxnsiRNehajAXcy,,:K/C:J/BI:F/PvE:f/mOQZ:V/YDWzg:b/STwHrd:l,0000,0,0,','toLkGuqpMxnsiRNehajAXcy,U,:K/C:J/BI:F/PvE:f/mOQZ:V/YDWzg:b/STwHrd:l,0000,0,0,',1,0,1,1,NULL,0,0,0,1.79820038741298079488e+09,1.79820038741298079488e+09,NULL,NULL,'543913434',1,NULL,'none');
INSERT INTO "games" VALUES(12,5000000006,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,2,0,',128,0,128,3,NULL,0,0,1,1.79820038779657697682e+09,1.79820038795875811578e+09,128,128,'1',1,NULL,'none');
INSERT INTO "games" VALUES(13,5000000007,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',1,0,1,1,NULL,0,0,0,1.79820038826116061205e+09,1.79820038826116061205e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(14,5000000008,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:Y/:/:/:W/:,cdcd,1,0,',101,0,101,1,NULL,0,0,0,1.79820038848465681069e+09,1.79820038848465681069e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(15,5000000009,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820038866478085519e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(16,5000000010,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',1,0,1,1,NULL,0,0,0,1.79820038880551981929e+09,1.79820038880551981929e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(17,5000000011,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820038892974281316e+09,1.79820038892974281316e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(18,5000000012,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','tY,DgH,:XURK/:VQN/:B/:WTO/:LIFAxsnkf/:ZSPMJE/bvwzp:roj,9013,2,0,',85,0,85,1,NULL,0,0,0,1.79820038905888128282e+09,1.79820038905888128282e+09,NULL,NULL,'610',1,NULL,'none');
INSERT INTO "games" VALUES(19,5000000013,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820038924304723736e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(20,5000000014,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820038931703090668e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(21,5000000015,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:Y/:/:/:W/:,cdcd,1,0,',101,0,101,1,NULL,0,0,0,1.79820038941721129423e+09,1.79820038941721129423e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(22,5000000016,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,1,0,',25,0,25,1,NULL,0,0,0,1.79820038953457045556e+09,1.79820038953457045556e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(23,5000000017,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820038965002775193e+09,1.79820038965002775193e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(24,5000000018,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,2,2,NULL,0,0,1,1.79820038976108789448e+09,1.79820038980873966221e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(25,5000000019,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820038995797538755e+09,1.79820038995797538755e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(26,5000000020,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039007065892214e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(27,5000000021,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039013950705528e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(28,5000000022,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','tY,DgH,:XURK/:VQN/:B/:WTO/:LIFAxsnkf/:ZSPMJE/bvwzp:roj,9013,2,0,',85,0,85,1,NULL,0,0,0,1.79820039027425813676e+09,1.79820039027425813676e+09,NULL,NULL,'610',1,NULL,'none');
INSERT INTO "games" VALUES(29,5000000023,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.7982003903592371941e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(30,5000000024,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,0,1.79820039044888186456e+09,1.79820039044888186456e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(31,5000000025,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,0,1.79820039060294961934e+09,1.79820039060294961934e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(32,5000000026,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039074057698253e+09,1.79820039074057698253e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(33,5000000027,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.79820039084885859494e+09,1.79820039084885859494e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(34,5000000028,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,1,0,1.79820039103429102898e+09,1.79820039103429102898e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(35,5000000028,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039107376027109e+09,NULL,NULL,'2',1,NULL,'none');
INSERT INTO "games" VALUES(36,5000000029,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,1,0,1.79820039118056273453e+09,1.79820039118056273453e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(37,5000000029,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039121455216412e+09,NULL,NULL,'2',1,NULL,'none');
INSERT INTO "games" VALUES(38,5000000030,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,1,0,',103,0,103,1,NULL,0,0,0,1.79820039132427740092e+09,1.79820039132427740092e+09,103,103,'1',1,NULL,'none');
INSERT INTO "games" VALUES(39,5000000031,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039138867950436e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(40,5000000032,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.7982003914530980587e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(41,5000000033,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,1,0,',103,0,103,1,NULL,0,0,0,1.79820039157415270808e+09,1.79820039157415270808e+09,103,103,'1',1,NULL,'none');
INSERT INTO "games" VALUES(42,5000000034,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,1,0,',103,0,103,1,NULL,0,0,0,1.79820039170123314857e+09,1.79820039170123314857e+09,103,103,'1',1,NULL,'none');
INSERT INTO "games" VALUES(43,5000000035,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,1,0,1.79820039181847119336e+09,1.79820039181847119336e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(44,5000000035,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039185752534867e+09,NULL,NULL,'2',1,NULL,'none');
INSERT INTO "games" VALUES(45,5000000036,'DIgdPSoWwRBbqVLXycFtmlus,,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,','IgdPSoWwRBbqVLXycFtmlus,D,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039198861360545e+09,1.79820039198861360545e+09,NULL,NULL,'11',1,NULL,'none');
INSERT INTO "games" VALUES(46,5000000036,'tozHGRZLkeAnJCbwKqcMEQum,,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,','ozHGRZLkeAnJCbwKqcMEQum,t,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039208545541758e+09,1.79820039208545541758e+09,NULL,NULL,'12',1,NULL,'none');
INSERT INTO "games" VALUES(47,5000000036,'raEQJGuexNRyIMtiVvjHCflm,,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,','aEQJGuexNRyIMtiVvjHCflm,r,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039215722489358e+09,1.79820039215722489358e+09,NULL,NULL,'13',1,NULL,'none');
INSERT INTO "games" VALUES(48,5000000036,'aWHQKOnxVdqYfeovXNCcshwM,,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,','WHQKOnxVdqYfeovXNCcshwM,a,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039227300500868e+09,1.79820039227300500868e+09,NULL,NULL,'14',1,NULL,'none');
INSERT INTO "games" VALUES(49,5000000036,'idrIxgNMEUlvYmqDJCRQbLzp,,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,','drIxgNMEUlvYmqDJCRQbLzp,i,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039236827087397e+09,1.79820039236827087397e+09,NULL,NULL,'15',1,NULL,'none');
INSERT INTO "games" VALUES(50,5000000036,'oHFBlyfQGiDPYOpJnSRmcqTM,,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,','HFBlyfQGiDPYOpJnSRmcqTM,o,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039244248843198e+09,1.79820039244248843198e+09,NULL,NULL,'16',1,NULL,'none');
INSERT INTO "games" VALUES(51,5000000036,'QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,','vUYoNfWKqSpLJFyTHudlhjs,Q,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,',1,0,1,1,NULL,0,0,0,1.79820039252233338355e+09,1.79820039252233338355e+09,NULL,NULL,'17',1,NULL,'none');
INSERT INTO "games" VALUES(52,5000000037,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,1,0,',103,0,103,1,NULL,0,0,0,1.79820039263339042658e+09,1.79820039263339042658e+09,103,103,'1',1,NULL,'none');
INSERT INTO "games" VALUES(53,5000000038,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.79820039277293038364e+09,1.79820039277293038364e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(54,5000000039,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.79820039292356944086e+09,1.79820039292356944086e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(55,5000000040,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039307761168475e+09,1.79820039307761168475e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(56,5000000041,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039320224046713e+09,1.79820039320224046713e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(57,-5000000062,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039492164611815e+09,1.79820039492164611815e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(58,-5000000063,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.7982003950644962788e+09,1.7982003950644962788e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(59,-5000000064,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1798200395.20803,1798200395.20803,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(60,-5000000065,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039534795808795e+09,1.79820039534795808795e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(61,-5000000065,'DPQBqTEJWVncfMLxvwUOGdAK,,:z/H:R/oI:y/Sak:N/hsgt:F/Clpij:u/beXmYZ:r,0000,0,0,','PQBqTEJWVncfMLxvwUOGdAK,D,:z/H:R/oI:y/Sak:N/hsgt:F/Clpij:u/beXmYZ:r,0000,0,0,',1,0,1,1,NULL,1,0,0,NULL,1.79820039538866972925e+09,NULL,NULL,'5',1,NULL,'none');
INSERT INTO "games" VALUES(62,-5000000066,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.7982003954910359383e+09,1.7982003954910359383e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(63,-5000000067,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039568907952308e+09,1.79820039568907952308e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(64,5000000068,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','pyiNmLDgPBxCFSwlEMuIfv,c,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',3,0,3,2,NULL,0,0,0,1.79820039583311128616e+09,1.7982003994023630619e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(65,5000000069,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:snk/QYX:o/HZU:W/hrdeV:b/RAqjJO:a,0000,0,0,',3,0,3,2,NULL,0,0,0,1.79820039592134857178e+09,1.79820039941466212267e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(66,5000000070,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039601563024522e+09,1.79820039601563024522e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(67,5000000071,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',',,:/:/:/:/:/:/:,dddd,1,0,',103,0,103,1,NULL,0,0,0,1.79820039612662124633e+09,1.79820039612662124633e+09,103,103,'1',1,NULL,'none');
INSERT INTO "games" VALUES(68,5000000072,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039632235336305e+09,1.79820039632235336305e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(69,5000000073,'DIgdPSoWwRBbqVLXycFtmlus,,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,','IgdPSoWwRBbqVLXycFtmlus,D,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039659098982812e+09,1.79820039659098982812e+09,NULL,NULL,'11',1,NULL,'none');
INSERT INTO "games" VALUES(70,5000000073,'tozHGRZLkeAnJCbwKqcMEQum,,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,','ozHGRZLkeAnJCbwKqcMEQum,t,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039681054568295e+09,1.79820039681054568295e+09,NULL,NULL,'12',1,NULL,'none');
INSERT INTO "games" VALUES(71,5000000073,'raEQJGuexNRyIMtiVvjHCflm,,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,','aEQJGuexNRyIMtiVvjHCflm,r,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039700256776812e+09,1.79820039700256776812e+09,NULL,NULL,'13',1,NULL,'none');
INSERT INTO "games" VALUES(72,5000000073,'aWHQKOnxVdqYfeovXNCcshwM,,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,','WHQKOnxVdqYfeovXNCcshwM,a,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039723419356349e+09,1.79820039723419356349e+09,NULL,NULL,'14',1,NULL,'none');
INSERT INTO "games" VALUES(73,5000000073,'idrIxgNMEUlvYmqDJCRQbLzp,,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,','drIxgNMEUlvYmqDJCRQbLzp,i,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039745245313644e+09,1.79820039745245313644e+09,NULL,NULL,'15',1,NULL,'none');
INSERT INTO "games" VALUES(74,5000000073,'oHFBlyfQGiDPYOpJnSRmcqTM,,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,','HFBlyfQGiDPYOpJnSRmcqTM,o,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,',1,0,1,1,NULL,0,1,0,1.79820039765152835846e+09,1.79820039765152835846e+09,NULL,NULL,'16',1,NULL,'none');
INSERT INTO "games" VALUES(75,5000000073,'QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,','vUYoNfWKqSpLJFyTHudlhjs,Q,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,',1,0,1,1,NULL,0,0,0,1.79820039785037517551e+09,1.79820039785037517551e+09,NULL,NULL,'17',1,NULL,'none');
INSERT INTO "games" VALUES(76,5000000074,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039818241214756e+09,1.79820039818241214756e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(77,5000000075,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,0,1.79820039841102576258e+09,1.79820039841102576258e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(78,5000000076,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',0,0,0,0,NULL,0,0,0,NULL,1.79820039857100987435e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(79,5000000077,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,',2,0,2,1,NULL,0,0,1,1.7982003988020355701e+09,1.7982003988020355701e+09,NULL,NULL,'1',1,NULL,'none');
INSERT INTO "games" VALUES(80,5000000078,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.79820039907031226154e+09,1.79820039907031226154e+09,NULL,NULL,'33',3,NULL,'none');
INSERT INTO "games" VALUES(81,-1005000000003,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','GmqrLbVBRtZdCla,hxuwoEe,:WTQ/n:pi/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHsk:N,0000,0,0,',7,0,7,1,NULL,0,0,1,1.79820039927025580404e+09,1.79820039927025580404e+09,NULL,NULL,'33',3,NULL,'none');
CREATE TABLE questions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	game_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	typed BOOLEAN NOT NULL, 
	asker_id INTEGER, 
	asker_name TEXT, 
	CONSTRAINT fk_questions_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "questions" VALUES(5,5000000077,0,'hint',79,1,0,NULL,NULL);
INSERT INTO "questions" VALUES(6,5000000078,0,'check',80,1,1,NULL,NULL);
INSERT INTO "questions" VALUES(7,-1005000000003,19,'rewind',81,1,1,5000000001,'Ada');
CREATE TABLE replies (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic_id INTEGER NOT NULL, 
	content JSON, 
	message_id INTEGER, 
	after_revision INTEGER NOT NULL, 
	challenge_token TEXT, 
	CONSTRAINT fk_replies_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "replies" VALUES(255,5000000070,0,'{"text": "What Kabal stores\nThis chat''s id, language and settings, and its games with their moves and times. In a group, the id and first name of whoever moved last. If you make or join a challenge, your id and first name, which its ranking shows to that group and its players.\n\nWhat it doesn''t\nYour messages are not stored or logged. A reply that quotes one is kept only until it is sent.\n\nDeleting it\n/forget deletes this chat''s data. In private it also removes your name and results everywhere. Messages already sent, and backups of this bot, may last longer.", "headings": true}',NULL,2,NULL);
INSERT INTO "replies" VALUES(256,5000000071,0,'{"text": "Draw 1\nPlayed 1 \u00b7 Won 1 \u00b7 Rate 100%\nStreak 1 \u00b7 Best streak 1\nFewest moves 103\n\nDraw 3\nPlayed 0 \u00b7 Won 0", "headings": true, "chart": {"title": "Statistics", "bars": [{"label": "Draw 1", "won": 1, "played": 1, "recent": [true], "detail": "Streak 1 \u00b7 Best streak 1"}]}}',NULL,2,NULL);
INSERT INTO "replies" VALUES(257,5000000072,0,'{"text": "Deal 1 \u00b7 Draw 1, after 2 moves. Send me this file to play on from here.", "attachment": {"name": "kabal-1.txt", "content": "kabal 1\ndeal 1\ndraw 1\npasses unlimited\nscoring none\nmoves D 4H>3\n", "refused": "I may not send files here, and the game is too long for a message."}}',NULL,2,NULL);
INSERT INTO "replies" VALUES(258,5000000073,0,'{"text": "Saved games, page 2 of 2\nDeal 11 \u00b7 Draw 1: 0 of 52 home", "headings": true, "keyboard": [[{"text": "Deal 11 \u00b7 1 move", "callback_data": "r:resume:0:0:69"}], [{"text": "Newer", "callback_data": "r:games:0:0:1"}]]}',32,14,NULL);
INSERT INTO "replies" VALUES(259,5000000074,0,NULL,8,2,NULL);
INSERT INTO "replies" VALUES(260,5000000075,0,'{"text": "Delete all your games, statistics and settings, and your name and results in every group and challenge? It can''t be undone.", "keyboard": [[{"text": "Yes, delete everything", "callback_data": "c:forget:77:614688419:"}, {"text": "Cancel", "callback_data": "c:cancel:77:614688419:"}]]}',NULL,2,NULL);
INSERT INTO "replies" VALUES(261,5000000076,0,'{"text": "A challenge\nDeal 1 \u00b7 Draw 1\nSend friends this link. You and those who open it are ranked by name.\nhttps://t.me/KabalBot?start=1-1unr-da78b594bc82ad52\n\nRanking\nNobody has won it yet.\n1 is still playing.", "headings": true, "keyboard": [[{"text": "Play", "url": "https://t.me/KabalBot?start=1-1unr-da78b594bc82ad52"}, {"text": "Update ranking", "callback_data": "r:ranking:0:0:da78b594bc82ad52"}]]}',NULL,1,'da78b594bc82ad52');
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
	resend_as_new BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (chat_id, topic_id), 
	CONSTRAINT fk_seats_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE ON UPDATE CASCADE, 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(-1005000000003,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-1005000000003,3,8,'{"event": "undone", "before": "cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "3C>3"}',0,5000000001,'Ada',NULL,11,0,4,4,4,4,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-1005000000003,12,9,'{"event": "played", "before": "DbGMeiKHfjdzlrFXBaqLP,unc,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,", "moves": "D"}',0,5000000001,'Ada',NULL,18,0,3,3,3,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-1005000000003,19,81,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',0,5000000001,'Ada',NULL,23,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000067,0,63,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,5000000001,'Ada',1771136586,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000066,0,62,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',0,5000000001,'Ada',355874681,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000065,0,60,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,5000000001,'Ada',2028101826,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000064,0,59,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,5000000001,'Ada',64312842,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000063,0,58,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,5000000001,'Ada',763894124,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000062,0,57,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,5000000001,'Ada',2121613107,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(-5000000004,0,10,'{"event": "dealt"}',0,5000000001,'Ada',NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000001,0,6,'{"event": "played", "before": "yiNmLDgPBxCFSwlEMuIfv,ncp,:T/z:K/tG:s/QYX:o/HZUW:k/hrde:V/RAqjJ:O,1100,0,30,", "moves": "4D>3"}',0,NULL,NULL,NULL,47,0,22,22,21,22,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000002,0,7,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,10,1,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000005,0,11,'{"event": "played", "before": "UtoLkGuqpMxnsiRNehajAXcy,,:K/C:J/BI:F/PvE:f/mOQZ:V/YDWzg:b/STwHrd:l,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,8,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000006,0,12,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D D D D D D D D D D D D D D D D D D D D D D D D D D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,12,0,4,4,4,4,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000007,0,13,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,8,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000008,0,14,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000009,0,15,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000010,0,16,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000011,0,17,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000012,0,18,'{"event": "played", "before": "NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,", "moves": "D D D D D JH>2 D D D D D D D D TC>2 D D 9D>2 QC>1 D D 4S>7 AS>F 2S>F D D D D D AD>F D D 3S>F 4S>F 4C>7 8D>3 7C>3 D D D D D D D 2D>F 5S>F D 3C>4 2H>4 8C>2 D D D D D 6S>F D D 7S>F 3D>F 8S>F 9S>F QH>6 JD>1 D D 5C>5 4H>5 6D>3 KS>4 JS>4 D D TD>5 AC>F 3H>7 TS>1 D D D D KD>6 QS>6 JC>2 9C>5"}',1,NULL,NULL,NULL,6,0,3,2,2,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000013,0,19,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000014,0,20,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000015,0,21,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000016,0,22,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D D D D D D D D D D D D D D D D D D D D D D D D D"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000017,0,23,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000018,0,24,'{"event": "undone", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',-1,NULL,NULL,NULL,8,0,4,3,3,4,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000019,0,25,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',-1,NULL,NULL,NULL,6,0,3,2,2,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000020,0,26,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000021,0,27,'{"event": "dealt"}',-1,NULL,NULL,NULL,4,0,2,1,1,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000022,0,28,'{"event": "played", "before": "NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,", "moves": "D D D D D JH>2 D D D D D D D D TC>2 D D 9D>2 QC>1 D D 4S>7 AS>F 2S>F D D D D D AD>F D D 3S>F 4S>F 4C>7 8D>3 7C>3 D D D D D D D 2D>F 5S>F D 3C>4 2H>4 8C>2 D D D D D 6S>F D D 7S>F 3D>F 8S>F 9S>F QH>6 JD>1 D D 5C>5 4H>5 6D>3 KS>4 JS>4 D D TD>5 AC>F 3H>7 TS>1 D D D D KD>6 QS>6 JC>2 9C>5"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000023,0,29,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000024,0,30,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',-1,NULL,NULL,NULL,6,0,3,2,2,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000025,0,31,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',-1,NULL,NULL,NULL,6,0,3,2,2,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000026,0,32,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',-1,NULL,NULL,NULL,6,0,3,2,2,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000027,0,33,'{"event": "checked", "verdict": "unwinnable"}',0,NULL,NULL,NULL,6,0,4,4,2,4,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000028,0,35,'{"event": "dealt", "previous_game": 34, "previous_lost": true}',0,NULL,NULL,NULL,8,0,3,3,3,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000029,0,37,'{"event": "dealt", "previous_game": 36, "previous_lost": true}',-1,NULL,NULL,NULL,8,0,4,3,3,4,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000030,0,38,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000031,0,39,'{"event": "dealt"}',-1,NULL,NULL,NULL,4,0,2,1,1,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000032,0,40,'{"event": "dealt"}',-1,NULL,NULL,NULL,4,0,2,1,1,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000033,0,41,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000034,0,42,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000035,0,44,'{"event": "dealt", "previous_game": 43, "previous_lost": true}',0,NULL,NULL,NULL,8,0,3,3,3,3,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000036,0,51,'{"event": "played", "before": "QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,30,0,14,14,14,14,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000037,0,52,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000038,0,53,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000039,0,54,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000040,0,55,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,2009393328,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000041,0,56,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,781405996,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000042,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000043,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000044,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000045,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000046,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000047,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000048,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000049,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000050,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000051,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000052,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000053,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000054,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000055,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000056,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000057,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000058,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000059,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000060,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000061,0,NULL,NULL,0,NULL,NULL,NULL,NULL,0,0,0,0,0,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000068,0,64,'{"event": "played", "before": "cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,6,0,3,3,2,2,1.7982003994023630619e+09,1.79820069728361153597e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000069,0,65,'{"event": "played", "before": "cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "3C>3"}',0,NULL,NULL,NULL,6,0,3,3,3,2,1.79820039941466212267e+09,1.79820069738451361659e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000070,0,66,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,1.79820069729703140254e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000071,0,67,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,1.79820069751718688015e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000072,0,68,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,1.79820069738228559491e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000073,0,75,'{"event": "played", "before": "QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,", "moves": "D"}',0,NULL,NULL,NULL,30,0,14,14,14,14,NULL,1.79820069738593530652e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000074,0,76,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,1.79820069741089200968e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000075,0,77,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,614688419,6,0,2,2,2,2,NULL,1.79820069741349101068e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000076,0,78,'{"event": "dealt"}',0,NULL,NULL,NULL,4,0,1,1,1,1,NULL,1.79820069741405725478e+09,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000077,0,79,'{"event": "played", "before": "ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,", "moves": "D 4H>3"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
INSERT INTO "seats" VALUES(5000000078,0,80,'{"event": "played", "before": "hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,", "moves": "D D D 3S>2 QH>7 JC>7 KS>1"}',0,NULL,NULL,NULL,6,0,2,2,2,2,NULL,NULL,0,0,NULL,0);
CREATE TABLE seen_updates (
	bot_id INTEGER NOT NULL, 
	update_id INTEGER NOT NULL, 
	fingerprint INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_updates PRIMARY KEY (bot_id, update_id, fingerprint)
)
 WITHOUT ROWID

;
INSERT INTO "seen_updates" VALUES(7000000001,700000001,14324759,1.79820038336952543259e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000002,4006933819,1.79820038357406854624e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000003,129454094,1.79820038368706631654e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000004,3921228066,1.79820038411618208888e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000005,234953765,1.79820038430467844014e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000006,1028324,1.7982003843689973354e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000007,3993096648,1.79820038443126273153e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000008,123892989,1.79820038456203627587e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000009,3916174801,1.79820038461908626552e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000010,248789206,1.7982003847065191269e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000011,723706663,1.79820038480106949804e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000012,3308028427,1.79820038486645627021e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000013,743384894,1.79820038496010732652e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000014,3259057682,1.79820038504687356945e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000015,1161749232,1.79820038516394686703e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000016,2872083420,1.79820038525059485434e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000017,1112745705,1.79820038531568813329e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000018,2891794373,1.79820038538234806065e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000019,1273326274,1.79820038547390174867e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000020,176124983,1.79820038560626053805e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000021,3832616219,1.79820038564794564247e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000022,219328558,1.79820038570973753924e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000023,3810316546,1.79820038579325199132e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000024,77921285,1.79820038584416246408e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000025,325338486,1.7982003859049992561e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000026,4251591770,1.79820038595234513289e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000027,336167279,1.79820038605607581145e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000028,43788878,1798200386.10251);
INSERT INTO "seen_updates" VALUES(7000000001,700000029,3969010530,1.79820038615473818776e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000030,99741271,1.79820038618068337443e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000031,3959394171,1.79820038621417069429e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000032,206021244,1.79820038627425885196e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000033,1404446661,1.79820038635390853877e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000035,601674570,1.79820038638634037975e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000036,3453137510,1.79820038645449519158e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000037,711630689,1.7982003865365314484e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000038,528899897,1.79820038659454321857e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000040,2257522307,1.79820038666631603239e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000041,1877781430,1.79820038670933628078e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000042,2179123866,1.79820038677027869231e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000043,2263023002,1.7982003868453547955e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000044,1760337078,1.79820038689047479634e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000045,2173647235,1.79820038712504839898e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000046,131284171,1.79820038716916322709e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000047,3923598823,1.79820038723179888729e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000048,4004551166,1.79820038741298079488e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000049,1870747823,1.79820038753800702088e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000050,93684370,1.79820038759626793858e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000051,3952862142,1.79820038764565300936e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000052,3975554983,1.79820038779657697682e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000053,189663904,1.79820038788330388069e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000054,2648213597,1.79820038795875811578e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000055,72870053,1.79820038814495038984e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000056,3931736457,1798200388.18953);
INSERT INTO "seen_updates" VALUES(7000000001,700000057,3979627920,1.79820038826116061205e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000058,4194820163,1.79820038832895588874e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000059,252424088,1.79820038838231396676e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000060,3775254196,1.79820038844231176377e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000061,140929921,1.79820038848465681069e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000062,248104367,1.79820038860430955881e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000063,3771180163,1.79820038866478085519e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000064,3114572101,1.79820038871126723287e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000065,1470822505,1.79820038877343106272e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000066,3200867676,1.79820038880551981929e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000067,3093754738,1.79820038885927891729e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000068,1449693790,1.79820038889424395562e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000069,3205183339,1.79820038892974281316e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000070,3122679083,1.79820038898355197905e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000071,1412312071,1.79820038901936531065e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000072,3175975218,1.79820038905888128282e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000073,2064095157,1.79820038917425131796e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000074,3152160540,1.79820038920987653732e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000075,1441547824,1.79820038924304723736e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000076,3199021465,1.79820038928043365476e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000077,1352880309,1.79820038931703090668e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000078,3211746222,1.79820038935279703142e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000079,1365326466,1.79820038938870048524e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000080,3087179703,1.79820038941721129423e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000081,3173639671,1.79820038947198367115e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000082,1395098843,1.79820038950217509269e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000083,3125027310,1.79820038953457045556e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000084,3169554368,1.79820038958483171456e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000085,1390800620,1.79820038961642765995e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000086,3146140633,1.79820038965002775193e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000087,3082275069,1.79820038969778347014e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000088,1505339857,1.79820038972929430003e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000089,2967080164,1.79820038976108789448e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000090,1590980040,1.79820038980873966221e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000091,756700932,1.79820038986108899116e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000092,3061162698,1.79820038988786268232e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000093,1484506086,1.79820038992103219035e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000094,2971166419,1.79820038995797538755e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000095,2950522260,1.79820039000568318368e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000096,2870032043,1.7982003900361812114e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000097,1159681927,1.79820039007065892214e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000098,2865978524,1.79820039010446381571e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000099,1155349936,1.79820039013950705528e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000100,63800346,1.79820039017383956911e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000101,2828395205,1.79820039020577263837e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000102,1184596969,1.79820039024104237558e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000103,2952275676,1.79820039027425813676e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000104,2841086194,1.79820039033130264286e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000105,1197074910,1.7982003903592371941e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000106,2887294583,1.79820039038694906236e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000107,1108803419,1.79820039041558623312e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000108,2876594798,1.79820039044888186456e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000109,2234912544,1.79820039051588392254e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000110,2916807744,1.79820039054043841362e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000111,1138005356,1.79820039056997251509e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000112,2864132185,1.79820039060294961934e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000113,2194609567,1.7982003906503939628e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000114,2946255385,1.79820039068142461776e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000115,1100098357,1.79820039070978021623e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000116,2834402816,1.79820039074057698253e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000117,1898159301,1.79820039077690625186e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000118,2925404206,1.79820039079957461353e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000119,1079001346,1.79820039082407879833e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000120,2838750263,1.79820039084885859494e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000121,3884874893,1.79820039088596510886e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000122,1868548962,1.79820039091012382512e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000123,2768398099,1.79820039096956467623e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000124,1259079231,1.79820039099796581271e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000125,2725225226,1.79820039103429102898e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000126,1281475110,1.79820039107376027109e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000127,2764049700,1.79820039111790227885e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000128,1255042056,1.79820039114970350261e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000129,2746075453,1.79820039118056273453e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000130,1302571025,1.79820039121455216412e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000131,759941876,1.79820039125186443328e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000132,330125774,1.79820039127344655986e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000133,4255330530,1.79820039129932188982e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000134,348165591,1.79820039132427740092e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000135,309279737,1.79820039136348676679e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000136,4234238677,1.79820039138867950436e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000137,1839240273,1.79820039141599607472e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000138,271156640,1.79820039143436503402e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000139,4264027276,1.7982003914530980587e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000140,2488696064,1.79820039148239207266e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000141,300674967,1.79820039150629806517e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000142,4293234363,1.79820039153787493706e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000143,377891726,1.79820039157415270808e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000144,346355986,1.79820039163803863527e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000145,4205484094,1.79820039167070269583e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000146,331955467,1.79820039170123314857e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000147,359043877,1.79820039175638103482e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000148,4217958921,1.79820039178505611419e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000149,302733116,1.79820039181847119336e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000150,4228199952,1.79820039185752534867e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000151,465378071,1.79820039190105056756e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000152,387984764,1798200391.9297);
INSERT INTO "seen_updates" VALUES(7000000001,700000153,4180560976,1.79820039195786190036e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000154,273541477,1.79820039198861360545e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000155,4265838665,1.79820039203724956508e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000156,435922254,1.79820039208545541758e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000157,3665359501,1.79820039211759257315e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000158,880186273,1.79820039215722489358e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000159,3709154964,1.79820039221696305279e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000160,857429944,1.79820039227300500868e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000161,3567483583,1.79820039232228660579e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000162,4048920910,1.79820039236827087397e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000163,526106722,1.79820039240415143963e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000164,4130891095,1.79820039244248843198e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000165,406193275,1.79820039248333549499e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000166,4287506812,1.79820039252233338355e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000167,3897462799,1.79820039255603432654e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000168,383928139,1798200392.58401);
INSERT INTO "seen_updates" VALUES(7000000001,700000169,4176225895,1.79820039260801935198e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000170,294617938,1.79820039263339042658e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000171,4286702206,1.79820039268513512612e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000172,498991222,1.79820039271847844121e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000173,4088422746,1.79820039274202656746e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000174,450085999,1.79820039277293038364e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000175,4108166467,1.7982003928129723072e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000176,477915713,1.79820039286006093026e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000177,4067560301,1.79820039289056277272e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000178,454143576,1.79820039292356944086e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000179,4112502644,1.79820039297134590151e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000180,2390387063,1.79820039301819348332e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000181,1618217051,1.79820039304611730573e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000182,2300030318,1.79820039307761168475e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000183,1729743938,1.7982003931223530769e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000184,2411201344,1.79820039314782738684e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000185,1639342700,1.79820039317353749276e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000186,2295711577,1.79820039320224046713e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000187,1725671029,1.79820039324836802481e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000188,2382282009,1.79820039327319288252e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000189,1676729397,1.79820039329969644549e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000190,2324920576,1.79820039332392787932e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000191,2352797486,1.79820039335043358797e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000192,1647490562,1.79820039337687134738e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000193,2337346359,1.79820039340116167073e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000194,2306064811,1.79820039342919683455e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000195,1736286343,1.79820039345504283905e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000196,2384332210,1.79820039348437452314e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000197,2293345180,1.79820039350802636144e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000198,1723845296,1.79820039353686690324e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000199,2413588357,1.7982003935603652e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000200,2331448773,1.79820039358440661426e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000201,1694069993,1.79820039360846734045e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000202,2375733724,1.79820039363466930388e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000203,2335539186,1.79820039366117811205e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000204,1698373342,1.79820039369158315651e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000205,2354625515,1.79820039371598982807e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000206,2154379471,1.79820039374744987488e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000207,1852266979,1798200393.77753);
INSERT INTO "seen_updates" VALUES(7000000001,700000208,2265251030,1.79820039380772757524e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000209,2175488760,1.79820039383437776567e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000210,1873097684,1.79820039386572408674e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000211,2261161697,1.79820039388955426216e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000212,918949394,1.79820039391682696345e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000213,3637014334,1.79820039394096899037e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000214,833341963,1.7982003939645905495e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000215,923034661,1.79820039398981738098e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000216,3641312521,1.79820039401668310165e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000217,812228668,1.79820039404158711431e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000218,893573756,1.79820039406644940375e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000219,3679238992,1.79820039409295082087e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000220,841948773,1.79820039411589956287e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000221,880848971,1.79820039414257240289e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000222,3666792807,1.79820039416668081286e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000223,871199826,1.79820039418756365779e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000224,835692238,1.79820039421083402637e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000225,3754018786,1.79820039423397111887e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000226,916611799,1.79820039425993132595e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000227,806210809,1.7982003942816638946e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000228,3724783061,1.79820039430611419671e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000229,929040608,1.79820039433239841457e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000230,843805344,1.79820039435711288454e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000231,3695514508,1.79820039438235449794e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000232,891729593,1.7982003944085566998e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000233,864622743,1.79820039443818497663e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000234,3716643259,1.79820039446778345108e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000235,887413902,1.79820039449461412431e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000236,953507754,1.79820039451936173439e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000237,3604692614,1.79820039454699802392e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000238,1069063091,1.79820039457321333882e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000239,957822365,1.79820039460305142403e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000240,3608761521,1.79820039462998223309e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000241,1048244612,1.79820039465785932539e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000242,611557884,1.79820039468563938143e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000243,3397238992,1.79820039471273159978e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000244,589194725,1.79820039474158620837e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000245,632409035,1.79820039477406239504e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000246,3418335975,1.79820039480053043366e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000247,584847314,1.79820039482460379597e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000248,2802114292,1798200394.86171);
INSERT INTO "seen_updates" VALUES(7000000001,700000249,1225441240,1.798200394891172409e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000250,2691242733,1.79820039492164611815e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000251,1315404737,1798200394.96695);
INSERT INTO "seen_updates" VALUES(7000000001,700000252,2798040259,1.79820039500104188918e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000253,1221121519,1.79820039502967739101e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000254,2712367322,1.7982003950644962788e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000255,1336218102,1.79820039510951662064e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000256,2743706182,1.79820039514387249946e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000257,1300743018,1798200395.17592);
INSERT INTO "seen_updates" VALUES(7000000001,700000258,2766431839,1798200395.20803);
INSERT INTO "seen_updates" VALUES(7000000001,700000259,1256851315,1.79820039525072479244e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000260,2722875505,1.79820039528901410097e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000261,1279633757,1.79820039531667423245e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000262,2770734184,1.79820039534795808795e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000263,1260940612,1.79820039538866972925e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000264,2685236776,1.79820039542845940593e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000265,1308825348,1.79820039545999145512e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000266,2808132145,1.7982003954910359383e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000267,1231999773,1.7982003955410211086e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000268,2679919258,1.79820039558743071557e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000269,2714704927,1.79820039563099980358e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000270,1338080563,1.79820039565763783451e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000271,2795689990,1.79820039568907952308e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000272,1219279146,1.79820039575031518936e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000273,710996036,1.79820039577830433847e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000274,3295580520,1.79820039580074954028e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000275,755840093,1.79820039583311128616e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000276,732076659,1.79820039587097072605e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000277,3316448095,1.79820039588939023012e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000278,751787626,1.79820039592134857178e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000279,2630862489,1.79820039596044230463e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000280,1925294005,1.7982003959880046844e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000281,2611085952,1.79820039601563024522e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000282,2634919086,1.79820039605991840361e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000283,1929629058,1.79820039608859705924e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000284,2590009527,1.79820039612662124633e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000285,2672497399,1.79820039621033501628e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000286,1900377051,1.798200396250197649e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000287,2552682222,1.79820039632235336305e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000288,2659809472,1.79820039641057801251e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000289,1887902188,1.79820039649519562716e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000290,2581904601,1.79820039659098982812e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000291,2011880949,1798200396.6914);
INSERT INTO "seen_updates" VALUES(7000000001,700000292,2421354738,1.79820039681054568295e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000293,405185663,1.79820039688794898989e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000294,4129867091,1.79820039700256776812e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000295,525033574,1.79820039712385749811e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000296,4047831370,1.79820039723419356349e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000297,385690701,1.79820039734452152249e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000298,856422332,1.79820039745245313644e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000299,3708130960,1.79820039751846837998e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000300,879113125,1.79820039765152835846e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000301,3664269961,1.79820039776502680782e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000302,1037074318,1.79820039785037517551e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000303,705742589,1.79820039794371485707e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000304,2613472837,1.79820039802430868148e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000305,1976045417,1.79820039809682178494e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000306,2628495964,1.79820039818241214756e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000307,1923468144,1798200398.27705);
INSERT INTO "seen_updates" VALUES(7000000001,700000308,2583954546,1.79820039830517315864e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000309,1946838366,1.79820039834515452386e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000310,2640953451,1.79820039841102576258e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000311,2554509867,1.79820039851628899569e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000312,1984748295,1.79820039857100987435e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000313,2575355932,1.79820039865435242652e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000314,2005840176,1.79820039873039126394e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000315,2666337285,1.7982003988020355701e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000316,2463930145,1.79820039890614247323e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000317,2094200333,1.79820039898638653753e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000318,2511426360,1.79820039907031226154e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000320,883625210,1.79820039918754124644e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000321,3668274646,1.79820039927025580404e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000322,3533717602,1.7982003994023630619e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000323,3267444550,1.79820039941466212267e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000324,1974231980,1.79820039942791390415e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000325,1953368475,1.798200399437130928e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000326,1982379970,1.79820039945867037774e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000327,1136083535,1.79820039947055077553e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000328,1218438056,1.79820039948369383812e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000329,1936171335,1.79820039951919078821e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000330,2670689842,1.79820039954439473157e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000331,444175828,1.79820039957461810112e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000332,2076127764,1.79820039958675646782e+09);
INSERT INTO "seen_updates" VALUES(7000000001,700000333,868665571,1.79820039960061502462e+09);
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
INSERT INTO "turns" VALUES(1,0,0,'cxlXwNekHZyiGgjobfQrEmqs,,:F/D:R/uJ:a/zPI:n/UBCT:d/hpSMt:A/YLOVKv:W,0000,0,0,','AD>F D AC>F AS>F QH>7 8S>3 D D D D 6C>5 7C>1 5D>5 TC>2 JD>6 D D 2S>F D D D D 7S>2 D 3S>F 9D>6 D D D D D AH>F 4C>5 D 2H>F D JC>7 3H>F 2C>F D D D 4S>F D 5S>F 4H>F 6S>F KS>3 7S>F 8S>F 8C>6 8D>4 5H>F 9S>F KD>1 D 5C>7 QS>1 6H>4 4D>4 9H>7 2D>F 3C>F TD>3 KH>6 3D>F 4D>F 4C>F 5C>F 5D>F 6C>F 6H>F 7C>F 8C>F 6D>F 7D>F 8D>F 9C>F 9D>F TC>F TD>F JD>F JH>1 7H>F 8H>F 9H>F TS>F QD>F JS>F TH>F JC>F JH>F QH>F QC>F KH>F KC>F QS>F KD>F KS>F',0,0);
INSERT INTO "turns" VALUES(2,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(2,2,0,'cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','',0,0);
INSERT INTO "turns" VALUES(2,3,3,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','AS>F',0,0);
INSERT INTO "turns" VALUES(2,4,3,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(2,5,3,'cpyiNmLDgPBxCFSwlEMuIfv,n,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJ:O,1000,0,0,','AH>F',0,0);
INSERT INTO "turns" VALUES(3,0,0,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,-52,','QH>2 JC>2',0,0);
INSERT INTO "turns" VALUES(3,2,0,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:WTQ/oO:J/kRh:y/Yp:x/UsSNw:t/VZvIEC:m,0000,0,-52,','D D',0,0);
INSERT INTO "turns" VALUES(3,4,0,'MeiKHfjdzlrFXBaqLP,uncDbG,:A/g:WTQ/oO:J/kRh:y/Yp:x/UsSNw:t/VZvIEC:m,0000,0,-52,','D',0,0);
INSERT INTO "turns" VALUES(4,0,0,'mjvMOdSbBVCtLaIzkPRuhwXK,,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,0,0,','D D D D D D D D D D D D D D D D D D D D D D D D D D',0,0);
INSERT INTO "turns" VALUES(4,26,0,'jvMOdSbBVCtLaIzkPRuhwXK,m,:U/g:Y/ep:Z/syl:x/Nnor:c/QJFqG:A/WifTDE:H,0000,1,0,','D',0,0);
INSERT INTO "turns" VALUES(5,0,0,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','D D D',0,1);
INSERT INTO "turns" VALUES(6,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D AS>F AH>F',2,0);
INSERT INTO "turns" VALUES(6,3,0,'yiNmLDgPBxCFSwlEMuIfv,ncp,:T/z:K/tG:s/QYX:o/HZUW:k/hrde:V/RAqjJ:O,1100,0,30,','4D>3',0,0);
INSERT INTO "turns" VALUES(7,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(8,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(8,2,0,'cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','3C>3',0,0);
INSERT INTO "turns" VALUES(9,0,0,'uncDbGMeiKHfjdzlrFXBaqLP,,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(9,1,0,'DbGMeiKHfjdzlrFXBaqLP,unc,:A/g:W/oO:J/kRh:y/YpxQ:T/UsSNw:t/VZvIEC:m,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(11,0,0,'UtoLkGuqpMxnsiRNehajAXcy,,:K/C:J/BI:F/PvE:f/mOQZ:V/YDWzg:b/STwHrd:l,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(12,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D D D D D D D D D D D D D D D D D D D D D D D D D D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(13,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(14,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F',0,0);
INSERT INTO "turns" VALUES(16,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(17,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(18,0,0,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','D D D D D JH>2 D D D D D D D D TC>2 D D 9D>2 QC>1 D D 4S>7 AS>F 2S>F D D D D D AD>F D D 3S>F 4S>F 4C>7 8D>3 7C>3 D D D D D D D 2D>F 5S>F D 3C>4 2H>4 8C>2 D D D D D 6S>F D D 7S>F 3D>F 8S>F 9S>F QH>6 JD>1 D D 5C>5 4H>5 6D>3 KS>4 JS>4 D D TD>5 AC>F 3H>7 TS>1 D D D D KD>6 QS>6 JC>2 9C>5',0,0);
INSERT INTO "turns" VALUES(21,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F',0,0);
INSERT INTO "turns" VALUES(22,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D D D D D D D D D D D D D D D D D D D D D D D D D',0,0);
INSERT INTO "turns" VALUES(23,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(24,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(25,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(28,0,0,'NDgEPfhkHZtCMeJamulyYdsi,,:X/V:S/BI:o/nqA:F/LQxR:T/KjcOW:G/bvwzpr:U,0000,0,0,','D D D D D JH>2 D D D D D D D D TC>2 D D 9D>2 QC>1 D D 4S>7 AS>F 2S>F D D D D D AD>F D D 3S>F 4S>F 4C>7 8D>3 7C>3 D D D D D D D 2D>F 5S>F D 3C>4 2H>4 8C>2 D D D D D 6S>F D D 7S>F 3D>F 8S>F 9S>F QH>6 JD>1 D D 5C>5 4H>5 6D>3 KS>4 JS>4 D D TD>5 AC>F 3H>7 TS>1 D D D D KD>6 QS>6 JC>2 9C>5',0,0);
INSERT INTO "turns" VALUES(30,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(31,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(32,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(33,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(34,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(36,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(38,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(41,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(42,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(43,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(45,0,0,'DIgdPSoWwRBbqVLXycFtmlus,,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(46,0,0,'tozHGRZLkeAnJCbwKqcMEQum,,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(47,0,0,'raEQJGuexNRyIMtiVvjHCflm,,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(48,0,0,'aWHQKOnxVdqYfeovXNCcshwM,,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(49,0,0,'idrIxgNMEUlvYmqDJCRQbLzp,,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(50,0,0,'oHFBlyfQGiDPYOpJnSRmcqTM,,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(51,0,0,'QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(52,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(53,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(54,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(55,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(56,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(57,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(58,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(59,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(60,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(61,0,0,'DPQBqTEJWVncfMLxvwUOGdAK,,:z/H:R/oI:y/Sak:N/hsgt:F/Clpij:u/beXmYZ:r,0000,0,0,','D',0,1);
INSERT INTO "turns" VALUES(62,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(63,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(64,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(64,2,0,'cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(65,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(65,2,0,'cpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:sn/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','3C>3',0,0);
INSERT INTO "turns" VALUES(66,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(67,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F',0,0);
INSERT INTO "turns" VALUES(68,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(69,0,0,'DIgdPSoWwRBbqVLXycFtmlus,,:U/K:p/iz:J/QjN:G/MHaT:e/fYnCx:E/vZkhOr:A,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(70,0,0,'tozHGRZLkeAnJCbwKqcMEQum,,:s/X:Y/vg:O/UiN:F/IpfS:a/rdWVT:D/BxPylj:h,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(71,0,0,'raEQJGuexNRyIMtiVvjHCflm,,:D/O:k/sA:b/poZ:P/TBSW:c/hUgqY:w/FXnzKd:L,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(72,0,0,'aWHQKOnxVdqYfeovXNCcshwM,,:A/p:u/ib:L/DTZ:F/Pgrl:z/URmkj:y/IGtSJB:E,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(73,0,0,'idrIxgNMEUlvYmqDJCRQbLzp,,:c/K:a/Xu:t/SnP:Z/fsFO:A/hTBHe:o/GwVjyW:k,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(74,0,0,'oHFBlyfQGiDPYOpJnSRmcqTM,,:e/r:j/sd:h/Ztb:E/aKCW:x/UNVAX:z/LguIvk:w,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(75,0,0,'QvUYoNfWKqSpLJFyTHudlhjs,,:k/O:A/ix:R/wrE:D/tebg:Z/CVmnI:a/PGzXBM:c,0000,0,0,','D',0,0);
INSERT INTO "turns" VALUES(76,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(77,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(79,0,0,'ncpyiNmLDgPBxCFSwlEMuIfv,,:T/z:K/tG:s/QYX:o/HZUW:k/hrdeV:b/RAqjJO:a,0000,0,0,','D 4H>3',0,0);
INSERT INTO "turns" VALUES(80,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
INSERT INTO "turns" VALUES(81,0,0,'hxuwoEeTiGmqrLbVBRtZdCla,,:Q/n:p/gU:j/cKO:M/IAzY:y/DfFvJ:S/PXHskN:W,0000,0,0,','D D D 3S>2 QH>7 JC>7 KS>1',0,0);
CREATE INDEX ix_chats_former_id ON chats (former_id) WHERE former_id IS NOT NULL;
CREATE INDEX ix_seen_updates_seen_at ON seen_updates (seen_at);
CREATE INDEX ix_challenges_chat_id ON challenges (chat_id);
CREATE INDEX ix_challenges_deal ON challenges (deal);
CREATE INDEX ix_games_chat_id ON games (chat_id);
CREATE INDEX ix_questions_chat_id ON questions (chat_id);
CREATE INDEX ix_replies_chat_id ON replies (chat_id, topic_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_seats_due_at ON seats (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_seats_mover_id ON seats (mover_id) WHERE mover_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('replies',261);
INSERT INTO "sqlite_sequence" VALUES('games',81);
INSERT INTO "sqlite_sequence" VALUES('questions',7);
COMMIT;
