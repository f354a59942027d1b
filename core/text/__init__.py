"""English and Chinese text as every package reads it: characters, tokens, phrases, numerals and language.

Trained weights and stored indexes depend on what these functions return. After changing one, retrain
(`training/`) and raise `kb.segments.FORMAT`.
"""
