"""One module per command, named after it, with a function `command`.

Every module here is imported at each start, so heavy imports wait inside the function.
"""
