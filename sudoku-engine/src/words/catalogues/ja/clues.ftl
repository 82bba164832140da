### Model-translated from the English.

rule-distinct = 重複禁止
rule-distinct-description = 合計のない点線のケージや網かけのエリアには、同じ数字は入りません。
clue-distinct = { $cells }の数字はすべて異なる

rule-single_diagonal = 片対角線
rule-single_diagonal-description = 印のある対角線には、すべての数字が1回ずつ入ります。
clue-single_diagonal = { $first }から{ $last }までの対角線にすべての数字が1回ずつ入る

rule-anti_knight = アンチナイト
rule-anti_knight-description = チェスのナイトの動きで結ばれるマスには、同じ数字は入りません。
clue-anti_knight = ナイトの動きで結ばれるマスの数字は異なる

rule-anti_king = アンチキング
rule-anti_king-description = 角で接するマスには、同じ数字は入りません。
clue-anti_king = 角で接するマスの数字は異なる

rule-non_consecutive = 非連続
rule-non_consecutive-description = 辺で接するマスの数字の差は1になりません。
clue-non_consecutive = 辺で接するマスの差は1にならない

rule-candidates = 候補数字
rule-candidates-description = 小さな数字のあるマスには、そのうちの1つが入ります。
clue-candidates = { $cells }には{ $choices }だけが入る

rule-difference = 白丸
rule-difference-description = 白丸をはさむ数字の差は1です。丸に数があれば、その数が差になります。
clue-difference = { $first }と{ $last }の差は{ $value }である

rule-ratio = 黒丸
rule-ratio-description = 黒丸をはさむ数字は、一方が他方の2倍です。丸に数があれば、その倍数になります。
clue-ratio = { $first }と{ $last }は一方が他方の{ $value }倍である

rule-xv = XV
rule-xv-description = Xをはさむ数字の合計は10、Vは5、数ならその数になります。
clue-xv = { $first }と{ $last }の合計は{ $value }である

rule-greater = 不等号
rule-greater-description = マスの間の不等号は、小さいほうの数字を指します。
clue-greater = { $first }は{ $last }より大きい

rule-maximum = 極大
rule-maximum-description = 外向きの矢印がある網かけのマスは、矢印の先の隣のマスより大きくなります。
clue-maximum = 極大のマスは、それ以外の隣のマスより大きい

rule-minimum = 極小
rule-minimum-description = 内向きの矢印がある網かけのマスは、矢印の元の隣のマスより小さくなります。
clue-minimum = 極小のマスは、それ以外の隣のマスより小さい

rule-negative = 印はすべて表示
rule-negative-description = 印のない隣どうしのマスは、その印の条件を満たしません。
clue-negative = その印のない隣どうしのマスは、{ $barred }になることはない

rule-sum = 合計
rule-sum-description = 指定されたマスの合計はその数になります。数字は重複してもかまいません。
clue-sum = { $terms }={ $value }である

rule-equal_sum = 等しい合計
rule-equal_sum-description = いくつかのマスの組は、合計がすべて等しくなります。
clue-equal_sum = { $groups }の合計はすべて等しい

rule-quadruple = クアドラプル
rule-quadruple-description = 丸の中の数字は、書かれた回数以上、そのまわりのマスに入ります。
clue-quadruple = { $cells }には{ $digits }が含まれる

rule-digit_count = 個数指定
rule-digit_count-description = 指定されたマスに、ある数字が決まった個数だけ入ります。
clue-digit_count = { $cells }に入る{ $digits }は{ $value }個である

rule-clone = クローン
rule-clone-description = 同じ文字の網かけの形には、同じ位置に同じ数字が入ります。
clue-clone = { $groups }は順に同じ数字である

rule-counting_circles = カウントサークル
rule-counting_circles-description = 丸の中の数字は、その数字が入る丸の個数を表します。
clue-counting_circles = 丸の中の数字は、ちょうどその個数の丸に入る

rule-thermo = 温度計
rule-thermo-description = 温度計の数字は、球から先端に向かって大きくなります。
clue-thermo = { $first }から{ $last }までの温度計で数字が大きくなる

rule-slow_thermo = スロー温度計
rule-slow_thermo-description = 中抜きの温度計の数字は、球から先端に向かって大きくなるか、変わりません。
clue-slow_thermo = { $first }から{ $last }までのスロー温度計で数字が小さくならない

