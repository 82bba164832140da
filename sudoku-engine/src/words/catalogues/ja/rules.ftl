### Model-translated from the English.

level-easy = 初級
level-easy-description = 数字の唯一の場所か、マスの唯一の数字を探すだけで、すべて埋められます。
level-medium = 中級
level-medium-description = ポインティング、クレーミング、ペアや、ケージの組み合わせなどルール固有の基本手筋が必要です。
level-hard = 上級
level-hard-description = トリプル、Xウィング、XYウィング、隠れケージのいずれかが必要です。メモが役立ちます。
level-expert = 達人
level-expert-description = ソードフィッシュ、XYZウィング、シンプルカラーリング、広域の隠れケージのいずれかが必要です。
level-beyond = 超難問
level-beyond-description = 解は1つですが、達人の手筋では解き切れません。チェーンや仮置きが必要になることがあります。

rule-jigsaw = ジグソー
rule-jigsaw-description = 太線で囲まれた区画が不規則な形をしています。
rule-diagonal = 対角線
rule-diagonal-description = 印のある2本の対角線にも、すべての数字が1回ずつ入ります。
rule-windows = ウィンドウ
rule-windows-description = 網掛けのウィンドウにも、すべての数字が1回ずつ入ります。
rule-colour_groups = 色グループ
rule-colour_groups-description = 色や隅の文字が同じマスにも、すべての数字が1回ずつ入ります。
rule-extra_houses = 追加エリア
rule-extra_houses-description = 隅の文字が同じ網掛けのマスにも、すべての数字が1回ずつ入ります。
rule-killer = キラー
rule-killer-description = 点線のケージ内の数字の合計は隅の数になり、同じ数字は入りません。
rule-product = 掛け算
rule-product-description = ×の付いた点線のケージ内の数字の積はその数になり、同じ数字は入りません。
rule-consecutive = 連続
rule-consecutive-description = 間に棒がある隣どうしの差は1です。棒がない隣どうしの差は1になりません。
rule-odd_even = 奇数と偶数
rule-odd_even-description = 灰色の丸には奇数、灰色の四角には偶数が入ります。
rule-pencil_marks = 候補数字
rule-pencil_marks-description = 小さな数字のあるマスには、そのうちの1つが入ります。
rule-segments = セグメント
rule-segments-description = 表示のあるマスには、濃いセグメントをすべて点灯させる数字が入ります。1は右側、7は3本、6と9は6本です。
rule-magic_square = 魔方陣
rule-magic_square-description = 二重枠の区画には1から9が入り、その各行・各列・対角線の合計は15になります。
