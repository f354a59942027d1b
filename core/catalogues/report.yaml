heading:
  en: '{entity} (period ending {period})'
  zh: '{entity}（截至{period}）'
ready:
  en: The report for {heading} is ready.
  zh: '{heading}的报告已编制完成。'
blocked:
  en: The report for {heading} is blocked.
  zh: '{heading}的报告未通过，已停止。'
tally:
  en: 'Metrics: {metrics}. Checks passed: {checks}. Anomalies to look at: {anomalies}.'
  zh: 指标 {metrics} 项，通过校验 {checks} 项，待关注的异常 {anomalies} 项。
no_facts:
  en: No facts have been loaded for that entity and period.
  zh: 该主体在该期间没有已载入的数据。
periods_held:
  en: The latest periods with facts end on {periods}.
  zh: 最近有数据的期间截至：{periods}。
entities_held:
  en: The facts are for {entities}.
  zh: 已有数据的主体：{entities}。
no_checks:
  en: No check holds for this period, so nothing was cross-checked.
  zh: 该期间没有适用的校验，因此未做勾稽核对。
sign_off_asked:
  en: I have asked a second person to sign it off.
  zh: 已请另一人复核签发。
sign_off_waiting:
  en: It is already waiting for sign-off.
  zh: 该报告已在等待签发。
sign_off_signed:
  en: This same review has been signed off.
  zh: 同一份报告已经签发。
sign_off_nobody:
  en: Nobody else may read reports, so nobody can sign it off. Give one more person the role group_finance.
  zh: 除编制人外没有其他人可查看报告，因此无人能签发。请再为一人授予 group_finance 角色。
please_sign:
  en: '{name} has prepared the report for {entity}, period ending {period}. It needs a second person''s sign-off.'
  zh: '{name}已编制{entity}截至{period}的报告，须由另一人复核签发。'
was_approved:
  en: '{name} signed off the report for {entity}, period ending {period}.'
  zh: '{name}已签发{entity}截至{period}的报告。'
was_rejected:
  en: '{name} sent back the report for {entity}, period ending {period}.'
  zh: '{name}退回了{entity}截至{period}的报告。'
open_review:
  en: Open the review
  zh: 打开复核报告
no_review:
  en: There is no such review.
  zh: 没有这份复核报告。
altered:
  en: The stored review no longer matches its hash, so it is not shown. Tell whoever operates askfin.
  zh: 存储的复核报告与其哈希值不符，因此不予显示。请告知 askfin 的运维人员。
stale:
  en: The data or a definition has changed since this review was written. Prepare the report again.
  zh: 这份复核报告生成后，数据或定义已有变化。请重新编制。
no_suggestion:
  en: That check is no longer suggested.
  zh: 该校验已不在建议之列。
no_such_name:
  en: No metric or item is called “{name}”.
  zh: 没有名为“{name}”的指标或项目。
not_a_metric:
  en: '{name} is a reported item, so it has no formula.'
  zh: '{name}是填报项目，没有公式。'
no_entity:
  en: There are no facts for “{entity}”.
  zh: 没有“{entity}”的数据。
one_version:
  en: '{name} has only one version. Give a formula to try beside it.'
  zh: '{name}只有一个版本。请给出要对比试算的公式。'
bad_period:
  en: Choose an entity, and give the period's last day as a date.
  zh: 请选择主体，并填写期间的最后一天。
fault_empty:
  en: '{name} is missing or empty for {period}.'
  zh: '{name}在{period}缺失或为空。'
fault_no_period:
  en: '{name} is needed for an earlier period that has no facts.'
  zh: 需要{name}的往期数，但该期间没有数据。
fault_undefined:
  en: '{name} has no definition on {period}.'
  zh: '{name}在{period}没有有效的定义。'
fault_no_ledger:
  en: '{name} cannot be added up: the entity is neither a project nor the company.'
  zh: 无法汇总 {name}：该主体既不是项目，也不是公司本身。
