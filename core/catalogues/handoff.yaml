done:
  en: I have passed this to {name} in finance. Their reply will come back here.
  zh: 已转给财务的{name}，回复会发到这里。
not_carried_out:
  en: I can't pay, approve or change anything myself, and nothing has been done. I have passed your request to {name}
    in finance.
  zh: 我不能付款、审批或改动数据，目前未作任何处理。你的请求已转给财务的{name}。
notice:
  en: '{name} ({email}) asks finance:'
  zh: '{name}（{email}）向财务提问：'
withheld:
  en: The question concerns something outside your access. Please contact them directly.
  zh: 该问题涉及你无权查看的内容，请直接联系对方。
how_to_reply:
  en: Reply in this thread, and I will take it back to them.
  zh: 在此消息下回复，我会转达给对方。
reply:
  en: '{name} in finance replies:'
  zh: 财务的{name}回复：
not_yours:
  en: That question was passed to someone else.
  zh: 该问题转给的是其他人。
done_elsewhere:
  en: I have passed this to {name} in finance. Their reply will be under Hand-offs in the console.
  zh: 已转给财务的{name}，回复可在控制台的“人工转交”中查看。
kept:
  en: No finance contact has been named yet, and nothing has been done. Your question is kept, and goes to the first
    one who is named.
  zh: 目前尚未指定财务联系人，也未作任何处理。你的问题已保留，指定联系人后会立即转交。
title:
  en: Hand-offs
  zh: 人工转交
waiting:
  en:
    one: 1 question is waiting
    other: '{count} questions are waiting'
  zh: 有 {count} 个问题待回复
chase:
  en:
    one: 1 question is still waiting for you or your team.
    other: '{count} questions are still waiting for you or your team.'
  zh: 仍有 {count} 个问题在等你或你的团队回复。
none_waiting:
  en: No question is waiting.
  zh: 没有待回复的问题。
whole_queue:
  en: Open the queue in the console
  zh: 在控制台查看队列
line:
  en: '{name}: {question} ({age}, {owner})'
  zh: '{name}：{question}（{age}，{owner}）'
no_owner:
  en: no owner yet
  zh: 暂无负责人
yours:
  en: Yours
  zh: 由你负责
escalated:
  en: Escalated
  zh: 已升级
under_an_hour:
  en: under an hour
  zh: 不到 1 小时
hours:
  en:
    one: 1 hour
    other: '{count} hours'
  zh: '{count} 小时'
days:
  en:
    one: 1 day
    other: '{count} days'
  zh: '{count} 天'
answer:
  en: Answer
  zh: 回复
take:
  en: Take
  zh: 接手
close:
  en: Close
  zh: 关闭
send:
  en: Send the reply
  zh: 发送回复
your_reply:
  en: Your reply
  zh: 你的回复
show_all:
  en: Show everyone's
  zh: 显示全部
show_mine:
  en: Show only mine
  zh: 只看我的
taken:
  en: The question is yours.
  zh: 该问题已由你负责。
closed:
  en: Closed. The asker is told that no reply will come here.
  zh: 已关闭，并会告知提问人这里不再回复。
closed_by:
  en: '{name} in finance has closed your question without a reply here. If you still need an answer, ask again.'
  zh: 财务的{name}已关闭你的问题，未在此回复。如仍需答复，请再次提问。
already_closed:
  en: That question has already been answered or closed.
  zh: 该问题已回复或已关闭。
asker_left:
  en: The asker is no longer an active employee, so nothing was sent. You can close the question.
  zh: 提问人已不是在职员工，回复未发送。你可以关闭该问题。
you_asked:
  en: 'You asked: {question}'
  zh: 你的问题：{question}
own:
  en: Your questions to finance
  zh: 你向财务提的问题
none_asked:
  en: You have passed no question to finance.
  zh: 你还没有转给财务的问题。
answered:
  en: Answered
  zh: 已回复
still_open:
  en: Waiting
  zh: 待回复
closed_unanswered:
  en: Closed without a reply
  zh: 已关闭，未回复
with:
  en: With {name}
  zh: '{name}处理中'
asks_back:
  en: '{name} in finance asks you:'
  zh: 财务的{name}问你：
asker:
  en: 'You wrote:'
  zh: 你的补充：
ask_back:
  en: Ask back
  zh: 追问
write_back:
  en: Write to finance
  zh: 给财务留言
your_message:
  en: Your message
  zh: 你的留言
written_back:
  en: Sent. Finance has your question again.
  zh: 已发送，问题已再次交给财务。
waits_for_you:
  en: Finance asks you something
  zh: 财务在等你补充
waits_for_asker:
  en: Waiting for {name}
  zh: 等待{name}补充
new:
  en: New
  zh: 新
reply_withheld:
  en: This message may hold something outside your access.
  zh: 该留言可能含有你无权查看的内容。
crossed:
  en: '{name} has already replied, so yours was not sent. Read that reply under Hand-offs in the console,
    and send yours there if it is still needed.'
  zh: '{name}已经回复，因此你的回复未发送。请在控制台的“人工转交”中查看该回复；如仍有必要，可在那里发送。'
send_or_clear:
  en: 'Not closed: your reply has not been sent. Send it, which also closes the question, or clear it first.'
  zh: 未关闭：你的回复尚未发送。请发送回复（同时会关闭问题），或先清空再关闭。
conversation:
  en:
    one: The exchange before it
    other: The {count} exchanges before it
  zh: 此前的 {count} 轮对话
find_answered:
  en: Answered questions
  zh: 已回复的问题
search:
  en: Part of a name, a question or a reply
  zh: 姓名、问题或回复中的字词
open:
  en: Open it
  zh: 打开
see_conversation:
  en: See the whole conversation
  zh: 查看完整对话
