### Model-translated from the English.

step = { $reason }。したがって、{ $result }。
step-titled = { $technique }：{ $step }
result-is = { $cell }は{ $digit }です
result-cannot = { $cells }には{ $digits }は入りません
ending-stopped = 中止（{ $contradiction }）：{ $grid }
ending-solved = 完成：{ $grid }
ending-stuck = 使える手筋がなくなりました：{ $grid }
explanation-contradiction = 矛盾：{ $contradiction }。

## Singles

hidden_single-last = { $house }の空きマスは{ $cell }だけで、足りない数字は{ $digit }だけです
hidden_single = { $blockers }の{ $digit }が、{ $house }の空きマスのうち{ $cell }以外をすべてふさいでいます
hidden_single-causes = { $house }で{ $digit }が入れるのは{ $cell }だけです（{ $causes }）
naked_single = { $cell }のある{ $houses }に、{ $digit }以外の数字はすべて入っています
naked_single-causes = { $cell }に残る数字は{ $digit }だけです（{ $causes }）
cause-blocked = { $blockers }の{ $digit }が{ $cells }をふさいでいます
cause-seen = { $digits }はすでに{ $houses }にあります
cause-barred = { $cells }の印は{ $digits }を許しません
cause-earlier = これまでの手順で{ $cells }から{ $digits }が消えています

## Patterns

targets-see = { $targets }から見えます
each-of-cells =
    { $cells_count ->
        [1] そのマスは
       *[other] そのどれもが
    }
sees = { $cell }から{ $other }が見えます
locked = { $house }の{ $digit }は{ $cells }に入ります。どれも{ $across }にあり、そこに{ $digit }は1つしか入りません
naked_subset = { $houses }で、{ $cells }には{ $digits }しか入りません。これらのマスがその数字を使い切ります
hidden_subset = { $house }で、{ $digits }が入れるのは{ $cells }だけです。これらのマスにほかの数字の入る余地はありません
fish = { $bases }では、{ $digit }の場所がすべて{ $covers }にあります。これで{ $covers }の{ $digit }は使い切られます
fish-finned = { $bases }では、フィンの{ $fins }を除き、{ $digit }の場所がすべて{ $covers }にあります。フィンが{ $digit }になるか、残りの場所が{ $covers }の{ $digit }を使い切るかのどちらかです。{ $targets }はその並びにあり、フィンも見えます
strands = { $line }の{ $digit }は{ $tip }か{ $foot }に、{ $other_line }の{ $digit }は{ $other_foot }か{ $other_tip }に入ります。{ $foot }と{ $other_foot }はどちらも{ $joint }にあるので、両方が{ $digit }にはなりません。{ $tip }か{ $other_tip }が{ $digit }になり、どちらも{ targets-see }
empty_rectangle = { $house }では、{ $digit }の場所がすべて{ $arm }か{ $other_arm }にあります。{ $line }の{ $digit }は{ $tip }か{ $foot }です。{ $foot }が{ $digit }なら{ $arm }がふさがり、{ $house }の{ $digit }は{ $other_arm }に入ります。そうでなければ{ $tip }が{ $digit }です。どちらの{ $digit }も{ targets-see }
wing = { $pivot }は{ $choices }です。{ $cases }。どの場合も{ $cells }が{ $digit }になり、{ each-of-cells }{ targets-see }
wing-case = { $shared }なら{ $wing }が{ $digit }になります
w_wing = { $wings }には{ $shared }か{ $digit }しか入りません。{ $house }の{ $shared }は{ $bridge }に入り、2マスはその一方ずつを見ているので、両方が{ $shared }にはなりません。どちらかが{ $digit }になり、どちらも{ targets-see }
remote_pair = { $cells }はどれも{ $digits }で、順に互いが見えるため、2つの数字が交互に入ります。必ず異なる数字になる2マスが{ targets-see }
colouring-choice = { $first }が{ $digit }になるか、{ $second }が{ $digit }になるかのどちらかです
colouring-trap = ある数字の場所が2つだけのハウスをたどると、{ $choice }。どちらの場合も、その1つが{ targets-see }
colouring-wrap = ある数字の場所が2つだけのハウスをたどると、{ $choice }。ところが同じ組の{ $cells }が、どちらも{ $house }にあります
multi_colouring = ある数字の場所が2つだけのハウスをたどると、{ $first }。また、{ $second }。ここで、{ $ending }
multi_colouring-wrap = { $sights }。{ $cells }の組は、もう一方の連鎖のどちらの組とも両立しません
multi_colouring-trap = { $sight }。そのため（{ $first }）か（{ $second }）が{ $digit }になり、どちらの組も{ targets-see }
als = { $cells }（候補は{ $digits }）
als_xz = { $first }と{ $second }は、どちらも候補がマスの数より1つ多い組です。両方の{ $shared }はすべて互いに見えていて、{ $shared }が入らないほうの組にはほかの数字がすべて入ります。すると、{ $ending }
als-holds = { $cells }が{ $digit }になり、{ each-of-cells }{ targets-see }
als_xz-double = { $first }と{ $second }は、どちらも候補がマスの数より1つ多い組です。{ $shared }は場所が互いに見えるので、どちらも両方の組には入れません。各組にはその一方と、ほかの数字すべてが入り、その場所がすべて見えるマスから消せます

