### Chains through groups and sets, and the other techniques for experts. Model-translated.

-grave = すべての空きマスの候補が2つで、どのハウスでも各数字の場所が2つなら、解は必ず2つずつ現れます。そのため、これを防いでいる余分な候補のどれかは正解です。

grave = { $extras }がなければ、すべての空きマスの候補が2つになり、どのハウスでも各候補の場所が2つになります。そのような盤面の解が1つだけになることはありません。{ $ending }
grave-extra = { $cell }の{ $digits }
avoidable = { $corners }はどれも最初からある数字ではありません。これらが{ $digits }だけで埋まると、入れ替えて2つ目の解ができてしまいます。{ $ending }
deadly-4 = { $house }の{ $digit }は{ $roof }に入るので、その形を防げるのはもう一方の余分な候補だけです

sue_de_coq = { $cells }に、{ $first }と{ $second }を合わせます。この{ $count }マスに入る数字は、各ハウスで1回ずつ数えて{ $count }個しかないので、すべて使われます
sue_de_coq-wing = { $cells }（合わせて{ $house }の{ $digits }）
aligned = { $cells }をこの順に、同じハウスで数字が重ならないように埋めてみます。{ $cases }。そのため、どの埋め方にも使えない候補があります
aligned-case = { $digits }だと{ $cell }に入る数字がなくなります
fish-complex = { $bases }では、フィンの{ $fins }を除き、{ $digit }の場所はどれもその1つだけに属し、{ $covers }にあります。フィンが{ $digit }になるか、残りの場所が{ $covers }の{ $digit }を使い切るかのどちらかです。{ $targets }はそのハウスにあり、フィンも見えます
template-none = 残りの{ $digit }をどのハウスにも1つずつ置く置き方に、{ $cells }を使うものはありません
template-all = 残りの{ $digit }をどのハウスにも1つずつ置く置き方は、どれも{ $cells }を使います

node-true = { $cells }は{ $digit }
node-false = { $cells }は{ $digit }でない
link-seen = { $fact }（同じ{ $house }）
link-rest_of_house = { $fact }（{ $house }に残る場所）
link-rest_of_cell = { $fact }（もう1つの候補）
link-rest_of_set = { $fact }（{ $cells }には{ $digits }しか残らない）
chain-if = 「{ $start }」とすると、{ $links }
chain-grouped = { $chain }。つまり、「{ $first }」か「{ $last }」のどちらかです
loop-continuous = { $chain }。連鎖が元に戻るので、どのリンクもちょうど一方の端が正解で、途中の組にはほかの数字がすべて入ります
loop-discontinuous = { $chain }。これは仮定と矛盾します
als_chain = 次の組はどれも、候補がマスの数より1つ多い組です：{ $sets }。隣り合う組は、両方には入れない数字でつながっています：{ $joints }。最初の組に{ $first }が入らないか、最後の組に{ $last }が入らず、その組にはほかの数字がすべて入ります。すると、{ $ending }
forcing-cell = { $cell }は{ $digits }です。{ $cases }どの場合も、{ $ends }です
forcing-house = { $house }の{ $digit }は{ $cells }に入ります。{ $cases }どの場合も、{ $ends }です
forcing-case = { $chain }。

## Techniques

