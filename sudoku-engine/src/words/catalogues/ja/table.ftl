### Model-translated from the English.

refusal-malformed = コマンドを読み取れません（{ $cause }）
refusal-deal_failed = 問題を作れませんでした（{ $cause }）
refusal-too_long = コマンドが{ $bytes }バイトを超えています
name-or-id =
    { $what ->
        [id] ID
       *[name] 名前
    }
refusal-bad_name-long = { name-or-id }が{ $characters }文字を超えています
refusal-bad_name-blank = { name-or-id }が空です
refusal-bad_name-control = { name-or-id }の{ $position }文字目に制御文字があります
refusal-stale_race = それは別のレースへの操作です
refusal-stale_offer = その引き分けの提案はもう無効です
refusal-not_at_table = このテーブルに参加していません
refusal-away = 離席中です。先に再接続してください
refusal-wrong_phase =
    { $needed ->
        [lobby] ロビーで
        [racing] レース中に
       *[finished] レースの後に
    }しかできない操作です
refusal-not_host = ホストにしかできない操作です
refusal-not_seated = 観戦中です
refusal-no_free_seat = 満席です
refusal-too_many_watchers = 観戦者が上限の{ $watchers }人に達しています
refusal-no_such_friend = そのIDの人は席に着いていません
refusal-no_such_friend-none = 席に着いている友達がいません
refusal-no_such_friend-host = ホストを席から外すことはできません
refusal-too_few_players = レースには2人以上が必要です
refusal-not_ready = { $name }さんの準備ができていません
refusal-not_ready-away = { $name }さんは離席中です
refusal-out = このレースからは脱落しています
refusal-bad_move-cell = { $cell }は{ $size }×{ $size }の盤面の外です
refusal-bad_move-digit = { $size }×{ $size }の盤面の数字は1から{ $size }までで、{ $number }は使えません
refusal-bad_move-hole = { $cell }はどの盤面にも属しません
refusal-bad_move-marks = このテーブルで使えるのは、1マスずつのペン、メモ、消去だけです
refusal-wrong_phase-given = 次の問題が決まっているため、難易度は変更できません
refusal-no_offer = 引き分けの提案はありません
