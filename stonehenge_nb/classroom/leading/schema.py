"""The tables of `classes.sqlite3`. A script that has been released never changes."""

SCHEMA = [
    """
    CREATE TABLE classes (
        code TEXT PRIMARY KEY, key_hash TEXT NOT NULL, setup TEXT NOT NULL,
        revision INTEGER NOT NULL, used REAL NOT NULL
    );
    CREATE TABLE tallies (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, identity TEXT NOT NULL,
        code TEXT NOT NULL, pair TEXT NOT NULL, is_removed INTEGER NOT NULL,
        PRIMARY KEY (class, identity)
    );
    CREATE TABLE votes (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, voter TEXT NOT NULL,
        question TEXT NOT NULL, choice INTEGER NOT NULL, PRIMARY KEY (class, voter, question)
    );
    """,
    """
    CREATE TABLE books (
        code TEXT PRIMARY KEY, key_hash TEXT NOT NULL, setup TEXT NOT NULL, used REAL NOT NULL,
        lead TEXT NOT NULL, book TEXT NOT NULL
    );
    CREATE TABLE reports (
        class TEXT NOT NULL REFERENCES books ON DELETE CASCADE, voter TEXT NOT NULL,
        report TEXT NOT NULL, PRIMARY KEY (class, voter)
    );
    INSERT INTO books SELECT code, key_hash, setup, used, '{}', json_object(
        'entries', json((SELECT json_group_array(json_array(kept.code, kept.pair)) FROM (
            SELECT * FROM tallies WHERE class = classes.code AND NOT is_removed ORDER BY rowid
        ) AS kept)),
        'removed', json((
            SELECT json_group_array(identity) FROM tallies WHERE class = classes.code AND is_removed
        ))
    ) FROM classes;
    INSERT INTO reports SELECT
        class, voter, json_object('voter', voter, 'answers', json_group_object(question, choice))
    FROM votes GROUP BY class, voter;
    DROP TABLE votes;
    DROP TABLE tallies;
    DROP TABLE classes;
    """,
    "SELECT 1;",  # the same tables, but a report has `is_unsaved`, which version 2 cannot read
]
