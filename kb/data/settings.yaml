words_weight: {en: 0.6, zh: 1.2}
