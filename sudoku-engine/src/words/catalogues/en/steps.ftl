### Steps. Each $reason starts with a capital and has no last full stop.

step = { $reason }, so { $result }.
step-titled = { $technique }: { $step }
result-is = { $cell } is { $digit }
result-cannot = { $cells } cannot be { $digits }
ending-stopped = Stopped, because { $contradiction }: { $grid }
ending-solved = Solved: { $grid }
ending-stuck = Stuck, with no allowed technique left to use: { $grid }
explanation-contradiction = Contradiction: { $contradiction }.

## Singles

hidden_single-last = In { $house }, only { $cell } is empty and only { $digit } is missing
hidden_single =
    { $blockers_count ->
        [one] The { $digit } in { $blockers } blocks
       *[other] The { $digit }s in { $blockers } block
    } every empty cell of { $house } but { $cell }
hidden_single-causes = In { $house }, only { $cell } can hold { $digit } ({ $causes })
naked_single = Every digit but { $digit } is already in { $houses }, where { $cell } lies
naked_single-causes = Only { $digit } is left for { $cell } ({ $causes })
cause-blocked =
    { $blockers_count ->
        [one] the { $digit } in { $blockers } blocks
       *[other] the { $digit }s in { $blockers } block
    } { $cells }
cause-seen =
    { $digits } { $digits_count ->
        [one] is
       *[other] are
    } already in { $houses }
cause-barred =
    { $cells_count ->
        [one] the clue in { $cells } does
       *[other] the clues in { $cells } do
    } not allow { $digits }
cause-earlier = earlier steps showed that { $cells } cannot be { $digits }

## Patterns. $targets are the cells that lose a candidate.

targets-see =
    { $targets } { $targets_count ->
        [one] sees
       *[other] see
    }
each-of-cells =
    { $cells_count ->
        [one] that cell
        [2] both cells
       *[other] all those cells
    }
sees = { $cell } sees { $other }
locked = In { $house }, { $digit } must be in { $cells }. Each of those is also in { $across }, which has room for only one { $digit }
naked_subset = In { $houses }, { $cells } can hold only { $digits }. Between them they use up those digits
hidden_subset = In { $house }, the digits { $digits } fit only in { $cells }. That leaves those cells no room for any other
fish = In { $bases }, every place for { $digit } is in { $covers }. That uses up the { $digit }s of { $covers }
fish-finned =
    In { $bases }, every place for { $digit } is in { $covers }, but for { $fins_count ->
        [one] the fin { $fins }. Either the fin is
       *[other] the fins { $fins }. Either a fin is
    } { $digit }, or the other places use up the { $digit }s of { $covers }; { $targets } { $targets_count ->
        [one] is
       *[other] are
    } in those lines and in sight of { $fins_count ->
        [one] the fin
       *[other] every fin
    }
strands = In { $line }, { $digit } is in { $tip } or { $foot }, and in { $other_line } it is in { $other_foot } or { $other_tip }. Since { $foot } and { $other_foot } share { $joint }, they are not both { $digit }. That leaves { $digit } in { $tip } or { $other_tip }, and { targets-see } both
empty_rectangle = In { $house }, every place for { $digit } is in { $arm } or { $other_arm }. In { $line }, it is in { $tip } or { $foot }. If { $foot } is { $digit }, it blocks { $arm }, and { $house } has its { $digit } in { $other_arm }. Otherwise { $tip } is { $digit }; { targets-see } that { $digit } either way
wing = The cell { $pivot } is { $choices }: { $cases }. In every case { $digit } is in { $cells }, and { targets-see } { each-of-cells }
wing-case = if it is { $shared }, then { $wing } is { $digit }
w_wing = Both { $wings } can be only { $shared } or { $digit }. They are not both { $shared }, because { $house } needs its { $shared } in { $bridge }, and they see one each. One of them is then { $digit }, and { targets-see } both
remote_pair = Each of { $cells } is { $digits } and sees the next, which makes the two digits alternate; { targets-see } two of them that must differ
colouring-choice =
    either { $first } { $first_count ->
        [one] is
       *[other] are
    } { $digit }, or else { $second } { $second_count ->
        [one] is
       *[other] are
    }
