"""The schema, as the steps that lead to it. A database's version is the number of steps that it has had.

A release that changes the schema, or writes entries that earlier ones cannot read, appends a step.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # An index of the tables. The log alone says what a table is.
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY, watch TEXT NOT NULL UNIQUE, code TEXT, game TEXT NOT NULL,
            names TEXT NOT NULL, status TEXT NOT NULL, updated DOUBLE PRECISION NOT NULL, driver BIGINT
        )""",
        "CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL",
        "CREATE INDEX tables_by_age ON tables (updated)",
        """CREATE TABLE entries (
            table_id TEXT NOT NULL, version INTEGER NOT NULL, entry TEXT NOT NULL,
            PRIMARY KEY (table_id, version)
        ) {clustered}""",
        # The server's secret, and reviews.
        "CREATE TABLE notes (name TEXT PRIMARY KEY, note TEXT NOT NULL, updated DOUBLE PRECISION NOT NULL)",
    ),
    (
        # Like the index, it follows from the log, and is written with the entry that changes it.
        """CREATE TABLE outcomes (
            table_id TEXT PRIMARY KEY, outcome TEXT NOT NULL
        )""",
    ),
)
#: The version that brought outcomes. An older database gets them from its logs.
OUTCOMES = 2

#: What a backup copies.
COLUMNS = {
    "tables": ("id", "watch", "code", "game", "names", "status", "updated"),
    "entries": ("table_id", "version", "entry"),
    "notes": ("name", "note", "updated"),
    "outcomes": ("table_id", "outcome"),
}
