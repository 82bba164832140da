### Model-translated from the English.

book-puzzles = 問題
book-answers = 解答
book-contents = 目次
book-how_to_play = 遊び方
book-answers_on_page = 解答は{ $page }ページ
book-answers_on_pages = 解答は{ $first }～{ $last }ページ
book-puzzle = 第{ $number }問
book-puzzle_range = 第{ $first }～{ $last }問
book-rules = { $rules }
book-instructions =
    { $board ->
        [grids] { $size }×{ $size }の盤面それぞれで、どの行、どの列、どのブロックにも
       *[grid] どの行、どの列、太線で囲まれたどの区画にも
    }、{ $symbols ->
        [colours] すべての色
        [symbols] すべての記号
        [listed] { $list }のすべて
        [numbers] 1から{ $size }までの数
       *[few_digits] 1から{ $size }までの数字
    }が1回ずつ入るようにマスを埋めます。