colouring-trap = Follow the houses with just two places for one digit: { $choice }. Whichever it is, { targets-see } one of them
colouring-wrap = Follow the houses with just two places for one digit: { $choice }. But { $cells } are in the same set and share { $house }
multi_colouring = Follow the houses with just two places for one digit: { $first }; and { $second }. Now { $ending }
multi_colouring-wrap = { $sights }, which puts the set of { $cells } against both sets of the other chain
multi_colouring-trap = { $sight }, which leaves { $digit } in ({ $first }) or in ({ $second }), and { targets-see } a cell of each
als = { $cells } (candidates { $digits })
als_xz = Two sets each have one more candidate than cells: { $first }, and { $second }. Their { $shared }s all see each other, and a set that goes without { $shared } holds all its other digits. Then { $ending }
als-holds = { $digit } is in { $cells }, and { targets-see } { each-of-cells }
als_xz-double = Two sets each have one more candidate than cells: { $first }, and { $second }. Neither of { $shared } can be in both, because their places see each other. Each set then takes one of the two and holds all its other digits, which go from the cells that see all their places

## Uniqueness

rectangle = If { $corners } held only { $digits }, the two could be swapped to give a second solution. { $ending }
rectangle-1 = Only { $cell } has another candidate to prevent that
rectangle-2 = To prevent that, { $roof } must be { $digit }, and { targets-see } each of them
rectangle-3 = To prevent that, { $roof } must be { $extras }. Together with { $partners }, that uses up { $digits } in { $house }
rectangle-4 = In { $house }, { $digit } must be in { $roof }, and { $other } in the other of those would complete the pattern
rectangle-6 = Their rows and columns have no other place for { $digit }. If one of { $roof } had it, both would, and that would complete the pattern
rectangle-hidden = In { $lines }, { $digit } has no place outside them. If { $cell } were { $other }, the two corners in line with it would be { $digit } and { $far } would be { $other }, which is that pattern
bug = Without { $digit } in { $cell }, every empty cell would have two candidates, and each of those two places in every house. Such a grid never has just one solution

## Chains

chain = If { $cell } is not { $digit }, then { $links }. Either { $cell } is { $digit } or { $last_cell } is { $last_digit }
link-strong = { $cell } is { $digit } (the only other place in { $house })
link-strong_in_cell = { $cell } is { $digit } (its only other candidate)
link-weak = { $cell } is not { $digit } (also in { $house })
link-weak_in_cell = { $cell } is not { $digit }

## Suppositions

what_if = Suppose { $cell } is { $digit }: then { $story }. That is impossible
what_if-by = { $result } ({ $technique })
what_if-naked = { $cell } is { $digit } (its last candidate)
what_if-hidden = { $cell } is { $digit } (the last place in { $house })
search = No argument short enough to follow was found here. A computer search of every possibility shows that only { $digit } in { $cell } leads to a solution
contradiction-no_digit = { $cell } has no digit left
contradiction-no_place = { $house } has no place for { $digit }
contradiction-broken_rule = { $cell } breaks a rule

## Totals. Each $total is a sentence of its own, such as cage-sum.

cage-sum = The cage at { $cell } adds up to { $total }
cage-product = The cage at { $cell } multiplies to { $total }
cage-alone = The cage at { $cell } has one cell and a total of { $total }
house_sum-inside =
    The digits of { $houses } add up to { $total }. { $count ->
        [one] The one cage wholly inside adds
       *[other] The cages wholly inside add
    } up to { $caged }, which leaves { $rest } for { $cells }
house_sum-outside =
    The digits of { $houses } add up to { $total }. { $count ->
        [one] The cage that covers them adds
       *[other] The cages that cover them add
    } up to { $caged }, which leaves { $rest } for { $cells } outside
magic_line = In the magic square, { $cells } add up to { $total }
total-rest = { $total }. With { $placed } already placed, { $cells } must make { $rest }
total-combinations = { $total }. The candidates can make that only as { $combinations }
total-combinations_narrow = { $total }. The candidates can make that only as { $combinations }, and only with { $leaves }
total-narrows = { $total }. The candidates can make that only with { $leaves }
total-leaves = { $digits } in { $cells }
total-impossible = { $total }, which its candidates cannot make
cage_lock =
    { $total }. { $combinations_count ->
        [0] Every way to make that
        [one] That can only be { $combinations }, which
       *[other] Whether that is { $combinations }, it
    } puts { $digit } in { $cells }. No cell that sees { each-of-cells } can have it too

## Other rules

consecutive-marked = The mark between { $cell } and { $source } means that they differ by 1, and { $source } is { $digits }
consecutive-unmarked = With no mark between them, { $cell } and { $source } cannot differ by 1 or be equal, and { $source } is { $digits }
magic_square-any = A magic square has 5 in the middle, even digits in the corners and odd ones between them
magic_square-some = Of the eight magic squares, only { $squares } (row by row) can still fit
magic_square-none = None of the eight magic squares still fits
magic_square-rows = { $top }/{ $middle }/{ $bottom }
implied_house = Add up { $added }, and take away { $taken }. That leaves every digit once in { $cells }. Of those, { $ending }
implied_house-has = { $cell } already has the { $digit }
implied_house-only = only { $cell } can hold { $digit }