rule-arrow = 矢印
rule-arrow-description = 矢印上の数字の合計は、丸の中の数になります。長い丸は左から右、または上から下に読みます。
clue-arrow = 矢印{ $terms }の合計は{ $bulb }の数である

rule-double_arrow = 両矢印
rule-double_arrow-description = 細い線上の数字の合計は、両端の丸の合計と等しくなります。
clue-double_arrow = { $first }と{ $last }の間の両矢印の合計は、その2マスの合計と等しい

rule-between = ビトウィーン
rule-between-description = 線上の数字は、両端の丸の数字の間の値になります（両端の値は含みません）。
clue-between = { $first }と{ $last }を結ぶ線上の数字は、その2つの間の値である

rule-lockout = ロックアウト
rule-lockout-description = 線の両端のひし形の差は、線に書かれた数以上です。線上のほかの数字は、両端のどちらよりも小さいか、どちらよりも大きくなります。
clue-lockout = { $first }と{ $last }の差は{ $value }以上で、線上の数字はその範囲の外にある

rule-whisper = ウィスパー
rule-whisper-description = 緑の線で隣り合う数字の差は5以上です。線に数があれば、その数以上になります。
clue-whisper = { $first }のウィスパー線で隣り合う数字の差は{ $value }以上である

rule-renban = 連番
rule-renban-description = 紫の線には、連続する数字が順不同で入ります。
clue-renban = { $first }の連番の線には連続する{ $cells_count }個の数字が入る

rule-nabner = ナブナー
rule-nabner-description = 黄色の線上のどの2つの数字も、同じにも連続にもなりません。
clue-nabner = { $first }のナブナー線には同じ数字も連続する数字もない

rule-palindrome = 回文
rule-palindrome-description = 球のない灰色の線は、どちらの端から読んでも同じです。
clue-palindrome = { $first }から{ $last }までの回文はどちらから読んでも同じである

rule-region_sum = リージョンサム
rule-region_sum-description = 青い線は太線で区切られ、どの部分も合計が等しくなります。
clue-region_sum = { $first }のリージョンサム線は、どの部分も合計が等しい

rule-entropic = エントロピー
rule-entropic-description = 桃色の線で連続する3マスには、小・中・大の数字が1つずつ入ります。数字が9つなら、1～3、4～6、7～9です。
clue-entropic = { $first }のエントロピー線で連続する3マスは小・中・大が1つずつである

rule-modular = モジュラー
rule-modular-description = 青緑の線で連続する3マスは、3で割った余りがすべて異なります。線に数があれば、3の代わりにその数を使います。
clue-modular = { $first }のモジュラー線で連続する{ $value }マスは、{ $value }で割った余りがすべて異なる

rule-parity_line = パリティ
rule-parity_line-description = 赤い線には、奇数と偶数が交互に入ります。
clue-parity_line = { $first }のパリティ線では奇数と偶数が交互に並ぶ

rule-zipper = ジッパー
rule-zipper-description = 薄紫の線で中央から等距離にある2マスの合計は、すべて等しくなります。中央にマスがあれば、その合計が入ります。
clue-zipper = { $first }から{ $last }までのジッパーで、中央から等距離の2マスの合計はすべて等しく、中央のマスはその合計である

rule-sum_line = サムライン
rule-sum_line-description = 茶色の線は、合計が10になる区間に分けられます。線に数があれば、その数が合計です。
clue-sum_line = { $first }のサムラインは、合計が{ $value }の区間に分けられる

rule-little_killer = リトルキラー
rule-little_killer-description = 盤面の外の矢印つきの数は、矢印の先の斜めの列の合計です。数字は重複してもかまいません。
clue-little_killer = { $first }から{ $last }までの斜めの列の合計は{ $value }である

rule-sandwich = サンドイッチ
rule-sandwich-description = 盤面の外の枠のない数は、その行や列で最小の数字と最大の数字にはさまれた数字の合計です。
clue-sandwich = { $first }から{ $last }までで、最小と最大の数字にはさまれた数字の合計は{ $value }である

rule-x_sum = Xサム
rule-x_sum-description = 盤面の外の丸の中の数は、その側から数えてX個の数字の合計です。Xは最初の数字です。
clue-x_sum = { $first }から{ $last }に向かって、{ $first }の数字の個数だけ足すと{ $value }になる

