title:
  en: Overview
  zh: 概览
days:
  en: '{days} days'
  zh: '{days} 天'
questions:
  en: Questions
  zh: 提问
of:
  en:
    one: 1 question
    other: '{count:,} questions'
  zh: '{count:,} 个问题'
answered:
  en: Answered
  zh: 已回答
clarify:
  en: Asked back
  zh: 追问
unsettled:
  en: Not settled
  zh: 未解决
handoff:
  en: Handed off
  zh: 转人工
denied:
  en: Refused
  zh: 已拒绝
failed:
  en: Failed
  zh: 失败
helpful:
  en: Helpful
  zh: 有帮助
ratings:
  en:
    one: of 1 rating
    other: of {count:,} ratings
  zh: 共 {count:,} 条评价
latency:
  en: Median time
  zh: 耗时中位数
slowest:
  en: 95% within {time} ms
  zh: 95% 在 {time} 毫秒内
volume:
  en: Questions a day
  zh: 每日提问量
subjects:
  en: What people ask about
  zh: 提问主题
no_questions:
  en: Nobody asked anything in this period.
  zh: 此期间无人提问。
model:
  en: Model use and cost
  zh: 模型用量与费用
tokens:
  en: Tokens
  zh: Token
model_share:
  en: A model was used for {share} of questions.
  zh: '{share} 的问题使用了模型。'
cost:
  en: That cost about {cost}.
  zh: 费用约为 {cost}。
no_price:
  en: Set ASKFIN_MODEL_PRICE to see the cost.
  zh: 设置 ASKFIN_MODEL_PRICE 后可显示费用。
no_model:
  en: No language model was used in this period.
  zh: 此期间未使用语言模型。
reminders:
  en: Reminders
  zh: 提醒
no_reminders:
  en: No reminder was sent in this period.
  zh: 此期间未发送提醒。
filings:
  en: Filings due, of those you may see
  zh: 到期报送（限您可见范围）
on_time:
  en: On time
  zh: 按时提交
late:
  en: Late
  zh: 逾期提交
open:
  en: Not submitted
  zh: 未提交
no_filings:
  en: None fell due in this period.
  zh: 此期间没有到期的报送。
to_do:
  en: What needs doing
  zh: 待办事项
quality:
  en: Is it right?
  zh: 回答是否正确
use:
  en: Use
  zh: 使用情况
to_review:
  en: Waiting for a review
  zh: 待复核
in_queue:
  en: in the review queue
  zh: 在复核队列中
handoffs:
  en: Hand-offs waiting
  zh: 待回复的转交
drafts:
  en: Drafts to approve
  zh: 待批准的草稿
right:
  en: Reviewed as right
  zh: 复核为正确
wrong:
  en: Reviewed as wrong
  zh: 复核为错误
not_helpful:
  en: Rated not helpful
  zh: 被评为没有帮助
before:
  en: '{count:,} in the {days} days before'
  zh: 此前 {days} 天为 {count:,}
ago:
  en: '{count:,} were waiting {days} days ago'
  zh: '{days} 天前为 {count:,}'
