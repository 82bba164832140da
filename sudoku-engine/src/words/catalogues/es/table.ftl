### Model-translated from the English.

refusal-malformed = no se entiende la orden ({ $cause })
refusal-deal_failed = no se pudo crear el sudoku ({ $cause })
refusal-too_long = la orden ocupa más de { $bytes } bytes
name-or-id =
    { $what ->
        [id] el identificador
       *[name] el nombre
    }
refusal-bad_name-long = { name-or-id } tiene más de { $characters } caracteres
refusal-bad_name-blank = { name-or-id } está en blanco
refusal-bad_name-control = { name-or-id } tiene un carácter de control en la posición { $position }
refusal-stale_race = eso era para otra carrera
refusal-stale_offer = esa oferta de empate ya no está en pie
refusal-not_at_table = no estás en esta mesa
refusal-away = estás ausente: vuelve a conectarte primero
refusal-wrong_phase =
    eso solo se puede hacer { $needed ->
        [lobby] en la sala de espera
        [racing] durante una carrera
       *[finished] después de una carrera
    }
refusal-not_host = solo el anfitrión puede hacer eso
refusal-not_seated = solo estás mirando
refusal-no_free_seat = todos los asientos están ocupados
refusal-too_many_watchers = la mesa tiene { $watchers } espectadores, que es el máximo
refusal-no_such_friend = nadie con ese identificador tiene asiento
refusal-no_such_friend-none = ningún amigo tiene asiento
refusal-no_such_friend-host = no se le puede quitar el asiento al anfitrión
refusal-too_few_players = una carrera necesita al menos dos jugadores
refusal-not_ready = { $name } aún no ha confirmado
refusal-not_ready-away = { $name } está ausente
refusal-out = estás fuera de esta carrera
refusal-bad_move-cell = { $cell } queda fuera de la cuadrícula de { $size }×{ $size }
refusal-bad_move-digit = una cuadrícula de { $size }×{ $size } tiene dígitos del 1 al { $size }, no { $number }
refusal-bad_move-hole = { $cell } no está en ninguna cuadrícula
refusal-bad_move-marks = esta mesa solo admite bolígrafo, lápiz y borrar, en una celda cada vez
refusal-wrong_phase-given = la mesa ya tiene su próximo sudoku, así que no se puede cambiar el nivel
refusal-no_offer = no hay ninguna oferta de empate
