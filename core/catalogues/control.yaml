title:
  en: Control
  zh: 控制
open:
  en: Open the console
  zh: 打开控制台
not_passed_on:
  en: I'm not answering this kind of question for now, and I couldn't pass it on. Please ask finance directly.
  zh: 这类问题我暂时不作答，也未能转交。请直接联系财务。
stop_done:
  en: '{name} stopped askfin. Questions, reminders and other messages are held until an admin resumes it.'
  zh: '{name} 已停止 askfin。提问、提醒和其他消息将暂缓，直到管理员恢复。'
stop_already:
  en: askfin is stopped already.
  zh: askfin 已处于停止状态。
resume_done:
  en: '{name} resumed askfin. What was held is now being answered and sent.'
  zh: '{name} 已恢复 askfin，暂缓的提问和消息正在处理。'
resume_already:
  en: askfin is running already.
  zh: askfin 正在运行。
stop_drill:
  en: 'This is a drill: {name} stopped askfin for a few seconds.'
  zh: 这是演练：{name} 将 askfin 停止了几秒钟。
resume_drill:
  en: The drill is over, and askfin is running again.
  zh: 演练结束，askfin 已恢复运行。
drill_needs_admin:
  en: Nobody has the role admin, so nobody would hear of a stop. Give it to someone in people.
  zh: 没有人拥有 admin 角色，停止时将无人收到通知。请在 people 表中指定。
drill_needs_server:
  en: No server is sending messages, so there is nothing to time. Start `askfin serve` first.
  zh: 没有服务器在发送消息，无法计时。请先启动 `askfin serve`。
drill_passed:
  en: 'The drill passed. Questions were refused after {answer_seconds} s and the outbox was still after {outbox_seconds}
    s. Servers seen: {servers}.'
  zh: 演练通过。{answer_seconds} 秒后提问被拒绝，{outbox_seconds} 秒后消息停止发出。参与的服务器：{servers} 台。
drill_failed:
  en: 'The drill failed: askfin was still working 5 seconds after the stop (a question came back after {answer_seconds}
    s, the last message left after {outbox_seconds} s). Check that every server uses the same database and version.'
  zh: 演练未通过：停止 5 秒后 askfin 仍在工作（提问在 {answer_seconds} 秒后返回，最后一条消息在 {outbox_seconds} 秒后发出）。请确认各服务器使用同一数据库和版本。
tripped_for_everyone:
  en: Several people's answers about "{intent}" failed their last check and were withheld. Such questions now go
    to a person, until an admin resets the breaker.
  zh: 多人关于“{intent}”的回答未通过最终校验，已被拦下。在管理员复位熔断之前，这类问题将转交人工。
tripped_for_one:
  en: One person's answers about "{intent}" keep failing their last check. That person's questions on it now go
    to finance, until an admin resets the breaker.
  zh: 某位员工关于“{intent}”的回答多次未通过最终校验。在管理员复位熔断之前，该员工的这类问题将转交财务。
no_such_person:
  en: '"{who}" is not the id, the email or the whole name of one active employee.'
  zh: “{who}”不是某位在职员工的编号、邮箱或完整姓名。
unknown_name:
  en: 'There is no "{name}". Choose from: {choices}.'
  zh: 没有“{name}”。可选：{choices}。
not_thrown:
  en: No switch "{name}" can be reset. `askfin switch` lists those that are set, and `askfin resume` ends a stop.
  zh: 没有可复位的开关“{name}”。`askfin switch` 列出已设置的开关，`askfin resume` 结束停止状态。
bad_rate:
  en: A limit is a whole number from 1 to {most} a minute.
  zh: 限额须为每分钟 1 至 {most} 的整数。
bad_days:
  en: A role is lent for 1 to {most} days.
  zh: 临时角色的期限为 1 至 {most} 天。
may_not_lend:
  en: An admin may lend the role auditor, or a role that they hold for good, and only to someone else.
  zh: 管理员只能把 auditor 角色或自己长期持有的角色授予他人。
no_such_grant:
  en: That grant is not in force.
  zh: 该授权已不在有效期内。
lent:
  en: '{name} has the role {role} until {until}.'
  zh: '{name} 已获得 {role} 角色，有效期至 {until}。'
saved:
  en: Saved. It holds from the next message, on every server.
  zh: 已保存，自下一条消息起在所有服务器生效。
all_usual:
  en: askfin is running, and no switch is set.
  zh: askfin 正在运行，未设置任何开关。
stop_switch:
  en: Stop switch
  zh: 停止开关
running:
  en: Running
  zh: 运行中
stopped:
  en: Stopped
  zh: 已停止
stopped_by:
  en: Stopped by {name} at {when}. Messages are held, not lost.
  zh: '{name} 于 {when} 停止。消息暂缓处理，不会丢失。'
stop_hint:
  en: Stopping halts answers, reminders and all other messages on every server, and tells the other admins.
  zh: 停止后，所有服务器上的回答、提醒和其他消息都会暂停，并通知其他管理员。
stop:
  en: Stop askfin
  zh: 停止 askfin
resume:
  en: Resume
  zh: 恢复
drill:
  en: Run a drill (stops it for 6 s)
  zh: 演练（停止 6 秒）
breakers:
  en: Breakers
  zh: 熔断
no_breakers:
  en: None has tripped. One trips when answers keep failing their last check.
  zh: 没有熔断。回答多次未通过最终校验时会触发熔断。
intent:
  en: Subject
  zh: 主题
for_whom:
  en: For
  zh: 对象
everyone:
  en: Everyone
  zh: 所有人
since:
  en: Since
  zh: 起始时间
reset:
  en: Reset
  zh: 复位
shadow:
  en: Shadow mode
  zh: 影子模式
shadow_hint:
  en: Each question goes to a person. The answer that askfin would have given is kept for review, and nothing is
    carried out.
  zh: 每个问题都转交人工。askfin 本应给出的回答留存供复核，不执行任何操作。
is_on:
  en: 'On'
  zh: 开
is_off:
  en: 'Off'
  zh: 关
switch_on:
  en: Switch on
  zh: 开启
switch_off:
  en: Switch off
  zh: 关闭
pilot:
  en: Pilot
  zh: 试点
pilot_hint:
  en: askfin answers only these people, on these subjects. All else is handled as in shadow mode. An empty list
    means all.
  zh: askfin 只回答这些人关于这些主题的问题，其余按影子模式处理。留空表示不限。
pilot_people:
  en: 'People: a name, id or email on each line'
  zh: 人员：每行一个姓名、编号或邮箱
pilot_intents:
  en: Subjects
  zh: 主题
save:
  en: Save
  zh: 保存
rates:
  en: Messages a minute
  zh: 每分钟消息数
rate_who:
  en: 'Name, id or email (empty: everyone)'
  zh: 姓名、编号或邮箱（留空表示所有人）
per_minute:
  en: Limit a minute
  zh: 每分钟限额
tools:
  en: Tools
  zh: 工具
tool:
  en: Tool
  zh: 工具
state:
  en: State
  zh: 状态
tool_rate:
  en: Uses a minute, for each person
  zh: 每人每分钟可用次数
