### Why a table refuses a command.

# $cause is for the programmer, and stays in English.
refusal-malformed = { $cause }
refusal-deal_failed = { $cause }
refusal-too_long = the command is longer than { $bytes } bytes
name-or-id =
    { $what ->
        [id] the id
       *[name] the name
    }
refusal-bad_name-long = { name-or-id } is longer than { $characters } characters
refusal-bad_name-blank = { name-or-id } is blank
refusal-bad_name-control = { name-or-id } has a control character at position { $position }
refusal-stale_race = that was meant for another race
refusal-stale_offer = that draw offer does not stand
refusal-not_at_table = you are not at this table
refusal-away = you are away: reconnect first
refusal-wrong_phase =
    that can only be done { $needed ->
        [lobby] in the lobby
        [racing] while a race is on
       *[finished] after a race
    }
refusal-not_host = only the host can do that
refusal-not_seated = you are only watching
refusal-no_free_seat = every seat is taken
refusal-too_many_watchers = the table has { $watchers } watchers, which is the most it takes
refusal-no_such_friend = nobody with that id is seated
refusal-no_such_friend-none = no friend is seated
refusal-no_such_friend-host = the host cannot be unseated
refusal-too_few_players = a race needs at least two players
refusal-not_ready = { $name } is not ready
refusal-not_ready-away = { $name } is away
refusal-out = you are out of this race
refusal-bad_move-cell = { $cell } is off the { $size }×{ $size } grid
refusal-bad_move-digit = a { $size }×{ $size } grid has digits from 1 to { $size }, not { $number }
refusal-bad_move-hole = { $cell } is in none of the grids
refusal-bad_move-marks = this table takes only pen, pencil and erase, on one cell at a time
refusal-wrong_phase-given = the table has been given its next puzzle, so the level cannot change
refusal-no_offer = no draw is on offer
