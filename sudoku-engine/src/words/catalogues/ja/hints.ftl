### Model-translated from the English.

hint-stuck = ここで使える手筋はありません。
hint-wrong_digit-where = { $place }に間違った数字があります。
hint-wrong_digit-cell = { $cell }の数字が間違っています。
hint-wrong_digit = { $cell }の{ $digit }は間違いです。消しましょう。
hint-missing_note-where = { $place }のメモに必要な数字が抜けています。
hint-missing_note-cell = { $cell }のメモに必要な数字が抜けています。
hint-missing_note = { $cell }の{ $digit }は候補から外せません。メモに戻しましょう。
hint-where = { $place }に注目しましょう。
hint-technique = { $place }に注目しましょう：{ $techniques }。
hint-steps = { $steps }
hint-left_over = { $added }から{ $taken }を除いた残り
