too_long:
  en: The text is longer than {limit} characters. Mask it in smaller pieces.
  zh: 文本超过 {limit} 个字符，请分段脱敏。
bad_line:
  en: 'Line {line} is not a JSON object with a "text" string. Write it as {{"text": "..."}}.'
  zh: '第 {line} 行不是含 "text" 字符串的 JSON 对象。请写成 {{"text": "..."}}。'
no_embeddings:
  en: The embeddings endpoint could not be used ({why}). Put that right and load again, or unset ASKFIN_MODEL_EMBEDDINGS.
  zh: 无法使用向量接口（{why}）。请排除故障后重新加载，或取消设置 ASKFIN_MODEL_EMBEDDINGS。
