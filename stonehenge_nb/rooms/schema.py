"""The file rooms.sqlite3. Visitors appear in it only as hashes of their tokens."""

KEPT_DAYS = 14  # after a room's last move or change of seats
KEPT_SECONDS = KEPT_DAYS * 24 * 60 * 60

# A released script never changes, so `wrong_codes`, `thinker` and `thinking_until` remain, unused.
SCHEMA = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        revision INTEGER NOT NULL DEFAULT 0,  -- grows with every change: what kernels poll
        changed REAL NOT NULL,
        host TEXT NOT NULL,
        game TEXT NOT NULL,
        hints INTEGER NOT NULL DEFAULT 1,
        stage TEXT NOT NULL DEFAULT 'lobby' CHECK (stage IN ('lobby', 'playing', 'over')),
        deal INTEGER NOT NULL DEFAULT 1,
        move_number INTEGER NOT NULL,
        mover INTEGER,
        thinker TEXT,  -- the kernel that is working out a bot's move, and until when it may
        thinking_until REAL NOT NULL DEFAULT 0,
        record TEXT NOT NULL,  -- a saved game, with the seed and every secret
        checksum INTEGER NOT NULL,  -- the record's CRC-32: a spoilt one may still be a legal game
        last_record TEXT  -- the game before the rematch
    );
    CREATE INDEX rooms_by_age ON rooms (changed);
    CREATE TABLE seats (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        bot TEXT,
        owner TEXT,
        PRIMARY KEY (room, seat),
        UNIQUE (room, owner)
    );
    CREATE TABLE visitors (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        seen REAL NOT NULL,
        known_seat INTEGER,
        PRIMARY KEY (room, visitor)
    );
    CREATE TABLE wrong_codes (kernel TEXT NOT NULL, tried REAL NOT NULL);
    """,
    """
    ALTER TABLE rooms ADD COLUMN was_abandoned INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE visitors ADD COLUMN is_removed INTEGER NOT NULL DEFAULT 0;
    """,
]
