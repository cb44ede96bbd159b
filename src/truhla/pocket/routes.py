"""The routes of docs/api.md that the pocket edition answers, each with the function that does it.

A function is imported when it is first wanted. Its parameters are filled by name from the path, the query and
the body's keys, and these are there for the asking: `box`, `token`, `body`, `data` (a file's bytes) and
`room` (the table of `{table_id}`).
"""

ROUTES = {
    "POST tables": "truhla.pocket.tables:create",
    "GET tables/{table_id}": "truhla.pocket.tables:look",
    "PATCH tables/{table_id}": "truhla.pocket.tables:change_settings",
    "DELETE tables/{table_id}": "truhla.pocket.tables:delete",
    "POST tables/{table_id}/seats/{seat}": "truhla.pocket.tables:take_seat",
    "PUT tables/{table_id}/seats/{seat}": "truhla.pocket.tables:change_seat",
    "PATCH tables/{table_id}/seats/{seat}": "truhla.pocket.tables:rename_player",
    "DELETE tables/{table_id}/seats/{seat}": "truhla.pocket.tables:remove_player",
    "POST tables/{table_id}/seats/{seat}/claims": "truhla.pocket.tables:claim_seat",
    "POST tables/{table_id}/claims/{claim_id}": "truhla.pocket.tables:answer_claim",
    "POST tables/{table_id}/ready": "truhla.pocket.tables:be_ready",
    "POST tables/{table_id}/actions": "truhla.pocket.tables:act",
    "GET tables/{table_id}/parts": "truhla.pocket.tables:parts",
    "POST tables/{table_id}/takeback": "truhla.pocket.tables:ask_takeback",
    "POST tables/{table_id}/takeback/answer": "truhla.pocket.tables:answer_takeback",
    "POST tables/{table_id}/skip": "truhla.pocket.tables:skip",
    "POST tables/{table_id}/hint": "truhla.pocket.tables:hint",
    "POST tables/{table_id}/end": "truhla.pocket.tables:end_game",
    "POST tables/{table_id}/next": "truhla.pocket.tables:next_table",
    "GET tables/{table_id}/record": "truhla.pocket.tables:record",
    "POST archive": "truhla.pocket.archive:take_in",
    "GET games/{game_id}/rulebook": "truhla.desk.rules:rulebook_page",
    "GET games/{game_id}/lesson": "truhla.desk.lessons:lesson",
    "POST files": "truhla.pocket.desk:read_file",
    "POST frames": "truhla.desk.jobs:frames",
    "POST convert": "truhla.pocket.desk:convert",
    "POST verify": "truhla.desk.jobs:verify",
    "POST board": "truhla.desk.board:board",
    "POST board/parts": "truhla.desk.board:board_parts",
    "POST branches": "truhla.desk.study:branched",
    "POST position": "truhla.desk.positions:position",
    "POST analysis": "truhla.desk.analysis:analyse",
    "POST analysis/attempt": "truhla.desk.analysis:attempt",
}