rule-skyscraper = ビルディング
rule-skyscraper-description = 盤面の外の四角の中の数は、その側から見て、手前のどの数字よりも大きい数字の個数です。
clue-skyscraper = { $first }から{ $last }に向かって、手前のどれよりも大きい数字は{ $value }個である

rule-numbered_room = ナンバードルーム
rule-numbered_room-description = 盤面の外のひし形の中の数字は、その側からX番目のマスに入ります。Xは最初の数字です。
clue-numbered_room = { $first }の数字は、{ $last }に向かって何番目に{ $value }があるかを表す

rule-column_index = 列インデックス
rule-column_index-description = ピンクのマスの数字は、そのマスの列番号が同じ行の何列目にあるかを表します。
clue-column_index = ピンクのマスは、自分の列番号が同じ行の何列目にあるかを表す

rule-row_index = 行インデックス
rule-row_index-description = 水色のマスの数字は、そのマスの行番号が同じ列の何行目にあるかを表します。
clue-row_index = 水色のマスは、自分の行番号が同じ列の何行目にあるかを表す

rule-pair_table = 組の指定
rule-pair_table-description = 指定された2マスには、決められた数字の組だけが入ります。
clue-pair_table =
    { $cells }の{ $pairs ->
        [all] どの2マスも
       *[other] 隣り合う2マスは
    }、順に{ $allowed }である

rule-regex = パターン
rule-regex-description = 指定されたマスの数字を順に並べると、正規表現に一致します。
clue-regex = { $cells }の数字を順に並べると{ $pattern }に一致する

rule-any_of = いずれか
rule-any_of-description = いくつかの条件のうち、少なくとも1つが成り立ちます。
clue-any_of = { $of }の少なくとも1つが成り立つ

rule-all_of = すべて
rule-all_of-description = いくつかの条件がすべて成り立ちます。
clue-all_of = { $of }のすべてが成り立つ

## Parts of those

clue-group = （{ $cells }）
clue-way = （{ $digits }）
clue-inner = 「{ $clue }」
barred-difference = 差が{ $values }
barred-ratio = 一方が他方の{ $values }倍
barred-sum = 合計が{ $values }

## A puzzle's rules

rules-basic = 各行・各列・太線で囲まれた各領域に、1から{ $size }の数字を1回ずつ入れます。
rules-basic-grids = { $size }×{ $size }の各盤面で、各行・各列・各ブロックに1から{ $size }の数字を1回ずつ入れます。
rules-corners = { $size }×{ $size }の各盤面の左上のマスは{ $corners }です。
book-lettered = { $rule }（灰色、{ $letter }の印）
rule-line = { $rule }：{ $words }
clue-line = { $rule }：{ $clue }。
clue-line-at = { $rule }（{ $cells }）：{ $clue }。
clue-is-loop = { $line }最後のマスは最初のマスにつながります。
clue-exceptions = { $line }印のある組は{ $pairs }です。
rules-grid = { $size }×{ $size }の盤面の各行・各列に、1から{ $size }の数字を1回ずつ入れます。左上から数えて2行目・3列目のマスをr2c3と書きます。
rules-grids = 全体の左上から数えて2行目・3列目のマスをr2c3と書きます。{ $corners }を左上のマスとする{ $size }×{ $size }の盤面があります。各盤面の各行・各列に、1から{ $size }の数字を1回ずつ入れます。どの盤面にも属さないマスは空のままです。
rules-boxes = { $rows }行{ $columns }列の各ブロックに、すべての数字が1回ずつ入ります。
rules-house = { $house }（{ $cells }）に、すべての数字が1回ずつ入ります。
rules-sum-cage = { $cells }のケージの合計は{ $total }で、数字は重複しません。
rules-product-cage = { $cells }のケージの積は{ $total }で、数字は重複しません。
rules-consecutive =
    { $pairs_count ->
        [0] 差が1の隣どうしはありません。
       *[other] 差が1の隣どうしは{ $pairs }だけです。
    }
rules-limit = { $cell }は{ $digits }です。
rules-magic = { $cell }を左上とする3×3の区画には1から9が入り、その各行・各列・対角線の合計は15です。

## Steps

