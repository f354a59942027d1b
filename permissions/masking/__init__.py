"""Personal data becomes placeholders before any text goes to a model.

`masker` and `recognizers` import Presidio, which is slow, so they are imported only when text is masked.
"""
