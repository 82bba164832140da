### Model-translated from the English.

hint-stuck = ここで使える手筋はありません。
hint-wrong_digit-where = { $place }に間違った数字があります。
hint-wrong_digit-cell = { $cell }の数字が間違っています。
hint-wrong_digit = { $cell }の{ $digit }は間違いです。消しましょう。
hint-where = { $place }に注目しましょう。
hint-technique = { $place }に注目しましょう：{ $techniques }。
hint-steps = { $steps }
hint-left_over = { $added }から{ $taken }を除いた残り
