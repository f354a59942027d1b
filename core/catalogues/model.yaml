worded:
  en: A language model worded the first sentence. The quoted text is what holds.
  zh: 第一句由语言模型转述，请以引用的原文为准。
