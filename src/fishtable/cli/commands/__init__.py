"""One module per command, named after it, with a function `command`.

`--help` imports them all, so heavy imports wait inside the function.
"""
