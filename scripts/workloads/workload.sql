-- Exercises the parser, the planner, the b-tree and the pager. The output is the same for every correct build.
PRAGMA journal_mode = WAL;
CREATE TABLE item(id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind INTEGER, price REAL CHECK (price >= 0));
CREATE TABLE log(entry TEXT);
CREATE TRIGGER noted AFTER DELETE ON item WHEN old.id % 9000 = 0 BEGIN INSERT INTO log VALUES (old.name); END;

WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 200000)
INSERT INTO item SELECT n, printf('item-%05x', n * 7919 % 200003), n % 13, n * 37 % 1000 / 8.0 FROM counter;
CREATE INDEX by_name ON item(name);
CREATE INDEX by_kind ON item(kind, price DESC);
ANALYZE;

SELECT kind, count(*), sum(price), min(name) FROM item GROUP BY kind HAVING kind % 4 = 0;
SELECT count(*), total(b.price) FROM item a JOIN item b ON b.id = a.id * 2 WHERE a.name GLOB '*[a-c]1';
SELECT id, rank() OVER (ORDER BY price), avg(price) OVER (ROWS 2 PRECEDING) FROM item WHERE id < 6;
SELECT json_group_array(json_object('id', id, 'price', price)) FROM item WHERE name LIKE 'item-0000_';
SELECT date('2000-02-28', '+2 days'), 9223372036854775807 + 1, -7 / 2, round(2.675, 2), hex('π'), 1e-7;

BEGIN;
UPDATE item SET price = price * 2 WHERE kind = 3;
ROLLBACK;
DELETE FROM item WHERE id % 3 = 0;
INSERT INTO item VALUES (1, 'again', 0, 1) ON CONFLICT(id) DO UPDATE SET name = upper(name) RETURNING name;
SELECT group_concat(entry) FROM log;
VACUUM;
PRAGMA integrity_check;
.sha3sum
