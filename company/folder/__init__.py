"""Reading a company folder as people really save it, and finding all that is wrong with it."""
