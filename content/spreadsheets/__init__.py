"""Imports questions from spreadsheets, and exports them.

An import goes through these modules in turn:

1. `reading` turns a file's bytes into rows of text.
2. `table` finds the row of column names, and the questions under it.
3. `validation` checks every row, and makes a plan.
4. `importing` holds that plan, and writes it to the database.

Each of the first three may raise `errors.ImportRefused`.
"""