fault_arithmetic:
  en: '{name} divides by zero, or is too large, on {period}.'
  zh: '{name}在{period}除数为零，或数值过大。'
check_off:
  en: '“{name}” fails: {left} against {right}, a difference of {difference}.'
  zh: “{name}”未通过：{left} 对 {right}，相差 {difference}。
check_lacking:
  en: “{name}” cannot be worked out.
  zh: “{name}”无法计算。
check_arithmetic:
  en: It divides by zero, or is too large.
  zh: 除数为零，或数值过大。
suspect:
  en: The likeliest cause is {name}, {value} ({source}).
  zh: 最可能的原因是{name}，现为 {value}（{source}）。
mended_:
  en: With {mended} the check would hold.
  zh: 若为 {mended}，校验即可通过。
mended_sign:
  en: With the opposite sign, {mended}, the check would hold.
  zh: 若符号相反，即 {mended}，校验即可通过。
mended_scale:
  en: With the decimal point moved, {mended}, the check would hold.
  zh: 若移动小数点，即 {mended}，校验即可通过。
mended_digits:
  en: With two digits swapped, {mended}, the check would hold.
  zh: 若对调两位数字，即 {mended}，校验即可通过。
mended_empty:
  en: With {name} at zero the check would hold. If it is nil, enter 0, or write or_zero({name}) in the formula.
  zh: 若{name}为零，校验即可通过。如确实为零，请填 0，或在公式中写 or_zero({name})。
other_suspects:
  en: 'Next likeliest: {names}.'
  zh: 其次可能是：{names}。
cause_data:
  en: No definition behind it is known to have changed, so look at the source data.
  zh: 未发现相关定义有变化，请核查源数据。
cause_facts:
  en: 'Source data changed since this report last passed: {names}.'
  zh: 本报告上次通过后，源数据有变化：{names}。
cause_definitions:
  en: 'A definition is new or has changed: {names}.'
  zh: 有定义新增或变更：{names}。
source_row:
  en: '{file}, row {row}'
  zh: '{file} 第 {row} 行'
source_ledger:
  en:
    one: '{file}, {count} row from {first} to {last}'
    other: '{file}, {count} rows from {first} to {last}'
  zh: '{file}，{first}至{last}共 {count} 行'
anomaly_move:
  en: '{name} moved from {before} to {value}{percent}.'
  zh: '{name}由 {before} 变为 {value}{percent}。'
anomaly_history:
  en: '{name}, at {value}, is far outside its own history.'
  zh: '{name}为 {value}，远超其历史范围。'
anomaly_gone:
  en: '{name} was {before} in the previous period, and is now missing.'
  zh: '{name}上期为 {before}，本期缺失。'
driver_input:
  en: '{name} went from {before} to {after}, an effect of {effect}'
  zh: '{name}由 {before} 变为 {after}，影响 {effect}'
driver_definition:
  en: the definition of {name} changed, an effect of {effect}
  zh: '{name}的定义变更，影响 {effect}'
more:
  en: And {count} more.
  zh: 另有 {count} 项。
impact:
  en: 'A change to {name} would reach:'
  zh: '{name}的变动会影响：'
impact_none:
  en: No metric or check uses {name}.
  zh: 没有指标或校验用到{name}。
no_suggestions:
  en: No relation was found that has always held and that no check covers.
  zh: 没有发现一贯成立且尚无校验覆盖的关系。
review_at:
  en: 'Review: {url}'
  zh: 复核报告：{url}
area:
  en: Reports
  zh: 报告
prepare:
  en: Prepare a report
  zh: 编制报告
prepare_button:
  en: Prepare
  zh: 编制
prepare_again:
  en: Prepare again
  zh: 重新编制
ask_sign_off:
  en: Ask for sign-off
  zh: 提请签发