## Uniqueness

rectangle = { $corners }が{ $digits }だけで埋まると、入れ替えて2つ目の解ができてしまいます。{ $ending }
rectangle-1 = それを防ぐ別の候補があるのは{ $cell }だけです
rectangle-2 = それを防ぐには{ $roof }が{ $digit }でなければならず、そのどれもが{ targets-see }
rectangle-3 = それを防ぐには{ $roof }が{ $extras }でなければなりません。{ $partners }と合わせて、{ $house }の{ $digits }を使い切ります
rectangle-4 = { $house }の{ $digit }は{ $roof }に入るので、もう一方が{ $other }だとその形ができてしまいます
rectangle-6 = これらの行と列には、ほかに{ $digit }の場所がありません。{ $roof }の一方が{ $digit }なら両方がそうなり、その形ができてしまいます
rectangle-hidden = { $lines }には、ほかに{ $digit }の場所がありません。{ $cell }が{ $other }だと、隣の2つの角が{ $digit }、{ $far }が{ $other }となり、その形ができてしまいます
bug = { $cell }の{ $digit }がなければ、すべての空きマスの候補が2つになり、どのハウスでも各候補の場所が2つになります。そのような盤面の解が1つだけになることはありません

## Chains

chain = { $cell }が{ $digit }でないとすると、{ $links }。つまり、{ $cell }が{ $digit }か、{ $last_cell }が{ $last_digit }です
link-strong = { $cell }は{ $digit }（{ $house }のもう1つの場所）
link-strong_in_cell = { $cell }は{ $digit }（もう1つの候補）
link-weak = { $cell }は{ $digit }でない（同じ{ $house }）
link-weak_in_cell = { $cell }は{ $digit }でない

## Suppositions

what_if = { $cell }を{ $digit }と仮定すると、{ $story }。これは矛盾です
what_if-by = { $result }（{ $technique }）
what_if-naked = { $cell }は{ $digit }（最後の候補）
what_if-hidden = { $cell }は{ $digit }（{ $house }の最後の場所）
search = ここでは、たどれるほど短い筋道が見つかりませんでした。コンピューターですべての可能性を調べると、{ $cell }が{ $digit }の場合にだけ解があります
contradiction-no_digit = { $cell }に入る数字がありません
contradiction-no_place = { $house }に{ $digit }の入る場所がありません
contradiction-broken_rule = { $cell }がルールに反します

## Totals

cage-sum = { $cell }のケージの合計は{ $total }です
cage-product = { $cell }のケージの積は{ $total }です
cage-alone = { $cell }のケージは1マスだけで、その数は{ $total }です
house_sum-inside = { $houses }の数字の合計は{ $total }です。その中に収まるケージの合計は{ $caged }なので、{ $cells }の合計は{ $rest }です
house_sum-outside = { $houses }の数字の合計は{ $total }です。それを覆うケージの合計は{ $caged }なので、はみ出す{ $cells }の合計は{ $rest }です
magic_line = 魔方陣で、{ $cells }の合計は{ $total }です
total-rest = { $total }。すでに{ $placed }があるので、{ $cells }で{ $rest }を作ります
total-combinations = { $total }。候補で作れるのは{ $combinations }だけです
total-combinations_narrow = { $total }。候補で作れるのは{ $combinations }だけで、{ $leaves }の場合に限られます
total-narrows = { $total }。候補で作れるのは、{ $leaves }の場合だけです
total-leaves = { $cells }が{ $digits }
total-impossible = { $total }。しかし、候補ではそれを作れません
cage_lock =
    { $total }。{ $combinations_count ->
        [0] どう作っても
        [1] 作れるのは{ $combinations }だけなので
       *[other] { $combinations }のどれでも
    }、{ $cells }に{ $digit }が入ります。そのすべてが見えるマスには入れません

## Other rules

consecutive-marked = { $cell }と{ $source }の間にはマークがあるので差は1で、{ $source }は{ $digits }です
consecutive-unmarked = { $cell }と{ $source }の間にはマークがないので、差は1でも0でもなく、{ $source }は{ $digits }です
magic_square-any = 魔方陣は中央が5、角が偶数、その間が奇数です
magic_square-some = 8通りの魔方陣のうち、まだ当てはまるのは{ $squares }（上の行から順）だけです
magic_square-none = 8通りの魔方陣のどれも当てはまりません
magic_square-rows = { $top }/{ $middle }/{ $bottom }
implied_house = { $added }を合わせ、{ $taken }を除くと、{ $cells }に各数字が1回ずつ残ります。その中で、{ $ending }
implied_house-has = { $cell }にすでに{ $digit }があります
implied_house-only = { $digit }が入れるのは{ $cell }だけです
