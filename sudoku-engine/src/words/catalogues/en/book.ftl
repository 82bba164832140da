### What a book says for itself.

book-puzzles = Puzzles
book-answers = Answers
book-contents = Contents
book-how_to_play = How to play
book-answers_on_page = Answers on page { $page }
book-answers_on_pages = Answers on pages { $first }–{ $last }
book-puzzle = Puzzle { $number }
book-puzzle_range = Puzzles { $first }–{ $last }
book-rules = { $rules }
book-instructions =
    { $board ->
        [grids] Fill each { $size }×{ $size } grid so that each of its rows, columns and boxes
       *[grid] Fill the grid so that each row, each column and each area with a heavy outline
    } holds { $symbols ->
        [colours] every colour
        [symbols] every symbol
        [listed] each of { $list }
        [numbers] every number from 1 to { $size }
       *[few_digits] every digit from 1 to { $size }
    } exactly once.