nothing_loaded:
  en: The company folder has no facts table, so there is nothing to report.
  zh: 公司文件夹中没有 facts 表，暂无可编制的报告。
none_yet:
  en: No report has been prepared yet.
  zh: 尚未编制任何报告。
reviews:
  en: Reviews
  zh: 复核报告
definitions:
  en: Definitions
  zh: 指标定义
suggestions:
  en: Suggested checks
  zh: 建议的校验
suggestions_about:
  en: 'Each of these relations held in every filing looked at. Accept only those that must hold: an accepted check
    blocks any report that fails it.'
  zh: 以下关系在所查的每一期数据中都成立。请只采纳必然成立的关系：采纳后，不满足该校验的报告将被拦下。
accepted:
  en: Accepted checks
  zh: 已采纳的校验
accept:
  en: Accept
  zh: 采纳
drop:
  en: Withdraw
  zh: 撤回
was_accepted:
  en: The check is now part of every report.
  zh: 该校验已纳入每份报告。
was_dropped:
  en: The check has been withdrawn.
  zh: 该校验已撤回。
held_in:
  en: Filings in which it held
  zh: 成立的期数
entity:
  en: Entity
  zh: 主体
period:
  en: Period ending
  zh: 期末日
status:
  en: Status
  zh: 状态
prepared:
  en: Prepared
  zh: 编制
prepared_by:
  en: Prepared by
  zh: 编制人
decided_by:
  en: Decided by
  zh: 复核人
hash:
  en: Hash (SHA-256)
  zh: 哈希值（SHA-256）
state_ready:
  en: Ready
  zh: 已编制
state_blocked:
  en: Blocked
  zh: 未通过
state_pending:
  en: Waiting for sign-off
  zh: 待签发
state_approved:
  en: Signed off
  zh: 已签发
state_rejected:
  en: Sent back
  zh: 已退回
state_expired:
  en: Sign-off expired
  zh: 签发已过期
state_withdrawn:
  en: Replaced
  zh: 已被取代
state_passed:
  en: Passed
  zh: 通过
state_failed:
  en: Failed
  zh: 未通过
state_skipped:
  en: No earlier period
  zh: 无往期数据
sign_off:
  en: Sign-off
  zh: 签发
sign:
  en: Sign off
  zh: 签发
send_back:
  en: Send back
  zh: 退回
note:
  en: Note
  zh: 意见
binds:
  en: Your sign-off is bound to this hash, and holds for no other figures.
  zh: 你的签发与此哈希值绑定，不适用于任何其他数据。
waits_for:
  en: 'It waits for one of: {names}.'
  zh: 等待以下任一人签发：{names}。
download:
  en: Download XLSX
  zh: 下载 XLSX
summary:
  en: Summary
  zh: 概要
why_blocked:
  en: Why it is blocked
  zh: 未通过的原因
metrics:
  en: Metrics
  zh: 指标
metric:
  en: Metric
  zh: 指标
checks:
  en: Checks
  zh: 校验
check:
  en: Check
  zh: 校验
anomalies:
  en: Anomalies
  zh: 异常
anomaly:
  en: Anomaly
  zh: 异常
explained_by:
  en: Explained by
  zh: 原因
anomalies_about:
  en: A move of more than {percent}% on the previous period, or a value far outside the figure's own history.
  zh: 较上期变动超过 {percent}%，或远超其历史范围。
no_anomalies:
  en: Nothing unusual.
  zh: 未见异常。
lineage:
  en: Lineage
  zh: 数据血缘
lineage_of:
  en: Lineage of {name}
  zh: '{name}的数据血缘'
drawn_in_part:
  en: The drawing shows the nearest {count} figures. The table has them all.
  zh: 图中只画出最近的 {count} 个数据，完整内容见下表。
facts:
  en: Facts
  zh: 填报数据
ledger:
  en: Ledger rows
  zh: 总账明细
ledger_in_part:
  en: The {shown} largest of {count} rows.
  zh: 共 {count} 行，列出金额最大的 {shown} 行。
