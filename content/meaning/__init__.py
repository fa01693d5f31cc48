"""The rules of content: how to read it, and what makes it valid.

Nothing here imports Django, so a game's rules may import it. The rules report a fault as a code
with values, and `wording` has the English. `working` has the English of generated hints.
"""
