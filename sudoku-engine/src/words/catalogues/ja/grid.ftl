### Model-translated from the English.

text = { $text }
cell = r{ $row }c{ $column }
cage = { $cell }のケージ
magic_square = 魔方陣
sight = 互いに見える位置
sum = { $terms }={ $total }

house-row = { $number }行目
    .several = { $numbers }行目
    .run = { $first }～{ $last }行目
house-column = { $number }列目
    .several = { $numbers }列目
    .run = { $first }～{ $last }列目
house-box = ブロック{ $number }
house-region = 領域{ $number }
house-diagonal =
    { $number ->
        [1] 右下がりの対角線
       *[other] 右上がりの対角線
    }
house-window = ウィンドウ{ $number }
house-colour_group = 色グループ{ $number }
house-extra = 追加エリア{ $number }
house-implied = 残りのマス

grid-houses = { $grid }の{ $houses }
grid-at = { $cell }から始まる盤面
grid =
    { $place ->
        [top_left] 左上の盤面
        [top] 上の盤面
        [top_right] 右上の盤面
        [left] 左の盤面
        [right] 右の盤面
        [bottom_left] 左下の盤面
        [bottom] 下の盤面
        [bottom_right] 右下の盤面
       *[centre] 中央の盤面
    }

list-and = ・
list-or = か
list-commas = 、
list-clauses = 、また
list-then = { " → " }
list-sentences = { "" }
list-plus = +
list-times = ×
