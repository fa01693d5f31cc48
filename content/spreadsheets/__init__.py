"""Imports questions from spreadsheets, and exports them.

An import goes through these modules in turn:

1. `reading` turns a file's bytes into rows of text. `workbooks` and `formats` do so for .xlsx.
2. `table` finds the row of column names. `headers` knows the names, and `layouts` whose they are.
3. `translating` turns each row under it into a question's fields, and `options` sorts its cards.
4. `validation` checks every row, through `filling`, and makes a plan.
5. `importing` holds that plan, and writes it to the database through `bulk`.

Any of the first four may raise `errors.ImportRefused`.
"""