name:
  en: Name
  zh: 名称
value:
  en: Value
  zh: 数值
unrounded:
  en: Unrounded
  zh: 未舍入值
unit:
  en: Unit
  zh: 单位
formula:
  en: Formula
  zh: 公式
inputs:
  en: Inputs
  zh: 引用
source:
  en: Source
  zh: 来源
clause:
  en: Source clause
  zh: 依据条款
previous:
  en: Opening (previous period)
  zh: 期初（上期）
year_before:
  en: A year before
  zh: 上年同期
change:
  en: Change
  zh: 变动
percent:
  en: Change, %
  zh: 变动（%）
effect:
  en: Effect
  zh: 影响
left:
  en: Left
  zh: 左式
right:
  en: Right
  zh: 右式
difference:
  en: Difference
  zh: 差额
tolerance:
  en: Tolerance
  zh: 容差
remark:
  en: Remark
  zh: 说明
row:
  en: Row
  zh: 行号
voucher:
  en: Id
  zh: 凭证号
project:
  en: Project
  zh: 项目
date:
  en: Date
  zh: 日期
empty:
  en: empty
  zh: 空
no_value:
  en: no figure
  zh: 无法计算
in_doubt:
  en: In doubt
  zh: 存疑
doubted_by:
  en: It rests on figures that fail the check “{name}”.
  zh: 其所依据的数据未通过校验“{name}”。
versions:
  en: Versions
  zh: 版本
effective:
  en: From
  zh: 生效日
expires:
  en: Until
  zh: 失效日
aliases:
  en: Also called
  zh: 别名
added:
  en: Adds {names}.
  zh: 新增：{names}。
removed:
  en: Drops {names}.
  zh: 去掉：{names}。
used_by:
  en: What a change would affect
  zh: 变动的影响范围
try:
  en: Try a new definition
  zh: 试算新定义
try_about:
  en: Runs a formula beside the current one over past periods, and changes nothing. Leave it empty to compare the
    last two versions.
  zh: 在过去各期同时运行新旧公式，不改动任何数据。留空则对比最近的两个版本。
try_button:
  en: Run both
  zh: 试算
periods:
  en: Periods
  zh: 期数
old:
  en: Old
  zh: 原定义
new:
  en: New
  zh: 新定义
moves:
  en: Also moves
  zh: 连带变动
breaks:
  en: Checks that would fail
  zh: 将不通过的校验
mends:
  en: Checks that would pass
  zh: 将转为通过的校验
unwritable:
  en: '{file} could not be saved: {why}. The review itself is kept.'
  zh: 无法保存 {file}：{why}。复核报告本身已保留。
anomaly_swing:
  en: '{name} moved from {before} to {value}{percent}, much as it has before.'
  zh: '{name}由 {before} 变为 {value}{percent}，与以往的波动相当。'
swings:
  en:
    one: '{count} more figure moved by over the limit, much as it has before.'
    other: '{count} more figures moved by over the limit, much as they have before.'
  zh: 另有 {count} 项变动超过限值，但与以往的波动相当。
state_stale:
  en: Out of date
  zh: 已过时
sign_off_sent_back:
  en: You sent this review back, so it is for its preparer to answer you and ask again.
  zh: 该报告由你退回，应由编制人答复后再次申请签发。
objections:
  en: Sent back earlier
  zh: 此前的退回意见
objection_same:
  en: on these same figures
  zh: 针对同一组数字
objection_other:
  en: on other figures for this period
  zh: 针对本期的其他版本
sent_back_by:
  en: Sent back by
  zh: 退回人
time_zone:
  en: Times are in
  zh: 时区
redefined:
  en: Definition changed
  zh: 口径已变更
redefined_on:
  en: The definition changed on {day}, so earlier figures follow another formula.
  zh: 口径自{day}起变更，此前的数字按另一公式计算。
