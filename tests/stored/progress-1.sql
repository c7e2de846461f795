BEGIN TRANSACTION;
CREATE TABLE dailies (day TEXT PRIMARY KEY, key TEXT NOT NULL);
INSERT INTO "dailies" VALUES('2027-01-04','c911ffb9bad92857a97c48803552fc9e7713b7abe00fec2866f1cf346b3286c0');
CREATE TABLE games (id TEXT PRIMARY KEY, key TEXT NOT NULL, history TEXT NOT NULL, cursor INTEGER NOT NULL, helped INTEGER NOT NULL, place TEXT NOT NULL, saved REAL NOT NULL);
INSERT INTO "games" VALUES('518c3e6d0050313d','e72a984ee7d655c4bb443d97957e344879ca0d1f1fa29adaba629233be753218','2 1 ! 2 3',4,1,'["Traps", null, 1, null]',1.798178191916769743e+09);
CREATE TABLE levels (key TEXT PRIMARY KEY, text TEXT NOT NULL);
INSERT INTO "levels" VALUES('e72a984ee7d655c4bb443d97957e344879ca0d1f1fa29adaba629233be753218','format = 1

[[puzzle]]
kind = "traps"
title = "There and back"
note = "Entering a trap again resets it."
par = 4
rooms = 4
start = 1
end = 4
roads = [[1, 2, 1], [3, 2, 1], [2, 4, 1]]
traps = [2, 3]
places = [[0, 0], [0, 1], [1, 1], [0, 2]]
');
CREATE TABLE results (key TEXT PRIMARY KEY, best INTEGER NOT NULL, unaided INTEGER, par INTEGER);
INSERT INTO "results" VALUES('ff445cc7cd06792820c93d63b8b609f92aac7297076364a18aaf5d4c95403261',3,3,3);
INSERT INTO "results" VALUES('c911ffb9bad92857a97c48803552fc9e7713b7abe00fec2866f1cf346b3286c0',6,6,6);
CREATE INDEX games_by_key ON games (key);
COMMIT;
PRAGMA user_version = 1;
