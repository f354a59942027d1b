nothing_to_settle:
  en: No failed or unknown message has the key {name}. It may have been settled already.
  zh: 没有键为 {name} 的失败或结果未知的消息，可能已被处理。
settled:
  en:
    one: Settled 1 message.
    other: Settled {count} messages.
  zh: 已处理 {count} 条消息。
