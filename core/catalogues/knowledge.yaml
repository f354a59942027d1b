title:
  en: Knowledge health
  zh: 知识库健康
coverage:
  en: Coverage
  zh: 覆盖率
coverage_of:
  en:
    one: of 1 policy question
    other: of {count:,} policy questions
  zh: 共 {count:,} 个制度问题
gaps:
  en: Gaps
  zh: 知识缺口
no_gaps:
  en: No unanswered question is waiting.
  zh: 没有待处理的未答问题。
times:
  en:
    one: once
    other: '{count:,} times'
  zh: '{count:,} 次'
more:
  en: And {count:,} more.
  zh: 另有 {count:,} 项。
write:
  en: Write an answer
  zh: 撰写答案
keep:
  en: Make it an approved answer
  zh: 设为核准答案
replies:
  en: Your replies to hand-offs
  zh: 您对转人工问题的回复
approved:
  en: Approved answers
  zh: 核准答案
lapsed_count:
  en: '{count} lapsed'
  zh: '{count} 条已失效'
in_force:
  en: In force
  zh: 有效
lapsed:
  en: 'Lapsed: its clause changed'
  zh: 已失效：条款已变更
withdraw:
  en: Withdraw
  zh: 撤回
withdrawn:
  en: The answer is withdrawn.
  zh: 该答案已撤回。
conflicts:
  en: Possible conflicts
  zh: 疑似冲突
conflicts_explained:
  en: These sentences are in force for the same people and read alike, but their figures differ.
  zh: 以下语句对同一人群同时有效，表述相近，但数字不同。
never_cited:
  en: Clauses never cited
  zh: 从未引用的条款
of_clauses:
  en: of {count:,}
  zh: 共 {count:,} 条
documents:
  en: Documents in force
  zh: 现行文件
document:
  en: Document
  zh: 文件
effective:
  en: In force from
  zh: 生效日期
freshness:
  en: Freshness
  zh: 时效
current:
  en: Current
  zh: 正常
expiring:
  en: Expires within 90 days
  zh: 90 天内到期
old:
  en: Over two years old
  zh: 已超过两年
undated:
  en: No date
  zh: 未注明日期
hits:
  en: Citations
  zh: 引用次数
most_cited:
  en: Most cited clauses
  zh: 引用最多的条款
asked:
  en: What was asked
  zh: 原始提问
rests_on:
  en: The document that the answer rests on
  zh: 答案依据的文件
show_clauses:
  en: Show its clauses
  zh: 显示其条款
clause:
  en: The clause
  zh: 依据条款
question:
  en: The question, as people would ask it
  zh: 问题（按员工的问法）
answer:
  en: The answer, with no one's name or figures
  zh: 答案（不含个人姓名和个人数据）
audience:
  en: Who is given it
  zh: 适用对象
all_readers:
  en: Everyone who may see the document
  zh: 可查看该文件的所有人
approve_explained:
  en: The bot gives it word for word, with the clause, until the clause changes.
  zh: 机器人将原文给出该答案并附上条款，直至条款变更。
approve:
  en: Approve the answer
  zh: 核准答案
approved_now:
  en: Approved. The bot gives this answer from now on.
  zh: 已核准，机器人即刻起使用此答案。
dismiss:
  en: It needs no answer
  zh: 无需作答
dismissed:
  en: The gap is closed. It opens again if somebody asks again.
  zh: 该缺口已关闭，再次有人提问时会重新出现。
gap_gone:
  en: This gap has been closed, or is no longer among the latest. Open the list of gaps again.
  zh: 该缺口已关闭或已不在最近的记录中，请重新打开缺口列表。
no_such_clause:
  en: That clause is not in force. Go back and choose another.
  zh: 该条款目前无效，请返回另选。
no_such_answer:
  en: There is no such approved answer. It may have been withdrawn.
  zh: 没有这条核准答案，可能已被撤回。
choose_clause:
  en: Now choose the clause of this document that the answer rests on. Nothing has been saved yet.
  zh: 请选择该答案所依据的本文件条款。目前尚未保存。
faq_changed:
  en: this answer has lapsed, because clause {clause} of {document} has changed since it was written. Compare the
    two, and reword the answer to have it given again.
  zh: 该答案已失效：{document} 的“{clause}”在其写成后已有改动。请核对后改写答案，即可恢复使用。
faq_conflicts:
  en: this answer has lapsed, because it says {figures}, and its source ({document} {clause}) gives other figures.
    Correct it, or name the clause that states them.
  zh: 该答案已失效：其中的“{figures}”与依据（{document} {clause}）的数字不符。请更正答案，或改为注明载有该数字的条款。
contradicts:
  en: The answer says {figures}, but clause {clause} gives other figures. Correct it, or tick the box below to approve
    it as it is.
  zh: 答案中的“{figures}”与“{clause}”的数字不符。请更正，或勾选下方确认框后照此核准。
despite_figures:
  en: I have compared the figures with the clause, and the answer is right
  zh: 我已对照条款核对数字，答案无误
split:
  en: This is another question
  zh: 这是另一个问题
split_done:
  en: It now stands on its own in the list.
  zh: 该问题已单独列出。
lapsed_faq:
  en: Lapsed entries of the FAQ
  zh: 已失效的常见问题
lapsed_figures:
  en: 'Lapsed: its clause does not say {figures}'
  zh: 已失效：条款中没有“{figures}”
edit:
  en: Edit
  zh: 修改
renew:
  en: Renew
  zh: 重新批准
edit_title:
  en: Edit an answer
  zh: 修改答案
renew_title:
  en: Renew an answer
  zh: 重新批准答案
renew_explained:
  en: Its clause has changed or is no longer in force. Choose the clause as it now stands, check the answer
    against it, and approve it again.
  zh: 其依据的条款已变更或不再有效。请选择现行条款，核对答案后重新批准。