clues-say = 条件により、{ $clues }
clues-and-house = { clues-say }。また、{ $house }にはすべての数字が入る
clues-cages-and-house = { clues-and-house }。{ $cages }の値も満たす必要がある
digit-in-cell = { $cell }が{ $digit }
digits-in-cell = { $cell }は{ $digits }
clue_remainder = { $opening }。{ $held }なので、{ $cell }に合うのは{ $digits }だけです
clue_remainder-alone = { $opening }。{ $cell }に合うのは{ $digits }だけです
clue_remainder-many = { $opening }。ほかのマスは埋まっているので、{ $cell }に合うのは{ $digits }だけです
clue-impossible = { $opening }。残った候補ではそれを満たせません
clue-ways = { $opening }。{ $cells }は順に{ $ways }に限られます
clue-leaves = { $opening }。残った候補でそれを満たすと、必ず{ $left }になります
clue_lock = { $opening }。それを満たすと必ず{ $cells }に{ $digit }が入り、そこは{ $targets }から見えます
clue_pointing = { $house }の{ $digit }は{ $cells }に入り、ルールによりそのどれも{ $targets }と同じ数字にはなれません
long_clue = 条件により、{ $clue }。ほかのマスの候補と合わせると、それを満たせない候補があります
clue_bounds-least = 条件により、{ $clue }。ほかのマスの候補の最大・最小から、{ $cell }は{ $least }以上です
clue_bounds-most = 条件により、{ $clue }。ほかのマスの候補の最大・最小から、{ $cell }は{ $most }以下です
clue_bounds-between = 条件により、{ $clue }。ほかのマスの候補の最大・最小から、{ $cell }は{ $least }以上{ $most }以下です
rising-line =
    { $rule ->
        [thermo] 温度計
       *[other] 増加する線
    }
rising-steps = { $steps }マス
rise-from-start = { $cell }は{ rising-line }の{ $place }番目なので、{ $bound }以上です
rise-to-end = { $cell }の先には{ rising-line }があと{ rising-steps }あるので、{ $bound }以下です
rise-from-below = { rising-line }で{ $cell }は、{ $extreme }以上である{ $other }の{ rising-steps }先なので、{ $bound }以上です
rise-from-above = { rising-line }で{ $cell }は、{ $extreme }以下である{ $other }の{ rising-steps }手前なので、{ $bound }以下です

## Techniques

technique-clue_remainder = 条件の残り1マス
technique-clue_remainder-description = 丸や合計、線上の2マスなどで空きが1マスだけなら、その候補を順に試します。条件に合わない候補を消せます。
technique-clue_bounds = 条件の上限と下限
technique-clue_bounds-description = 温度計のマスは、前後のマスに入る数字の余地を残さなければなりません。合計のマスは、ほかのマスの最小・最大の候補で決まる範囲に収まります。
technique-clue_combination = 条件の組み合わせ
technique-clue_combination-description = 短い条件や線上の2マスについて、互いに見えるマスで数字が重複しない埋め方を書き出します。どの埋め方にもない候補を消せます。
technique-clue_lock = 条件のロック
technique-clue_lock-description = 短い条件のどの埋め方でも、ある数字が別のマスから見える位置に入るなら、そのマスからその数字を消せます。
technique-clue_pointing = 条件によるポインティング
technique-clue_pointing-description = アンチナイトなどのルールでは、同じ行・列・ブロックにないマスどうしも同じ数字になれません。ある数字の入る場所すべてと同じになれないマスから、その数字を消せます。
technique-whole_clue = 条件全体
technique-whole_clue-description = 空きが10マスまでの長い条件を、まとめて調べます。どの埋め方とも両立しない候補を、条件上やそこから見えるマスから消せます。
technique-clue_and_house = 条件と行・列・ブロック
technique-clue_and_house-description = 条件の埋め方によっては、それと交わる行・列・ブロックにすべての数字を入れられなくなります。そのような埋め方にしかない候補を消せます。
technique-long_clue = 長い条件
technique-long_clue-description = 埋め方を書き出せないほど長い条件でも、合計や個数から候補を消せることがあります。
technique-clue_cluster = 条件の集まり
technique-clue_cluster-description = 1つの行・列・ブロックと、それに交わるすべての条件やケージをまとめて調べます。どの埋め方とも両立しない候補を消せます。
