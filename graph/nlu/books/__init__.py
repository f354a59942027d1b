"""The local reader of questions of the books.

`marks` finds what is certain: numbers of records, whole names, dates and amounts. The tagger gives every
other stretch a role (`labels`). `names` links words to what the asker may see, and `reader` builds the
request. What plays no role that a field can hold is left over, and `agreement` asks where the
tagger's members part.
"""
