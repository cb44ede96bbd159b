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
        # An index of the clubs. A request is stored only if the version is still the one that it read.
        """CREATE TABLE clubs (
            key TEXT PRIMARY KEY, link TEXT NOT NULL UNIQUE, watch TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
            members INTEGER NOT NULL, version INTEGER NOT NULL, updated DOUBLE PRECISION NOT NULL
        )""",
        """CREATE TABLE club_rows (
            club TEXT NOT NULL, name TEXT NOT NULL, number INTEGER NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (club, name, number)
        )""",
        # A report is written with the entry that ends its game, and outlasts its table until it is counted.
        """CREATE TABLE club_tables (
            table_id TEXT PRIMARY KEY, club TEXT NOT NULL, opened DOUBLE PRECISION NOT NULL, report TEXT,
            counted INTEGER NOT NULL
        )""",
        "CREATE INDEX club_tables_by_club ON club_tables (club, counted)",
    ),
)
#: The version that brought outcomes and clubs. An older database gets its outcomes from its logs.
OUTCOMES = 2

#: What a backup copies.
COLUMNS = {
    "tables": ("id", "watch", "code", "game", "names", "status", "updated"),
    "entries": ("table_id", "version", "entry"),
    "notes": ("name", "note", "updated"),
    "outcomes": ("table_id", "outcome"),
    "clubs": ("key", "link", "watch", "name", "members", "version", "updated"),
    "club_rows": ("club", "name", "number", "value"),
    "club_tables": ("table_id", "club", "opened", "report", "counted"),
}
FIRST_TABLES = ("tables", "entries", "notes")


def insert(name: str) -> str:
    columns = COLUMNS[name]
    return f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