technique-bug_2 = BUG（タイプ2）
technique-bug_2-description = { -grave }余分な候補がすべて同じ数字なら、そのすべてが見えるマスから消せます。
technique-bug_3 = BUG（タイプ3）
technique-bug_3-description = { -grave }余分な候補のあるマスが同じハウスにあれば、それらを1マスとみなし、ほかのマスとの同盟を探します。
technique-bug_4 = BUG（タイプ4）
technique-bug_4-description = { -grave }余分な候補のある2マスがハウス内でxの唯一の場所なら、一方はx、もう一方は余分な候補です。それぞれの残りの数字を消せます。
technique-unique_loop = ユニークループ
technique-unique_loop-description = どのハウスにも2マスずつ入る6マス以上の輪がxとyだけで埋まると、入れ替えができてしまいます。余分な候補について、タイプ1〜4のユニークレクタングルと同じように考えます。
technique-avoidable_rectangle_1 = アボイダブルレクタングル（タイプ1）
technique-avoidable_rectangle_1-description = { -deadly_pattern }最初からある数字でなければ、埋まったマスでも同じです。3つの角が埋まっていれば、その形を完成させる数字を4つ目の角から消せます。
technique-avoidable_rectangle_2 = アボイダブルレクタングル（タイプ2）
technique-avoidable_rectangle_2-description = { -deadly_pattern }2つの角を自分で埋めていて、残りの2つに同じ候補が1つ余分にあれば、どちらかにその数字が入るので、両方が見えるマスから消せます。
technique-continuous_loop = 連続ナイスループ
technique-continuous_loop-description = 強リンクと弱リンクが交互に続いて元に戻る輪です。候補は1つおきに正解なので、どの弱リンクでも、両端のどちらからも除外される候補は消せます。
technique-discontinuous_loop = 不連続ナイスループ
technique-discontinuous_loop-description = ある候補を正解とすると不正解になる連鎖があれば、その候補は消せます。不正解とすると正解になるなら、その候補は正解です。
technique-sue_de_coq = スー・ド・コック
technique-sue_de_coq-description = 2つのハウスが交わる2〜3マスに、マスの数より2つ以上多い候補があるとします。それぞれのハウスから別々の数字を持つマスを加えて数字とマスの数が同じになれば、すべての数字が使われるので、各ハウスの残りのマスから消せます。
technique-aligned_pair = アラインドペア除外
technique-aligned_pair-description = 2マスの埋め方をすべて挙げ、両方が見えるマスの候補を使い切るものを除きます。残ったどの埋め方にもない候補は消せます。
technique-grouped_chain = グループチェーン
technique-grouped_chain-description = 2つのハウスが交わる部分にある同じ数字の場所を、1つのグループとして使う交互推論チェーンです。どれかのマスにその数字が入ればグループは正解で、全マスが見える候補と弱リンクでつながります。
technique-franken_fish = フランケンフィッシュ
technique-franken_fish-description = 行や列の一部をブロックに置き換えたフィッシュです。カバーの外にある場所や、2つのベースに重なる場所はフィンとなり、すべてのフィンが見えるマスからだけ数字を消せます。
technique-als_xy_wing = ALS-XYウィング
technique-als_xy_wing-description = あるALSが、2つ目とはxを、3つ目とはyを同時に持てないとします。欠けてよい数字は1つだけなので、2つ目か3つ目にはほかの数字がすべて入ります。両方のzがすべて見えるマスからzを消せます。
technique-death_blossom = デスブロッサム
technique-death_blossom-description = 茎となるマスのどの候補も、あるALSから数字を1つ奪い、そのALSには残りの数字がすべて入ります。どのALSにもzがあれば、その場所がすべて見えるマスからzを消せます。
technique-als_chain = ALSチェーン
technique-als_chain-description = マスの代わりにALSをつないだXYチェーンです。隣り合う組はつなぎの数字を同時に持てないので、最初か最後の組にはほかの数字がすべて入ります。両方のzがすべて見えるマスからzを消せます。
technique-aligned_triple = アラインドトリプル除外
technique-aligned_triple-description = 3マスの埋め方をすべて挙げ、3つとも見えるマスの候補を使い切るものを除きます。残ったどの埋め方にもない候補は消せます。
technique-set_chain = ALSを通るチェーン
technique-set_chain-description = ALSも通れるグループチェーンです。ALSに欠けてよい数字は1つだけなので、そのどの2つの数字も強リンクでつながります。
technique-grouped_continuous_loop = グループ連続ナイスループ
technique-grouped_continuous_loop-description = グループやALSを通れる連続ナイスループです。輪の中の各ALSには、リンクに使われていない数字もすべて入ります。
technique-grouped_discontinuous_loop = グループ不連続ナイスループ
technique-grouped_discontinuous_loop-description = グループやALSを通れる不連続ナイスループです。
technique-cell_forcing_chain = セルフォーシングチェーン
technique-cell_forcing_chain-description = 1つのマスの候補それぞれから連鎖をたどります。どれかは正解なので、すべての連鎖で除外される候補は消せます。
technique-house_forcing_chain = ハウスフォーシングチェーン
technique-house_forcing_chain-description = ハウス内の1つの数字の場所それぞれから連鎖をたどります。どれかは正解なので、すべての連鎖で除外される候補は消せます。
technique-mutant_fish = ミュータントフィッシュ
technique-mutant_fish-description = ベースまたはカバーに行と列が混ざったフィッシュです。フランケンフィッシュと同じく、ブロックやフィンを含むこともあります。
technique-template = テンプレート
technique-template-description = テンプレートとは、ある数字の残りすべてを、どのハウスにも1つずつ置く置き方です。どのテンプレートにもない場所は消せ、すべてにある場所は正解です。
