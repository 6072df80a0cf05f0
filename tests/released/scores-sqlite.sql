-- A database as release 1.0 wrote it. Every later release must open it, so never edit this file.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bests (
	name TEXT NOT NULL,
	game TEXT NOT NULL,
	rules INTEGER NOT NULL,
	period TEXT NOT NULL,
	entry_id BIGINT NOT NULL,
	score INTEGER NOT NULL,
	starts_at BIGINT NOT NULL,
	ends_at BIGINT NOT NULL,
	PRIMARY KEY (name, game, rules, period, entry_id)
);
INSERT INTO "bests" VALUES('Zoë','defend',1,'all',1,90,0,4611686018427387904);
INSERT INTO "bests" VALUES('Zoë','defend',1,'day',1,90,0,1799978400);
INSERT INTO "bests" VALUES('Zoë','defend',1,'day',2,40,1799978400,1800050400);
INSERT INTO "bests" VALUES('李','defend',1,'all',3,60,0,4611686018427387904);
INSERT INTO "bests" VALUES('李','defend',1,'day',3,60,0,1800050400);
CREATE TABLE entries (
	id INTEGER NOT NULL,
	nonce TEXT NOT NULL,
	game TEXT NOT NULL,
	rules INTEGER NOT NULL,
	name TEXT NOT NULL,
	score INTEGER NOT NULL,
	saved_at BIGINT NOT NULL,
	removed BOOLEAN NOT NULL,
	seed BIGINT NOT NULL,
	inputs BLOB NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "entries" VALUES(1,'b187c1d38ffe856e050f57ab68b2d78e','defend',1,'Zoë',90,1799892000,0,4294967295,X'789C8B8E363230D03134D0313288D58936B630D0B104F20D6263014A5E05BE');
INSERT INTO "entries" VALUES(2,'1c3707d8860d6d43cd345f7b4551fffb','defend',1,'Zoë',40,1799964000,0,4294967295,X'789C8B8E0500011500B9');
INSERT INTO "entries" VALUES(3,'2b7751f2778d329feacb610d21793106','defend',1,'李',60,1799964000,0,4294967295,X'789C8B8E0500011500B9');
INSERT INTO "entries" VALUES(4,'357a25f5a42ce0cca4aa9a2a496693be','defend',1,'',99,1799964000,1,4294967295,X'');
CREATE TABLE post_counts (
	minute BIGINT NOT NULL,
	address TEXT NOT NULL,
	posts INTEGER NOT NULL,
	PRIMARY KEY (minute, address)
);
CREATE UNIQUE INDEX entries_by_nonce ON entries (nonce);
CREATE INDEX entries_by_name ON entries (name, game, rules, saved_at);
CREATE INDEX bests_by_end ON bests (ends_at);
CREATE INDEX bests_in_order ON bests (game, rules, period, score DESC, entry_id);
COMMIT;
