### Model-translated from the English.

meta-title = メタ数独
meta-description = 太線の境界を描き足して、盤面を5マスずつの5つの領域に分けます。回転や裏返しで同じ形になる領域があってはならず、領域の内側に境界があってもいけません。そのうえで、どの行、どの列、どの領域にも1から5までの数字が1回ずつ入る埋め方が、ちょうど1通りになるようにします。
meta-wrong_size = { $cell }のある領域は5マスではなく{ $size }マスです。
meta-border_inside = { $cell }と{ $other }の間の境界が領域の内側にあります。
meta-same_shape = { $cell }のある領域と{ $other }のある領域は同じ形です。
meta-no_solution = この分け方では解がありません。
meta-multiple = この分け方では解が2つ以上あります。
meta-erase = { $cell }と{ $other }の間の境界は間違いなので、消してください。
meta-draw =
    { $cell }と{ $other }の間に境界を引きます。これがないと、{ $reason ->
        [shapes] 形の異なる5つの領域に分けられません
        [givens] どこかの領域に同じ数字が2つ入ります
        [solvable] 解がなくなります
       *[unique] 解がなくなるか、2つ以上になります
    }。
